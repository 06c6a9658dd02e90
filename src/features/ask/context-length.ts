// How many tokens a model server really reads. Ollama drops the rest without a word.
import { dig } from '../../base/json.ts'
import { AskError } from './ask-error.ts'
import { NO_ROOM } from './model-failure.ts'
import type { Message, Model } from './model.ts'

export interface ContextLength {
  /** Undefined if the server neither tells nor counts. */
  tokens: number | undefined
  isExact: boolean
}

/** Each word is one token, in any tokenizer that is in use. */
const PROBE = { messages: 15, words: 450 }
const PROBE_TOKENS = PROBE.messages * PROBE.words
/** No server has a context this short, so such a count is no count. */
const LEAST_CREDIBLE = 400

/** What Ollama, llama-server and LM Studio each say of the model that they have loaded. */
async function declared(model: Model, signal: AbortSignal): Promise<number | undefined> {
  const name = await model.name(signal)
  const [ollama, llama, studio] = await Promise.all(
    ['/api/ps', '/props', '/api/v0/models'].map((path) => model.native(path, signal)),
  )
  const entry = (list: unknown, key: string): unknown =>
    Array.isArray(list)
      ? list.find((one) => [name, `${name}:latest`].includes(String(dig(one, key))))
      : undefined
  return [
    dig(entry(dig(ollama, 'models'), 'name'), 'context_length'),
    dig(llama, 'default_generation_settings', 'n_ctx'),
    dig(entry(dig(studio, 'data'), 'id'), 'loaded_context_length'),
  ].find((tokens): tokens is number => typeof tokens === 'number' && tokens > 0)
}

/** Sends a long conversation, and sees how much of it the server counts. */
async function measured(model: Model, signal: AbortSignal): Promise<number | undefined> {
  const messages = Array.from({ length: PROBE.messages }, (_, at): Message => ({
    role: at % 2 === 0 ? 'user' : 'assistant',
    content: 'sea '.repeat(PROBE.words),
  }))
  try {
    const counted = (await model.reply({ messages, maxTokens: 1, signal })).tokens?.prompt ?? 0
    if (counted < LEAST_CREDIBLE) return undefined
    return counted >= PROBE_TOKENS ? Infinity : counted
  } catch (error) {
    if (!(error instanceof AskError) || !NO_ROOM.test(error.message)) throw error
    // The probe did not fit, so all that is known is that the context is shorter.
    return PROBE_TOKENS - 1
  }
}

/** Call it once the model is loaded. */
export async function contextOf(model: Model, signal: AbortSignal): Promise<ContextLength> {
  const tokens = await declared(model, signal)
  return { tokens: tokens ?? (await measured(model, signal)), isExact: tokens !== undefined }
}
