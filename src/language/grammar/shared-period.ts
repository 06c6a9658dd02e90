// "How far did we go yesterday, and how much fuel did we use?" asks both of yesterday.
import { callsOf, type Piece } from './clauses.ts'
import type { ToolCall } from './understanding.ts'

/** A trend is asked of the present, whatever stands beside it. */
export const isOfThePast = ({ tool, arguments: args }: ToolCall): boolean =>
  (tool === 'get_history' || tool === 'get_events') && args.want !== 'trend'
export const hasOwnTime = (call: ToolCall): boolean =>
  ['period', 'at', 'minutes'].some((name) => name in call.arguments)

/** Gives the one period that a question names to each read of the past that names none. */
export function withSharedPeriod(pieces: readonly Piece[]): readonly Piece[] {
  const named = pieces
    .flatMap(callsOf)
    .filter(isOfThePast)
    .flatMap((call) => call.arguments.period ?? [])
  const [period, ...others] = new Set(named)
  if (period === undefined || others.length > 0) return pieces
  const timed = (call: ToolCall): ToolCall =>
    isOfThePast(call) && !hasOwnTime(call)
      ? { ...call, arguments: { ...call.arguments, period } }
      : call
  return pieces.map((piece) =>
    piece.meaning?.kind === 'calls'
      ? { ...piece, meaning: { kind: 'calls', calls: piece.meaning.calls.map(timed) } }
      : piece,
  )
}
