/** A measurement or an angle: its latest trend, its extremes with their times, and its change. */
import { capitalise } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { merged, sinceLastSensorChange, total, type Point } from '../../history/point.ts'
import { signedAngle } from '../../readings/notation.ts'
import { significant, someOf, type Telling, type Told } from './telling.ts'
import { latestTrend, wholeChange, type Trend } from '../trend.ts'
import { lasting } from '../voice.ts'

const LONGEST_PRESENT_MS = 5 * MINUTE_MS
/** One knot, in m/s. */
const UNDER_WAY = 0.5
const TURN = 2 * Math.PI
/** Angles whose mean vector is shorter than this point every way, and have no mean. */
const LEAST_AGREEMENT = 0.1
const BEARING = /heading|courseOverGround|bearing|direction|azimuth|\.set/i

/** A bearing runs from 0 to 2π, and any other angle has a sign. */
export function inOneTurn({ subject }: Pick<Telling, 'subject'>, value: number): number {
  if (subject.nature !== 'angle') return value
  const signed = Number(signedAngle(value).toFixed(6))
  return BEARING.test(subject.path) && signed < 0 ? signed + TURN : signed + 0
}

function moving({ subject: { nature, path } }: Telling, isUp: boolean): string {
  if (path.startsWith('environment.depth.below'))
    return isUp ? 'rising (deepening)' : 'falling (shoaling)'
  if (nature !== 'angle') return isUp ? 'rising' : 'falling'
  const turning = isUp ? 'turning clockwise' : 'turning anticlockwise'
  return /wind\.direction/.test(path) ? `${isUp ? 'veering' : 'backing'} (${turning})` : turning
}

/** A change too small to show in the skipper's units is no change. */
function shownTrend({ points, subject, text }: Telling): Trend | undefined {
  const trend = latestTrend(points, subject)
  if (!trend || subject.nature === 'angle') return trend
  const { since, latest, movedFrom } = trend
  if (text((movedFrom ?? since).value) !== text((movedFrom ? since : latest).value)) return trend
  return { direction: 'steady', since: movedFrom ?? since, latest }
}

function trendSentence(telling: Telling, trend: Trend | undefined): string {
  const { label, voice, range, tail, isCurrent } = telling
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const endedAt = voice.at(Math.min(tail.to, voice.now))
  const [name, end] = [capitalise(label), isCurrent ? 'now' : `at ${endedAt}`]
  if (!trend) {
    const mean = `${isCurrent ? 'is' : 'was'} about ${text(tail.last)} ${end}`
    return `${name} ${mean}, and its record is too short to show a trend.`
  }
  const { direction, since, latest, movedFrom } = trend
  // In a long window the last point is itself a long mean, and no present value.
  const tailMs = tail.to - tail.from
  const smoothedMs = trend.smoothedMs ?? (tailMs > LONGEST_PRESENT_MS ? tailMs : undefined)
  const from = `${isCurrent ? 'since' : 'from'} ${voice.at(since.at)}`
  const last = smoothedMs
    ? `${text(latest.value)} over the last ${lasting(smoothedMs)}${isCurrent ? '' : ` to ${endedAt}`}`
    : `${text(latest.value)} ${end}`
  const was = isCurrent ? 'has been' : 'was'
  if (direction !== 'steady') {
    // A move that fills the window did not begin just as the window does.
    const began = since.at <= range.from + (smoothedMs ?? MINUTE_MS) ? `${from} or earlier` : from
    return `${name} ${was} ${moving(telling, direction === 'rising')} ${began}: ${text(since.value)} then, ${last}.`
  }
  if (!movedFrom)
    return `${name} ${isCurrent ? 'has shown' : 'showed'} no clear trend ${from}: ${last}.`
  const move = `${moving(telling, since.value > movedFrom.value)} ${voice.between({ from: movedFrom.at, to: since.at })}`
  return `${name} was ${move}: ${text(movedFrom.value)} before, ${text(since.value)} after. It then levelled off: ${last}.`
}

/** Where the trend is one of longer means, so are the two ends, or a gust would pass for a change. */
function endsOf(
  { points, head, tail, subject }: Telling,
  meanMs = 0,
): [first: number, last: number] {
  const opening = points.filter(({ from }) => from > head.from && from < head.from + meanMs)
  const closing = points.filter(({ from }) => from < tail.from && from >= tail.to - meanMs)
  const meanOf = (point: Point, others: Point[]): number =>
    merged([point, ...others], subject.nature).mean
  return [
    opening.length > 0 ? meanOf(head, opening) : head.first,
    closing.length > 0 ? meanOf(tail, closing) : tail.last,
  ]
}

function hasMean({ points, subject }: Telling): boolean {
  if (subject.nature !== 'angle') return true
  const sum = (of: (angle: number) => number): number =>
    total(points, ({ mean, seenMs }) => of(mean) * seenMs)
  return Math.hypot(sum(Math.sin), sum(Math.cos)) >= LEAST_AGREEMENT * sum(() => 1)
}

