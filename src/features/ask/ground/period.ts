// The stretch of the past that a question is about.
import { digitsForWords, NUMBER_IN_WORDS } from '../../../base/number-words.ts'
import { FUTURE } from './tense.ts'

export interface Period {
  hours?: number
  /** One moment, as the skipper put it. */
  at?: string
}

const NIGHT_HOURS = 12
const HOURS_IN = new Map([
  ['m', 1 / 60],
  ['h', 1],
  ['d', 24],
  ['w', 168],
])
const AMOUNT = String.raw`(?:(\d+(?:\.\d+)?)|(${NUMBER_IN_WORDS})|((?:a )?few|several)|(couple(?: of)?)|an?)`
const UNIT = '(min(?:ute)?s?|h(?:ours?|rs?)?|days?|weeks?)'
const AGO = new RegExp(String.raw`\b${AMOUNT} ?${UNIT} (?:ago|back|earlier)\b`)
const LAST = new RegExp(
  String.raw`\b(?:(?:in|over|during|for|within) )?(?:the |these )?(?:last|past|previous) (?:${AMOUNT} ?)?${UNIT}\b`,
)
const CLOCK =
  /\b(?:at|around|about) (\d{1,2}:\d\d(?: ?[ap]m)?|\d{1,2} ?[ap]m|[0-2]\d[0-5]\d|midnight|noon|midday)( yesterday| last night| this morning)?\b/
const NIGHT =
  /\b((since|during|in|through|over|all) (the |last )?night|last night|overnight|(while|when|since) (i|we) (was|were|slept|went|turned)[\w ]*|(since|so far) this (morning|evening|afternoon)|this morning|(so far )?today|earlier|since (dawn|dusk|midnight|sunset|sunrise))\b/
const YESTERDAY = /\b(since )?yesterday\b/

function hoursOf([, digits, words, few, couple, unit = 'h']: RegExpExecArray): number {
  const amount = Number(digits ?? (words ? digitsForWords(words) : few ? 3 : couple ? 2 : 1))
  return amount * (HOURS_IN.get(unit.charAt(0)) ?? 1)
}

/** The period, and the text without the words that gave it. */
export function periodIn(text: string): { period: Period; rest: string } | undefined {
  const found = (match: RegExpExecArray, period: Period): { period: Period; rest: string } => ({
    period,
    rest: text.replace(match[0], ' '),
  })
  const isPast = /\b(was|were|did|had|has|have|been|happened)\b(?! (we )?got)/.test(text)
  const [ago, last, clock, night, yesterday] = [AGO, LAST, CLOCK, NIGHT, YESTERDAY].map((pattern) =>
    pattern.exec(text),
  )
  if (ago)
    return found(ago, {
      at: `${Math.round(hoursOf(ago) * 60)} minutes ago`,
      hours: hoursOf(ago) + 1,
    })
  if (last) return found(last, { hours: hoursOf(last) })
  if (clock && isPast) {
    const time = (clock[1] ?? '').replace(/^(\d\d)(\d\d)$/, '$1:$2')
    return found(clock, { at: clock[2] === ' yesterday' ? `yesterday ${time}` : time })
  }
  if (yesterday) return found(yesterday, { hours: 24 })
  return night && (isPast || (!night[0].includes('today') && !FUTURE.test(text)))
    ? found(night, { hours: NIGHT_HOURS })
    : undefined
}
