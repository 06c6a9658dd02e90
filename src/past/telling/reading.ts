/** What one reading did over a range, or read at a moment. */
import { capitalise } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { isMeasured, isSwitch, LONGITUDE, switchState } from '../../history/kept.ts'
import type { Point } from '../../history/point.ts'
import { asFarAsVisible } from '../../language/subjects/miss-facts.ts'
import { about } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import { siUnitOf } from '../../readings/units.ts'
import { valueText } from '../../readings/value-text.ts'
import { BAROMETER, TENDENCY_MS, tendencyOf } from '../barometer.ts'
import type { PastContext } from '../period.ts'
import type { Subject } from '../provider-table.ts'
import { mayAskProviders, recordOf, seenIn, type SeriesRecord } from '../record.ts'
import { nameOf, subjectOf } from '../subject.ts'
import { fixesOf } from '../totals/pieces.ts'
import { isWhole } from '../voice.ts'
import { tellCounter, tellSwitch } from './amounts.ts'
import { lineOf } from './chart.ts'
import { tellLevel } from './level.ts'
import { tellMoment } from './moment.ts'
import { notationOf, unfitUnitFacts } from './notation.ts'
import type { Past, PastFigure, Question, Telling, Told } from './telling.ts'
import { tellTrack } from './track.ts'

const PRESENT = 'read_sensor gives the present value.'
/** A record that ends this long ago reaches the present only if its sensor is live, and slow. */
const FRESH_MS = 2 * MINUTE_MS
const SLOW_SENSOR_MS = 20 * MINUTE_MS

/** Why a series has no points. */
function nothing(
  context: PastContext,
  subject: Subject,
  record: SeriesRecord,
  label: string,
  { voice, range, moment }: Question,
): Past {
  const { history, boat } = context
  const { path, nature } = subject
  const when = moment === undefined ? voice.when(range) : `at or near ${voice.at(moment)}`
  const say = about({ kind: 'history', subject: path, label, standing: 'no_value' })
  const answer = (status: Past['status'], sentence: string, why?: string): Past => ({
    path,
    status,
    facts: [...say.answer(sentence), ...say.caveat(why, ...record.caveats), ...say.hint(PRESENT)],
  })
  if (record.rejected > 0)
    return answer('no_value', `Only implausible values were recorded for ${label} ${when}.`)
  if (!mayAskProviders(context, subject) && (boat.isRestricted || !isMeasured(path))) {
    return answer('absent', `The record of ${label} is not open to this request.`)
  }
  const unknown = `Nothing was recorded for ${label} ${when}${asFarAsVisible(boat)}, so its past is unknown.`
  if (history.isPastLimit(path))
    return answer('no_value', unknown, 'The boat has more readings of its kind than Purser keeps.')
  if (history.isKept && (isMeasured(path) || nature === 'switch' || nature === 'coordinate'))
    return answer('no_value', unknown)
  const why = history.isKept ? 'Purser does not record it' : 'Purser’s own history is turned off'
  return record.hasProvider
    ? answer('no_value', unknown, `${why}, and the history provider may not be set to keep it.`)
    : answer('no_provider', unknown, `${why}, and Signal K has no history provider.`)
}

/** The barometer's trend is its three-hour tendency, unless more hours were asked for or it has since turned. */
async function withTendency(context: PastContext, telling: Telling, told: Told): Promise<Told> {
  const { subject, range, boat, voice, want, text, tail, isCurrent } = telling
  if (subject.path !== BAROMETER || !voice.isUpToNow(range)) return told
  const hours = { from: range.to - TENDENCY_MS, to: range.to }
  const tendency = tendencyOf(
    boat,
    (await recordOf(context, subject, hours)).points,
    range.to,
    text,
  )
  const said =
    tendency?.display ?? 'Too little is on record for the barometer’s three-hour tendency.'
  const { answers, details = [] } = told
  if (want !== 'trend') return { ...told, details: [...details, said] }
  const moves = told.trend === 'rising' ? 1 : told.trend === 'falling' ? -1 : 0
  if (range.to - range.from > TENDENCY_MS || (!tendency && moves !== 0))
    return { ...told, answers: [...answers, said] }
  const present = isCurrent && `It is ${text(tail.last)} now.`
  // A move in the last minutes is news unless the tendency already tells of it.
  const isNews = moves !== 0 && !(tendency?.isMarked && moves === Math.sign(tendency.change))
  return isNews || !present
    ? { ...told, answers: [said, ...answers] }
    : { ...told, answers: [said, present], details: [...answers, ...details] }
}

/** A provider does not say that a series is a switch, but one of nothing but ones and zeros is. */
function isOnOrOff({ unit }: Subject, points: readonly Point[]): boolean {
  const extremes = points.flatMap(({ min, max }) => [min, max])
  return (
    unit === null && extremes.includes(1) && extremes.every((value) => value === 0 || value === 1)
  )
}

