export type ActionStatus =
  | 'awaiting_approval'
  | 'pending'
  | 'done'
  | 'failed'
  | 'unknown'
  | 'refused'

/** What can be written: a number in Signal K's SI unit, a switch or the name of a mode. */
export type Scalar = number | boolean | string

/** What the crew found when they went to look. `unclear` leaves the action unknown. */
export interface CrewNote {
  found: 'done' | 'failed' | 'unclear'
  note: string | null
  by: string
  at: string
}

/** One write, as the admin API gives it. */
export interface ActionRecord {
  action_id: string
  status: ActionStatus
  /** A stable code for why it has this status. Null while it is waiting or pending. */
  reason: string | null
  path: string
  /** What a sailor calls the path: "anchor light switch". */
  label: string
  value: Scalar
  /** The value in the skipper's units: "on", "20.0 °C". */
  value_text: string
  /** The latest reading that arrived after the send. */
  observed: Scalar | null
  /** Where the action stands, in sentences for the crew. */
  display: string
  caller: string
  /** The same, with a device's description in place of its id where the server knows it. */
  caller_name: string
  run_id: string
  tool_call_id: string
  created_at: string
  updated_at: string
  approver: string | null
  rejected_by: string | null
  /** Seconds left in which to approve it. Only the running plugin knows, and only while it waits. */
  expires_in_s: number | null
  note: CrewNote | null
  /** A note would be taken, be it a first finding or a correction. */
  may_note: boolean
  /** The device's reply came after the crew's finding and went against it, so it is unknown again. */
  disputed: boolean
}
