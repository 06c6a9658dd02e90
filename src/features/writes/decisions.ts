/** What the crew may decide about a write, and who among them. */
import type { Caller } from '../../base/caller.ts'
import { isoTime, type Clock } from '../../base/clock.ts'
import { RequestError } from '../../base/request-error.ts'
import { plain } from '../../base/text.ts'
import type { ActionRecord, CrewNote } from '../../receipts/actions/record.ts'
import { MAX_NOTE, recordOf } from '../../receipts/actions/action-text.ts'
import type { LiveAction } from './live-action.ts'
import type { Event } from './transition.ts'

export type Decision =
  | { type: 'approve' | 'reject' }
  | { type: 'note'; found: CrewNote['found']; note?: string | null | undefined }

function eventOf(decision: Decision, by: string, clock: Clock): Event {
  if (decision.type !== 'note') return { type: decision.type, by }
  const note = plain(decision.note ?? '', MAX_NOTE) || null
  return { type: 'note', note: { found: decision.found, note, by, at: isoTime(clock) } }
}

/** Applies a decision and waits for the disk. Rejects with a `RequestError` that says why not. */
export async function decide(
  live: LiveAction,
  { decision, admin, clock }: { decision: Decision; admin: Caller; clock: Clock },
): Promise<ActionRecord> {
  const { type } = decision
  if (type === 'approve' && live.wasAskedWithTokenOf(admin.principal)) {
    throw new RequestError(
      403,
      'The model asked with this same login, so this login cannot approve. ' +
        'Give the model a read/write token of its own.',
    )
  }
  if (!live.apply(eventOf(decision, plain(admin.name, 200), clock))) {
    const rule = type === 'note' ? 'was never unknown' : 'is not waiting for approval'
    // What stands in the way may have happened just now, and its receipt goes before the answer.
    await live.saved
    throw new RequestError(409, `This action ${rule}. ${recordOf(live.action).display}`)
  }
  if (await live.saved) return recordOf(live.action)
  throw new RequestError(
    503,
    type === 'approve'
      ? 'The approval could not be saved to the disk, so nothing was sent.'
      : 'That has been applied, but the disk would not save it. Purser keeps trying.',
  )
}
