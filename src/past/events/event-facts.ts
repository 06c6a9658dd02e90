/** What happened in a period, in a few sentences, the worst first. */
import { fitting } from '../../base/fitting.ts'
import { counted } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import {
  DANGER_EVENTS,
  EVENT_KINDS,
  isAlarmOrDanger,
  type BoatEvent,
  type EventKind,
} from '../../history/event.ts'
import type { Range } from '../../history/point.ts'
import type { Coverage, FoundEvents } from '../../history/view.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { rankOf } from '../../signalk/alarm-state.ts'
import type { PastContext } from '../period.ts'
import { lasting, Voice } from '../voice.ts'
import { eventText, eventTitle } from './event-text.ts'
import { foldRepeats, foldTopics } from './folding.ts'
import { wholeStretch } from './stretch.ts'
import { belongsTo, TOPICS, type EventTopic } from './topics.ts'

const GRAVE_BYTES = 600
const OTHER_BYTES = 650
/** Of the lesser events, these are the answer, and the rest are details. */
const LEADING_OTHERS = 3
/** Asked about by themselves, these are told by their latest beginning. */
const RUNS: readonly EventKind[] = ['anchor', 'engine', 'pump']
/** Less unseen time than this, as for a restart, takes nothing from a quiet night. */
const UNSEEN_MS = 3 * MINUTE_MS

export interface EventQuery extends Range {
  /** Follows a verb: "yesterday". Left out, the range's length is said. */
  label?: string | undefined
  topic?: EventTopic | undefined
  /** The keys of the dangers that the caller tells as present. */
  presentDangers?: readonly string[]
}

interface Telling {
  boat: Boat
  voice: Voice
  query: EventQuery
  found: FoundEvents
  coverage: Coverage
  /** For a topic, the latest run of each of its machines or of the anchor watch, newest first. */
  latest: readonly BoatEvent[]
  /** Why nothing of the topic could have been recorded, if that is so. */
  unsensed: string | undefined
}

/** A collision's subject is its kind and then the vessel's context, which a close pass has alone. */
const vesselOf = ({ subject }: BoatEvent): string => subject.slice(subject.indexOf(' ') + 1)

function worstFirst(a: BoatEvent, b: BoatEvent): number {
  const by = (of: (event: BoatEvent) => number): number => of(a) - of(b)
  return (
    by(({ kind }) => EVENT_KINDS.indexOf(kind)) ||
    by(({ kind, state = '' }) => (kind === 'alarm' ? rankOf(state) : 0)) ||
    by(({ outcome }) => Number(outcome === 'ended')) ||
    by(({ kind, metres = 0 }) => (kind === 'close_pass' ? metres : 0)) ||
    by(({ at }) => at)
  )
}

/** One for each thing, without those that another already tells. */
function headlines({ found: { events }, query }: Telling): BoatEvent[] {
  const ofKind = (...kinds: EventKind[]): BoatEvent[] =>
    events.filter(({ kind }) => kinds.includes(kind))
  const blackouts = ofKind('instruments_lost')
  const dangers = new Set([
    ...ofKind(...DANGER_EVENTS).map(({ subject }) => subject),
    ...(query.presentDangers ?? []),
  ])
  const isToldElsewhere = ({ kind, subject, at, until }: BoatEvent): boolean =>
    (kind === 'alarm' && dangers.has(subject)) ||
    (kind === 'sensor_lost' &&
      blackouts.some((all) => at >= all.at - 2 * MINUTE_MS && until <= all.until + 2 * MINUTE_MS))
  const topics = foldTopics(events.filter((event) => !isToldElsewhere(event))).sort(worstFirst)

  // A risk of collision and the close pass that came of it are one encounter.
  const passes = new Map(
    topics.filter(({ kind }) => kind === 'close_pass').map((pass) => [pass.subject, pass]),
  )
  const risks = new Set(ofKind('collision').map(vesselOf))
  const told = topics
    .filter(({ kind, subject }) => kind !== 'close_pass' || !risks.has(subject))
    .map((event) => {
      const metres = event.kind === 'collision' ? passes.get(vesselOf(event))?.metres : undefined
      return metres === undefined
        ? event
        : { ...event, metres: Math.min(metres, event.metres ?? Infinity) }
    })
  // One alarm with many wordings must not crowd the others out.
  const bySubject = [...Map.groupBy(told, ({ kind, subject }) => `${kind} ${subject}`).values()]
  return [
    ...bySubject.flatMap((some) => some.slice(0, 1)),
    ...bySubject.flatMap((some) => some.slice(1)),
  ]
}

