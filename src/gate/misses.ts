import type { Suggestion } from '../language/subjects/index.ts'
import type { Miss } from '../language/subjects/lookup.ts'
import { factsOfMiss } from '../language/subjects/miss-facts.ts'
import { about, type Fact } from '../readings/fact.ts'
import { fold } from '../signalk/spelling.ts'
import type { ToolContext } from './tool.ts'

export { asFarAsVisible } from '../language/subjects/miss-facts.ts'

const MISSES_BEFORE_TELLING = 3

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

/** All that there is to say about a guess that gave no reading. */
export function missFacts(context: ToolContext, miss: Miss): Fact[] {
  const { why, path, suggestions } = miss
  const otherwise =
    why === 'unrecognised' ? 'tell the skipper that it was not understood' : undefined
  const isFinal = why !== 'rescued' && why !== 'other_vessel' && path !== ''
  const stop = isFinal && enoughAsking(context, path, suggestions, otherwise)
  return [...factsOfMiss(context.boat, miss), ...about({ kind: 'reading' }).hint(stop)]
}
