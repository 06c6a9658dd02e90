// What the grammar could not settle without the boat's answer.
import type { Clause, ToolCall } from '../../language/grammar/understanding.ts'
import { hasFound, isAmong, type BoatCalls, type Outcome } from './boat-calls.ts'

const answersOf = ({ facts }: Outcome) => facts.filter(({ role }) => role === 'answer')

async function findsSomething(calls: readonly ToolCall[], boat: BoatCalls): Promise<boolean> {
  for (const call of calls) {
    if (hasFound(await boat.run(call))) return true
  }
  return false
}

/** "Where is Cowes?" may be about a ship, a waypoint, or nothing that the boat knows. */
export async function withGuessesTried(
  clauses: readonly Clause[],
  boat: BoatCalls,
): Promise<Clause[]> {
  const tried: Clause[] = []
  for (const clause of clauses) {
    const { words, meaning } = clause
    if (meaning?.kind !== 'calls' || !meaning.otherwise) tried.push(clause)
    else if (await findsSomething(meaning.calls, boat)) tried.push(clause)
    else if (await findsSomething(meaning.otherwise, boat))
      tried.push({ words, meaning: { kind: 'calls', calls: meaning.otherwise } })
    else tried.push({ words, meaning: undefined })
  }
  return tried
}

/** What the answer must say that it leaves out. Where there is no figure, there is nothing to add. */
export function leftOut(
  clauses: readonly Clause[],
  outcomes: readonly Outcome[],
): ('judgement' | 'age')[] {
  const hasFigure = (calls: readonly ToolCall[]): boolean =>
    outcomes
      .filter(({ call }) => isAmong(call, calls))
      .flatMap(answersOf)
      .some(({ standing }) => standing === 'current' || standing === 'past')
  const all = clauses.flatMap(({ meaning }) =>
    meaning?.kind === 'calls' && hasFigure(meaning.calls) ? (meaning.leavesOut ?? []) : [],
  )
  return [...new Set(all)]
}
