import { jsonBytes } from '../base/json.ts'
import { plain } from '../base/text.ts'

/** A name or a description from a provider, in about this many bytes. Null if it is no text, or empty. */
export function textOf(value: unknown, bytes = 60): string | null {
  if (typeof value !== 'string') return null
  const text = plain(value, bytes)
  const length = Math.floor((text.length * (bytes + 4)) / jsonBytes(text))
  return plain(text, Math.max(1, length)) || null
}
