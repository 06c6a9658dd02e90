import { signedAngle } from '../readings/notation.ts'
import type { Nature } from './kept.ts'

/** What one series did over a stretch of time. Times are in milliseconds, and values are SI. */
export interface Point {
  from: number
  to: number
  /** How much time the sensor vouches for. A slow sensor also vouches for the wait before it. */
  seenMs: number
  /** For a switch, the share of the time that it was on. For a counter or a coordinate, the last value. */
  mean: number
  /** The mean of the first minute, and of the last. */
  first: number
  last: number
  /** An angle's extremes lie on either side of its mean, and so may be outside one turn. */
  min: number
  max: number
  /** The start of the minute in which each extreme came. */
  minAt: number
  maxAt: number
  /** The times that a switch came on. On the latitude, the metres that the boat ran. */
  amount: number
  /** Set where `min` or `max` was one lone sample, to the extreme of all the others. */
  usualMin?: number | undefined
  usualMax?: number | undefined
  /** The sensor that it came from. Left out where that is not known. */
  source?: string | null | undefined
}

/** The path and source that an ACL must allow for something to be shown. */
export interface Origin {
  /** Another vessel's context. Left out, it is the own boat. */
  context?: string
  path: string
  source: string | null
}

export interface SeriesInfo {
  path: string
  nature: Nature
  unit: string | null
  origin: Origin
}

export interface Series extends Omit<SeriesInfo, 'origin'> {
  origins: Origin[]
  /** Oldest first. Where nothing was seen, there is no point. */
  points: Point[]
}

/** Milliseconds since 1970. */
export interface Range {
  from: number
  to: number
}

export const total = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0)

/** One point for several that follow each other. Of equal extremes, the first is kept. */
export function merged(points: readonly [Point, ...Point[]], nature: Nature): Point {
  const [head] = points
  const tail = points.at(-1) ?? head
  if (head === tail) return head
  const seenMs = total(points, (point) => point.seenMs)
  const meanOf = (of: (value: number) => number): number =>
    total(points, (point) => of(point.mean) * point.seenMs) / seenMs
  const mean =
    nature === 'angle'
      ? Math.atan2(meanOf(Math.sin), meanOf(Math.cos))
      : nature === 'counter' || nature === 'coordinate'
        ? tail.mean
        : meanOf(Number)
  const whole = { ...head, to: tail.to, last: tail.last, seenMs, mean }
  Object.assign(whole, { min: Infinity, max: -Infinity, amount: 0 })
  for (const point of points) {
    const turns = nature === 'angle' ? mean + signedAngle(point.mean - mean) - point.mean : 0
    if (point.min + turns < whole.min) [whole.min, whole.minAt] = [point.min + turns, point.minAt]
    if (point.max + turns > whole.max) [whole.max, whole.maxAt] = [point.max + turns, point.maxAt]
    whole.amount += point.amount
  }
  return { ...whole, usualMin: usual(points, 'min', whole), usualMax: usual(points, 'max', whole) }
}

/** The extreme of all but the whole's lone sample, if its extreme was one. */
function usual(points: readonly Point[], end: 'min' | 'max', whole: Point): number | undefined {
  const field = end === 'min' ? 'usualMin' : 'usualMax'
  const lone = points.find((point) => point[field] !== undefined && point[end] === whole[end])
  if (!lone) return undefined
  const rest = points.map((point) => (point === lone ? point[field] : undefined) ?? point[end])
  const extreme = rest.reduce((a, b) => Math[end](a, b))
  return extreme === whole[end] ? undefined : extreme
}

/** Splits points into the stretches that each came from one sensor. */
export function bySensor(points: readonly Point[]): [Point, ...Point[]][] {
  const stretches: [Point, ...Point[]][] = []
  for (const point of points) {
    const last = stretches.at(-1)
    if (last && last[0].source === point.source) last.push(point)
    else stretches.push([point])
  }
  return stretches
}

/** The latest stretch from one sensor. The step between two sensors is no trend. */
export function sinceLastSensorChange(points: readonly Point[]): Point[] {
  return bySensor(points).at(-1) ?? []
}

/** Merges the points that fall in the same step of time, each sensor's apart. Steps are counted back from `end`. */
export function thinned(
  points: readonly Point[],
  nature: Nature,
  { end, stepMs }: { end: number; stepMs: number },
): Point[] {
  const steps = Map.groupBy(points, ({ from }) => Math.max(1, Math.ceil((end - from) / stepMs)))
  return [...steps.values()].flatMap(bySensor).map((some) => merged(some, nature))
}

export function shifted(point: Point, byMs: number): Point {
  const { from, to, minAt, maxAt } = point
  return { ...point, from: from + byMs, to: to + byMs, minAt: minAt + byMs, maxAt: maxAt + byMs }
}

/** The stretches of a range that no point vouches for, if they are at least `leastMs` long. */
export function gapsIn(points: readonly Point[], range: Range, leastMs: number): Range[] {
  const gaps: Range[] = []
  let seenUntil = range.from
  for (const { from, to, seenMs } of points) {
    const start = Math.min(from, to - seenMs)
    if (start - seenUntil >= leastMs) gaps.push({ from: seenUntil, to: start })
    seenUntil = Math.max(seenUntil, to)
  }
  if (range.to - seenUntil >= leastMs) gaps.push({ from: seenUntil, to: range.to })
  return gaps
}

/** The point that speaks for a moment. A slow sensor's value stands until its next, if no gap lies between. */
export function pointAt(points: readonly Point[], moment: number): Point | undefined {
  const place = points.findLastIndex(({ from }) => from <= moment)
  const [before, after] = [points[place], points[place + 1]]
  if (!before || moment <= before.to) return before
  return after && after.to - after.seenMs <= before.to + 1000 ? before : undefined
}
