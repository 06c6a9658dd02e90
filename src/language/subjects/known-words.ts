// Which words of a subject the matcher can account for, whatever the boat.
import { isInDerivedPhrase } from '../../seamanship/derived/index.ts'
import { QUALIFIERS } from './filler.ts'
import { kindOf, PHRASES } from './lexicon.ts'
import { timesIn, withoutTimes } from './qualifiers.ts'
import { mend, phrasesIn, wordsOf } from './terms.ts'

export interface KnownWords {
  /** Some word names a quantity or a piece of gear. "How much is there" names nothing. */
  readonly namesSomething: boolean
  /** Words that the lexicon lacks. They may be a boat's own, or a ship's name: only she can tell. */
  readonly unknown: readonly string[]
  /** Words that change the question, and that no reading answers: "should", "than", "earlier". */
  readonly qualifiers: readonly string[]
}

/** Lower-case and in the singular. Words are wholly known if both lists are empty. */
export function knownWordsIn(text: string): KnownWords {
  const phrases = phrasesIn(wordsOf(withoutTimes(text)).flatMap((word) => mend(word)))
  const isDerived = isInDerivedPhrase(text)
  const others = phrases.filter((phrase) => !isDerived(phrase))
  const names = (phrase: string): boolean =>
    PHRASES.get(phrase)?.some((term) => kindOf(term) !== 'instance') ?? false
  return {
    namesSomething: others.length < phrases.length || phrases.some(names),
    unknown: others.filter((phrase) => !PHRASES.has(phrase) && kindOf(phrase) === undefined),
    qualifiers: [...timesIn(text), ...others.filter((phrase) => QUALIFIERS.has(phrase))],
  }
}
