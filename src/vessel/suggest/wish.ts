import { inContext } from './context.ts'
import { BANK_NAMES, HEADINGS, PLACES, VAGUE } from './kinship.ts'
import { kindOf, type Kind } from './lexicon.ts'
import { withoutNmea } from './nmea.ts'
import { describes, joined, mend, termsOf, wordsOf, type Vocabulary } from './terms.ts'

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
const QUESTION = /^(what|how|where|which|when|is|are|am|do|does|have|can|tell|show|give)\b.*\s/i
const ANOTHER_VESSEL = /urn:|^vessels\.\d/i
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

function wishOf(text: string, vocabulary: Vocabulary): Wish {
  const isQuestion = QUESTION.test(text)
  const words = joined(wordsOf(text).slice(0, MAX_WORDS), vocabulary)
  const said = termsOf(words.flatMap((word) => mend(word, vocabulary)))
  const terms = inContext(said)
  assume(terms)
  const ofKind = (kind?: Kind): string[] => [...terms].filter((term) => kindOf(term) === kind)
  const step = wordsOf(INSTANCE_STEP.exec(text)?.[1] ?? '')
  // A lone letter is a unit, as in `tempC`.
  const isIdle = (word: string): boolean => word.length === 1 || (isQuestion && MANNER.test(word))
  const unknown = ofKind().filter((word) => !isIdle(word) || vocabulary.has(word))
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
    isQuestion,
  }
}

/**
 * The ways to read the steps of a guess, the most literal first. There are none for a guess about another
 * vessel, since no reading of ours answers that.
 */
export function* wishesOf(steps: readonly string[], vocabulary: Vocabulary): Generator<Wish> {
  const text = withoutNmea(steps.join('.')).replace(NAMESPACE, '').replace(CHIP, '')
  if (ANOTHER_VESSEL.test(text)) return
  const wish = wishOf(text, vocabulary)
  yield wish

  // In `navigation.orientation.heading`, only the last quantity is wanted.
  const [last, ...earlier] = wish.quantity.toReversed()
  const hasHeadings = earlier.length > 0 && earlier.every((term) => HEADINGS.has(term))
  if (last && hasHeadings && (!VAGUE.has(last) || wish.subject.length > 0)) {
    yield { ...wish, quantity: [last] }
  }

  // The boat may have `environment.inside.aquarium.temperature` as `sensors.x1`, titled "Aquarium".
  const subject = wish.subject.filter((term) => !PLACES.has(term))
  const isPlaced = subject.length < wish.subject.length && subject.length + wish.own.length > 0
  if (isPlaced && last && wish.quantity.every((term) => VAGUE.has(term))) yield { ...wish, subject }

  // `electrical.batteries.deepCycle.voltage` has nothing to do with depth.
  const name = NAME_STEP.exec(text)?.[1]
  const unnamed = name && wishOf(text.replace(NAME_STEP, ''), vocabulary)
  if (unnamed && unnamed.quantity.length > 0) {
    yield { ...unnamed, instance: [...unnamed.instance, name] }
  }
}
