// The stretch of the past that a question is about.
import { CLOCK, clockTime, spokenTimeIn } from '../../../base/spoken-time.ts'
import { tidy } from './phrase.ts'
import { FUTURE } from './tense.ts'

export interface Period {
  hours?: number
  /** One moment, as the skipper put it. */
  at?: string
  /** The words in `at` are a past time, but how far back is not known. */
  isUnread?: boolean
}

const NIGHT_HOURS = 12
const CLOCK_TODAY = new RegExp(`${CLOCK.source}(?: last night| this morning)?`)
const NIGHT =
  /\b((since|during|in|through|over|all) (the |last )?night|last night|overnight|(while|when|since) (i|we) (was|were|slept|went|turned)[\w ]*|(since|so far) this (morning|evening|afternoon)|this morning|(so far )?today|earlier|since (dawn|dusk|midnight|sunset|sunrise))\b/
const YESTERDAY = /\b(since )?yesterday\b/

/** The period, and the tidied text without the words that gave it. */
export function periodIn(words: string): { period: Period; rest: string } | undefined {
  // Tidying would take the marks out of "1,5" and "2-3".
  const spoken = spokenTimeIn(words.toLowerCase())
  if (spoken) {
    const { at, minutes } = spoken
    const rest = tidy(spoken.rest)
    if (minutes === undefined) return { rest, period: { ...(at && { at }), isUnread: true } }
    return { rest, period: at ? { at, hours: minutes / 60 + 1 } : { hours: minutes / 60 } }
  }
  const text = tidy(words)
  const found = (match: RegExpExecArray, period: Period): { period: Period; rest: string } => ({
    period,
    rest: text.replace(match[0], ' '),
  })
  const isPast = /\b(was|were|did|had|has|have|been|happened)\b(?! (we )?got)/.test(text)
  const [clock, night, yesterday] = [CLOCK_TODAY, NIGHT, YESTERDAY].map((time) => time.exec(text))
  if (clock && isPast) return found(clock, { at: clockTime(clock) })
  if (yesterday) return found(yesterday, { hours: 24 })
  return night && (isPast || (!night[0].includes('today') && !FUTURE.test(text)))
    ? found(night, { hours: NIGHT_HOURS })
    : undefined
}
