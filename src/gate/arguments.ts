import canonicalize from 'canonicalize'
import * as z from 'zod'
import { isRecord, jsonBytes, parseJson } from '../base/json.ts'
import { clip, listed, quoted, sentences } from '../base/text.ts'
import { MAX_RESULT_BYTES, type ToolResult } from './result.ts'
import { sha256 } from '../receipts/receipt.ts'
import { inputSchemaOf, type Property } from './schema.ts'
import type { Tool } from './tool.ts'
import { fold } from '../signalk/spelling.ts'
import { Fault } from '../base/fault.ts'

export const MAX_ARGUMENT_BYTES = 16 * 1024
const MAX_IGNORED_NAMED = 3
const SHORT_NOTE = 'Unknown arguments were ignored.'

function textOf(received: unknown): string {
  try {
    return canonicalize(received === undefined ? {} : received) ?? ''
  } catch {
    // RFC 8785 has no form for half a surrogate pair or for 1e999, though JSON can carry both.
    return JSON.stringify(received)
  }
}

/** The hash and size of the arguments as they were received. */
export function measure(received: unknown): { hash: string; bytes: number } {
  try {
    const text = textOf(received)
    return { hash: sha256(text), bytes: Buffer.byteLength(text) }
  } catch {
    // JSON can be parsed to a depth at which writing it out overflows the stack.
    return { hash: sha256(''), bytes: Infinity }
  }
}

function parseOrKeep(text: string): unknown {
  const parsed = parseJson(text)
  return parsed === undefined ? text : parsed
}

const DECIMAL = /^\s*[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?\s*$/i

function repairValue(value: unknown, { type, enum: choices }: Property): unknown {
  if (type === 'string' && typeof value === 'number') return String(value)
  if (typeof value !== 'string') return value
  if (type === 'number' || type === 'integer') return DECIMAL.test(value) ? Number(value) : value
  const word = value.trim().toLowerCase()
  if (type === 'boolean') return word === 'true' || word === 'false' ? word === 'true' : value
  return choices?.find((choice) => choice === word) ?? value
}

const isBlank = (value: unknown): boolean =>
  value === null || (typeof value === 'string' && value.trim() === '')

/** Models fill an optional argument with 0 for "none". Where 0 is allowed, as for a bank, it is meant. */
function isUnset(tool: Tool, name: string, value: unknown): boolean {
  if (isBlank(value)) return true
  const isZero = value === 0 || value === '0'
  return isZero && !z.safeParse(tool.input.shape[name] as z.ZodType, value).success
}

/** The arguments after repair, and the names of those that the tool has no use for. */
export interface Repaired {
  input: unknown
  ignored: string[]
}

/** Mends the slips of small models that have only one meaning. The rest is left to be refused. */
export function repair(tool: Tool, received: unknown): Repaired {
  const { properties, required = [] } = inputSchemaOf(tool)
  const names = Object.keys(properties)

  // The one argument that a lone string can mean: the only required one, or else the only text.
  const candidates = required.length > 0 ? required : names
  const [lone] = candidates.length === 1 ? candidates : []
  const takesLoneText = lone !== undefined && properties[lone]?.type === 'string'

  const parsed = typeof received === 'string' ? parseOrKeep(received) : received
  if (parsed === undefined || isBlank(parsed)) return { input: {}, ignored: [] }
  // Bank 0 or an MMSI is text too, although it parses as a number.
  const text = typeof parsed === 'number' ? received : parsed
  if (typeof text === 'string' && takesLoneText && !/^\s*[{[]/.test(text)) {
    return { input: { [lone]: text }, ignored: [] }
  }
  if (!isRecord(parsed)) return { input: names.length === 0 ? {} : parsed, ignored: [] }

  const input: Record<string, unknown> = {}
  const strays: string[] = []
  for (const [key, value] of Object.entries(parsed)) {
    const name = names.find((known) => fold(known) === fold(key))
    const property = name === undefined ? undefined : properties[name]
    if (name === undefined || !property || (name !== key && Object.hasOwn(parsed, name))) {
      if (!isBlank(value)) strays.push(key)
      continue
    }
    const mended = repairValue(value, property)
    if (required.includes(name) || !isUnset(tool, name, mended)) input[name] = mended
  }
  const [stray] = strays.length === 1 ? strays.map((key) => parsed[key]) : []
  if (takesLoneText && typeof stray === 'string' && (input[lone] ?? null) === null) {
    return { input: { ...input, [lone]: stray }, ignored: [] }
  }
  for (const [name, value] of Object.entries(tool.implied?.(input) ?? {})) input[name] ??= value
  return { input, ignored: strays }
}

/** A model that asked for `from` must not take the answer to be from then. */
export function withIgnored(result: ToolResult, ignored: readonly string[]): ToolResult {
  if (ignored.length === 0) return result
  const names = listed(
    ignored.map((name) => quoted(name, 20)),
    MAX_IGNORED_NAMED,
  )
  const noted = (display: string, note: string): ToolResult => ({
    ...result,
    display: sentences(display, note),
  })
  const fitting = [
    noted(result.display, `Ignored, as this tool has no such argument: ${names}.`),
    noted(result.display, SHORT_NOTE),
  ].find((each) => jsonBytes(each) <= MAX_RESULT_BYTES)
  // Tools leave room for the short note. One that did not loses the end of its sentence instead.
  return (
    fitting ??
    noted(
      clip(result.display, Math.max(1, result.display.length - SHORT_NOTE.length - 5)),
      SHORT_NOTE,
    )
  )
}

function complaint(issue: z.core.$ZodIssue): string {
  const name = issue.path.join('.') || 'arguments'
  if (issue.code === 'too_big' && issue.origin === 'string') {
    return `${name} is longer than the limit of ${issue.maximum} characters`
  }
  if (issue.code === 'invalid_type' && issue.message.endsWith('undefined')) {
    return `${name} is required`
  }
  return `${name}: ${issue.message.replace('Invalid input: ', '')}`
}

/** The arguments as the tool declares them, or a fault that never echoes the input. */
export function validate(tool: Tool, repaired: unknown): Record<string, unknown> | Fault {
  const parsed = tool.input.safeParse(repaired)
  if (parsed.success) return parsed.data
  const { issues } = parsed.error
  const isTooLong = issues.some((issue) => issue.code === 'too_big' && issue.origin === 'string')
  const complaints = issues.slice(0, 3).map(complaint).join('; ')
  return new Fault(
    isTooLong ? 'arguments_too_large' : 'invalid_arguments',
    `${tool.name} was not run: ${complaints}. Correct that and call it again.`,
  )
}
