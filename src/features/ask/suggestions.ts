import { examplesNear } from '../../language/grammar/examples.ts'
import type { Standing } from '../../readings/fact.ts'
import type { BoatCalls, Outcome } from './boat-calls.ts'

const MAX_SUGGESTIONS = 3
/** Each try leaves a receipt. */
const MAX_TRIES = 6
const ANSWERED: readonly Standing[] = ['current', 'past', 'predicted']

const hasAnswer = ({ facts }: Outcome): boolean =>
  ANSWERED.some((standing) => standing === facts.find(({ role }) => role === 'answer')?.standing)

/** Questions near these words, which have each been tried on this boat. */
export async function suggestionsFor(words: string, boat: BoatCalls): Promise<string[]> {
  const working: string[] = []
  // The nearest may all be about gear that the boat lacks, so the commonest get their turn.
  const near = examplesNear(words, MAX_TRIES - MAX_SUGGESTIONS + 1)
  const tries = new Map(
    [...near, ...examplesNear('', MAX_TRIES)].map(({ question, calls }) => [question, calls]),
  )
  for (const [question, calls] of [...tries].slice(0, MAX_TRIES)) {
    const outcomes = await Promise.all(calls.map((call) => boat.run(call)))
    if (outcomes.every(hasAnswer)) working.push(question)
    if (working.length === MAX_SUGGESTIONS) break
  }
  return working
}
