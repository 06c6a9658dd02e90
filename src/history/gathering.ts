import { MINUTE_MS } from '../base/time.ts'
import { decodeFrame } from './frame.ts'
import { shifted, thinned, type Point, type Range, type Series, type SeriesInfo } from './point.ts'
import type { Run } from './run.ts'

const TOUCH_MS = 2000

export interface SeriesQuery extends Range {
  /** Left out, every series is read. */
  paths?: readonly string[] | undefined
  /** Points are merged into steps of this length. */
  stepMs: number
}

/** Collects the points that a query asks for, from the frames of the file or of memory. */
export class Gathering {
  readonly #query: SeriesQuery
  readonly #found = new Map<string, Series>()

  constructor(query: SeriesQuery) {
    this.#query = query
  }

  /** `startMs` is the frame's start in its run, and `series` holds the wanted ones by id. */
  addFrame(
    frame: Uint8Array,
    startMs: number,
    run: Run,
    series: ReadonlyMap<number, SeriesInfo>,
  ): void {
    const [began, ended] = [run.zeroAt + run.beganMs, run.zeroAt + run.endedMs]
    for (const cell of decodeFrame(frame, (id) => series.has(id))) {
      const point = shifted(cell.point, run.zeroAt + startMs)
      const info = series.get(cell.id)
      // A run starts and stops in the middle of a minute.
      const [from, to] = [Math.max(point.from, began), Math.min(point.to, ended)]
      if (!info || point.to <= this.#query.from || !this.#holds({ from, to })) continue
      const seenMs = Math.max(1, point.seenMs - (from - point.from) - (point.to - to))
      const { origin, ...rest } = info
      const clipped = { ...point, from, to: Math.max(from, to), seenMs, source: origin.source }
      this.add({ ...rest, origins: [origin], points: [this.#withOwnExtremes(clipped)] })
    }
  }

  add(series: Series): void {
    const known = this.#found.get(series.path)
    if (!known) return void this.#found.set(series.path, series)
    for (const point of series.points) known.points.push(point)
    for (const origin of series.origins) {
      const isKnown = known.origins.some(
        ({ path, source }) => path === origin.path && source === origin.source,
      )
      if (!isKnown) known.origins.push(origin)
    }
  }

  result(): Series[] {
    const { to, stepMs } = this.#query
    return [...this.#found.values()].map((series) => {
      const points = series.points.sort((a, b) => a.from - b.from)
      // Two runs may share a minute, and are not merged at the finest step.
      return {
        ...series,
        points: stepMs > MINUTE_MS ? thinned(points, series.nature, { end: to, stepMs }) : points,
      }
    })
  }

  /** What only touches the range, as far as two clocks can tell, belongs to the time beside it. */
  #holds({ from, to }: Range): boolean {
    const overlap = Math.min(to, this.#query.to) - Math.max(from, this.#query.from)
    return overlap >= Math.min(TOUCH_MS, (to - from) / 2, (this.#query.to - this.#query.from) / 2)
  }

  /** An hour that reaches past the range may have had its extremes outside it. */
  #withOwnExtremes(point: Point): Point {
    const { from, to } = this.#query
    const isOutside = (at: number): boolean => at > to || at + MINUTE_MS <= from
    const { mean, minAt, maxAt } = point
    const at = Math.max(from, point.from)
    return {
      ...point,
      ...(isOutside(minAt) && { min: mean, minAt: at, usualMin: undefined }),
      ...(isOutside(maxAt) && { max: mean, maxAt: at, usualMax: undefined }),
    }
  }
}
