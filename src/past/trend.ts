/** Finds what a series has been doing lately. One line through the whole window would hide a turn. */
import { MINUTE_MS } from '../base/time.ts'
import type { Nature } from '../history/kept.ts'
import { gapsIn, sinceLastSensorChange, thinned, type Point } from '../history/point.ts'
import { signedAngle } from '../readings/notation.ts'

/** These swing from one minute to the next, so their trend is one of longer means. */
const GUSTY_UNITS = new Set<string | null>(['m/s', 'rad', 'A', 'W'])
const LONGEST_MEAN_MS = 10 * MINUTE_MS
const SUDDEN_MS = 2 * MINUTE_MS
const SHORTEST_RECORD_MS = 2 * MINUTE_MS
const SHORTEST_LEVEL_MS = 5 * MINUTE_MS
/** A trend is not drawn across a gap longer than this, or than a tenth of the record. */
const BRIDGED_GAP_MS = 15 * MINUTE_MS
/** A series that turns this often, and this soon each time, is cycling, as under a fridge's load. */
const LEAST_SWINGS = 6
const LONGEST_SWING_MS = 45 * MINUTE_MS
/** One stretch is flat beside another that is this many times as steep. */
const STEEPER = 4

/** The least change that is worth calling a trend, in SI units. */
const LEAST_BY_PATH: readonly (readonly [RegExp, number])[] = [
  [/^environment\.wind\.(speed|gust)/, 1],
  [/^environment\..*\.pressure$/, 50],
  [/^propulsion\..*[tT]emperature$/, 2],
]
const LEAST_BY_UNIT = new Map<string | null, number>([
  ['m/s', 0.3],
  ['rad', Math.PI / 18],
  ['K', 0.5],
  ['V', 0.1],
  ['A', 1],
  ['W', 15],
  ['m', 0.2],
  ['ratio', 0.015],
])
/** Of any other quantity, this share of its size. */
const LEAST_SHARE = 0.03

/** The mean of a stretch of time, placed at its middle. An angle is unwound past a full turn. */
export interface Step {
  at: number
  value: number
}

export interface Trend {
  direction: 'rising' | 'falling' | 'steady'
  /** Where the present direction began, and the latest step. */
  since: Step
  latest: Step
  /** For one that has levelled off: where the move before that began. */
  movedFrom?: Step
  /** How long a stretch the latest step is the mean of, if the series was smoothed. */
  smoothedMs?: number
}

export interface Measured {
  path: string
  unit: string | null
  nature: Nature
}

function stepsOf(points: readonly Point[], nature: Nature): Step[] {
  let value: number | undefined
  return points.map(({ from, to, mean }) => {
    value = nature === 'angle' && value !== undefined ? value + signedAngle(mean - value) : mean
    return { at: (from + to) / 2, value }
  })
}

/** The spread of the jitter from step to step, which neither a slope nor a few turns add to. */
function noiseOf(steps: readonly Step[]): number {
  if (steps.length < 12) return 0
  const bends = steps
    .slice(2)
    .map(({ value }, n) =>
      Math.abs(value - 2 * (steps[n + 1]?.value ?? 0) + (steps[n]?.value ?? 0)),
    )
  return median(bends) / 1.65
}

function leastChange({ path, unit }: Measured, steps: readonly Step[]): number {
  const known =
    LEAST_BY_PATH.find(([pattern]) => pattern.test(path))?.[1] ?? LEAST_BY_UNIT.get(unit)
  return known ?? (LEAST_SHARE * Math.max(...steps.map(({ value }) => Math.abs(value))) || Infinity)
}

export interface Move {
  turn: Step
  extreme: Step
  sign: number
}

/** The moves of at least `least`. Each begins where the one before it turned. */
export function movesOf(steps: readonly Step[], least: number): Move[] {
  const [head] = steps
  if (!head) return []
  const moves: Move[] = []
  let [low, high, sign] = [head, head, 0]
  const note = (): void => {
    const [turn, extreme] = sign > 0 ? [low, high] : [high, low]
    if (sign !== 0) moves.push({ turn, extreme, sign })
  }
  for (const step of steps) {
    if (sign <= 0 && step.value <= low.value) low = step
    if (sign >= 0 && step.value >= high.value) high = step
    const hasRisen = sign <= 0 && step.value - low.value >= least
    if (!hasRisen && !(sign >= 0 && high.value - step.value >= least)) continue
    note()
    if (hasRisen) [sign, high] = [1, step]
    else [sign, low] = [-1, step]
  }
  note()
  return moves
}

export const median = (values: number[]): number =>
  values.sort((a, b) => a - b)[values.length >> 1] ?? 0

/** The size of a quick cycle's swing, or 0. The latest swing of a cycle is no trend. */
function swingOf(steps: readonly Step[], least: number): number {
  const moves = movesOf(steps, least).slice(-2 * LEAST_SWINGS)
  const usualMs = median(moves.map(({ turn, extreme }) => extreme.at - turn.at))
  if (moves.length < LEAST_SWINGS || usualMs > LONGEST_SWING_MS) return 0
  return median(moves.map(({ turn, extreme }) => Math.abs(extreme.value - turn.value)))
}

const slope = (from: Step, to: Step): number => (to.value - from.value) / (to.at - from.at)

/** The step that lies furthest to one side of the straight line from `from` to `to`. */
function knee(steps: readonly Step[], from: Step, to: Step, side: number): Step | undefined {
  const offset = ({ at, value }: Step): number =>
    side * (value - from.value - slope(from, to) * (at - from.at))
  const between = steps.filter(({ at }) => at > from.at && at < to.at)
  return between.reduce<Step | undefined>(
    (best, step) => (offset(step) > (best ? offset(best) : 0) ? step : best),
    undefined,
  )
}

