import { randomUUID } from 'node:crypto'
import { BOOT_ID } from '../base/boot-id.ts'
import type { Clock } from '../base/clock.ts'
import { MINUTE_MS } from '../base/time.ts'
import type { Range } from './point.ts'

const LEAST_STEP_MS = 2000

/** Grows by the time that the computer sleeps, which the monotonic clock leaves out. */
const sleptMs = (clock: Clock): number => clock.uptime() * 1000 - clock.now()

/**
 * One spell of Purser's running. All that it records is timed from the run's own zero, on the
 * monotonic clock plus any sleep. A step of the wall clock changes `zeroAt` alone, and so moves the run as a whole.
 */
export interface Run {
  key: string
  /** Who recorded it. Bridges with other logins or other boats may share a folder, and each reads only its own. */
  keeper: string
  /** Milliseconds since 1970 at the run's zero, by the latest word of the wall clock. */
  zeroAt: number
  /** Both count from the run's zero. */
  beganMs: number
  endedMs: number
  /** The run's zero by satellite time, if it ever heard that. */
  satelliteZeroAt: number | null
  /** When the computer booted, from the run's zero. Both are null in a file of schema 1. */
  bootedMs: number | null
  bootId: string | null
  /** Something has set or kept the wall clock, so it is not merely the time of the last shutdown. */
  isClockSet: boolean
}

export const spanOf = ({ zeroAt, beganMs, endedMs }: Run): Range => ({
  from: zeroAt + beganMs,
  to: zeroAt + endedMs,
})

/** The time of the present run. Its zero is a whole minute of the wall clock as it stood at the start. */
export class RunClock {
  readonly #clock: Clock
  readonly #keeper: string
  readonly #key = randomUUID()
  readonly #beganMs: number
  readonly #bootedMs: number
  #satelliteZeroAt: number | null = null
  #isClockSet = false
  #zero: number
  #sleptMs: number
  #zeroAt: number

  constructor(clock: Clock, keeper: string) {
    this.#keeper = keeper
    const wall = clock.wall()
    this.#clock = clock
    this.#beganMs = Math.floor(wall % MINUTE_MS)
    this.#zero = clock.now() - this.#beganMs
    this.#zeroAt = wall - this.#beganMs
    this.#sleptMs = sleptMs(clock)
    this.#bootedMs = Math.round(this.#beganMs - clock.uptime() * 1000)
  }

  /** Notes what satellites say that the time is now. */
  hearSatelliteTime(ms: number): void {
    this.#countAnyStep()
    this.#satelliteZeroAt = Math.round(ms - this.elapsed())
  }

  markClockSet(): void {
    this.#isClockSet = true
  }

  /** The run's zero on the monotonic clock. */
  get zero(): number {
    return this.#zero
  }

  /** Milliseconds since the run's zero. */
  elapsed(): number {
    return this.#clock.now() - this.#zero
  }

  /** A computer that slept looks like one whose clock stepped, but that time passed, and was not watched. */
  #countSleep(): void {
    const slept = sleptMs(this.#clock)
    if (slept - this.#sleptMs > LEAST_STEP_MS) this.#zero -= slept - this.#sleptMs
    this.#sleptMs = slept
  }

  #countAnyStep(): void {
    const stepMs = (): number => Math.round(this.#clock.wall() - this.elapsed() - this.#zeroAt)
    if (stepMs() > LEAST_STEP_MS) this.#countSleep()
    if (Math.abs(stepMs()) <= LEAST_STEP_MS) return
    this.#zeroAt += stepMs()
    this.markClockSet()
  }

  get run(): Run {
    this.#countAnyStep()
    const endedMs = Math.round(this.elapsed())
    return {
      key: this.#key,
      keeper: this.#keeper,
      zeroAt: this.#zeroAt,
      beganMs: this.#beganMs,
      endedMs,
      satelliteZeroAt: this.#satelliteZeroAt,
      bootedMs: this.#bootedMs,
      bootId: BOOT_ID,
      isClockSet: this.#isClockSet,
    }
  }
}
