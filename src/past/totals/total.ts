// A tally's total over a period, as facts.
import { capitalise, counted, listed } from '../../base/text.ts'
import { dayText, DAY_MS } from '../../base/time.ts'
import { daysOf } from '../../language/times/index.ts'
import { asFarAsVisible } from '../../language/subjects/miss-facts.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Chart, type MaybeSentence } from '../../readings/fact.ts'
import { UNITS, writeIn } from '../../readings/unit-table.ts'
import { siUnitOf, type Measured } from '../../readings/units.ts'
import type { PastContext } from '../period.ts'
import { notationOf, unfitUnitFacts, type Notation } from '../telling/notation.ts'
import { significant, type Past, type Question } from '../telling/telling.ts'
import { isWhole, lasting, type Span } from '../voice.ts'
import { Reader, type Count } from './gauges.ts'
import { amountIn, seenMsIn } from './pieces.ts'
import type { Tally } from './tallies.ts'

const MOST_BARS = 62
/** Two gauges of one thing that are further apart than this share of the larger are both given. */
const DISAGREEMENT = 0.25

export const measuredOf = ({ measured }: Tally): Measured =>
  measured === 'time' ? 'hours' : measured

export function amountText({ units }: Boat, { measured }: Tally, value: number): string {
  if (measured === 'time')
    return value === 0
      ? '0 min'
      : value < 72 * 3600
        ? lasting(value * 1000)
        : units.of('hours', value)
  if (measured === 'distance' && value < 1) return 'no distance'
  if (measured === 'energy' && value >= UNITS.kilowattHour.size)
    return writeIn(UNITS.kilowattHour, value)
  return units.text(measured, value)
}

export const amountOver = (count: Count, range: Span): number =>
  Math.max(0, amountIn(count.pieces, range))

/** Why a sum over several devices may be short. */
export function shortfallsOf(boat: Boat, tally: Tally, { lacking = [] }: Count): MaybeSentence[] {
  return [
    lacking.length > 0 && `That leaves out ${listed(lacking, 3)}, with no record.`,
    tally.addsUp !== undefined &&
      boat.hidesAnyOf(tally.addsUp) &&
      'Some readings are hidden from this login.',
    tally.isCut && 'The boat has more of them than Purser adds up.',
  ].filter(Boolean)
}

interface Day extends Span {
  name: string
  amount: number
  isWhole: boolean
}

function dayByDay(boat: Boat, count: Count, { range, voice }: Question): Day[] {
  const { skewMs } = voice
  const days = daysOf({ from: range.from + skewMs, to: range.to + skewMs }, boat.time)
  return days.flatMap(({ day, from, to }) => {
    const span = { from: from - skewMs, to: to - skewMs }
    const pieces = count.pieces.filter((piece) => piece.to > span.from && piece.from < span.to)
    const seenMs = seenMsIn(pieces, span, count.devices)
    const isFull = to - from >= DAY_MS - 3_600_000 && isWhole(seenMs, span)
    const amount = Math.max(0, amountIn(pieces, span))
    return seenMs > 0 ? [{ ...span, name: dayText(day * DAY_MS), amount, isWhole: isFull }] : []
  })
}

function barsOf(days: readonly Day[], { number, symbol }: Notation): Chart | undefined {
  const bars = days.slice(-MOST_BARS).map(({ name, amount, isWhole }) => ({
    label: `${name.slice(0, 3)} ${name.slice(-2)}${isWhole ? '' : ' (part)'}`,
    value: number(amount),
  }))
  return bars.length > 2 ? { type: 'bars', symbol, bars } : undefined
}

/** The mean, the best or the worst of the whole days. */
function dailyFigure(
  days: readonly Day[],
  want: Question['want'],
): { value: number; when: string } | undefined {
  const whole = days.filter(({ isWhole }) => isWhole).sort((a, b) => a.amount - b.amount)
  const count = counted(whole.length, 'whole day')
  const day = want === 'highest' ? whole.at(-1) : whole[0]
  if (!day) return undefined
  if (want === 'highest' || want === 'lowest')
    return { value: day.amount, when: `on ${day.name}, the ${want} of ${count}` }
  const value = whole.reduce((sum, { amount }) => sum + amount, 0) / whole.length
  return { value, when: `a day on average, over ${count}` }
}

