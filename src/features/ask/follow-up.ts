// What one turn leaves for the next to lean on.
import type { ToolCall } from '../../language/grammar/understanding.ts'
import { isRead, type Outcome } from './boat-calls.ts'
import { MAX_LOOKUPS } from './limits.ts'

/** After a list of ships, "she" is the one that was told first, who need not be the nearest. */
function firstVessel({ call, facts }: Outcome): ToolCall[] {
  if (call.tool !== 'get_nearby_vessels' || 'vessel' in call.arguments) return []
  const told = facts.filter(({ role }) => role === 'danger' || role === 'answer')
  const [vessel] = told.flatMap(({ subject = '' }) => /mmsi:(\d{9})/.exec(subject)?.[1] ?? [])
  return vessel === undefined ? [] : [{ ...call, arguments: { ...call.arguments, vessel } }]
}

export function readsToKeep(outcomes: readonly Outcome[]): ToolCall[] {
  return outcomes
    .filter(({ call }) => isRead(call))
    .flatMap((outcome) => [outcome.call, ...firstVessel(outcome)])
    .slice(-MAX_LOOKUPS)
}
