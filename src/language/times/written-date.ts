/**
 * Dates as people type them, for the page, the commands and the tools. One that could mean two things is
 * refused, never guessed. A "wall" time is a local clock's reading, held as if it were UTC.
 */
import type { ParsedComponents } from 'chrono-node'
import { casual, GB } from 'chrono-node/en'
import { messageOf, quoted } from '../../base/text.ts'
import { DAY_MS, MINUTE_MS, type LocalTime } from '../../base/time.ts'
import { instantsAt, startOf } from './calendar.ts'

const EXAMPLES =
  'Write it as 03:10, 2026-06-14, "14 June 03:10", "yesterday 18:00" or "2 hours ago"'
const NOT_A_DATE = 'is not a date or a time'
/** Two numbers that lead a date and are not part of a time or of 2026-06-14. */
const DAY_AND_MONTH = /(?<![\d:./-])(\d{1,2})([./-])(\d{1,2})(?:\2\d{2,4})?(?![\d:])/
const VAGUE = /morning|noon|evening|night|this week/i
/** Stamps are compared as text, and a later one would start with a plus. */
const LAST_STAMP = Date.UTC(10_000) - 1
const UNITS = ['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const

/** Spellings from logbooks, word processors and programs, and what the parser knows them as. */
const RESPELLINGS: readonly [RegExp, string][] = [
  [/\p{Pd}/gu, '-'],
  [/^(\d{4})(\d\d)(\d\d)(?=T|$)/i, '$1-$2-$3'],
  [/(?<=\dT)(\d\d)(\d\d)(\d\d)/i, '$1:$2:$3'],
  [/(?<=:\d\d\.)\d+/, '$&00'],
  [/(?<=:\d\d\.\d{3})\d+/, ''],
  [/^(\d{4})-(\d\d)$/, '$2/$1'],
  [/^(\d\d?)\.(\d\d?)\.(?= |$)/, '$1/$2'],
  [/(?<=(?:^| )[\d:.]+) ?Z$/i, ' UTC'],
  // 0310 and 03.10 are times, but the 2026 after a month is a year.
  [/(?<=^|day |\d{4}.* | (?!(?:19|20)\d\d))([01]?\d|2[0-3])\.?([0-5]\d)(?=( UTC)?$)/i, '$1:$2'],
  [/\bmidnight\b/i, '00:00'],
]

export interface Reference {
  time: Pick<LocalTime, 'zone' | 'offsetAt'>
  now: number
  /** A time without a day is the last one up to here. It is `now` unless given. */
  latest?: number | undefined
}

/** Both ends are included. */
export interface Period {
  from: number
  to: number
}

function respelled(typed: string): string {
  const text = typed.normalize('NFKC').trim()
  return RESPELLINGS.reduce((so, [given, known]) => so.replace(given, known), text)
}

function componentsOf(text: string, { time, now }: Reference): ParsedComponents {
  const [, first = 0, , second = 0] = DAY_AND_MONTH.exec(text)?.map(Number) ?? []
  if (first !== second && Math.max(first, second) <= 12 && Math.min(first, second) > 0) {
    throw new Error('could have the day or the month first')
  }
  const reference = { instant: new Date(now), timezone: time.offsetAt(now) / MINUTE_MS }
  const [result] = (first > 12 ? GB : casual).parse(text, reference)
  // The parser picks dates out of prose, so a typo would leave it with only a part.
  if (!result || !/^(at|on)?\s*$/i.test(text.replace(result.text, ''))) throw new Error(NOT_A_DATE)
  // It would also mend 2026-13-01 by swapping the month and the day.
  if (Number(/^\d{4}[./ -](\d\d)\b/.exec(text)?.[1]) > 12) throw new Error(NOT_A_DATE)
  if (result.end) throw new Error('is a range; give each end by itself')
  if (!result.start.isCertain('hour') && VAGUE.test(text)) throw new Error('has no exact time')
  return result.start
}

/** A time of day with no day, such as 03:10, 3 pm or 03:10+02:00. */
function isBare(text: string, parts: ParsedComponents): boolean {
  const namesDay = (['day', 'weekday', 'month'] as const).some((unit) => parts.isCertain(unit))
  return parts.isCertain('hour') && !namesDay && /^(at )?(\d|noon|midday)/i.test(text)
}

export function isBareTime(typed: string | undefined, reference: Reference): boolean {
  try {
    const text = respelled(typed ?? '')
    return isBare(text, componentsOf(text, reference))
  } catch {
    return false
  }
}

function read(text: string, reference: Reference): Period {
  const { time, now, latest = now } = reference
  const parts = componentsOf(text, reference)
  const isNamed = (unit: (typeof UNITS)[number]): boolean =>
    parts.isCertain(unit) || (unit === 'day' && parts.isCertain('weekday'))
  const finest = UNITS.findLast(isNamed) ?? 'day'
  const fields = UNITS.slice(0, UNITS.indexOf(finest) + 1).map((unit) => parts.get(unit) ?? 0)
  const wallOf = ([year = 0, month = 1, day = 1, ...clock]: number[]): number =>
    Date.UTC(year, month - 1, day, ...clock)

  const isTimed = parts.isCertain('hour')
  const hasOffset = isTimed && parts.isCertain('timezoneOffset')
  const offset = (parts.get('timezoneOffset') ?? 0) * MINUTE_MS
  const wallAt = (at: number): number => at + (hasOffset ? offset : time.offsetAt(at))
  const shift = (unit: number, by: number): number[] => fields.with(unit, (fields[unit] ?? 0) + by)

  // What is asked about lies in the past, whereas the parser takes the nearest 03:10, Friday or June.
  let start = fields
  if (isBare(text, parts)) start = shift(2, Math.floor((wallAt(latest) - wallOf(fields)) / DAY_MS))
  else if (!parts.isCertain('year') && wallOf(fields) > wallAt(now)) {
    const isToday = wallOf(fields.slice(0, 3)) <= wallAt(now)
    if (!parts.isCertain('month')) start = shift(2, -7)
    else if (!isToday) start = shift(0, -1)
  }
  const wall = wallOf(start)
  if (parts.isCertain('weekday') && parts.get('weekday') !== new Date(wall).getUTCDay()) {
    throw new Error('names a weekday on which that date does not fall')
  }
  const next = wallOf(start.with(-1, (start.at(-1) ?? 0) + 1))
  if (!isTimed) return { from: startOf(wall / DAY_MS, time), to: startOf(next / DAY_MS, time) - 1 }
  const [from, again] = hasOffset ? [wall - offset] : instantsAt(wall, time)
  if (from === undefined || again !== undefined) {
    throw new Error(`falls in a change of the clocks in ${time.zone}; add an offset such as +02:00`)
  }
  return { from, to: from + next - wall - 1 }
}

/** The stretch of time that the text names: a date is its whole day, and 03:10 that whole minute. */
export function writtenPeriod(typed: string, reference: Reference): Period {
  try {
    const year = new Date(reference.now).getUTCFullYear()
    if (/^\d{4}$/.test(typed.trim()) && Math.abs(Number(typed) - year) <= 1) {
      throw new Error('could be a year or a time')
    }
    const { from, to } = read(respelled(typed), reference)
    if (!(from <= LAST_STAMP)) throw new Error(NOT_A_DATE)
    return { from, to: Math.min(to, LAST_STAMP) }
  } catch (cause) {
    const fault = cause instanceof RangeError ? NOT_A_DATE : messageOf(cause)
    throw new Error(`${quoted(typed, 60)} ${fault}. ${EXAMPLES}.`, { cause })
  }
}

const LOOKS_DATED =
  /^\d{4}-?\d\d-?\d\d|\d[./]\d\d?[./]\d|\d\/\d|\d\d ?[+-]\d\d:?\d\d$|\d:\d\d:\d\d|\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b/i
/** A leap year, so that every date is in it. */
const ANY_TIME: Reference = {
  time: { zone: 'UTC', offsetAt: () => 0 },
  now: Date.UTC(2028, 11, 31),
}

/** Whether the text is, whole, a date or a stamp. The parser is slow, so it sees only likely text. */
export function isWrittenDate(text: string): boolean {
  if (!LOOKS_DATED.test(text)) return false
  try {
    componentsOf(respelled(text), ANY_TIME)
    return true
  } catch {
    return false
  }
}
