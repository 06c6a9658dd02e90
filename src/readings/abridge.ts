import { isRecord, jsonBytes } from '../base/json.ts'
import { plain } from '../base/text.ts'
import { isSecret, WITHHELD } from '../signalk/secrets.ts'

const MAX_DEPTH = 6
const MAX_TEXT = 300

/**
 * A detached copy of a value from the boat that is safe to hand to a model: its text is cleaned, its
 * secrets are withheld, and it takes about `bytes` of JSON at most.
 * `cut` says whether anything was left out.
 */
export function abridge(value: unknown, bytes: number): { value: unknown; cut: boolean } {
  let left = bytes
  let cut = false

  const text = (original: string): string => {
    const limit = Math.max(16, Math.min(MAX_TEXT, Math.floor(left / 3)))
    cut ||= original.length > limit
    const cleaned = plain(original, limit)
    left -= jsonBytes(cleaned) + 1
    return cleaned
  }

  const some = <Item, Copy>(items: Item[], depth: number, take: (item: Item) => Copy): Copy[] => {
    const kept: Copy[] = []
    left -= 3
    for (const item of items) {
      if (left <= 0 || depth >= MAX_DEPTH) break
      kept.push(take(item))
    }
    cut ||= kept.length < items.length
    return kept
  }

  const copy = (part: unknown, depth: number): unknown => {
    if (typeof part === 'string') return text(part)
    if (part instanceof Date) return copy(part.toJSON(), depth)
    if (Array.isArray(part)) return some(part, depth, (item) => copy(item, depth + 1))
    if (isRecord(part)) {
      const field = (key: string): [string, unknown] => [
        text(key),
        copy(isSecret(key) ? WITHHELD : part[key], depth + 1),
      ]
      return Object.fromEntries(some(Object.keys(part), depth, field))
    }
    const scalar = typeof part === 'boolean' || Number.isFinite(part) ? part : null
    left -= JSON.stringify(scalar).length + 1
    return scalar
  }

  return { value: copy(value, 0), cut }
}
