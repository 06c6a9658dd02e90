import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import { NEVER, type Clock } from '../base/clock.ts'
import { isRecord } from '../base/json.ts'
import { plain } from '../base/text.ts'
import { AisReceiver } from './ais-receiver.ts'
import { Entry, type MetaLookup, type ReportWatcher } from './entry.ts'
import { leavesOf, textOrNull, type ModelLeaf, type Report } from './model.ts'
import { NO_PARTICULARS, type Particulars } from './particulars.ts'
import { Sample } from './sample.ts'
import { fold } from './spelling.ts'
import { VesselNames } from './vessel-names.ts'
import { VoidFixes } from './void-fixes.ts'

export const MAX_PATH_LENGTH = 256

/** A point in the tree of paths. It holds a reading, further branches, or both. */
export interface Branch {
  readonly path: string
  readonly children: Branch[]
  entry?: Entry
}

/** As much of a Signal K delta as the index reads. */
export interface Delta {
  context?: string
  updates?: {
    $source?: unknown
    timestamp?: unknown
    values?: { path: string; value: unknown; state?: unknown }[]
    meta?: { path: string }[]
  }[]
}

export interface PathIndexOptions {
  clock: Clock
  selfContext: string
  meta: MetaLookup
  /** Is told of each path that a delta brings metadata for, so that it can drop what it has cached. */
  onNewMeta?: (path: string) => void
}

/** The Course API streams these, but they are never part of the server's v1 model. */
const STREAM_ONLY = 'navigation.course.'
/** Routes and charts are documents, not readings. */
const IGNORED = 'resources.'
const MAX_TARGETS = 50_000
/** A spelling that fits two paths resolves to neither, so more than a few add nothing. */
const MAX_SPELLED_ALIKE = 16

/** A path that had to be cleaned or cut is marked, so that it never lands on the path it resembles. */
function safePath(path: string): string {
  const cleaned = plain(path, MAX_PATH_LENGTH)
  if (cleaned === path) return path
  return `${plain(path, MAX_PATH_LENGTH - 8)}~${hash('sha256', path).slice(0, 6)}`
}

/** Nearly every path has one watcher or none, which then needs no loop. */
function asOne(watchers: readonly ReportWatcher[]): ReportWatcher | undefined {
  if (watchers.length <= 1) return watchers[0]
  return (value, source, now) => {
    for (const watcher of watchers) watcher(value, source, now)
  }
}

/**
 * Every path of the own boat with its latest values and their arrival times, kept current by
 * deltas. `hear` runs for each delta on the boat, so it does a lookup and a few assignments.
 */
export class PathIndex {
  readonly root: Branch = { path: '', children: [] }
  /** In order of first appearance. Only ever appended to, so a reader can keep its place. */
  readonly entries: Entry[] = []
  /** The entries that have had a value or a time-out since the start. Only ever appended to. */
  readonly heard: Entry[] = []
  readonly otherNames = new VesselNames()
  readonly ais = new AisReceiver()
  readonly voidFixes = new VoidFixes()
  /** `vessels.urn:…` of the own boat. */
  selfContext: string
  /** Is replaced as a whole at each change, so that a reader can tell that there was one. */
  particulars: Particulars = NO_PARTICULARS
  /** False in a direct bridge, which the plugin's particulars do not reach. */
  hasSensorsTab = true
  /** Monotonic time at which any measurement last arrived. */
  instrumentsHeardAt = NEVER

