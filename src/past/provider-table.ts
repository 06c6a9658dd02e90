/** Turns the table that a history provider gives into points like Purser's own. */
import { dig } from '../base/json.ts'
import { mapInSlices } from '../base/slices.ts'
import { ABSURD } from '../history/number-meter.ts'
import { LATITUDE, type Nature } from '../history/kept.ts'
import { merged, type Point } from '../history/point.ts'
import { isNullIsland } from '../readings/trusted-fix.ts'
import { signedAngle } from '../readings/notation.ts'
import { isPlausible, isPosition } from '../readings/plausibility.ts'
import { providerFault } from '../signalk/signalk-api.ts'
import type { Quantity } from '../readings/value-text.ts'
import type { HistoryQuery } from './history-api.ts'

/** Far more than is ever asked for. A provider that sends it has ignored the resolution. */
const MAX_ROWS = 20_000
/** The slowest sensors send this often. */
const LONGEST_BEAT_MS = 20 * 60_000

export interface Subject extends Quantity {
  readonly nature: Nature
  /** The published path that holds it. */
  readonly leaf: string
}

export interface Provided {
  /** Oldest first. */
  points: Point[]
  /** How many intervals held an implausible value. */
  rejected: number
  /** Set when angles were wanted, but the provider gave nothing better than its own averages. */
  isAveraged: boolean
}

/**
 * A provider averages angles as plain numbers, and makes south of 350° and 10°, so angles are fetched
 * as samples. `last` is never asked for, because signalk-to-influxdb2 gives a mean under that name.
 */
export function aggregatesFor({ nature }: Subject): HistoryQuery['aggregates'] {
  if (nature === 'coordinate') return ['first']
  return nature === 'angle' ? ['first', 'min', 'max'] : ['average', 'min', 'max']
}

/** The columns to believe, by what the provider says that it did. A row starts with its time. */
function columnsOf(reply: unknown, subject: Subject): number[] {
  const labels = dig(reply, 'values')
  const methods: readonly unknown[] = Array.isArray(labels)
    ? labels.map((label) => dig(label, 'method'))
    : aggregatesFor(subject)
  const labelled = (...names: string[]): number[] =>
    names.map((name) => methods.indexOf(name) + 1).filter((column) => column > 0)
  if (subject.nature === 'angle') return labelled('first', 'min', 'max')
  return [labelled('average')[0] ?? 1, ...labelled('min', 'max')]
}

const nonsense = (what: string): Error =>
  providerFault(`The history provider answered with ${what}, so the history is unknown.`)

function timeOf(row: unknown): number {
  const stamp = Array.isArray(row) ? (row[0] as unknown) : undefined
  const time = stamp instanceof Date || typeof stamp === 'string' ? new Date(stamp).getTime() : NaN
  if (Number.isNaN(time)) throw nonsense('a row that has no time')
  return time
}

function numbersIn(cell: unknown, { nature, path }: Subject): number[] {
  if (cell === null || cell === undefined) return []
  if (nature === 'coordinate') {
    const position = Array.isArray(cell)
      ? { longitude: cell[0] as unknown, latitude: cell[1] as unknown }
      : cell
    if (!isPosition(position) || isNullIsland(position)) return []
    return [path === LATITUDE ? position.latitude : position.longitude]
  }
  if (typeof cell !== 'number' && typeof cell !== 'boolean')
    throw nonsense('something that is not a number')
  return [Number(cell)]
}

function pointOf(
  time: number,
  lengthMs: number,
  [value, ...others]: [number, ...number[]],
  nature: Nature,
): Point {
  const times = {
    from: time,
    to: time + lengthMs,
    seenMs: lengthMs,
    minAt: time,
    maxAt: time,
    amount: 0,
  }
  const sample = (mean: number): Point => ({
    ...times,
    mean,
    first: mean,
    last: mean,
    min: mean,
    max: mean,
  })
  const spread = merged([sample(value), ...others.map(sample)], nature)
  // An angle's first sample widens its arc, but would pull its mean to one side.
  const [low, high] = others.map(sample)
  const middle = low && high ? merged([low, high], nature).mean : spread.mean
  const mean =
    nature === 'angle'
      ? spread.mean + signedAngle(middle - spread.mean)
      : nature === 'counter'
        ? spread.max
        : value
  return { ...sample(mean), min: spread.min, max: spread.max }
}

/** A sensor that sends less often than the intervals come leaves rows out, and those are no gaps. */
function bridged(points: Point[]): Point[] {
  const waits = points.slice(1).map((point, place) => point.from - (points[place]?.from ?? 0))
  const usual = waits.toSorted((a, b) => a - b)[waits.length >> 1] ?? 0
  const longest = Math.min(3 * usual, LONGEST_BEAT_MS)
  return points.map((point, place) => {
    const wait = waits[place - 1] ?? 0
    return wait <= longest ? { ...point, seenMs: Math.max(point.seenMs, wait) } : point
  })
}

/** Checks the History API's reply to a query for `aggregatesFor(subject)`. */
export async function pointsFrom(
  reply: unknown,
  subject: Subject,
  lengthMs: number,
): Promise<Provided> {
  const { path, unit, nature } = subject
  const rows = dig(reply, 'data')
  if (!Array.isArray(rows)) throw nonsense('no table of values')
  if (rows.length > MAX_ROWS) throw nonsense('far more rows than were asked for')
  const columns = columnsOf(reply, subject)
  const isAveraged = columns.length === 0

  let rejected = 0
  const parsed = await mapInSlices(rows as unknown[], (row): Point[] => {
    const time = timeOf(row)
    const values = (isAveraged ? [1] : columns).flatMap((column) =>
      numbersIn(dig(row, String(column)), subject),
    )
    // One wild value spoils its interval's average too, so the whole interval goes.
    if (!values.every((value) => Math.abs(value) < ABSURD && isPlausible(path, unit, value))) {
      rejected++
      return []
    }
    const [first, ...rest] = values
    return first === undefined ? [] : [pointOf(time, lengthMs, [first, ...rest], nature)]
  })
  return { points: bridged(parsed.flat().sort((a, b) => a.from - b.from)), rejected, isAveraged }
}
