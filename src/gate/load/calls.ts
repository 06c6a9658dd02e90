import PQueue from 'p-queue'
import { cancelled } from '../../base/deadline.ts'
import { Fault } from '../../base/fault.ts'

/** They share one thread, so more would add no speed, and each holds what it has gathered. */
export const MAX_RUNNING = 4
export const MAX_WAITING_PER_ACCOUNT = 500
const MAX_WAITING = 2000

/**
 * Bounds the calls that run against one upstream, and the queue behind them. An account's calls wait
 * behind those of any account that has fewer, so a flood delays only whoever sends it.
 */
export class Load {
  readonly #queue = new PQueue({ concurrency: MAX_RUNNING })
  readonly #unanswered = new Map<string, number>()

  async run<Result>(
    { account, signal }: { account: string; signal?: AbortSignal | undefined },
    work: () => Promise<Result>,
  ): Promise<Result> {
    const ahead = this.#unanswered.get(account) ?? 0
    if (ahead >= MAX_RUNNING + MAX_WAITING_PER_ACCOUNT || this.#queue.size >= MAX_WAITING) {
      const display = 'Too many calls are waiting, so this one was not run.'
      throw new Fault('overloaded', display, { retryAfterS: 1, hint: 'Make one at a time.' })
    }
    this.#count(account, 1)
    try {
      return await this.#queue.add(work, { priority: -ahead, signal })
    } catch (error) {
      throw signal?.aborted ? cancelled() : error
    } finally {
      this.#count(account, -1)
    }
  }

  #count(account: string, change: number): void {
    const count = (this.#unanswered.get(account) ?? 0) + change
    if (count > 0) this.#unanswered.set(account, count)
    else this.#unanswered.delete(account)
  }
}
