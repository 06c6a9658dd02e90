import { distance } from 'fastest-levenshtein'
import type { Branch, PathIndex } from '../../signalk/path-index.ts'
import { fold, segmentsOf } from '../../signalk/spelling.ts'
import { isLexical, isTransposed, wordsOf } from './terms.ts'

const MAX_SIBLINGS = 200

/**
 * The steps of a guess, with a slip of the finger undone where that gives one of the boat's own
 * paths. Alone, `fel` could be anything; in `tanks.fel.0.currentLevel` it can only be `fuel`.
 */
export function retyped(guess: string, index: PathIndex): string[] {
  const steps = segmentsOf(guess, index.selfContext)
  const branchAt = (length: number): Branch | undefined =>
    index.spelledLike(steps.slice(0, length).join('.'))[0]
  const at = steps.findIndex((_, place) => !branchAt(place + 1))
  const step = steps[at]
  // A real word or a number means itself: `tide` is not `time`, nor `cell12` `cell13`.
  if (!step || steps.length === 1 || /\d/.test(step) || wordsOf(step).every(isLexical)) return steps

  const typed = fold(step)
  const siblings = (at === 0 ? index.root : branchAt(at))?.children ?? []
  const meant = siblings
    .slice(0, MAX_SIBLINGS)
    .map(({ path }) => path.slice(path.lastIndexOf('.') + 1))
    .filter((name) => distance(typed, fold(name)) === 1 || isTransposed(typed, fold(name)))
    .map((name) => steps.with(at, name))
  return meant.find((mended) => index.spelledLike(mended.join('.')).length > 0) ?? steps
}
