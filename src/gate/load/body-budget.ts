import { jsonBytes } from '../../base/json.ts'

/** An ordinary call is far smaller. It is never refused for its size, as it may switch something off. */
export const SMALL_BYTES = 4 * 1024
export const BUDGET_BYTES = 4 * 1024 * 1024

function sizeOf(value: unknown): number {
  try {
    return jsonBytes(value)
  } catch {
    // JSON can be parsed to a depth at which writing it out overflows the stack.
    return BUDGET_BYTES
  }
}

export const isSmall = (value: unknown): boolean => sizeOf(value) <= SMALL_BYTES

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
