/** What one reading did over a range, or read at a moment. */
import { capitalise, sentences } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { asFarAsVisible } from '../../gate/misses.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { isMeasured, isSwitch, LONGITUDE, switchState } from '../../history/kept.ts'
import { pointAt, type Point, type Range } from '../../history/point.ts'
import { labelOf } from '../../readings/labels.ts'
import { coordinates } from '../../readings/notation.ts'
import type { Reading } from '../../readings/reading.ts'
import { valueText } from '../../readings/value-text.ts'
import { BAROMETER, TENDENCY_MS, tendencyOf } from '../../past/barometer.ts'
import type { Subject } from '../../past/provider-table.ts'
import { mayAskProviders, recordOf, seenIn, type SeriesRecord } from '../../past/record.ts'
import { subjectOf } from './subject.ts'
import { tellCounter, tellSwitch } from './tell-amounts.ts'
import { inOneTurn, tellLevel } from './tell-level.ts'
import { fixesOf, tellTrack, type Fix } from './tell-track.ts'
import { significant, type Telling, type Told } from './telling.ts'
import type { Voice } from '../../past/voice.ts'

const PRESENT = 'read_sensor gives the present value.'
/** A record that ends this long ago reaches the present only if its sensor is live, and slow. */
const FRESH_MS = 2 * MINUTE_MS
const SLOW_SENSOR_MS = 20 * MINUTE_MS

export interface Question {
  voice: Voice
  range: Range
  /** Asks for the value at this time, which lies in the range. */
  moment?: number
  /** Asks for the highest, the lowest or the mean, which is then said before the trend. */
  leadsWithExtremes?: boolean
}

export interface Past extends Told {
  status: 'ok' | 'no_value' | 'absent' | 'no_provider'
}

function nothing(
  context: ToolContext,
  subject: Subject,
  record: SeriesRecord,
  label: string,
  { voice, range, moment }: Question,
): Past {
  const { history, boat } = context
  const when = moment === undefined ? `in ${voice.window(range)}` : `at or near ${voice.at(moment)}`
  const answer = (status: Past['status'], headline: string, details?: string): Past => ({
    status,
    headline,
    details: sentences(details, record.caveats, PRESENT),
  })
  if (record.rejected > 0)
    return answer('no_value', `Only implausible values were recorded for ${label} ${when}.`)
  if (!mayAskProviders(context, subject) && (boat.isRestricted || !isMeasured(subject.path))) {
    return answer('absent', `The record of ${label} is not open to this request.`)
  }
  const unknown = `Nothing was recorded for ${label} ${when}${asFarAsVisible(boat)}, so its past is unknown.`
  if (
    history.isKept &&
    (isMeasured(subject.path) || isSwitch(subject.path) || subject.nature === 'coordinate')
  )
    return answer('no_value', unknown)
  const why = history.isKept ? 'Purser does not record it' : 'Purser’s own history is turned off'
  return record.hasProvider
    ? answer('no_value', unknown, `${why}, and the history provider may not be set to keep it.`)
    : answer('no_provider', unknown, `${why}, and Signal K has no history provider.`)
}

function tellMoment(
  telling: Telling,
  moment: number,
  fixes: ReadonlyMap<Point, Fix> | undefined,
): Past {
  const { points, voice, label, subject, head } = telling
  const distance = ({ from }: Point): number => Math.abs(from - moment)
  const exact = pointAt(points, moment)
  const point = exact ?? points.reduce((a, b) => (distance(b) < distance(a) ? b : a), head)
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const fix = fixes?.get(point)
  const { mean, min, max } = point
  const isLong = point.to - point.from > 5 * MINUTE_MS
  const when = isLong ? voice.between(point) : `at ${voice.at(point.from)}`
  const spread =
    text(min) === text(max) || subject.nature === 'counter'
      ? ''
      : ` on average, and between ${text(min)} and ${text(max)}`
  const state = min >= 0.5 ? 'on' : max >= 0.5 ? 'on for part of the time' : 'off'
  const said = fix
    ? `The boat was at ${coordinates(fix)} at ${voice.at(isLong ? fix.at : point.from)}.`
    : `${capitalise(when)}, ${label} was ${subject.nature === 'switch' ? state : text(mean) + spread}.`
  if (!exact)
    return {
      status: 'no_value',
      headline: `Nothing was recorded for ${label} at ${voice.at(moment)}.`,
      details: said,
    }
  const time = voice.stamp(point.from)
  const figure = (value: number): number => significant(inOneTurn(telling, value))
  const figures = fix
    ? {
        track: [
          { time, latitude: significant(fix.latitude), longitude: significant(fix.longitude) },
        ],
      }
    : {
        value: figure(mean),
        mean: figure(mean),
        min: figure(min),
        max: figure(max),
        points: [{ time, value: figure(mean) }],
      }
  return { status: 'ok', ...figures, headline: said }
}

