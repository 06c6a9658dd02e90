// A conversation is the `purser.answer` receipts that one caller left under one handle.
import type { ToolCall } from '../../language/grammar/understanding.ts'
import type { AskErrorCode, StoredVerdict } from './events.ts'

/** A read as a receipt keeps it: the tool's name beside its arguments. */
export interface Lookup {
  tool: string
  [argument: string]: unknown
}

export const lookupOf = ({ tool, arguments: given }: ToolCall): Lookup => ({ ...given, tool })
export const callOf = ({ tool, ...given }: Lookup): ToolCall => ({ tool, arguments: given })

/** One question of one conversation. */
export interface Place {
  conversation_id: string
  run_id: string
}

/** A question and what came of it, as it is handed over to be recorded. */
export interface Exchange extends Place {
  duration_ms: number
  question: string
  text: string
  /** Null if no model took part. */
  model: string | null
  /** Null if the question failed, and then `failure` says why. */
  verdict: StoredVerdict | null
  failure: { code: AskErrorCode; message: string } | null
  warnings?: readonly string[] | undefined
  understood_as?: readonly string[] | undefined
  /** As the model wrote it. Where it planned twice, the reads are those of the second plan. */
  plan?: object | null | undefined
  comment?: string | null | undefined
  translation?: string | null | undefined
  /** The reads that a follow-up leans on. */
  lookups: Lookup[]
}

/** The same, read back from the chain. Its words are masked, and null if they were not kept. */
export interface Turn {
  run_id: string
  at: string
  question: string | null
  text: string | null
  verdict: StoredVerdict | null
  failure: string | null
  warnings: string[]
  understood_as: string[]
  comment: string | null
  translation: string | null
  lookups: Lookup[]
}

/** All that a question needs to know of one that came before it. */
export type EarlierTurn = Pick<Turn, 'question' | 'lookups'>

export interface Conversation<Kept = Turn> {
  conversation_id: string
  /** Oldest first. */
  turns: Kept[]
}

/** `GET /api/conversations`. A conversation may carry on in the next page. */
export interface ConversationPage {
  /** The one that was last added to comes first. */
  conversations: Conversation[]
  /** Give it as `before` for the older turns. Null if there are none. */
  next: number | null
}

/** One caller's conversations. Only `find` ever rejects. */
export interface Conversations {
  /** Undefined for a handle that is unknown, pruned or someone else's. */
  find(id: string): Promise<Conversation | undefined>
  /** Resolves with whether the receipt is on the disk. */
  record(exchange: Exchange): Promise<boolean>
  /** Leaves a receipt for calls that wait for a yes. False if it cannot hold them exactly. */
  offer(place: Place, calls: readonly ToolCall[]): Promise<boolean>
  /** Ends the wait, whatever the next message is. Gives the calls that waited, and only once. */
  settle(place: Place, isYes: boolean): Promise<ToolCall[]>
}

export const CONVERSATION_ID = /^[\da-f]{24}$/

export const UNKNOWN_CONVERSATION =
  'There is no such conversation for this login. Ask without it to start a new one.'
