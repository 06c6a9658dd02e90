import { hash } from 'node:crypto'
import canonicalize from 'canonicalize'
import type { ReceiptStatus } from '../base/fault.ts'

export interface OutputSummary {
  fields: string[]
  status: string
  display?: string
  /** The first 20 paths that were stale inside the result. */
  stale?: string[]
  /** For a path that the boat lacks: whether the first suggestion was the same quantity. */
  rescued?: boolean
  /** On the attempt that opened a breaker: that breaker's name. */
  breaker_opened?: string
  /** On a receipt that stands for several calls: how many. */
  count?: number
  /** On a gap: when it began. */
  since?: string
  /** Why this result never reached the model. See `untoldOf`. */
  untold?: Untold
  /** On a write's later receipts: what moved it on. */
  step?: WriteStep
  /** The stamp of the caller's login, if that is a Signal K user. */
  login?: string
  /** On a call that Ask made aboard. */
  conversation_id?: string
}

export type WriteStep =
  | 'approved'
  | 'rejected'
  | 'lapsed'
  | 'withdrawn'
  | 'interrupted'
  | 'outcome'
  | 'noted'
  | 'late_reply'

/** The call was tried again, its caller had left, or a write moved on after its call had ended. */
export type Untold = 'retried' | 'abandoned' | 'step'

export interface ActionSummary {
  action_id: string
  value: unknown
  observed: unknown
  approver: string | null
}

/** A receipt before the database gives it a place in the chain. */
export interface ReceiptDraft {
  run_id: string
  tool_call_id: string
  attempt: number
  tool: string
  subject: string | null
  caller: string
  status: ReceiptStatus
  started_at: string
  duration_ms: number
  input_hash: string
  output_summary: OutputSummary
  error_class: string | null
  action: ActionSummary | null
}

export type Receipt = { seq: number } & ReceiptDraft & { hash: string }

/** A receipt as SQLite holds it, with its two objects as JSON text. */
export type ReceiptRow = Omit<Receipt, 'output_summary' | 'action'> & {
  output_summary: string
  action: string | null
}

export function receiptFrom(row: ReceiptRow): Receipt {
  return {
    ...row,
    output_summary: JSON.parse(row.output_summary) as OutputSummary,
    action: row.action === null ? null : (JSON.parse(row.action) as ActionSummary),
  }
}

export function sha256(text: string): string {
  return `sha256:${hash('sha256', text)}`
}

/** The last link of a chain, or of the part of it that was pruned. */
export interface ChainLink {
  seq: number
  hash: string
}

export const CHAIN_START: ChainLink = { seq: 0, hash: '' }

/** Covers the previous receipt's hash and every other field, in canonical JSON (RFC 8785). */
export function chainHash(previous: string, fields: Omit<Receipt, 'hash'>): string {
  return sha256(previous + (canonicalize(fields) ?? ''))
}

/**
 * Why a receipt's result never reached the model, or null if it did. Receipts from before `untold`
 * existed are judged by their other fields, and by whether their call has a later receipt.
 */
export function untoldOf(receipt: ReceiptDraft, isLastOfCall = true): Untold | null {
  const { output_summary, action, attempt, error_class } = receipt
  if (output_summary.untold) return output_summary.untold
  if (action) return attempt > 1 ? 'step' : null
  if (error_class === 'cancelled') return 'abandoned'
  return isLastOfCall ? null : 'retried'
}
