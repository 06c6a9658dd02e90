/** The story of a watch in a few sentences, the worst first. */
import { fitting } from '../../base/fitting.ts'
import { eachInSlices } from '../../base/slices.ts'
import { counted, sentences } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { DANGER_EVENTS, EVENT_KINDS, type BoatEvent } from '../../history/event.ts'
import type { Range } from '../../history/point.ts'
import type { Coverage, FoundEvents } from '../../history/view.ts'
import type { Boat } from '../../readings/boat.ts'
import { rank } from '../../seamanship/danger/alarms.ts'
import type { Danger } from '../../seamanship/danger/danger.ts'
import { eventText } from './event-text.ts'
import { lasting, type Voice } from '../../past/voice.ts'

const GRAVE_BYTES = 1000
const OTHER_BYTES = 650
/** Less unseen time than this, as for a restart, takes nothing from a quiet night. */
const UNSEEN_MS = 3 * MINUTE_MS

export interface Watchkeeping extends FoundEvents {
  boat: Boat
  voice: Voice
  range: Range
  coverage: Coverage
  /** The dangers at this moment, which the recorder may not have seen yet. */
  dangers: readonly Danger[]
  /** Sentences on the wind, the barometer and the distance run. */
  conditions: string
  /** Why time that seems to have been watched may not have been. */
  doubt: string | undefined
}

const isGrave = ({ kind }: BoatEvent): boolean => kind === 'alarm' || DANGER_EVENTS.includes(kind)

/** Two events of one alarm, pump or sensor, as one. */
function joined(earlier: BoatEvent, later: BoatEvent): BoatEvent {
  const isOne = earlier.outcome === 'cut_off' && later.wasFound
  const wasWorse =
    earlier.kind === 'alarm' &&
    rank({ state: earlier.state ?? '' }) < rank({ state: later.state ?? '' })
  return {
    ...(wasWorse ? earlier : later),
    at: earlier.at,
    until: later.until,
    outcome: later.outcome,
    wasFound: earlier.wasFound ?? false,
    wentSilent: later.wentSilent ?? false,
    count: earlier.count + later.count - Number(isOne ?? false),
    activeMs: earlier.activeMs + later.activeMs,
    metres: Math.min(earlier.metres ?? Infinity, later.metres ?? Infinity),
  }
}

/** One for each subject, without those that another already tells. */
async function topicsOf({ events, dangers: present }: Watchkeeping): Promise<BoatEvent[]> {
  const blackouts = events.filter(({ kind }) => kind === 'instruments_lost')
  const dangers = new Set(
    events.filter(({ kind }) => DANGER_EVENTS.includes(kind)).map(({ subject }) => subject),
  )
  for (const { key } of present) dangers.add(key)
  const isToldElsewhere = ({ kind, subject, at, until }: BoatEvent): boolean =>
    (kind === 'alarm' && dangers.has(subject)) ||
    (kind === 'sensor_lost' &&
      blackouts.some((all) => at >= all.at - 2 * MINUTE_MS && until <= all.until + 2 * MINUTE_MS))
  const topics = new Map<string, BoatEvent>()
  await eachInSlices(events, (event) => {
    if (isToldElsewhere(event)) return
    const key = `${event.kind} ${event.subject}`
    const earlier = topics.get(key)
    topics.set(key, earlier ? joined(earlier, event) : event)
  })
  return [...topics.values()].sort(worstFirst)
}

function worstFirst(a: BoatEvent, b: BoatEvent): number {
  const by = (of: (event: BoatEvent) => number): number => of(a) - of(b)
  return (
    by(({ kind }) => EVENT_KINDS.indexOf(kind)) ||
    by(({ kind, state = '' }) => (kind === 'alarm' ? rank({ state }) : 0)) ||
    by(({ outcome }) => Number(outcome === 'ended')) ||
    by(({ kind, metres = 0 }) => (kind === 'close_pass' ? metres : 0)) ||
    by(({ at }) => at)
  )
}

