// What words about time say, before any clock or calendar is looked at. All the words count, or none.
import { WEEKDAYS } from '../../base/time.ts'
import { readClock } from './clock.ts'
import { DAY_MINUTES, wholeLength } from './length.ts'
import { isWrittenDate } from './written-date.ts'

const DAY_NAMES = WEEKDAYS.map((name) => name.toLowerCase())
const MOST_CHARACTERS = 80

export type PartOfDay = 'morning' | 'afternoon' | 'evening' | 'night'
export type SunEvent = 'sunrise' | 'sunset' | 'dawn' | 'dusk'
/** What only the boat's record can put a time to. */
export type Landmark = 'left' | 'anchored' | 'arrived' | 'this passage' | 'last passage'

export type Day =
  /** Days from today, so yesterday is -1. */
  | { readonly offset: number }
  /** `way` is -1 after "last", and 1 after "next". */
  | { readonly weekday: number; readonly way?: -1 | 1 | undefined }

export interface DayPhrase {
  readonly kind: 'day'
  readonly day: Day
  readonly part?: PartOfDay | undefined
}

export interface ClockPhrase {
  readonly kind: 'clock'
  /** The minutes after midnight that it may mean, or what the sun does then. */
  readonly time: readonly number[] | SunEvent
  readonly day?: Day | undefined
  readonly part?: PartOfDay | undefined
  readonly isUtc?: boolean
}

export type Phrase =
  | DayPhrase
  | ClockPhrase
  /** "20 minutes ago" is -20, and "in an hour" is 60. */
  | { readonly kind: 'offset'; readonly minutes: number }
  | { readonly kind: 'calendar'; readonly unit: 'week' | 'month' | 'year'; readonly back: 0 | 1 }
  | { readonly kind: 'last' | 'next'; readonly minutes: number }
  | { readonly kind: 'since'; readonly start: Phrase }
  | { readonly kind: 'between'; readonly start: Phrase; readonly end: Phrase }
  | { readonly kind: 'landmark'; readonly landmark: Landmark }
  | { readonly kind: 'date'; readonly text: string }

