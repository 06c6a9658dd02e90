import { quoted } from '../../base/text.ts'
import type { PathTerms } from './path-terms.ts'
import * as rules from './substitutions.ts'
import { kindOf } from './lexicon.ts'
import { reservationsAbout } from './qualifiers.ts'
import { describes } from './terms.ts'
import { asksForBilgeWater, asksForFuelLeft, type ParsedGuess } from './parsed-guess.ts'

/** How far a reading is from a guess, and what must be said about the difference. */
export interface Fit {
  cost: number
  /** How the reading is another quantity, or another device, than was asked for. */
  readonly caveats: string[]
  /** What must be added although it is the quantity that was asked for. */
  readonly notes: string[]
  /** For a model alone, because they quote its words or name a tool. */
  readonly hints: string[]
  /** Words of the guess that nothing has but the description of a standard path. */
  readonly describedWords: string[]
  /** The words were not all understood, or the reading may well be another quantity. */
  isLoose: boolean
  /** It is of a particular thing that the guess did not name: the steaming light for "lights". */
  isOneOfAKind: boolean
  /** Its device has only a number, and the guess calls it by a word. */
  isUnmarked?: boolean
}

const COST = {
  unsaid: 0.5,
  hint: 1,
  rival: 2,
  aspect: 2,
  instance: 3.5,
  otherThing: 3,
  likelyInstance: 2.5,
  unknownWord: 3,
}
const UNASKED_COST = { quantity: 1.3, subject: 1.2, variant: 1.2, instance: 0.15, own: 0.5 }

/** "Battery status" asks for whatever the battery has to say. */
const isOptional = (term: string, guess: ParsedGuess): boolean =>
  term === 'state' && guess.subject.length + guess.own.length > 0

const essentials = (guess: ParsedGuess): string[] => [...guess.quantity, ...guess.subject]

/** For each term that a reading cannot do without, the terms that would do. */
export function needsOf(guess: ParsedGuess): string[][] {
  return essentials(guess)
    .filter((term) => !isOptional(term, guess))
    .map((term) => [term, ...(rules.STAND_INS.get(term) ?? []).map((standIn) => standIn.term)])
}

function weighVariants(guess: ParsedGuess, candidate: PathTerms, fit: Fit): void {
  for (const term of guess.variant.filter((variant) => !candidate.terms.includes(variant))) {
    const family = rules.RIVALS.find((names) => term in names) ?? {}
    const rival = candidate.terms.find((variant) => Object.hasOwn(family, variant))
    const aspect = rules.ASPECTS.get(term)
    if (aspect !== undefined && rival === undefined) {
      fit.cost += COST.aspect
      fit.caveats.push(`This is not ${aspect}.`)
      if (rules.IN_HISTORY.has(term)) fit.hints.push('get_history gives that.')
    } else if (rival === 'overground' && guess.terms.has('wind') && !/water/i.test(guess.text)) {
      // The ground wind is a true wind too.
      fit.cost += COST.unsaid
    } else if (rival === undefined || (term === 'compass' && rival === 'magnetic')) {
      fit.cost += COST.unsaid
      fit.isLoose ||= rules.REFERENCES.has(term)
    } else {
      fit.cost += COST.rival
      fit.caveats.push(`This is ${family[rival] ?? rival}, not ${family[term] ?? term}.`)
    }
  }
}

/** A bank whose charge is monitored is most often the house bank, whatever its number. */
function isUnnamedMonitor({ terms, named }: PathTerms): boolean {
  const isPlain = (term: string): boolean => /^(battery|charge|\d+)$/.test(term)
  return !named && terms.includes('charge') && terms.every(isPlain)
}

