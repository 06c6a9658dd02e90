// Two calls often find the same thing. It is said once, and only the facts' fields decide that.
import canonicalize from 'canonicalize'
import type { Fact, FactKind } from '../../readings/fact.ts'
import { keyOf, type Outcome } from './boat-calls.ts'

/** These tell how a thing stands now, whichever call came upon it. */
const STATES: readonly FactKind[] = ['reading', 'check']
/** The arguments that only name a thing, which the fact's own subject does better. */
const NAMING = ['path', 'subject', 'vessel']

function identityOf(fact: Fact, { call }: Outcome): string {
  const { kind, role, standing, subject, label, quantity, verdict } = fact
  const isLack = kind === 'reading' && role === 'answer' && standing === 'missing'
  if (subject === undefined) return isLack && label ? `no ${label}` : keyOf(call)
  if (role === 'danger') return subject
  const thing = [kind, role, standing, subject, label, quantity?.unit, verdict]
  // Two tools may have different doubts about one reading, and two periods have different answers.
  const isOfWholeRound = kind === 'check' && Object.keys(call.arguments).length === 0
  const asked =
    STATES.includes(kind) && (role !== 'caveat' || isOfWholeRound)
      ? call.arguments.unit
      : [
          call.tool,
          Object.entries(call.arguments)
            .filter(([name]) => !NAMING.includes(name))
            .sort(),
        ]
  return canonicalize([thing, asked ?? null]) ?? ''
}

/** The facts in their order, less those that an earlier call has told. One call's own are all kept. */
export function distinctFacts(outcomes: readonly Outcome[]): Fact[] {
  const toldBy = new Map<string, Outcome>()
  return outcomes.flatMap((outcome) =>
    outcome.facts.filter((fact) => {
      const identity = identityOf(fact, outcome)
      if (!toldBy.has(identity)) toldBy.set(identity, outcome)
      return toldBy.get(identity) === outcome
    }),
  )
}
