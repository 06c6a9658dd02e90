import { NEVER } from '../base/clock.ts'
import { MINUTE_MS } from '../base/time.ts'
import type { Entry, Recent, RecentValues } from '../signalk/entry.ts'
import { signedAngle } from '../readings/notation.ts'
import { isPlausible } from '../readings/plausibility.ts'
import { currentNumber, readingOf, unitOf } from '../readings/reading.ts'
import { natureOf, type Nature } from './kept.ts'
import { LeapFilter } from './leaps.ts'
import { minutePoint, type Measurement, type Meter, type Trust } from './meter.ts'
import { merged, total, type Point } from './point.ts'

const RECENT_MINUTES = 15
const SOURCE_CHECK_MS = 5000
const LEAST_SAMPLES_FOR_LONE = 5
/** A sample that is within this share of the next is never called lone. */
const LONE_SHARE = 0.2
/** Past any measurement in any unit, and short of what would overflow a stored number. */
export const ABSURD = 1e30

/**
 * The minimum, mean and maximum of one measurement. It follows one source for as long as that source
 * is sound, because two sensors taken in turn would make a spread that neither of them saw.
 */
export class NumberMeter implements Meter, RecentValues {
  readonly entry: Entry
  /** Undefined until a source has given a plausible value. */
  source: string | null | undefined
  /** When the latest such value came. */
  heardAt = NEVER

  readonly #isTrusted: Trust | undefined
  readonly #nature: Nature
  readonly #leaps: LeapFilter | undefined
  #unit: string | null
  #count = 0
  /** For an angle, the sums of sines and of cosines. */
  #sum = 0
  #cosines = 0
  #first = 0
  #last = 0
  /** For an angle, measured from the minute's first value. */
  #min = 0
  #max = 0
  /** The runners-up, which show whether an extreme was one lone sample. */
  #nextMin = 0
  #nextMax = 0
  /** Values between these are known to be plausible, which saves asking about nearly all of them. */
  #soundFrom = Infinity
  #soundTo = -Infinity
  #checkSourceAt = 0
  /** Minutes without a value, in which the last one was still current. */
  #waited = 0
  #recent: { end: number; point: Point }[] = []

  /** `isTrusted` may refuse a source, such as a receiver without a fix. */
  constructor(entry: Entry, isTrusted?: Trust) {
    this.#isTrusted = isTrusted
    this.entry = entry
    this.#leaps = LeapFilter.for(entry.path)
    this.#unit = unitOf(entry.path, entry.meta)
    this.#nature = natureOf(entry.path, this.#unit)
  }

