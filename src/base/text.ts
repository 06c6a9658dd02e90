const INVISIBLE = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]+/gu
const DOUBLE_QUOTES = /["“”]/g

/** Cuts text to `limit` UTF-16 units, ellipsis included, without splitting a character. */
export function clip(text: string, limit: number): string {
  if (text.length <= limit) return text
  return `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function withoutInvisible(text: string): string {
  return text.toWellFormed().replace(INVISIBLE, ' ')
}

/** Text from the boat or a model, as one bounded line without control characters. */
export function plain(text: string, limit: number): string {
  return withoutInvisible(clip(text, limit)).trim()
}

/** Someone else's words inside one of our sentences. They cannot close the quotation. */
export function quoted(text: string, limit = 160): string {
  return `"${plain(text, limit).replace(DOUBLE_QUOTES, "'")}"`
}

/** Like `quoted`, for text that identifies another vessel. Receipts mask these curly quotes. */
export function identity(text: string, limit = 40): string {
  return `“${quoted(text, limit).slice(1, -1)}”`
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** `counted(3, 'path')` is "3 paths". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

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
