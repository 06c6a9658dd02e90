import { EventEmitter } from 'node:events'
import { dirname, join } from 'node:path'
import type { Logger } from 'pino'
import type { Caller } from '../base/caller.ts'
import type { Clock } from '../base/clock.ts'
import { eachInSlices, mapInSlices } from '../base/slices.ts'
import { MINUTE_MS } from '../base/time.ts'
import { within } from '../base/timeout.ts'
import type { Operation } from '../db/operation.ts'
import { toStoreError } from '../db/store-error.ts'
import type { Vessel } from '../signalk/vessel.ts'
import { Archive } from './archive.ts'
import { dated, type RunEvent } from './event.ts'
import { EventLog } from './event-log.ts'
import { Gathering, type SeriesQuery } from './gathering.ts'
import type { Asker } from './loading.ts'
import { historyOperations } from './operations.ts'
import type { Range } from './point.ts'
import { Recorder } from './recorder.ts'
import { RunClock } from './run.ts'
import { HistoryView, type FoundEvents, type FoundSeries } from './view.ts'

export const DEFAULT_MAX_HISTORY_MB = 64

const LOOK_MS = 5000
/** With a look's delay and a slow card's, a power cut loses less than ten minutes. */
const SAVE_MS = 9.5 * MINUTE_MS
const RETRY_MS = MINUTE_MS
/** Short of a call's deadline, so that a stuck card still leaves an answer from memory. */
const READ_WAIT_MS = 2000
const STOP_WAIT_MS = 3000

export interface HistorySettings {
  keepHistory?: boolean | undefined
  maxHistoryMB?: number | undefined
  /** Tells a direct bridge's record from the plugin's, and from another bridge's. */
  historyKeeper?: string
}

export interface HistoryOptions extends HistorySettings {
  /** The file is history.sqlite, in the same folder as this one. */
  beside: { file: string }
  vessel: Vessel
  clock: Clock
  log: Logger
}

const historyFileBeside = (file: string): string => join(dirname(file), 'history.sqlite')

/** The boat's history. It hides nothing, so whatever answers a caller reads it through `viewFor`. */
export class History extends EventEmitter<{ change: [] }> {
  /** When it is off, nothing is written or told, and only the last minutes' means are worked out. */
  readonly isKept: boolean
  readonly events: EventLog
  /** Why the latest save failed, if it did. `change` is emitted when this changes. */
  trouble: string | undefined
  readonly #options: HistoryOptions
  readonly #runClock: RunClock
  readonly #recorder: Recorder
  readonly #archive: Archive
  #saveAt: number
  #savedZero: number | undefined
  #saving: Promise<void> = Promise.resolve()
  #looking: Promise<void> | undefined
  #lookTimer: NodeJS.Timeout | undefined
  #urgent: { timer: NodeJS.Timeout; at: number } | undefined
  #isStopped = false
  /** How far into this run the file should reach, by what it has been given. */
  #savedMs = -1

  constructor(options: HistoryOptions) {
    super()
    const { beside, clock, log, keepHistory = true } = options
    this.isKept = keepHistory
    this.#options = options
    this.#runClock = new RunClock(clock, options.historyKeeper ?? 'plugin')
    this.events = new EventLog(this.#runClock, (ms) => this.#saveWithin(ms))
    this.#recorder = new Recorder({ ...options, runClock: this.#runClock, events: this.events })
    this.#archive = new Archive({ file: historyFileBeside(beside.file) }, () =>
      log.warn('history.sqlite was corrupt, and a new one has been begun'),
    )
    this.#saveAt = clock.now() + SAVE_MS
  }

  async start(): Promise<void> {
    this.events.note({ kind: 'restart', subject: '', origins: [] })
    this.#lookTimer = setInterval(() => void this.look(), LOOK_MS).unref()
    await this.#recorder.start()
    void this.#checkClock()
  }

