/** A summary's writes, each as it stands now. */
import { unresolvedActions } from '../../receipts/actions/action-text.ts'
import type { Receipt, WriteSummary } from './api-types.ts'
import { endOfCall } from './marks.ts'
import type { View } from './view.ts'

/** Every write that is waiting, pending or unknown, with the unknown ones first. */
export function unresolvedWrites({ db }: View): WriteSummary[] {
  return unresolvedActions(db)
    .map((action) => {
      const { action_id, tool_call_id, path, value, status, reason, caller, approver } = action
      const { created_at: at, display } = action
      return { action_id, tool_call_id, path, value, status, reason, caller, approver, at, display }
    })
    .sort((a, b) => Number(b.status === 'unknown') - Number(a.status === 'unknown'))
}

export function writeOf(receipt: Receipt): WriteSummary {
  const { action, tool_call_id, subject: path, caller, error_class: reason } = receipt
  const { action_id = null, value, approver = null } = action ?? {}
  const { status, display = null } = receipt.output_summary
  const at = receipt.started_at
  return { action_id, tool_call_id, path, value, status, reason, caller, approver, at, display }
}

/** A write made at sea is often settled in harbour, so its receipts outside the filter count too. */
export function upToDate(view: View, write: WriteSummary): WriteSummary {
  if (write.action_id === null) return write
  const first = endOfCall(view, write.tool_call_id, 'first')
  const last = endOfCall(view, write.tool_call_id, 'last')
  return first && last ? { ...writeOf(last), caller: first.caller, at: first.started_at } : write
}