async function besideOf(
  reader: Reader,
  { beside }: Tally,
  own: Count,
  text: Notation['text'],
): Promise<{ caveat?: string; detail?: string }> {
  const count = await beside?.gauge(reader)
  if (!beside || !count || (beside.shouldAgree && count.by === own.by)) return {}
  const [amount, other] = [amountOver(own, reader.period), amountOver(count, reader.period)]
  const sentence = `${beside.says(text(other))}.`
  const isComparable = count.seenMs >= 0.9 * own.seenMs
  const differs = Math.abs(amount - other) > DISAGREEMENT * Math.max(amount, other)
  if (!isComparable) return {}
  return beside.shouldAgree && differs ? { caveat: sentence } : { detail: sentence }
}

/** With a `want` other than the total, it gives the average, highest or lowest of the days. */
export async function pastOfTally(
  context: PastContext,
  tally: Tally,
  question: Question,
): Promise<Past> {
  const { boat, history } = context
  const { voice, range, want = 'total' } = question
  const { subject: path, label } = tally
  const measured = measuredOf(tally)
  const notation = notationOf(boat, measured, question.unit, (value) =>
    amountText(boat, tally, value),
  )
  if (!notation) return { path, status: 'no_value', facts: unfitUnitFacts(label, question.unit) }

  const reader = new Reader(context, range)
  const count = await tally.gauge(reader)
  const thing = { kind: 'history', subject: path, label } as const
  const unknown = (why: string): Past => {
    const say = about({ ...thing, standing: 'no_value' })
    const isOff = !history.isKept && 'Purser’s own history is turned off.'
    const answer = say.answer(`${capitalise(label)} ${voice.when(range)} is unknown: ${why}.`)
    return { path, status: 'no_value', facts: [...answer, ...say.caveat(isOff, ...reader.caveats)] }
  }
  if (!count && reader.fault) throw reader.fault
  if (!count || count.seenMs < 1000)
    return unknown(`${tally.whenSilent ?? 'nothing was recorded'}${asFarAsVisible(boat)}`)

  const amount = amountOver(count, range)
  const days = range.to - range.from > DAY_MS - 3_600_000 ? dayByDay(boat, count, question) : []
  const daily = dailyFigure(days, want)
  const isDaily = want !== 'total'
  if (isDaily && !daily) return unknown('no whole day of it is on record')

  const { text } = notation
  const shortfalls = shortfallsOf(boat, tally, count)
  const isPartial = shortfalls.length > 0 || (!isDaily && !isWhole(count.seenMs, range))
  const value = isDaily && daily ? daily.value : amount
  const total = `${tally.says(`${shortfalls.length > 0 ? 'at least ' : ''}${text(amount)}`)} ${voice.during(count.seenMs, range)}.`
  const perDay = daily && days.length > 2 && `${tally.says(text(daily.value))} ${daily.when}.`
  const beside = await besideOf(reader, tally, count, text)
  const quantity = { value, unit: siUnitOf(measured), text: text(value) }
  const say = about({ ...thing, standing: 'past', quantity, chart: barsOf(days, notation) })
  return {
    path,
    status: 'ok',
    figure: { value, measured, text: quantity.text, label, want, isPartial },
    figures: {
      unit: quantity.unit,
      amount: quantity.unit === 'm' ? Math.round(amount) : significant(amount),
      value: isDaily ? significant(value) : null,
      coverage: Number((count.seenMs / (range.to - range.from)).toFixed(2)),
    },
    facts: [
      ...say.answer(
        isDaily && daily ? `${tally.says(text(value))} ${daily.when} ${voice.when(range)}.` : total,
      ),
      ...say.caveat(
        ...shortfalls,
        ...(tally.caveats ?? []),
        beside.caveat,
        ...new Set(count.caveats),
        ...reader.caveats,
      ),
      ...say.detail(
        isDaily ? total : perDay,
        count.by && `That is ${count.by}.`,
        beside.detail,
        ...new Set(count.details),
      ),
    ],
  }
}
