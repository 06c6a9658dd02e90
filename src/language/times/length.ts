// Lengths of time as people say them: "an hour and a half", "1h30", "2-3 days".
import { digitsForWords, NUMBER_IN_WORDS, withAsciiDigits } from '../number-words.ts'

export const DAY_MINUTES = 24 * 60
const MOST_MINUTES = 100 * 365 * DAY_MINUTES
const UNITS: readonly (readonly [name: RegExp, minutes: number])[] = [
  [/^s/, 1 / 60],
  [/^mo/, 30 * DAY_MINUTES],
  [/^m/, 1],
  [/^h/, 60],
  [/^d/, DAY_MINUTES],
  [/^w/, 7 * DAY_MINUTES],
  [/^y/, 365 * DAY_MINUTES],
]

/** "1 1/2" or "1½". */
const FRACTION = String.raw`(?:(?:\d{1,3} )?[13]/[234]|(?:\d{1,3} ?)?[¼½¾])(?:(?: of)? an?\b)?`
/** "1,5". */
const DECIMAL = String.raw`\d+(?:[.,]\d+)?|\.\d+`
/** "Quarter of an". */
const PART_OF_ONE = String.raw`\b(?:half|quarter)(?:[ -]of)?[ -]an?\b`
/** "A few". */
const LOOSE_COUNT = String.raw`\b(?:(?:a )?(?:few|couple)|several|quarter|an?)\b`
const NUMBERS = new RegExp(
  [FRACTION, DECIMAL, PART_OF_ONE, NUMBER_IN_WORDS, LOOSE_COUNT].join('|'),
  'gi',
)

// The patterns below are for text that has been through `masked`.

/** "Mins". A lone m is metres, unless it follows hours or comes before "ago". */
const UNIT = String.raw`(?:(?:sec(?:ond)?|min(?:ute)?|h(?:ou)?r|day|week|month|year)s?|h|(?<=\d)d|m(?= ago)|(?<=h ?\d\d?)m)(?![a-z])`
/** The "or" of "two or three". */
const RANGE_MARK = ' (?:or|to) | ?[-–] ?'
/** That, or the "and" of "two and a half". */
const LINK = `(?: (?:and|plus|&) |${RANGE_MARK})`
/** "2-3 hours". */
const COUNTED_UNIT = String.raw`\d+(?:${LINK}\d+)?[ -]?(?:of )?${UNIT}`
/** The "and 30 minutes" after an hour. */
const SMALLER_UNITS = `(?:(?:,?${LINK}|,? ?)${COUNTED_UNIT}){0,2}`
/** "An hour and a half". */
const LENGTH = String.raw`${COUNTED_UNIT}${SMALLER_UNITS}(?:(?:${LINK}| ?)\d+| or so)?`
const PIECES = new RegExp(String.raw`(\d+)|-?(${UNIT})|(${RANGE_MARK})`, 'gi')

function valueOf(written: string): number {
  if (/^\d+$/.test(written)) return Number(written)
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

const WHOLE_LENGTH = new RegExp(`^${LENGTH}(?= ago$)`)
const HAS_UNIT = /sec|min|h(ou)?r|day|week|month|year|\d ?[hdm]/

/**
 * The minutes in words that are, whole, a length of time. A range such as "2-3 hours" gives both ends.
 * A lone m is minutes only where `isBack` says that "ago" followed.
 */
export function wholeLength(words: string, { isBack = false } = {}): number[] | undefined {
  if (!HAS_UNIT.test(words) || (!isBack && /^[^h]*\d ?m$/.test(words))) return undefined
  if (WHOLE_LENGTH.exec(masked(`${words} ago`))?.[0].length !== words.length) return undefined
  const ends = minutesIn(words)
  const longest = Math.max(...ends)
  return longest > 0 && longest <= MOST_MINUTES ? ends : undefined
}
