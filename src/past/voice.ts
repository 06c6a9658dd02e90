import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import { gapsIn, type Point, type Range } from '../history/point.ts'
import type { Period } from '../language/times/index.ts'
import type { Boat } from '../readings/boat.ts'
import { duration } from '../readings/notation.ts'
import { skewOf } from './period.ts'
import { seenIn } from './record.ts'

const SAME_CALL_MS = 10_000

/** A period that was asked for in words, or a bare range. */
export type Span = Range & Partial<Period>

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
    this.skewMs = skewOf(boat)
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

  /** A range that was made a moment ago, earlier in the same call, still ends now. */
  isUpToNow({ to }: Pick<Range, 'to'>): boolean {
    return to >= this.now - SAME_CALL_MS
  }

  /** `the last 3 h`, or for a range that is over, `the 24 h from 00:00 local yesterday`. */
  window({ from, to }: Range): string {
    return this.isUpToNow({ to })
      ? `the last ${lasting(to - from)}`
      : `the ${lasting(to - from)} from ${this.at(from)}`
  }

  /** `in the last 3 h`, or where much is missing, `in the 20 min recorded of the last 3 h`. */
  during(seen: readonly Point[] | number, span: Span): string {
    const seenMs = typeof seen === 'number' ? seen : seenIn(seen, span)
    if (isWhole(seenMs, span)) return `${span.isUnfinished ? 'so far ' : ''}${this.when(span)}`
    return `in the ${lasting(seenMs)} recorded ${this.when(span).replace(/^in the /, 'of the ')}`
  }

  /** `yesterday`, `in the last 3 h` */
  when(span: Span): string {
    return span.label ?? `in ${this.window(span)}`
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

export const isWhole = (seenMs: number, range: Range): boolean =>
  seenMs >= range.to - range.from - slackFor(range)

/** A restart, or the wait for a slow sensor, is not worth a remark. */
const slackFor = ({ from, to }: Range): number =>
  Math.min((to - from) / 4, 2 * HOUR_MS, Math.max(2 * MINUTE_MS, (to - from) / 50))
