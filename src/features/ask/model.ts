import OpenAI, { APIError } from 'openai'
import { dig } from '../../base/json.ts'
import { listed, quoted } from '../../base/text.ts'
import { AskError } from './ask-error.ts'
import { DEFAULT_REASONING, DEFAULT_TEMPERATURE, type Reasoning } from './limits.ts'
import { ADDRESS_FIX, modelFailure, SILENCE_FIX } from './model-failure.ts'
import { modelBaseUrl } from './model-url.ts'
import { readReply, type Reply } from './reply.ts'

export interface Message {
  role: 'system' | 'user' | 'assistant'
  content: string
}

export interface ModelOptions {
  url: string
  /** May be left empty if the server has only one model. */
  name?: string | undefined
  key?: string | undefined
  /** For one reply. The default leaves a reasoning model room to think. */
  maxTokens?: number | undefined
  temperature?: number | undefined
  reasoning?: Reasoning | undefined
}

export interface Prompt {
  messages: Message[]
  /** The reply must be JSON of this shape. */
  schema?: Record<string, unknown>
  maxTokens?: number
  /** Hears all of the text so far as it grows, and returns false to end the reply. */
  onText?: (text: string) => boolean
  signal: AbortSignal
}

/** A model server lists its models at once, however busy it is. */
const LISTING_MS = 10_000
/** LM Studio and Ollama list these beside the models that can talk. */
const NOT_FOR_CHAT = /embed|rerank|minilm|\b(bge|gte|e5)-/i
/** It always thinks, and Ollama gives back nothing under a schema if it is told not to. */
const MUST_THINK = /gpt-?oss/i
const MAX_BODY_BYTES = 8 * 1024 * 1024
const NEVER_MS = 2 ** 31 - 1

/**
 * Sends our own headers alone, since the client adds whatever OPENAI_CUSTOM_HEADERS holds. It goes
 * to no other address, and a body without end cannot fill Signal K's memory.
 */
function confinedFetch(key: string | undefined, onReply: () => void): typeof fetch {
  const headers = {
    'content-type': 'application/json',
    ...(key && { authorization: `Bearer ${key}` }),
  }
  return async (url, init) => {
    const response = await fetch(url, { ...init, headers, redirect: 'manual' })
    onReply()
    let bytes = 0
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        bytes += chunk.length
        if (bytes > MAX_BODY_BYTES) throw new Error('the reply is past the limit of 8 MB')
        controller.enqueue(chunk)
      },
    })
    return new Response(response.body?.pipeThrough(limit), response)
  }
}

/** One model on a server with the OpenAI-style chat API. Its methods throw only `AskError`. */
export class Model {
  readonly url: string
  readonly #client: OpenAI
  readonly #maxTokens: number
  readonly #temperature: number
  readonly #fetch: typeof fetch
  readonly #key: string | undefined
  #reasoning: Reasoning
  #name: string
  #hasAnswered = false

