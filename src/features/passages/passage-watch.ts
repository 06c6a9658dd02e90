import PQueue from 'p-queue'
import type { Logger } from 'pino'
import type { Clock } from '../../base/clock.ts'
import { passageOperations, type OpenPassage } from '../../receipts/passages.ts'
import type { Store } from '../../db/store.ts'
import type { PathIndex } from '../../signalk/path-index.ts'
import { absent, currentNumber, readingOf, type Reading } from '../../readings/reading.ts'
import { HOUR_MS, LONGEST_LAY_UP_MS } from '../../base/time.ts'
import { isAtRest, meaningOf, Voyage, type Moment, type Status, type Turn } from './voyage.ts'
import { receiptOperations } from '../../receipts/receipts.ts'
import type { History } from '../../history/history.ts'
import type { Ledger } from '../../receipts/ledger.ts'

const LOOK_MS = 5000
const STATE = 'navigation.state'

export interface PassageWatchOptions {
  index: PathIndex
  store: Store
  ledger: Ledger
  history?: History
  clock: Clock
  log: Logger
}

/** Watches the boat, and writes to the database only when a passage starts or ends. */
export class PassageWatch {
  readonly #options: PassageWatchOptions
  readonly #voyage = new Voyage()
  /** Turns that the disk has yet to take, oldest first. */
  readonly #unsaved: (() => Promise<void>)[] = []
  readonly #looks = new PQueue({ concurrency: 1 })
  #isLoaded = false
  /** The passage that was found open at the start, until it ends. */
  #resumed: OpenPassage | undefined
  #reported: Status | undefined
  #departedAt = 0
  /** Until then, a passage that starts was only found, and may have begun long before. */
  #wasSeenAtRest = false
  #stops: (() => void)[] = []

  constructor(options: PassageWatchOptions) {
    this.#options = options
  }

  start(): void {
    const bySource = new Map<string | null, Status | undefined>()
    // On a stuck disk, looks must not pile up.
    const timer = setInterval(
      () => void (this.#looks.pending === 0 && this.look()),
      LOOK_MS,
    ).unref()
    // Two sources that disagree take turns in the model. Only one that changes its mind is news.
    const unwatch = this.#options.index.onReport(STATE, (value, source) => {
      const state = meaningOf(value)
      if (state === bySource.get(source)) return
      bySource.set(source, state)
      this.#reported = state ?? this.#reported
      void this.look()
    })
    this.#stops = [() => clearInterval(timer), unwatch]
    void this.look()
  }

  stop(): void {
    for (const stop of this.#stops) stop()
  }

  /** Takes one look at the boat. Never rejects: what the disk refuses is tried at the next look. */
  look(): Promise<void> {
    const { clock, log } = this.#options
    const at = clock.now()
    const state = (this.#reported ??= meaningOf(this.#read(STATE).value))
    const speed =
      currentNumber(this.#read('navigation.speedOverGround')) ??
      currentNumber(this.#read('navigation.speedThroughWater'))
    return this.#looks
      .add(() => this.#consider(at, state, speed))
      .catch((error: unknown) => log.debug({ err: error }, 'a passage could not be saved yet'))
  }

  async #consider(at: number, state: Status | undefined, speed: number | null): Promise<void> {
    const { store, ledger } = this.#options
    if (!this.#isLoaded) await this.#load(at)
    this.#wasSeenAtRest ||= isAtRest(state, speed)
    if (this.#voyage.isAlert(state, speed)) {
      // Calls made before a passage's edge must have their receipts before it too.
      if (this.#voyage.mayBeEdge(state, speed)) ledger.closeCounts()
      await ledger.flush().catch(() => undefined)
      const { seq } = await store.run(receiptOperations.chainHead, null)
      const turn = this.#voyage.see({ at, seq }, state, speed)
      if (turn) this.#unsaved.push(this.#saverOf(turn))
      if (turn?.moment) this.#tellHistory(turn, turn.moment)
    }
    for (let save = this.#unsaved[0]; save; save = this.#unsaved[0]) {
      await save()
      this.#unsaved.shift()
    }
  }

  async #load(at: number): Promise<void> {
    const { store, clock } = this.#options
    const open = await store.run(passageOperations.openPassage, null)
    this.#isLoaded = true
    this.#resumed = open
    if (!open) return
    const wasBrief = Math.abs(clock.wall() - Date.parse(open.last_at)) < HOUR_MS
    this.#voyage.resume({ at, seq: open.last_seq }, wasBrief)
  }

  #saverOf(turn: Turn): () => Promise<void> {
    const { store } = this.#options
    if (turn.kind === 'start') {
      const { moment, by: detected_by } = turn
      this.#departedAt = moment.at
      const start = { started_at: this.#stamp(moment), first_seq: moment.seq + 1, detected_by }
      return () => store.run(passageOperations.startPassage, start)
    }
    const { moment } = turn
    const resumed = this.#resumed
    this.#resumed = undefined
    const ended_at = moment ? this.#stamp(moment) : (resumed?.last_at ?? '')
    // Across a restart, only the wall clock knows how long it took.
    const tookMs = resumed
      ? Date.parse(ended_at) - Date.parse(resumed.started_at)
      : (moment?.at ?? NaN) - this.#departedAt
    const end = {
      ended_at,
      last_seq: moment?.seq ?? resumed?.last_seq ?? 0,
      duration_s: tookMs >= 0 && tookMs <= LONGEST_LAY_UP_MS ? Math.round(tookMs / 1000) : null,
      interrupted: !moment || turn.isLost === true,
    }
    return () => store.run(passageOperations.endPassage, end)
  }

  #tellHistory(turn: Turn, { at }: Moment): void {
    const { history, clock } = this.#options
    const readings = [STATE, 'navigation.speedOverGround'].map((path) => this.#read(path))
    const origins = readings
      .filter(({ status }) => status !== 'absent')
      .map(({ path, source }) => ({ path, source }))
    const wentSilent = turn.kind === 'end' && turn.isLost === true
    history?.events.note({
      kind: 'passage',
      subject: turn.kind,
      wentSilent,
      wasFound: turn.kind === 'start' && !this.#wasSeenAtRest,
      origins,
      agoMs: clock.now() - at,
    })
  }

  /** Counted back from now, in case the clock has been set since. */
  #stamp({ at }: Moment): string {
    const { clock } = this.#options
    return new Date(clock.wall() - (clock.now() - at)).toISOString()
  }

  #read(path: string): Reading {
    const { index, clock } = this.#options
    const entry = index.branch(path)?.entry
    return entry ? readingOf(entry, entry.samples, clock.now()) : absent(path)
  }
}
