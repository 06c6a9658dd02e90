import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import { isAlarmOrDanger, isSeriousEvent, type Particulars, type RunEvent } from './event.ts'
import type { Origin } from './point.ts'
import type { RunClock } from './run.ts'

/** Past this many in an hour, only the serious are taken, and past twice as many none. */
const MOST_IN_AN_HOUR = 500
/** Past this many of one thing in an hour, a repeat in the same words only adds to a count. */
const MOST_REPEATS = 60
/** Alarms come in bunches, and go to the card together. */
const PROMPT_MS = 1000
/** An alarm that has come this often in an hour is flapping, and must not wear the card out. */
const FLAPPING = { repeats: 5, waitMs: MINUTE_MS }
const MOST_ORIGINS = 16

/** Names one thing that can begin and end. */
export type Thing = Pick<RunEvent, 'kind' | 'subject' | 'instance'>

export interface Sighting extends Thing, Particulars {
  origins: Origin[]
  /** For something that was noticed late. */
  agoMs?: number
}

const keyOf = ({ kind, subject, instance = '' }: Thing): string => `${kind} ${subject} ${instance}`

function withOrigins(known: readonly Origin[], more: readonly Origin[]): Origin[] {
  const isNew = ({ path, source, context }: Origin): boolean =>
    !known.some((old) => old.path === path && old.source === source && old.context === context)
  return [...known, ...more.filter(isNew)].slice(0, MOST_ORIGINS)
}

/** The events of this run that are in memory. Each beginning is an event of its own. */
export class EventLog {
  readonly #clock: RunClock
  readonly #saveWithin: (ms: number) => void
  readonly #held = new Map<number, RunEvent>()
  readonly #latest = new Map<string, RunEvent>()
  /** Each event as the file has it. Events are replaced and never changed, so `===` compares them. */
  readonly #saved = new Map<number, RunEvent>()
  /** How many have begun in this hour of the run, in all and for each thing. */
  #tally = { hour: 0, all: 0, byKey: new Map<string, number>() }
  #nextId = 0

  /** `saveWithin` is called when there is news that a power cut must not lose. */
  constructor(clock: RunClock, saveWithin: (ms: number) => void) {
    this.#clock = clock
    this.#saveWithin = saveWithin
  }

  get held(): RunEvent[] {
    return [...this.#held.values()]
  }

  get unsaved(): RunEvent[] {
    return this.held.filter((event) => this.#saved.get(event.id) !== event)
  }

  /** Whether the file lacks the raising or the clearing of an alarm or a danger. */
  get hasUrgent(): boolean {
    return this.held.some((event) => this.#isUrgent(event))
  }

  ongoing(thing: Thing): RunEvent | undefined {
    const event = this.#latest.get(keyOf(thing))
    return event?.outcome === 'ongoing' ? event : undefined
  }

  /** Notes that something is going on. If that is already known, only its particulars change. */
  begin({ agoMs = 0, ...sighting }: Sighting): void {
    const key = keyOf(sighting)
    const last = this.#latest.get(key)
    const origins = withOrigins(last?.origins ?? [], sighting.origins)
    if (last?.outcome === 'ongoing') {
      this.#keep({ ...last, ...sighting, origins })
      return
    }
    const at = Math.round(Math.max(last?.until ?? 0, this.#clock.elapsed() - agoMs))
    const isSame = last && last.state === sighting.state && last.message === sighting.message
    if (this.#count(key) > MOST_REPEATS && isSame) {
      const again = { count: last.count + 1, until: at, wentSilent: false, wasReplaced: false }
      this.#keep({ ...last, ...again, origins, outcome: 'ongoing' })
    } else if (this.#hasRoomFor(sighting)) {
      const first = { id: this.#nextId++, at, until: at, count: 1, activeMs: 0 }
      this.#tally.all++
      this.#keep({ ...sighting, ...first, outcome: 'ongoing' })
    } else {
      this.note({ kind: 'overflow', subject: '', origins: [] })
    }
  }

  end(thing: Thing, { agoMs = 0, ...particulars }: Particulars & { agoMs?: number } = {}): void {
    const event = this.ongoing(thing)
    if (!event) return
    const until = Math.round(Math.max(event.until, this.#clock.elapsed() - agoMs))
    const activeMs = event.activeMs + until - event.until
    this.#keep({ ...event, ...particulars, outcome: 'ended', until, activeMs })
  }

  /** For something that takes no time. */
  note(sighting: Sighting): void {
    this.begin(sighting)
    this.end(sighting, { agoMs: Infinity })
  }

  markSaved(events: readonly RunEvent[]): void {
    for (const event of events) this.#saved.set(event.id, event)
  }

  /** For a file that has lost what it was given. */
  markAllUnsaved(): void {
    this.#saved.clear()
  }

  /**
   * Lets go of the saved events that ended before the minutes in memory begin. The others stay, so
   * that if the file is lost, no minute is left to vouch for a time whose events are gone.
   */
  forgetBefore(runMs: number): void {
    for (const event of this.#held.values()) {
      const isOver = event.outcome === 'ended' && event.until < runMs
      if (!isOver || this.#saved.get(event.id) !== event) continue
      if (this.#latest.get(keyOf(event)) === event) this.#latest.delete(keyOf(event))
      this.#held.delete(event.id)
      this.#saved.delete(event.id)
    }
  }

  /** Counts one more beginning of a thing, and gives its number in this hour. */
  #count(key: string): number {
    const hour = Math.floor(this.#clock.elapsed() / HOUR_MS)
    if (hour !== this.#tally.hour) this.#tally = { hour, all: 0, byKey: new Map() }
    const count = (this.#tally.byKey.get(key) ?? 0) + 1
    this.#tally.byKey.set(key, count)
    return count
  }

  #hasRoomFor(sighting: Omit<Sighting, 'agoMs'>): boolean {
    // A person in the water is never turned away.
    if (sighting.kind === 'overflow' || sighting.kind === 'man_overboard') return true
    const most = (isSeriousEvent(sighting) ? 2 : 1) * MOST_IN_AN_HOUR
    // While the disk refuses them, nothing can be forgotten, and memory needs a bound of its own.
    return this.#tally.all < most && this.#held.size < 5 * most
  }

  #keep(event: RunEvent): void {
    this.#held.set(event.id, event)
    this.#latest.set(keyOf(event), event)
    if (!this.#isUrgent(event)) return
    const isFlapping = (this.#tally.byKey.get(keyOf(event)) ?? 0) > FLAPPING.repeats
    this.#saveWithin(isFlapping ? FLAPPING.waitMs : PROMPT_MS)
  }

  #isUrgent(event: RunEvent): boolean {
    const saved = this.#saved.get(event.id)
    return (
      isAlarmOrDanger(event) && (saved?.outcome !== event.outcome || saved.count !== event.count)
    )
  }
}
