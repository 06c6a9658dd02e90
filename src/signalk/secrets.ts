/** Plugins publish passwords and tokens among the readings. Neither a model nor a receipt gets one. */
import { mapStrings } from '../base/json.ts'

const SECRET =
  /(?<!com|by)pass[_-]?(word|wd|phrase|code|key)|secret|token|credential|(api|access|private|wifi|wpa|wep|auth|network|licen[sc]e)[._-]?key|pin[_-]?code|(^|[._-])(psk|pwd|pass)($|~)/i
export const WITHHELD = '[withheld]'
const PASSWORD = 'pass(?:word|wd|phrase|code)'
const SECRET_NAME = String.raw`(?:${PASSWORD}|token|secret|(?:api|wi-?fi|wpa)[ _-]?key|\bpsk|\bpwd)`
/** "The token is expired" gives no secret away, and the crew must hear it. */
const STATE = String.raw`(?:not|about|due|expired|expiring|invalid|incorrect|wrong|missing|required|needed|withheld)(?![^\s.,;"])`
const BEFORE_A_SECRET = [
  String.raw`${SECRET_NAME}(?: is(?: now)?:? +| *[:=] *)(?!now |${STATE})`,
  // As JSON has it.
  String.raw`${SECRET_NAME}["']: ?(?=["'])`,
  // With only a space between, a digit tells "password Hunter22" from "password rejected".
  String.raw`${PASSWORD} (?=[^\s"]{0,64}\d)(?=[^\s"]{4})`,
  String.raw`\bpin(?: code)?(?: is|:)? (?=\d{4})`,
  String.raw`\bbearer (?=[^\s"]{16})`,
].join('|')
/** A secret that a message spells out, and what replaces it. */
export const SECRET_IN_TEXT = [
  new RegExp(
    String.raw`(${BEFORE_A_SECRET})(?:'[^'"]{1,64}'|"\w[^"]{0,63}"|"[^\s"]+"|[^\s"]+)`,
    'gi',
  ),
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

/** A copy of plain data in which no text spells out a secret. */
export function withoutSecretText<Data>(data: Data, standIn = WITHHELD): Data {
  const [secret] = SECRET_IN_TEXT
  return mapStrings(data, (text) => text.replace(secret, `$1${standIn}`))
}