function weighInstances(
  guess: ParsedGuess,
  candidate: PathTerms,
  fit: Fit,
  whereToName: string,
): void {
  const missed = guess.instance.filter((term) => !candidate.terms.includes(term))
  if (missed.length === 0) return
  const isLikely = (term: string): boolean =>
    rules.LIKELY_INSTANCES.get(term)?.some((like) => candidate.terms.includes(like)) === true ||
    (term === 'house' && isUnnamedMonitor(candidate))
  for (const term of missed) fit.cost += isLikely(term) ? COST.likelyInstance : COST.instance
  if (candidate.instance === undefined && guess.subject.length === 0) {
    fit.isLoose = true
    return
  }
  // Only the lexicon's own words may be said to a skipper.
  const isWorded = missed.every((term) => kindOf(term) !== undefined && !/\d/.test(term))
  fit.isUnmarked = isWorded && !candidate.named && /^\d+$/.test(candidate.instance ?? '')
  const which = isWorded ? `the ${missed.join(' ')} one` : 'the one that was asked for'
  if (candidate.instance !== undefined && missed.every(isLikely))
    fit.notes.push(
      `Nothing says that this is ${which}${isWorded ? `: name it ${whereToName}` : ''}.`,
    )
  else fit.caveats.push(`Nothing says that this is ${which}.`)
}

/** False if words that this reading lacks make the guess about something else. */
function weighOwnWords(guess: ParsedGuess, candidate: PathTerms, fit: Fit): boolean {
  const named = guess.own.filter((word) => candidate.terms.includes(word)).length
  const missed = guess.own.filter(
    (word) => !candidate.terms.includes(word) && !candidate.hints.includes(word),
  )
  const hinted = guess.own.length - named - missed.length
  fit.cost += hinted * COST.hint + missed.length * COST.unknownWord
  if (!guess.isPath && candidate.head !== undefined)
    fit.describedWords.push(...guess.own.filter((word) => candidate.hints.includes(word)))
  if (missed.length === 0) return essentials(guess).length + guess.own.length > 0
  if (guess.head !== undefined && missed.includes(guess.head)) return false
  // In the middle of a path, a stray word is a make or a namespace. In words, it may be a place or a ship.
  const isStray = guess.isPath && !missed.includes(guess.lastWord ?? '')
  const remarks = isStray ? fit.notes : fit.caveats
  if (!guess.isQuestion) {
    remarks.push('It may not be the one that was asked for.')
    fit.hints.push(`Nothing marks it as ${quoted(missed.join(' '), 40)}.`)
  }
  fit.isLoose ||= !guess.isPath
  const isNamed = named >= missed.length
  const isPlain =
    missed.every(describes) &&
    essentials(guess).some((term) => term === 'speed' || term === 'position')
  return isNamed || isPlain || essentials(guess).some((term) => !rules.VAGUE.has(term))
}

/** A caveat for a reading that shares a word with the gear that was named, and is about something else. */
function otherThing(guess: ParsedGuess, { terms, hints }: PathTerms): string | false {
  if (asksForBilgeWater(guess)) {
    const isGear = [...terms, ...hints].some((term) => rules.IN_THE_BILGE.has(term))
    return isGear && 'That does not show whether there is water.'
  }
  if (asksForFuelLeft(guess)) return terms.includes('engine') && 'That is not how much is left.'
  const namesItsUser =
    guess.quantity.every((term) => term === 'state') &&
    guess.subject.some((term) => rules.BANK_NAMES.has(term))
  return namesItsUser && terms.includes('battery') && 'That is only its battery.'
}

function weighWording(guess: ParsedGuess, candidate: PathTerms, fit: Fit): void {
  const mistake = otherThing(guess, candidate)
  if (mistake) {
    fit.cost += COST.otherThing
    fit.caveats.push(mistake)
  }
  const { caveat, note, hint, isLoose } = reservationsAbout(guess.text, candidate.terms)
  if (caveat) fit.caveats.push(caveat)
  if (note) fit.notes.push(note)
  if (hint) fit.hints.push(hint)
  fit.isLoose ||= isLoose
}

