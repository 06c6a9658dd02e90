import type { ActionStatus, CrewNote, Scalar } from './record.ts'

/** Signal K's final reply to a PUT. */
export interface PutReply {
  /**
   * `no_handler` and `several_handlers` are the server's own: no handler was called. `declined` is
   * a handler's refusal. `doubtful` is any reply that a handler may give after it has acted.
   */
  kind: 'accepted' | 'declined' | 'doubtful' | 'no_handler' | 'several_handlers'
  /** Null where the handler threw. */
  code: number | null
  message: string | null
}

/** A reading that arrived after the send. */
export interface Observation {
  value: Scalar
  /** In the skipper's units. */
  text: string
  /** How it compares with the value asked for. `rounded` is no proof, but no denial either. */
  match: 'exact' | 'rounded' | 'none'
}

/** All that has been learnt since the send. */
export interface Evidence {
  /** What the path read at the send, compared with the value asked for. */
  before: 'same' | 'different' | 'nothing'
  /** The write before it on this path was still unknown at the send, and may land after it. */
  overtakes: boolean
  /** The first final reply. Later ones are only logged. */
  reply: PutReply | null
  observed: Observation | null
  /** A reading has shown the value. */
  proven: boolean
}

/** Why a write's outcome is unknown. */
export type Doubt = 'timeout' | 'doubtful_reply' | 'contradicted' | 'interrupted'

export type State =
  | { name: 'waiting' }
  /** Free to go once the path is. The send itself is not stored, so on disk this may have gone. */
  | { name: 'queued' }
  | { name: 'sent'; evidence: Evidence }
  | {
      name: 'unknown'
      reason: Doubt
      evidence: Evidence
    }
  | { name: 'done'; reason: 'read_back' | 'acknowledged' | 'crew_note'; evidence: Evidence }
  | {
      name: 'failed'
      reason: 'no_handler' | 'several_handlers' | 'declined' | 'crew_note'
      evidence: Evidence
    }
  | { name: 'refused'; reason: 'rejected'; by: string }
  | { name: 'refused'; reason: Withdrawal }

/** Why an action that was never sent never will be, short of an admin's no. */
export type Withdrawal =
  | 'lapsed'
  | 'restarted'
  | 'superseded'
  | 'cancelled'
  | 'not_permitted'
  | 'storage_unavailable'

/** What was asked, and by which call. It never changes. */
export interface Intent {
  readonly id: string
  readonly path: string
  readonly value: Scalar
  readonly label: string
  readonly valueText: string
  readonly caller: string
  readonly runId: string
  readonly toolCallId: string
  readonly inputHash: string
  readonly createdAt: string
  /** Signal K's ACLs may let a caller write a path that it cannot read. */
  readonly hidesReadings: boolean
}

/** The part of an action that `transition` decides. */
export interface Progress {
  readonly state: State
  readonly approver: string | null
  readonly note: CrewNote | null
  /** Why it was unknown, if it ever was. The crew may then note what they find, and correct it. */
  readonly doubt?: Doubt | undefined
  /** The device's reply came after the crew's finding, and says the opposite. */
  readonly isDisputed?: boolean | undefined
}

export interface Action extends Intent, Progress {
  /** How many receipts it has left, which is also the version of its stored row. */
  readonly receipts: number
  readonly updatedAt: string
  /** The machine's uptime, in seconds, when its status last changed. */
  readonly changedUptime: number
}

export function statusOf({ name }: State): ActionStatus {
  if (name === 'waiting') return 'awaiting_approval'
  return name === 'queued' || name === 'sent' ? 'pending' : name
}

export function reasonOf(state: State): string | null {
  return 'reason' in state ? state.reason : null
}

export function evidenceOf(state: State): Evidence | undefined {
  return 'evidence' in state ? state.evidence : undefined
}

/** Still on its way: neither an outcome nor a refusal yet. */
export function isOpen({ name }: State): boolean {
  return name === 'waiting' || name === 'queued' || name === 'sent'
}

/** Whether the crew may note what they found: it is unknown, or was. */
export function takesNotes({ state, doubt, note }: Progress): boolean {
  return state.name === 'unknown' || doubt !== undefined || note !== null
}
