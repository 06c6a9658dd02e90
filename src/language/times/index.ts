/**
 * The one reader of times and periods. The `is…` tests need no boat, and are true only if all the words
 * are read. The `…Of` functions place the words in the boat's calendar, or refuse them.
 */
import { quoted } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import type { Fact } from '../../readings/fact.ts'
import { dayAt, startOf } from './calendar.ts'
import { wholeLength } from './length.ts'
import { readPhrase, tidied, type Landmark, type Phrase } from './phrase.ts'
import { place, Unplaced, type Calendar, type Placed, type Way } from './place.ts'

export type { Calendar, Landmark }

/** Milliseconds since 1970, by the boat's best time. `to` is not included. */
export interface Period extends Placed {
  /** In Purser's own words, to follow a verb: "yesterday", "in the last 3 h", "since 06:00 local". */
  readonly label: string
  /** It is a day, a night, a week or the like that has not ended, so `to` is now. */
  readonly isUnfinished: boolean
}

export interface Moment {
  readonly at: number
  /** "at 06:00 local tomorrow" */
  readonly label: string
  /** For a time to come: it was said as "in 20 minutes", and not by the clock. */
  readonly isAfterLength?: boolean
}

/** An answer that says why there is no such time. It is `unrecognised` if the words were not read. */
export interface Refusal {
  readonly refusal: Fact
}

/** Whether a phrase can lie that way from now, on some day. */
function mayLie(phrase: Phrase, way: Way): boolean {
  switch (phrase.kind) {
    case 'day':
    case 'clock': {
      const { day } = phrase
      return !day || way * ('offset' in day ? day.offset : (day.way ?? 0)) >= 0
    }
    case 'offset':
      return way < 0 ? phrase.minutes <= 0 : phrase.minutes > 0
    case 'date':
      return true
    case 'calendar':
      return way < 0 || phrase.back === 0
    case 'since':
    case 'between':
      return way < 0 && mayLie(phrase.start, way)
    case 'next':
      return way > 0
    case 'last':
    case 'landmark':
      return way < 0
  }
}

const isInstant = (phrase: Phrase): boolean =>
  phrase.kind === 'date'
    ? /\d:\d\d|\d ?[ap]m\b|\dt\d/.test(phrase.text)
    : ['clock', 'offset'].includes(phrase.kind)

function read(words: string, way: Way, isLedUpTo = false): Phrase | undefined {
  const phrase = readPhrase(words, { isLedUpTo })
  return phrase && mayLie(phrase, way) ? phrase : undefined
}

const is =
  (way: Way, wantsInstant: boolean) =>
  (words: string): boolean => {
    const phrase = read(words, way)
    return phrase !== undefined && isInstant(phrase) === wantsInstant
  }

/** "Yesterday", "in the last 3 hours", "since we left", "between 02:00 and 04:00". */
export const isPeriod = is(-1, false)
/** "At 03:00", "20 minutes ago", "yesterday at 3 pm". */
export const isPastMoment = is(-1, true)
/** "At 06:00", "in 20 minutes", "tomorrow at six", "by dusk". */
export const isFutureTime = is(1, true)
/** "Today", "tonight", "tomorrow morning", "on Friday", "in the next 6 hours". */
export const isComingPeriod = is(1, false)

/** The milliseconds in "20 minutes" or "for an hour and a half". A range is no one length. */
export function lengthOf(words: string): number | undefined {
  const [minutes, other] = wholeLength(tidied(words).replace(/^for /, '')) ?? []
  return minutes === undefined || other !== undefined ? undefined : Math.round(minutes * MINUTE_MS)
}

export const isLength = (words: string): boolean => lengthOf(words) !== undefined

/** What the record must be asked for, if the words are "since we left" or the like. */
export function landmarkOf(words: string): Landmark | undefined {
  const phrase = readPhrase(words)
  return phrase?.kind === 'landmark' ? phrase.landmark : undefined
}

export const refused = (standing: Fact['standing'], sentence: string): Refusal => ({
  refusal: { kind: 'time', role: 'answer', standing, sentence },
})