/** The barometer always has its tendency. It leads when the window is too short to show it. */
async function withTendency(context: ToolContext, telling: Telling, told: Told): Promise<Told> {
  const { subject, range, boat, voice } = telling
  if (subject.path !== BAROMETER || range.to < voice.now) return told
  const { points } = await recordOf(context, subject, {
    from: range.to - TENDENCY_MS,
    to: range.to,
  })
  const tendency = tendencyOf(boat, points, range.to)
  if (!tendency)
    return {
      ...told,
      details: sentences(told.details, 'There is too little record for a three-hour tendency.'),
    }
  const leads = tendency.isMarked && told.trend !== 'rising' && told.trend !== 'falling'
  return {
    ...told,
    headline: leads
      ? sentences(tendency.display, told.headline)
      : sentences(told.headline, tendency.display),
  }
}

/** A provider does not say that a series is a switch, but one of nothing but ones and zeros is. */
function isOnOrOff({ unit }: Subject, points: readonly Point[]): boolean {
  const extremes = points.flatMap(({ min, max }) => [min, max])
  return (
    unit === null && extremes.includes(1) && extremes.every((value) => value === 0 || value === 1)
  )
}

export async function pastOf(
  context: ToolContext,
  reading: Reading,
  question: Question,
): Promise<Past> {
  const { boat } = context
  const { voice, range, moment } = question
  const label = labelOf(reading.path, reading.meta)
  if (reading.path.startsWith('derived.')) {
    const headline = 'That figure is worked out from present readings, and has no record.'
    return { status: 'no_value', headline, details: 'Ask for the past of an instrument behind it.' }
  }
  const subject = subjectOf(boat, reading)
  if (!subject) {
    const details = `get_events tells of alarms and of changes of state, and ${PRESENT}`
    return {
      status: 'no_value',
      headline: `${capitalise(label)} has no record with a mean or trend.`,
      details,
    }
  }
  const record = await recordOf(context, subject, range)
  const { points } = record
  const [head, tail] = [points[0], points.at(-1)]
  if (!head || !tail) return nothing(context, subject, record, label, question)

  const endedMs = voice.now - tail.to
  const isCurrent =
    range.to >= voice.now &&
    endedMs <=
      (reading.status === 'ok' ? SLOW_SENSOR_MS : reading.status === 'absent' ? FRESH_MS : -1)
  // "Between from 190° and from 280°" is no sentence.
  const text = (value: number): string =>
    valueText(subject, value, boat.units).replace(/^from /, '')
  const isOn = switchState(reading.value) === 1
  const telling = {
    ...record,
    boat,
    voice,
    subject,
    range,
    label,
    text,
    head,
    tail,
    isCurrent,
    isOn,
  }
  const east =
    subject.nature === 'coordinate' &&
    (await recordOf(context, { ...subject, path: LONGITUDE }, range))
  const fixes = east ? fixesOf(points, east.points) : undefined
  const doubt = voice.doubtBefore(context.history.runningSince, head.from)
  if (moment !== undefined) {
    const then = tellMoment(telling, moment, fixes)
    return { unit: subject.unit, ...then, details: sentences(then.details, doubt) }
  }

  const told = fixes
    ? tellTrack(telling, fixes)
    : subject.nature === 'switch' || isOnOrOff(subject, points)
      ? tellSwitch(telling)
      : subject.nature === 'counter'
        ? tellCounter(telling)
        : await withTendency(context, telling, tellLevel(telling, question.leadsWithExtremes))
  if (!told) return nothing(context, subject, record, label, question)
  const isLost = range.to >= voice.now && reading.status !== 'ok' && reading.status !== 'absent'
  return {
    ...told,
    status: 'ok',
    unit: fixes ? 'm' : subject.unit,
    coverage: Number((seenIn(points, range) / (range.to - range.from)).toFixed(2)),
    headline: sentences(told.headline, isLost && 'There is no current reading.'),
    details: sentences(told.details, voice.missing(points, range), record.caveats, doubt),
  }
}
