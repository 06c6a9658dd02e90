// The read for words that name something: a reading, another vessel or a saved place.
import { listed, quoted } from '../../../base/text.ts'
import { kindOf } from '../../../language/subjects/lexicon.ts'
import type { Fact } from '../facts.ts'
import { call, read, type Lookup } from './lookup.ts'
import { isLoose, knownPartOf, phraseOf, strangeWordsOf, termsIn, tidy } from './phrase.ts'

/** A name in the middle of a question about where something is: a ship's, or a saved place's. */
const NAME = /(?<=\S )(?!I\b)\p{Lu}[\p{L}\d]{2,}(?: \p{Lu}[\p{L}\d]+)*/u
const WHERE =
  /\b(wheres?|far|distance|bearing|range|fast|speed|close|pass|long|about|doing|when|heading|course|danger|risk|problem|hit)\b/

const speaksOf =
  (name: string) =>
  ({ sentences, result }: Fact): boolean =>
    result.match_count !== 0 && sentences.join(' ').toLowerCase().includes(name.toLowerCase())

const searchFor = (name: string, scope: string): Lookup => ({
  ...call('start_search', { keyword: name, scope }),
  isToThePoint: speaksOf(name),
})

export function reading(text: string): Lookup {
  const phrase = phraseOf(text)
  const known = knownPartOf(phrase, text)
  const note =
    known &&
    `Purser passed over ${listed(
      known.dropped.map((word) => quoted(word, 30)),
      3,
    )} in the question.`
  const withoutStrangeWords = known && {
    ...read(known.phrase),
    isLoose: isLoose(known.phrase),
    note,
  }
  // Words that nobody knows may be a ship's name, typed in lower case.
  const name = WHERE.test(text) ? strangeWordsOf(phrase).join(' ').replace(/s$/, '') : ''
  return {
    ...read(phrase),
    isLoose: isLoose(phrase),
    otherwise:
      name.length > 3
        ? {
            ...searchFor(name, 'vessels'),
            otherwise: withoutStrangeWords ?? { ...read(phrase), isLoose: true },
          }
        : withoutStrangeWords,
  }
}

export function named(part: string): Lookup | undefined {
  const name = NAME.exec(part.trim())?.[0]
  if (name === undefined || !WHERE.test(tidy(part)) || termsIn(name).every((term) => kindOf(term)))
    return undefined
  const inRoute = { ...call('get_route'), isToThePoint: speaksOf(name) }
  return {
    ...searchFor(name, 'vessels'),
    otherwise: { ...inRoute, otherwise: searchFor(name, 'places') },
  }
}
