import type { Clock } from '../../base/clock.ts'
import type { ReceiptStatus } from '../../base/fault.ts'
import { clip } from '../../base/text.ts'
import type { ReceiptNotes } from '../../gate/result.ts'
import { summarise } from '../../gate/summary.ts'
import { evidenceOf, isOpen, type Action } from '../../receipts/actions/action.ts'
import type { ActionStatus } from '../../receipts/actions/record.ts'
import { mask as maskByForm, type Mask } from '../../receipts/mask.ts'
import type { ReceiptDraft, WriteStep } from '../../receipts/receipt.ts'
import { outputOf, resultOf } from './result.ts'
import type { Event } from './transition.ts'

export const SET_VALUE = 'set_value'

const RECEIPT_STATUS: Record<ActionStatus, ReceiptStatus> = {
  awaiting_approval: 'ok',
  pending: 'ok',
  done: 'ok',
  failed: 'terminal_error',
  refused: 'terminal_error',
  unknown: 'unknown',
}

/** How a receipt gives an action's present state. The facts stay even where `display` is not kept. */
export function notesOn(
  action: Action,
): Required<Pick<ReceiptNotes, 'status' | 'errorClass' | 'action'>> {
  const { state, value, approver, note } = action
  const { status, reason, observed } = outputOf(action)
  const reply = evidenceOf(state)?.reply
  const extras = {
    ...(reply && reply.kind !== 'accepted' && { status_code: reply.code }),
    ...('by' in state && { rejected_by: state.by }),
    ...(note && { note: { ...note, note: note.note && maskByForm(note.note) } }),
  }
  return {
    status: RECEIPT_STATUS[status],
    errorClass: status === 'done' ? null : reason,
    action: { action_id: action.id, value, observed, approver, ...extras },
  }
}

export function stepOf(event: Event, before: Action): WriteStep {
  switch (event.type) {
    case 'approve':
      return 'approved'
    case 'reject':
      return 'rejected'
    case 'note':
      return 'noted'
    case 'withdraw':
      return event.reason === 'lapsed' ? 'lapsed' : 'withdrawn'
    case 'stop':
    case 'recover':
      return 'interrupted'
    default:
      return isOpen(before.state) ? 'outcome' : 'late_reply'
  }
}

/** A later step's receipt belongs to the call that opened the action, as its next attempt. */
export function stepReceipt(
  action: Action,
  options: {
    step: WriteStep
    durationMs: number
    breakerOpened: string | undefined
    clock: Clock
    mask: Mask
  },
): ReceiptDraft {
  const { step, durationMs, breakerOpened, clock, mask } = options
  const notes = notesOn(action)
  return {
    run_id: action.runId,
    tool_call_id: action.toolCallId,
    attempt: action.receipts,
    tool: SET_VALUE,
    subject: mask.subject(action.path),
    caller: clip(action.caller, 200).toWellFormed(),
    status: notes.status,
    started_at: new Date(clock.wall() - durationMs).toISOString(),
    duration_ms: Math.round(durationMs * 1000) / 1000,
    input_hash: action.inputHash,
    output_summary: {
      ...summarise(resultOf(outputOf(action)), mask, { breakerOpened }),
      untold: 'step',
      step,
    },
    error_class: notes.errorClass,
    action: notes.action,
  }
}
