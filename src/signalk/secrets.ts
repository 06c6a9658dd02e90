/** Plugins publish passwords and tokens among the readings. Neither a model nor a receipt gets one. */

const SECRET =
  /(?<!com|by)pass[_-]?(word|wd|phrase|code|key)|secret|token|credential|(api|access|private|wifi|wpa|wep|auth|network|licen[sc]e)[._-]?key|pin[_-]?code|(^|[._-])(psk|pwd|pass)($|~)/i
export const WITHHELD = '[withheld]'
/** A secret that a message spells out, and what replaces it. */
export const SECRET_IN_TEXT = [
  /((?:pass(?:word|phrase|code)|token|secret|api[ _-]?key)(?: is | ?[:=] ?))[^\s"]+/gi,
  `$1${WITHHELD}`,
] as const
/** A longer look would hold the event loop. What puts a value into a result checks its keys again. */
const MAX_FIELDS = 2000

/** An alarm about a password or token is no secret, and must be heard. */
export function isSecret(pathOrField: string): boolean {
  return !pathOrField.startsWith('notifications.') && SECRET.test(pathOrField)
}

/** The same value if it holds no secret, and otherwise a copy without them. */
export function withoutSecretFields(value: unknown, left = { fields: MAX_FIELDS }): unknown {
  if (typeof value !== 'object' || value === null || left.fields <= 0) return value
  const fields = value as Record<string | number, unknown>
  let copy: typeof fields | undefined
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    if (--left.fields < 0) break
    const isHidden = typeof key === 'string' && isSecret(key)
    const kept = isHidden ? WITHHELD : withoutSecretFields(fields[key], left)
    if (Object.is(kept, fields[key])) continue
    copy ??= (Array.isArray(value) ? value.slice() : { ...value }) as typeof fields
    copy[key] = kept
  }
  return copy ?? value
}
