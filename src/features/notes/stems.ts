import { stemmer } from 'stemmer'

/** The small words of a question, which a note need not have. */
const SMALL_WORDS = new Set(
  `a an the our my its her his their this that i we she he it they you me us is are was were be been
  do does did has have had of in on at to for from by with and or about when what where how last
  any s note notes`.split(/\s+/),
)

const wordsIn = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu) ?? []

/** "Changed the oil" and "change the oil" have the same stems. */
export function stemsOf(text: string): string[] {
  const words = wordsIn(text).filter((word) => !SMALL_WORDS.has(word))
  return [...new Set(words.map((word) => stemmer(word)))]
}

/** Whether these words tell of a job that is still to do, or that was not done. */
export const isUndone = (text: string): boolean =>
  /\b(needs?|must|should|to ?do|(over)?due|remember to|ha(ve|s) to|will|going to|not|never|forgot|buy|order)\b|n['’]t\b/i.test(
    text,
  )
