import { eachInSlices, sortInSlices } from '../../base/slices.ts'
import { clip, quoted } from '../../base/text.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import { paceByName } from '../../signalk/freshness.ts'
import { fieldOf, hasField, type Reading } from '../../readings/reading.ts'
import { looksLikePath } from '../../signalk/spelling.ts'
import { unfilteredIndexOf } from '../../signalk/unfiltered-index.ts'
import { betterToolFor, SEARCH_OF_PLACES } from './better-tool.ts'
import { catalogueOf, type Catalogue } from './catalogue.ts'
import { fitOf, needsOf, type Fit } from './fit.ts'
import { kindOf, singular } from './lexicon.ts'
import { interpretationsOf, type ParsedGuess } from './parsed-guess.ts'
import type { PathTerms } from './path-terms.ts'
import { isAboutAnotherVessel, isAboutSavedPlaces } from './qualifiers.ts'
import { retyped } from './retype.ts'
import { spokenTerms } from './spoken-terms.ts'
import { PARTS, UNASKED } from './substitutions.ts'

/** A reading that this boat has, offered for a guess that is not its path. */
export interface Suggestion {
  readonly path: string
  /** The reading's sentence, and then how it differs from the guess. */
  readonly display: string
  /** The same as facts. */
  readonly facts: readonly Fact[]
  readonly label: string
  /** In how many ways it is something else than was asked for. */
  readonly differences?: number
  /** Its device has only a number, so it may be the one that was asked for by a name. */
  readonly isUnmarked?: boolean | undefined
  readonly reading: Reading
  /**
   * `sure`: what was asked for. `likely`: that quantity, with a remark on its name or its time.
   * `different`: another quantity or device, which `display` tells apart. `weak`: a long shot.
   */
  readonly match: 'sure' | 'likely' | 'different' | 'weak'
}

export interface Matches {
  /** The best few, best first. */
  readonly suggestions: Suggestion[]
  /** The best again, and every other that the words mean just as well, such as the other engine. */
  readonly equals: Reading[]
  /** Those of `equals` that are the same quantity as the best, such as each bank's charge. */
  readonly principals: Reading[]
  /** How many of `equals` come first as the usual meaning: "temperature" is seldom the freezer's. */
  readonly usual?: number
  readonly terms?: ReadonlySet<string> | undefined
  /** What was asked for, in the lexicon's words. */
  readonly asked?: string | undefined
  /** Words that were ignored, although they change what is asked. */
  readonly passedOver?: readonly string[] | undefined
  /** Undefined if every word was understood. Empty if none of them names anything. */
  readonly unknownWords?: readonly string[] | undefined
  readonly isAboutAnotherVessel?: true
  /** The tool that answers what no reading does, such as the time. */
  readonly betterTool?: string | undefined
  /** The guess names a thing, such as "port engine", and no quantity of it but its state. */
  readonly namesOnlyADevice?: boolean | undefined
}

interface Match extends Fit {
  readonly candidate: PathTerms
}

type Filter = (reading: Reading) => boolean

const MAX_SUGGESTIONS = 3
const MAX_DESCRIPTION = 400
/** How many readings that differ only in their instance are weighed. */
export const MAX_ALIKE = 8
/** An ACL may hide most of them, so it makes the search deeper. */
const DEPTH = { open: MAX_ALIKE, restricted: 256 }
const MAX_WEIGHED_LIVE = 24
/** Enough to put a live reading ahead of its quiet twin, but not ahead of the one asked for. */
const NOT_LIVE_COST = 1.1
/** A runner-up this far behind the best is noise. */
const MARGIN = 2.5
/** A tank that is marked as a duplicate is noise, unless it is asked for by its name. */
const DUPLICATE_COST = 3

const byCost = (a: Fit, b: Fit): number => a.cost - b.cost

/** Undefined if the caller may not see it, or the value has no such field. */
function readingFor(boat: Boat, { entry, field }: PathTerms): Reading | undefined {
  const whole = boat.readEntry(entry)
  if (!whole || field === undefined) return whole
  return hasField(whole, field) ? fieldOf(whole, field) : undefined
}