function periodText({ voice, query }: Telling): string {
  return query.label ?? `in ${voice.window(query)}`
}

/** The time that the record cannot speak for. */
function blindSpots(telling: Telling): string | undefined {
  const { voice, query, coverage } = telling
  const length = query.to - query.from
  if (length - coverage.watchedMs < Math.min(UNSEEN_MS, length / 4)) return undefined
  const [longest] = coverage.gaps.toSorted((a, b) => b.to - b.from - (a.to - a.from))
  const when =
    longest &&
    (longest.from === query.from ? `before ${voice.at(longest.to)}` : voice.between(longest))
  const rest = when
    ? `the time ${when}${coverage.gaps.length > 1 ? ', nor of shorter gaps' : ''}`
    : 'the rest'
  return `Purser was watching for only ${lasting(coverage.watchedMs)} of ${voice.window(query)}. Nothing is known of ${rest}.`
}

/** A quiet night is claimed only for time that was watched, with instruments that could have told. */
function nothingFound(telling: Telling, isPartial: boolean): string {
  const { boat, query, coverage, found } = telling
  const { none } = TOPICS[query.topic ?? 'alarms']
  const when = isPartial ? 'in the time that was watched' : periodText(telling)
  const silentMs = coverage.watchedMs - coverage.heardMs
  if (boat.isRestricted)
    return `This login sees no ${none} ${when}, but access rules may hide some.`
  if (telling.unsensed) return `Whether there was any ${none} is unknown: ${telling.unsensed}.`
  if (found.trouble !== undefined || found.isCut) return `Whether there was any ${none} is unknown.`
  if (silentMs >= UNSEEN_MS || coverage.heardMs === 0) {
    return `No ${none} was recorded ${when}, but the instruments were silent for ${lasting(silentMs)}, so that is no all-clear.`
  }
  if (query.topic && found.events.some(({ kind }) => kind === 'sensor_lost'))
    return `No ${none} was recorded ${when}, but a sensor was lost, so that is no all-clear.`
  return `No ${none} was recorded ${when}.`
}

function untimedText({ found }: Telling): string | false {
  if (!found.isOlderUntimed) return false
  const titles = foldTopics(found.untimed).sort(worstFirst).map(eventTitle)
  const held = fitting(titles, GRAVE_BYTES / 2, String).join(' ')
  return `The record from before Purser last started is left out, as the computer’s clock cannot tell how long ago that was.${held && ` It holds: ${held}`}`
}

async function latestRuns(
  history: PastContext['history'],
  events: readonly BoatEvent[],
): Promise<BoatEvent[]> {
  const runs = events.filter(({ kind }) => RUNS.includes(kind))
  const latest = [...new Map(runs.map((run) => [run.subject, run])).values()]
    .sort((a, b) => b.at - a.at)
    .slice(0, LEADING_OTHERS)
  return Promise.all(latest.map((run) => wholeStretch(history, run)))
}

