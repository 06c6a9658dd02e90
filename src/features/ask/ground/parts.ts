// Splits a question into its parts, and gives each the time that it asks about.
import { clockIn } from '../../../language/times/spoken-clock.ts'
import { spansOfTimes } from '../../../language/times/spoken-time.ts'
import { CHANGE, EVENTFUL, intentOf, WHAT_HAPPENED } from './intents.ts'
import { periodIn, type Period } from './period.ts'
import { phraseOf, standsAlone, termsIn, tidy } from './phrase.ts'
import { PAST_TENSE, tenseOf, type Tense } from './tense.ts'

export const MAX_PARTS = 12

export interface Part {
  /** As it was typed. */
  said: string
  /** Tidied, and without its time. */
  text: string
  /** The present has none. */
  period: Period | undefined
}

/** A part with no more than its own time. */
interface Clause extends Part {
  tense: Tense | undefined
  /** It tells and does not ask: "I filled up last month". */
  isAside: boolean
}

const BETWEEN_PARTS =
  /[?!;,&\n]|\.(?:\s|$)|\s[-–—]\s|\b(?<!\b(?:lat|latitude|set|fore|high|low|up) )(?:and|plus|as well as)\b/gi
/** Dictation has no commas: "we left an hour ago | what is the depth". */
const BEFORE_A_QUESTION =
  / (?=(?:so |but |now )?(?:(?:what|how|where)(?:['’]?s)?|(?:is|are|do|does) (?:the|it|we|our|there))\b)/i
/** "How much fuel is left | since I filled up last week". */
const BEFORE_AN_ASIDE = / (?=(?:(?:since|as) (?:i|we)|after|because|now that|but)\b)/i
/** "The wind now | compared to an hour ago". */
const COMPARISON = /\b(?:compared? (?:to|with)|versus|vs|than(?: it was)?)\b/i
/** "Did the pump run", or "tell me the depth". */
const ASKS =
  /^(was|were (we|the|there|they)|did|is|are|ha(s|ve|d)|any\w*)\b|\b(whats?|hows?|wheres?|when|which|tell|show|give|want|need|like|know|wonder\w*)\b/
/** "We left", "filled up" or "engine on". The "used" of "fuel used" is part of a reading's name. */
const TELLS =
  /\b(i|ive|we|weve|it|its|she|he|they|was|were|had|went|ran|came|got|took|put|hit|fell|lost|after|(?!used|consumed|burned|sailed|covered|logged|travell?ed|generated|produced|recorded)\w+[^e\W]ed)\b|^(left|set)\b|\b(on|off|fine|ok|good|normal)$/

/** "How far have we come" looks back over a stretch, and "do we have" does not. */
const PERFECT = /\b(have|has) (?!(we |i )?got|left)\w/i
/** What is left of "and what about an hour ago" without its time. */
const ONLY_LINKS = /^((what|how|about|around|for|from|in|at|so|ok|then|please)( |$))*$/

function isOnlyATime(words: string): boolean {
  const rest = periodIn(words, 'was')?.rest
  return rest !== undefined && ONLY_LINKS.test(tidy(rest))
}

const tells = (text: string): boolean => !ASKS.test(text) && TELLS.test(text)
const isOfNow = (words: string): boolean => tenseOf(words) === 'present' && !periodIn(words)

function cut(part: string, mark: RegExp): [head: string, tail: string] {
  const found = mark.exec(part)
  return found
    ? [part.slice(0, found.index), part.slice(found.index + found[0].length)]
    : [part, '']
}

/** Words about the present are cut from those about a past time, though no comma is between them. */
function cutAtItsTime(part: string): string[] {
  const period = periodIn(part, 'was')?.period
  if (!period) return [part]
  const [compared, time] = cut(part, COMPARISON)
  // "More than an hour ago" is one time, except in "is it more than an hour ago".
  const mayCompare = !period.isUnread || /^\s*(is|are)\b|\bnow\b/i.test(compared)
  if (mayCompare && isOnlyATime(time)) return [compared, time]
  const [told, asked] = cut(part, BEFORE_A_QUESTION)
  if (isOfNow(asked) && periodIn(told) && !isOnlyATime(told)) return [told, asked]
  const [head, aside] = cut(part, BEFORE_AN_ASIDE)
  const looksBack = PERFECT.test(head) || CHANGE.test(tidy(head))
  return isOfNow(head) && !looksBack && periodIn(aside) ? [head, aside] : [part]
}

function split(question: string): string[] {
  const text = question.replace(/(?<=\d ?[ap])\.m\b\.?/gi, 'm')
  const times = spansOfTimes(text)
  const isInTime = (index: number): boolean =>
    times.some(({ start, end }) => index >= start && index < end)
  const pieces = text
    .replace(BETWEEN_PARTS, (mark: string, index: number) => (isInTime(index) ? mark : '\n'))
    .split('\n')
    .filter((part) => tidy(part) !== '')
    .slice(0, MAX_PARTS)
  // A time by itself belongs to what it opens, or to what was told: "we left, two hours ago".
  const parts: string[] = []
  for (const piece of pieces) {
    const last = parts.at(-1) ?? ''
    const isOpened = parts.length === 1 && isOnlyATime(last)
    const isDated = tells(tidy(last)) && isOnlyATime(piece) && !periodIn(last)
    parts.push(isOpened || isDated ? `${parts.pop()} ${piece}` : piece)
  }
  return parts.flatMap(cutAtItsTime)
}

function clausesOf(question: string): Clause[] {
  const clauses: Clause[] = []
  /** A clause without a verb goes on in the time or the tense of the question before it. */
  let asking: Clause | undefined
  for (const said of split(question)) {
    const ownTense = tenseOf(said)
    // "Yesterday at 14:00 and at 16:00" are of one day.
    const day = clockIn(said)?.rest === '' ? clauses.at(-1)?.period?.day : undefined
    const timed = periodIn(day ? `${day} ${said}` : said, ownTense ? '' : asking?.said)
    const text = (timed?.rest ?? tidy(said)).trim()
    const isAside = timed !== undefined && tells(text)
    const tense = ownTense ?? (asking?.period ? undefined : asking?.tense)
    const clause = { said, text, period: timed?.period, tense, isAside }
    if (isAside || ownTense) asking = isAside ? undefined : clause
    clauses.push(clause)
  }
  return clauses
}

/** Whether a clause without a time asks about that of `lender`. */
function sharesTime({ text, tense }: Clause, lender: Pick<Clause, 'period' | 'isAside'>): boolean {
  if (tense === 'past') return true
  if (tense === undefined && !lender.isAside) return true
  // A trend or an extreme is of some stretch in any tense, but never of one moment.
  return lender.period?.at === undefined && (CHANGE.test(text) || /\bbeen\b/.test(text))
}

/** The words as they would be said of the present value. */
export const ofThePresent = (text: string): string =>
  text
    .replace(new RegExp(CHANGE, 'g'), ' ')
    .replace(/\b(was|were|did|been)\b/g, 'is')
    .trim()

/** Events are kept to the second, and readings are not. */
function withoutLastSeconds({ said, text, period }: Part): Part {
  if (!period?.isNow) return { said, text, period }
  const isOfEvents = WHAT_HAPPENED.test(text) || (PAST_TENSE.test(text) && EVENTFUL.test(text))
  return isOfEvents
    ? { said, text, period: { hours: 1 } }
    : { said, text: ofThePresent(text), period: undefined }
}

export interface Context {
  /** The moment that the question before was about, if this one goes on from it. */
  carried: Period | undefined
  namesSomething: (text: string) => boolean
}

/** Each clause with its own time, or else with the nearest that it shares. */
function withSharedTimes(clauses: readonly Clause[], carried: Period | undefined): Clause[] {
  return clauses.map((clause, index) => {
    if (clause.period) return clause
    const lender = clauses.slice(0, index).findLast(({ period }) => period) ??
      clauses.find(({ period }) => period) ?? { period: carried, isAside: false }
    return sharesTime(clause, lender) ? { ...clause, period: lender.period } : clause
  })
}

/** Beside a question of the present, an aside is read only for its tool, or for what "it" stands for. */
function withoutItsTime({ said, text }: Part, isPointedAt: boolean): Part {
  const isWanted =
    intentOf(text) !== undefined || (isPointedAt && standsAlone(termsIn(phraseOf(text))))
  return { said, text: isWanted ? ofThePresent(text) : '', period: undefined }
}

export function partsOf(question: string, { carried, namesSomething }: Context): Part[] {
  const clauses = clausesOf(question)
  const shared = withSharedTimes(clauses, carried)
  if (!clauses.some(({ period }) => period)) return shared
  const untimed = shared.filter(({ period }) => !period)
  const asksOfAReading = untimed.some(({ text }) => namesSomething(text))
  const asksOfNow = untimed.some(({ tense }) => tense === 'present')
  const isPointedAt = untimed.some(({ text }) => /\bits?\b/.test(text))
  return shared
    .map((clause, index): Part => {
      const { said, text, period, tense, isAside } = clause
      // "The alarm went off an hour ago, what is that about" still asks about the event.
      if (isAside && (asksOfAReading || (asksOfNow && !EVENTFUL.test(text))))
        return withoutItsTime(clause, isPointedAt)
      if (namesSomething(text)) return clause
      // "And what is it now" and "and two hours ago" ask the same thing of another time.
      const subject = shared.slice(0, index).findLast((part) => namesSomething(part.text))
      if (!subject || subject.period === period) return clause
      if (!period && tense === 'present')
        return { said, text: `${ofThePresent(subject.text)} ${text}`, period }
      return period && phraseOf(text) === '' ? { said, text: subject.text, period } : clause
    })
    .map(withoutLastSeconds)
}
