// A conversation is the `purser.answer` receipts that one caller left under one handle.
import type { AskErrorCode, StoredVerdict, Verdict } from './events.ts'
import type { PastLookup } from './ground/lookup.ts'

/** A question and what came of it, as it is handed over to be recorded. */
export interface Exchange {
  conversation_id: string
  run_id: string
  duration_ms: number
  question: string
  text: string
  model_text: string | null
  model: string | null
  /** Null if the question failed, and then `failure` says why. */
  verdict: Verdict | null
  failure: { code: AskErrorCode; message: string } | null
  /** What was said beside the answer. */
  warnings?: readonly string[] | undefined
  lookups: PastLookup[]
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
  lookups: PastLookup[]
}

export interface Conversation {
  conversation_id: string
  /** Oldest first. */
  turns: Turn[]
}

/** One caller's conversations. */
export interface Conversations {
  /** Undefined for a handle that is unknown, pruned or someone else's. */
  find(id: string): Promise<Conversation | undefined>
  /** Resolves with whether the receipt is on the disk. Never rejects. */
  record(exchange: Exchange): Promise<boolean>
}

export const CONVERSATION_ID = /^[\da-f]{24}$/

export const UNKNOWN_CONVERSATION =
  'There is no such conversation for this login. Ask without it to start a new one.'
