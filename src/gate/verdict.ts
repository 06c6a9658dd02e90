// What the tools that decide something share: their result, and a way to stop when an input is lacking.
import * as z from 'zod'
import { quoted } from '../base/text.ts'
import { about, type Fact, type Standing } from '../readings/fact.ts'
import { figure } from './schema.ts'

const STATUSES = {
  current: 'ok',
  past: 'ok',
  predicted: 'ok',
  stale: 'stale',
  no_value: 'no_value',
  failed: 'no_value',
  missing: 'absent',
  ambiguous: 'ambiguous',
  unrecognised: 'unrecognised',
} as const satisfies Record<Standing, string>

export const verdictOutput = z.object({
  status: z.enum([...new Set(Object.values(STATUSES))]),
  verdict: z.boolean().nullable(),
  value: figure,
  unit: z.string().nullable(),
  display: z.string(),
})

/** Thrown where an input is lacking or is not understood. Its facts are then the whole answer. */
export class Unanswerable extends Error {
  readonly facts: readonly Fact[]

  constructor(facts: readonly Fact[]) {
    super('The question cannot be answered.')
    this.facts = facts
  }
}

export function notUnderstood(words: string, expected: string): Unanswerable {
  const say = about({ kind: 'failure', standing: 'unrecognised' })
  return new Unanswerable(say.answer(`${quoted(words, 60)} is not understood as ${expected}.`))
}

/** The facts of some work, or those that say why it cannot be done. */
export async function answerOrReason(
  work: () => Promise<readonly Fact[]>,
): Promise<readonly Fact[]> {
  try {
    return await work()
  } catch (error) {
    if (error instanceof Unanswerable) return error.facts
    throw error
  }
}

/** A result whose fields are those of the first answer among the facts. */
export async function verdictOf(
  work: () => Promise<readonly Fact[]>,
): Promise<Omit<z.input<typeof verdictOutput>, 'display'> & { facts: readonly Fact[] }> {
  const facts = await answerOrReason(work)
  const {
    standing = 'no_value',
    verdict,
    quantity,
  } = facts.find(({ role }) => role === 'answer') ?? {}
  return {
    status: STATUSES[standing],
    verdict: verdict ?? null,
    value: quantity ? Number(quantity.value.toPrecision(6)) : null,
    unit: quantity?.unit ?? null,
    facts,
  }
}
