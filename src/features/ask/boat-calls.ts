import canonicalize from 'canonicalize'
import type { Caller } from '../../base/caller.ts'
import type { ErrorClass } from '../../base/fault.ts'
import type { CallAnswer, ToolService } from '../../gate/service.ts'
import { isEffect } from '../../language/grammar/rule.ts'
import type { ToolCall } from '../../language/grammar/understanding.ts'

/** A call, and what the boat said to it. */
export interface Outcome extends CallAnswer {
  readonly call: ToolCall
}

/**
 * The call that every question makes, for its `danger` facts. Any topic gives them all, and only the
 * whole round would wake a weather provider. A question that asks for such a call needs no other.
 */
export function lookForDangers(asked: readonly ToolCall[]): ToolCall {
  const tool = 'get_active_alarms'
  return asked.find((call) => call.tool === tool) ?? { tool, arguments: { topic: 'position' } }
}

export const isRead = (call: ToolCall): boolean => !isEffect(call)

const BOAT_IS_LOST: readonly (ErrorClass | undefined)[] = [
  'unreachable',
  'timeout',
  'server_error',
  'bad_response',
  'breaker_open',
  'unauthorized',
  'forbidden',
  'not_signalk',
  'plugin_missing',
  'rate_limited',
]
export const isLost = ({ errorClass }: Outcome): boolean => BOAT_IS_LOST.includes(errorClass)

/** A call that was not understood may quote an argument, so its sentences must never be shown. */
export function isUnderstood({ facts, errorClass }: Outcome): boolean {
  return (
    errorClass !== 'arguments_too_large' &&
    !facts.some(({ standing }) => standing === 'unrecognised')
  )
}

/** It was understood, and has more to say than that the boat lacks the thing. */
export function hasFound(outcome: Outcome): boolean {
  const answers = outcome.facts.filter(({ role }) => role === 'answer')
  return isUnderstood(outcome) && answers.some(({ standing }) => standing !== 'missing')
}

export const hasVerdict = ({ facts }: Outcome): boolean =>
  facts.some(({ role, verdict }) => role === 'answer' && verdict !== undefined)

export const keyOf = (call: ToolCall): string => canonicalize([call.tool, call.arguments]) ?? ''

export const isAmong = (call: ToolCall, calls: readonly ToolCall[]): boolean =>
  calls.some((other) => keyOf(other) === keyOf(call))

export function distinctCalls(calls: readonly ToolCall[]): ToolCall[] {
  return [...new Map(calls.map((call) => [keyOf(call), call])).values()]
}

export interface BoatCallsOptions {
  service: ToolService
  caller: Caller
  runId: string
  conversationId: string
  signal?: AbortSignal | undefined
  onOutcome: (outcome: Outcome) => void
}

/** The tools during one question. A read is made once, until the boat may have changed. */
export class BoatCalls {
  count = 0
  readonly #options: BoatCallsOptions
  readonly #fresh = new Map<string, Outcome>()

  constructor(options: BoatCallsOptions) {
    this.#options = options
  }

  /** `keep` may add the outcome to the answer, before it is announced. Throws if the asker has gone. */
  async run(call: ToolCall, keep?: (outcome: Outcome) => void): Promise<Outcome> {
    const { service, caller, runId, conversationId, signal, onOutcome } = this.#options
    signal?.throwIfAborted()
    const known = this.#fresh.get(keyOf(call))
    const outcome = known ?? {
      ...(await service.call({ ...call, caller, runId, conversationId, signal })),
      call,
    }
    if (outcome.errorClass !== 'cancelled') keep?.(outcome)
    if (known) return known
    this.count++
    if (isRead(call)) this.#fresh.set(keyOf(call), outcome)
    onOutcome(outcome)
    signal?.throwIfAborted()
    return outcome
  }

  /** The outcomes of these reads. One that has not been made is left out. */
  outcomesOf(calls: readonly ToolCall[]): Outcome[] {
    return calls.flatMap((call) => this.#fresh.get(keyOf(call)) ?? [])
  }

  /** After an order or a wait for the model, every read is made afresh. */
  forgetReads(): void {
    this.#fresh.clear()
  }
}