function factsOf(telling: Telling): Fact[] {
  const { boat, voice, query, found, latest } = telling
  const say = about({ kind: 'event', standing: 'past', label: `events ${periodText(telling)}` })
  const tell = (event: BoatEvent): string => eventText(event, boat, voice)
  const blind = blindSpots(telling)
  const topics = headlines(telling)
  const overflow = topics.find(({ kind }) => kind === 'overflow')
  const grave = topics.filter(isAlarmOrDanger)
  const lesser = topics.filter((event) => !isAlarmOrDanger(event) && event !== overflow)
  const latestOf = ({ kind, subject }: BoatEvent): BoatEvent | undefined =>
    latest.find((run) => run.kind === kind && run.subject === subject)
  const hasEarlier = (run: BoatEvent): boolean =>
    lesser.some((all) => latestOf(all) === run && all.at < run.at)
  // A lone run is told as the latest, and one start is what a gap in the watch already tells.
  const rest = lesser.filter((event) => {
    const run = latestOf(event)
    return run ? hasEarlier(run) : !(event.kind === 'restart' && blind && event.count === 1)
  })
  // A restart that lost no time is no news, and nor is how often the anchor went down before.
  const isAside = (event: BoatEvent): boolean =>
    event.kind === 'restart' ? !blind : event.kind === 'anchor' && latestOf(event) !== undefined
  const others = rest.filter((event) => !isAside(event))
  const toldGrave = fitting(grave, GRAVE_BYTES, tell)
  const toldOthers = fitting(others, OTHER_BYTES, tell)
  const untoldGrave = grave.slice(toldGrave.length)
  const stillOn = untoldGrave.filter(({ outcome }) => outcome === 'ongoing').length
  const wanted = query.topic
    ? lesser.filter(({ kind }) => kind !== 'anchor' && kind !== 'sensor_lost')
    : []
  const isQuiet =
    grave.length + wanted.length + (query.presentDangers?.length ?? 0) === 0 && !overflow
  return [
    ...say.answer(
      ...toldGrave,
      untoldGrave.length > 0 &&
        `That leaves ${counted(untoldGrave.length, 'more alarm or danger', 'more alarms or dangers')}, ${stillOn} still active.`,
      overflow && tell(overflow),
      ...latest.map((run) =>
        eventText(run, boat, voice, voice.isUpToNow(query) && hasEarlier(run)),
      ),
      isQuiet && blind,
      isQuiet && nothingFound(telling, blind !== undefined),
      ...toldOthers.slice(0, LEADING_OTHERS),
    ),
    ...say.detail(
      ...toldOthers.slice(LEADING_OTHERS),
      ...rest.filter(isAside).map(tell),
      others.length > toldOthers.length &&
        `Not told: ${counted(others.length - toldOthers.length, 'lesser event')}.`,
    ),
    ...say.caveat(
      !isQuiet && blind,
      !isQuiet && boat.isRestricted && 'Access rules may hide others from this login.',
      found.trouble !== undefined && `The older record could not be read: ${found.trouble}.`,
      found.isCut &&
        'There were too many events, and the oldest are left out. Ask for a shorter time.',
      untimedText(telling),
    ),
  ]
}

/** The facts of a period, and its events with their repeats folded, oldest first. */
export async function eventFacts(
  { boat, history }: PastContext,
  query: EventQuery,
): Promise<{ facts: Fact[]; events: BoatEvent[] }> {
  if (!history.isKept) {
    const off = 'What happened is unknown, because Purser’s history is turned off.'
    return { facts: about({ kind: 'event', standing: 'missing' }).answer(off), events: [] }
  }
  const [all, coverage] = await Promise.all([history.events(query), history.coverage(query)])
  const isWanted = (event: BoatEvent): boolean =>
    !query.topic || belongsTo(TOPICS[query.topic], event)
  const found = {
    ...all,
    events: all.events.filter(isWanted),
    untimed: all.untimed.filter(isWanted),
  }
  const unsensed = await TOPICS[query.topic ?? 'alarms'].whyUnsensed?.(boat, found.events)
  const latest = query.topic ? await latestRuns(history, found.events) : []
  const facts = factsOf({ boat, voice: new Voice(boat), query, found, coverage, latest, unsensed })
  return { facts, events: foldRepeats(found.events) }
}