  /** Runs for each delta of the path. */
  hear(value: unknown, source: string | null, now: number): void {
    if (typeof value !== 'number') return
    if (!(value >= this.#soundFrom && value <= this.#soundTo) && !this.#isSound(value)) return
    if (this.#isTrusted && !this.#isTrusted(source, now)) return
    if (source !== this.source && !this.#follow(source, now)) return
    if (this.#leaps && !this.#leaps.admits(value, now)) return
    this.heardAt = now
    this.#last = value
    if (this.#count++ === 0) {
      this.#first = value
      this.#min = this.#nextMin = Infinity
      this.#max = this.#nextMax = -Infinity
    }
    let place = value
    if (this.#nature === 'angle') {
      this.#sum += Math.sin(value)
      this.#cosines += Math.cos(value)
      place -= this.#first
      place -= 2 * Math.PI * Math.round(place / (2 * Math.PI))
    } else {
      this.#sum += value
    }
    this.#nextMin = Math.min(this.#nextMin, Math.max(this.#min, place))
    this.#nextMax = Math.max(this.#nextMax, Math.min(this.#max, place))
    this.#min = Math.min(this.#min, place)
    this.#max = Math.max(this.#max, place)
  }

  /** Takes a value that reached the index without a delta, if it arrived in this span of time. */
  catchUp(from: number, to: number, now: number): void {
    if (this.#count > 0) return
    const reading = readingOf(this.entry, this.entry.samples, now)
    const at = now - (reading.ageMs ?? Infinity)
    if (at >= from && at <= to) this.hear(reading.value, reading.source, at)
  }

  /** Whether the source that is followed still stands behind a plausible value. */
  isLive(now: number): boolean {
    const { entry, source = null } = this
    const samples = entry.samples.filter((sample) => sample.source === source)
    return (
      currentNumber(readingOf(entry, samples, now)) !== null &&
      (this.#isTrusted?.(source, now) ?? true)
    )
  }

  peek(): Measurement[] {
    if (this.#count === 0) return []
    const { path } = this.entry
    const origin = { path, source: this.source ?? null }
    return [
      { info: { path, nature: this.#nature, unit: this.#unit, origin }, point: this.#point() },
    ]
  }

  close(end: number): Measurement[] {
    const unit = unitOf(this.entry.path, this.entry.meta)
    if (unit !== this.#unit)
      [this.#unit, this.#soundFrom, this.#soundTo] = [unit, Infinity, -Infinity]
    const measurements = this.peek()
    for (const { point } of measurements)
      this.#recent = [...this.#recent.slice(1 - RECENT_MINUTES), { end, point }]
    const isUnbroken =
      Math.round((end - (this.#recent.at(-1)?.end ?? NaN)) / MINUTE_MS) === this.#waited + 1
    this.#waited = this.#count === 0 && isUnbroken && this.isLive(end) ? this.#waited + 1 : 0
    this.#count = this.#sum = this.#cosines = 0
    return measurements
  }

  over(seconds: number, now: number): Recent | undefined {
    const closed = this.#recent.filter(({ end }) => end - MINUTE_MS / 2 > now - seconds * 1000)
    const start = (closed[0]?.end ?? NaN) - MINUTE_MS
    const openMs = Math.min(MINUTE_MS, Math.max(1, now - (this.#recent.at(-1)?.end ?? now)))
    const open = this.#count > 0 ? [{ ...this.#point(), seenMs: openMs }] : []
    const [head, ...rest] = [...closed.map(({ point }) => point), ...open]
    if (!head) return undefined
    const { mean, min, max, seenMs } = merged([head, ...rest], this.#nature)
    return {
      mean,
      min,
      max,
      seconds: Math.min(seenMs, now - start || 0) / 1000,
      source: this.source ?? null,
    }
  }

  #point(): Point {
    const seenMs = (1 + this.#waited) * MINUTE_MS
    const spread = { min: this.#min, max: this.#max, seenMs }
    if (this.#nature === 'counter') return minutePoint(this.#last, spread)
    if (this.#nature !== 'angle') {
      const usualMin = this.#isLone(this.#min, this.#nextMin) ? this.#nextMin : undefined
      const usualMax = this.#isLone(this.#max, this.#nextMax) ? this.#nextMax : undefined
      // A lone sample stays out of the mean, where it could pass for a trend.
      const lone = [
        usualMin === undefined ? [] : this.#min,
        usualMax === undefined ? [] : this.#max,
      ].flat()
      const mean = (this.#sum - total(lone, Number)) / (this.#count - lone.length)
      return minutePoint(mean, { ...spread, usualMin, usualMax })
    }
    const mean = Math.atan2(this.#sum, this.#cosines)
    const first = mean + signedAngle(this.#first - mean)
    return minutePoint(mean, { min: first + this.#min, max: first + this.#max, seenMs })
  }

  /** Whether an extreme stands far apart from all the other samples of the minute. */
  #isLone(extreme: number, next: number): boolean {
    const others = Math.max(2 * (this.#nextMax - this.#nextMin), LONE_SHARE * Math.abs(next))
    return this.#count >= LEAST_SAMPLES_FOR_LONE && Math.abs(extreme - next) > others
  }

  #isSound(value: number): boolean {
    if (!(Math.abs(value) < ABSURD) || !isPlausible(this.entry.path, this.#unit, value))
      return false
    this.#soundFrom = Math.min(this.#soundFrom, value)
    this.#soundTo = Math.max(this.#soundTo, value)
    return true
  }

  /** A minute holds one source only, so that an ACL on a source can be applied to it. */
  #follow(source: string | null, now: number): boolean {
    if (this.source !== undefined) {
      if (this.#count > 0 || now < this.#checkSourceAt) return false
      this.#checkSourceAt = now + SOURCE_CHECK_MS
      if (this.isLive(now)) return false
    }
    this.source = source
    this.#recent = []
    this.#leaps?.reset()
    return true
  }
}
