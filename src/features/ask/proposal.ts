// What would happen on a yes, found without doing it, and put in Purser's own words.
import { isRecord } from '../../base/json.ts'
import type { Settable } from '../../base/settable.ts'
import { understand } from '../../language/grammar/index.ts'
import type { Setting, ToolCall } from '../../language/grammar/understanding.ts'
import { Units } from '../../readings/units.ts'
import { valueText } from '../../readings/value-text.ts'
import { isRead, type BoatCalls, type Outcome } from './boat-calls.ts'

export interface Proposal {
  /** With its arguments resolved, as it will be run. */
  readonly call: ToolCall
  readonly sentence: string
  /** Words that ask for it outright, if there are any. */
  readonly order?: string | undefined
}

const DEFAULT_UNITS = new Units(() => undefined)

function valueFor(
  { path, values, range }: Settable,
  given: string,
): Settable['values'][0] | undefined {
  if (!range) {
    const wanted = given.toLowerCase()
    return (
      values.find(({ value }) => value === given) ??
      values.find(({ value, text }) => [value.toLowerCase(), text.toLowerCase()].includes(wanted))
    )
  }
  const number = /^-?\d+(\.\d+)?$/.test(given) ? Number(given) : NaN
  if (!(number >= range.min && number <= range.max)) return undefined
  const text = valueText({ path, unit: range.unit, meta: {} }, number, DEFAULT_UNITS)
  return { value: String(number), text }
}

/** Undefined unless the path and the value are ones that the asker may set. */
function proposeWrite(call: ToolCall, settable: readonly Settable[]): Proposal | undefined {
  const target = settable.find(({ path }) => path === call.arguments.path)
  const chosen = target && valueFor(target, String(call.arguments.value).trim())
  if (!target || !chosen) return undefined
  const order =
    chosen.isOn === undefined
      ? `Set the ${target.label} to ${chosen.text}`
      : `Switch the ${target.label.replace(/ switch$/, '')} ${chosen.isOn ? 'on' : 'off'}`
  return {
    call: { tool: call.tool, arguments: { path: target.path, value: chosen.value } },
    sentence: `${order}${target.needsApproval ? ', once an admin approves' : ''}.`,
    order,
  }
}

/** Gives the tool's refusal where it would not do it, and undefined for a write that is not listed. */
export async function propose(
  call: ToolCall,
  { boat, settable }: { boat: BoatCalls; settable: readonly Settable[] },
): Promise<Proposal | Outcome | undefined> {
  if (call.tool === 'set_value') return proposeWrite(call, settable)
  const outcome = await boat.run({ ...call, arguments: { ...call.arguments, dry_run: true } })
  const { status, confirm, order } = outcome.result
  if (status !== 'proposed' || !isRecord(confirm)) return outcome
  const said = outcome.facts.filter(({ role }) => role === 'answer' || role === 'caveat')
  return {
    call: { tool: call.tool, arguments: confirm },
    sentence: said.map(({ sentence }) => sentence).join(' '),
    order: typeof order === 'string' ? order : undefined,
  }
}

/** A sum that rests on figures of a model's own choosing. */
export function proposeSum(call: ToolCall, figures: readonly string[]): Proposal {
  return { call, sentence: `Work it out with ${figures.join(' and ')}, which you did not give.` }
}

/** For where nothing can wait for a yes. The order is given only if the grammar will take it. */
export function howToOrder({ call, sentence, order }: Proposal, setting: Setting): string {
  if (isRead(call)) return `Not done: ${sentence} Ask again with your own figures.`
  const isPlain = order && understand(order, setting).clauses.every(({ meaning }) => meaning)
  return isPlain
    ? `Not done. To do it, say: ${order}`
    : `Not done: ${sentence} Ask for that on Purser’s page.`
}
