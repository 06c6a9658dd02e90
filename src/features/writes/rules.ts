import * as z from 'zod'
import { toDotPath } from 'zod/v4/core'
import { MAX_PATH_LENGTH } from '../../signalk/path-index.ts'
import { dig } from '../../base/json.ts'
import { plain, quoted } from '../../base/text.ts'

export const MAX_VALUE_LENGTH = 100

const EXACT_PATH = /^[\w:-]+(\.[\w:-]+)+$/
const WITH_CONTEXT = /^(vessels|self)\./i
/** The server's own handlers for these rewrite alarm zones, clear alarms and replace routes. */
const BUILT_IN = /^(notifications|resources)\.|(^|\.)meta(\.|$)/i
const MOVES_THE_BOAT = /^(steering|propulsion)\.|windlass|thruster|autopilot/i

const path = z
  .string()
  .trim()
  .max(MAX_PATH_LENGTH)
  .refine(
    (text) => EXACT_PATH.test(text) && !WITH_CONTEXT.test(text),
    'must be one exact path, such as electrical.switches.anchorLight.state',
  )
  .refine((text) => !BUILT_IN.test(text), 'metadata, notifications and resources cannot be listed')

/** The titles let the admin form ask for the type, because a device tells 1 from "1" and true. */
const value = z.union(
  [
    z.number().meta({ title: 'Number' }),
    z.boolean().meta({ title: 'True or false', default: false }),
    z
      .string()
      .min(1)
      .max(MAX_VALUE_LENGTH)
      .refine((text) => text.isWellFormed())
      .meta({ title: 'Text' }),
  ],
  'must be a number, true, false or a short text',
)

export const writeEntry = z.strictObject({
  path: path.meta({
    title: 'Path',
    description: 'Exactly as in the Data Browser, such as electrical.switches.anchorLight.state.',
  }),
  values: z
    .array(value)
    .default([])
    .meta({ title: 'Allowed values', description: 'Such as the numbers 0 and 1 for a switch.' }),
  min: z.number().optional().meta({
    title: 'Lowest value',
    description: 'For a range, in Signal K’s own unit: kelvin, not °C.',
  }),
  max: z.number().optional().meta({ title: 'Highest value' }),
  unit: z.string().trim().max(20).optional().meta({
    title: 'Unit',
    description: 'Only if Signal K’s metadata gives none for this path, such as K or ratio.',
  }),
  source: z.string().trim().optional().meta({
    title: 'Source',
    description: 'Only if several devices take writes for this path.',
  }),
  approval: z.boolean().default(true).meta({
    title: 'An admin must approve each write',
    description:
      'Steering, propulsion, windlass, thruster and autopilot paths always need approval.',
  }),
  perMinute: z.int().min(1).default(10).meta({ title: 'Most writes in a minute' }),
})

/** One path that the owner allows a model to set. It has either `values`, or `min` and `max`. */
export type WriteRule = z.output<typeof writeEntry>

function flawOf({ values, min, max }: WriteRule): [field: string, flaw: string] | undefined {
  const isRange = min !== undefined || max !== undefined
  if (values.length > 0) {
    if (isRange) return ['values', 'give either values or min and max, not both']
    const isDistinct = new Set(values.map(String)).size === values.length
    return isDistinct ? undefined : ['values', 'two of them read the same']
  }
  if (!isRange) return ['values', 'list the allowed values, or give min and max']
  if (min === undefined) return ['min', 'a range needs both min and max']
  if (max === undefined) return ['max', 'a range needs both min and max']
  return min <= max ? undefined : ['max', 'must not be below min']
}

/** Takes the sound entries of the `writes` setting. Each other one allows nothing, and is named. */
export function readWriteRules(setting: unknown): { rules: WriteRule[]; problems: string[] } {
  const rules: WriteRule[] = []
  const problems: string[] = []
  const entries = setting ?? []
  if (!Array.isArray(entries)) return { rules, problems: ['writes: must be a list'] }
  const checked = writeEntry.superRefine((rule, context) => {
    const isRepeat = rules.some((other) => other.path === rule.path)
    const [field, message] = (isRepeat ? ['path', 'is listed twice'] : flawOf(rule)) ?? []
    if (field) context.addIssue({ code: 'custom', path: [field], message })
  })
  entries.forEach((entry: unknown, position) => {
    const { data, error } = checked.safeParse(entry)
    if (data) rules.push(data)
    const asked = dig(entry, 'path')
    for (const { path: field, message } of error?.issues.slice(0, 1) ?? []) {
      const which = typeof asked === 'string' ? ` (the entry for ${quoted(asked, 80)})` : ''
      problems.push(`${toDotPath(['writes', position, ...field])}: ${plain(message, 120)}${which}`)
    }
  })
  return { rules, problems }
}

export function needsApproval(rule: WriteRule): boolean {
  return rule.approval || MOVES_THE_BOAT.test(rule.path)
}
