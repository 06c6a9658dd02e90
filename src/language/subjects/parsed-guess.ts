import { looksLikePath } from '../../signalk/spelling.ts'
import { inContext } from './context.ts'
import { QUALIFIERS } from './filler.ts'
import { BANK_NAMES, HEADINGS, PLACES, VAGUE } from './substitutions.ts'
import { kindOf, type Kind } from './lexicon.ts'
import { withoutNmea } from './nmea.ts'
import { timesIn, withoutTimes, withTransducerNamed } from './qualifiers.ts'
import {
  describes,
  isLexical,
  isSurelyMended,
  joined,
  mend,
  phrasesIn,
  termsOf,
  wordsOf,
  type Vocabulary,
} from './terms.ts'

/** What a guess asks for, by kind of term. */
export interface ParsedGuess extends Record<Kind, readonly string[]> {
  readonly terms: ReadonlySet<string>
  /** Words that the lexicon lacks. The boat may have them. */
  readonly own: readonly string[]
  /** An own word that seems to be the very thing asked for, as in "engine vibration". */
  readonly head?: string
  readonly lastWord?: string | undefined
  readonly isPath: boolean
  readonly isQuestion: boolean
  /** A word had to be guessed at, or passed over. */
  readonly isUncertain: boolean
  /** The words, as they were typed, that the lexicon cannot make sense of. */
  readonly unknownWords: readonly string[]
  /** Words that the search ignores, although they change what is asked. */
  readonly passedOver: readonly string[]
  /** A word or a step of it was left out, so no reading surely answers it. */
  readonly isPartial: boolean
  readonly text: string
}

const MAX_WORDS = 24
const QUESTION = /^(what|how|where|which|when|is|are|am|do|does|have|can|tell|show|give)\b.*\s/i
const INSTANCE_STEP =
  /\b(?:batter(?:y|ies)|propulsion|engines|solar|chargers|inverters)\.([^.]+)\./i
/** Unlike an engine, these have no parts, so the step after them can only be a name. */
const NAME_STEP = /(?<=\b(?:batteries|solar|chargers|inverters|tanks\.[^.]+)\.)([^.]+)\./i
/** As a first step these are namespaces, not the quantity: `power.battery.voltage`. */
const NAMESPACE = /^(power|energy)\.(?=.+\.|batter|volt)/i
/** The make of a sensor says nothing about what is wanted of it. */
const CHIP = /\b(bm[ep]|dht|sht|ina|dst)\d{2,3}\b|\bds18b20\b/gi
/** In a question, an unknown word like these is a turn of phrase and names no thing. */
const MANNER = /(ing|ly)$/

const isSpecific = (term: string): boolean => !VAGUE.has(term) && kindOf(term) !== 'instance'

const isKnown = (word: string): boolean =>
  word.length === 1 || isLexical(word) || kindOf(word) !== undefined

/** Adds what a sailor means by default. A path, unlike a guess, leaves nothing to be assumed. */
function assume(terms: Set<string>): void {
  const has = (kind: Kind): boolean => [...terms].some((term) => kindOf(term) === kind)
  if (!has('subject') && terms.delete('direction')) terms.add('course')
  if (!has('subject') && !has('quantity')) {
    if (terms.has('house') || terms.has('starter')) terms.add('battery')
    if (terms.has('throughwater') || terms.has('overground')) terms.add('speed')
  }
  const isTrueWind = terms.has('wind') && terms.has('true') && !terms.has('direction')
  if (isTrueWind && !terms.has('overground')) terms.add('throughwater')
}

