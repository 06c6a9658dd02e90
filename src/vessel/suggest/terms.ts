import { distance } from 'fastest-levenshtein'
import { ARTICLES, kindOf, PHRASES, singular } from './lexicon.ts'

const LONGEST_PHRASE = 4
const LONGEST_WORD = 40
const WORDS = new Set([...PHRASES.keys()].flatMap((phrase) => phrase.split(' ')))
/** A typo is never taken for a word that means nothing: that would make "lower" into "low". */
const MEANINGFUL = [...WORDS].filter((word) => word.length > 3 && PHRASES.get(word)?.length !== 0)

/** The words that a boat has beyond the lexicon's. */
export interface Vocabulary {
  has(word: string): boolean
  startingLike(word: string): readonly string[]
}

/** Splits any case style into lower-case words in the singular. Numbers stand alone. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .replace(/\b(n2k|h2o|SoC)\b/gi, (word) => word.toLowerCase())
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
  return (spaced.toLowerCase().match(/n2k|h2o|\p{L}+|\d+/gu) ?? [])
    .filter((word) => !ARTICLES.includes(word))
    .map(singular)
}

/** The fewest known words that spell a run-together one, such as `speedoverground`. */
function takeApart(word: string, isKnown: (piece: string) => boolean): string[] | undefined {
  const best: (string[] | undefined)[] = [[]]
  for (let end = 2; end <= word.length; end++) {
    for (let start = 0; start <= end - 2; start++) {
      const before = best[start]
      if (!before || before.length + 1 >= (best[end]?.length ?? Infinity)) continue
      const piece = singular(word.slice(start, end))
      const isWord = piece.length > 2 ? isKnown(piece) : start > 0 && /^(of|to)$/.test(piece)
      if (isWord) best[end] = [...before, piece]
    }
  }
  return best[word.length]
}

const letters = (word: string): string => word.split('').sort().join('')

/** How many slips of the finger lie between two words, if few enough for their length. */
function slips(typed: string, word: string): number {
  if (Math.abs(typed.length - word.length) > 2) return Infinity
  const edits = distance(typed, word)
  if (edits === 2 && letters(typed) === letters(word)) return 0.9
  if (!typed.startsWith(word.charAt(0))) return Infinity
  // One changed letter makes most short words into other real words: wine, wind.
  if (typed.length < 6) return edits === 1 && word.length !== typed.length ? 1 : Infinity
  return edits <= (typed.length < 9 ? 1 : 2) ? edits : Infinity
}

function respell(typed: string, vocabulary: Vocabulary): string | undefined {
  let best: { word?: string; cost: number } = { cost: Infinity }
  for (const word of [
    ...MEANINGFUL,
    'navigation',
    'environment',
    'electrical',
    ...vocabulary.startingLike(typed),
  ]) {
    const cost = Math.min(slips(typed, word), word.startsWith(typed) ? 1.5 : Infinity)
    if (cost < best.cost) best = { word, cost }
  }
  return best.word
}

/** Undoes run-together words and, given the boat's vocabulary, typos and clipped words. */
export function mend(word: string, vocabulary?: Vocabulary): string[] {
  const isKnown = (piece: string): boolean => WORDS.has(piece) || vocabulary?.has(piece) === true
  if (word.length < 4 || word.length > LONGEST_WORD || kindOf(word) || isKnown(word)) return [word]
  return takeApart(word, isKnown) ?? [(vocabulary && respell(word, vocabulary)) ?? word]
}

/** Reads words as terms, longest phrase first. A word that the lexicon lacks stands for itself. */
export function termsOf(words: readonly string[]): string[] {
  const terms: string[] = []
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_PHRASE, words.length - at)
    const phrase = (): string => words.slice(at, at + length).join(' ')
    while (length > 1 && !PHRASES.has(phrase())) length--
    terms.push(...(PHRASES.get(phrase()) ?? [phrase()]))
    at += length
  }
  // "Charge current" is in amperes, but "current charge" is the state of charge.
  const isMeasured = terms.at(-1) === 'current' && terms.includes('charge')
  return isMeasured ? terms.with(-1, 'amperage') : terms
}
