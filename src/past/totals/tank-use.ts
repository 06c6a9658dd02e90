// What was drawn from a tank, apart from its refills and from the slosh and heel that move its gauge.
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import { bySensor, thinned, total, type Point } from '../../history/point.ts'
import { movesOf, type Move, type Step } from '../trend.ts'
import { BRIDGED_MS, type Piece } from './pieces.ts'

/** Levels are shares of the tank. A gauge that jitters by more than this is smoothed. */
const CALM = 0.002
const STEP_MS = 3 * MINUTE_MS
/** How many steps to either side are smoothed together. */
const SMOOTHED = 7
const LEAST_REFILL = 0.04
/** No heel moves a gauge this far. */
const SURE_REFILL = 0.25
/** A smaller rise is a refill only if the level is not back within this time, as it is after a tack. */
const LASTING_MS = 6 * HOUR_MS
const SUDDEN_MS = 30 * MINUTE_MS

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

/** Smoothing lags at the end of the record, so a calm gauge is taken as it stands. */
function levelsOf(points: readonly Point[], sign: number): Step[] {
  const levels = points.map(({ to, mean }, place) => {
    const around = points.slice(Math.max(0, place - SMOOTHED), place + SMOOTHED + 1)
    const near = around.filter((other) => Math.abs(other.to - to) <= SMOOTHED * STEP_MS)
    return { at: to, raw: mean, smooth: middleOf(near.map((each) => each.mean)) }
  })
  const inner = levels.slice(SMOOTHED, -SMOOTHED)
  const rough = inner.filter(({ raw, smooth }) => Math.abs(raw - smooth) >= CALM)
  const isMostlyCalm = rough.length <= 0.1 * inner.length
  return levels.map(({ at, raw, smooth }) => ({ at, value: sign * (isMostlyCalm ? raw : smooth) }))
}

/** Heel lifts a gauge too, but the level is soon back, or it dropped as suddenly not long before or after. */
function isRefill({ turn, extreme }: Move, levels: readonly Step[]): boolean {
  const rise = extreme.value - turn.value
  if (rise >= SURE_REFILL) return true
  const between = (from: number, to: number): Step[] =>
    levels.filter(({ at }) => at >= from && at <= to)
  const values = (from: number, to: number): number[] => between(from, to).map(({ value }) => value)
  const before = Math.max(...values(turn.at - LASTING_MS, turn.at))
  const after = Math.min(...values(extreme.at, extreme.at + LASTING_MS))
  const around = between(turn.at - DAY_MS, extreme.at + DAY_MS)
  const dropsSuddenly = around.some(({ at, value }, place) => {
    const [next, later] = [around[place + 2], around[place + SUDDEN_MS / STEP_MS]]
    const soon = later && later.at - at <= SUDDEN_MS + STEP_MS ? later : next
    return soon !== undefined && soon.at - at <= 2 * HOUR_MS && value - soon.value >= 0.4 * rise
  })
  return (
    after - before >= LEAST_REFILL / 2 && !(dropsSuddenly && extreme.at - turn.at <= LASTING_MS)
  )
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
  const steps = thinned(points, 'level', { end: points.at(-1)?.to ?? 0, stepMs: STEP_MS })
  const uses = bySensor(steps).map((some) => useOnOneGauge(some, fills ? -1 : 1))
  return {
    pieces: uses.flatMap(({ pieces }) => pieces),
    refills: uses.flatMap(({ refills }) => refills),
    wander: Math.max(0, ...uses.map(({ wander }) => wander)),
  }
}
