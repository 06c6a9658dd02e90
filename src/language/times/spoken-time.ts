// Past times among other words: "an hour and a half ago", "the last 2-3 days", "yesterday at 14:00".
import { clockIn } from './spoken-clock.ts'
import {
  COUNTED_UNIT,
  DAY_MINUTES,
  LENGTH,
  masked,
  minutesIn,
  SMALLER_UNITS,
  UNIT,
} from './length.ts'

export type SpokenTime =
  /** Less than a minute back, which is finer than the record. */
  | { kind: 'now' }
  /** It has `daysAgo` if it was counted in whole days. */
  | { kind: 'moment'; minutesAgo: number; daysAgo?: number }
  /** A day of the calendar, or one time of that day. */
  | { kind: 'day'; daysAgo: number; clock?: string }
  /** It reaches up to now. */
  | { kind: 'stretch'; minutes: number }
  /** Plainly a past time, but one for the parser of dates to read whole or refuse. */
  | { kind: 'unread'; words: string }

export interface Spoken {
  time: SpokenTime
  /** The text without the time. */
  rest: string
}

export interface Span {
  start: number
  end: number
}

/** The words of a time, and the length of time in them. */
interface Mention extends Span {
  said: string
  length: string
  isStretch: boolean
}

// The patterns below are for text that has been through `masked`, where every number is digits.

/** Not within a word or a figure, such as "1:30" or "2-and-a-half". */
const WORD_START = String.raw`(?<!\w|\d[-.,:/]|\band-)`
/** The "2 hours" of "engine 2 hours 30 minutes ago" names a reading. */
const NOT_ENGINE_HOURS = String.raw`(?!(?<=(?<!(?:the|our|my|port|starboard) )engine )\d hours \d)`
/** "Two hours ago". "Two hours back to the marina" is a way to go. */
const AGO = String.raw`${WORD_START}${NOT_ENGINE_HOURS}(?<stretch>since (?:about |around )?)?(?:between )?(?<length>${LENGTH}|(?<!\d )(?:minute|hour|day|week)(?= ago))\.?[ -](?:ago|back(?! (?:to|into|towards?|home)\b)|earlier)\b`
/** "In the last two hours". The "last second" has no count, and may be of the second engine. */
const LAST = String.raw`\b(?:(?:in|over|during|for|within) )?(?:the |these )?(?<stretch>last|past|previous)[ -](?<length>(?:${COUNTED_UNIT}|(?!sec)${UNIT})${SMALLER_UNITS}(?:(?: or )?\d+| and 0+| or so)?)(?:['’]s)?(?!\w)`
/** "The night before last". */
const BEFORE = String.raw`${WORD_START}(?:since )?(?:the )?(?:${COUNTED_UNIT}|${UNIT}|night) before (?:yesterday|last(?! \w))\b`
/** "1:30", or any other word with a digit in it. */
const FIGURE = String.raw`\S{0,20}\d\S{0,9}`
/** "A while ago". "How long ago" asks for a time, and names none. */
const OTHER_AGO = String.raw`(?<!\S|how (?:many )?)(?:(?:${FIGURE}|many|some) (?=${UNIT})|1 )?\S{1,20} ago\b`
/** "Last 1:30 hours". */
const OTHER_LAST = String.raw`\b(?:the )?(?:last|past) ${FIGURE} ${UNIT}`
const MENTIONS = [AGO, LAST, BEFORE, OTHER_AGO, OTHER_LAST].map(
  (source) => new RegExp(source, 'dgi'),
)

// The patterns below are for the text as it was written.

const MAY_NAME_A_TIME = /\b(ago|back|earlier|last|past|previous|before)\b/i
/** "A moment ago". */
const JUST_NOW = /^(an? )?(moment|instant|sec(ond)?)s? ago$/i
/** The "more than" of "more than an hour ago", or a number that is misspelt, such as "fourty". */
const QUALIFIER_BEFORE =
  /\b((more|less|longer) than|over|under|at (least|most)|before|until|till|up to|(half|quarter) past|(twen|thir|fou?r|fi[fv]|six|seven|eigh|nin)\w{0,2}ty)[ -]$/i
