// A fuel rate or a battery current jumps about from second to second, so an estimate rests on its
// recent mean. But a mean lags behind the throttle, and it must never lag on the hopeful side.
import type { Boat } from '../../readings/boat.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { recentOf } from '../../readings/recent.ts'

const LONG_S = 600
const SHORT_S = 60
/** Two rates that differ by more than this share are different rates, and not noise. */
const CHANGED = 0.25
/** A value this far from the mean, as a share of the whole spread, is a step and not a ripple. */
const STEP = 0.8

/** A rate to base an estimate on. */
export interface Rate {
  readonly value: number
  /** The moment's own value. */
  readonly now: number
  /** How many seconds `value` is the mean of. Zero if it is the moment's own value. */
  readonly meanOfS: number
}

/** `worse` is the way that shortens the estimate. Null unless the reading is current and plausible. */
export function steady(boat: Boat, reading: Reading, worse: 'higher' | 'lower'): Rate | null {
  const now = currentNumber(reading)
  if (now === null) return null
  const present = { value: now, now, meanOfS: 0 }
  const [long, short] = [LONG_S, SHORT_S].map((seconds) => recentOf(boat, reading.path, seconds))
  if (!long || !short || long.seconds < SHORT_S || long.source !== reading.source) return present

  const worseBy = (value: number, than: number): number =>
    worse === 'higher' ? value - than : than - value
  const hasChanged = worseBy(short.mean, long.mean) > CHANGED * Math.abs(long.mean)
  const { mean, min, max, seconds } = hasChanged ? short : long
  const isStep =
    worseBy(now, mean) > STEP * (max - min) ||
    (hasChanged && worseBy(now, mean) > CHANGED * Math.abs(mean))
  // A charger that has just come on, or an engine that has just started, makes the past no guide.
  const hasTurned = Math.sign(now) !== Math.sign(mean) || (min === 0 && worse === 'higher')
  return isStep || hasTurned ? present : { value: mean, now, meanOfS: Math.max(seconds, SHORT_S) }
}

/** "the present 3.2 L/h", or "3.2 L/h (the mean of the last 5 min; 4.5 L/h just now)". */
export function rateText({ value, now, meanOfS }: Rate, write: (value: number) => string): string {
  if (meanOfS === 0 || write(value) === write(now)) return `the present ${write(value)}`
  const moment = Math.abs(now - value) > CHANGED * Math.abs(value) ? `; ${write(now)} just now` : ''
  return `${write(value)} (the mean of the last ${Math.round(meanOfS / 60)} min${moment})`
}
