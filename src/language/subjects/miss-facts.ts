// What is said of words or a path that gave no reading.
import { clip, listed, quoted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import type { Suggestion } from './index.ts'
import type { Miss } from './lookup.ts'
import { BILGE_WATER } from './spoken-terms.ts'

const unrecognised = about({ kind: 'reading', standing: 'unrecognised' })
const missing = about({ kind: 'reading', standing: 'missing' })

/** Under ACLs a hidden path and a missing one get the same words, so neither can be told apart. */
export function asFarAsVisible(boat: Boat): string {
  return boat.isRestricted ? ' that this login may read' : ''
}

/** It quotes an argument, so it is for a hint. */
export function nothingAt(boat: Boat, path: string): string {
  return path === ''
    ? `No path was given. This boat has: ${listed(boat.childrenOf('')) || 'nothing'}.`
    : `This boat publishes nothing at ${quoted(path, 80)}${asFarAsVisible(boat)}.`
}

/** The best suggestion, for a hint. A long shot is only asked about, without its value. */
export function closest([best]: readonly Suggestion[]): string | undefined {
  if (!best) return undefined
  const path = clip(best.path, 100)
  if (best.match !== 'weak') return `Closest is ${path}: ${best.display}`
  return `Did you mean ${best.label} (${path})?`
}

/** A caveat for when the whole boat is silent, so that one missing sensor is not blamed. */
export function silenceFacts(boat: Boat): Fact[] {
  return about({ kind: 'reading', standing: 'stale' }).caveat(boat.silence())
}

/** The best suggestion as something to go by instead. A long shot is only a hint. */
export function insteadFacts([best]: readonly Suggestion[]): Fact[] {
  if (!best || best.match === 'weak') return missing.hint(best && closest([best]))
  return [...missing.hint(`Closest is ${clip(best.path, 100)}:`), ...inRole('caveat', best.facts)]
}

/** Opens the answer to words that ask more than a reading can tell: "should", "an hour ago". */
export function passedOverFacts(words: readonly string[]): Fact[] {
  return unrecognised.answer(
    words.length > 0 && `No reading answers the ${quoted(words.join(' '), 60)} in that.`,
  )
}

/** A small model stops reading at "publishes nothing" and calls the tank empty, so the reading leads. */
function rescuedFacts(boat: Boat, miss: Miss, best: Suggestion): Fact[] {
  const lacks = boat.isRestricted ? 'does not publish to this login' : 'does not publish'
  const remark = miss.isPath
    ? `, the closest to ${quoted(miss.path, 80)}, a path that this boat ${lacks}`
    : ''
  return [
    ...passedOverFacts(miss.passedOver),
    ...best.facts,
    ...silenceFacts(boat),
    ...missing.hint(`That is ${clip(best.path, 100)}${remark}.`),
  ]
}

function unrecognisedFacts(boat: Boat, { path, isPath, unknownWords }: Miss): Fact[] {
  const words = quoted(unknownWords.join(' ') || path, 80)
  return [
    ...unrecognised.hint(isPath && nothingAt(boat, path)),
    ...unrecognised.answer(
      `${words} is not recognised, so the boat may have that reading under another name.`,
    ),
    ...unrecognised.hint('Ask in English with other words, or list the paths with list_paths.'),
    ...silenceFacts(boat),
  ]
}

function lackOf(boat: Boat, { asked, suggestions: [best] }: Miss): string {
  const visible = asFarAsVisible(boat)
  if (asked === BILGE_WATER) return `Nothing on this boat${visible} measures water in the bilge.`
  if (best?.isUnmarked)
    return `No reading${visible} is marked as that one: name the gear ${boat.whereToSettle}.`
  // Without "reading", a small model turns nothing at "fuel" into "the boat has no fuel".
  return `This boat has no ${asked || 'such'} reading${visible}.`
}

function missingFacts(boat: Boat, miss: Miss): Fact[] {
  const { asked, path, isPath, suggestions, passedOver } = miss
  const say = about({
    kind: 'reading',
    standing: 'missing',
    label: asked.replace(/^such ?/, '') || undefined,
  })
  return [
    ...passedOverFacts(passedOver),
    ...say.answer(lackOf(boat, miss)),
    ...say.hint(isPath && nothingAt(boat, path)),
    ...silenceFacts(boat),
    ...insteadFacts(suggestions),
  ]
}

/** The first answer stands as `missing` only if every word was understood. */
export function factsOfMiss(boat: Boat, miss: Miss): Fact[] {
  const { why, path, isPath, suggestions, betterTool } = miss
  const [best] = suggestions
  const asked = quoted(path, 80)
  if (path === '') return [...unrecognised.answer(nothingAt(boat, path)), ...silenceFacts(boat)]
  if (why === 'rescued' && best) return rescuedFacts(boat, miss, best)
  if (why === 'other_vessel') {
    return [
      ...unrecognised.answer(`${asked} is about another vessel, not this boat.`),
      ...unrecognised.hint('Call get_nearby_vessels.'),
    ]
  }
  if (betterTool && !isPath && (!best || why === 'weak')) {
    return [
      ...unrecognised.answer(`${asked} is not one reading.`),
      ...unrecognised.hint(`Call ${betterTool}.`),
    ]
  }
  if (why === 'unrecognised') return unrecognisedFacts(boat, miss)
  if (why === 'missing') return missingFacts(boat, miss)
  return [
    ...unrecognised.answer(isPath ? nothingAt(boat, path) : `No reading surely matches ${asked}.`),
    ...silenceFacts(boat),
    ...insteadFacts(suggestions),
  ]
}
