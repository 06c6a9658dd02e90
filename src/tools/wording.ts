import { clip, quoted } from '../text.ts'
import type { Boat } from '../vessel/boat.ts'
import type { Suggestion } from '../vessel/suggest/index.ts'

/** Joins the sentences that have something to say. */
export function sentences(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

/** Up to `limit` names, and a count of the rest. */
export function listed(names: readonly string[], limit = 8): string {
  const shown = names.slice(0, limit).map((name) => clip(name, 40))
  const rest = names.length - shown.length
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}

/** Under ACLs a hidden path and a missing one get the same words, so neither can be told apart. */
export function nothingAt(boat: Boat, path: string): string {
  if (path === '')
    return `No path was given. This boat has: ${listed(boat.childrenOf('')) || 'nothing'}.`
  const hidden = boat.caller.acl ? ' that this login may read' : ''
  return `This boat publishes nothing at ${quoted(path, 80)}${hidden}.`
}

/** The best suggestion goes into `display` too, so that `display` alone answers the question. */
export function closest([best]: readonly Suggestion[]): string | undefined {
  return best && `Closest is ${clip(best.path, 100)}: ${best.display}`
}
