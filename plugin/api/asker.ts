// Who is asking, and what they may use. The page's routes and the chat route share all of it.
import * as z from 'zod'
import { ASKING, type Caller } from '../../src/base/caller.ts'
import { systemClock as clock } from '../../src/base/clock.ts'
import { ask, type AskOptions } from '../../src/features/ask/ask.ts'
import { ChainConversations } from '../../src/features/ask/chain-conversations.ts'
import type { AnswerEvent, ErrorEvent } from '../../src/features/ask/events.ts'
import { MAX_QUESTION_LENGTH } from '../../src/features/ask/limits.ts'
import { ModelSeats } from '../../src/features/ask/model-seats.ts'
import { RateLimit } from '../../src/gate/rate-limit.ts'
import { listingsFor, settableIn } from '../../src/mcp/listing.ts'
import { callerOf } from '../access.ts'
import { modelOf } from './model-setup.ts'
import { ApiError, whileWanted, type RouteContext } from './route.ts'

/** Far more than a crew asks. It keeps a runaway client from filling the chain with words. */
const QUESTIONS_PER_DAY = 2000

export const questionField = z
  .string()
  .trim()
  .min(1, 'is empty')
  .max(MAX_QUESTION_LENGTH, `is longer than the limit of ${MAX_QUESTION_LENGTH} characters`)

/** A caller can at most ask for a write. Approving is a route, which no tool can reach. */
export function askerOf({ runtime, request }: RouteContext): Caller {
  const user = callerOf(runtime.app, request)
  return { ...user, name: ASKING + user.name }
}

export function conversationsOf(context: RouteContext): ChainConversations {
  const { name, login } = askerOf(context)
  return new ChainConversations({ ...context.runtime, clock }, name, login)
}

type Asked = Pick<
  AskOptions,
  'question' | 'conversation' | 'isChat' | 'model' | 'onEvent' | 'onPlanning'
>

/** Its limits outlast a restart of the plugin, as the routes do. */
export class AskDesk {
  readonly #allowance = new RateLimit({ clock, callsPerDay: QUESTIONS_PER_DAY })
  readonly #seats = new ModelSeats()
  /** The questions that have no receipt yet. */
  readonly #running = new Set<{ asker: string; conversationId?: string }>()
  readonly #stopSignal: () => AbortSignal

  constructor(stopSignal: () => AbortSignal) {
    this.#stopSignal = stopSignal
  }

  /** A stopped plugin hears no deltas and writes no receipts, so work must end with it. */
  signalFor(context: RouteContext): AbortSignal {
    return AbortSignal.any([whileWanted(context).signal, this.#stopSignal()])
  }

  /** Call it before the reply has begun, since it refuses with a 429. */
  countQuestion(context: RouteContext): void {
    const waitS = this.#allowance.take(askerOf(context).account)
    if (waitS > 0) throw new ApiError(429, `Too many questions. Ask none for ${waitS} s.`)
  }

  isRunning(conversationId: string, context: RouteContext): boolean {
    const { name } = askerOf(context)
    return [...this.#running].some(
      (one) => one.asker === name && one.conversationId === conversationId,
    )
  }

  async ask(context: RouteContext, asked: Asked): Promise<AnswerEvent | ErrorEvent> {
    const { gate, settings } = context.runtime
    const caller = askerOf(context)
    const signal = this.signalFor(context)
    const listings = await listingsFor(gate, caller)
    const running: { asker: string; conversationId?: string } = { asker: caller.name }
    const options = {
      model: await modelOf(settings),
      seats: this.#seats,
      conversations: conversationsOf(context),
      settable: settableIn(listings),
      service: gate,
      listings,
      caller,
      signal,
      ...asked,
    }
    this.#running.add(running)
    return ask({
      ...options,
      onEvent(event) {
        if (event.type === 'run') running.conversationId = event.conversation_id
        asked.onEvent(event)
      },
    }).finally(() => this.#running.delete(running))
  }
}
