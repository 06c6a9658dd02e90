import { MINUTE_MS } from '../base/time.ts'
import { gapsIn, type Point, type Range } from '../history/point.ts'
import type { Boat } from '../readings/boat.ts'
import { duration } from '../readings/notation.ts'
import { seenIn } from './record.ts'

const LEAST_LOST_MS = 5 * MINUTE_MS

export const lasting = (ms: number): string =>
  duration(ms < 90_000 ? Math.round(ms / 1000) : Math.round(ms / MINUTE_MS) * 60)

export const times = (count: number): string => (count === 1 ? 'once' : `${count} times`)

/** Says the record's times. They are the computer's, and are corrected where satellite time shows it wrong. */
export class Voice {
  /** On the record's clock. */
  readonly now: number
  readonly skewMs: number
  readonly #boat: Boat

  constructor(boat: Boat) {
    this.#boat = boat
    this.now = boat.clock.wall()
    const skewMs = boat.time.now() - this.now
    this.skewMs = Math.abs(skewMs) < MINUTE_MS ? 0 : skewMs
  }

  /** A Pi's clock stands still while it is off, so that the hours without power leave no gap in the record. */
  doubtBefore(runningSince: number, recordedFrom: number): string | undefined {
    if (this.skewMs < LEAST_LOST_MS || recordedFrom >= runningSince - MINUTE_MS) return undefined
    return `The computer’s clock is ${lasting(this.skewMs)} slow, so Purser may have been off for that long before ${this.at(runningSince)}, and earlier times may be that much too late.`
  }

  at(ms: number): string {
    return this.#boat.time.at(ms + this.skewMs)
  }

  stamp(ms: number): string {
    return new Date(ms + this.skewMs).toISOString().replace(/\.\d+/, '')
  }

  between({ from, to }: Range): string {
    return this.at(from) === this.at(to)
      ? `at ${this.at(from)}`
      : `from ${this.at(from)} to ${this.at(to)}`
  }

  /** `the last 3 h`, or for a range that is over, `the 24 h from 00:00 local yesterday`. */
  window({ from, to }: Range): string {
    return to >= this.now
      ? `the last ${lasting(to - from)}`
      : `the ${lasting(to - from)} from ${this.at(from)}`
  }

  /** `in the last 3 h`, or where much is missing, `in the 20 min recorded of the last 3 h`. */
  during(points: readonly Point[], range: Range): string {
    const seenMs = seenIn(points, range)
    const isWhole = seenMs >= range.to - range.from - slackFor(range)
    return isWhole
      ? `in ${this.window(range)}`
      : `in the ${lasting(seenMs)} recorded of ${this.window(range)}`
  }

  /** Where the record is missing, so that no figure is taken to speak for that time. */
  missing(points: readonly Point[], range: Range): string | undefined {
    const gaps = gapsIn(points, range, slackFor(range))
    const [first] = gaps
    if (!first) return undefined
    const [longest = first] = gaps.toSorted((a, b) => b.to - b.from - (a.to - a.from))
    const others =
      gaps.length > 1
        ? `, nor in ${gaps.length - 1} shorter ${gaps.length > 2 ? 'gaps' : 'gap'}`
        : ''
    const when =
      longest.from === range.from
        ? `before ${this.at(longest.to)}`
        : longest.to === range.to
          ? `after ${this.at(longest.from)}`
          : this.between(longest)
    return `Nothing was recorded ${when}${others}.`
  }
}

/** A restart, or the wait for a slow sensor, is not worth a remark. */
const slackFor = ({ from, to }: Range): number =>
  Math.min((to - from) / 4, Math.max(2 * MINUTE_MS, (to - from) / 50))
