import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import { sinceLastSensorChange, type Point } from '../history/point.ts'
import type { Boat } from '../readings/boat.ts'
import { lasting } from './voice.ts'

export const BAROMETER = 'environment.outside.pressure'
export const TENDENCY_MS = 3 * HOUR_MS
/** How far from either end of the three hours the record may stop. */
const SLACK_MS = 20 * MINUTE_MS

export const QUICK_PA = 355

/** The shipping forecast's words, each with the least change in three hours that earns it, in pascals. */
const PACES = [
  [605, ' very rapidly'],
  [QUICK_PA, ' quickly'],
  [155, ''],
  [10, ' slowly'],
] as const

export interface Tendency {
  /** It is more than slow. */
  isMarked: boolean
  /** In pascals. */
  change: number
  display: string
}

/** The change over the three hours up to `end`, if one sensor recorded both of their ends. */
export function tendencyOf(
  boat: Boat,
  all: readonly Point[],
  end: number,
  text = (pascals: number): string => boat.units.of('pressure', pascals),
): Tendency | undefined {
  const points = sinceLastSensorChange(all)
  const [head, tail] = [points[0], points.at(-1)]
  if (!head || !tail || head.from > end - TENDENCY_MS + SLACK_MS || tail.to < end - SLACK_MS)
    return undefined
  const change = tail.last - head.first
  const pace = PACES.find(([least]) => Math.abs(change) >= least)
  if (!pace)
    return {
      isMarked: false,
      change,
      display: 'The barometer is steady: the same as three hours ago.',
    }
  const [direction, way] = change > 0 ? ['rising', 'up'] : ['falling', 'down']
  const amount = text(Math.abs(change))
  const span = lasting(Math.min(TENDENCY_MS, tail.to - head.from))
  return {
    isMarked: pace[1] !== ' slowly',
    change,
    display: `The barometer is ${direction}${pace[1]}: ${way} ${amount} in ${span}.`,
  }
}
