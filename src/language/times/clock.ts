// A time of day as people say it: "06:00", "3 pm", "half past six", "oh six hundred".
import { digitsForWords, NUMBER_IN_WORDS } from '../number-words.ts'

const HALF_DAY = 12 * 60
const NUMBER = new RegExp(NUMBER_IN_WORDS, 'g')
const NAMED = new Map([
  ['midnight', 0],
  ['noon', HALF_DAY],
  ['midday', HALF_DAY],
])
const PAST_OR_TO = /^(?:a )?(half|quarter|.+?)(?: minutes)? (past|to) (.+)$/
const DIAL = /^(\d\d?)(?:[:. ]?([0-5]\d))?(?: ?(am|pm)| (o'?clock)| ?(?:h|hrs|hours))?$/

export interface Clock {
  /** Minutes after midnight. "Six" has two, morning first, and "06:00" has one. */
  readonly minutes: readonly number[]
  /** "Six" or "1013" is a time only after a word such as "at", or beside a day. */
  readonly isBareNumber: boolean
}

const inDigits = (words: string): string =>
  words.replace(NUMBER, digitsForWords).replace(/\b(?:oh|0) (?=\d)/g, '0')

function onTheDial(words: string): Clock | undefined {
  const named = NAMED.get(words.replace(/^(12|twelve) /, ''))
  if (named !== undefined) return { minutes: [named], isBareNumber: false }
  const [, hh, mm, half, oClock] = DIAL.exec(inDigits(words)) ?? []
  if (hh === undefined) return undefined
  const [hour, minute] = [Number(hh), Number(mm ?? 0)]
  // "Six hours" is a length, and "0600 hours" a time.
  if (mm === undefined && /h(rs|ours)?$/.test(words)) return undefined
  if (hour > (half ? 12 : 23) || (half && hour === 0)) return undefined
  const isBareNumber = !half && !oClock && !words.includes(':')
  const morning = (hour % 12) * 60 + minute
  if (half) return { minutes: [half === 'pm' ? morning + HALF_DAY : morning], isBareNumber }
  const countsTo24 = hh.startsWith('0') || hour > 12 || /^\d\d[:.]?\d\d/.test(words)
  const minutes = countsTo24 ? [hour * 60 + minute] : [morning, morning + HALF_DAY]
  return { minutes, isBareNumber }
}

/** The time of day that these lower-case words are, whole. */
export function readClock(words: string): Clock | undefined {
  const [, count, way, hour = ''] = PAST_OR_TO.exec(words) ?? []
  if (count === undefined) return onTheDial(words)
  const by = { half: 30, quarter: 15 }[count] ?? Number(inDigits(count))
  const clock = onTheDial(hour)
  // "Ten to twelve" could as well be two hours of the morning.
  const isClear = way === 'past' || by === 15 || words.includes('minutes')
  if (!clock || !isClear || !Number.isInteger(by) || by < 1 || by > 30) return undefined
  const shift = way === 'past' ? by : 2 * HALF_DAY - by
  const minutes = clock.minutes.map((each) => (each + shift) % (2 * HALF_DAY))
  return { minutes: minutes.toSorted((a, b) => a - b), isBareNumber: false }
}
