import { isPosition } from './plausibility.ts'

/** How far two healthy instruments may differ, in SI units, before it is worth saying. */
const TOLERANCE = new Map<string | null, { absolute: number; relative: number }>([
  ['m', { absolute: 0.5, relative: 0.1 }],
  ['m/s', { absolute: 0.5, relative: 0.15 }],
  ['K', { absolute: 2, relative: 0 }],
  ['Pa', { absolute: 500, relative: 0 }],
  ['V', { absolute: 0.3, relative: 0.02 }],
  ['A', { absolute: 2, relative: 0.1 }],
  ['ratio', { absolute: 0.05, relative: 0 }],
])
const OTHER_UNITS = { absolute: 0, relative: 0.1 }
const ANGLE_TOLERANCE = (10 * Math.PI) / 180
/** About 200 m. */
const POSITION_TOLERANCE_DEGREES = 0.0018

/** The shorter way round from one angle to another, in units of which `turn` make a circle. */
function around(difference: number, turn: number): number {
  return Math.abs(difference - turn * Math.round(difference / turn))
}

/** Whether two sources' values for one path differ by more than instruments normally do. */
export function disagree(unit: string | null, a: unknown, b: unknown): boolean {
  if (isPosition(a) && isPosition(b)) {
    const east = around(a.longitude - b.longitude, 360) * Math.cos((a.latitude * Math.PI) / 180)
    return Math.hypot(a.latitude - b.latitude, east) > POSITION_TOLERANCE_DEGREES
  }
  if (typeof a !== 'number' || typeof b !== 'number') return false
  if (unit === 'rad') return around(a - b, 2 * Math.PI) > ANGLE_TOLERANCE
  const { absolute, relative } = TOLERANCE.get(unit) ?? OTHER_UNITS
  return Math.abs(a - b) > Math.max(absolute, relative * Math.max(Math.abs(a), Math.abs(b)))
}
