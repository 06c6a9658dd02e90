import { NEVER, type Clock } from '../../base/clock.ts'
import { dig, isRecord } from '../../base/json.ts'
import type { ModelLeaf, Report } from '../../signalk/model.ts'
import { PathIndex, type Delta } from '../../signalk/path-index.ts'
import type { Sample } from '../../signalk/sample.ts'
import { Metadata } from './metadata.ts'

/** What the server's model held at and below one path. */
export interface Snapshot {
  path: string
  leaves: readonly ModelLeaf[]
  /** When it was asked for, on the monotonic clock. */
  askedAt: number
  serverTime: number
}

const STAMP_SLACK_MS = 2000

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

/** The index, kept from two feeds that race each other: the delta stream and REST snapshots. */
export class ModelCopy {
  readonly metadata = new Metadata()
  readonly index: PathIndex
  readonly #clock: Clock
  /** When a snapshot last showed each sample's value. */
  readonly #seenAt = new WeakMap<Sample, number>()

  constructor(clock: Clock) {
    this.#clock = clock
    this.index = new PathIndex({ clock, selfContext: 'vessels.self', meta: this.metadata.of })
  }

  hear(delta: Delta): void {
    const { selfContext } = this.index
    const { context = selfContext, updates = [] } = delta
    if (context === selfContext || context === 'vessels.self') {
      for (const meta of updates.flatMap((update) => listIn(dig(update, 'meta')))) {
        const [path, fields] = [dig(meta, 'path'), dig(meta, 'value')]
        if (typeof path === 'string' && isRecord(fields)) this.metadata.amend(path, fields)
      }
    }
    this.index.hear(delta)
  }

  /** The course is in no snapshot, so after a gap in the stream nothing can vouch for it. */
  noteGap(): void {
    for (const { samples } of this.index.under(this.index.branch('navigation.course'))) {
      for (const sample of samples) sample.retired = 'withdrawn'
    }
    // The stream's silence while it was down says nothing about the instruments.
    this.index.instrumentsHeardAt = NEVER
  }

  /** Whether a snapshot holds a stamped value that the stream has yet to bring. */
  isAheadOfStream({ leaves, askedAt }: Snapshot): boolean {
    return leaves.some(({ reports }) =>
      reports.some((report) => {
        const sample = this.#sampleOf(report)
        return sample?.timestamp !== report.timestamp && !heardSince(sample, askedAt)
      }),
    )
  }

  /** Whether it holds a value with neither source nor stamp where none is known to be. */
  hasStrayValue({ leaves }: Snapshot): boolean {
    return leaves.some(({ reports }) =>
      reports.some((one) => one.source === null && one.timestamp === null && !this.#sampleOf(one)),
    )
  }

  /** Whatever the stream has brought since the snapshot was asked for is newer, and stands. */
  merge(snapshot: Snapshot): void {
    const { path, leaves, askedAt } = snapshot
    const present = new Set<Sample>()
    for (const leaf of leaves) {
      if (leaf.meta) this.metadata.learn(leaf.path, leaf.meta)
      for (const report of leaf.reports) {
        const known = this.#sampleOf(report)
        const isOvertaken = known && (heardSince(known, askedAt) || this.#seenSince(known, askedAt))
        if (!isOvertaken) {
          this.index.ingestSnapshot(
            { path: leaf.path, reports: [report] },
            this.#timeFor(report, snapshot),
          )
        }
        const sample = known ?? this.#sampleOf(report)
        if (!sample) continue
        present.add(sample)
        if (!isOvertaken) this.#seenAt.set(sample, askedAt)
      }
    }
    this.index.withdraw(
      this.index.branch(path),
      (_entry, sample) =>
        !present.has(sample) && !heardSince(sample, askedAt) && !this.#seenSince(sample, askedAt),
    )
  }

  /**
   * The time to hold a report's stamp against. A value that changed since the last snapshot arrived
   * after it, whatever its stamp says, and that dates a source with a wrong clock without a stream.
   */
  #timeFor(report: Report, { serverTime }: Snapshot): number {
    const sample = this.#sampleOf(report)
    const seenAt = sample && this.#seenAt.get(sample)
    if (seenAt === undefined) return serverTime
    const oldestMs = this.#clock.now() - Math.max(seenAt, sample?.heardAt ?? NEVER)
    const stamp = Date.parse(report.timestamp ?? '')
    const ageMs = serverTime - stamp
    return ageMs >= -STAMP_SLACK_MS && ageMs <= oldestMs ? serverTime : stamp + oldestMs
  }

  #seenSince(sample: Sample, moment: number): boolean {
    return (this.#seenAt.get(sample) ?? NEVER) > moment
  }

  #sampleOf({ path, source }: Report): Sample | undefined {
    return this.index.branch(path)?.entry?.samples.find((sample) => sample.source === source)
  }
}

function heardSince(sample: Sample | undefined, moment: number): boolean {
  return (sample?.heardAt ?? NEVER) >= moment
}
