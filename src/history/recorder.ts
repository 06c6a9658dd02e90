import type { Logger } from 'pino'
import type { Clock } from '../base/clock.ts'
import { eachInSlices } from '../base/slices.ts'
import { MINUTE_MS } from '../base/time.ts'
import { bestTime } from '../readings/best-time.ts'
import { Boat } from '../readings/boat.ts'
import type { Entry } from '../signalk/entry.ts'
import { isSecret } from '../signalk/secrets.ts'
import type { Vessel } from '../signalk/vessel.ts'
import type { EventLog } from './event-log.ts'
import type { Measurement, Meter } from './meter.ts'
import { MinuteBook } from './minute-book.ts'
import type { RunClock } from './run.ts'
import type { Minute } from './saving.ts'
import type { Observer, ObserverContext } from './observers/observer.ts'
import { OBSERVERS } from './observers/index.ts'

/** Purser's own view of the boat, from which no ACL hides anything. */
const PURSER = { name: 'purser', account: 'purser', mayWrite: false }

/** In one minute. A state that flaps must not multiply the record. */
const MOST_SPLITS = 2

export interface RecorderOptions {
  vessel: Vessel
  clock: Clock
  log: Logger
  runClock: RunClock
  events: EventLog
}

/** Runs the observers, and closes their meters each minute. It touches no disk. */
export class Recorder {
  readonly minutes = new MinuteBook()
  /** The readings that are not recorded, because there are too many of their kind. */
  readonly turnedAway = new Set<string>()
  readonly #options: RecorderOptions
  readonly #meters: Meter[] = []
  readonly #observers: Observer[]
  readonly #stopping = new AbortController()
  readonly #stops: (() => void)[] = []
  #boat: Boat | undefined
  #openMinute = 0
  /** The parts of the open minute that have been closed early, and where the last of them ends. */
  #parts: Measurement[] = []
  #splitMs = 0
  /** The run's zero as it stood when that minute opened. */
  #zero: number

  constructor(options: RecorderOptions) {
    const { vessel, clock, events } = options
    this.#options = options
    this.#zero = options.runClock.zero

    const { signal } = this.#stopping
    const context: ObserverContext = {
      clock,
      events,
      signal,
      index: vessel.index,
      boat: () => this.#view(),
      turnAway: (path) => void this.turnedAway.add(path),
      splitMinute: () => this.#splitMinute(),
      addMeter: (meter) => void this.#meters.push(meter),
      onReport: (path, watcher) => void this.#stops.push(vessel.index.onReport(path, watcher)),
    }
    this.#observers = OBSERVERS.map((make) => make(context))
  }

  /** Resolves once the paths that the boat already has are watched. */
  async start(): Promise<void> {
    const { index } = this.#options.vessel
    const known = index.entries.slice()
    const meet = (entry: Entry): void => {
      if (isSecret(entry.path)) return
      const now = this.now()
      for (const observer of this.#observers) observer.meet?.(entry, now)
    }
    this.#stops.push(index.onNewPath(meet))
    await eachInSlices(known, meet)
  }

  stop(): void {
    this.#stopping.abort()
    for (const stop of this.#stops.splice(0)) stop()
  }

  /**
   * The monotonic time. So that no value lands in the wrong minute, this closes one that is over, and
   * asks the index to call it again before the first delta of the next.
   */
  now(): number {
    const { clock, vessel } = this.#options
    const now = clock.now()
    if (now >= this.#closesAt()) this.#closeMinute(now)
    if (!this.#stopping.signal.aborted)
      vessel.index.beforeDeltaFrom(this.#closesAt(), () => this.now())
    return now
  }

  /** Lets each observer look for what no delta announces. Never rejects. */
  async look(): Promise<void> {
    // A view keeps the units and the time zone that it first saw.
    this.#boat = undefined
    this.hearTime()
    const looks = this.#observers.map(async (observer) => observer.look?.(this.now()))
    for (const result of await Promise.allSettled(looks)) {
      if (result.status === 'rejected')
        this.#options.log.debug({ err: result.reason }, 'an observer could not look')
    }
  }

  /** Tells the run what satellites say the time is, so that later runs can place it. */
  hearTime(): void {
    const { clock, runClock } = this.#options
    if (this.#stopping.signal.aborted) return
    const { ms, source, isConfirmed } = bestTime(this.#view(), clock)
    if (source === 'gnss' || isConfirmed) runClock.hearSatelliteTime(ms)
  }

  openMinute(): Minute {
    const now = this.now()
    const rest = this.#meters.flatMap((meter) => meter.peek(now))
    return this.minutes.minuteOf(this.#openMinute, this.#withParts(rest, MINUTE_MS))
  }

  #view(): Boat {
    const { vessel, clock } = this.#options
    return (this.#boat ??= new Boat({
      vessel,
      caller: PURSER,
      clock,
      signal: this.#stopping.signal,
    }))
  }

  /** The minute's earlier parts, and then these measurements, which reach from the last split to `toMs`. */
  #withParts(measurements: Measurement[], toMs: number): Measurement[] {
    const from = this.#splitMs
    const timed = ({ info, point }: Measurement): Measurement => ({
      info,
      point: { ...point, from, to: toMs },
    })
    return [...this.#parts, ...measurements.map(timed)]
  }

  #splitMinute(): void {
    const now = this.now()
    const toMs = Math.floor(now - this.#closesAt() + MINUTE_MS)
    if (toMs <= this.#splitMs || this.#parts.length > MOST_SPLITS * this.#meters.length) return
    this.#parts = this.#withParts(
      this.#meters.flatMap((meter) => meter.close(now)),
      toMs,
    )
    this.#splitMs = toMs
  }

  /** On the monotonic clock. */
  #closesAt(): number {
    return this.#options.runClock.zero + (this.#openMinute + 1) * MINUTE_MS
  }

  #closeMinute(now: number): void {
    const [number, end] = [this.#openMinute, this.#closesAt()]
    // Minutes in which the process stood still are skipped, and so are a gap.
    const passed = 1 + Math.floor((now - end) / MINUTE_MS)
    this.#openMinute += passed
    // A sleep is noticed a few seconds late, so its minute holds values from both sides of it.
    const hasSlept = this.#zero !== this.#options.runClock.zero && passed > 1
    this.#zero = this.#options.runClock.zero

    try {
      for (const observer of this.#observers) observer.beforeClose?.(end, now)
      const rest = this.#meters.flatMap((meter) => meter.close(end))
      this.minutes.add(
        this.minutes.minuteOf(number, hasSlept ? [] : this.#withParts(rest, MINUTE_MS)),
      )
    } catch (error) {
      this.#options.log.debug({ err: error }, 'a minute could not be recorded')
    }
    this.#parts = []
    this.#splitMs = 0
  }
}
