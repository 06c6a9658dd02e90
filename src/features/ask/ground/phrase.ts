// Boils a skipper's question down to the words that name a reading.
import { LRUCache } from 'lru-cache'
import { inContext } from '../../../language/subjects/context.ts'
import { kindOf, singular, type Kind } from '../../../language/subjects/lexicon.ts'
import { isLexical, mend, termsOf, wordsOf } from '../../../language/subjects/terms.ts'
import { SMALL_TALK } from './small-talk.ts'

/** Why it is asked, what it is compared with, and the unit that is wanted. */
const ASIDES =
  /\b(for|in) (the|my|our) log ?book\b|\b(so (that )?(i|we)|because|before (i|we)|in case|enough (for|to)|if (i|we))\b.*|\b(more|less|higher|lower) than [\d.]+ ?[\w%°]*|\b(above|below|over|under|at least) [\d.]+ ?[\w%°]*|\b(at the moment|right now|on board|for me|all told|these days|at all|at present)\b|\bin (feet|ft|fathoms|met(re|er)s( (per|a) second)?|(miles|kilomet(re|er)s) (per|an) hour|fahrenheit|celsius|centigrade|knots|mph|km\/?h|m\/s|psi|bar|hpa|millibars|gallons|kilomet(re|er)s|km)\b/g
const NO_VOCABULARY = { has: () => false, startingLike: () => [] }
const MAX_WORDS = 20
/** Mending an unknown word tries the whole lexicon, and a question's words are read many times. */
const mended = new LRUCache<string, string[]>({
  max: 500,
  memoMethod: (word) => mend(word, NO_VOCABULARY),
})

/** Lower case, without punctuation, and with "what's" as "whats". */
export function tidy(text: string): string {
  return text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replace(/[^\p{L}\p{N}%°/:.]+|[.:](?!\d)/gu, ' ')
    .trim()
}

/** What the words mean in the matcher's lexicon. */
export function termsIn(text: string): string[] {
  return termsOf(
    wordsOf(text)
      .slice(0, 2 * MAX_WORDS)
      .flatMap((word) => mended.memo(word)),
  )
}

export const ofKind = (terms: readonly string[], kind: Kind): string[] =>
  terms.filter((term) => kindOf(term) === kind)

const isKnown = (word: string): boolean =>
  wordsOf(word).every((part) =>
    mended.memo(part).every((piece) => isLexical(piece) || /^\d/.test(piece)),
  )

export const strangeWordsOf = (phrase: string): string[] =>
  phrase.split(' ').filter((word) => !isKnown(word))

/** Most of its words are everyday English, or a boat's. */
export function isEnglish(question: string): boolean {
  const words = tidy(question).split(' ').slice(0, MAX_WORDS)
  const english = words.filter((word) => SMALL_TALK.has(word) || isLexical(singular(word)))
  return english.length * 2 > words.length
}

/** A small word stays where the meaning depends on it, as in "pump out" or "how much longer". */
export function phraseOf(text: string): string {
  let words = text
    .replace(/\b(faster|slower) than\b.*/, 'speed')
    .replace(/\b(warm|cold|hott)er than\b.*/, 'temperature')
    .replace(ASIDES, ' ')
    .split(' ')
    .filter(Boolean)
    .slice(0, MAX_WORDS)
  const meaning = (some: readonly string[]): string =>
    termsOf(wordsOf(some.join(' ')))
      .filter((term) => !SMALL_TALK.has(term) && !SMALL_TALK.has(`${term}s`))
      .join()
  for (let at = words.length - 1; at >= 0; at--) {
    const word = words[at] ?? ''
    const without = words.toSpliced(at, 1)
    const isIdle = !isLexical(word) || meaning(without) === meaning(words)
    if (SMALL_TALK.has(word) && isIdle && !/^(much|many|left)$/.test(word)) words = without
  }
  return words
    .join(' ')
    .replace(/^((on|in|at|of|to|for|with|from) )+|( (in|at|of|to|for|with))+$/g, '')
}

/** Whether the words may well mean something else than the matcher will take them for. */
export function isLoose(phrase: string): boolean {
  const terms = [...inContext(termsIn(phrase))]
  const [quantities, subjects] = [ofKind(terms, 'quantity'), ofKind(terms, 'subject')]
  return (
    !phrase.split(' ').every(isKnown) ||
    quantities.length > 1 ||
    subjects.filter((term) => term !== 'tank').length > 2
  )
}

/** These need no subject: they are the boat's own. */
const OF_THE_BOAT =
  /^(depth|heading|course|position|latitude|longitude|roll|log|airdraft|draft|humidity|callsign|leeway|charge|voltage|revolutions|precipitation|visibility|cloud|dewpoint|variation|satellites|mmsi|length|beam)$/

export function standsAlone(terms: readonly string[]): boolean {
  const isOwnSpeed = terms.includes('overground') || terms.includes('throughwater')
  return (
    isOwnSpeed ||
    ofKind(terms, 'subject').length > 0 ||
    terms.some((term) => OF_THE_BOAT.test(term))
  )
}

/**
 * The phrase without the words that the lexicon lacks, if what is left names a reading by itself.
 * A word that says where or whose, as in "the depth at Falmouth", is never dropped.
 */
export function knownPartOf(
  phrase: string,
  text: string,
): { phrase: string; dropped: string[] } | undefined {
  const words = phrase.split(' ')
  const dropped = strangeWordsOf(phrase)
  const kept = words.filter(isKnown).join(' ')
  const terms = termsIn(kept)
  const isPlace = (word: string): boolean =>
    / (at|in|of|near|off|on|to|by) (the |our |my )?$/.test(` ${text.slice(0, text.indexOf(word))}`)
  const isEnglish = dropped.length * 2 < text.split(' ').length
  const isSure = standsAlone(terms) && ofKind(terms, 'quantity').length > 0
  return dropped.length > 0 && isEnglish && isSure && !dropped.some(isPlace)
    ? { phrase: kept, dropped }
    : undefined
}
