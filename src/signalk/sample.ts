import { NEVER } from '../base/clock.ts'
import { dig } from '../base/json.ts'
import { textOrNull, type Report } from './model.ts'
import { Rhythm } from './rhythm.ts'

/** Stamps within this much of the server's clock count as made by it. */
const CLOCK_SLACK_MS = 2000

/** The latest that one source has said about one path, and when that arrived. */
export class Sample {
  readonly source: string | null
  readonly rhythm = new Rhythm()
  value: unknown = null
  timestamp: string | null = null
  /** Monotonic time of arrival. `NEVER` until the source has been heard live. */
  heardAt = NEVER
  /** Why the server no longer stands behind this value, if so. */
  retired: 'timed_out' | 'withdrawn' | undefined

  /** For a value found in the model: when it was found, and how old its stamp was then. */
  #found: { at: number; stampAgeMs: number } | undefined

  constructor(source: string | null) {
    this.source = source
  }

  /** Takes what the sensor has just said. */
  hear(value: unknown, timestamp: string | null, now: number): void {
    this.rhythm.beat(now, value === this.value)
    this.heardAt = now
    this.#found = undefined
    this.#take(value, timestamp)
  }

  /** Takes a report that was lying in the model. Says whether it was news. */
  find(report: Report, now: number, serverTime: number): boolean {
    if (this.takeTimeout(report, now)) return false
    const unchanged = report.timestamp !== null && report.timestamp === this.timestamp
    this.#take(report.value, report.timestamp)
    if (!unchanged) {
      this.#found = { at: now, stampAgeMs: serverTime - Date.parse(report.timestamp ?? '') }
    }
    return !unchanged
  }

  /**
   * Time since arrival, or null if that is unknown. A value that was found rather than heard is
   * dated by its stamp, but only if that stamp was within `limitMs` of the server's clock.
   */
  ageMs(now: number, limitMs: number): number | null {
    if (this.#found && limitMs !== Infinity) {
      const { at, stampAgeMs } = this.#found
      if (stampAgeMs >= -CLOCK_SLACK_MS && stampAgeMs <= limitMs) {
        return now - at + Math.max(0, stampAgeMs)
      }
    }
    return this.heardAt === NEVER ? null : now - this.heardAt
  }

  #take(value: unknown, timestamp: string | null): void {
    this.value = value
    this.timestamp = timestamp
    this.retired = undefined
  }

  /**
   * With `enforceDataTimeouts`, the server replaces a quiet value by a freshly stamped null. Says
   * whether the report is one of those.
   */
  takeTimeout({ state, timestamp }: Report, now: number): boolean {
    if (state === undefined || dig(state, 'timedOut') !== true) return false
    if (this.heardAt === NEVER) {
      this.value = dig(state, 'lastValue', 'value') ?? null
      this.timestamp = textOrNull(dig(state, 'lastValue', 'timestamp'))
    } else {
      // The server judges by the source's stamp, so it times out live data from a slow clock.
      const ageByStamp = Date.parse(timestamp ?? '') - Date.parse(this.timestamp ?? '')
      if (ageByStamp - (now - this.heardAt) > CLOCK_SLACK_MS) return true
    }
    this.retired = 'timed_out'
    return true
  }
}
