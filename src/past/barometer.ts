import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import type { Point } from '../history/point.ts'
import type { Boat } from '../readings/boat.ts'
import { lasting } from './voice.ts'

export const BAROMETER = 'environment.outside.pressure'
export const TENDENCY_MS = 3 * HOUR_MS
/** How far from either end of the three hours the record may stop. */
const SLACK_MS = 20 * MINUTE_MS

/** The shipping forecast's words, each with the least change in three hours that earns it, in pascals. */
const PACES = [
  [605, ' very rapidly'],
  [355, ' quickly'],
  [155, ''],
  [10, ' slowly'],
] as const

export interface Tendency {
  /** It is more than slow. */
  isMarked: boolean
  display: string
}

/** The change over the three hours up to `end`, if both of their ends were recorded. */
export function tendencyOf(
  boat: Boat,
  points: readonly Point[],
  end: number,
): Tendency | undefined {
  const [head, tail] = [points[0], points.at(-1)]
  if (!head || !tail || head.from > end - TENDENCY_MS + SLACK_MS || tail.to < end - SLACK_MS)
    return undefined
  const change = tail.last - head.first
  const pace = PACES.find(([least]) => Math.abs(change) >= least)
  if (!pace) return { isMarked: false, display: 'The barometer is the same as three hours ago.' }
  const [direction, way] = change > 0 ? ['rising', 'up'] : ['falling', 'down']
  const amount = boat.units.of('pressure', Math.abs(change))
  const span = lasting(Math.min(TENDENCY_MS, tail.to - head.from))
  return {
    isMarked: pace[1] !== ' slowly',
    display: `The barometer’s three-hour tendency is ${direction}${pace[1]}: ${way} ${amount} in ${span}.`,
  }
}