function unrecorded(reading: Reading, label: string): Past {
  const { path } = reading
  const say = about({ kind: 'history', subject: path, label, standing: 'no_value' })
  const facts = path.startsWith('derived.')
    ? [
        ...say.answer(
          `${capitalise(label)} is worked out from present readings, and has no record.`,
        ),
        ...say.hint('Ask for the past of an instrument behind it.'),
      ]
    : [
        ...say.answer(`${capitalise(label)} has no record with a mean or trend.`),
        ...say.hint(`get_events tells of alarms and of changes of state, and ${PRESENT}`),
      ]
  return { path, status: 'no_value', facts }
}

const LACKING = {
  highest: 'highest value',
  lowest: 'lowest value',
  average: 'average',
  total: 'total',
  count: 'starts to count',
}

/** Opens the answer where the reading has no such figure, as a temperature has no total. */
function lackOf({ want, label }: Telling, told: Told, isSwitched: boolean): string | false {
  if (want === undefined || want === 'trend') return false
  const isGiven = isSwitched ? want === 'count' || want === 'total' : told.asked !== undefined
  return !isGiven && `${capitalise(label)} has no ${LACKING[want]}.`
}

/** The figure is shown large under its label, so the label says which figure it is. */
const titleOf = ({ want, label }: PastFigure): string =>
  want === 'count' ? `${label} runs` : want === 'trend' ? label : `${want} ${label}`

export async function pastOfReading(
  context: PastContext,
  reading: Reading,
  question: Question,
): Promise<Past> {
  const { boat } = context
  const { voice, range, moment, want } = question
  const { path, status } = reading
  const label = nameOf(boat, reading)
  const subject = path.startsWith('derived.') ? undefined : subjectOf(boat, reading)
  if (!subject) return unrecorded(reading, label)
  // "Between from 190° and from 280°" is no sentence.
  const usual = (value: number): string =>
    valueText(subject, value, boat.units).replace(/^from /, '')
  const notation = notationOf(boat, subject, question.unit, usual)
  if (!notation) return { path, status: 'no_value', facts: unfitUnitFacts(label, question.unit) }

  const record = await recordOf(context, subject, range)
  const { points } = record
  const [head, tail] = [points[0], points.at(-1)]
  if (!head || !tail) return { ...nothing(context, subject, record, label, question), path }
  const isUpToNow = moment === undefined && voice.isUpToNow(range)
  const isLost = isUpToNow && status !== 'ok' && status !== 'absent'
  const mayEndMs = status === 'ok' ? SLOW_SENSOR_MS : FRESH_MS
  const telling: Telling = {
    ...{ ...record, boat, voice, subject, range, want, label, head, tail },
    text: notation.text,
    isCurrent: isUpToNow && !isLost && voice.now - tail.to <= mayEndMs,
    isOn: switchState(reading.value) === 1,
  }
  const east =
    subject.nature === 'coordinate' &&
    (await recordOf(context, { ...subject, path: LONGITUDE }, range))
  const fixes = east ? fixesOf(points, east.points) : undefined
  const isSwitched = subject.nature === 'switch' || isSwitch(path) || isOnOrOff(subject, points)

  const tell = async (): Promise<(Told & { isExact?: boolean }) | undefined> => {
    if (moment !== undefined) return tellMoment(telling, moment, fixes)
    if (fixes) return tellTrack(telling, fixes)
    if (isSwitched) return tellSwitch(telling)
    const chart = lineOf(telling, notation)
    if (subject.nature === 'counter') return { ...tellCounter(telling), chart }
    return withTendency(context, telling, { ...tellLevel(telling), chart })
  }
  const told = await tell()
  if (!told) return { ...nothing(context, subject, record, label, question), path }

  const { answers, caveats = [], details = [], asked, chart, isExact = true, ...figures } = told
  const lack = moment === undefined && lackOf(telling, told, isSwitched)
  const seenMs = seenIn(points, range)
  const figure =
    asked && !lack
      ? {
          measured: subject,
          ...asked,
          label,
          want: moment !== undefined ? 'trend' : isSwitched ? 'count' : (want ?? 'average'),
          isPartial: !isWhole(seenMs, range),
        }
      : undefined
  const quantity = figure && {
    value: figure.value,
    unit: siUnitOf(figure.measured),
    text: figure.text,
  }
  const thing = {
    kind: 'history',
    subject: path,
    label,
    standing: isExact ? 'past' : 'no_value',
  } as const
  const say = about(thing)
  const [first, ...others] = answers.filter(Boolean)
  return {
    path,
    status: isExact ? 'ok' : 'no_value',
    figure,
    figures: {
      ...figures,
      unit: fixes && moment === undefined ? 'm' : subject.unit,
      ...(moment === undefined && {
        coverage: Number((seenMs / (range.to - range.from)).toFixed(2)),
      }),
    },
    facts: [
      ...about({ ...thing, standing: 'no_value' }).answer(lack),
      ...about({ ...thing, label: figure ? titleOf(figure) : label, quantity, chart }).answer(
        first,
      ),
      ...say.answer(...others),
      ...say.caveat(isLost && 'There is no current reading.', ...caveats, ...record.caveats),
      ...say.detail(...details, moment === undefined && voice.missing(points, range)),
    ],
  }
}
