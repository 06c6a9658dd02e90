/** The review's words for a receipt, shared by the page, the commands and the report. */
import { ASKING } from '../../base/caller.ts'
import type { Marks, Receipt, SummaryReply } from './api-types.ts'
import { outcomeOf } from './outcome.ts'

export const BROKEN =
  'This receipt does not match the chain: it was changed, or the one before it was changed or removed.'

export const INCOMPLETE =
  'Receipts of this time were pruned or lost, so more may have happened than is counted here.'

export const READ_FOR_ASK = 'Read for Ask, so a model may have got only part of it, or none.'

const STEPS = new Map([
  ['noted', 'crew’s note'],
  ['late_reply', 'late reply'],
])

/** A write that was refused goes by its reason where that tells the crew more. */
export function writeStatus({ status, reason }: { status: string; reason: string | null }): string {
  return status === 'refused' && (reason === 'rejected' || reason === 'lapsed') ? reason : status
}

/** A summary's writes, less those that are listed already as unresolved. */
export function otherWrites({ writes, unresolved }: SummaryReply): SummaryReply['writes'] {
  const listed = new Set(unresolved.map(({ action_id }) => action_id))
  const latest = writes.latest.filter(({ action_id }) => !listed.has(action_id))
  return { count: writes.count - (writes.latest.length - latest.length), latest }
}

/** One word for how an attempt ended: the kind of its fault, or else its result. */
export function statusOf(receipt: Receipt): string {
  const { status: result } = receipt.output_summary
  if (receipt.action || result === 'refused' || result === 'unreadable') {
    return writeStatus({ status: result, reason: receipt.error_class })
  }
  if (receipt.status !== 'ok') return receipt.status
  const outcome = outcomeOf(receipt)
  if (outcome === 'failed') return 'abandoned'
  return outcome === 'rescued' || (outcome === 'stale' && result !== 'no_value') ? outcome : result
}

/** Its place in its call, unless it is the first: "attempt 2", or "step: approved". */
export function placeOf({
  attempt,
  action,
  output_summary: { step },
}: Receipt): string | undefined {
  if (attempt <= 1) return undefined
  if (!action) return `attempt ${attempt}`
  return step ? `step: ${STEPS.get(step) ?? step}` : `step ${attempt}`
}

/** What to say before a receipt's sentences, unless they are what the model was told. */
export function untoldText({ kind, untold }: Marks): string | undefined {
  if (kind === 'event') return 'Purser’s own note.'
  if (kind === 'question') return 'The answer that was given:'
  if (untold === 'retried') return 'Not told to the model: the call was tried again.'
  if (untold === 'abandoned') return 'Not told to the model: it had stopped waiting.'
  return untold === 'step' ? 'Not told to the model: a step of the write.' : undefined
}

/** Ask sends a model only the sentences that bear on the question, and it may have no model. */
export function isReadForAsk({ caller, action }: Receipt, { kind, untold }: Marks): boolean {
  return kind === 'call' && !untold && !action && caller.startsWith(ASKING)
}

export function lackingDetailText(calls: number): string {
  return (
    `An earlier Purser recorded ${calls.toLocaleString('en-GB')} of these calls. ` +
    'It noted neither a stale reading inside an overview nor whether a guess was rescued.'
  )
}
