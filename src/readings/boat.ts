import { mayRead, type Caller } from '../base/caller.ts'
import { NEVER, type Clock } from '../base/clock.ts'
import { throwIfCancelled } from '../base/deadline.ts'
import { eachInSlices } from '../base/slices.ts'
import { withCapacityUnit } from './battery-capacity.ts'
import { worstLast } from '../signalk/alarm-state.ts'
import { BoatTime } from './boat-time.ts'
import { deviceNameOf, DeviceLabels } from './device-name.ts'
import { displayOf, type Fact } from './fact.ts'
import { labelOf, namingBy, type Naming } from './labels.ts'
import { factsOf } from './reading-facts.ts'
import type { Particulars } from '../signalk/particulars.ts'
import type { Entry } from '../signalk/entry.ts'
import { bestTime } from './best-time.ts'
import { FROM_A_FIX, trustedReading } from './trusted-fix.ts'
import { duration } from './notation.ts'
import { OtherVessel } from '../signalk/other-vessel.ts'
import type { Branch, PathIndex } from '../signalk/path-index.ts'
import { absent, readingOf, withoutSecrets, type Reading } from './reading.ts'
import type { Sample } from '../signalk/sample.ts'
import type { Access, ApiAnswer, SignalKApi } from '../signalk/signalk-api.ts'
import { resolveSpelling, type Located } from './locate.ts'
import { MOST_CHECKED, Visibility } from '../signalk/visibility.ts'
import { keepIndexOf } from '../signalk/unfiltered-index.ts'
import { Units } from './units.ts'
import type { ContextGroup, Vessel } from '../signalk/vessel.ts'
import { isSecret } from '../signalk/secrets.ts'

const SILENCE_MS = 60_000
/** Enough to meet a live instrument, if there is one among those that were there at the start. */
const CHECKED_FOR_SILENCE = 200

/** The latest that one source has said about a path. */
export type SourceValue = Readonly<
  Pick<Sample, 'source' | 'value' | 'timestamp' | 'retired' | 'heardAt'>
>

/**
 * The boat as one caller may see it, during one call. No secret, and nothing that an ACL hides, gets
 * past here. Once the call is cancelled every read throws, which stops the loop making it.
 */
