// Comparisons over periods, from the record.
import { DAY_MS } from '../../base/time.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { Unanswerable } from '../../gate/verdict.ts'
import { isSwitch } from '../../history/kept.ts'
import { amountOf, readFigure } from '../../language/figures/index.ts'
import { resolveSubject } from '../../language/subjects/resolve.ts'
import type { Period } from '../../language/times/index.ts'
import { figureOver, type PastFigure } from '../../past/index.ts'
import { findPeriod, type PastPeriod } from '../../past/period.ts'
import { namesATotal } from '../../past/totals/find.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { UNITS } from '../../readings/unit-table.ts'
import { pairFacts } from './against-each-other.ts'
import { levelFacts, spellFacts } from './against-level.ts'
import { isKnown, type MaybeSide } from './side.ts'
import type { Test } from './telling.ts'

export const WANTS = ['total', 'average', 'highest', 'lowest'] as const
type Want = (typeof WANTS)[number]

export interface PastQuestion {
  subject: string
  test: Test
  period: string
  to?: string | undefined
  otherPeriod?: string | undefined
  want?: Want | undefined
}

/** What a gap in the record may hide. */
const HIDDEN = {
  total: 'higher',
  count: 'higher',
  highest: 'higher',
  lowest: 'lower',
  average: 'either',
  trend: 'either',
} as const

const textOf = ({ want, value, text }: PastFigure): string =>
  want === 'count' ? String(value) : text

async function periodOf(context: ToolContext, words: string): Promise<PastPeriod> {
  const period = await findPeriod(context, words)
  if ('refusal' in period) throw new Unanswerable([period.refusal])
  return period
}

async function sideOver(
  context: ToolContext,
  words: string,
  period: PastPeriod,
  want: Want | undefined,
): Promise<MaybeSide> {
  const { figure, facts } = await figureOver(context, words, period, want)
  if (!figure) {
    const isMisread = facts.some(
      ({ standing }) => standing === 'unrecognised' || standing === 'ambiguous',
    )
    if (isMisread) throw new Unanswerable(facts)
    return { label: period.label, facts }
  }
  const { value, measured, isPartial } = figure
  const name = figure.want === 'count' ? `the count of ${figure.label} runs` : figure.label
  const isSum = figure.want === 'total' || figure.want === 'count'
  const when = `${period.isUnfinished && isSum ? 'so far ' : ''}${period.label}`
  return {
    label: `${isSum ? '' : `${figure.want} `}${name} ${when}`,
    subject: facts[0]?.subject,
    period: when,
    value,
    measured,
    text: textOf(figure),
    mayBe: isPartial || period.isStartUnknown ? HIDDEN[figure.want] : undefined,
    facts: facts.filter(({ role }) => role === 'caveat' || role === 'danger'),
  }
}

/** "Over 30 knots last night" asks for the extremes, but "over 50 litres yesterday" for the total. */
async function againstLevel(
  context: ToolContext,
  question: PastQuestion,
  period: Period,
  level: string,
): Promise<Fact[]> {
  const { subject, test, want } = question
  const { boat } = context
  const judged = (side: MaybeSide): Fact[] => levelFacts(boat, [side], test, level)
  if (want) return judged(await sideOver(context, subject, period, want))
  if (namesATotal(subject)) {
    const total = await sideOver(context, subject, period, 'total')
    const isShare = readFigure(level)?.units[0] === UNITS.percent
    if (isKnown(total) ? amountOf(level, total.measured, boat.units) : !isShare)
      return judged(total)
  }
  const found = await resolveSubject(boat, subject, (each) => !!amountOf(level, each, boat.units))
  const path = found.kind === 'one' && !found.reading.facts ? found.reading.path : subject
  if (isSwitch(path)) return judged(await sideOver(context, path, period, undefined))
  const highest = await sideOver(context, path, period, 'highest')
  const lowest = await sideOver(context, path, period, 'lowest')
  return spellFacts(boat, test === 'below' ? [lowest, highest] : [highest, lowest], test, level)
}

/** Half a day always loses to a whole one, so the whole one is also told as it stood at that stage. */
async function sameStageFacts(
  context: ToolContext,
  { subject, want }: PastQuestion,
  [one, other]: readonly [Period, Period],
): Promise<Fact[]> {
  const [part, whole] = one.isUnfinished ? [one, other] : [other, one]
  const to = part.to - DAY_MS * Math.round((part.from - whole.from) / DAY_MS)
  if (!part.isUnfinished || whole.isUnfinished || to >= whole.to || to <= whole.from) return []
  const { figure } = await figureOver(context, subject, { ...whole, to }, want)
  const isSum = figure?.want === 'total' || figure?.want === 'count'
  return about({ kind: 'comparison', standing: 'past' }).caveat(
    isSum && !figure.isPartial && `At the same stage ${whole.label}, it was ${textOf(figure)}.`,
  )
}

export async function pastFacts(
  context: ToolContext,
  question: PastQuestion,
): Promise<readonly Fact[]> {
  const { boat } = context
  const { subject, test, to, otherPeriod, want } = question
  const period = await periodOf(context, question.period)
  if (to !== undefined && readFigure(to)) return againstLevel(context, question, period, to)
  const peak = test === 'highest' || test === 'lowest' ? test : undefined
  if (to === undefined && otherPeriod === undefined)
    return (await figureOver(context, subject, period, want ?? peak)).facts
  const then = otherPeriod === undefined ? period : await periodOf(context, otherPeriod)
  const one = await sideOver(context, subject, period, want)
  const other = await sideOver(context, to ?? subject, then, want)
  // The subject need not be named twice.
  const short = to === undefined && isKnown(other) ? { ...other, label: other.period ?? '' } : other
  const isAlike = to === undefined && isKnown(one) && isKnown(other)
  return [
    ...pairFacts(boat, one, short, test),
    ...(isAlike ? await sameStageFacts(context, question, [period, then]) : []),
  ]
}
