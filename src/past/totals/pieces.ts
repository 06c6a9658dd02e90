// Turns a series into the amounts that it stands for, stretch by stretch.
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import { total, type Point, type Range } from '../../history/point.ts'
import { legBetween } from '../../seamanship/navigation/geodesy.ts'
import type { Position } from '../../readings/plausibility.ts'
import { UNITS } from '../../readings/unit-table.ts'

/** What was made, used or run in one stretch of time, in SI. */
export interface Piece extends Range {
  amount: number
  /** How much of the stretch the amount speaks for. */
  seenMs: number
}

export type Fix = Position & { at: number }

/** A counter that is back within this time had only dropped out. */
const DROP_OUT_MS = 15 * MINUTE_MS
/** Across a longer silence, nothing shows what a counter did before it was reset. */
export const BRIDGED_MS = 20 * MINUTE_MS
/** Between a provider's fixes, a slower speed in m/s than this is the wander of a boat at rest. */
const LEAST_SPEED = 0.26

/** The share of a piece that lies in a range. */
function shareIn(piece: Range, { from, to }: Range): number {
  const overlap = Math.min(to, piece.to) - Math.max(from, piece.from)
  if (piece.to > piece.from) return Math.max(0, overlap) / (piece.to - piece.from)
  return Number(piece.from > from && piece.from <= to)
}

export const amountIn = (pieces: readonly Piece[], range: Range): number =>
  total(pieces, (piece) => piece.amount * shareIn(piece, range))

/** Where the pieces are of several devices, it is their mean. */
export const seenMsIn = (pieces: readonly Piece[], range: Range, devices = 1): number =>
  Math.min(
    range.to - range.from,
    total(pieces, (piece) => piece.seenMs * shareIn(piece, range)) / devices,
  )

/** A slow sensor also speaks for the wait before it. */
export const pieceOf = ({ from, to, seenMs }: Point, amount: number): Piece => ({
  from: Math.min(from, to - seenMs),
  to,
  seenMs,
  amount,
})

/** Adds up a rate, such as watts. Nothing is assumed of a gap. */
export function ofRate(points: readonly Point[], rateOf = ({ mean }: Point) => mean): Piece[] {
  return points.map((point) => pieceOf(point, (rateOf(point) * point.seenMs) / 1000))
}

/** More than this is a jump, and no count. Some counters go up in whole hours or miles. */
function greatestRise(unit: string | null, ms: number): number {
  if (unit === 's') return (1.05 * ms + HOUR_MS) / 1000
  return unit === 'm' ? (52 * ms) / 1000 + UNITS.nauticalMile.size : Infinity
}

/** Leaves out a fall, as to a false zero, from which the counter comes straight back. */
function withoutDropOuts(points: readonly Point[]): Point[] {
  const kept: Point[] = []
  for (const [place, point] of points.entries()) {
    const before = kept.at(-1)
    const comesBack = (later: Point): boolean =>
      before !== undefined && later.from - before.to <= DROP_OUT_MS && later.last >= before.last
    const hasFallen = before !== undefined && point.last < before.last
    if (!hasFallen || !points.slice(place + 1, place + 16).some(comesBack)) kept.push(point)
  }
  return kept
}

/** A counter goes on counting through a gap in the record, unless it was reset or replaced in it. */
export function ofCounter(
  points: readonly Point[],
  unit: string | null,
): { pieces: Piece[]; resets: number } {
  let resets = 0
  const pieces = withoutDropOuts(points).map((point, place, kept): Piece => {
    const { last, min, max, to } = point
    const before = kept[place - 1]
    const sound = (rise: number, from: number): number =>
      rise > 0 && rise <= greatestRise(unit, to - from) ? rise : 0
    const alone = pieceOf(point, sound(last - min, point.from))
    if (!before || before.source !== point.source) return alone
    const isReset = last < before.last
    const isJump = last > before.last && sound(last - before.last, before.to) === 0
    if (isReset || isJump) resets++
    if (isJump || (isReset && point.from - before.to > BRIDGED_MS)) return alone
    const amount = isReset ? sound(max - before.last, before.to) + alone.amount : last - before.last
    return { from: before.to, to, seenMs: to - before.to, amount }
  })
  return { pieces, resets }
}

/** Pairs each latitude with the longitude of the same time. */
export function fixesOf(north: readonly Point[], east: readonly Point[]): Map<Point, Fix> {
  const longitudes = new Map(east.map(({ from, last }) => [from, last]))
  return new Map(
    north.flatMap((point) => {
      const longitude = longitudes.get(point.from)
      return longitude === undefined
        ? []
        : [[point, { at: point.to, latitude: point.last, longitude }] as const]
    }),
  )
}

/** The metres over the ground. Purser's own points hold them, and a provider's have only their fixes. */
export function ofTrack(fixes: ReadonlyMap<Point, Fix>, provided: ReadonlySet<Point>): Piece[] {
  return [...fixes].map(([point, fix], place, all) => {
    const [earlier, before] = all[place - 1] ?? []
    if (!provided.has(point) || !earlier || !before || !provided.has(earlier))
      return pieceOf(point, point.amount)
    const { distance } = legBetween(before, fix)
    const isMoving = distance / ((fix.at - before.at) / 1000) >= LEAST_SPEED
    return { from: before.at, to: fix.at, seenMs: point.seenMs, amount: isMoving ? distance : 0 }
  })
}