const onDay = (offset: number, part?: PartOfDay): DayPhrase => ({
  kind: 'day',
  day: { offset },
  part,
})
const landmark = (name: Landmark): Phrase => ({ kind: 'landmark', landmark: name })
const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`)

const TRIP = '(?:passage|trip|voyage|leg|crossing)'
const PORT = '(?: (?:the )?(?:port|harbou?r|marina|dock|berth|mooring|anchorage))?'

const NAMED_DAYS: readonly (readonly [RegExp, DayPhrase])[] = [
  [whole('today|earlier today|all day'), onDay(0)],
  [whole('yesterday'), onDay(-1)],
  [whole('(?:the )?day before yesterday'), onDay(-2)],
  [whole('tomorrow'), onDay(1)],
  [whole('(?:the )?day after tomorrow'), onDay(2)],
  [whole('last night|overnight|the night|all night'), onDay(-1, 'night')],
  [whole('(?:the )?night before last'), onDay(-2, 'night')],
  [whole('last evening'), onDay(-1, 'evening')],
  [whole('tonight'), onDay(0, 'night')],
]

const SET_PHRASES: readonly (readonly [RegExp, Phrase])[] = [
  [whole('(?:right |just )?now|a (?:moment|second) ago'), { kind: 'offset', minutes: 0 }],
  [
    whole('(?:while|when) (?:i|we) (?:slept|(?:was|were) (?:asleep|sleeping))'),
    { kind: 'last', minutes: 12 * 60 },
  ],
  [whole('(?:at )?(?:this|the same) time yesterday'), { kind: 'offset', minutes: -DAY_MINUTES }],
  [whole(`(?:this|the|our) ${TRIP}`), landmark('this passage')],
  [whole(`(?:the |our )?(?:last|previous) ${TRIP}`), landmark('last passage')],
]

/** What may follow "since". */
const STARTS: readonly (readonly [RegExp, Phrase])[] = [
  [
    whole(
      `(?:we |i )?(?:left|leaving|departed|departure|set (?:off|out|sail)|cast off|got under ?way|weighed anchor)${PORT}`,
    ),
    landmark('left'),
  ],
  [
    whole(`(?:we |i )?(?:anchored|anchoring|dropped (?:the )?(?:anchor|hook))(?: here)?`),
    landmark('anchored'),
  ],
  [
    whole(
      `(?:we |i )?(?:arrived|arriving|arrival|got (?:in|here)|tied up|moored|docked)(?: here)?`,
    ),
    landmark('arrived'),
  ],
]

const SUN_EVENTS = new Map<string, SunEvent>([
  ['sunrise', 'sunrise'],
  ['sunset', 'sunset'],
  ['sundown', 'sunset'],
  ['dawn', 'dawn'],
  ['daybreak', 'dawn'],
  ['first light', 'dawn'],
  ['dusk', 'dusk'],
  ['nightfall', 'dusk'],
])

const PART = '(morning|afternoon|evening|night)'
const DAY_AND_PART = whole(`(.+?)(?: in the| at)? ${PART}`)
const LONE_PART = whole(`(?:in the|at) ${PART}`)
const WEEKDAY = whole(`(?:(last|next|this) )?(${DAY_NAMES.join('|')})`)
const ABOUT = '(?:about |around |roughly |approximately )'
const BEFORE_A_CLOCK = new RegExp(`^(?:(?:at|by) ${ABOUT}?|${ABOUT})`)
const AGO = whole(`${ABOUT}?(.+?)\\.?[ -](?:ago|back|earlier)`)
const AHEAD = whole(`(?:in|after) ${ABOUT}?(.+?)(?:'? time)?|(.+) from now`)
const LAST = whole(`(?:the |these |this )?(last|past|previous|next|coming)[ -](.+)`)
const BEFORE_A_PERIOD = /^(?:in|over|during|for|within|on|through|throughout) /

const lookUp = <Meaning>(
  table: readonly (readonly [RegExp, Meaning])[],
  words: string,
): Meaning | undefined => table.find(([wording]) => wording.test(words))?.[1]

/** "Hour" counts as one in "the last hour". */
const counted = (length: string): string =>
  /^(minute|hour|day|week|month|year)\b/.test(length) ? `1 ${length}` : length

function readOffset(words: string): Phrase | undefined {
  const [, back] = AGO.exec(words) ?? []
  const [, ahead, fromNow] = AHEAD.exec(words) ?? []
  const length = back ?? ahead ?? fromNow
  // Months differ in length, and "2-3 hours ago" is no one time.
  if (length === undefined || /month|year/.test(length)) return undefined
  const [minutes, other] = wholeLength(counted(length), { isBack: back !== undefined }) ?? []
  if (minutes === undefined || other !== undefined) return undefined
  const days = minutes / DAY_MINUTES
  if (back && Number.isInteger(days) && /(d|days?|weeks?)$/.test(back)) return onDay(-days)
  return { kind: 'offset', minutes: back ? -minutes : minutes }
}

function readDay(given: string): DayPhrase | undefined {
  const words = given.replace(/^(on|during|in) /, '')
  const named = lookUp(NAMED_DAYS, words)
  if (named) return named
  const [, which, weekday] = WEEKDAY.exec(words) ?? []
  if (weekday) {
    const way = which === 'last' ? -1 : which === 'next' ? 1 : undefined
    return { kind: 'day', day: { weekday: DAY_NAMES.indexOf(weekday), way } }
  }
  const [, dayWords, part] = DAY_AND_PART.exec(words) ?? []
  if (dayWords === undefined) {
    const counting = readOffset(words)
    return counting?.kind === 'day' ? counting : undefined
  }
  const day = /^(earlier )?this$/.test(dayWords) ? onDay(0) : readDay(dayWords)
  return day && !day.part ? { ...day, part: part as PartOfDay } : undefined
}

/** `isLedUpTo` says that a word before these, or a day beside them, makes a time of a bare number. */
function readTimeOfDay(given: string, isLedUpTo: boolean): ClockPhrase | undefined {
  const [, rest = given, part] = /^(.+) (?:in the|at) (morning|afternoon|evening|night)$/.exec(
    given,
  ) ?? [given]
  const unled = rest.replace(BEFORE_A_CLOCK, '')
  const words = unled.replace(/ (local( time)?|utc|gmt)$|(?<=\d) ?z$/, '')
  const sun = SUN_EVENTS.get(words)
  if (sun) return { kind: 'clock', time: sun }
  const clock = readClock(words)
  if (!clock || (clock.isBareNumber && !isLedUpTo && unled === given)) return undefined
  const isUtc = /(utc|gmt|z)$/.test(unled)
  return { kind: 'clock', time: clock.minutes, part: part as PartOfDay | undefined, isUtc }
}

/** A time of day, with its day before it or after it. */
function readDayAndTime(words: string, isLedUpTo: boolean): ClockPhrase | undefined {
  for (const { index } of words.matchAll(/ /g)) {
    const [head, tail] = [words.slice(0, index), words.slice(index + 1)]
    for (const [dayWords, timeWords] of [
      [head, tail],
      [tail, head],
    ] as const) {
      const day = LONE_PART.test(dayWords) ? undefined : readDay(dayWords)
      // In "battery 2 yesterday", the 2 is no time.
      const clock = day && readTimeOfDay(timeWords, isLedUpTo || /^0\d{3}$/.test(timeWords))
      if (clock) return { ...clock, day: day.day, part: day.part ?? clock.part }
    }
  }
  return undefined
}

function readStretch(words: string): Phrase | undefined {
  const [, which, unit] = /^(this|last) (week|month|year)$/.exec(words) ?? []
  if (unit) return { kind: 'calendar', unit: unit as 'week', back: which === 'last' ? 1 : 0 }
  const [, way, length] = LAST.exec(words) ?? []
  const ends = length === undefined ? undefined : wholeLength(counted(length))
  // A range is taken to its far end, which leaves nothing out.
  return (
    ends && {
      kind: way === 'next' || way === 'coming' ? 'next' : 'last',
      minutes: Math.max(...ends),
    }
  )
}

/** One time or one named stretch, such as may follow "since". */
function readSimple(words: string, isLedUpTo: boolean): Phrase | undefined {
  const unled = words.replace(BEFORE_A_PERIOD, '')
  // "In the last week" is seven days, and "last week" is the calendar's.
  const stretch = /^(in|over|within) last/.test(words) ? `the ${unled}` : unled
  // By itself, "may" is no month.
  const mayBeDate = isLedUpTo || unled !== words || /\d/.test(words)
  return (
    lookUp(SET_PHRASES, unled) ??
    readDay(unled) ??
    readOffset(words) ??
    readStretch(stretch) ??
    readTimeOfDay(words, isLedUpTo) ??
    readDayAndTime(words, isLedUpTo) ??
    (mayBeDate && isWrittenDate(unled) ? { kind: 'date', text: unled } : undefined)
  )
}

const isPlaced = (phrase: Phrase | undefined): phrase is Phrase =>
  phrase !== undefined && !['last', 'next', 'landmark'].includes(phrase.kind)

function readBetween(words: string): Phrase | undefined {
  const [, first, second] =
    /^between (.+) and (.+)$/.exec(words) ?? /^from (.+) (?:to|until|till) (.+)$/.exec(words) ?? []
  if (first === undefined || second === undefined) return undefined
  // In "between 2 and 3 hours ago", the 2 is no time of day.
  const end = readSimple(second, true)
  const start = readSimple(first, end?.kind === 'clock')
  return isPlaced(start) && isPlaced(end) ? { kind: 'between', start, end } : undefined
}

export function tidied(words: string): string {
  return words
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/\b([ap])\.m\b\.?|(?<=\d)([ap])\.m\b\.?/g, '$1$2m')
    .replace(/(?<!\d),|,(?!\d)|[?!.]+$|'s$/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
}

/** `isLedUpTo` takes a bare number such as "0600" or "six" for a time of day. */
export function readPhrase(given: string, { isLedUpTo = false } = {}): Phrase | undefined {
  if (given.length > MOST_CHARACTERS) return undefined
  const words = tidied(given).replace(/^so far | so far$/, '')
  const [, since] = /^(?:ever )?since (.+)$/.exec(words) ?? []
  if (since === undefined) return readBetween(words) ?? readSimple(words, isLedUpTo)
  const named = lookUp(STARTS, since)
  const start = named ?? readSimple(since, true)
  return named ?? (isPlaced(start) ? { kind: 'since', start } : undefined)
}
