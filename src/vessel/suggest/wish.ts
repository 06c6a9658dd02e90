import { segmentsOf } from '../spelling.ts'
import { inContext } from './context.ts'
import { kindOf, type Kind } from './lexicon.ts'
import { mend, termsOf, wordsOf, type Vocabulary } from './terms.ts'

/** What a guess asks for, by kind of term. */
export interface Wish extends Record<Kind, readonly string[]> {
  readonly terms: ReadonlySet<string>
  /** Words that the lexicon lacks. The boat may have them. */
  readonly own: readonly string[]
  /** An own word that seems to be the very thing asked for, as in "engine vibration". */
  readonly head?: string
  readonly isQuestion: boolean
}

const MAX_WORDS = 24
const QUESTION = /^\s*(what|how|where|which|when|is|are|am|do|does|can|tell|show|give)\b.*\s/i
const ANOTHER_VESSEL = /urn:|^vessels\.\d/i
const INSTANCE_STEP =
  /\b(?:batter(?:y|ies)|propulsion|engines|solar|chargers|inverters)\.([^.]+)\./i
/** In a question, an unknown word like these is a turn of phrase and names no thing. */
const MANNER = /(ing|ly)$/

/** Undefined for a guess about another vessel: none of our readings answers that. */
export function wishOf(
  guess: string,
  selfContext: string,
  vocabulary: Vocabulary,
): Wish | undefined {
  const text = segmentsOf(guess, selfContext).join('.')
  if (ANOTHER_VESSEL.test(text)) return undefined
  const isQuestion = QUESTION.test(guess)
  const words = wordsOf(text).slice(0, MAX_WORDS)
  const said = termsOf(words.flatMap((word) => mend(word, vocabulary)))
  const terms = inContext(said)
  const ofKind = (kind?: Kind): string[] => [...terms].filter((term) => kindOf(term) === kind)
  // A direction that belongs to nothing else is the boat's own.
  if (terms.has('direction') && ofKind('subject').length === 0) {
    terms.delete('direction')
    terms.add('course')
  }
  const step = wordsOf(INSTANCE_STEP.exec(text)?.[1] ?? '')
  const unknown = ofKind().filter(
    (word) => !isQuestion || !MANNER.test(word) || vocabulary.has(word),
  )
  const own = unknown.filter((word) => !step.includes(word))
  const quantity = ofKind('quantity')
  return {
    terms,
    quantity,
    subject: ofKind('subject'),
    variant: ofKind('variant'),
    instance: [...ofKind('instance'), ...unknown.filter((word) => step.includes(word))],
    own,
    head:
      quantity.length === 0 && !isQuestion ? own.find((word) => word === said.at(-1)) : undefined,
    isQuestion,
  }
}
