import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import type { Reading } from '../../readings/reading.ts'
import { matchGuess } from './index.ts'
import { lookUp, type Miss } from './lookup.ts'
import { asFarAsVisible, factsOfMiss, passedOverFacts } from './miss-facts.ts'

export type Subject =
  /** The reading may be stale or without a value. `readings` holds it alone. */
  | { readonly kind: 'one'; readonly reading: Reading; readonly readings: readonly Reading[] }
  /** Best first. For a tool that needs just one, `facts` ask which is meant. */
  | { readonly kind: 'several'; readonly readings: readonly Reading[]; readonly facts: Fact[] }
  /** `facts` are all that the tool need say. */
  | { readonly kind: 'missing' | 'unrecognised'; readonly facts: Fact[] }

const MAX_CHOICES = 8

/** The facts that ask which of several readings is meant. */
export function whichOf(boat: Boat, readings: readonly Reading[]): Fact[] {
  const choices = readings.slice(0, MAX_CHOICES).map((reading) => boat.labelOf(reading))
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices)
  return about({ kind: 'reading', standing: 'ambiguous', choices }).answer(
    `Which do you mean: ${names}?`,
  )
}

function found(boat: Boat, readings: readonly Reading[]): Subject | undefined {
  const [reading] = readings
  if (readings.length > 1) return { kind: 'several', readings, facts: whichOf(boat, readings) }
  return reading && { kind: 'one', reading, readings }
}

function failed(facts: readonly Fact[]): Subject {
  const isUnrecognised = facts.some(({ standing }) => standing === 'unrecognised')
  return { kind: isUnrecognised ? 'unrecognised' : 'missing', facts: [...facts] }
}

/** A battery that is only likely to be the house bank will do for a look, but not for a sum or a watch. */
function ofMiss(boat: Boat, miss: Miss): Subject {
  const [best] = miss.suggestions
  if (miss.passedOver.length > 0) return failed(passedOverFacts(miss.passedOver))
  if (miss.why !== 'rescued' || !best) return failed(factsOfMiss(boat, miss))
  if (best.facts.some(({ standing }) => standing === 'unrecognised'))
    return failed(factsOfMiss(boat, { ...miss, why: 'unrecognised' }))
  if (best.match === 'sure') return { kind: 'one', reading: best.reading, readings: [best.reading] }
  const say = about({ kind: 'reading', standing: 'missing', label: miss.asked })
  return failed([
    ...say.answer(`No reading${asFarAsVisible(boat)} is surely the ${miss.asked}.`),
    ...say.caveat(`Ask for ${best.label}, or name the gear ${boat.whereToSettle}.`),
  ])
}

/**
 * The readings that a subject's words or path mean on this boat, published or derived, for a tool
 * that works with them. It finds none unless every word is accounted for. Words that name only gear,
 * such as "batteries", give the main reading of each. `accepts` narrows the search first, so that
 * "battery" beside "12 volts" can mean its voltage.
 */
export async function resolveSubject(
  boat: Boat,
  words: string,
  accepts: (reading: Reading) => boolean = () => true,
): Promise<Subject> {
  const lookup = await lookUp(boat, words)
  if (lookup.kind === 'miss') return ofMiss(boat, lookup)
  const { passedOver = [] } = lookup
  if (passedOver.length > 0) return failed(passedOverFacts(passedOver))
  if (lookup.kind === 'reading' && lookup.reading.status === 'absent')
    return failed(boat.factsOf(lookup.reading))

  const plain =
    lookup.kind === 'group' ? [] : lookup.kind === 'reading' ? [lookup.reading] : lookup.readings
  const isExact = plain.length > 0 && !lookup.isMatched
  if (isExact && plain.every(accepts)) return found(boat, plain) ?? failed([])
  // Where nothing is accepted, the tool can best say why what the words plainly mean will not do.
  const narrowed = await matchGuess(boat, words, accepts)
  return (
    found(boat, narrowed.principals) ??
    found(boat, isExact ? plain : (await matchGuess(boat, words)).principals) ??
    failed(
      about({ kind: 'reading', standing: 'unrecognised' }).answer(
        'That is a group of readings, not one of them.',
      ),
    )
  )
}
