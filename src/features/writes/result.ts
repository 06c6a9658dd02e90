import { clip } from '../../base/text.ts'
import type { ToolResult } from '../../gate/result.ts'
import { about, displayOf, type Fact } from '../../readings/fact.ts'
import { withoutSecretText } from '../../signalk/secrets.ts'
import { evidenceOf, reasonOf, statusOf, type Action } from '../../receipts/actions/action.ts'
import type { ActionStatus, Scalar } from '../../receipts/actions/record.ts'
import { crewText } from '../../receipts/actions/action-text.ts'

/** Keeps a result within its 4 KB in any script. */
const MAX_DISPLAY = 700

const ADVICE: Partial<Record<ActionStatus, string>> = {
  awaiting_approval: 'Tell the skipper. Do not ask again; check_action gives the outcome.',
  pending: 'Do not repeat it; check_action gives the outcome.',
  unknown: 'Do not repeat this write: it may already have happened.',
}

/** Whether the write happened, where that is known. */
const VERDICTS: Partial<Record<ActionStatus, boolean>> = {
  done: true,
  failed: false,
  refused: false,
}

/** What `set_value` and `check_action` say of a write. */
export interface ActionOutput {
  action_id: string | null
  path: string | null
  status: ActionStatus
  reason: string | null
  observed: Scalar | null
  facts: Fact[]
}

function withoutReadings(action: Action): Action {
  const { state } = action
  if (!('evidence' in state)) return action
  return { ...action, state: { ...state, evidence: { ...state.evidence, observed: null } } }
}

/** What must be heard before and after an action's own story. */
export interface Remarks {
  before?: (string | undefined)[]
  after?: string | undefined
}

export function outputOf(whole: Action, { before = [], after }: Remarks = {}): ActionOutput {
  const action = whole.hidesReadings ? withoutReadings(whole) : whole
  const status = statusOf(action.state)
  const say = about({
    kind: 'action',
    subject: action.path,
    label: action.label,
    standing: status === 'unknown' ? 'failed' : 'current',
    verdict: VERDICTS[status],
  })
  return {
    action_id: action.id,
    path: action.path,
    status,
    reason: reasonOf(action.state),
    observed: evidenceOf(action.state)?.observed?.value ?? null,
    facts: [
      ...say.caveat(...before),
      ...say.answer(clip(crewText(action), MAX_DISPLAY)),
      ...say.hint(ADVICE[status]),
      ...say.caveat(after),
    ],
  }
}

/** The result for a task or a later step's receipt, neither of which passes through the gate. */
export function resultOf({ facts, ...fields }: ActionOutput): ToolResult {
  return withoutSecretText({ ...fields, display: displayOf(facts) })
}
