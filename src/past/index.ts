/** What the tools that compare and work things out need of the past. */
import { capitalise } from '../base/text.ts'
import { DAY_MS, HOUR_MS } from '../base/time.ts'
import type { ToolContext } from '../gate/tool.ts'
import type { Period } from '../language/times/index.ts'
import { about, type Fact } from '../readings/fact.ts'
import type { Reading } from '../readings/reading.ts'
import type { Measured } from '../readings/units.ts'
import { pastOf } from './past.ts'
import type { PastContext } from './period.ts'
import { recordOf } from './record.ts'
import { subjectOf } from './subject.ts'
import { wantsAmong, type Want } from './subject-words.ts'
import type { PastFigure } from './telling/telling.ts'
import { findTallies, namesATotal } from './totals/find.ts'
import { Reader } from './totals/gauges.ts'
import { amountOver, amountText, measuredOf, shortfallsOf } from './totals/total.ts'
import { latestTrend } from './trend.ts'
import { lasting, Voice } from './voice.ts'

export type { PastFigure }

const USE_OVER_MS = 7 * DAY_MS
const LEAST_USE_MS = 3 * HOUR_MS
const CHANGE_OVER_MS = 3 * HOUR_MS
/** A record that ended longer ago says nothing of the present. */
const FRESH_MS = HOUR_MS / 3

/** One figure for a subject over a period. Without a figure, the facts say why there is none. */
export async function figureOver(
  context: ToolContext,
  words: string,
  period: Period,
  given?: Exclude<Want, 'trend'>,
): Promise<{ figure?: PastFigure | undefined; facts: readonly Fact[] }> {
  const want = given ?? wantsAmong(words)[0] ?? (namesATotal(words) ? 'total' : 'average')
  const question = { voice: new Voice(context.boat), range: period, want }
  const { status, figure, figures, facts } = await pastOf(context, words, question)
  // A switch has no average, and goes by its count of runs.
  if (want === 'average' && typeof figures?.runs === 'number')
    return figureOver(context, words, period, 'count')
  const choices = [
    ...new Set(facts.flatMap(({ label, quantity }) => (quantity && label ? [label] : []))),
  ]
  if (status !== 'group' || choices.length < 2) return { figure, facts }
  const say = about({ kind: 'history', standing: 'ambiguous', choices })
  return { facts: say.answer(`Which do you mean: ${choices.join(' or ')}?`) }
}

export interface RecentUse {
  /** In the SI unit of `measured`. For a waste tank, it is how fast it fills. */
  readonly perSecond: number
  readonly measured: Measured
  /** How much of the last week the rate rests on. */
  readonly overMs: number
  /** "32 L a day over the last 5 days" */
  readonly text: string
}

/** How fast something has been used in the last week, refills left out. The facts are its caveats. */
export async function recentUse(
  context: PastContext,
  words: string,
): Promise<{ use?: RecentUse; facts: Fact[] }> {
  const { boat } = context
  const now = boat.clock.wall()
  const found = await findTallies(boat, words)
  const [tally, other] = found.kind === 'tallies' ? found.tallies : []
  const unknown = about({ kind: 'history', standing: 'no_value', label: tally?.label })
  if (!tally || other)
    return { facts: unknown.answer('Purser has no one record of how fast that is used.') }
  const reader = new Reader(context, { from: now - USE_OVER_MS, to: now })
  const count = await tally.gauge(reader)
  if (!count || count.seenMs < LEAST_USE_MS)
    return { facts: unknown.answer(`${capitalise(tally.label)} has too little record for a rate.`) }
  // Too low a rate would promise too many days.
  const [shortfall] = shortfallsOf(boat, tally, count)
  if (shortfall)
    return {
      facts: unknown.answer(`The rate of ${tally.label} is unknown: part of it has no record.`),
    }

  const overMs = count.seenMs
  const perSecond = (1000 * amountOver(count, reader.period)) / overMs
  const daily = amountText(boat, tally, (perSecond * DAY_MS) / 1000)
  const since = Math.min(...count.pieces.map(({ from }) => from))
  const over =
    overMs > 0.9 * (now - since)
      ? `the last ${lasting(overMs)}`
      : `${lasting(overMs)} recorded in the last week`
  const say = about({
    kind: 'history',
    standing: 'past',
    subject: tally.subject,
    label: tally.label,
  })
  return {
    use: { perSecond, measured: measuredOf(tally), overMs, text: `${daily} a day over ${over}` },
    facts: say.caveat(
      overMs < 0.95 * DAY_MS && 'That rate is from less than a day.',
      ...new Set(count.caveats),
      ...reader.caveats,
    ),
  }
}

/** How fast a level is moving now, by its latest trend. Undefined if too little is on record. */
export async function recentChange(
  context: PastContext,
  reading: Reading,
): Promise<{ perSecond: number; overMs: number } | undefined> {
  const now = context.boat.clock.wall()
  const subject = subjectOf(context.boat, reading)
  if (subject?.nature !== 'level') return undefined
  // A provider that fails leaves the rate unknown, as a boat without one does.
  const record = await recordOf(context, subject, { from: now - CHANGE_OVER_MS, to: now }).catch(
    () => undefined,
  )
  const points = record?.points ?? []
  const trend = now - (points.at(-1)?.to ?? 0) < FRESH_MS ? latestTrend(points, subject) : undefined
  if (!trend) return undefined
  const { direction, since, latest } = trend
  const overMs = latest.at - since.at
  return {
    perSecond: direction === 'steady' ? 0 : (1000 * (latest.value - since.value)) / overMs,
    overMs,
  }
}
