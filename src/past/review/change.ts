// Finds the stretch in which a figure stood apart from the boat's own usual one.
import { DAY_MS } from '../../base/time.ts'
import { total, type Range } from '../../history/point.ts'
import { median } from '../trend.ts'

/** The days of record that it takes to say what is usual. */
const LEAST_USUAL_DAYS = 3
/** How many times its usual scatter a figure must move, if the change lasts and if it is brief. */
const LASTING_SCATTERS = 3
const BRIEF_SCATTERS = 5
/** This share of a stretch must be at least half way out. */
const LEAST_AGREEMENT = 0.75
/** A run of dull days is a finding only if this boat's weather would bring it less often. */
const MOST_CHANCE = 0.02

/** One day's figure, or that of a part of a day. */
export interface Sample extends Range {
  value: number
  /** What was measured, where `value` has been adjusted to like conditions. */
  actual?: number
}

/** A figure that stays much the same while all is well, whatever the weather and wherever the boat is. */
export interface Sign {
  /** The reading or device that it is about. */
  readonly subject: string
  /** "port engine" */
  readonly gear: string
  /** "port engine temperature" */
  readonly label: string
  /** Words before the figure, and words after it, such as "at the same revolutions". */
  readonly state?: string
  readonly condition?: string
  readonly text: (value: number) => string
  /** Oldest first. */
  readonly samples: readonly Sample[]
  /** 1 if it is a rise that matters, and -1 if it is a fall. */
  readonly worse: 1 | -1
  /** The least change that is worth a skipper's notice. */
  readonly least: (usual: number) => number
  /** For how many samples that must last. */
  readonly lasting: number
  /** How many times `least` a briefer change must be. Left out, a brief one is ordinary. */
  readonly brief?: number
  /** The same for a change that has since passed, where the weather can bring one. */
  readonly passing?: number
  /** The weather often lowers it and never raises it, so it is judged by its best days. */
  readonly isCeiling?: true
  /** What else could bring the change. */
  readonly doubt?: string
}

export interface Change extends Range {
  readonly value: number
  readonly usual: number
  /** No later sample is back to the usual. */
  readonly isOngoing: boolean
  /** How many times the least change it is. */
  readonly size: number
}

const daysIn = (samples: readonly Sample[]): number =>
  total(samples, ({ from, to }) => to - from) / DAY_MS

/** A standard deviation that a few odd days do not move. */
function scatterOf(values: readonly number[]): number {
  const middle = median([...values])
  return 1.48 * median(values.map((value) => Math.abs(value - middle)))
}

/** The run of samples that ends in the period and lies furthest above `bar` in all. */
function highestRun(values: readonly number[], bar: number, firstEnd: number): [number, number] {
  let best: [number, number] = [0, 0]
  let [start, sum, most] = [0, 0, 0]
  for (const [place, value] of values.entries()) {
    if (sum <= 0) [start, sum] = [place, 0]
    sum += value - bar
    if (place >= firstEnd && value > bar && sum > most) [best, most] = [[start, place + 1], sum]
  }
  return best
}

/** Whether there is a sample of the period, and enough others to judge it by. */
export function canJudge({ samples }: Sign, period: Range): boolean {
  return daysIn(samples) > LEAST_USUAL_DAYS && samples.some(({ to }) => to > period.from)
}

/** A ceiling has dropped if no day has come near it for longer than ever before. */
function droppedCeiling({ samples, least, lasting }: Sign): Change | undefined {
  const values = samples.map(({ value }) => value)
  const early = values.slice(0, Math.max(2 * LEAST_USUAL_DAYS, values.length / 2))
  // The second best, so that one freak day does not set it.
  const usual = early.toSorted((a, b) => b - a)[1] ?? 0
  const spells = [0]
  for (const value of values)
    spells.push(value < usual - least(usual) ? (spells.at(-1) ?? 0) + 1 : 0)
  const days = spells.at(-1) ?? 0
  const [first, last] = [samples.at(-days), samples.at(-1)]
  if (!first || !last || days < lasting || days <= Math.max(...spells.slice(0, -days)))
    return undefined
  const value = Math.max(...values.slice(-days))
  const before = values.slice(0, -days)
  const dullShare = (before.filter((each) => each <= value).length + 1) / (before.length + 2)
  if (dullShare ** days > MOST_CHANCE) return undefined
  const size = (usual - value) / least(usual)
  return { from: first.from, to: last.to, value, usual, isOngoing: true, size }
}

export function changeIn(sign: Sign, period: Range): Change | undefined {
  if (sign.isCeiling) return droppedCeiling(sign)
  const { samples, worse, lasting, brief, passing = 1 } = sign
  const values = samples.map(({ value }) => worse * value)
  // A fault may fill most of the record, so the earliest days also have a say in what is usual.
  const early = values.slice(0, Math.max(LEAST_USUAL_DAYS, values.length / 4))
  const guess = Math.min(median([...early]), median([...values]))
  const reach = Math.max(
    sign.least(worse * guess),
    LASTING_SCATTERS * Math.min(scatterOf(early), scatterOf(values)),
  )
  const firstEnd = samples.findIndex(({ to }) => to > period.from)

  // A brief, sharp change may lie within a long and mild one that is no finding.
  for (const bar of [guess + reach / 2, guess + reach, guess + reach * (brief ?? 1)]) {
    const [start, end] = highestRun(values, bar, firstEnd)
    const inside = samples.slice(start, end)
    const [first, last] = [inside[0], inside.at(-1)]
    if (!first || !last || daysIn(samples.toSpliced(start, end - start)) < LEAST_USUAL_DAYS - 0.1)
      continue

    const [run, others] = [values.slice(start, end), values.toSpliced(start, end - start)]
    const [level, usual] = [median([...run]), median([...others])]
    const least = sign.least(worse * usual)
    const isOngoing = end === samples.length
    const needed =
      run.length >= lasting
        ? Math.max(least * (isOngoing ? 1 : passing), LASTING_SCATTERS * scatterOf(others))
        : Math.max(least * (brief ?? Infinity), BRIEF_SCATTERS * scatterOf(others))
    const agreeing = run.filter((value) => value - usual >= needed / 2)
    if (level - usual < needed || agreeing.length < LEAST_AGREEMENT * run.length) continue

    const isAdjusted = first.actual !== undefined
    const value = isAdjusted ? median(inside.map(({ actual = NaN }) => actual)) : worse * level
    return {
      ...{ from: first.from, to: last.to, value, isOngoing },
      usual: isAdjusted ? (value * usual) / level : worse * usual,
      size: (level - usual) / least,
    }
  }
  return undefined
}
