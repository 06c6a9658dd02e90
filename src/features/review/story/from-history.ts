/** The part of a story that the boat's memory tells: miles, track, charts and alarms. */
import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import { MINUTE_MS } from '../../../base/time.ts'
import { DANGER_EVENTS, type BoatEvent } from '../../../history/event.ts'
import { LATITUDE } from '../../../history/kept.ts'
import { total } from '../../../history/point.ts'
import type { Coverage } from '../../../history/view.ts'
import { foldRepeats } from '../../../past/events/folding.ts'
import { duration } from '../../../readings/notation.ts'
import { UNITS } from '../../../readings/unit-table.ts'
import { atGaps, chartOf, HISTORY_OFF, quantitiesOf, type Sources } from './instruments.ts'
import { MAX_MOMENTS } from './moments.ts'
import type { Fix, Moment, Range, Story } from './types.ts'

/** A restart is shorter, and is not worth a remark. */
const SLACK_MS = 5 * MINUTE_MS
const NO_RECORD =
  'Purser has no record of this time, so the track, the instruments and the alarms are not known.'

export interface Teller extends Sources {
  eventText: (event: BoatEvent) => string
  /** Positions are given only where they are asked for. */
  withTrack: boolean
}

/** To the minute, but a few seconds are not made into one. */
const lasting = (ms: number): string =>
  duration(ms < 2 * MINUTE_MS ? ms / 1000 : Math.round(ms / MINUTE_MS) * 60)

function momentOf(event: BoatEvent, title: string): Moment {
  const { kind, subject, at, until, state = '' } = event
  const moment = {
    id: `${kind}-${at}-${subject}-${event.instance ?? ''}${state}`,
    at,
    until,
    title,
  }
  if (DANGER_EVENTS.includes(kind))
    return { ...moment, lane: 'alarms', status: 'danger', standsOut: true }
  if (kind !== 'alarm') {
    return {
      ...moment,
      lane: 'events',
      standsOut: ['overflow', 'instruments_lost', 'passage'].includes(kind),
    }
  }
  const isGrave = state === 'alarm' || state === 'emergency'
  return { ...moment, lane: 'alarms', status: isGrave ? 'alarm' : 'warning', standsOut: isGrave }
}

function coverageNotes({ watchedMs, heardMs, gaps }: Coverage, lengthMs: number): string[] {
  if (watchedMs === 0) return [NO_RECORD]
  const unseenMs = Math.max(
    lengthMs - watchedMs,
    total(gaps, ({ from, to }) => to - from),
  )
  return [
    unseenMs >= SLACK_MS &&
      `Purser has no record of ${lasting(unseenMs)} of this time. What happened then is not known.`,
    watchedMs - heardMs >= SLACK_MS &&
      `No instrument was heard for ${lasting(watchedMs - heardMs)}.`,
  ].filter((note) => note !== false)
}

/** What only touches the span's edge belongs to the time beside it. */
function isOfStory({ kind, at, until, wentSilent }: BoatEvent, { from, to }: Range): boolean {
  if (kind === 'passage') return wentSilent === true
  return kind !== 'restart' && (at < to || at === from) && (until > from || at >= from)
}

/** Past the limit, a pump's hundredth run gives way to an alarm, and an old alarm to a newer one. */
function mostTelling(events: readonly BoatEvent[]): BoatEvent[] {
  const rank = ({ kind }: BoatEvent): number =>
    DANGER_EVENTS.includes(kind) ? 0 : kind === 'alarm' ? 1 : 2
  return events.toSorted((a, b) => rank(a) - rank(b) || b.at - a.at).slice(0, MAX_MOMENTS)
}

export async function withHistory(story: Story, teller: Teller): Promise<Story> {
  const { history, boat, eventText, withTrack } = teller
  if (!history.isKept) return { ...story, notes: [HISTORY_OFF, ...story.notes] }
  const { span } = story
  const lengthMs = span.to - span.from
  // A time yet to come has no length, and must not borrow the readings of this minute.
  if (lengthMs <= 0) return { ...story, notes: [NO_RECORD, ...story.notes] }
  const quantities = quantitiesOf(boat)
  const [found, track, engines, happened, coverage] = await Promise.all([
    history.series(span, { paths: [LATITUDE, ...quantities.flatMap(({ paths }) => paths)] }),
    history.track(span),
    history.engineRuns(span),
    history.events(span),
    history.coverage(span),
  ])
  const trouble = found.trouble ?? track.trouble ?? happened.trouble ?? coverage.trouble
  const atLeast = (seenMs: number): string =>
    trouble || lengthMs - seenMs >= SLACK_MS ? 'at least ' : ''

  const distance =
    track.seenMs > 0 ? atLeast(track.seenMs) + boat.units.of('distance', track.metres) : 'not known'
  const engineHours = engines.map(({ path, runningMs, seenMs }) => ({
    label: engines.length > 1 ? `${capitalise(path.split('.')[1] ?? '')} engine` : 'Engine',
    text:
      runningMs === 0
        ? 'not seen running'
        : atLeast(seenMs) + lasting(Math.min(runningMs, lengthMs)),
  }))
  const charts = (
    await Promise.all(quantities.map((one) => chartOf(boat, found.series, one)))
  ).flat()
  const uncharted = quantities.filter(
    ({ name }) => !charts.some(({ quantity }) => quantity === name),
  )

  const fixes = track.fixes.map(({ at, latitude, longitude }): Fix => [at, latitude, longitude])
  const stretches = atGaps(found.series.find(({ path }) => path === LATITUDE)?.points ?? [], fixes)
  const { value: perMile, symbol } = boat.units.plotted('distance', UNITS.nauticalMile.size)

  const events = foldRepeats(happened.events.filter((event) => isOfStory(event, span)))
  const moments = await mapInSlices(
    mostTelling(events),
    (event) => momentOf(event, eventText(event)),
    boat.signal,
  )
  const isSeen = coverage.watchedMs > 0
  const notes = [
    trouble && `The history cannot be read (${trouble}), so much may be missing.`,
    ...coverageNotes(coverage, lengthMs),
    isSeen &&
      uncharted.length > 0 &&
      `Not on record: ${uncharted.map(({ name }) => name.toLowerCase()).join(', ')}.`,
    (happened.isCut || events.length > MAX_MOMENTS) &&
      'Too much happened to show it all. Choose a shorter time.',
    boat.isRestricted && 'Whatever this login may not read is left out.',
  ]
  return {
    ...story,
    figures: [
      { label: 'Distance', text: distance },
      ...story.figures,
      ...(engineHours.length > 0 ? engineHours : [{ label: 'Engine', text: 'not known' }]),
    ],
    notes: [...notes.filter((note) => typeof note === 'string'), ...story.notes],
    unseen: coverage.gaps,
    track:
      withTrack && fixes.length > 0
        ? { stretches, unit: { symbol, metres: UNITS.nauticalMile.size / perMile } }
        : null,
    charts,
    moments: [...moments, ...story.moments].sort((a, b) => a.at - b.at),
  }
}
