import { capitalise, plain, quoted, sentences } from '../../base/text.ts'
import {
  evidenceOf,
  reasonOf,
  statusOf,
  takesNotes,
  type Action,
  type Evidence,
  type State,
  type Withdrawal,
} from './action.ts'
import type { ActionRecord } from './record.ts'
import { openOrUnknown } from './action-table.ts'
import type { Sqlite } from '../../db/sqlite.ts'

export const MAX_NOTE = 500

const WITHDRAWALS: Record<Withdrawal, string> = {
  lapsed: 'it lapsed after waiting two minutes',
  restarted: 'Purser stopped or restarted while it was waiting',
  superseded: 'a later request for the same path went first',
  cancelled: 'the caller cancelled it',
  not_permitted: 'the login that asked for it has been deleted, or may no longer write it',
  storage_unavailable: 'its approval could not be saved to the disk',
}

function replyText({ reply }: Evidence): string {
  if (!reply) return 'the device did not answer in time'
  const said = reply.message === null ? '' : ` (${quoted(reply.message, 120)})`
  return `the device’s handler ${reply.code === null ? 'crashed' : `answered ${reply.code}`}${said}`
}

function doneText(state: State & { name: 'done' }): string | undefined {
  const { reply, observed, overtakes } = state.evidence
  if (state.reason === 'crew_note') return undefined
  const despite = reply?.kind === 'accepted' ? '' : `, although ${replyText(state.evidence)}`
  return sentences(
    state.reason === 'acknowledged'
      ? 'The device says so; no reading has confirmed it.'
      : `A reading confirmed it${despite}.`,
    observed && observed.match !== 'exact' && `It then read ${observed.text}.`,
    overtakes && 'The write before it was unconfirmed and could land late, so read it again soon.',
  )
}

function failedText(state: State & { name: 'failed' }): string | undefined {
  const { observed } = state.evidence
  switch (state.reason) {
    case 'no_handler':
      return 'Nothing aboard takes writes for it (405). Its plugin may be off, or its source misnamed in Purser’s settings.'
    case 'several_handlers':
      return 'Several devices take writes for it (400). The owner must name one as its source in Purser’s settings.'
    case 'declined':
      return sentences(
        `It was turned down: ${replyText(state.evidence)}.`,
        observed?.match === 'exact' && `It already read ${observed.text}.`,
      )
    case 'crew_note':
      return undefined
  }
}

function unknownText({ reason, evidence }: State & { name: 'unknown' }): string {
  const { observed } = evidence
  const cause =
    reason === 'interrupted' ? 'Purser stopped before it learnt the outcome' : replyText(evidence)
  const reading = observed
    ? `after the write it read ${observed.text}`
    : 'no reading has confirmed it'
  return `${capitalise(cause)}, ${reason === 'contradicted' ? 'but' : 'and'} ${reading}.`
}

function disputeText({ evidence }: State & { name: 'unknown' }): string {
  const said = evidence.reply?.kind === 'accepted' ? 'it was done' : 'it was not done'
  return `After the crew had looked, a late reply said that ${said}: ${replyText(evidence)}.`
}

function stateText({ state, label, valueText, isDisputed }: Action): string {
  const change = `${label} to ${valueText}`
  switch (state.name) {
    case 'waiting':
      return `Not done yet: setting ${change} is waiting for an admin’s approval on Purser’s review page, and lapses after two minutes.`
    case 'queued':
    case 'sent':
      return `Not confirmed yet: setting ${change} is under way.`
    case 'done':
      return sentences(`Done: ${label} was set to ${valueText}.`, doneText(state))
    case 'failed':
      return sentences(`Failed: ${label} was not set to ${valueText}.`, failedText(state))
    case 'unknown':
      return sentences(
        `It is unknown whether ${label} was set to ${valueText}.`,
        isDisputed ? disputeText(state) : unknownText(state),
        `The crew should check ${label} itself, and note what they find on Purser’s review page.`,
      )
    case 'refused': {
      const why =
        state.reason === 'rejected'
          ? `${plain(state.by, 64)} rejected it`
          : WITHDRAWALS[state.reason]
      return `Nothing was sent: setting ${change} was refused, because ${why}.`
    }
  }
}

const FINDINGS = { done: 'found it done', failed: 'found it not done', unclear: 'could not tell' }

export function crewText(action: Action): string {
  const { note } = action
  return sentences(
    stateText(action),
    note &&
      `${plain(note.by, 64)} checked and ${FINDINGS[note.found]}` +
        (note.note === null ? '.' : `: ${quoted(note.note, MAX_NOTE)}.`),
  )
}

export function recordOf(action: Action, expiresInS: number | null = null): ActionRecord {
  return {
    action_id: action.id,
    status: statusOf(action.state),
    reason: reasonOf(action.state),
    path: action.path,
    label: action.label,
    value: action.value,
    value_text: action.valueText,
    observed: evidenceOf(action.state)?.observed?.value ?? null,
    display: crewText(action),
    caller: action.caller,
    caller_name: action.caller,
    run_id: action.runId,
    tool_call_id: action.toolCallId,
    created_at: action.createdAt,
    updated_at: action.updatedAt,
    approver: action.approver,
    rejected_by: 'by' in action.state ? action.state.by : null,
    expires_in_s: expiresInS,
    note: action.note,
    may_note: takesNotes(action),
    disputed: action.isDisputed ?? false,
  }
}

/** The actions that are waiting, pending, or unknown with no crew note that settles them. */
export function unresolvedActions(db: Sqlite): ActionRecord[] {
  return openOrUnknown(db).map((action) => recordOf(action))
}
