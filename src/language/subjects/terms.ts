import { distance } from 'fastest-levenshtein'
import { SKIPPED } from './filler.ts'
import { kindOf, PHRASES, singular } from './lexicon.ts'

const LONGEST_PHRASE = 4
const LONGEST_WORD = 40
const SKELETON = /^[a-z][b-df-hj-np-tv-xz]{2,6}y?$/
/** Signal K's `currentLevel` must not join the step before it, as "water current". */
const STEP_OF_NOW = /\.current[_-]?(?=level|volume|height)/gi
/** A chip's hexadecimal address is one word, or its letters would pass for units. */
const WORD = /n2k|h2o|co2(?!\d)|\b\d[\da-f]{5,}\b|\p{L}+|\d+/gu
const WORDS = new Set([...PHRASES.keys()].flatMap((phrase) => phrase.split(' ')))
/** A typo is never taken for a short word that means nothing: that would make "lower" into "low". */
const SPELLINGS = [...WORDS].filter(
  (word) => word.length > (PHRASES.get(word)?.length === 0 ? 5 : 3),
)

/** The words that a boat has beyond the lexicon's. */
export interface Vocabulary {
  has(word: string): boolean
  startingLike(word: string): readonly string[]
}

export function isLexical(word: string): boolean {
  return WORDS.has(word)
}

const LETTERED = /^(battery|bank|tank|solar|array|engine|phase|charger|pump)$/
const AFTER_AN_ARTICLE = /^(bit|little|lot|tad|touch|quarter|third|half|few|good|problem)$/

/** Splits any case style into lower-case words in the singular. Numbers stand alone. */
export function wordsOf(text: string): string[] {
  const spaced = text
    .replace(/\b(n2k|h2o|So[CH]|kWh?|[hk]Pa|pH)\b/gi, (word) => word.toLowerCase())
    .replace(STEP_OF_NOW, '.')
    .replaceAll('%', ' percent ')
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu, ' ')
  const words = spaced.toLowerCase().match(WORD) ?? []
  // "A" is a name, and no article, as a step of a path or after a device: "battery A".
  // In "is the engine a bit hot" it starts a phrase, and is an article again.
  const isName = (at: number): boolean =>
    words[at] === 'a' &&
    (/\.a\./i.test(text) ||
      (LETTERED.test(words[at - 1] ?? '') && !AFTER_AN_ARTICLE.test(words[at + 1] ?? '')))
  return words.filter((word, at) => !SKIPPED.has(word) || isName(at)).map(singular)
}

/** Words with these endings describe a thing, and are seldom one. */
export function describes(word: string): boolean {
  return /.{3}(ed|ing|ly|al|ic|ive|able|ous|ful|est)$/.test(word)
}

/** Writes two words as one where only the boat does so: "search light" for `searchlight`. */
export function joined(words: readonly string[], vocabulary: Vocabulary): string[] {
  const result: string[] = []
  for (const word of words) {
    const both = `${result.at(-1) ?? ''}${word}`
    if (vocabulary.has(both) && kindOf(both) === undefined) result.splice(-1, 1, both)
    else result.push(word)
  }
  return result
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

/** Only neighbouring letters change places by accident: `keal` is no slip for `leak`. */
export function isTransposed(typed: string, word: string): boolean {
  if (typed.length !== word.length) return false
  let at = 0
  while (at < word.length && typed[at] === word[at]) at++
  const swapped = typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2)
  return at < word.length && swapped === word.slice(at)
}

/** How many slips of the finger lie between two words, if few enough for their length. */
function slips(typed: string, word: string): number {
  if (Math.abs(typed.length - word.length) > 2) return Infinity
  if (isTransposed(typed, word)) return 0.9
  if (!typed.startsWith(word.charAt(0))) return Infinity
  const edits = distance(typed, word)
  // One changed letter makes most short words into other real words: wine, wind.
  // So it does before "-ing": sitting, setting.
  const stem = typed.replace(/ing$/, '')
  if (stem.length < 6) return edits === 1 && word.length !== typed.length ? 1 : Infinity
  return edits <= (typed.length < 9 ? 1 : 2) ? edits : Infinity
}

