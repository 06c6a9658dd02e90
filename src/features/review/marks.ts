/** What a receipt is within its call. Each call has one receipt that stands for it in every count. */
import { isAnswerReceipt, isOwnReceipt } from '../../receipts/own-receipt.ts'
import { untoldOf } from '../../receipts/receipt.ts'
import type { Marks, Receipt } from './api-types.ts'
import { legible } from './legible.ts'
import { outcomeOf } from './outcome.ts'
import { select } from './select.ts'
import type { View } from './view.ts'
import { statusOf } from './status-text.ts'

/** The first or last receipt of a call, wherever in the chain that is. */
export function endOfCall(view: View, call: string, end: 'first' | 'last'): Receipt | undefined {
  for (const { rows } of select(view, { filter: { call }, newestFirst: end === 'last' })) {
    const row = rows.find(({ tool_call_id }) => tool_call_id === call)
    if (row) return legible(row)
  }
  return undefined
}

export function marksOf(view: View, receipt: Receipt): Marks {
  const { status, action, attempt, tool_call_id: call } = receipt
  if (isOwnReceipt(receipt)) {
    return { kind: isAnswerReceipt(receipt) ? 'question' : 'event', untold: null, outcome: null }
  }
  if (action && attempt > 1) return { kind: 'step', untold: untoldOf(receipt), outcome: null }

  const mayGoOn = action !== null || status === 'timeout' || status === 'retryable_error'
  const last = (mayGoOn && endOfCall(view, call, 'last')) || receipt
  const isLast = last.seq === receipt.seq
  const untold = untoldOf(receipt, isLast)
  if (untold === 'retried') return { kind: 'retry', untold, outcome: null }
  // A write counts where it was asked for, by how it has ended.
  return { kind: 'call', untold, outcome: outcomeOf(last), ...(!isLast && { now: statusOf(last) }) }
}

/** Whether it is a write's own receipt, and not that of a call which repeated it or asked after it. */
export function isWrite(
  { db }: View,
  { tool, action, tool_call_id, output_summary }: Receipt,
): boolean {
  if (!action) return tool === 'set_value' && output_summary.status === 'refused'
  const sql = 'SELECT 1 FROM actions WHERE action_id = ? AND tool_call_id != ?'
  return !db.get(sql, action.action_id, tool_call_id)
}
