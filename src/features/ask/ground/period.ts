// The stretch of the past that a question is about.
import { clockIn } from '../../../language/times/spoken-clock.ts'
import { spokenTimeIn, typedTime, type SpokenTime } from '../../../language/times/spoken-time.ts'
import { tidy } from './phrase.ts'
import { FUTURE } from './tense.ts'

export interface Period {
  hours?: number
  /** One moment, as the skipper put it. */
  at?: string
  /** The day of that moment, if it was named. */
  day?: string
  /** The words in `at` are a past time, but how far back is not known. */
  isUnread?: boolean
  /** It is so short a time ago that only the present value tells of it. */
  isNow?: boolean
}

export interface Timed {
  period: Period
  /** The tidied text without the words that gave the period. */
  rest: string
}

const NIGHT_HOURS = 12
const NIGHT =
  /\b((since|during|in|through|over|all) (the |last )?night|last night|overnight|(while|when|since) (i|we) (was|were|slept|went|turned)[\w ]*|(since|so far) this (morning|evening|afternoon)|this morning|(so far )?today|earlier|since (dawn|dusk|midnight|sunset|sunrise))\b/
const YESTERDAY = /\b(since )?yesterday\b/

/** A moment has hours too, so that a list of events reaches back past it. */
function periodOf(time: SpokenTime): Period {
  switch (time.kind) {
    case 'now':
      return { isNow: true }
    case 'moment':
      return { at: typedTime(time), hours: time.minutesAgo / 60 + 1 }
    case 'day': {
      const day = typedTime({ kind: 'day', daysAgo: time.daysAgo })
      return { at: typedTime(time), day, hours: (time.daysAgo + 1) * 24 }
    }
    case 'stretch':
      return { hours: time.minutes / 60 }
    case 'unread':
      return { at: time.words, isUnread: true }
  }
}

/** "At 14:00" and "today" are past only if a verb says so, which may be in the words `before`. */
export function periodIn(words: string, before = ''): Timed | undefined {
  // Tidying would take the marks out of "1,5" and "2-3".
  const spoken = spokenTimeIn(words.toLowerCase())
  if (spoken) return { period: periodOf(spoken.time), rest: tidy(spoken.rest) }
  const text = tidy(words)
  const verbs = `${tidy(before)} ${text}`
  const isPast = /\b(was|were|did|had|has|have|been|happened)\b(?! (we )?got)/.test(verbs)
  const clock = isPast ? clockIn(text) : undefined
  if (clock) return { period: { at: clock.clock }, rest: clock.rest }
  if (YESTERDAY.test(text)) return { period: { hours: 24 }, rest: text.replace(YESTERDAY, ' ') }
  const night = NIGHT.exec(text)?.[0]
  return night && (isPast || (!night.includes('today') && !FUTURE.test(verbs)))
    ? { period: { hours: NIGHT_HOURS }, rest: text.replace(night, ' ') }
    : undefined
}
