import { isRecord } from '../../base/json.ts'
import type { ReceiptRow } from '../../receipts/receipt.ts'
import { readable } from '../../receipts/receipts.ts'
import type { Receipt } from './api-types.ts'

const isText = (value: unknown): boolean => typeof value === 'string'
const isTexts = (value: unknown): boolean => Array.isArray(value) && value.every(isText)

/** The fields of a summary that the review computes with or shows. */
const SHAPES = Object.entries({
  fields: isTexts,
  stale: isTexts,
  count: Number.isSafeInteger,
  status: isText,
  display: isText,
  breaker_opened: isText,
  untold: isText,
  step: isText,
  question: isText,
  since: isText,
  comment: isText,
  translation: isText,
  model_text: isText,
  failure: isText,
  warnings: isTexts,
  understood_as: isTexts,
})

function isWellFormed({ output_summary, action }: Receipt): boolean {
  const summary: unknown = output_summary
  const write: unknown = action
  return (
    isRecord(summary) &&
    'fields' in summary &&
    'status' in summary &&
    SHAPES.every(([name, fits]) => summary[name] === undefined || fits(summary[name])) &&
    (write === null || (isRecord(write) && isText(write.action_id) && isText(write.approver ?? '')))
  )
}

/** A receipt that has the shape of its type. An edited row can hold anything, and is then shown raw. */
export function legible(row: ReceiptRow): Receipt {
  const receipt = readable(row)
  if (!Number.isFinite(receipt.duration_ms)) receipt.duration_ms = 0
  if (isWellFormed(receipt)) return receipt
  const output_summary = { fields: [], status: 'unreadable', display: row.output_summary }
  return { ...receipt, output_summary, action: null }
}