function parse(text: string, vocabulary: Vocabulary): ParsedGuess {
  const isQuestion = QUESTION.test(text)
  const all = wordsOf(withTransducerNamed(withoutTimes(text)))
  const words = joined(all.slice(0, MAX_WORDS), vocabulary).map((typed) => {
    const mended = mend(typed, vocabulary)
    return { typed, mended, isSure: isSurelyMended(typed, mended) }
  })
  const spelled = words.flatMap(({ mended }) => mended)
  const said = termsOf(spelled)
  const sureTerms = termsOf(words.flatMap(({ mended, isSure }) => (isSure ? mended : [])))
  const terms = inContext(said)
  assume(terms)
  const ofKind = (kind?: Kind): string[] => [...terms].filter((term) => kindOf(term) === kind)
  const step = wordsOf(INSTANCE_STEP.exec(text)?.[1] ?? '')
  // A lone letter is a unit, as in `tempC`.
  const isIdle = (word: string): boolean => word.length === 1 || (isQuestion && MANNER.test(word))
  const unknown = ofKind().filter((word) => !isIdle(word) || vocabulary.has(word))
  const isPartial = ofKind().some((word) => word.length > 1 && !unknown.includes(word))
  const names = [
    ...unknown.filter((word) => step.includes(word)),
    ...ofKind('subject').filter((term) => terms.has('battery') && BANK_NAMES.has(term)),
  ]
  const own = unknown.filter((word) => !names.includes(word))
  const quantity = ofKind('quantity').sort((a, b) => said.indexOf(a) - said.indexOf(b))
  const last = said.findLast((term) => kindOf(term) !== 'instance')
  const hasHead = quantity.length === 0 && !isQuestion
  return {
    terms,
    quantity,
    subject: ofKind('subject').filter((term) => !names.includes(term)),
    variant: ofKind('variant'),
    instance: [...ofKind('instance'), ...names],
    own,
    head: own.find((word) => hasHead && word === last && !describes(word)),
    lastWord: last,
    isPath: looksLikePath(text),
    isQuestion,
    isUncertain:
      (words.some(({ isSure }) => !isSure) && !sureTerms.some(isSpecific)) ||
      (quantity.length === 0 && isPartial),
    unknownWords: words
      .filter(({ mended, isSure }) => !isSure || !mended.every(isKnown))
      .map(({ typed }) => typed)
      .filter((typed) => !step.includes(typed)),
    passedOver: [
      ...timesIn(text),
      ...phrasesIn(spelled).filter((phrase) => QUALIFIERS.has(phrase)),
      ...all.slice(MAX_WORDS, MAX_WORDS + 1),
    ],
    isPartial,
    text,
  }
}

/** "The bilge" alone, or its level or state, is about the water in it. */
export function asksForBilgeWater({ subject, quantity, own }: ParsedGuess): boolean {
  const isOfWater = (term: string): boolean => /^(bilge|level|state|volume)$/.test(term)
  return subject.includes('bilge') && [...subject, ...quantity, ...own].every(isOfWater)
}

export function asksForFuelLeft({ terms }: ParsedGuess): boolean {
  return terms.size === 1 && terms.has('fuel')
}

/** The ways to read the steps of a guess, the most literal first. */
export function* interpretationsOf(
  steps: readonly string[],
  vocabulary: Vocabulary,
): Generator<ParsedGuess> {
  const text = withoutNmea(steps.join('.')).replace(NAMESPACE, '').replace(CHIP, '')
  const guess = parse(text, vocabulary)
  yield guess

  // In `navigation.orientation.heading`, only the last quantity is wanted.
  const [last, ...earlier] = guess.quantity.toReversed()
  const hasHeadings = earlier.length > 0 && earlier.every((term) => HEADINGS.has(term))
  if (last && hasHeadings && (!VAGUE.has(last) || guess.subject.length > 0)) {
    yield { ...guess, quantity: [last], isPartial: true }
  }

  // The boat may have `environment.inside.aquarium.temperature` as `sensors.x1`, titled "Aquarium".
  const subject = guess.subject.filter((term) => !PLACES.has(term))
  const isPlaced = subject.length < guess.subject.length && subject.length + guess.own.length > 0
  if (isPlaced && last && guess.quantity.every((term) => VAGUE.has(term)))
    yield { ...guess, subject, isPartial: true }

  // `electrical.batteries.deepCycle.voltage` has nothing to do with depth.
  const name = NAME_STEP.exec(text)?.[1]
  const unnamed = name && parse(text.replace(NAME_STEP, ''), vocabulary)
  if (unnamed && unnamed.quantity.length > 0) {
    yield { ...unnamed, instance: [...unnamed.instance, name] }
  }
}