/** The mean and both extremes, to follow the reading's name. */
function spreadOf(telling: Telling, whole: Point, hasArc: boolean): string {
  const { voice, subject } = telling
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const { min, max, mean, minAt, maxAt } = whole
  if (!hasMean(telling)) return 'pointed every way, so it has no mean'
  if (!hasArc) return `had a mean of ${text(mean)}, but swung right round`
  if (text(min) === text(max)) return `stayed at ${text(mean)}`
  if (subject.nature === 'angle')
    return `had a mean of ${text(mean)}, and lay between ${text(min)} and ${text(max)}`
  const when = (at: number, usual: number | undefined): string =>
    `${usual === undefined ? '' : 'in one sample '}at ${voice.at(at)}`
  return `had a mean of ${text(mean)}, a low of ${text(min)} ${when(minAt, whole.usualMin)} and a high of ${text(max)} ${when(maxAt, whole.usualMax)}`
}

/** A boat's average speed over a day says little if she lay still for much of it. */
function underWaySentence({ subject, points, text }: Telling): string | false {
  const [head, ...rest] = points.filter(({ mean }) => mean >= UNDER_WAY)
  if (!head || !subject.path.startsWith('navigation.speed')) return false
  const { mean, seenMs } = merged([head, ...rest], subject.nature)
  const isMostly = seenMs > 0.95 * total(points, (point) => point.seenMs)
  return (
    !isMostly &&
    `That counts her time at rest; in ${lasting(seenMs)} under way it was ${text(mean)}.`
  )
}

/** The highest, the lowest or the mean by itself, if that is what is wanted and the reading has one. */
function oneFigure(telling: Telling, whole: Point): Told | undefined {
  const { want, label, voice, points, range, subject } = telling
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const during = voice.during(points, range)
  const asked = (value: number): Told['asked'] & object => ({
    value: inOneTurn(telling, value),
    text: text(value),
  })
  if (want === 'average' && hasMean(telling)) {
    const answer = `${capitalise(label)} averaged ${text(whole.mean)} ${during}.`
    return { answers: [answer], caveats: [underWaySentence(telling)], asked: asked(whole.mean) }
  }
  if ((want !== 'highest' && want !== 'lowest') || subject.nature === 'angle') return undefined
  const [value, at, usual] =
    want === 'highest'
      ? [whole.max, whole.maxAt, whole.usualMax]
      : [whole.min, whole.minAt, whole.usualMin]
  return {
    answers: [`The ${want} ${label} ${during} was ${text(value)}, at ${voice.at(at)}.`],
    caveats: [
      usual !== undefined && `That was one sample; apart from it the ${want} was ${text(usual)}.`,
    ],
    asked: asked(value),
  }
}

/** The latest trend may run against the change over the whole window, which is then said as well. */
function changeSentence(telling: Telling, trend: Trend | undefined): string | false {
  const { points, head, tail } = telling
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const toldFrom =
    trend && (trend.movedFrom ?? (trend.direction === 'steady' ? undefined : trend.since))
  const isToldWhole = toldFrom && toldFrom.at <= head.from + (tail.to - head.from) / 8
  const [first, last] = endsOf(telling, trend?.smoothedMs)
  const isTold = isToldWhole === true || (toldFrom && text(toldFrom.value) === text(first))
  const hasChanged = points.length > 2 && !isTold && text(first) !== text(last)
  return hasChanged && `It was ${text(first)} at first, and ${text(last)} at the end.`
}

export function tellLevel(telling: Telling): Told {
  const { points, head, subject, voice, range, label, want } = telling
  const figure = (value: number): number => significant(inOneTurn(telling, value))
  const whole = merged([head, ...points.slice(1)], subject.nature)
  const trend = shownTrend(telling)
  const hasArc =
    hasMean(telling) && (subject.nature !== 'angle' || whole.max - whole.min < 0.95 * TURN)
  const latest = sinceLastSensorChange(points)
  const tookOverAt = latest.length < points.length ? latest[0]?.from : undefined
  const handover =
    tookOverAt !== undefined &&
    `Another sensor took over at ${voice.at(tookOverAt)}, and any step between the two is no trend.`

  const spread = `${capitalise(voice.during(points, range))}, ${label} ${spreadOf(telling, whole, hasArc)}.`
  const moved = trendSentence(telling, trend)
  const [answer, other] = want === 'trend' ? [moved, spread] : [spread, moved]
  const one = oneFigure(telling, whole)
  return {
    ...(hasMean(telling) && { mean: figure(whole.mean) }),
    ...(hasArc && {
      min: figure(whole.min),
      max: figure(whole.max),
      min_at: voice.stamp(whole.minAt),
      max_at: voice.stamp(whole.maxAt),
    }),
    ...(trend && { trend: trend.direction, trend_since: voice.stamp(trend.since.at) }),
    change: latest.length > 1 ? significant(wholeChange(latest, subject.nature)) : null,
    points: someOf(points).map((point) => ({
      time: voice.stamp(point.from),
      value: figure(point.mean),
    })),
    answers: [answer],
    caveats: [want === 'trend' && handover],
    ...one,
    details: [
      one && answer,
      other,
      handover ? want !== 'trend' && handover : changeSentence(telling, trend),
    ],
  }
}
