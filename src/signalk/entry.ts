import { paceByName, type Pace } from './freshness.ts'
import type { PathMeta } from './model.ts'
import { Sample } from './sample.ts'

const MAX_SOURCES = 16
/** What the server says about itself is no sign of life from an instrument. */
const NOT_AN_INSTRUMENT = /^(providers|network)\./

/** Looks up what the server says about a path. */
export type MetaLookup = (path: string) => PathMeta | undefined

/** Hears a report of the live stream, with the monotonic time of its arrival. */
export type ReportWatcher = (value: unknown, source: string | null, now: number) => void

/** What one source of a measurement has said in the last few minutes. */
export interface Recent {
  mean: number
  min: number
  max: number
  /** How much of the time that was asked for these rest on. */
  seconds: number
  source: string | null
}

export interface RecentValues {
  over(seconds: number, now: number): Recent | undefined
}

/** One path that the boat publishes, or did before the last restart. */
export class Entry {
  readonly path: string
  readonly namedPace: Pace | undefined
  readonly isInstrument: boolean
  /** One per source, the latest writer last. Empty for a path that is only remembered. */
  readonly samples: Sample[] = []
  /** Who published a remembered path, so that access rules by source still apply to it. */
  rememberedSource: string | null = null
  /** The wall time at which it went quiet, as that is kept across restarts. */
  lastHeard: number | null = null
  /** Set by the recorder, for a measurement that it follows. */
  recent: RecentValues | undefined
  /** Set by the index. */
  watcher: ReportWatcher | undefined
  /** The last of `samples`, once one has been marked. */
  #latest: Sample | undefined
  readonly #lookUp: MetaLookup

  constructor(path: string, lookUp: MetaLookup) {
    this.path = path
    this.namedPace = paceByName(path)
    this.isInstrument = this.namedPace !== 'never' && !NOT_AN_INSTRUMENT.test(path)
    this.#lookUp = lookUp
  }

  get meta(): PathMeta {
    return this.#lookUp(this.path) ?? {}
  }

  sampleFrom(source: string | null): Sample {
    if (this.#latest?.source === source) return this.#latest
    return this.samples.find((known) => known.source === source) ?? this.#addSample(source)
  }

  #addSample(source: string | null): Sample {
    const sample = new Sample(source)
    if (this.samples.length === MAX_SOURCES) this.samples.shift()
    this.samples.unshift(sample)
    return sample
  }

  markLatest(sample: Sample): void {
    if (this.#latest === sample) return
    this.#latest = sample
    this.samples.splice(this.samples.indexOf(sample), 1)
    this.samples.push(sample)
  }
}