/** Whether a guess can leave this term of a reading out, and still surely mean that reading. */
function isImplied(term: string, guess: ParsedGuess, candidate: PathTerms): boolean {
  const kind = kindOf(term)
  const asksQuantity = guess.quantity.some((asked) => !isOptional(asked, guess))
  if (kind === 'instance') return true
  if (kind === 'variant') return !rules.ASPECTS.has(term)
  if (kind === 'quantity' && !asksQuantity)
    return (
      term !== 'capacity' && (term !== 'name' || guess.own.length > 0 || guess.terms.has('name'))
    )
  if (term === candidate.head && asksQuantity) return false
  const usual = guess.quantity.flatMap((asked) => rules.USUAL_SUBJECTS.get(asked) ?? [])
  if (kind === 'subject' && usual.length > 0 && essentials(guess).length + guess.own.length === 1) {
    return usual.some((subject) => candidate.terms.includes(subject))
  }
  if (kind === 'quantity' || rules.UNASKED.has(term)) return true
  if (rules.PARTS.has(term) && guess.terms.has('engine')) return false
  if (!asksQuantity && (term === 'pump' || term === 'light'))
    return guess.subject.length === 0 && guess.own.length > 0
  return guess.own.length > 0 || essentials(guess).some((asked) => !rules.VAGUE.has(asked))
}

/** Undefined if the reading is unrelated to the guess. */
export function fitOf(
  guess: ParsedGuess,
  candidate: PathTerms,
  whereToName: string,
): Fit | undefined {
  const fit: Fit = {
    cost: candidate.field === undefined ? 0 : 0.05,
    caveats: [],
    notes: [],
    hints: [],
    describedWords: [],
    isLoose: guess.isUncertain,
    isOneOfAKind: false,
  }
  const unasked = new Set(candidate.terms.filter((term) => !guess.terms.has(term)))

  for (const term of essentials(guess).filter((wanted) => !candidate.terms.includes(wanted))) {
    const standIn = rules.STAND_INS.get(term)?.find((like) => candidate.terms.includes(like.term))
    if (standIn) {
      unasked.delete(standIn.term)
      fit.cost += standIn.cost
      if (standIn.caveat) fit.caveats.push(standIn.caveat)
    } else if (candidate.hints.includes(term) || isOptional(term, guess)) {
      fit.cost += COST.hint
    } else return undefined
  }
  if (!weighOwnWords(guess, candidate, fit)) return undefined
  weighVariants(guess, candidate, fit)
  weighInstances(guess, candidate, fit, whereToName)
  weighWording(guess, candidate, fit)
  // The reading's own sentence will not show why it was chosen.
  const { description } = candidate.entry.meta
  if (typeof description === 'string' && candidate.hints.some((hint) => guess.terms.has(hint))) {
    fit.notes.push(`It is described as ${quoted(description, 80)}.`)
  }

  const isOfTheBoat =
    guess.subject.length === 0 &&
    !guess.own.some((word) => candidate.terms.includes(word)) &&
    guess.quantity.some((term) => rules.OF_THE_BOAT.has(term))
  const isOfAnotherPart =
    guess.subject.some((term) => rules.PARTS.has(term)) ||
    (!guess.isQuestion && guess.own.some((word) => !candidate.terms.includes(word)))
  const isWindSpeed = candidate.terms.includes('wind') && candidate.terms.includes('speed')
  for (const term of unasked) {
    const kind = kindOf(term) ?? 'own'
    if (kind === 'subject' && isOfTheBoat) return undefined
    if (rules.PARTS.has(term) && isOfAnotherPart && candidate.terms.includes('engine'))
      return undefined
    if (rules.ONLY_ON_REQUEST.has(term) && !guess.terms.has('alarm')) return undefined
    const isSecondQuantity =
      kind === 'quantity' && guess.quantity.some((asked) => !isOptional(asked, guess))
    const isDeviceName = kind === 'own' && candidate.instance?.toLowerCase().includes(term)
    if (!isDeviceName && !isImplied(term, guess, candidate)) {
      const isAThing = kind === 'subject' || (kind === 'own' && term !== candidate.head)
      if (isAThing) fit.isOneOfAKind = !otherThing(guess, candidate)
      else fit.isLoose = true
    }
    const usual = isSecondQuantity ? undefined : rules.UNASKED.get(term)
    fit.cost += usual ?? UNASKED_COST[isDeviceName ? 'instance' : kind]
    if (isWindSpeed) fit.cost += rules.OTHER_WIND_SPEEDS.get(term) ?? 0
  }
  return fit
}
