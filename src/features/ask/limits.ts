export const MAX_QUESTION_LENGTH = 2000
/** Replies from the model for one question. Two plans, each tried twice, and two more make six. */
export const DEFAULT_MAX_STEPS = 8
/** Long enough for a model to be loaded from disk and to run without a GPU. */
export const DEFAULT_DEADLINE_S = 180
/** Ollama's default context is 4,096 tokens, and it drops what does not fit without a word. */
export const MAX_PROMPT_BYTES = 9600
export const MAX_PLANNED_CALLS = 8
/** The reads of one question that its receipt keeps, for a follow-up. */
export const MAX_LOOKUPS = 8
/** Of a comment or a translation. */
export const MAX_COMMENT_LENGTH = 2000
/** How long an action waits for the asker's yes. */
export const PENDING_S = 120

/** Qwen3 repeats itself without end at 0, and advises this. Ollama would use 1. */
export const DEFAULT_TEMPERATURE = 0.6
/** `server` sends no effort, and so leaves it to the model server. */
export const REASONINGS = ['none', 'low', 'medium', 'high', 'server'] as const
export type Reasoning = (typeof REASONINGS)[number]
/** A plan is a short look-up, so thinking would mostly cost time. */
export const DEFAULT_REASONING: Reasoning = 'none'
