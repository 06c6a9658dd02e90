import type { Position } from './plausibility.ts'

const POINTS = 'N NNE NE ENE E ESE SE SSE S SSW SW WSW W WNW NW NNW'.split(' ')

export function toDegrees(radians: number): number {
  return (radians * 180) / Math.PI
}

/** An angle brought into (−π, π]. */
export function signedAngle(radians: number): number {
  return Math.atan2(Math.sin(radians), Math.cos(radians))
}

/** `205° (SSW)`, or with a reference, `205° true (SSW)`. */
export function compass(radians: number, reference?: 'true' | 'magnetic'): string {
  const degrees = ((toDegrees(radians) % 360) + 360) % 360
  const point = POINTS[Math.round(degrees / 22.5) % 16] ?? ''
  const figure = String(Math.round(degrees) % 360).padStart(3, '0')
  return `${figure}°${reference ? ` ${reference}` : ''} (${point})`
}

function degreesAndMinutes(degrees: number, width: number, hemispheres: string): string {
  // Rounding first keeps 59.9996′ from being written as 60.000′.
  const thousandths = Math.round(Math.abs(degrees) * 60_000)
  const whole = String(Math.floor(thousandths / 60_000)).padStart(width, '0')
  const minutes = ((thousandths % 60_000) / 1000).toFixed(3).padStart(6, '0')
  return `${whole}°${minutes}'${hemispheres.charAt(degrees < 0 ? 1 : 0)}`
}

export function latitude(degrees: number): string {
  return degreesAndMinutes(degrees, 2, 'NS')
}

export function longitude(degrees: number): string {
  return degreesAndMinutes(degrees, 3, 'EW')
}

/** `60°05.071'N 023°32.346'E` */
export function coordinates(position: Position): string {
  return `${latitude(position.latitude)} ${longitude(position.longitude)}`
}

/** `40 s`, `12 min`, `3 h 5 min`, `4 days` */
export function duration(seconds: number): string {
  if (seconds < 0) return `-${duration(-seconds)}`
  if (seconds < 119.5) return `${seconds < 10 ? Number(seconds.toFixed(1)) : Math.round(seconds)} s`
  const minutes = Math.round(seconds / 60)
  if (minutes < 60) return `${minutes} min`
  if (minutes >= 72 * 60) return `${Math.round(minutes / (24 * 60))} days`
  const rest = minutes % 60
  return `${Math.floor(minutes / 60)} h${rest === 0 ? '' : ` ${rest} min`}`
}

/** `12 min ago`, for an age that may be unknown. */
export function ago(ageMs: number | null): string {
  return ageMs === null ? 'at an unknown time' : `${duration(ageMs / 1000)} ago`
}
