import { about, type Fact } from '../../readings/fact.ts'

export type RefusalReason =
  | 'not_listed'
  | 'not_permitted'
  | 'value_not_allowed'
  | 'security_off'
  | 'key_reused'
  | 'rate_limited'
  | 'storage_unavailable'
  | 'stopping'

/** These refusals quote an argument that names nothing on the owner's list. */
const NOT_UNDERSTOOD: readonly RefusalReason[] = ['not_listed', 'value_not_allowed']

/** A write that is turned away before it becomes an action. That is an answer, not a fault. */
export class Refusal extends Error {
  readonly reason: RefusalReason
  readonly facts: Fact[]

  /** `why` follows "Nothing was sent:", and is for the crew. `hint` tells a model what to do next. */
  constructor(reason: RefusalReason, why: string, hint?: string) {
    super(`Nothing was sent: ${why}`)
    this.reason = reason
    const standing = NOT_UNDERSTOOD.includes(reason) ? 'unrecognised' : 'current'
    const say = about({ kind: 'action', standing, verdict: false })
    this.facts = [...say.answer(this.message), ...say.hint(hint)]
  }
}
