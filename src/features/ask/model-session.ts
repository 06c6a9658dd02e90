import { AskError, SLOW_FIX } from './ask-error.ts'
import { DEFAULT_DEADLINE_S, DEFAULT_MAX_STEPS } from './limits.ts'
import type { Model, Prompt } from './model.ts'
import type { Reply, Tokens } from './reply.ts'

export interface SessionLimits {
  signal?: AbortSignal | undefined
  /** The most replies that the model is asked for. */
  maxSteps?: number | undefined
  /** For all of its replies together. */
  deadlineS?: number | undefined
}

/** The model's part in one question: its replies are counted, and share one deadline. */
export class ModelSession {
  passes = 0
  tokens: Tokens | null = null
  readonly #model: Model
  readonly #maxSteps: number
  readonly #deadlineS: number
  readonly #deadline: AbortSignal
  readonly #signal: AbortSignal

  constructor(model: Model, limits: SessionLimits) {
    const { signal, maxSteps = DEFAULT_MAX_STEPS, deadlineS = DEFAULT_DEADLINE_S } = limits
    this.#model = model
    this.#maxSteps = maxSteps
    this.#deadlineS = deadlineS
    this.#deadline = AbortSignal.timeout(Math.ceil(deadlineS * 1000))
    this.#signal = AbortSignal.any(signal ? [this.#deadline, signal] : [this.#deadline])
  }

  /** Throws an `AskError`. */
  async reply(prompt: Omit<Prompt, 'signal'>): Promise<Reply> {
    if (this.passes === this.#maxSteps) {
      const finding = `The model has had its ${this.#maxSteps} replies.`
      throw new AskError('model_failed', finding, 'Allow more with --max-steps.')
    }
    this.passes++
    const reply = await this.within((signal) => this.#model.reply({ ...prompt, signal }))
    if (reply.tokens) {
      const { prompt: sent = 0, completion: made = 0 } = this.tokens ?? {}
      this.tokens = {
        prompt: sent + reply.tokens.prompt,
        completion: made + reply.tokens.completion,
      }
    }
    return reply
  }

  /** Any other work for the model server, under the same deadline. */
  async within<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.#signal)
    } catch (error) {
      if (!this.#deadline.aborted) throw error
      const finding = `The model is too slow: it had not answered after ${this.#deadlineS} s.`
      throw this.#model.silence() ?? new AskError('model_slow', finding, SLOW_FIX)
    }
  }
}
