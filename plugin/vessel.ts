import type { ServerAPI } from '@signalk/server-api'
import type { Logger } from 'pino'
import type { Caller } from '../src/base/caller.ts'
import type { Clock } from '../src/base/clock.ts'
import { dig, isRecord } from '../src/base/json.ts'
import { mapInSlices } from '../src/base/slices.ts'
import { messageOf } from '../src/base/text.ts'
import { leavesOf, type PathMeta } from '../src/signalk/model.ts'
import { PathIndex, type Delta } from '../src/signalk/path-index.ts'
import { providerFault, type SignalKApi } from '../src/signalk/signalk-api.ts'
import type { Converter } from '../src/signalk/converter.ts'
import type { ContextGroup, Vessel } from '../src/signalk/vessel.ts'
import type { App } from './signalk.ts'

/** The boat, read inside the server. Its index hears every delta, so it is never behind. */
export class InProcessVessel implements Vessel {
  readonly index: PathIndex
  readonly #app: App
  readonly #log: Logger
  readonly #self: unknown
  /** What the registry says of indexed paths that are not in the model, such as remembered ones. */
  readonly #specified = new Map<string, PathMeta | undefined>()
  readonly #loaded: Promise<unknown>

  constructor({ app, clock, log }: { app: App; clock: Clock; log: Logger }) {
    this.#app = app
    this.#log = log
    this.#self = app.getPath(app.selfContext)
    const { selfContext } = app
    this.index = new PathIndex({
      clock,
      selfContext,
      meta: (path) => this.#meta(path),
      onNewMeta: (path) => this.#specified.delete(path),
    })
    app.signalk.on('delta', this.#onDelta)
    app.signalk.on('nmea0183', this.#onSentence)
    app.on('serverevent', this.#onServerEvent)
    this.#loaded = mapInSlices(leavesOf(this.#self, ''), (leaf) => {
      this.#guarded(() => this.index.ingestSnapshot(leaf, clock.wall()))
    })
      .then(() =>
        mapInSlices(this.#modelsIn('vessels'), ([, model]) =>
          this.index.otherNames.add(dig(model, 'name')),
        ),
      )
      .catch((error: unknown) =>
        log.warn({ err: error }, 'part of the server’s model was not read'),
      )
  }

  stop(): void {
    this.#app.signalk.off('delta', this.#onDelta)
    this.#app.signalk.off('nmea0183', this.#onSentence)
    this.#app.removeListener('serverevent', this.#onServerEvent)
  }

  async refresh(): Promise<void> {
    await this.#loaded
  }

  converter({ principal }: Caller): Converter {
    return (path, value) => {
      if (this.#isDeepInValue(path)) return undefined
      const converted = this.#app.convertToDisplayUnits?.(path, value, principal)
      if (!converted) return undefined
      // Not the model's copy: any client's GET writes the preset's unit into that.
      const chosen = dig(this.#app.getMetadata(`vessels.self.${path}`), 'displayUnits', 'category')
      return { ...converted, isOverride: chosen !== undefined }
    }
  }

  others(_signal: AbortSignal, group: ContextGroup): Promise<Iterable<[string, unknown]>> {
    return Promise.resolve(this.#modelsIn(group))
  }

  async ask<Query>(api: SignalKApi<Query>, query: Query): Promise<unknown> {
    try {
      return await api.inProcess(this.#app as App & ServerAPI, query)
    } catch (error) {
      if (api.absence?.message?.test(messageOf(error))) return undefined
      throw api.providerFailure === undefined ? error : providerFault(api.providerFailure, error)
    }
  }

  /** One by one, because there can be thousands, and the server prunes them meanwhile. */
  *#modelsIn(group: ContextGroup): Generator<[string, unknown]> {
    const vessels: unknown = this.#app.getPath(group)
    if (!isRecord(vessels)) return
    for (const id of Object.keys(vessels)) {
      const context = `${group}.${id}`
      if (context !== this.#app.selfContext && id in vessels) yield [context, vessels[id]]
    }
  }

  /**
   * Whether a path is an item of a list, or a field of a field. The server has no units for those,
   * and takes a millisecond to find that out for each of a track's thousands of points.
   */
  #isDeepInValue(path: string): boolean {
    if (this.index.branch(path)) return false
    const steps = path.split('.')
    const holder = steps.findLastIndex((_, at) => this.index.branch(steps.slice(0, at).join('.')))
    const isValue = this.index.branch(steps.slice(0, holder).join('.'))?.entry !== undefined
    return isValue && (steps.length - holder > 1 || /\.\d+$/.test(path))
  }

  #meta(path: string): PathMeta | undefined {
    const leaf = dig(this.#self, ...path.split('.'))
    const meta = dig(leaf, 'meta')
    if (isRecord(meta)) return meta
    // The server gave each leaf what its registry has, and a vain search there costs a millisecond.
    if (dig(leaf, '$source') !== undefined) return undefined
    if (!this.#specified.has(path)) {
      this.#specified.set(path, this.#app.getMetadata(`vessels.self.${path}`))
    }
    return this.#specified.get(path)
  }

  /** An exception would keep a delta from the server's own model, or the other paths from ours. */
  #guarded(indexing: () => void): void {
    try {
      indexing()
    } catch (error) {
      this.#log.debug({ err: error }, 'a value could not be indexed')
    }
  }

  readonly #onDelta = (delta: Delta): void => this.#guarded(() => this.index.hear(delta))

  readonly #onSentence = (sentence: unknown): void => this.index.voidFixes.hear(sentence)

  /** When a plugin stops or a source is removed, the server drops its values without a delta. */
  readonly #onServerEvent = (event: unknown): void => {
    if (dig(event, 'type') !== 'SOURCEEVICTED') return
    const evicted = dig(event, 'data', 'sourceRef')
    this.index.withdraw(this.index.root, (_entry, { source }) => source === evicted)
  }
}