function trendOf(steps: readonly Step[], least: number): Trend | undefined {
  const [first, latest] = [steps[0], steps.at(-1)]
  if (!first || !latest) return undefined
  const move = movesOf(steps, least).at(-1)
  if (!move) return { direction: 'steady', since: first, latest }
  const { sign, turn, extreme } = move

  // A flat stretch before the move is no part of it, and nor is one after it.
  const top = knee(steps, turn, latest, sign)
  const isTop =
    top &&
    Math.abs(extreme.value - top.value) < least &&
    sign * (top.value - turn.value) >= least / 2
  const summit = isTop ? top : extreme
  const foot = knee(steps, turn, summit, -sign)
  const isFoot =
    foot &&
    sign * (summit.value - foot.value) >= 0.75 * least &&
    sign * slope(foot, summit) > STEEPER * sign * slope(turn, foot)
  const start = isFoot ? foot : turn

  const [pace, restMs] = [sign * slope(start, summit), latest.at - summit.at]
  const hasRested =
    restMs >= SHORTEST_LEVEL_MS &&
    steps.indexOf(summit) < steps.length - 2 &&
    pace * restMs >= 1.5 * least &&
    pace > STEEPER * sign * slope(summit, latest)
  const hasTurnedBack = sign * (extreme.value - latest.value) > least / 2
  if (hasRested || hasTurnedBack) {
    return { direction: 'steady', since: hasRested ? summit : extreme, latest, movedFrom: start }
  }
  return { direction: sign > 0 ? 'rising' : 'falling', since: start, latest }
}

/** The points after the last long gap or change of sensor. */
function latestStretch(all: readonly Point[]): readonly Point[] {
  const points = sinceLastSensorChange(all)
  const span = { from: points[0]?.from ?? 0, to: points.at(-1)?.to ?? 0 }
  const gap = gapsIn(points, span, Math.max(BRIDGED_GAP_MS, (span.to - span.from) / 10)).at(-1)
  return gap ? points.filter(({ from }) => from >= gap.to) : points
}

/** A long mean would water down a squall that has only just hit, so a sudden change gets a short one. */
function smoothed(
  points: readonly Point[],
  nature: Nature,
  { end, stepMs, sudden }: { end: number; stepMs: number; sudden: number },
): { steps: Step[]; lastMs: number } {
  const steps = stepsOf(thinned(points, nature, { end, stepMs }), nature)
  const isFresh = ({ from }: Point): boolean => from >= end - SUDDEN_MS
  const fresh = thinned(points.filter(isFresh), nature, { end, stepMs: SUDDEN_MS })
  if (stepMs <= SUDDEN_MS || fresh.length === 0) return { steps, lastMs: stepMs }
  const earlier = thinned(
    points.filter((point) => !isFresh(point)),
    nature,
    { end: end - SUDDEN_MS, stepMs },
  )
  const split = stepsOf([...earlier, ...fresh], nature)
  const isSudden = Math.abs((split.at(-1)?.value ?? 0) - (split.at(-2)?.value ?? 0)) > sudden
  return isSudden ? { steps: split, lastMs: SUDDEN_MS } : { steps, lastMs: stepMs }
}

/** Undefined where the record since its last long gap is too short to tell. */
export function latestTrend(all: readonly Point[], measured: Measured): Trend | undefined {
  const { nature, unit } = measured
  const points = latestStretch(all)
  const [start = 0, end = 0] = [points[0]?.from, points.at(-1)?.to]
  if (points.length < 3 || end - start < SHORTEST_RECORD_MS) return undefined

  const fine = stepsOf(points, nature)
  const least = leastChange(measured, fine)
  const stepMs = Math.min(LONGEST_MEAN_MS, Math.floor((end - start) / 4 / MINUTE_MS) * MINUTE_MS)
  const isRough = stepMs > 0 && (GUSTY_UNITS.has(unit) || 7 * noiseOf(fine) > least)
  const { steps, lastMs } = isRough
    ? smoothed(points, nature, { end, stepMs, sudden: Math.max(3 * least, 6 * noiseOf(fine)) })
    : { steps: fine, lastMs: 0 }
  const values = steps.map(({ value }) => value)
  const spread = Math.max(...values) - Math.min(...values)
  // A short mean still holds a gust or a lull, so it takes more to make a trend.
  const margin = GUSTY_UNITS.has(unit) ? Math.min(2, Math.sqrt(LONGEST_MEAN_MS / stepMs)) : 1
  const swing = GUSTY_UNITS.has(unit) ? 0 : swingOf(steps, least)
  const trend = trendOf(
    steps,
    Math.max(margin * least, 2 * swing, Math.min(6 * noiseOf(steps), spread / 2)),
  )
  // A few flat minutes after a long gap do not make the series steady.
  const isGlimpse = points.length < all.length && end - start < BRIDGED_GAP_MS
  if (isGlimpse && trend?.direction === 'steady' && !trend.movedFrom) return undefined
  return trend && steps.length < fine.length ? { ...trend, smoothedMs: lastMs } : trend
}

/** From the first minute to the last. An angle that went all the way round has changed by a full turn. */
export function wholeChange(points: readonly Point[], nature: Nature): number {
  const [head, tail] = [points[0], points.at(-1)]
  if (!head || !tail) return 0
  if (nature !== 'angle') return tail.last - head.first
  const unwound = stepsOf(points, nature).at(-1)?.value ?? 0
  return (
    unwound - head.mean + signedAngle(tail.last - tail.mean) + signedAngle(head.mean - head.first)
  )
}