function respell(typed: string, vocabulary: Vocabulary): string | undefined {
  let best: { word?: string; cost: number } = { cost: Infinity }
  for (const word of [...SPELLINGS, ...vocabulary.startingLike(typed)]) {
    // `header` and `plug` are words of their own, not slips for `headed` and `plugged`.
    if (/[^e]ed$/.test(word) && !typed.endsWith('d')) continue
    const cost = Math.min(slips(typed, word), word.startsWith(typed) ? 1.5 : Infinity)
    if (cost < best.cost) best = { word, cost }
  }
  return best.word
}

/** The known word behind `logged`, `revving` or `measuring`. */
function stemOf(word: string): string | undefined {
  const root = /^(.{3,})(?:ed|ing)$/.exec(word)?.[1]
  return root && [root, `${root}e`, root.replace(/(.)\1$/, '$1')].find((stem) => PHRASES.has(stem))
}

/** The shortest word that a clipped one (`laz`) or one without its vowels (`tgt`, `frzr`) stands for. */
function expand(short: string, vocabulary: Vocabulary): string | undefined {
  const own = vocabulary.startingLike(short).find((word) => word.startsWith(short))
  if (own !== undefined || !SKELETON.test(short)) return own
  const outline = new RegExp(`^${short.split('').join('[aeiou]*.?[aeiou]*')}[aeiouy]?$`)
  const [shortest] = SPELLINGS.filter((word) => outline.test(word)).sort(
    (a, b) => a.length - b.length,
  )
  return shortest
}

/** A known word run together with a mistyped one, such as `windspeeed`. */
function respellTail(word: string, vocabulary: Vocabulary): string[] | undefined {
  const head = SPELLINGS.find((known) => word.startsWith(known) && word.length > known.length + 4)
  const tail = head && respell(word.slice(head.length), vocabulary)
  return head && tail ? [head, tail] : undefined
}

/** Undoes run-together words and, given the boat's vocabulary, endings, typos and clipped words. */
export function mend(word: string, vocabulary?: Vocabulary): string[] {
  const isKnown = (piece: string): boolean => WORDS.has(piece) || vocabulary?.has(piece) === true
  if (word.length < 3 || word.length > LONGEST_WORD || kindOf(word) || isKnown(word)) return [word]
  if (word.length === 3) return [(vocabulary && expand(word, vocabulary)) ?? word]
  const pieces = takeApart(word, isKnown)
  if (pieces || !vocabulary) return pieces ?? [word]
  const respelled = stemOf(word) ?? respell(word, vocabulary) ?? expand(word, vocabulary)
  return respelled ? [respelled] : (respellTail(word, vocabulary) ?? [word])
}

/**
 * Whether `mend` left no doubt. One slip turns most short words into others, and a clipped word may
 * be a whole one that the lexicon lacks.
 */
export function isSurelyMended(word: string, mended: readonly string[]): boolean {
  const [whole = word] = mended
  if (mended.length > 1 || whole === word || whole === stemOf(word)) return true
  return isTransposed(word, whole) || (word.length > 5 && slips(word, whole) !== Infinity)
}

/** Groups words into the lexicon's phrases, the longest first. Any other word stands alone. */
export function phrasesIn(words: readonly string[]): string[] {
  const phrases: string[] = []
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_PHRASE, words.length - at)
    const phrase = (): string => words.slice(at, at + length).join(' ')
    while (length > 1 && !PHRASES.has(phrase())) length--
    phrases.push(phrase())
    at += length
  }
  return phrases
}

/** Reads words as terms. A word that the lexicon lacks stands for itself. */
export function termsOf(words: readonly string[]): string[] {
  const terms = phrasesIn(words).flatMap((phrase) => PHRASES.get(phrase) ?? [phrase])
  if (words.length > 1 && /^(on|off)$/.test(words.at(-1) ?? '')) terms.push('state')
  // "Charge current" is in amperes, but "current charge" is the state of charge.
  const isMeasured = terms.at(-1) === 'current' && terms.includes('charge')
  return isMeasured ? terms.with(-1, 'amperage') : terms
}
