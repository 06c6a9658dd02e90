import type { Logger } from 'pino'
import { NEVER, type Clock } from '../../base/clock.ts'
import { withDeadline } from '../../base/deadline.ts'
import { dig, isRecord, parseJson } from '../../base/json.ts'
import { messageOf } from '../../base/text.ts'
import { leavesOf } from '../../signalk/model.ts'
import type { Delta, PathIndex } from '../../signalk/path-index.ts'
import { providerFault, type SignalKApi } from '../../signalk/signalk-api.ts'
import type { Converter } from '../../signalk/converter.ts'
import type { ContextGroup, Vessel } from '../../signalk/vessel.ts'
import { DeltaStream } from './delta-stream.ts'
import { API, contextOf, identify, looksLikeVessel, OWN_VESSEL } from '../signalk/identify.ts'
import type { HttpReply, SignalKClient } from '../signalk/client.ts'
import { REFERENCE_PATHS } from './metadata.ts'
import { ModelCopy, type Snapshot } from './model-copy.ts'
import { fetchablePath } from './rest-path.ts'
import { bodyOf, serverTimeOf } from './rest.ts'
import { shared } from './shared-fetch.ts'

const LOGIN_STATUS = 'skServer/loginStatus'
/** Without the stream, the whole model is fetched again for a call that finds it this old. */
const UNSTREAMED_MS = 1000
const PREFERENCES_MS = 60_000
/**
 * The server writes the units that it resolves back into its model. Unless they are marked as the
 * preset's, it takes them for the owner's choice from then on, and a new preset never shows.
 */
const MARK_PRESET = '?displayUnitsOverride=true'

export interface RestVesselOptions {
  signalK: SignalKClient
  clock: Clock
  log: Logger
  /** For the fetches that several calls share. */
  timeoutMs: number
}

/** The boat, read over Signal K's REST API. The delta stream tells when each value arrived. */
export class RestVessel implements Vessel {
  readonly index: PathIndex
  isFilteredByServer = true
  readonly #options: RestVesselOptions
  readonly #copy: ModelCopy
  readonly #stream: DeltaStream
  readonly #groupFetches = new Map<ContextGroup, () => Promise<[string, unknown][]>>()
  /** When the whole model was last asked for, unless deltas are known to have been missed since. */
  #loadedAt: number | undefined
  #loadFailure: string | undefined
  #streamChangedAt = NEVER
  #preferences: { at: number; areServed: boolean } | undefined

