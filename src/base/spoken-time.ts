// Past times among other words: "an hour and a half ago", "the last 2-3 days", "yesterday at 14:00".
import { digitsForWords, NUMBER_IN_WORDS, withAsciiDigits } from './number-words.ts'

export interface SpokenTime {
  /** The text without the time. */
  rest: string
  /** One moment or one day, for `periodOf` to read or refuse. A stretch up to now has none. */
  at?: string
  /** How far back it reaches. Words that could not be read have none, and are left whole in `at`. */
  minutes?: number
}

/** The words of a time, where they start, and their parts. */
interface Found {
  said: string
  index: number
  since: string | undefined
  ago: string | undefined
  last: string | undefined
}

const DAY_MINUTES = 24 * 60
const UNITS: readonly (readonly [name: RegExp, minutes: number])[] = [
  [/^s/, 1 / 60],
  [/^mo/, 30 * DAY_MINUTES],
  [/^m/, 1],
  [/^h/, 60],
  [/^d/, DAY_MINUTES],
  [/^w/, 7 * DAY_MINUTES],
  [/^y/, 365 * DAY_MINUTES],
]

/** A lone m is metres, unless it follows hours or comes before "ago". */
const UNIT = String.raw`(?:(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?|h|(?<=\d)d|m(?= ago)|(?<=h ?\d\d?)m)(?![a-z])`
const DIGITS = String.raw`(?:(?:\d+ )?[13]/[234]|(?:\d+ ?)?[¼½¾])(?:(?: of)? an?\b)?|\d+(?:[.,]\d+)?|\.\d+`
const NUMBERS = new RegExp(
  String.raw`${DIGITS}|\b(?:half|quarter)(?:[ -]of)?[ -]an?\b|${NUMBER_IN_WORDS}|\b(?:(?:a )?(?:few|couple)|several|quarter|an?)\b`,
  'gi',
)

// The patterns below are for text that has been through `masked`.
const OR = ' (?:or|to) | ?[-–] ?'
const JOIN = `(?: (?:and|plus|&) |${OR})`
const TERM = String.raw`\d+(?:${JOIN}\d+)?[ -]?(?:of )?${UNIT}`
const MORE_TERMS = `(?:(?:,?${JOIN}|,? ?)${TERM})*`
/** A length does not start in the middle of a word or a figure. */
const START = String.raw`(?<!\w-?|\d[.,:/])`
const LENGTH = String.raw`${TERM}${MORE_TERMS}(?:(?:${JOIN}| ?)\d+| or so)?`
const AGO = String.raw`${START}(?<since>since (?:about )?)?(?:between )?(?<ago>${LENGTH}|(?<!\d )(?:minute|hour|day|week)(?= ago)) (?:ago|back|earlier)\b`
/** In "will the fuel last two days", it is a verb. */
const NO_VERB = String.raw`(?<!\b(?:will|going to|gonna|enough)\b[^?.,]{0,40})`
const LAST = String.raw`\b(?:(?:in|over|during|for|within) )?(?:the |these |${NO_VERB})(?:last|past|previous) (?<last>(?:${TERM}|${UNIT})${MORE_TERMS}(?:(?: or )?\d+| and 0+| or so)?)(?!\w)`
const BEFORE = String.raw`${START}(?:since )?(?:the )?(?:${TERM}|${UNIT}|night) before (?:yesterday|last(?! \w))\b`
const FIGURE = String.raw`\S{0,20}\d\S{0,9}`
/** Whatever else is plainly a past time. "How long ago" asks for one. */
const UNREAD = String.raw`(?<!\S|how (?:many )?)(?:(?:${FIGURE}|many|some) (?=${UNIT})|1 )?\S{1,20} ago\b|\b${NO_VERB}(?:last|past) ${FIGURE} ${UNIT}`
const PATTERNS = [AGO, LAST, BEFORE, UNREAD].map((source) => new RegExp(source, 'dgi'))
const PIECES = new RegExp(String.raw`(\d+)|-?(${UNIT})|(${OR})`, 'gi')
const MAY_NAME_A_TIME = /\b(ago|back|earlier|last|past|previous|before)\b/i

/** A time of day. Its first group is the time without the word that leads to it. */
export const CLOCK =
  /\b(?:at|around|about) (\d\d?:\d\d(?: ?[ap]m)?|\d\d? ?[ap]m|[0-2]\d[0-5]\d(?! (?:rpm|revs|m|metres|miles|w|watts|hpa|mb)\b)|midnight|noon|midday)\b/i

export const clockTime = ([, time = '']: RegExpExecArray): string =>
  time.replace(/^(\d\d)(\d\d)$/, '$1:$2')

