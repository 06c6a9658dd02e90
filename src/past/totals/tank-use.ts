// What was drawn from a tank, apart from its refills and from the slosh and heel that move its gauge.
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import { bySensor, total, type Point } from '../../history/point.ts'
import { movesOf, noiseOf, type Move, type Step } from '../trend.ts'
import { BRIDGED_MS, type Piece } from './pieces.ts'

/** Levels are shares of the tank. A gauge that jitters by more than this is smoothed. */
const CALM = 0.002
const SMOOTHED_MS = 10 * MINUTE_MS
const LEAST_REFILL = 0.04
/** No heel moves a gauge this far. */
const SURE_REFILL = 0.25
/** A smaller rise is a refill only if the level is not back within this time, as it is after a tack. */
const LASTING_MS = 6 * HOUR_MS

export interface TankUse {
  /** In shares of the tank. One piece may be negative, as a gauge wanders. */
  pieces: Piece[]
  refills: Move[]
  /** The largest rise that was no refill, which shows how far the gauge can be trusted. */
  wander: number
}

/** The mean of the middle half, which a few wild values do not move. */
function middleOf(values: number[]): number {
  const cut = Math.floor(values.length / 4)
  const middle = values.sort((a, b) => a - b).slice(cut, values.length - cut)
  return total(middle, Number) / middle.length
}

function levelsOf(points: readonly Point[], sign: number): Step[] {
  const steps = points.map(({ to, last }) => ({ at: to, value: sign * last }))
  if (noiseOf(steps) < CALM) return steps
  return points.map(({ to }, place) => {
    const around = points.slice(Math.max(0, place - 10), place + 11)
    const near = around.filter((other) => Math.abs(other.to - to) <= SMOOTHED_MS)
    return { at: to, value: sign * middleOf(near.map(({ mean }) => mean)) }
  })
}

function isRefill({ turn, extreme }: Move, levels: readonly Step[]): boolean {
  const rise = extreme.value - turn.value
  const isUndone = ({ at, value }: Step): boolean =>
    at < turn.at
      ? at >= turn.at - LASTING_MS && value > extreme.value - rise / 3
      : at > extreme.at && at <= extreme.at + LASTING_MS && value < turn.value + rise / 3
  return rise >= SURE_REFILL || !levels.some(isUndone)
}

function useOnOneGauge(points: readonly [Point, ...Point[]], sign: number): TankUse {
  const levels = levelsOf(points, sign)
  const rises = movesOf(levels, LEAST_REFILL).filter((move) => move.sign > 0)
  const refills = rises.filter((move) => isRefill(move, levels))
  const pieces = points.map((point, place): Piece => {
    const [before, level] = [levels[place - 1], levels[place]]
    if (!before || !level)
      return { from: point.from, to: point.to, seenMs: point.seenMs, amount: 0 }
    const isFilling = refills.some(
      ({ turn, extreme }) => level.at > turn.at && level.at <= extreme.at,
    )
    // A level that is lower after a gap shows what was used in it, but a higher one hides that.
    const isHidden = isFilling && point.from - before.at > BRIDGED_MS
    const seenMs = isHidden ? point.seenMs : point.to - before.at
    return {
      from: point.to - seenMs,
      to: point.to,
      seenMs,
      amount: isFilling ? 0 : before.value - level.value,
    }
  })
  const others = rises.filter((move) => !refills.includes(move))
  const wander = Math.max(0, ...others.map(({ turn, extreme }) => extreme.value - turn.value))
  return { pieces, refills, wander }
}

/** `points` are shares of the tank. For one that `fills` with use, a refill is a pump-out. */
export function tankUse(points: readonly Point[], { fills }: { fills: boolean }): TankUse {
  const uses = bySensor(points).map((some) => useOnOneGauge(some, fills ? -1 : 1))
  return {
    pieces: uses.flatMap(({ pieces }) => pieces),
    refills: uses.flatMap(({ refills }) => refills),
    wander: Math.max(0, ...uses.map(({ wander }) => wander)),
  }
}