async function matchesOf(boat: Boat, catalogue: Catalogue, guess: ParsedGuess): Promise<Match[]> {
  const { isRestricted, signal } = boat
  const depth = isRestricted ? DEPTH.restricted : DEPTH.open
  const matches: Match[] = []
  const weigh = (found: PathTerms): void => {
    const { named } = found
    const candidate = isRestricted && named && !boat.readEntry(named.by) ? named.otherwise : found
    const fit = fitOf(guess, candidate, boat.whereToSettle)
    if (fit) matches.push({ ...fit, candidate })
  }
  await eachInSlices(
    catalogue.find(needsOf(guess), [...guess.own, ...guess.instance], depth),
    weigh,
    signal,
  )
  return sortInSlices(matches, byCost, signal)
}

/** The best that the caller may read, one to a path, the live before the quiet. */
async function readableOf(boat: Boat, matches: Match[], accepts: Filter): Promise<Match[]> {
  const readable: Match[] = []
  const keep = (match: Match): 'stop' | undefined => {
    if (readable.some(({ candidate }) => candidate.entry === match.candidate.entry)) return
    const reading = readingFor(boat, match.candidate)
    if (!reading || !accepts(reading)) return
    const isDuplicate = boat.particulars.devices.get(
      deviceAt(reading.path)?.path ?? '',
    )?.isDuplicate
    const extra = (reading.status === 'ok' ? 0 : NOT_LIVE_COST) + (isDuplicate ? DUPLICATE_COST : 0)
    readable.push({ ...match, cost: match.cost + extra })
    return readable.length === MAX_WEIGHED_LIVE ? 'stop' : undefined
  }
  await eachInSlices(matches, keep, boat.signal)
  const limit = (readable.sort(byCost)[0]?.cost ?? 0) + MARGIN
  return readable.filter(({ cost }) => cost <= limit)
}

function strengthOf({ isLoose, isOneOfAKind, caveats, notes }: Match): Suggestion['match'] {
  if (isLoose || isOneOfAKind) return 'weak'
  if (caveats.length > 0) return 'different'
  return notes.length > 0 ? 'likely' : 'sure'
}

/** True and magnetic heading are one thing, and so are a tank's level and its volume. */
function thingOf({ candidate }: Match): string[] {
  return candidate.terms
    .filter((term) => kindOf(term) !== 'variant')
    .map((term) => (term === 'volume' ? 'level' : term))
}

const quantityOf = (match: Match | undefined): string | undefined =>
  match &&
  thingOf(match)
    .filter((term) => kindOf(term) === 'quantity')
    .sort()
    .join(' ')

const withoutDevice = (match: Match): string =>
  thingOf(match)
    .filter((term) => kindOf(term) !== 'instance')
    .join(' ')

const isPlain = ({ isLoose, caveats, notes }: Match): boolean =>
  !isLoose && caveats.length + notes.length === 0

/** One match for each thing that fits without a remark, and is not just a detail of another. */
function equalsOf([best, ...others]: readonly Match[], guess: ParsedGuess): Match[] {
  if (!best || !isPlain(best)) return []
  // "Pressure" alone is the barometer, however many parts of the engine have one.
  const isUnaskedPart = (term: string): boolean =>
    PARTS.has(term) && !UNASKED.has(term) && !guess.terms.has(term)
  const equals = [best]
  for (const match of others.filter(isPlain)) {
    const thing = thingOf(match)
    const isCovered = equals.some((other) => thingOf(other).every((term) => thing.includes(term)))
    const isAsNamed = guess.subject.every((term) => thing.includes(term))
    // The port engine's coolant alone would pass for both engines'.
    const isTwin = withoutDevice(match) === withoutDevice(best)
    if (!isCovered && (isTwin || (isAsNamed && !thing.some(isUnaskedPart)))) equals.push(match)
  }
  if (best.isOneOfAKind && equals.length === 1) return []
  return equals.sort((a, b) => Number(a.isOneOfAKind) - Number(b.isOneOfAKind))
}

