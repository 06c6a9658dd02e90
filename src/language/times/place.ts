// Puts a phrase about time into the boat's calendar.
import { messageOf } from '../../base/text.ts'
import { dayText, DAY_MS, HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import type { BoatTime } from '../../readings/boat-time.ts'
import { duration } from '../../readings/notation.ts'
import { dayAt, firstDayOf, instantsAt, startOf, weekdayOf } from './calendar.ts'
import type { ClockPhrase, Day, DayPhrase, PartOfDay, Phrase } from './phrase.ts'
import { writtenPeriod } from './written-date.ts'

/** The hours of each part of a day. A night runs into the next day, until the crew are up. */
const PARTS: Record<PartOfDay, readonly [from: number, to: number]> = {
  morning: [0, 12],
  afternoon: [12, 18],
  evening: [18, 24],
  night: [18, 32],
}
const NEAR_DAYS = ['yesterday', 'today', 'tomorrow']
const NEAR_NIGHTS = ['last night', 'tonight', 'tomorrow night']

/** Which way to look for "Friday" or "06:00": -1 is back, and 1 ahead. */
export type Way = -1 | 1

export type Calendar = Pick<BoatTime, 'now' | 'zone' | 'offsetAt' | 'at' | 'sunTimes'>

/** A stretch of time, or an instant if its ends are the same. `to` is not included. */
export interface Placed {
  readonly from: number
  readonly to: number
  readonly label: string
  /** For one whole day, how far it is from today: yesterday is -1. */
  readonly dayOffset?: number | undefined
}

/** Words that were understood, but that name no one time. The message is a sentence. */
export class Unplaced extends Error {}

const hhmm = (hours: number): string => `${String(hours % 24).padStart(2, '0')}:00`
const instant = (at: number, time: Calendar): Placed => ({
  from: at,
  to: at,
  label: `at ${time.at(at)}`,
})

function dayNumber(day: Day, part: PartOfDay | undefined, time: Calendar, way: Way): number {
  const today = dayAt(time.now(), time)
  if ('offset' in day) {
    // In the small hours, "tonight" is the night that began yesterday.
    const nightEnds = way < 0 ? PARTS.night[1] - 24 : 5
    const isStillNight = time.now() < startOf(today, time, nightEnds * 60)
    return day.offset === 0 && part === 'night' && isStillNight ? today - 1 : today + day.offset
  }
  const towards = day.way ?? way
  const days = (towards * (day.weekday - weekdayOf(today)) + 7) % 7
  return today + towards * (days === 0 && day.way ? 7 : days)
}

function placeDay({ day, part }: DayPhrase, time: Calendar, way: Way): Placed {
  const number = dayNumber(day, part, time, way)
  const offset = number - dayAt(time.now(), time)
  const near = NEAR_DAYS[offset + 1]
  const dated = dayText(number * DAY_MS)
  const [first, last] = part ? PARTS[part] : [0, 24]
  const ends = { from: startOf(number, time, first * 60), to: startOf(number, time, last * 60) }
  const zone = time.zone === null ? 'UTC' : 'local'
  if (!part) {
    const label = `${near ?? `on ${dated}`}${time.zone === null ? ' (UTC)' : ''}`
    return { ...ends, label, dayOffset: offset }
  }
  const isGoingOn = ends.from <= time.now() && time.now() < ends.to
  const nearPart =
    part === 'night' ? NEAR_NIGHTS[isGoingOn ? 1 : offset + 1] : near && `${near} ${part}`
  const name = nearPart?.replace('today', 'this') ?? `on the ${part} of ${dated}`
  const hours = isGoingOn && way < 0 ? `since ${hhmm(first)}` : `${hhmm(first)} to ${hhmm(last)}`
  return { ...ends, label: `${name} (${hours} ${zone})` }
}

/** The minutes after the start of its day that a time may mean. "Two" at night is 26 hours in. */
function minutesWithin(minutes: readonly number[], part: PartOfDay | undefined): number[] {
  if (!part) return [...minutes]
  const [first, last] = PARTS[part]
  const [only] = minutes.length === 1 ? minutes : []
  const halves = only !== undefined && only < 13 * 60 ? [only, only + 12 * 60] : minutes
  const all = [...halves, ...halves.map((each) => each + 24 * 60)]
  const within = (slack: number): number[] =>
    all.filter((each) => each >= (first - slack) * 60 && each < (last + slack) * 60)
  // "Five in the evening" is said too, so the edges give a little where nothing else fits.
  return [...within(0), ...within(2)].slice(0, 1)
}

function placeClock(phrase: ClockPhrase, time: Calendar, way: Way, near: number): number {
  const { day, part } = phrase
  const zone = phrase.isUtc ? { offsetAt: () => 0 } : time
  const named = day && dayNumber(day, part, time, way)
  const days = named === undefined ? [-2, -1, 0, 1].map((by) => dayAt(near, zone) + by) : [named]
  const onDay = (number: number): number[][] =>
    typeof phrase.time === 'string'
      ? [time.sunTimes(phrase.time).filter((at) => dayAt(at, time) === number)]
      : minutesWithin(phrase.time, part)
          // "Midnight tomorrow" and "midnight yesterday" end their day.
          .map((minutes) =>
            minutes === 0 && day && (way > 0 || number < dayAt(near, time)) ? 24 * 60 : minutes,
          )
          .map((minutes) => instantsAt(number * DAY_MS + minutes * MINUTE_MS, zone))
  const readings = days.flatMap(onDay)
  const all = readings.flat().toSorted((a, b) => a - b)
  const onTheWay = all.filter((at) => (way < 0 ? at <= near : at > near))
  // On a named day, "six" is the morning's unless only the evening's lies the right way.
  const at = (way < 0 && !day ? onTheWay.at(-1) : onTheWay[0]) ?? all[0]
  if (at === undefined && typeof phrase.time === 'string') {
    throw new Unplaced(`The time of ${phrase.time} is not known for that day and place.`)
  }
  const isSkipped = !day && Math.abs((at ?? near) - near) > DAY_MS + HOUR_MS
  const isTwice = way < 0 && readings.some((some) => some.length > 1 && some.includes(at ?? NaN))
  if (at === undefined || isSkipped || isTwice) {
    throw new Unplaced(
      readings.length === 0
        ? `That time is not in the ${part ?? 'day'}.`
        : 'That time falls in a change of the clocks. Give it in UTC.',
    )
  }
  return at
}

function placeDate(text: string, time: Calendar, way: Way): Placed {
  const zone = { zone: time.zone ?? 'UTC', offsetAt: (ms: number) => time.offsetAt(ms) }
  // A date with no year is the last one up to the reference, so for one to come that is a year ahead.
  const isDated = /[a-z]{3}|\//.test(text)
  const now = time.now() + (way > 0 && isDated ? 364 * DAY_MS : 0)
  let period
  try {
    period = writtenPeriod(text.toUpperCase(), { time: zone, now })
  } catch (error) {
    throw new Unplaced(messageOf(error), { cause: error })
  }
  const [from, to] = [period.from, period.to + 1]
  if (to - from <= 2 * HOUR_MS) return instant(from, time)
  const [first, last] = [dayAt(from, time), dayAt(to - 1, time)]
  const offset = first - dayAt(time.now(), time)
  if (first === last) return placeDay({ kind: 'day', day: { offset } }, time, way)
  return { from, to, label: `from ${dayText(first * DAY_MS)} to ${dayText(last * DAY_MS)}` }
}

function placeBetween(start: Phrase, end: Phrase, time: Calendar): Placed {
  // In "between two and four last night", the day is that of both.
  const isShared = start.kind === 'clock' && end.kind === 'clock' && !start.day && end.day
  const first = isShared ? { ...start, day: end.day, part: start.part ?? end.part } : start
  const { from } = place(first, time, -1)
  const isBare = end.kind === 'clock' && !end.day
  const to = isBare ? placeClock(end, time, 1, from) : place(end, time, -1).to
  if (to <= from) throw new Unplaced('That period ends before it starts.')
  return { from, to, label: `from ${time.at(from)} to ${time.at(Math.min(to, time.now()))}` }
}

/** Throws `Unplaced` if the calendar has no such time, or more than one. */
export function place(phrase: Phrase, time: Calendar, way: Way): Placed {
  const now = time.now()
  switch (phrase.kind) {
    case 'day':
      return placeDay(phrase, time, way)
    case 'clock':
      return instant(placeClock(phrase, time, way, now), time)
    case 'offset':
      return instant(now + Math.round(phrase.minutes * MINUTE_MS), time)
    case 'date':
      return placeDate(phrase.text, time, way)
    case 'between':
      return placeBetween(phrase.start, phrase.end, time)
    case 'calendar': {
      const { unit, back } = phrase
      const start = (by: number): number => startOf(firstDayOf(unit, dayAt(now, time), by), time)
      const days = unit === 'week' ? (back ? ' (Monday to Sunday)' : ' (since Monday)') : ''
      return {
        from: start(back),
        to: start(back - 1),
        label: `${back ? 'last' : 'this'} ${unit}${days}`,
      }
    }
    case 'last':
    case 'next': {
      const ms = Math.round(phrase.minutes * MINUTE_MS)
      const ends =
        phrase.kind === 'last' ? { from: now - ms, to: now } : { from: now, to: now + ms }
      return { ...ends, label: `in the ${phrase.kind} ${duration(ms / 1000)}` }
    }
    case 'since': {
      const { from } = place(phrase.start, time, -1)
      const isToday = from === startOf(dayAt(now, time), time)
      const dayOffset = isToday ? 0 : undefined
      return { from, to: Math.max(from + 1, now), label: `since ${time.at(from)}`, dayOffset }
    }
    case 'landmark':
      throw new Unplaced('Only the boat’s record can tell when that was.')
  }
}
