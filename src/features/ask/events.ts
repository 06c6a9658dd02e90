import type { Fact } from '../../readings/fact.ts'

/** Why a question got no answer, or only part of one. */
export const ERROR_CODES = [
  'model_unreachable',
  'model_slow',
  'model_missing',
  'model_no_tools',
  'model_unauthorized',
  'model_failed',
  'boat_unreachable',
  'internal_error',
  'cancelled',
] as const
export type AskErrorCode = (typeof ERROR_CODES)[number]

/** `boat_only` if no model took part, and `planned` if one chose the calls. */
export const VERDICTS = ['boat_only', 'planned'] as const
export type Verdict = (typeof VERDICTS)[number]

/** Receipts from when a model wrote the answer, and Purser checked it, hold the last three. */
export const STORED_VERDICTS = [...VERDICTS, 'checked', 'replaced', 'unchecked'] as const
export type StoredVerdict = (typeof STORED_VERDICTS)[number]

/** What the asker is told. No word of it is a model's. */
export interface Told {
  /** Any danger, then what went unanswered, then the answer and its caveats. */
  text: string
  /**
   * The sentences of `text`, in order, as typed facts. A page takes its large figure, its chart and
   * its buttons for a choice from these. Their roles are `danger`, `answer` and `caveat`.
   */
  shown: Fact[]
  /** The other sentences that were read. */
  details: string[]
  /** All of the boat's sentences, whether they are in `text` or in `details`. */
  facts: string[]
  /** The calls that were run, each in Purser's own words. Show it when the verdict is `planned`. */
  understood_as: string[]
  /** The parts of the question, in the asker's words, that nothing answered. */
  unanswered: string[]
  /** Up to three questions that work on this boat, when something went unanswered or help was asked. */
  suggestions: string[]
  /** An action that happens only if the conversation's next message is a yes, within two minutes. */
  pending: string | null
}

export interface RunEvent {
  type: 'run'
  /** On every receipt that this question leaves. */
  run_id: string
  /** Continues the conversation, for this caller alone. It holds even if the question is stopped. */
  conversation_id: string
}

/** A tool call that has been answered, whoever chose it. */
export interface CallEvent {
  type: 'call'
  tool_call_id: string
  tool: string
  /** The arguments as one short line, for people. */
  arguments: string
  /** The result's status, such as `ok`, `stale`, `awaiting_approval` or `error`. */
  status: string
  display: string
  /** False if the call has no receipt. */
  recorded: boolean
  /** The sentences that may be shown at once. While a model plans, these are the dangers. */
  facts: string[]
  /** The same, as typed facts. */
  shown: Fact[]
}

/** The boat's answer, as soon as there is one. A model's comment may follow it. */
export interface TextEvent extends Told {
  type: 'text'
  verdict: Verdict
}

/** The next piece of the model's comment. It is the model's own, and unchecked. */
export interface CommentEvent {
  type: 'comment'
  text: string
}

export interface AnswerEvent extends Told {
  type: 'answer'
  conversation_id: string
  verdict: Verdict
  /** The model's advice, explanation or draft. Show it apart and below, and never read it aloud. */
  comment: string | null
  /** The model's translation of `text`. Show it with the English, as unchecked. */
  translation: string | null
  /** What went wrong beside the answer, such as a comment that failed. */
  warnings: string[]
  /** Tool calls made. */
  calls: number
  /** Replies asked of the model. */
  passes: number
  /** As the model server counted them, over all passes. Null if it gave no count. */
  tokens: { prompt: number; completion: number } | null
}

/** It still tells what the boat could answer without the model. */
export interface ErrorEvent extends Told {
  type: 'error'
  code: AskErrorCode
  /** What went wrong, and what to do about it. */
  message: string
}

/**
 * One line of `POST /api/ask` and of `purser ask --json`. `run` is first, and the last is either
 * `answer` or `error`. A request that cannot start gets the API's usual JSON error instead.
 */
export type AskEvent = RunEvent | CallEvent | TextEvent | CommentEvent | AnswerEvent | ErrorEvent
