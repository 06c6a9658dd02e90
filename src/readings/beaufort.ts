/** The table of units imports this file, so the knot cannot come from it. */
const KNOT = 1852 / 3600

/** Each force, with the whole knots at which it starts. */
const SCALE = [
  [0, 'calm'],
  [1, 'light air'],
  [4, 'light breeze'],
  [7, 'gentle breeze'],
  [11, 'moderate breeze'],
  [17, 'fresh breeze'],
  [22, 'strong breeze'],
  [28, 'near gale'],
  [34, 'gale'],
  [41, 'severe gale'],
  [48, 'storm'],
  [56, 'violent storm'],
  [64, 'hurricane force'],
] as const

/** The speed in m/s at which a force starts. The scale is in whole knots, so 21.5 kn is force 6. */
export function lowestSpeedOf(force: number): number {
  return Math.max(0, (SCALE[force]?.[0] ?? Infinity) - 0.5) * KNOT
}

/** The Beaufort force of a wind speed in m/s. */
export function forceOf(speed: number): number {
  return SCALE.findLastIndex((_, force) => speed >= lowestSpeedOf(force))
}

/** "fresh breeze". Undefined for a number that is not a force. */
export function nameOfForce(force: number): string | undefined {
  return SCALE[force]?.[1]
}
