import { dig, jsonBytes } from '../src/base/json.ts'
import { messagesIn, type Refusal } from '../src/mcp/http.ts'

/** An ordinary call is far smaller. It is never refused for its size, as it may switch something off. */
export const SMALL_BYTES = 4 * 1024
export const BUDGET_BYTES = 4 * 1024 * 1024

/** Not a 5xx, which a relay would count against its breaker. */
export const TOO_MANY_BYTES: Refusal = {
  status: 429,
  message: 'Too many large requests are waiting, so this one was not run. Send a smaller one.',
  headers: { 'retry-after': '5' },
}

function sizeOf(value: unknown): number {
  try {
    return jsonBytes(value)
  } catch {
    // JSON can be parsed to a depth at which writing it out overflows the stack.
    return BUDGET_BYTES
  }
}

/**
 * Bounds the memory of the MCP requests that are being served. Signal K takes bodies of 10 MB, and
 * each stays in its heap for as long as its call waits.
 */
export class BodyBudget {
  #held = 0

  /** Gives the function that ends this request's share, or undefined if there is no room for it. */
  take(body: unknown): (() => void) | undefined {
    const bytes = sizeOf(body)
    if (bytes <= SMALL_BYTES) return () => undefined
    // A lone one of any size goes on to the gate, which has its own limit on arguments.
    if (this.#held > 0 && this.#held + bytes > BUDGET_BYTES) return undefined
    this.#held += bytes
    return () => void (this.#held -= bytes)
  }
}

/** What the receipts of a refused request are made from, so that the rest of it can be freed. */
export function smallPartsOf(body: unknown): unknown[] {
  return messagesIn(body).map((message) => {
    const part = (...keys: string[]): unknown => {
      const value = dig(message, ...keys)
      return sizeOf(value) <= SMALL_BYTES ? value : undefined
    }
    const params = ['name', 'arguments', '_meta'].map((key) => [key, part('params', key)] as const)
    return { method: part('method'), params: Object.fromEntries(params) }
  })
}
