import type { Amendment } from './rule.ts'
import type { ToolCall } from './understanding.ts'

export function amended(earlier: readonly ToolCall[], { unit }: Amendment): ToolCall[] | undefined {
  const calls = earlier.filter(({ tool }) => tool === 'read_sensor' || tool === 'get_history')
  if (calls.length === 0 || unit === undefined) return undefined
  return calls.map((call) => ({ ...call, arguments: { ...call.arguments, unit } }))
}
