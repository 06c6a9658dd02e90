// A plan gives its reads twice: as calls, and as English that the grammar reads. One set is enough.
import type { ToolCall } from '../../language/grammar/understanding.ts'
import { hasFound, hasVerdict, isAmong, type BoatCalls } from './boat-calls.ts'

const argumentsIn = (calls: readonly ToolCall[]): number =>
  calls.flatMap((call) => Object.keys(call.arguments)).length

/**
 * Of these reads, which have all been made, those that would only repeat or muddy the others. Where
 * both sets use a tool, the one that found more, or else says yes or no, is told. A weak model's
 * usual slip is to leave out an argument, so next comes the one with more, and then the model's own.
 */
export function needlessReads(
  { planned, rewritten }: Record<'planned' | 'rewritten', readonly ToolCall[]>,
  boat: BoatCalls,
): ToolCall[] {
  const found = (calls: readonly ToolCall[]): number =>
    boat.outcomesOf(calls).filter(hasFound).length
  const verdicts = (calls: readonly ToolCall[]): number =>
    boat.outcomesOf(calls).filter(hasVerdict).length
  const isPlanAnswered = planned.length > 0 && found(planned) === planned.length
  return [...new Set(rewritten.map(({ tool }) => tool))].flatMap((name) => {
    const own = planned.filter(({ tool }) => tool === name)
    const read = rewritten.filter(({ tool }) => tool === name)
    if (own.length === 0) return isPlanAnswered && found(read) === 0 ? read : []
    const lead =
      found(read) - found(own) ||
      verdicts(read) - verdicts(own) ||
      argumentsIn(read) - argumentsIn(own)
    // The grammar's set takes the model's place only if it leaves out none of its parts.
    if (lead > 0 && read.length < own.length) return []
    const [told, other] = lead > 0 ? [read, own] : [own, read]
    return other.filter((call) => !isAmong(call, told))
  })
}