const unread = (words: string, examples: string): Refusal =>
  refused('unrecognised', `Purser cannot tell what time ${quoted(words, 80)} is. Try ${examples}.`)

function placed(phrase: Phrase, time: Calendar, way: Way): Placed | Refusal {
  try {
    const found = place(phrase, time, way)
    const isWrongWay = way < 0 ? found.from > time.now() : found.to <= time.now()
    if (!isWrongWay) return found
    const state = way < 0 ? 'is still to come' : 'has passed'
    return refused('no_value', `That time ${state}: it is now ${time.at(time.now())}.`)
  } catch (error) {
    if (!(error instanceof Unplaced)) throw error
    // The reason why a written date was refused quotes it.
    return refused(error.cause ? 'unrecognised' : 'no_value', error.message)
  }
}

/** A past moment or a period, whichever the words are. A bare length is the last so long. */
export function pastOf(words: string, time: Calendar): Period | Moment | Refusal {
  const ms = lengthOf(words)
  const phrase: Phrase | undefined =
    readPhrase(words, { isLedUpTo: true }) ??
    (ms === undefined ? undefined : { kind: 'last', minutes: ms / MINUTE_MS })
  if (!phrase || phrase.kind === 'next') {
    return unread(words, '"at 03:10", "90 minutes ago", "yesterday" or "the last 3 hours"')
  }
  const found = placed(phrase, time, -1)
  if ('refusal' in found) return found
  if (found.from === found.to) return { at: found.from, label: found.label }
  const now = time.now()
  return { ...found, to: Math.min(found.to, now), isUnfinished: found.to > now + 1 }
}

/** A period up to now at the latest. For "since we left", use `findPeriod`, which has the record. */
export function periodOf(words: string, time: Calendar): Period | Refusal {
  const found = pastOf(words, time)
  return 'at' in found ? unread(words, 'a period, such as "yesterday" or "since 06:00"') : found
}

/** Until this many minutes after midnight, someone who is still up may mean the new day by "tomorrow". */
const SMALL_HOURS = 4 * 60

function isUnsureTomorrow(phrase: Phrase, time: Calendar): boolean {
  const day = phrase.kind === 'clock' ? phrase.day : undefined
  const isTomorrow = day !== undefined && 'offset' in day && day.offset === 1
  return isTomorrow && time.now() < startOf(dayAt(time.now(), time), time, SMALL_HOURS)
}

/** The next such time. A bare length is counted from now. */
export function futureTimeOf(words: string, time: Calendar): Moment | Refusal {
  const phrase = readPhrase(words, { isLedUpTo: true }) ?? readPhrase(`in ${words}`)
  if (!phrase || !isInstant(phrase)) {
    return unread(words, '"at 06:00", "in 20 minutes" or "tomorrow at 3 pm"')
  }
  if (isUnsureTomorrow(phrase, time)) {
    const why = 'It is past midnight, so "tomorrow" could be either of two days.'
    return refused('no_value', `${why} Give the time alone, or name the day.`)
  }
  const found = placed(phrase, time, 1)
  if ('refusal' in found) return found
  return { at: found.from, label: found.label, isAfterLength: phrase.kind === 'offset' }
}

/** A day or a part of one that has not ended. `from` is its own start, which may have passed. */
export function comingPeriodOf(words: string, time: Calendar): Placed | Refusal {
  const phrase = read(words, 1)
  if (!phrase || isInstant(phrase)) return unread(words, '"today", "tonight" or "tomorrow"')
  return placed(phrase, time, 1)
}

/** The boat's midnights that cut a range into days, with the range's own ends. */
export function daysOf(
  { from, to }: { from: number; to: number },
  time: Pick<Calendar, 'offsetAt'>,
): { day: number; from: number; to: number }[] {
  const first = dayAt(from, time)
  return Array.from({ length: dayAt(to - 1, time) - first + 1 }, (_, index) => ({
    day: first + index,
    from: Math.max(from, startOf(first + index, time)),
    to: Math.min(to, startOf(first + index + 1, time)),
  }))
}
