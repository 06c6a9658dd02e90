import type { Clock } from './clock.ts'
import type { Fault } from './fault.ts'

const FAILURES_TO_OPEN = 3

type State =
  | { name: 'closed'; failures: number }
  | { name: 'open'; until: number; cause: Fault }
  | { name: 'probing'; cause: Fault }

export type BreakerDecision =
  | { admitted: true; isProbe: boolean }
  | { admitted: false; cause: Fault; secondsLeft: number }

/**
 * Opens after three failed calls in a row, and after a cooldown lets one call through as a probe.
 * It runs on the monotonic clock, and is local to this process.
 */
export class Breaker {
  readonly #clock: Clock
  readonly #cooldownMs: number
  #state: State = { name: 'closed', failures: 0 }

  constructor(options: { clock: Clock; cooldownMs: number }) {
    this.#clock = options.clock
    this.#cooldownMs = options.cooldownMs
  }

  /** An admitted call must end in `succeeded`, `failed` or `abandoned`. */
  admit(): BreakerDecision {
    const state = this.#state
    if (state.name === 'closed') return { admitted: true, isProbe: false }
    const leftMs = state.name === 'open' ? state.until - this.#clock.now() : 1
    if (leftMs > 0) {
      return { admitted: false, cause: state.cause, secondsLeft: Math.ceil(leftMs / 1000) }
    }
    this.#state = { name: 'probing', cause: state.cause }
    return { admitted: true, isProbe: true }
  }

  succeeded(): void {
    this.#state = { name: 'closed', failures: 0 }
  }

  /** Says whether this failure opened the breaker. */
  failed(cause: Fault): boolean {
    const state = this.#state
    if (state.name === 'open') return false
    const failures = state.name === 'closed' ? state.failures + 1 : FAILURES_TO_OPEN
    this.#state =
      failures < FAILURES_TO_OPEN
        ? { name: 'closed', failures }
        : { name: 'open', until: this.#clock.now() + this.#cooldownMs, cause }
    return state.name === 'closed' && failures === FAILURES_TO_OPEN
  }

  /** The call told nothing about the upstream's health. If it was the probe, the next call is. */
  abandoned({ isProbe }: { isProbe: boolean }): void {
    if (!isProbe || this.#state.name !== 'probing') return
    this.#state = { name: 'open', until: this.#clock.now(), cause: this.#state.cause }
  }
}
