import { capitalise, plain, quoted, sentences } from '../../base/text.ts'
import { DANGER_EVENTS, type BoatEvent } from '../../history/event.ts'
import type { Boat } from '../../readings/boat.ts'
import { alarmSentence } from '../../seamanship/danger/alarms.ts'
import { lasting, times, type Voice } from '../voice.ts'

interface Verbs {
  began: string
  /** For one that was already going on when Purser first looked. */
  found: string
  ended: string
  /** Follows "is" and "was". */
  still: string
  /** For one whose data stopped before it was seen to end. */
  silent?: string
}

/** `was raised 3 times from 02:10 local, and last cleared at 02:40 local` */
function course(
  event: BoatEvent,
  voice: Voice,
  { began, found, ended, still, silent = ended }: Verbs,
): string {
  const { at, until, count, outcome, wasFound, wentSilent, wasReplaced } = event
  const start =
    count > 1
      ? `${began} ${times(count)} from ${voice.at(at)}`
      : `${wasFound ? found : began} at ${voice.at(at)}`
  if (outcome === 'ongoing') return `${start}, and is ${still}`
  if (outcome === 'cut_off')
    return `${start}, and was ${still} when the record stops at ${voice.at(until)}`
  const end = wasReplaced ? 'changed' : wentSilent ? silent : ended
  return `${start}, and ${end} at ${voice.at(until)}${count > 1 ? ' for the last time' : ''}`
}

const ALARM = {
  began: 'was raised',
  found: 'was already active',
  ended: 'cleared',
  still: 'still active',
  silent: 'its source went away without clearing it',
}
const DANGER = {
  began: 'began',
  found: 'began',
  ended: 'was over',
  still: 'still going on',
  silent: 'could no longer be judged',
}
const ANCHOR = {
  began: 'was set',
  found: 'was already set',
  ended: 'was lifted',
  still: 'still set',
  silent: 'its data stopped',
}
const SILENCE = {
  began: 'went silent',
  found: 'was already silent',
  ended: 'came back',
  still: 'still silent',
}
const RUN = {
  began: 'started',
  found: 'was found running',
  ended: 'stopped',
  still: 'still running',
  silent: 'its data stopped',
}

/** What an alarm or a danger was, without its times. */
export function eventTitle({ kind, subject, state = '', name = '', message }: BoatEvent): string {
  return kind === 'alarm'
    ? alarmSentence({ path: subject, state, message: message === '' ? null : (message ?? null) })
    : name
}

/** One event in words that are true on their own. `isLast`: it is the latest of several. */
export function eventText(event: BoatEvent, boat: Boat, voice: Voice, isLast = false): string {
  const { kind, subject, at, until, count, state = '', before = '', name = '', metres } = event
  const went = (verbs: Verbs): string => course(event, voice, verbs)
  const repeats =
    count > 1 ? `${times(count)} ${voice.between({ from: at, to: until })}` : `at ${voice.at(at)}`
  switch (kind) {
    case 'man_overboard':
    case 'distress':
      return `${eventTitle(event)} It ${went(DANGER)}.`
    case 'hazard':
      return `A danger ${went(DANGER)}. As it first stood: ${eventTitle(event)}`
    case 'collision':
      return sentences(
        `${eventTitle(event)} It ${went(DANGER)}.`,
        metres !== undefined && `She came within ${boat.units.of('distance', metres)}.`,
      )
    case 'anchor_drag':
      return `The boat ${went({ ...DANGER, began: 'left her anchor circle', ended: 'the danger was over', still: 'still outside it' })}.`
    case 'alarm':
      return sentences(
        `${eventTitle(event)} It ${went(ALARM)}.`,
        event.lastMessage && `It last read ${quoted(event.lastMessage, 100)}.`,
      )
    case 'close_pass': {
      const near = `${capitalise(name)} came within ${boat.units.of('distance', metres ?? 0)}`
      return event.outcome === 'ongoing'
        ? `${near} after ${voice.at(at)}, and is still close.`
        : `${near}, ${voice.between({ from: at, to: until })}.`
    }
    case 'instruments_lost':
      return `Every instrument ${went(SILENCE)}.`
    case 'sensor_lost':
      return `${capitalise(boat.labelOf(subject))} ${went({ ...SILENCE, began: 'was lost', still: 'still missing' })}.`
    case 'pump':
    case 'engine': {
      const machine = capitalise(
        boat.labelOf(subject.replace(/\.(state|running)$/, '')).replace(/ switch$/, ''),
      )
      const ran =
        event.activeMs >= 1000 &&
        `It ran for ${lasting(event.activeMs)}${count > 1 ? ' in all' : ''}.`
      return sentences(`${machine} ${went(isLast ? { ...RUN, began: 'last started' } : RUN)}.`, ran)
    }
    case 'autopilot':
      return count > 1
        ? `The autopilot changed mode ${repeats}, last from ${quoted(before)} to ${quoted(state)}.`
        : `The autopilot went from ${quoted(before)} to ${quoted(state)} ${repeats}.`
    case 'anchor':
      return `The anchor watch ${went(isLast ? { ...ANCHOR, began: 'was last set' } : ANCHOR)}.`
    case 'passage':
      if (event.wentSilent)
        return `All speed data was lost ${repeats}, so whether the passage went on is not known.`
      if (event.wasFound) return `The boat was found already under way ${repeats}.`
      return `The boat ${subject === 'start' ? 'got under way' : 'ended her passage'} ${repeats}.`
    case 'restart':
      return `Purser started ${repeats}.`
    case 'overflow':
      return `More happened ${voice.between({ from: at, to: until })} than could be recorded, so some alarms may be missing.`
  }
}

/** For the list, where there is room for where a danger lay. */
export function fullEventText(event: BoatEvent, boat: Boat, voice: Voice): string {
  const then =
    DANGER_EVENTS.includes(event.kind) &&
    event.message &&
    `As it stood at ${voice.at(event.at)}: ${plain(event.message, 400)}`
  return sentences(eventText(event, boat, voice), then)
}
