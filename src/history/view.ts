import { mayReadAll, type Caller } from '../base/caller.ts'
import { HOUR_MS, MINUTE_MS } from '../base/time.ts'
import type { Position } from '../readings/plausibility.ts'
import { APPROVAL_PROMPT, type BoatEvent } from './event.ts'
import type { SeriesQuery } from './gathering.ts'
import { ENGINE_STATE, INSTRUMENTS, LATITUDE, LONGITUDE } from './kept.ts'
import { gapsIn, pointAt, total, type Range, type Series } from './point.ts'

const DEFAULT_POINTS = 360
const MOST_POINTS = 3000
/** A slow sensor's last word before a given minute may be this old. */
const LOOK_BACK_MS = 15 * MINUTE_MS
/** A restart is shorter. */
const LEAST_GAP_MS = 2 * MINUTE_MS

interface Found {
  /** Why the file could not be read, if it could not. What memory held is given all the same. */
  trouble?: string | undefined
  /** An older record was left out, because the clock leaves it unsure how long ago that was. */
  isOlderUntimed?: boolean | undefined
}

export interface FoundSeries extends Found {
  series: Series[]
}

export interface FoundEvents extends Found {
  events: BoatEvent[]
  /** There were too many, and the oldest are left out. */
  isCut: boolean
  /** The alarms and dangers of that older record. Their times mean nothing. */
  untimed: BoatEvent[]
}

export interface Track extends Found {
  /** Oldest first. */
  fixes: (Position & { at: number })[]
  /** Over the ground, while there was a fix. */
  metres: number
  seenMs: number
}

export interface Coverage extends Found {
  /** How long Purser was running. */
  watchedMs: number
  /** For how much of that any instrument was heard. */
  heardMs: number
  /** When it was not running, or its record is gone. */
  gaps: Range[]
}

interface Source {
  isKept: boolean
  isPastLimit(path: string): boolean
  series(query: SeriesQuery): Promise<FoundSeries>
  events(range: Range): Promise<FoundEvents>
}

/** Whole minutes, or whole hours, so that there are about `maxPoints` steps at most. */
function stepFor({ from, to }: Range, maxPoints: number): number {
  const least = (to - from) / Math.min(maxPoints, MOST_POINTS)
  const unit = least > HOUR_MS / 2 ? HOUR_MS : MINUTE_MS
  return Math.max(1, Math.ceil(least / unit)) * unit
}

/** The boat's past as one caller may see it. Nothing that an ACL hides gets past here. */
export class HistoryView {
  readonly #caller: Caller
  readonly #source: Source

  constructor(caller: Caller, source: Source) {
    this.#caller = caller
    this.#source = source
  }

  /** False when the owner has turned the history off. Every answer is then empty. */
  get isKept(): boolean {
    return this.#source.isKept
  }

  /** Whether a reading goes unrecorded because the boat has more of its kind than are kept. */
  isPastLimit(path: string): boolean {
    return this.#source.isPastLimit(path)
  }

  /** Those of these paths that have a record in the range, or without `paths`, all that have. */
  async series(
    range: Range,
    { paths, maxPoints = DEFAULT_POINTS }: { paths?: readonly string[]; maxPoints?: number } = {},
  ): Promise<FoundSeries> {
    if (!this.isKept) return { series: [] }
    const { from, to } = range
    const found = await this.#source.series({ from, to, paths, stepMs: stepFor(range, maxPoints) })
    const isShown = ({ path, origins }: Series): boolean =>
      path === INSTRUMENTS ? paths !== undefined : mayReadAll(this.#caller, origins)
    return { ...found, series: found.series.filter(isShown) }
  }

  /** What the instruments read at a moment. Each series has one point: a minute, or an hour long ago. */
  async at(moment: number, paths?: readonly string[]): Promise<FoundSeries> {
    const range = { from: moment - LOOK_BACK_MS, to: moment + LOOK_BACK_MS }
    const found = await this.series(range, { ...(paths && { paths }) })
    const series = found.series.flatMap((one) => {
      const point = pointAt(one.points, moment)
      return point ? [{ ...one, points: [point] }] : []
    })
    return { ...found, series }
  }

  async track(range: Range, maxPoints = DEFAULT_POINTS): Promise<Track> {
    const { series, ...found } = await this.series(range, {
      paths: [LATITUDE, LONGITUDE],
      maxPoints,
    })
    const [north = [], east = []] = [LATITUDE, LONGITUDE].map(
      (path) => series.find((one) => one.path === path)?.points,
    )
    return {
      fixes: north.flatMap(({ to, last }, place) => {
        const longitude = east[place]?.last
        return longitude === undefined ? [] : [{ at: to, latitude: last, longitude }]
      }),
      metres: total(north, ({ amount }) => amount),
      seenMs: total(north, ({ seenMs }) => seenMs),
      ...found,
    }
  }

  /** How long each engine was seen running. `path` is `propulsion.NAME.state`. */
  async engineRuns(
    range: Range,
  ): Promise<{ path: string; runningMs: number; seenMs: number; starts: number }[]> {
    const { series } = await this.series(range, { maxPoints: 1 })
    return series
      .filter(({ path }) => ENGINE_STATE.test(path))
      .map(({ path, points }) => ({
        path,
        runningMs: total(points, ({ mean, seenMs }) => mean * seenMs),
        seenMs: total(points, ({ seenMs }) => seenMs),
        starts: total(points, ({ amount }) => amount),
      }))
  }

  /** The events that touch the range, oldest first. */
  async events(range: Range): Promise<FoundEvents> {
    if (!this.isKept) return { events: [], untimed: [], isCut: false }
    const found = await this.#source.events({ from: range.from, to: range.to })
    // A hazard may rest on any reading, so no login under ACLs is shown one.
    const isShown = ({ kind, origins, subject }: BoatEvent): boolean =>
      kind === 'hazard'
        ? !this.#caller.acl
        : subject !== APPROVAL_PROMPT && mayReadAll(this.#caller, origins)
    const events = found.events.filter(isShown).sort((a, b) => a.at - b.at)
    // Two processes that share the file both record each event.
    const latest = new Map<string, BoatEvent>()
    const isFirst = (event: BoatEvent): boolean => {
      const key = JSON.stringify([event.kind, event.subject, event.instance, event.message])
      const twin = latest.get(key)
      const isTwin = twin && event.at - twin.at < MINUTE_MS && event.at < twin.until
      if (!isTwin) latest.set(key, event)
      return !isTwin
    }
    return { ...found, events: events.filter(isFirst), untimed: found.untimed.filter(isShown) }
  }

  /** How much of a range Purser saw. Nothing may be called quiet outside that. */
  async coverage(range: Range): Promise<Coverage> {
    const { series, ...found } = await this.series(range, { paths: [INSTRUMENTS], maxPoints: 1440 })
    const points = series[0]?.points ?? []
    const length = range.to - range.from
    return {
      watchedMs: Math.min(
        length,
        total(points, ({ seenMs }) => seenMs),
      ),
      heardMs: Math.min(
        length,
        total(points, ({ mean, seenMs }) => mean * seenMs),
      ),
      gaps: gapsIn(points, range, LEAST_GAP_MS),
      ...found,
    }
  }
}