  constructor(options: ModelOptions) {
    const { url, name = '', key, maxTokens = 4096 } = options
    this.#temperature = options.temperature ?? DEFAULT_TEMPERATURE
    this.#reasoning = options.reasoning ?? DEFAULT_REASONING
    // `fetch` would quote such a key in its complaint.
    if (key && /[^ -~]/.test(key)) throw new Error('The model server’s key has a stray character.')
    this.#fetch = confinedFetch(key, () => (this.#hasAnswered = true))
    this.url = modelBaseUrl(url)
    this.#key = key
    this.#name = name.trim()
    this.#maxTokens = maxTokens
    // What is left out here is read from OPENAI_* variables, which are meant for another service.
    this.#client = new OpenAI({
      baseURL: this.url,
      apiKey: 'unused',
      adminAPIKey: null,
      organization: null,
      project: null,
      webhookSecret: null,
      logLevel: 'off',
      fetch: this.#fetch,
      maxRetries: 0,
      // The caller's signal carries the deadline.
      timeout: NEVER_MS,
    })
  }

  /** As it was given, or as the server has since listed it. Null while neither is so. */
  get knownName(): string | null {
    return this.#name || null
  }

  /** Why the time ran out, if nothing at all has come from the address. */
  silence(): AskError | undefined {
    const finding = `Nothing answers at ${this.url}.`
    return this.#hasAnswered ? undefined : new AskError('model_unreachable', finding, SILENCE_FIX)
  }

  /** JSON from a route of the server's own, beside `/v1`. Undefined if it has no such route. */
  async native(path: string, signal: AbortSignal): Promise<unknown> {
    const url = this.url.replace(/\/v\d\w*$/, '') + path
    return this.#fetch(url, { signal })
      .then((reply) => (reply.ok ? reply.json() : undefined))
      .catch(() => undefined)
  }

  /** The names of the chat models that the server has. */
  async available(outer: AbortSignal): Promise<string[]> {
    const deadline = AbortSignal.timeout(LISTING_MS)
    const signal = AbortSignal.any([outer, deadline])
    const body = await this.#client.get<unknown>('/models', { signal }).catch((error: unknown) => {
      throw (deadline.aborted ? this.silence() : undefined) ?? this.#failure(error)
    })
    // Ollama gives null for an empty list.
    const models = dig(body, 'data') === null ? [] : dig(body, 'data')
    if (!Array.isArray(models)) {
      throw new AskError('model_failed', `${this.url} is not a model server.`, ADDRESS_FIX)
    }
    return models
      .map((model) => dig(model, 'id'))
      .filter((id) => typeof id === 'string')
      .filter((id) => id === this.#name || !NOT_FOR_CHAT.test(id))
  }

  /** The name that was given, or else that of the server's only model. */
  async name(signal: AbortSignal): Promise<string> {
    if (this.#name !== '') return this.#name
    const names = await this.available(signal)
    if (names[0] === undefined || names.length > 1) throw this.missingFrom(names)
    return (this.#name = names[0])
  }

  missingFrom(names: readonly string[]): AskError {
    const finding =
      this.#name === ''
        ? 'No model is named.'
        : `The model server at ${this.url} has no model ${quoted(this.#name, 80)}.`
    const fix =
      names.length === 0
        ? 'The server has none yet: download one there, as with "ollama pull".'
        : `Name one that the server has: ${listed(names)}.`
    return new AskError('model_missing', finding, fix)
  }

  async reply(prompt: Prompt): Promise<Reply> {
    const { signal } = prompt
    const model = await this.name(signal)
    if (this.#reasoning === 'none' && MUST_THINK.test(model)) this.#reasoning = 'low'
    if (!this.#hasAnswered) await this.#checkAddress(signal)
    try {
      const reply = await readReply(await this.#send(model, prompt), prompt.onText)
      // An aborted stream ends as if it were complete.
      signal.throwIfAborted()
      // Such a model may go by any name, and the next try should fare better.
      if (reply.text + reply.reasoning === '' && this.#reasoning === 'none') this.#reasoning = 'low'
      return reply
    } catch (error) {
      const failure = this.#failure(error)
      if (failure.code !== 'model_missing') throw failure
      const names = await this.available(signal).catch(() => [model])
      throw names.includes(model) ? failure : this.missingFrom(names)
    }
  }

  /** A server may quote the key that it was sent, and any signed-in user sees this message. */
  #failure(error: unknown): AskError {
    if (this.#key && error instanceof APIError) {
      error.message = error.message.replaceAll(this.#key, '[key]')
    }
    return modelFailure(error, this.url)
  }

  /** A silent address would otherwise look like a slow model until the deadline. */
  async #checkAddress(signal: AbortSignal): Promise<void> {
    await this.available(signal).catch((error: unknown) => {
      if (!this.#hasAnswered) throw error
    })
  }

  async #send(model: string, prompt: Prompt): Promise<AsyncIterable<OpenAI.ChatCompletionChunk>> {
    const { messages, schema, maxTokens = this.#maxTokens, signal } = prompt
    const reasoning = this.#reasoning
    const body: OpenAI.ChatCompletionCreateParamsStreaming = {
      model,
      messages,
      temperature: this.#temperature,
      // eslint-disable-next-line @typescript-eslint/no-deprecated -- the name that local servers share
      max_tokens: maxTokens,
      stream: true,
      stream_options: { include_usage: true },
      ...(schema && {
        response_format: {
          type: 'json_schema',
          json_schema: { name: 'plan', schema },
        },
      }),
      ...(reasoning !== 'server' && { reasoning_effort: reasoning }),
      // llama-server takes its cue from this.
      ...(reasoning === 'none' && { chat_template_kwargs: { enable_thinking: false } }),
    }
    try {
      return await this.#client.chat.completions.create(body, { signal })
    } catch (error) {
      const isRefused =
        error instanceof APIError && /reasoning|think|chat_template_kwargs/i.test(error.message)
      if (!isRefused || reasoning === 'server') throw error
      // A model that cannot think, or cannot stop, is left to do as it does.
      this.#reasoning = 'server'
      return this.#send(model, prompt)
    }
  }
}