  /** Saves the minutes that are still in memory, unless the disk is stuck. */
  async stop(): Promise<void> {
    if (this.#isStopped) return
    this.#isStopped = true
    clearInterval(this.#lookTimer)
    clearTimeout(this.#urgent?.timer)
    await within(STOP_WAIT_MS, this.save(), undefined)
    this.#recorder.stop()
    await this.rest()
  }

  /** Ends the file's thread now, as happens by itself when it has been idle for a while. */
  rest(): Promise<void> {
    return this.#archive.close()
  }

  /** With `isAsStamped`, earlier runs stay at their own clocks' times, to lie beside their receipts. */
  viewFor(
    caller: Caller,
    options: { signal?: AbortSignal; isAsStamped?: boolean } = {},
  ): HistoryView {
    const { signal, isAsStamped = false } = options
    const asker = (): Asker => {
      this.#recorder.hearTime()
      return { run: this.#runClock.run, isAsStamped }
    }
    return new HistoryView(caller, {
      isKept: this.isKept,
      isPastLimit: (path) => this.#recorder.turnedAway.has(path),
      series: (query) => this.#series({ ...query, ...asker() }, signal),
      events: (range) => this.#events({ ...range, ...asker() }, signal),
    })
  }

  /** Looks at the boat, and saves if that is due. A timer calls this. Never rejects. */
  async look(): Promise<void> {
    // Reading the run notices a sleep, which the recorder must know of to end its minute.
    const { zeroAt } = this.#runClock.run
    const now = this.#recorder.now()
    if (!this.isKept) return
    const hasStepped = zeroAt !== (this.#savedZero ??= zeroAt)
    // A clock that keeps stepping must not wear the card.
    if (hasStepped) this.#saveAt = Math.min(this.#saveAt, now + RETRY_MS)
    const saving = now >= this.#saveAt ? this.save() : undefined
    this.#looking ??= this.#recorder.look().finally(() => (this.#looking = undefined))
    await Promise.all([this.#looking, saving])
  }

  /** Never rejects: what the disk refuses stays in memory, and is tried again. */
  save(which: 'unsaved' | 'urgent' = 'unsaved'): Promise<void> {
    const { clock } = this.#options
    if (!this.isKept) return this.#saving
    // An alarm's save stands in for a regular one that is nearly due, which spares the card.
    if (this.#saveAt - clock.now() < SAVE_MS / 2) which = 'unsaved'
    // On a stuck disk, saves must not pile up.
    if (which === 'unsaved') this.#saveAt = Infinity
    return (this.#saving = this.#saving.then(async () => {
      try {
        await this.#write(which)
        this.#setTrouble(undefined)
        if (which === 'unsaved') this.#saveAt = clock.now() + SAVE_MS
      } catch (error) {
        this.#setTrouble(toStoreError(error).message)
        this.#saveAt = clock.now() + RETRY_MS
      }
    }))
  }

  #setTrouble(trouble: string | undefined): void {
    if (trouble === this.trouble) return
    if (trouble !== undefined) this.#options.log.warn(`history is not being saved: ${trouble}`)
    this.trouble = trouble
    this.emit('change')
  }

  /** A network may set the clock at any time, and by too little to show as a step. */
  async #checkClock(): Promise<void> {
    if (await this.#options.clock.isSet?.()) this.#runClock.markClockSet()
  }

  async #write(which: 'unsaved' | 'urgent'): Promise<void> {
    const { minutes } = this.#recorder
    if (which === 'urgent' && !this.events.hasUrgent) return
    await this.#checkClock()
    const { run } = this.#runClock
    const open = this.#recorder.openMinute()
    // Minutes vouch that nothing else happened, so they never reach the file without the events.
    const events = this.events.unsaved
    const maxBytes = (this.#options.maxHistoryMB ?? DEFAULT_MAX_HISTORY_MB) * 1e6
    const news = { run, series: minutes.series, minutes: [...minutes.unsaved, open], events }
    const hasLostSome = (await this.#archive.save({ ...news, maxBytes })) < this.#savedMs
    this.#savedZero = run.zeroAt
    this.#savedMs = run.endedMs
    // The file was deleted, damaged or put back from a backup, so it gets all that memory holds.
    if (hasLostSome) {
      minutes.markSaved(0)
      this.events.markAllUnsaved()
      return this.#write('unsaved')
    }
    minutes.markSaved(open.number)
    this.events.markSaved(events)
    this.events.forgetBefore(minutes.fromMs)
  }

  #saveWithin(ms: number): void {
    const at = this.#options.clock.now() + ms
    if (this.#isStopped || !this.isKept || at >= (this.#urgent?.at ?? Infinity)) return
    clearTimeout(this.#urgent?.timer)
    const timer = setTimeout(() => {
      this.#urgent = undefined
      void this.save('urgent')
    }, ms).unref()
    this.#urgent = { timer, at }
  }

  async #load<Input, Output>(
    operation: Operation<Input, Output>,
    input: NoInfer<Input>,
  ): Promise<{ output?: Output; trouble?: string }> {
    const loading = async (): Promise<{ output?: Output }> =>
      (await this.#archive.exists()) ? { output: await this.#archive.run(operation, input) } : {}
    return within(READ_WAIT_MS, loading(), { trouble: 'the disk is not answering' }).catch(
      (error: unknown) => ({ trouble: toStoreError(error).message }),
    )
  }

  async #series(query: SeriesQuery & Asker, signal: AbortSignal | undefined): Promise<FoundSeries> {
    const { run } = query
    const open = this.#recorder.openMinute()
    const { minutes } = this.#recorder
    const memoryFromMs = minutes.fromMs
    const gathering = new Gathering(query)
    const isInMemory = query.from >= run.zeroAt + Math.max(run.beganMs, memoryFromMs)
    const loading = isInMemory
      ? undefined
      : this.#load(historyOperations.loadSeries, { ...query, memoryFromMs })
    await eachInSlices(minutes.gather(gathering, query, run, open), () => undefined, signal)
    const { output, trouble } = (await loading) ?? {}
    await eachInSlices(output?.series ?? [], (series) => gathering.add(series), signal)
    return { series: gathering.result(), isOlderUntimed: output?.isOlderUntimed, trouble }
  }

  async #events(query: Range & Asker, signal: AbortSignal | undefined): Promise<FoundEvents> {
    // Taken before the wait, in which a save could move an event from memory to the file.
    const { held } = this.events
    const { output, trouble } = await this.#load(historyOperations.loadEventsAsJson, query)
    const parsed = (all: string[] = []): Promise<RunEvent[]> =>
      mapInSlices(all, (json) => JSON.parse(json) as RunEvent, signal)
    const { zeroAt, endedMs } = query.run
    const latest = new Map([...(await parsed(output?.own)), ...held].map((one) => [one.id, one]))
    const present = [...latest.values()]
      .sort((a, b) => a.id - b.id)
      .map((event) =>
        event.outcome === 'ongoing'
          ? { ...event, until: endedMs, activeMs: event.activeMs + endedMs - event.until }
          : event,
      )
      .map((event) => dated(event, zeroAt))
      .filter(({ at, until }) => at <= query.to && until >= query.from)
    return {
      events: [...(await parsed(output?.earlier)).reverse(), ...present],
      untimed: await parsed(output?.untimed),
      isOlderUntimed: output?.isOlderUntimed,
      isCut: output?.isCut ?? false,
      trouble,
    }
  }
}