/** The "yesterday" of "a week ago yesterday". */
const QUALIFIER_AFTER = /^ (yesterday|tomorrow|(than|until|till|to(?= \d| now)) [\w:]+)\b/i
/** "Can our fuel", with no "you" or "show" that would make a request of it. */
const AWAITS_A_VERB =
  /\b(will|won['’]?t|would|can|could|should|shall|might|does|do)\b((?!\b(you|show|tell|give|look|see|get|have|say|was|were|did)\b)[^?.,;])*$|\b(to|gonna) $/i
/** The "compared to" of "at 12:00 compared to yesterday", which makes two times of them. */
const SETS_APART = /[?;]|\b(and|or|than|compared?|versus|vs|against|today)\b/i
/** How far before a time the words that bear on it are looked for. */
const NEAR_CHARACTERS = 60

const leadUpTo = (text: string, end: number): string =>
  text.slice(Math.max(0, end - NEAR_CHARACTERS), end)

/** "Last" is a verb in "last a month" and in "can our fuel last two days", but never in "last week". */
function isVerb(text: string, { said, start }: Mention): boolean {
  if (!/^last (?!(min(ute)?|hour|day|week|month|year)\b)/i.test(said)) return false
  return /^last (half )?an? /i.test(said) || AWAITS_A_VERB.test(leadUpTo(text, start))
}

/** The surest come first, and they may overlap. */
function* mentionsIn(text: string): Generator<Mention, undefined> {
  if (!MAY_NAME_A_TIME.test(text)) return
  const mask = masked(text)
  for (const pattern of MENTIONS) {
    for (const { 0: found, index: start, groups, indices } of mask.matchAll(pattern)) {
      const end = start + found.length
      const mention = {
        start,
        end,
        said: text.slice(start, end),
        length: text.slice(...(indices?.groups?.length ?? [0, 0])),
        isStretch: groups?.stretch !== undefined,
      }
      if (!isVerb(text, mention)) yield mention
    }
  }
}

/** Where the times are, since an "and" or a comma within one does not end a clause. */
export const spansOfTimes = (text: string): Span[] => [...mentionsIn(text)]

function meaningOf({ said, length, isStretch }: Mention): SpokenTime {
  if (/^(the )?day before yesterday$/i.test(said)) return { kind: 'day', daysAgo: 2 }
  if (JUST_NOW.test(said)) return { kind: 'now' }
  const ends = minutesIn(length)
  // A stretch is taken to the far end of a range, which leaves nothing out.
  const minutes = Math.round(Math.max(...ends) * 60) / 60
  // "Last month" and "two months ago" are for the calendar to place.
  const isOfCalendar = /(month|year).*(ago|back|earlier)$|(?<!the )last[ -](month|year)/i.test(said)
  if (!(minutes > 0) || isOfCalendar) return { kind: 'unread', words: said }
  if (minutes < 1) return { kind: 'now' }
  if (isStretch) return { kind: 'stretch', minutes }
  if (ends.length > 1) return { kind: 'unread', words: said }
  const daysAgo = minutes / DAY_MINUTES
  return Number.isInteger(daysAgo) && /(d|days?|weeks?)$/i.test(length)
    ? { kind: 'moment', minutesAgo: minutes, daysAgo }
    : { kind: 'moment', minutesAgo: minutes }
}

const without = (text: string, { start, end }: Span): string =>
  `${text.slice(0, start).trimEnd()} ${text.slice(end).trimStart()}`.trim()

/** A time with a qualifier is some other time, so it is left unread together with it. */
function qualified(text: string, mention: Mention): Spoken | undefined {
  if (mention.isStretch) return undefined
  const start =
    mention.start - (QUALIFIER_BEFORE.exec(leadUpTo(text, mention.start))?.[0].length ?? 0)
  const end = mention.end + (QUALIFIER_AFTER.exec(text.slice(mention.end))?.[0].length ?? 0)
  const words = text.slice(start, end)
  if (words === mention.said) return undefined
  return { time: { kind: 'unread', words }, rest: without(text, { start, end }) }
}

/** The time of day that goes with the day which is named at `day`. */
function onThatDay(text: string, day: Span, daysAgo: number): Spoken | undefined {
  const found = clockIn(text)
  if (!found) return undefined
  const { clock, index, isInSmallHours } = found
  if (SETS_APART.test(text.slice(Math.min(index, day.end), Math.max(index, day.start))))
    return undefined
  const said = text.slice(day.start, day.end)
  const rest = found.rest.replace(said, '').replace(/ +/g, ' ').trim()
  return isInSmallHours
    ? { time: { kind: 'unread', words: `${said} at ${clock} during the night` }, rest }
    : { time: { kind: 'day', daysAgo, clock }, rest }
}

/** One length of time in the text, or a time of day together with its day. */
export function spokenTimeIn(words: string): Spoken | undefined {
  const text = words.replace(/\s+/g, ' ')
  const [mention] = mentionsIn(text)
  if (!mention) {
    const found = /(?<!since )\byesterday(?:['’]?s)?\b/i.exec(text)
    if (!found) return undefined
    return onThatDay(text, { start: found.index, end: found.index + found[0].length }, 1)
  }
  const time = meaningOf(mention)
  const daysAgo = time.kind === 'day' || time.kind === 'moment' ? time.daysAgo : undefined
  return (
    qualified(text, mention) ??
    (daysAgo === undefined ? undefined : onThatDay(text, mention, daysAgo)) ?? {
      time,
      rest: without(text, mention),
    }
  )
}

/** The time as the parser of dates takes it. */
export function typedTime(time: Exclude<SpokenTime, { kind: 'now' | 'stretch' }>): string {
  switch (time.kind) {
    case 'moment':
      return Number.isInteger(time.minutesAgo)
        ? `${time.minutesAgo} minutes ago`
        : `${Math.round(time.minutesAgo * 60)} seconds ago`
    case 'day': {
      const day = time.daysAgo === 1 ? 'yesterday' : `${time.daysAgo} days ago`
      return time.clock === undefined ? day : `${day} ${time.clock}`
    }
    case 'unread':
      return time.words
  }
}
