import type OpenAI from 'openai'
import { dig } from '../../base/json.ts'
import { AskError } from './ask-error.ts'
import { ADDRESS_FIX } from './model-failure.ts'

export interface Tokens {
  prompt: number
  completion: number
}

export interface Reply {
  /** Without any thinking that was written into it. */
  text: string
  /** The thinking that the server sent apart from the text. */
  reasoning: string
  /** The model had more to say. */
  isCut: boolean
  tokens: Tokens | null
}

/** Servers that ignore `max_tokens` would let a model that is stuck go on until the deadline. */
const MAX_CHARACTERS = 32_000
const THOUGHT = /<(think|thinking|thought)>[^]*?(<\/\1>|$)|\[THINK\][^]*?(\[\/THINK\]|$)/gi
/** Some chat templates open the block in the prompt, so that the reply only closes it. */
const OPENED_IN_PROMPT = /^[^]*<\/think>/i
const UNFINISHED_TAG = /[<[][a-z]{0,8}$/i

type Chunk = Partial<OpenAI.ChatCompletionChunk>
type Choice = Partial<OpenAI.ChatCompletionChunk.Choice>

const withoutThoughts = (content: string): string =>
  content.replace(THOUGHT, '').replace(OPENED_IN_PROMPT, '').trim()

function textAt(delta: unknown, field: string): string {
  const text = dig(delta, field)
  return typeof text === 'string' ? text : ''
}

/**
 * Reads one streamed reply to its end, and throws if it has none. `onText` hears all of the text so
 * far each time that it grows, and returns false once it has had enough.
 */
export async function readReply(
  chunks: AsyncIterable<Chunk>,
  onText?: (text: string) => boolean,
): Promise<Reply> {
  let content = ''
  let reasoning = ''
  let tokens: Tokens | null = null
  let finishReason: string | undefined
  let isChat = false

  for await (const { choices, usage } of chunks) {
    if (usage) tokens = { prompt: usage.prompt_tokens, completion: usage.completion_tokens }
    const { delta, finish_reason }: Choice = choices?.[0] ?? {}
    isChat ||= delta !== undefined
    finishReason ??= finish_reason ?? undefined
    const thought = textAt(delta, 'reasoning') || textAt(delta, 'reasoning_content')
    reasoning += thought.slice(0, MAX_CHARACTERS - reasoning.length)
    const piece = textAt(delta, 'content')
    if (piece === '') continue
    content += piece.slice(0, MAX_CHARACTERS - content.length)
    const wantsMore = onText?.(withoutThoughts(content).replace(UNFINISHED_TAG, '')) ?? true
    if (!wantsMore || content.length === MAX_CHARACTERS) {
      finishReason = 'length'
      break
    }
  }
  if (!isChat) {
    throw new AskError('model_failed', 'The reply was not a streamed chat reply.', ADDRESS_FIX)
  }
  // Ollama reports a failure in mid-stream as an empty chunk, and then gives no reason for ending.
  if (finishReason === undefined) {
    const fix = 'See its log: it may have run out of memory.'
    throw new AskError('model_failed', 'The model server broke off its reply.', fix)
  }
  return { text: withoutThoughts(content), reasoning, isCut: finishReason === 'length', tokens }
}