function suggestionOf(boat: Boat, match: Match): Suggestion | undefined {
  const reading = readingFor(boat, match.candidate)
  if (!reading) return undefined
  const { path } = reading
  const label = boat.labelOf(reading)
  const differences = match.caveats.length + match.notes.length
  const say = about({ kind: 'reading', subject: path, label })
  const facts = [
    ...boat
      .factsOf(reading)
      .map((fact) => ({ ...fact, sentence: clip(fact.sentence, MAX_DESCRIPTION) })),
    ...say.caveat(...match.caveats, ...match.notes),
    ...say.hint(...match.hints),
    // Signal K's descriptions hold words such as "reset", which are no part of what a reading is.
    ...about({ kind: 'reading', standing: 'unrecognised' }).caveat(
      match.describedWords.length > 0 &&
        `Only its description has ${quoted(match.describedWords.join(' '), 40)}.`,
    ),
  ]
  return {
    path,
    label,
    display: displayOf(facts),
    facts,
    reading,
    match: strengthOf(match),
    differences,
    isUnmarked: match.isUnmarked,
  }
}

/** The catalogue also holds the words of hidden paths, so it cannot vouch for a word under an ACL. */
function unknownWordsOf(
  guess: ParsedGuess,
  boat: Boat,
  catalogue: Catalogue,
): Matches['unknownWords'] {
  const unknown = guess.unknownWords.filter((word) => boat.isRestricted || !catalogue.has(word))
  const typed = guess.text.match(/\p{L}+/gu) ?? []
  const asTyped = (word: string): string =>
    typed.find((each) => singular(each.toLowerCase()) === word) ?? word
  return unknown.length > 0 || guess.terms.size === 0 ? unknown.map(asTyped) : undefined
}

/** The readings that a guess most likely means, with their current values. */
export async function matchGuess(
  boat: Boat,
  text: string,
  accepts: Filter = () => true,
): Promise<Matches> {
  const index = unfilteredIndexOf(boat)
  const steps = retyped(text, index)
  if (isAboutAnotherVessel(steps.join('.')))
    return { suggestions: [], equals: [], principals: [], isAboutAnotherVessel: true }
  if (!looksLikePath(text) && isAboutSavedPlaces(text))
    return { suggestions: [], equals: [], principals: [], betterTool: SEARCH_OF_PLACES }
  const catalogue = catalogueOf(index)
  await catalogue.update(boat.signal)

  let literal: ParsedGuess | undefined
  let isPartial = false
  let matches: Match[] = []
  for (const guess of interpretationsOf(steps, catalogue)) {
    literal ??= guess
    isPartial = guess.isPartial
    matches = await readableOf(boat, await matchesOf(boat, catalogue, guess), accepts)
    if (matches.length > 0) break
  }
  const best = matches.slice(0, MAX_SUGGESTIONS)
  const equals = literal && !isPartial ? equalsOf(matches, literal) : []
  const paths = new Set([...best, ...equals].map(({ candidate }) => candidate.entry.path))
  if (paths.size > 0) await boat.refresh(...paths)
  const readingsOf = (some: Match[]): Reading[] =>
    some.flatMap(({ candidate }) => readingFor(boat, candidate) ?? [])
  return {
    suggestions: best.flatMap((match) => suggestionOf(boat, match) ?? []),
    equals: readingsOf(equals),
    principals: readingsOf(equals.filter((match) => quantityOf(match) === quantityOf(equals[0]))),
    usual: equals.filter((match) => equals[0]?.isOneOfAKind === true || !match.isOneOfAKind).length,
    terms: literal?.terms,
    asked: literal && spokenTerms(literal),
    passedOver: looksLikePath(text) ? [] : literal?.passedOver,
    betterTool: literal && betterToolFor(literal),
    namesOnlyADevice:
      literal?.quantity.every((term) => term === 'state') && literal.subject.length > 0,
    unknownWords: literal && unknownWordsOf(literal, boat, catalogue),
  }
}

/** The best few readings for a guess, best first. */
export async function suggest(boat: Boat, text: string, accepts?: Filter): Promise<Suggestion[]> {
  return (await matchGuess(boat, text, accepts)).suggestions
}

/**
 * Live readings to go by in place of one that has no value: the other compass, or a sensor that came
 * back under a new name. The other engine's oil pressure would be no help, so most paths get none.
 */
export async function standInsFor(
  boat: Boat,
  { path, remembered }: Reading,
): Promise<Suggestion[]> {
  if (!remembered && paceByName(path) !== 'fast') return []
  return suggest(boat, path, (other) => other.status === 'ok' && other.ages)
}
