import { clip, sentences } from '../../base/text.ts'
import { evidenceOf, reasonOf, statusOf, type Action } from '../../receipts/actions/action.ts'
import type { ActionStatus, Scalar } from '../../receipts/actions/record.ts'
import { crewText } from '../../receipts/actions/action-text.ts'

/** Keeps a result within its 4 KB in any script. */
const MAX_DISPLAY = 800

const ADVICE: Partial<Record<ActionStatus, string>> = {
  awaiting_approval: 'Tell the skipper. Do not ask again; check_action gives the outcome.',
  pending: 'Do not repeat it; check_action gives the outcome.',
  unknown: 'Do not repeat this write: it may already have happened.',
}

/** The result of `set_value` and `check_action`. */
export interface ActionResult extends Record<string, unknown> {
  action_id: string | null
  path: string | null
  status: ActionStatus
  reason: string | null
  observed: Scalar | null
  display: string
}

function withoutReadings(action: Action): Action {
  const { state } = action
  if (!('evidence' in state)) return action
  return { ...action, state: { ...state, evidence: { ...state.evidence, observed: null } } }
}

/** `opening` is what must be heard before the action's own story. */
export function resultOf(whole: Action, opening?: string): ActionResult {
  const action = whole.hidesReadings ? withoutReadings(whole) : whole
  const status = statusOf(action.state)
  return {
    action_id: action.id,
    path: action.path,
    status,
    reason: reasonOf(action.state),
    observed: evidenceOf(action.state)?.observed?.value ?? null,
    display: sentences(clip(sentences(opening, crewText(action)), MAX_DISPLAY), ADVICE[status]),
  }
}
