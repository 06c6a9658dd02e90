import type { Entry } from '../signalk/entry.ts'
import type { Branch, PathIndex } from '../signalk/path-index.ts'
import { fieldNames, fieldOf, hasField, type Reading } from './reading.ts'
import { fold, segmentsOf } from '../signalk/spelling.ts'
import type { Visibility } from '../signalk/visibility.ts'

/** Where a model's spelling of a path leads. */
export type Located =
  | {
      kind: 'reading'
      reading: Reading
      /** The leaf that holds it. */ branch: Pick<Branch, 'path'>
    }
  | { kind: 'group'; branch: Pick<Branch, 'path'> }
  | { kind: 'nothing'; /** The guess, tidied. */ path: string }

interface View {
  boat: { signal: AbortSignal; readEntry(entry: Entry): Reading | undefined }
  index: PathIndex
  visibility: Visibility
}

export async function resolveSpelling(guess: string, view: View): Promise<Located> {
  const { boat, index } = view
  const segments = segmentsOf(guess, index.selfContext)
  const nothing: Located = { kind: 'nothing', path: segments.join('.') }
  if (segments.length === 0) {
    return /self/i.test(guess) ? { kind: 'group', branch: index.root } : nothing
  }
  for (let length = segments.length; length > 0; length--) {
    const branch = await branchSpelled(segments.slice(0, length).join('.'), view)
    if (!branch) continue
    const whole = branch.entry && boat.readEntry(branch.entry)
    if (!whole) return length === segments.length ? { kind: 'group', branch } : nothing
    const reading = descend(whole, segments.slice(length))
    return reading ? { kind: 'reading', reading, branch } : nothing
  }
  return nothing
}

/** A spelling that fits two paths resolves to neither. */
async function branchSpelled(
  path: string,
  { boat, index, visibility }: View,
): Promise<Branch | undefined> {
  const exact = index.branch(path)
  if (exact && (await visibility.showsBranch(exact, boat.signal))) return exact
  const alike: Branch[] = []
  for (const branch of index.spelledLike(path)) {
    if (branch !== exact && (await visibility.showsBranch(branch, boat.signal))) alike.push(branch)
  }
  return alike.length === 1 ? alike[0] : undefined
}

/** Follows the rest of a guess into an object value. `.value` itself is a step that goes nowhere. */
function descend(whole: Reading, steps: readonly string[]): Reading | undefined {
  let reading = whole
  for (const step of steps.map(fold)) {
    const key = hasField(reading, step)
      ? step
      : fieldNames(reading).find((name) => fold(name) === step)
    if (key !== undefined) reading = fieldOf(reading, key)
    else if (step !== 'value') return undefined
  }
  return reading
}
