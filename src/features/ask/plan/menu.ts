// The tools that a plan may use, taken from their own declarations.
import { dig } from '../../../base/json.ts'
import type { ObjectSchema, Property } from '../../../gate/schema.ts'

export interface MenuTool {
  readonly name: string
  /** The first sentence of its description. */
  readonly purpose: string
  readonly isEffect: boolean
  readonly properties: Readonly<Record<string, Property>>
  readonly required: readonly string[]
}

/** These serve a model that browses paths, pages or actions, which a plan does not. */
const TOOLS_LEFT_OUT = /^(list_paths|get_subtree|check_action|find_vessels|\w+_search|\w+_page)$/
/** Purser sets these itself, or has no use for them. */
const ARGUMENTS_LEFT_OUT = ['dry_run', 'idempotency_key', 'search_id', 'cursor']

/** From the `tools/list` that the asker is shown, so it holds nothing that they may not do. */
export function menuOf(listings: readonly object[]): MenuTool[] {
  return listings.flatMap((listing) => {
    const name = String(dig(listing, 'name'))
    if (TOOLS_LEFT_OUT.test(name)) return []
    const { properties, required = [] } = dig(listing, 'inputSchema') as ObjectSchema
    const offered = Object.entries(properties).filter(([key]) => !ARGUMENTS_LEFT_OUT.includes(key))
    return {
      name,
      purpose: String(dig(listing, 'description')).replace(/(?<=\.)\s+[A-Z][^]*/, ''),
      isEffect: dig(listing, 'annotations', 'readOnlyHint') !== true,
      properties: Object.fromEntries(offered),
      required,
    }
  })
}

/** A server does not show the schema to the model, so the prompt has a line for each tool. */
export function lineFor({ name, purpose, properties, required }: MenuTool): string {
  const fields = Object.entries(properties).map(([key, { type, enum: choices, description }]) => {
    const kind = type === 'string' ? undefined : type
    const takes = choices?.join('|') ?? [kind, description].filter(Boolean).join(', ')
    return `${key}${required.includes(key) ? '' : '?'}${takes && `: ${takes}`}`
  })
  return `${name}(${fields.join('; ')}) ${purpose}`
}