function unseenMs({ range, coverage }: Watchkeeping): number {
  return range.to - range.from - coverage.watchedMs
}

/** The time that the story cannot speak for. */
function blindSpots(watch: Watchkeeping): string | undefined {
  const { voice, range, coverage, doubt } = watch
  if (unseenMs(watch) < Math.min(UNSEEN_MS, (range.to - range.from) / 4)) return doubt
  const [longest] = coverage.gaps.toSorted((a, b) => b.to - b.from - (a.to - a.from))
  const when =
    longest &&
    (longest.from === range.from ? `before ${voice.at(longest.to)}` : voice.between(longest))
  const rest = when
    ? `the time ${when}${coverage.gaps.length > 1 ? ', nor of shorter gaps' : ''}`
    : 'the rest'
  return sentences(
    `Purser was watching for only ${lasting(coverage.watchedMs)} of ${voice.window(range)}. Nothing is known of ${rest}.`,
    doubt,
  )
}

/** A quiet night is claimed only for time that was watched, with instruments that could have raised an alarm. */
function noAlarms(watch: Watchkeeping, isPartial: boolean): string {
  const { boat, voice, range, coverage, trouble, isCut } = watch
  const when = isPartial ? 'in the time that was watched' : `in ${voice.window(range)}`
  const silentMs = coverage.watchedMs - coverage.heardMs
  if (boat.isRestricted) return `This login sees no alarm ${when}, but access rules may hide some.`
  if (trouble !== undefined || isCut) return 'Whether there were alarms is unknown.'
  if (silentMs >= UNSEEN_MS || coverage.heardMs === 0) {
    return `No alarm was recorded ${when}, but the instruments were silent for ${lasting(silentMs)}, so that is no all-clear.`
  }
  return `No alarm or danger was recorded ${when}.`
}

export async function handover(watch: Watchkeeping): Promise<string> {
  const { boat, voice, dangers, conditions, trouble, isCut, isClockBehind } = watch
  const say = (event: BoatEvent): string => eventText(event, boat, voice)
  const topics = await topicsOf(watch)
  const grave = topics.filter(isGrave)
  const overflow = topics.find(({ kind }) => kind === 'overflow')
  const blind = blindSpots(watch)
  // One start is what a gap in the watch already tells.
  const others = topics.filter(
    (event) =>
      !isGrave(event) &&
      event !== overflow &&
      !(event.kind === 'restart' && blind && event.count === 1),
  )

  const present = fitting(dangers, GRAVE_BYTES / 2, ({ display }) => `Now: ${display}`)
  const toldGrave = fitting(grave, GRAVE_BYTES - present.join().length, say)
  const toldOthers = fitting(others, OTHER_BYTES, say)
  const untoldGrave = grave.slice(toldGrave.length)
  const stillOn = untoldGrave.filter(({ outcome }) => outcome === 'ongoing').length
  const untoldOthers = others.length - toldOthers.length
  const isQuiet = grave.length === 0 && dangers.length === 0 && !overflow
  return sentences(
    ...present,
    dangers.length > present.length &&
      `${counted(dangers.length - present.length, 'more danger is', 'more dangers are')} present.`,
    ...toldGrave,
    untoldGrave.length > 0 &&
      `The list has ${counted(untoldGrave.length, 'more alarm or danger', 'more alarms or dangers')}, ${stillOn} still active.`,
    overflow && say(overflow),
    isQuiet && sentences(blind, noAlarms(watch, blind !== undefined)),
    ...toldOthers,
    untoldOthers > 0 && `The list has ${untoldOthers} more.`,
    conditions,
    !isQuiet && blind,
    !isQuiet && boat.isRestricted && 'Access rules may hide others from this login.',
    trouble !== undefined && `The older record could not be read: ${trouble}.`,
    isCut && 'There were too many events, and the oldest are left out. Ask for fewer hours.',
    isClockBehind &&
      'The computer’s clock has gone back since Purser last ran, so earlier events may be missing or mistimed.',
  )
}
