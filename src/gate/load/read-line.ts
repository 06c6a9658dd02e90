import { dig } from '../../base/json.ts'
import { giveWay } from '../../base/slices.ts'
import type { Tool } from '../tool.ts'

/** For all callers together. Past this, reads go straight on to the gate's own limits. */
export const MAX_IN_LINE = 500

/**
 * Gives each of a caller's reads a turn of the event loop to itself. Hundreds that arrive together
 * would otherwise all be answered before the next delta. Each caller has a line of its own.
 */
export class ReadLine {
  /** Not writes or `check_action`, which must keep their order and never wait behind reads. */
  readonly #mayWait: ReadonlySet<unknown>
  /** For each account, when its next read may go. */
  readonly #nextTurn = new Map<string, Promise<void>>()
  #length = 0

  constructor(tools: readonly Tool[]) {
    const reads = tools.filter(({ effect, hasOwnLimits }) => effect === 'read' && !hasOwnLimits)
    this.#mayWait = new Set(reads.map(({ name }) => name))
  }

  /** Resolves when the MCP request with this body may go. A batch goes at once, as it may hold a write. */
  async wait(account: string, body: unknown): Promise<void> {
    if (this.#length === MAX_IN_LINE || !this.#mayWait.has(dig(body, 'params', 'name'))) return
    const turn = this.#nextTurn.get(account) ?? Promise.resolve()
    const next = turn
      .then(() => giveWay())
      .then(() => {
        this.#length--
        if (this.#nextTurn.get(account) === next) this.#nextTurn.delete(account)
      })
    this.#length++
    this.#nextTurn.set(account, next)
    await turn
  }

  /** Resolves once all that wait now have reached the gate. */
  async drain(): Promise<void> {
    await Promise.all(this.#nextTurn.values())
  }
}
