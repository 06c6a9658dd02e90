import { NEVER } from '../base/clock.ts'

const INTERVALS = 7
const FEWEST_INTERVALS = 3
/** Reports closer together than this are one burst, such as two sentences from one receiver. */
const BURST_MS = 80
/** A steady sender's intervals, but for one, are within this many times the usual. */
const STEADY_SPREAD = 3
const FEWEST_REPEATS = 3

/** How regularly one source sends one path. `beat` runs for every delta, so it only takes notes. */
export class Rhythm {
  readonly #intervals: number[] = []
  #beats = 0
  #lastAt = NEVER
  /** One bit for each interval, set if the value at its end had not changed. */
  #repeats = 0

  beat(now: number, isRepeat: boolean): void {
    const interval = now - this.#lastAt
    if (interval < BURST_MS) return
    this.#lastAt = now
    if (interval === Infinity) return
    const slot = this.#beats++ % INTERVALS
    this.#intervals[slot] = interval
    this.#repeats = isRepeat ? this.#repeats | (1 << slot) : this.#repeats & ~(1 << slot)
  }

  /** The median interval, or 0 while there are too few to tell. */
  get usualMs(): number {
    const { length } = this.#intervals
    if (length < FEWEST_INTERVALS) return 0
    return this.#intervals.toSorted((a, b) => a - b)[(length - 1) >> 1] ?? 0
  }

  get isSteady(): boolean {
    const { usualMs } = this
    const late = this.#intervals.filter((interval) => interval > STEADY_SPREAD * usualMs)
    return usualMs > 0 && late.length <= (this.#intervals.length > 4 ? 1 : 0)
  }

  /** It is sent by the clock, and not because it changed, so silence cannot mean "no change". */
  get isHeartbeat(): boolean {
    const repeats = this.#intervals.filter((_, slot) => this.#repeats & (1 << slot))
    return repeats.length >= FEWEST_REPEATS && this.isSteady
  }
}
