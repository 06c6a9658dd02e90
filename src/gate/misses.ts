import { clip, listed, quoted, sentences } from '../base/text.ts'
import type { Boat } from '../readings/boat.ts'
import { labelOf } from '../readings/labels.ts'
import type { Miss } from '../language/subjects/lookup.ts'
import { fold } from '../signalk/spelling.ts'
import type { Suggestion } from '../language/subjects/index.ts'
import type { ToolContext } from './tool.ts'

const MISSES_BEFORE_TELLING = 3

/** Under ACLs a hidden path and a missing one get the same words, so neither can be told apart. */
export function asFarAsVisible(boat: Boat): string {
  return boat.isRestricted ? ' that this login may read' : ''
}

export function nothingAt(boat: Boat, path: string): string {
  return path === ''
    ? `No path was given. This boat has: ${listed(boat.childrenOf('')) || 'nothing'}.`
    : `This boat publishes nothing at ${quoted(path, 80)}${asFarAsVisible(boat)}.`
}

/** The best suggestion, for `display`. A long shot is only asked about, without its value. */
export function closest([best]: readonly Suggestion[]): string | undefined {
  if (!best) return undefined
  const path = clip(best.path, 100)
  if (best.match !== 'weak') return `Closest is ${path}: ${best.display}`
  return `Did you mean ${labelOf(best.path, best.reading.meta)} (${path})?`
}

/** Counts a miss. A run that keeps asking for the same thing, by whichever tool, is told to stop. */
export function enoughAsking(
  { tally }: ToolContext,
  path: string,
  suggestions: readonly Suggestion[],
  otherwise = 'tell the skipper it is not available',
): string | false {
  const times = tally(`miss:${fold(path)}`)
  const advice = suggestions.length > 0 ? 'use a suggestion' : otherwise
  return (
    times >= MISSES_BEFORE_TELLING && `You have asked for this ${times} times. Stop, and ${advice}.`
  )
}

/** A small model stops reading at "publishes nothing" and calls the tank empty, so the reading leads. */
function rescuedText(boat: Boat, { path, isPath }: Miss, best: Suggestion): string {
  const lacks = boat.isRestricted ? 'does not publish to this login' : 'does not publish'
  const remark = isPath
    ? `, the closest to ${quoted(path, 80)}, a path that this boat ${lacks}`
    : ''
  return sentences(best.display, boat.silence(), `That is ${clip(best.path, 100)}${remark}.`)
}

function unrecognisedText(boat: Boat, { path, isPath, unknownWords }: Miss): string {
  const words = quoted(unknownWords.join(' ') || path, 80)
  return sentences(
    isPath && nothingAt(boat, path),
    `${words} is not recognised, so the boat may have that reading under another name.`,
    'Ask in English with other words, or list the paths with list_paths.',
  )
}

/** All that there is to say about a guess that gave no reading. */
export function missText(context: ToolContext, miss: Miss): string {
  const { boat } = context
  const { why, path, isPath, suggestions, betterTool } = miss
  const [best] = suggestions
  if (path === '') return sentences(nothingAt(boat, path), boat.silence())
  if (why === 'rescued' && best) return rescuedText(boat, miss, best)
  if (why === 'other_vessel') {
    return `${quoted(path, 80)} is about another vessel, not this boat. Call get_nearby_vessels.`
  }
  if (betterTool && !isPath && (!best || why === 'weak'))
    return `${quoted(path, 80)} is not one reading. Call ${betterTool}.`
  if (why === 'unrecognised') {
    const stop = enoughAsking(context, path, [], 'tell the skipper that it was not understood')
    return sentences(unrecognisedText(boat, miss), boat.silence(), stop)
  }
  return sentences(
    why === 'weak' && !isPath
      ? `No reading surely matches ${quoted(path, 80)}.`
      : nothingAt(boat, path),
    boat.silence(),
    // Without this, a small model turns nothing at "fuel" into "the boat has no fuel".
    closest(suggestions) ?? 'That reading is not available.',
    enoughAsking(context, path, suggestions),
  )
}
