// The shape of a model's plan: as a JSON schema for its server, and as a check on what comes back.
import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { plain } from '../../../base/text.ts'
import type { ToolCall } from '../../../language/grammar/understanding.ts'
import { MAX_PLANNED_CALLS, MAX_QUESTION_LENGTH } from '../limits.ts'
import type { Reply } from '../reply.ts'
import type { MenuTool } from './menu.ts'

export interface Plan {
  /** Of the question, as a code such as `de`. */
  language?: string | undefined
  english: string
  calls: ToolCall[]
  unanswered: string[]
  needs_results: boolean
  wants_comment: boolean
}

const object = (
  properties: object,
  required = Object.keys(properties),
): Record<string, unknown> => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
})

function argumentsSchema({ properties, required }: MenuTool): Record<string, unknown> {
  const bare = Object.entries(properties).map(([name, { type, enum: choices }]) => [
    name,
    choices ? { type, enum: choices } : { type },
  ])
  return object(Object.fromEntries(bare) as object, [...required])
}

/** It keeps to what llama.cpp turns into a small grammar: no patterns, and no bounds on a text. */
export function planSchema(menu: readonly MenuTool[]): Record<string, unknown> {
  const calls = menu.map((tool) =>
    object({ tool: { type: 'string', enum: [tool.name] }, arguments: argumentsSchema(tool) }),
  )
  return object({
    language: { type: 'string' },
    english: { type: 'string' },
    calls: { type: 'array', items: { anyOf: calls }, maxItems: MAX_PLANNED_CALLS },
    unanswered: { type: 'array', items: { type: 'string' }, maxItems: MAX_PLANNED_CALLS },
    needs_results: { type: 'boolean' },
    wants_comment: { type: 'boolean' },
  })
}

const words = z.string().max(2 * MAX_QUESTION_LENGTH)
/** Not every server holds its model to the schema, so what has a safe default may be left out. */
const planFields = z.object({
  language: words.optional(),
  english: words,
  calls: z
    .array(z.object({ tool: words, arguments: z.record(words, z.unknown()).default({}) }))
    .max(MAX_PLANNED_CALLS),
  unanswered: z.array(words).max(MAX_PLANNED_CALLS).default([]),
  needs_results: z.boolean().default(false),
  wants_comment: z.boolean().default(false),
})

function problemIn({ issues: [issue] }: z.ZodError): string {
  return plain(`${toDotPath(issue?.path ?? [])}: ${issue?.message ?? ''}`, 200)
}

/** An argument that a tool ignored would get a true answer to another question, so none may stray. */
function problemWith(
  { tool: name, arguments: given }: ToolCall,
  menu: readonly MenuTool[],
): string[] {
  const tool = menu.find((one) => one.name === name)
  if (!tool) return ['a call names a tool that is not listed']
  const { error } = z.fromJSONSchema(argumentsSchema(tool)).safeParse(given)
  return error ? [`the arguments of ${tool.name} are wrong (${problemIn(error)})`] : []
}

/** Null and an empty text are a model's ways of leaving an argument out, and 20 may stand for "20". */
function tidied({ tool, arguments: given }: ToolCall, menu: readonly MenuTool[]): ToolCall {
  const properties = menu.find(({ name }) => name === tool)?.properties
  const fields = Object.entries(given).flatMap(([name, value]) => {
    const isText = properties?.[name]?.type === 'string' && typeof value === 'number'
    return value === null || value === '' ? [] : [[name, isText ? String(value) : value] as const]
  })
  return { tool, arguments: Object.fromEntries(fields) }
}

/**
 * The plan in a reply, or what is wrong with it. Broken JSON is never mended, since a value that was
 * cut short would mend into another value.
 */
export function readPlan(reply: Reply, menu: readonly MenuTool[]): Plan | { problem: string } {
  // LM Studio sends some models' JSON as their thinking, and an old Ollama lets them put it in a fence.
  const text = reply.text || reply.reasoning
  let json: unknown
  try {
    json = JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1))
  } catch {
    return { problem: 'it is not one whole JSON object' }
  }
  const { data, error } = planFields.safeParse(json)
  if (!data) return { problem: problemIn(error) }
  const calls = data.calls.map((call) => tidied(call, menu))
  const [problem] = calls.flatMap((call) => problemWith(call, menu))
  return problem === undefined ? { ...data, calls } : { problem }
}