export class Boat implements Access {
  readonly units: Units
  readonly time: BoatTime
  readonly clock: Clock
  /** Fires when the call is cancelled, or is past its deadline. */
  readonly signal: AbortSignal
  /** ACLs apply to this caller, so what seems to be missing may only be hidden. */
  readonly isRestricted: boolean
  readonly #vessel: Vessel
  readonly #index: PathIndex
  readonly #caller: Caller
  readonly #visibility: Visibility
  readonly #devices = new DeviceLabels(this)
  readonly #naming: Naming = {
    device: (device) => this.#devices.of(device),
    other: (path) => deviceNameOf(this, path),
    given: (path) => namingBy(this.particulars.devices).given(path),
  }

  constructor(options: { vessel: Vessel; caller: Caller; clock: Clock; signal: AbortSignal }) {
    const { vessel, caller } = options
    this.time = new BoatTime(
      () => bestTime(this, this.clock).ms,
      (path) => this.read(path),
    )
    this.units = new Units(vessel.converter(caller), this.time)
    this.signal = options.signal
    this.isRestricted = caller.acl !== undefined
    this.#vessel = vessel
    this.#index = vessel.index
    this.#caller = caller
    this.#visibility = new Visibility(vessel.index, caller)
    this.clock = options.clock
    keepIndexOf(this, vessel.index)
  }

  mayRead(path: string, source: string | null): boolean {
    return mayRead(this.#caller, path, source)
  }

  mayReadRecord(path: string): boolean {
    if (isSecret(path)) return false
    const samples = this.#index.branch(path)?.entry?.samples ?? []
    // The server's other APIs apply no ACLs, and only its model shows what this login may read.
    if (this.#vessel.isFilteredByServer) return samples.some(isStanding)
    return this.mayRead(path, null) && samples.every(({ source }) => this.mayRead(path, source))
  }

  /** Whether an ACL may hide any reading at or below a path, so that a total over it would be short. */
  hidesAnyOf(path: string): boolean {
    return this.#visibility.mayHideAnyOf(this.#index.branch(path))
  }

  /** The server applies any ACLs before Purser sees the data, so `hidesAnyOf` cannot tell. */
  get isFilteredUnseen(): boolean {
    return this.#vessel.isFilteredByServer ?? false
  }

  /** Makes one call to an API of Signal K. */
  async ask<Query>(api: SignalKApi<Query>, query: Query): Promise<ApiAnswer> {
    if (!api.mayAsk(this, query)) return { kind: 'hidden' }
    const reply = await this.#vessel.ask(api, query, this.signal)
    if (reply === undefined) return { kind: 'absent' }
    return { kind: 'reply', reply: api.visiblePart ? api.visiblePart(reply, this) : reply }
  }

  /** Whether Signal K knows the boat's MMSI. If so, her own transponder is never among the others. */
  get hasMmsi(): boolean {
    return this.#ownMmsi !== undefined
  }

  /** Visits every other vessel in slices. */
  async eachOther(
    visit: (other: OtherVessel) => void,
    groups: readonly ContextGroup[] = ['vessels'],
  ): Promise<void> {
    const lists = Promise.all(groups.map((group) => this.#vessel.others(this.signal, group)))
    const [others] = await Promise.all([lists, this.refresh('mmsi')])
    // A separate receiver hears our own transponder, and the server files that as another vessel.
    const echo = `vessels.urn:mrn:imo:mmsi:${String(this.#ownMmsi)}`
    const meet = (other: [context: string, model: unknown]): void => {
      if (other[0] !== echo) visit(new OtherVessel(other, this.#caller.acl, this.#index))
    }
    for (const list of others) await eachInSlices(list, meet, this.signal)
  }

  /** `vessels.urn:…` of the own boat. */
  get context(): string {
    return this.#index.selfContext
  }

  /** Whether the boat has an AIS receiver, and how long ago it last gave any vessel's position. */
  get ais(): { isFitted: boolean; ageMs: number | null } {
    const { isFitted, heardAt } = this.#index.ais
    return { isFitted, ageMs: heardAt === NEVER ? null : this.clock.now() - heardAt }
  }

  /**
   * Visits the readings at and below a path in slices, and keeps the results that are not undefined.
   * `isWanted` saves the work of reading the others.
   */
  mapReadings<Result>(
    path: string,
    transform: (reading: Reading) => Result | undefined,
    isWanted: (entry: Pick<Entry, 'path' | 'meta'>) => boolean = () => true,
  ): Promise<Result[]> {
    return this.#collect(this.#entriesUnder(path), (entry) => {
      const reading = isWanted(entry) ? this.readEntry(entry) : undefined
      return reading && transform(reading)
    })
  }

  /** Like `mapReadings`, but gives each source's own last word, the latest last, however old. */
  mapSources<Result>(
    path: string,
    transform: (path: string, sources: readonly SourceValue[]) => Result | undefined,
  ): Promise<Result[]> {
    return this.#collect(this.#entriesUnder(path), (entry) => {
      const sources = this.sourcesOf(entry.path)
      return sources.length > 0 ? transform(entry.path, sources) : undefined
    })
  }

  /** Each source's own last word at exactly this path, as `mapSources` gives it. */
  sourcesOf(path: string): readonly SourceValue[] {
    const entry = this.#index.branch(path)?.entry
    return entry && !isSecret(path) ? this.#visibility.samplesOf(entry).filter(isStanding) : []
  }

  /** Confirms these paths and branches with the server. Await it before reading them. */
  refresh(...paths: string[]): Promise<void> {
    return this.#vessel.refresh(paths, this.signal)
  }

  /** The reading at this path. Some plugins get its letter case wrong, which is let pass. */
  read(path: string): Reading {
    const isSame = (other: Branch): boolean => other.path.toLowerCase() === path.toLowerCase()
    const entry = (this.#index.branch(path) ?? this.#index.spelledLike(path).find(isSame))?.entry
    return (entry && this.readEntry(entry)) ?? absent(path)
  }

  /** Undefined if the caller may not see it. */
  readEntry(entry: Entry): Reading | undefined {
    throwIfCancelled(this.signal)
    if (!this.#visibility.showsEntry(entry)) return undefined
    const [visible, now] = [this.#visibility.samplesOf(entry), this.clock.now()]
    const samples = entry.path.startsWith('notifications.') ? worstLast(visible) : visible
    return FROM_A_FIX.has(entry.path)
      ? trustedReading(entry, samples, this.#index, now)
      : withoutSecrets(withCapacityUnit(readingOf(entry, samples, now), this))
  }

  /** The readings at and below a path, one by one, for a look at the first few. */
  *readingsUnder(path: string): Generator<Reading> {
    let hiddenInARow = 0
    for (const entry of this.#entriesUnder(path)) {
      const reading = this.readEntry(entry)
      hiddenInARow = reading ? 0 : hiddenInARow + 1
      if (reading) yield reading
      else if (hiddenInARow === MOST_CHECKED) return
    }
  }

  /** The names of the branches directly below a path: battery banks, tanks, engines. */
  childrenOf(path: string): string[] {
    return this.#visibility
      .childrenOf(this.#index.branch(path))
      .map((child) => child.path.slice(path === '' ? 0 : path.length + 1))
  }

  /** Resolves the spelling of a guess, never its meaning, and confirms the result with the server. */
  async locate(guess: string): Promise<Located> {
    const view = { boat: this, index: this.#index, visibility: this.#visibility }
    const cached = this.#index.branch(guess)?.entry ? undefined : await resolveSpelling(guess, view)
    await this.refresh(cached?.kind === 'nothing' ? cached.path : (cached?.branch.path ?? guess))
    return resolveSpelling(guess, view)
  }

  /** What the owner has told Purser about the boat. */
  get particulars(): Particulars {
    return this.#index.particulars
  }

  /** Ends a caveat that one of the particulars would settle. */
  get whereToSettle(): string {
    return this.#index.hasSensorsTab ? 'on Purser’s Sensors tab' : 'in Signal K'
  }

  /** A sailor's words for a reading or a device: "house battery voltage", "port fuel tank". */
  labelOf(subject: Reading | string): string {
    if (typeof subject === 'string') return labelOf(subject, {}, this.#naming)
    return subject.facts?.[0]?.label ?? labelOf(subject.path, subject.meta, this.#naming)
  }

  /** A reading, published or derived, as facts: its answer, and then any caveats and details. */
  factsOf(reading: Reading): readonly Fact[] {
    return reading.facts ?? factsOf(this, reading, this.labelOf(reading))
  }

  /** All of a reading's facts as one text, for a field of a result. */
  describe(reading: Reading): string {
    return displayOf(this.factsOf(reading))
  }

  /** A sentence for when the whole boat is silent, so that one missing sensor isn't blamed. */
  silence(): string | undefined {
    const heardAt = this.#index.instrumentsHeardAt
    const quietMs = this.clock.now() - heardAt
    if (quietMs < SILENCE_MS) return undefined
    const advice = 'The instruments may be off or disconnected.'
    if (heardAt !== NEVER) {
      return `No instrument data at all has arrived for ${duration(quietMs / 1000)}. ${advice}`
    }
    // Until a first delta arrives, only a value that was found in the model can be live.
    const found = this.#index.entries.filter(
      ({ isInstrument, samples }) => isInstrument && samples.length > 0,
    )
    for (const entry of found.slice(0, CHECKED_FOR_SILENCE)) {
      const reading = this.readEntry(entry)
      if (reading?.ages && reading.status !== 'stale') return undefined
    }
    return `No instrument data at all is reaching Signal K. ${advice}`
  }

  get #ownMmsi(): unknown {
    return this.#index.branch('mmsi')?.entry?.samples.at(-1)?.value
  }

  #entriesUnder(path: string): Iterable<Entry> {
    return this.#index.under(this.#index.branch(path))
  }

  async #collect<Item, Result>(
    items: Iterable<Item>,
    transform: (item: Item) => Result | undefined,
  ): Promise<Result[]> {
    const results: Result[] = []
    const keep = (item: Item): void => {
      const result = transform(item)
      if (result !== undefined) results.push(result)
    }
    await eachInSlices(items, keep, this.signal)
    return results
  }
}

const isStanding = ({ retired }: Sample): boolean => retired !== 'withdrawn'
