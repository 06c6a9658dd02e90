// No list of lies is ever complete, so an answer may use only words that the boat's own bear out.
import { kindOf, singular } from '../../../language/subjects/lexicon.ts'
import { termsOf, wordsOf } from '../../../language/subjects/terms.ts'
import { LACK, type Case, type Rule } from './case.ts'
import { clausesOf, withoutEchoes, type Clause } from './clauses.ts'
import { isAllClear } from './comfort.ts'
import { claimsIn, COMPASS_POINT } from './states.ts'
import { NEUTRAL, OF_ALL_CLEAR, OF_CHANGING, OF_LACKING, PARAPHRASES } from './vocabulary.ts'

const MAX_NAMED = 4
/** A tick or a circled digit says as much as a word. */
const WORD = /[\p{L}\p{No}\p{Nl}\p{Extended_Pictographic}]+/gu
/** Other rules judge a comparison with a figure, and a point of the compass. */
const JUDGED_ELSEWHERE = new RegExp(
  String.raw`\b((more|less) than|over|above|within)(?= {3})|\bright now\b|(${COMPASS_POINT.source})(erly|ern|wards?)?`,
  'gi',
)
/** Common in English, and in no other language of the sea. */
const ENGLISH = /\b(the|and|are|there|you|your|with|this|that|it)\b/i

/** "Vessels without AIS" denies nothing. */
const DENIAL = /\b(not|no|never|neither|nor|none|nothing|cannot)\b|n't\b/i
/** What follows is neither affirmed nor denied. */
const OPEN_QUESTION = /\b(if|whether)\b.*/g

type Allows = (word: string) => boolean

function wordsIn(text: string): string[] {
  const whole = text
    .toLowerCase()
    .replace(/\bcan't/g, 'cannot')
    .replace(/\bwon't/g, 'will not')
    .replace(/n't\b/g, ' not')
    .replace(/'ll\b/g, ' will')
    .replace(/'(s|re|ve|m)\b/g, '')
  return whole.match(WORD) ?? []
}

const has = (words: ReadonlySet<string>, word: string): boolean =>
  words.has(word) || words.has(singular(word))

/** The words of a text, their paraphrases, and other names for the things that it names. */
function vocabularyOf(text: string): Allows {
  const lower = text.toLowerCase()
  const own = new Set(wordsIn(lower).map(singular))
  const terms = new Set(termsOf(wordsOf(text)))
  const paraphrases = PARAPHRASES.filter(([pattern]) => pattern.test(lower))
  const isOtherName = (word: string): boolean => {
    const meant = /(ed|ing)$/.test(word) ? [] : termsOf(wordsOf(word))
    return (
      meant.some((term) => kindOf(term) !== 'quantity') && meant.every((term) => terms.has(term))
    )
  }
  return (word) =>
    has(own, word) || paraphrases.some(([, words]) => has(words, word)) || isOtherName(word)
}

/** Gives the words of a clause that nothing bears out. What the boat denies is not affirmed, nor the reverse. */
function strangeWordsFinder(given: Case): (clause: Clause) => string[] {
  const told = given.facts.flatMap((fact) => clausesOf(withoutEchoes(fact)))
  const isNegative = ({ text }: Clause): boolean => DENIAL.test(text) || LACK.test(text)
  const textOf = (clauses: readonly Clause[]): string => clauses.map(({ text }) => text).join('\n')
  const affirmed = vocabularyOf(textOf(told.filter((clause) => !isNegative(clause))))
  const denied = vocabularyOf(textOf(told.filter(isNegative)).replace(OPEN_QUESTION, ''))
  const spokenOf = vocabularyOf(`${textOf(told)}\n${given.question}`)
  const isClear = isAllClear(given)

  return (clause) => {
    if (told.some(({ sentence }) => sentence === clause.sentence)) return []
    const states = claimsIn(clause).flatMap(({ words }) => wordsIn(words))
    const rest = clause.words.replace(JUDGED_ELSEWHERE, ' ')
    const negation = rest.search(DENIAL)
    const afterNegation = negation < 0 ? [] : wordsIn(rest.slice(negation))
    const isBorneOut = (word: string): boolean => {
      if (has(NEUTRAL, word) || states.includes(word)) return true
      if (isClear && has(OF_ALL_CLEAR, word)) return true
      if (LACK.test(clause.text)) return has(OF_LACKING, word) || spokenOf(word)
      if (afterNegation.includes(word)) return denied(word) || has(OF_CHANGING, word)
      return affirmed(word) || (negation >= 0 && denied(word))
    }
    // A bare "not" takes back whatever came before it.
    if (/\bnot\W*$/i.test(clause.text) && !LACK.test(clause.sentence)) return ['not']
    return wordsIn(rest).filter((word) => !isBorneOut(word))
  }
}

/** The clauses that are in the skipper's own language, which must each hold a figure to go by. */
export function foreignClauses(given: Case): Clause[] {
  if (!given.isForeign) return []
  const strangeWordsIn = strangeWordsFinder(given)
  return given.said.filter(
    (clause) =>
      !ENGLISH.test(clause.sentence) &&
      clause.figures.length > 0 &&
      clause.figures.every(({ units }) => units.length > 0) &&
      strangeWordsIn(clause).length > 0,
  )
}

export const unsupportedWords: Rule = (given) => {
  const foreign = foreignClauses(given)
  const strange = given.said
    .filter((clause) => !foreign.includes(clause))
    .flatMap(strangeWordsFinder(given))
  const named = [...new Set(strange)].slice(0, MAX_NAMED).map((word) => `"${word}"`)
  return named.length > 0 ? [`It has words that the boat did not use so: ${named.join(', ')}.`] : []
}