  constructor(options: RestVesselOptions) {
    const { signalK, clock, log } = options
    this.#options = options
    this.#copy = new ModelCopy(clock)
    this.index = this.#copy.index
    this.#stream = new DeltaStream({
      signalK,
      log,
      onMessage: (message) => this.#hear(message),
      onChange: (isLive) => this.#onStreamChange(isLive),
    })
  }

  /** Opens the stream, so that arrivals are timed before anyone asks. The boat may be down. */
  start(): Promise<void> {
    return this.#stream.open()
  }

  /** Why the boat is not being heard, while it is not. */
  get trouble(): string | undefined {
    if (!this.#stream.isLive) return `No delta stream from ${this.#options.signalK.name}`
    return this.#loadFailure
  }

  close(): void {
    this.#stream.close()
  }

  async refresh(paths: readonly string[], signal: AbortSignal): Promise<void> {
    if (paths.includes('')) return this.#load()
    if (this.#needsLoad()) await this.#load()
    await Promise.all([...new Set(paths)].map((path) => this.#confirm(path, signal)))
    if (this.#arePreferencesOld()) await this.#loadPreferences()
  }

  converter(): Converter {
    return this.#copy.metadata.convert
  }

  async others(_signal: AbortSignal, group: ContextGroup): Promise<[string, unknown][]> {
    if (this.#needsLoad()) await this.#load()
    const fetch =
      this.#groupFetches.get(group) ?? this.#shared((signal) => this.#fetchGroup(group, signal))
    this.#groupFetches.set(group, fetch)
    const vessels = await fetch()
    await this.#stream.catchUp()
    return vessels
  }

  async ask<Query>(api: SignalKApi<Query>, query: Query, signal: AbortSignal): Promise<unknown> {
    const { signalK } = this.#options
    const { absence, providerFailure } = api
    if (this.#needsLoad()) await this.#load()
    const reply = await signalK.send({ path: api.route(query), signal })
    if (reply.status === absence?.status) return undefined
    if (reply.status !== 200 && absence?.message?.test(reply.text)) return undefined
    // The server reports whatever a provider throws as a 400.
    if (providerFailure !== undefined && (reply.status === 400 || reply.status === 500)) {
      throw providerFault(providerFailure)
    }
    return this.#bodyOf(reply, signal)
  }

  #needsLoad(): boolean {
    if (this.#loadedAt === undefined || this.#loadedAt < this.#streamChangedAt) return true
    return !this.#stream.isLive && this.#options.clock.now() - this.#loadedAt > UNSTREAMED_MS
  }

  readonly #load = this.#shared(async (signal) => {
    const { signalK } = this.#options
    if (this.#needsLoad()) {
      this.index.selfContext = (await identify(signalK, signal)) ?? this.index.selfContext
      this.isFilteredByServer = await this.#askIfSecured(signal)
      await this.#stream.open()
    }
    if (this.#arePreferencesOld()) await this.#loadPreferences()
    const snapshot = await this.#snapshot('', signal)
    await this.#merge(snapshot, signal)
    if (this.#arePreferencesOld()) await this.#loadPreferences()
    this.#loadedAt = snapshot.askedAt
    this.#loadFailure = undefined
  })

  /** Asks the server about one path, which may be anything that a model guessed. */
  async #confirm(guess: string, signal: AbortSignal): Promise<void> {
    const path = fetchablePath(guess, this.index)
    if (path === '') {
      if (this.index.branch(guess)) return this.#load()
      // Nothing can be fetched by such a name, but the miss must still not hide an outage.
      await identify(this.#options.signalK, signal)
      return this.#stream.catchUp()
    }
    const snapshot = await this.#snapshot(path, signal)
    // Only the whole model can tell a new bare value, such as `mmsi`, from a stray reply.
    return this.#copy.hasStrayValue(snapshot) ? this.#load() : this.#merge(snapshot, signal)
  }

  async #snapshot(path: string, signal: AbortSignal): Promise<Snapshot> {
    const { signalK, clock } = this.#options
    const steps = path === '' ? '' : `/${path.replaceAll('.', '/')}`
    const query = this.#preferences?.areServed && this.index.branch(path) ? MARK_PRESET : ''
    const askedAt = clock.now()
    const reply = await signalK.send({ path: `${OWN_VESSEL}${steps}${query}`, signal })
    const body = bodyOf(reply, signalK)
    const leaves = [...leavesOf(body, path)]
    if (path === '' && body !== undefined && !isVessel(body, leaves)) {
      throw signalK.nonsense('something that is not a vessel')
    }
    return { path, leaves, askedAt, serverTime: serverTimeOf(reply, clock) }
  }

  async #merge(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    const isEmpty = snapshot.leaves.length === 0
    // Something else may have taken the server's place, such as a proxy that has lost its backend.
    if (isEmpty && (!this.#stream.isLive || this.index.branch(snapshot.path))) {
      await identify(this.#options.signalK, signal)
    }
    if (isEmpty || this.#copy.isAheadOfStream(snapshot)) await this.#stream.catchUp()
    this.#copy.merge(snapshot)
  }

  #arePreferencesOld(): boolean {
    const age = this.#options.clock.now() - (this.#preferences?.at ?? NEVER)
    return age > PREFERENCES_MS || this.#copy.metadata.unitsChanged
  }

  /** The server describes these paths, with the user's units, even on a boat that lacks them. */
  readonly #loadPreferences = this.#shared(async (signal) => {
    if (!this.#arePreferencesOld()) return
    const { signalK, clock } = this.#options
    const { metadata } = this.#copy
    const ask = async (reference: string): Promise<boolean> => {
      const path = `${OWN_VESSEL}/${reference.replaceAll('.', '/')}/meta${MARK_PRESET}`
      const { text } = await signalK.send({ path, signal })
      const meta = parseJson(text)
      if (!isRecord(meta) || !isRecord(meta.displayUnits)) return false
      metadata.references.set(reference, meta.displayUnits)
      return true
    }
    // Cleared first, so that a change during the fetch leads to another. So does a failed fetch.
    metadata.unitsChanged = false
    if (this.#preferences) this.#preferences.at = NEVER
    const [first = '', ...rest] = REFERENCE_PATHS
    const areServed = await ask(first)
    if (areServed) await Promise.all(rest.map(ask))
    this.#preferences = { at: clock.now(), areServed }
  })

  async #fetchGroup(group: ContextGroup, signal: AbortSignal): Promise<[string, unknown][]> {
    const { signalK } = this.#options
    const query = this.#preferences?.areServed ? MARK_PRESET : ''
    const reply = await signalK.send({ path: `${API}/${group.replace('.', '/')}${query}`, signal })
    // Most boats have heard no mark or aircraft. Only a server without `vessels` is suspect.
    const vessels =
      (group === 'vessels' ? await this.#bodyOf(reply, signal) : bodyOf(reply, signalK)) ?? {}
    if (!isRecord(vessels)) throw signalK.nonsense('something that is not a list of vessels')
    const own = [this.index.selfContext, 'vessels.self']
    return Object.entries(vessels)
      .map(([id, model]): [string, unknown] => [`${group}.${id}`, model])
      .filter(([context]) => !own.includes(context))
  }

  /** Undefined only if Signal K itself says that there is no such thing. */
  async #bodyOf(reply: HttpReply, signal: AbortSignal): Promise<unknown> {
    const { signalK } = this.#options
    const body = bodyOf(reply, signalK)
    if (body === undefined) await identify(signalK, signal)
    return body
  }

  /** A server that won't say is taken to have security, which errs toward hiding. */
  async #askIfSecured(signal: AbortSignal): Promise<boolean> {
    const { text } = await this.#options.signalK.send({ path: LOGIN_STATUS, signal })
    return dig(parseJson(text), 'authenticationRequired') !== false
  }

  /** A shared fetch has its own deadline, so that one caller's leaving does not fail the rest. */
  #shared<Result>(fetch: (signal: AbortSignal) => Promise<Result>): () => Promise<Result> {
    return shared(() => {
      const { signalK, timeoutMs: ms } = this.#options
      return withDeadline({ ms, upstream: signalK.name }, fetch)
    })
  }

  #hear(message: unknown): void {
    // The server's greeting names the own boat before any delta does.
    this.index.selfContext = contextOf(dig(message, 'self')) ?? this.index.selfContext
    if (dig(message, 'event') === 'nmea0183') this.index.voidFixes.hear(dig(message, 'data'))
    else this.#copy.hear(message as Delta)
  }

  #onStreamChange(isLive: boolean): void {
    const { clock, log } = this.#options
    this.#streamChangedAt = clock.now()
    this.#preferences = undefined
    this.#copy.noteGap()
    if (!isLive) {
      log.warn('the delta stream has closed')
      return
    }
    log.info('the delta stream is open')
    this.#load().catch((error: unknown) => {
      this.#loadFailure = messageOf(error)
      log.warn({ reason: this.#loadFailure }, 'the boat could not be loaded')
    })
  }
}

function isVessel(body: unknown, leaves: Snapshot['leaves']): boolean {
  if (!isRecord(body)) return false
  const hasReading = leaves.some(({ reports }) => reports.some(({ timestamp }) => timestamp))
  return hasReading || looksLikeVessel(body) || leaves.every(({ path }) => path === 'name')
}
