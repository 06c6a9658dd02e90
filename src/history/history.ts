import { EventEmitter } from 'node:events'
import { dirname, join } from 'node:path'
import type { Logger } from 'pino'
import type { Caller } from '../base/caller.ts'
import type { Clock } from '../base/clock.ts'
import { eachInSlices, giveWay, mapInSlices } from '../base/slices.ts'
import { MINUTE_MS } from '../base/time.ts'
import { within } from '../base/timeout.ts'
import type { Operation } from '../db/operation.ts'
import { toStoreError } from '../db/store-error.ts'
import type { Vessel } from '../signalk/vessel.ts'
import { Archive } from './archive.ts'
import { dated, type BoatEvent, type RunEvent } from './event.ts'
import { EventLog } from './event-log.ts'
import { Gathering, type SeriesQuery } from './gathering.ts'
import { MAX_EVENTS } from './loading.ts'
import { historyOperations } from './operations.ts'
import type { Range } from './point.ts'
import { Recorder } from './recorder.ts'
import { RunClock, spanOf } from './run.ts'
import { HistoryView, type FoundEvents, type FoundSeries } from './view.ts'

export const DEFAULT_MAX_HISTORY_MB = 64

const LOOK_MS = 5000
/** With a look's delay and a slow card's, a power cut loses less than ten minutes. */
const SAVE_MS = 9.5 * MINUTE_MS
const RETRY_MS = MINUTE_MS
/** Alarms come in bunches, and go to the card together. */
const URGENT_MS = 1000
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

/** The boat's memory. It hides nothing, so whatever answers a caller reads it through `viewFor`. */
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
  #urgentTimer: NodeJS.Timeout | undefined
  #isStopped = false
  /** How often the file has been found missing or corrupt. */
  #losses = 0

  constructor(options: HistoryOptions) {
    super()
    const { beside, clock, log, keepHistory = true } = options
    this.isKept = keepHistory
    this.#options = options
    this.#runClock = new RunClock(clock, options.historyKeeper ?? 'plugin')
    this.events = new EventLog(this.#runClock, () => this.#saveSoon())
    this.#recorder = new Recorder({ ...options, runClock: this.#runClock, events: this.events })
    this.#archive = new Archive({ file: historyFileBeside(beside.file) }, () => {
      log.warn('history.sqlite was corrupt, and a new one has been begun')
      this.#markAllUnsaved()
    })
    this.#saveAt = clock.now() + SAVE_MS
  }

  async start(): Promise<void> {
    this.events.note({ kind: 'restart', subject: '', origins: [] })
    this.#lookTimer = setInterval(() => void this.look(), LOOK_MS).unref()
    await this.#recorder.start()
  }

  /** Saves the minutes that are still in memory, unless the disk is stuck. */
  async stop(): Promise<void> {
    if (this.#isStopped) return
    this.#isStopped = true
    clearInterval(this.#lookTimer)
    clearTimeout(this.#urgentTimer)
    await within(STOP_WAIT_MS, this.save(), undefined)
    this.#recorder.stop()
    await this.rest()
  }

  /** Ends the file's thread now, as happens by itself when it has been idle for a while. */
  rest(): Promise<void> {
    return this.#archive.close()
  }

  viewFor(caller: Caller, signal?: AbortSignal): HistoryView {
    return new HistoryView(caller, {
      isKept: this.isKept,
      runningSince: () => spanOf(this.#runClock.run).from,
      series: (query) => this.#series(query, signal),
      events: (range) => this.#events(range),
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

  async #write(which: 'unsaved' | 'urgent'): Promise<void> {
    const { minutes } = this.#recorder
    if (which === 'urgent' && this.events.urgent.length === 0) return
    if (!(await this.#archive.exists())) this.#markAllUnsaved()
    const { run } = this.#runClock
    const open = this.#recorder.openMinute()
    const events = this.events[which]
    const maxBytes = (this.#options.maxHistoryMB ?? DEFAULT_MAX_HISTORY_MB) * 1e6
    const losses = this.#losses
    await this.#archive.save({
      run,
      series: minutes.series,
      minutes: [...minutes.unsaved, open],
      events,
      maxBytes,
    })
    this.#savedZero = run.zeroAt
    if (losses !== this.#losses) return this.#write('unsaved')
    minutes.markSaved(open.number)
    this.events.markSaved(events)
  }

  #markAllUnsaved(): void {
    this.#losses++
    this.#recorder.minutes.markSaved(0)
    this.events.markAllUnsaved()
  }

  #saveSoon(): void {
    if (this.#isStopped || !this.isKept) return
    this.#urgentTimer ??= setTimeout(() => {
      this.#urgentTimer = undefined
      void this.save('urgent')
    }, URGENT_MS).unref()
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

  async #series(query: SeriesQuery, signal: AbortSignal | undefined): Promise<FoundSeries> {
    const { run } = this.#runClock
    const open = this.#recorder.openMinute()
    const { minutes } = this.#recorder
    const memoryFromMs = minutes.fromMs
    const gathering = new Gathering(query)
    const isInMemory = query.from >= run.zeroAt + Math.max(run.beganMs, memoryFromMs)
    const loading = isInMemory
      ? undefined
      : this.#load(historyOperations.loadSeries, { ...query, run, memoryFromMs })
    await eachInSlices(minutes.gather(gathering, query, run, open), () => undefined, signal)
    const { output = [], trouble } = (await loading) ?? {}
    await eachInSlices(output, (series) => gathering.add(series), signal)
    // The replies to several queries arrive together, and each takes a millisecond to finish.
    await giveWay(signal)
    return { series: gathering.result(), trouble }
  }

  async #events(range: Range): Promise<FoundEvents> {
    const { output, trouble } = await this.#load(historyOperations.loadEventsAsJson, {
      ...range,
      run: this.#runClock.run,
    })
    // Taken before any wait, in which a save could move an event from memory to the file.
    const { held } = this.events
    const { zeroAt, endedMs } = this.#runClock.run
    const earlier = await mapInSlices(
      output?.earlier ?? [],
      (json) => JSON.parse(json) as BoatEvent,
    )
    const own = await mapInSlices(output?.own ?? [], (json) => JSON.parse(json) as RunEvent)
    await giveWay()
    const isClockBehind = output?.isClockBehind ?? false
    const latest = new Map([...own, ...held].map((event) => [event.id, event]))
    const present = [...latest.values()]
      .map((event) =>
        event.outcome === 'ongoing'
          ? { ...event, until: endedMs, activeMs: event.activeMs + endedMs - event.until }
          : event,
      )
      .map((event) => dated(event, zeroAt))
      .filter(({ at, until }) => at <= range.to && until >= range.from)
    const isCut = earlier.length + own.length >= MAX_EVENTS
    return { events: [...earlier, ...present], isCut, isClockBehind, trouble }
  }
}