function valueOf(written: string): number {
  const number = written.toLowerCase().replace(/([ -]of)?[ -]an?$/, '')
  const [, whole = 0, over, under] = /^(?:(\d+) )?(\d)\/(\d)$/.exec(number) ?? []
  if (over) return Number(whole) + Number(over) / Number(under)
  // The comma in 1,500 may mark thousands or decimals.
  if (/,\d{3}$/.test(number)) return NaN
  if (/[\d¼½¾]/.test(number)) return Number(withAsciiDigits(number).replace(',', '.'))
  return /few|several/.test(number) ? 3 : /^an?$/.test(number) ? 1 : Number(digitsForWords(number))
}

/**
 * The text with each number overwritten in place: by zeros if it is a fraction, or else by ones.
 * Patterns that spelled out numbers wherever one may stand would take most of a second to compile.
 */
const masked = (text: string): string =>
  text.replace(NUMBERS, (number) => (valueOf(number) < 1 ? '0' : '1').repeat(number.length))

/** The minutes in each end of a range, or in the one length. What does not add up is NaN. */
function minutesIn(length: string): number[] {
  // The unit m is known by the "ago" after it.
  const text = `${length.toLowerCase().replace(/ or so$/, '')} ago`
  const ends: number[] = []
  let [total, unit] = [0, Infinity]
  let count: number | undefined
  for (const { 1: number, 2: name, index } of masked(text).matchAll(PIECES)) {
    if (number) {
      const value = valueOf(text.slice(index, index + number.length))
      // Only a fraction adds to a number, as in "two and a half".
      count = count === undefined || value < 1 ? (count ?? 0) + value : NaN
    } else if (name) {
      const minutes = UNITS.find(([initial]) => initial.test(name))?.[1] ?? NaN
      total += total === 0 || minutes < unit ? (count ?? 1) * minutes : NaN
      unit = minutes
      count = undefined
    } else {
      ends.push(total)
      total = 0
      count = undefined
    }
  }
  // A number may have no unit after it, as in "an hour and a half", "a day or two" and "1h30".
  if (count === undefined) return [...ends, total]
  const more = count < 1 || total === 0 ? count * unit : unit === 60 && count < 60 ? count : NaN
  return [...ends, total + more]
}

function meaningOf({ said, since, ago, last }: Found): Omit<SpokenTime, 'rest'> {
  if (/^(the )?day before yesterday$/i.test(said))
    return { at: '2 days ago', minutes: 3 * DAY_MINUTES }
  const ends = minutesIn(ago ?? last ?? '')
  // A stretch is taken to the far end of a range, which leaves nothing out.
  const seconds = Math.round(Math.max(...ends) * 60)
  const minutes = seconds / 60
  // "Last month" and "two months ago" are for the calendar to place.
  const isOfCalendar = /month|year/i.test(ago ?? '') || /\b(?<!the )last (month|year)/i.test(said)
  if (!(seconds > 0) || isOfCalendar) return { at: said }
  if (last ?? since) return { minutes }
  if (ends.length > 1) return { at: said }
  return { at: seconds % 60 === 0 ? `${minutes} minutes ago` : `${seconds} seconds ago`, minutes }
}

/** Where the lengths of time are, since an "and" or a comma within one does not end a clause. */
export function spokenTimesIn(text: string): Found[] {
  if (!MAY_NAME_A_TIME.test(text)) return []
  const mask = masked(text)
  return PATTERNS.flatMap((pattern) => [...mask.matchAll(pattern)]).map((match) => {
    const [said = '', since, ago, last] = [
      match.indices?.[0],
      ...['since', 'ago', 'last'].map((name) => match.indices?.groups?.[name]),
    ].map((span) => span && text.slice(...span))
    return { said, index: match.index, since, ago, last }
  })
}

const without = (text: string, said: string, index: number): string =>
  `${text.slice(0, index).trimEnd()} ${text.slice(index + said.length).trimStart()}`.trim()

function yesterdayIn(text: string): SpokenTime | undefined {
  const found = /(?<!since )\byesterday(?:['’]?s)?\b/i.exec(text)
  return found
    ? { rest: without(text, found[0], found.index), at: 'yesterday', minutes: DAY_MINUTES }
    : undefined
}

/** One length of time in the text, or a time of day together with its day. */
export function spokenTimeIn(words: string): SpokenTime | undefined {
  const text = words.replace(/\s+/g, ' ')
  const [found] = spokenTimesIn(text)
  const time = found && { ...meaningOf(found), rest: without(text, found.said, found.index) }
  const day = time ?? yesterdayIn(text)
  const clock = day?.at && CLOCK.exec(day.rest)
  if (!clock) return time
  const days = day.at === '2 days ago' ? 2 : (day.minutes ?? NaN) / DAY_MINUTES
  if (!Number.isInteger(days)) return time
  return {
    rest: without(day.rest, clock[0], clock.index),
    at: `${days === 1 ? 'yesterday' : `${days} days ago`} ${clockTime(clock)}`,
    minutes: (days + 1) * DAY_MINUTES,
  }
}
