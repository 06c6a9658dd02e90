// What a chat program sends. Only its user's messages count: its system prompt and tools are
// ignored, and so is what it says that Purser said.
import * as z from 'zod'
import { understand } from '../../../language/grammar/index.ts'
import { callsIn, isSmallTalk } from '../answering.ts'
import { isRead } from '../boat-calls.ts'
import { callOf, lookupOf, type EarlierTurn } from '../conversation.ts'
import { MAX_QUESTION_LENGTH } from '../limits.ts'

const MAX_EARLIER_TURNS = 6
/** The earlier questions are read again with each message, and long ones would hold up Signal K. */
const MAX_EARLIER_LENGTH = 300
/** A program that allows so few tokens is only testing the connection, and will not wait for a model. */
const MAX_PROBE_TOKENS = 16
/** Chat programs ask their model to name and tag a chat, and paste the chat in, orders and all. */
const CHORES = [
  /^\s*### Task:/,
  /^Your task is to reflect the speaker's likely facial expression/,
  /^(?=[^]*\b(?:generate|create|write|provide|suggest|give)\b[^.?!]{0,80}\btitle\b)[^]*\b(?:conversation|chat)\b/i,
]
/** Others ask for it in the system prompt, and send the chat's first message again as it was. */
const TITLE_PROMPT = /^[^]{0,200}\b(?:generate|create|write) (?:an?|the)(?: [\w-]+,?){0,3} title\b/i
/** Open WebUI puts an attached file's text, and how to use it, before the user's own words. */
const ATTACHMENTS =
  /^(?:### Task:\s+Respond to the user query[^]*<\/context>\s*)?(?:<attached_files>[^]*<\/attached_files>)?/
const TITLE = 'Asking the boat'

const part = z.object({ type: z.string(), text: z.string().optional() })
export const chatRequest = z.object({
  messages: z.array(
    z.object({ role: z.string(), content: z.union([z.string(), z.array(part)]).nullish() }),
  ),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  max_tokens: z.number().nullish(),
  max_completion_tokens: z.number().nullish(),
})
export type ChatRequest = z.output<typeof chatRequest>

function textOf({ content }: ChatRequest['messages'][0]): string {
  const parts = Array.isArray(content) ? content.flatMap(({ text }) => text ?? []) : [content ?? '']
  return parts.join('\n').trim()
}

/** The user's messages, oldest first. */
export function questionsIn({ messages }: ChatRequest): string[] {
  return messages
    .filter(({ role }) => role === 'user')
    .slice(-MAX_EARLIER_TURNS - 1)
    .map((message) => textOf(message).replace(ATTACHMENTS, '').trim())
}

export function isProbe({ max_tokens, max_completion_tokens }: ChatRequest): boolean {
  const most = max_tokens ?? max_completion_tokens ?? 0
  return most > 0 && most <= MAX_PROBE_TOKENS
}

/** The reply to a program's own request for a title, tags or follow-ups. Undefined for a question. */
export function replyToChore(message: string, { messages }: ChatRequest): string | undefined {
  const [first] = messages
  const prompt = first?.role === 'system' && messages.length === 2 ? textOf(first) : ''
  const isInPrompt = TITLE_PROMPT.test(prompt)
  const opening = (isInPrompt ? prompt : message).slice(0, MAX_QUESTION_LENGTH)
  if (!isInPrompt && !CHORES.some((chore) => chore.test(opening))) return undefined
  const fields = { title: TITLE, tags: [], follow_ups: [], queries: [], text: '' }
  return /json/i.test(opening) ? JSON.stringify(fields) : TITLE
}

/**
 * The turns that these questions would have left, found by the grammar alone and without a read. One
 * that it does not understand whole leaves no calls, so that a follow-up to it goes to the model.
 */
export function turnsFrom(questions: readonly string[]): EarlierTurn[] {
  const turns: EarlierTurn[] = []
  for (const asked of questions) {
    const question = asked.slice(0, MAX_QUESTION_LENGTH)
    const before = turns.at(-1)?.lookups ?? []
    if (question.length > MAX_EARLIER_LENGTH) {
      turns.push({ question, lookups: [] })
      continue
    }
    const { clauses } = understand(question, { earlier: before.map(callOf) })
    const reads = clauses.every(({ meaning }) => meaning) ? callsIn(clauses).filter(isRead) : []
    turns.push({ question, lookups: isSmallTalk(clauses) ? before : reads.map(lookupOf) })
  }
  return turns
}