  readonly #branches = new Map<string, Branch>([['', this.root]])
  /** The `heard` entries by path. Not a Map: in the server, V8 has interned a delta's path, and so finds it sooner as a property. */
  readonly #entryAt = Object.create(null) as Record<string, Entry | undefined>
  readonly #spellings = new Map<string, Branch[]>()
  readonly #targets = new LRUCache<string, Sample>({
    maxSize: MAX_TARGETS,
    sizeCalculation: () => 1,
  })
  readonly #watchers = new Set<(entry: Entry) => void>()
  /** An entry holds its path's watchers too, which saves each delta a lookup. */
  readonly #reportWatchers = new Map<string, ReportWatcher[]>()
  readonly #clock: Clock
  readonly #meta: MetaLookup
  readonly #onNewMeta: PathIndexOptions['onNewMeta']
  #dueAt = Infinity
  #due: (() => unknown) | undefined

  constructor(options: PathIndexOptions) {
    this.#clock = options.clock
    this.#meta = options.meta
    this.#onNewMeta = options.onNewMeta
    this.selfContext = options.selfContext
  }

  branch(path: string): Branch | undefined {
    return this.#branches.get(path)
  }

  /** The branches whose path is this one, spelling aside. */
  spelledLike(path: string): readonly Branch[] {
    return this.#spellings.get(fold(path)) ?? []
  }

  /** The entries at and below a branch, parents first. */
  *under(branch: Branch | undefined): Generator<Entry, void> {
    if (branch?.entry) yield branch.entry
    for (const child of branch?.children ?? []) yield* this.under(child)
  }

  /** The last position heard live from another vessel. */
  targetPosition(context: string): Sample | undefined {
    return this.#targets.peek(context)
  }

  /** Calls back when a path first appears. Returns the way to stop. */
  onNewPath(watcher: (entry: Entry) => void): () => void {
    this.#watchers.add(watcher)
    return () => this.#watchers.delete(watcher)
  }

  /** Calls back with each report of one path as it arrives. Returns the way to stop. */
  onReport(path: string, watcher: ReportWatcher): () => void {
    const watchers = (): ReportWatcher[] => this.#reportWatchers.get(path) ?? []
    this.#setWatchers(path, [...watchers(), watcher])
    return () =>
      this.#setWatchers(
        path,
        watchers().filter((other) => other !== watcher),
      )
  }

  /**
   * Calls back once, before taking the first delta that arrives at or after a monotonic time. There
   * is one such callback, the recorder's, and a new one replaces it.
   */
  beforeDeltaFrom(time: number, callback: () => unknown): void {
    this.#dueAt = time
    this.#due = callback
  }

  /** Takes a delta from the live stream. */
  hear({ context = this.selfContext, updates = [] }: Delta): void {
    const now = this.#clock.now()
    if (now >= this.#dueAt) this.#callDue()
    const isSelf = context === this.selfContext || context === 'vessels.self'
    for (const update of updates) {
      const source = textOrNull(update.$source)
      const timestamp = textOrNull(update.timestamp)
      for (const { path, value, state } of update.values ?? []) {
        if (value === undefined) continue
        const entry = isSelf && state === undefined ? this.#entryAt[path] : undefined
        if (entry) this.#record(entry, value, source, timestamp, now)
        else if (isSelf) this.#hearRare({ path, value, state, source, timestamp }, now)
        else this.#hearOther(context, { path, value, source, timestamp }, now)
      }
      if (update.meta) this.#hearMeta(update.meta)
    }
  }

  /** Takes a leaf that was lying in the server's model. `serverTime` is that server's wall clock. */
  ingestSnapshot({ path, reports }: ModelLeaf, serverTime: number): void {
    if (path === '' || path.startsWith(IGNORED)) return
    const now = this.#clock.now()
    this.#withEntry(path, (entry) => {
      for (const report of reports) {
        const sample = entry.sampleFrom(report.source)
        if (sample.find(report, now, serverTime)) entry.markLatest(sample)
      }
    })
  }

  /** Adds a path that was published before the last restart. */
  remember(path: string, source: string | null, lastHeard: number | null = null): void {
    this.#withEntry(path, (entry) => {
      entry.rememberedSource = source
      entry.lastHeard = lastHeard
    })
  }

  /** Notes that the server has dropped some values from its model. */
  withdraw(branch: Branch | undefined, isGone: (entry: Entry, sample: Sample) => boolean): void {
    for (const entry of this.under(branch)) {
      if (entry.path.startsWith(STREAM_ONLY)) continue
      for (const sample of entry.samples) if (isGone(entry, sample)) sample.retired = 'withdrawn'
    }
  }

  #callDue(): void {
    this.#dueAt = Infinity
    this.#due?.()
  }

  #hearMeta(described: readonly { path: string }[]): void {
    for (const { path } of described) this.#onNewMeta?.(path)
  }

  /** The server times out only the own boat's values, so there is no `state` to heed. */
  #hearOther(context: string, { path, value, timestamp }: Report, now: number): void {
    if (path === 'navigation.position') {
      this.#target(context).hear(value, timestamp, now)
      this.ais.hear(now)
    } else if (path === 'name') this.otherNames.add(value)
    else if (path === '' && isRecord(value)) this.otherNames.add(value.name)
  }

  /** Takes a path's first value, one of an unsafe path, one with a `state`, or a piece of the model. */
  #hearRare(report: Report, now: number): void {
    const { path, value, source, timestamp } = report
    if (path === '') {
      if (!isRecord(value)) return
      for (const leaf of leavesOf(value, '')) this.ingestSnapshot(leaf, this.#clock.wall())
    } else if (!path.startsWith(IGNORED)) {
      this.#withEntry(path, (entry) => {
        if (entry.sampleFrom(source).takeTimeout(report, now)) return
        this.#record(entry, value, source, timestamp, now)
      })
    }
  }

  /** It takes the parts of a report, so that none is built for the usual delta. */
  #record(
    entry: Entry,
    value: unknown,
    source: string | null,
    timestamp: string | null,
    now: number,
  ): void {
    const sample = entry.sampleFrom(source)
    sample.hear(value, timestamp, now)
    entry.markLatest(sample)
    if (entry.isInstrument) this.instrumentsHeardAt = now
    entry.watcher?.(value, source, now)
  }

  /** A list is replaced and never changed, since a watcher may stop while it is being told. */
  #setWatchers(path: string, watchers: ReportWatcher[]): void {
    this.#reportWatchers.set(path, watchers)
    const entry = this.#branches.get(path)?.entry
    if (entry) entry.watcher = asOne(watchers)
  }

  #withEntry(path: string, update: (entry: Entry) => void): void {
    const branch = this.#branches.get(path) ?? this.#grow(safePath(path))
    const isNew = branch.entry === undefined
    const entry = (branch.entry ??= new Entry(branch.path, this.#meta))
    if (isNew) entry.watcher = asOne(this.#reportWatchers.get(entry.path) ?? [])
    update(entry)
    if (entry.samples.length > 0 && !this.#entryAt[entry.path]) {
      this.heard.push(entry)
      this.#entryAt[entry.path] = entry
    }
    if (!isNew) return
    this.entries.push(entry)
    for (const watcher of this.#watchers) watcher(entry)
  }

  #grow(path: string): Branch {
    const known = this.#branches.get(path)
    if (known) return known
    const branch: Branch = { path, children: [] }
    this.#grow(path.slice(0, Math.max(0, path.lastIndexOf('.')))).children.push(branch)
    this.#branches.set(path, branch)
    const spelling = fold(path)
    const alike = this.#spellings.get(spelling)
    if (!alike) this.#spellings.set(spelling, [branch])
    else if (alike.length < MAX_SPELLED_ALIKE) alike.push(branch)
    return branch
  }

  #target(context: string): Sample {
    let sample = this.#targets.get(context)
    if (!sample) this.#targets.set(context, (sample = new Sample(null)))
    return sample
  }
}
