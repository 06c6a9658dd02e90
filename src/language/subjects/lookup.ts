import type { Boat } from '../../readings/boat.ts'
import { findDerived } from '../../seamanship/derived/index.ts'
import type { Reading } from '../../readings/reading.ts'
import { displayOf } from '../../readings/fact.ts'
import { looksLikePath } from '../../signalk/spelling.ts'
import { matchGuess, type Matches, type Suggestion } from './index.ts'
import { workedOutFor } from './worked-out.ts'

/**
 * Why a guess gave no reading.
 * - `rescued`: the boat has that quantity, under another path or name. It is the first suggestion.
 * - `weak`: the first suggestion is a long shot, to be offered only as a question.
 * - `missing`: the words are understood, and the boat lacks it. A suggestion is something else.
 * - `unrecognised`: the words are not understood, so the boat may well have it.
 * - `other_vessel`: it is not about this boat.
 */
export const MISSES = ['rescued', 'weak', 'missing', 'unrecognised', 'other_vessel'] as const

export interface Miss {
  readonly kind: 'miss'
  readonly why: (typeof MISSES)[number]
  /** The guess, tidied. */
  readonly path: string
  readonly isPath: boolean
  readonly suggestions: readonly Suggestion[]
  readonly unknownWords: readonly string[]
  /** What was asked for, in the lexicon's words. */
  readonly asked: string
  /** Words that were ignored, although they change what is asked. */
  readonly passedOver: readonly string[]
  readonly betterTool?: string | undefined
}

/** How words led to what was found. */
export interface Found {
  /** The matcher chose it. Otherwise the words spell its path, or ask for a derived reading. */
  readonly isMatched?: boolean
  readonly terms?: ReadonlySet<string> | undefined
  /** The words name gear, such as "port engine", and no quantity of it. */
  readonly isGear?: boolean | undefined
  /** How many of the readings, from the first, the words usually mean. */
  readonly usual?: number | undefined
  readonly passedOver?: readonly string[] | undefined
  /** It holds all that was asked for, if any branch does. */
  readonly branch?: string | undefined
}

export type Lookup =
  /** Its path, or words that surely mean it. */
  | (Found & { kind: 'reading'; reading: Reading; suggestions?: readonly Suggestion[] })
  /** Words that fit several readings equally well, such as "rpm" with two engines. */
  | (Found & { kind: 'several'; readings: readonly Reading[] })
  | (Found & { kind: 'group'; branch: string })
  | Miss

/** These hold too much to stand for any one device. */
const NAMESPACES = /^(environment|electrical|navigation|sensors|)$/

/** The branch of the device, or the kind of device, that these readings all belong to. */
function sharedBranch(readings: readonly Reading[]): string | undefined {
  const [first = [], ...others] = readings.map(({ path }) => path.split('.').slice(0, -1))
  const end = first.findIndex((step, at) => others.some((other) => other[at] !== step))
  const branch = first.slice(0, end === -1 ? undefined : end).join('.')
  return NAMESPACES.test(branch) ? undefined : branch
}

function whyMissed({
  suggestions: [best],
  unknownWords,
  isAboutAnotherVessel,
}: Matches): Miss['why'] {
  if (isAboutAnotherVessel) return 'other_vessel'
  if (!best) return unknownWords ? 'unrecognised' : 'missing'
  if (best.match === 'different') return 'missing'
  return best.match === 'weak' ? 'weak' : 'rescued'
}

function answer(readings: readonly Reading[], how: Found = {}): Lookup | undefined {
  const [reading] = readings
  if (readings.length > 1) return { kind: 'several', readings, ...how }
  return reading && { kind: 'reading', reading, ...how }
}

function asSuggestion(boat: Boat, reading: Reading): Suggestion {
  const [label, facts] = [boat.labelOf(reading), boat.factsOf(reading)]
  return { path: reading.path, label, display: displayOf(facts), facts, reading, match: 'sure' }
}

/**
 * What a model's words or path mean on this boat, confirmed with the server. A derived reading may
 * be `absent`, with a sentence that says which instrument it lacks.
 */
export async function lookUp(boat: Boat, guess: string): Promise<Lookup> {
  const found = await boat.locate(guess)
  if (found.kind === 'group') return { kind: 'group', branch: found.branch.path }
  if (found.kind === 'reading') {
    const { reading, branch } = found
    return {
      kind: 'reading',
      reading,
      branch: reading.path === branch.path ? branch.path : undefined,
    }
  }

  const { readings: derived = [], isFinal = false } = (await findDerived(boat, guess)) ?? {}
  const workedOut = answer(derived)
  if (workedOut && (isFinal || derived.some(({ status }) => status !== 'absent'))) return workedOut

  const matches = await matchGuess(boat, guess)
  const { equals, namesOnlyADevice, suggestions, betterTool, unknownWords = [] } = matches
  const isPath = looksLikePath(guess)
  const readings = isPath ? [] : equals
  const { asked = '', passedOver = [], terms, usual } = matches
  const branch = namesOnlyADevice ? sharedBranch(readings) : undefined
  const meant = answer(readings, {
    branch,
    isMatched: true,
    isGear: namesOnlyADevice,
    terms,
    usual,
    passedOver,
  })
  if (meant) return meant
  if (derived[0]) return { kind: 'reading', reading: derived[0], suggestions }
  const why = whyMissed(matches)
  const instead =
    why === 'rescued' || why === 'other_vessel' ? [] : await workedOutFor(boat, guess, matches)
  const rescued = isPath ? undefined : answer(instead, { passedOver })
  if (rescued) return rescued
  const rescues = instead.map((reading) => asSuggestion(boat, reading))
  return {
    kind: 'miss',
    why: rescues.length > 0 ? 'rescued' : why,
    path: found.path,
    isPath,
    suggestions: rescues.length > 0 ? rescues : suggestions,
    betterTool,
    asked,
    passedOver,
    unknownWords,
  }
}
