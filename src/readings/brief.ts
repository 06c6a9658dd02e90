import { plain } from '../base/text.ts'
import type { Boat } from './boat.ts'
import { doubtAboutDepth } from './depth.ts'
import { ago, toDegrees } from './notation.ts'
import { isPlausible } from './plausibility.ts'
import { READING_STATUSES, type Reading } from './reading.ts'
import { UNITS } from './unit-table.ts'
import { valueText } from './value-text.ts'

export const METRES_PER_MILE = UNITS.nauticalMile.size

/** Digits past an instrument's accuracy only cost the model tokens. */
export function rounded(value: number | null | undefined, decimals: number): number | null {
  return typeof value === 'number' ? Number(value.toFixed(decimals)) + 0 : null
}

export function inMiles(metres: number | null | undefined): number | null {
  return typeof metres === 'number' ? rounded(metres / METRES_PER_MILE, 3) : null
}

export function inKnots(speed: number | null | undefined): number | null {
  return typeof speed === 'number' ? rounded((speed * 3600) / METRES_PER_MILE, 1) : null
}

/** A direction as degrees from 0 up to, but never, 360. */
export function inDegrees(radians: number | null | undefined): number | null {
  if (typeof radians !== 'number') return null
  return (((Math.round(toDegrees(radians) * 10) % 3600) + 3600) % 3600) / 10
}

function isUsable({ status, path, unit, value }: Reading): boolean {
  return status === 'ok' && isPlausible(path, unit, value)
}

/** The best that can be said of several readings. An implausible value counts as none. */
export function bestStatus(readings: readonly Reading[]): Reading['status'] {
  const statuses = readings.map((reading) =>
    reading.status === 'ok' && !isUsable(reading) ? 'no_value' : reading.status,
  )
  return READING_STATUSES.find((status) => statuses.includes(status)) ?? 'absent'
}

/** Of several paths for one quantity, the first that is usable, or else the first that is fitted. */
export function firstOf(boat: Boat, path: string, ...others: string[]): Reading {
  const readings = [path, ...others].map((each) => boat.read(each))
  const fitted = readings.find(({ status }) => status !== 'absent')
  return readings.find(isUsable) ?? fitted ?? boat.read(path)
}

/** A reading in a word or two, for a list. Only a value that can be relied on stands bare. */
export function brief(boat: Boat, reading: Reading): string {
  const { status, value, isDated, ageMs, dissent } = reading
  if (status !== 'ok') return status === 'stale' ? 'stale' : 'no value'
  const text = plain(valueText(reading, value, boat.units), 60)
  if (!isUsable(reading)) return `${text} (implausible)`
  const remarks = [
    isDated && ago(ageMs),
    dissent.length > 0 && 'sources disagree',
    doubtAboutDepth(boat, reading)?.remark,
  ].filter(Boolean)
  return remarks.length > 0 ? `${text} (${remarks.join('; ')})` : text
}
