// Mends slips of the finger. With no dictionary to tell a slip from a word that Purser merely
// lacks, it mends only the kinds of slip that seldom make a real word.
import { singular } from '../subjects/lexicon.ts'
import { isLexical } from '../subjects/terms.ts'
import { TEMPLATE_WORDS } from './grammar.ts'
import { SMALL_WORDS } from './slots/subject.ts'
import { isCapitalised, type Question, type Word } from './words.ts'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz'.split('')
const VOWELS = 'aeiou'.split('')
/** With more than these, it is another language or no language. */
const MOST_STRANGE = 6

const isKnown = (word: string): boolean =>
  TEMPLATE_WORDS.has(word) || SMALL_WORDS.has(word) || isLexical(singular(word))
export const isStrange = ({ text }: Word): boolean => /^[a-z]{4,16}$/.test(text) && !isKnown(text)

/** Letters swapped or doubled, one left out of a longer word, or the wrong vowel in a long one. */
function meantBy(typed: string): string | undefined {
  const tries = typed.split('').flatMap((letter, at) => {
    const [head, next, tail] = [typed.slice(0, at), typed.charAt(at + 1), typed.slice(at + 1)]
    if (at === 0) return []
    return [
      head + next + letter + tail.slice(1),
      ...(letter === typed[at - 1] ? [head + tail] : []),
      ...(typed.length > 4 ? LETTERS.map((lost) => head + lost + letter + tail) : []),
      ...(typed.length > 6 && VOWELS.includes(letter) ? VOWELS.map((v) => head + v + tail) : []),
    ]
  })
  const [only, ...others] = new Set(tries.filter(isKnown))
  return others.length === 0 ? only : undefined
}

/** Undefined if there is nothing to mend. */
export function withoutTypos(question: Question): Word[] | undefined {
  const { words } = question
  const strange = words.filter((word) => isStrange(word) && !isCapitalised(question, word))
  if (strange.length > MOST_STRANGE) return undefined
  const mended = words.map((word) => {
    const text = strange.includes(word) ? meantBy(word.text) : undefined
    return text ? { ...word, text } : word
  })
  return mended.some((word, at) => word !== words[at]) ? mended : undefined
}
