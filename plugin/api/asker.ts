// Who is asking, and what they may use. The page's routes and the chat route share all of it.
import type { Caller } from '../../src/base/caller.ts'
import { systemClock as clock } from '../../src/base/clock.ts'
import { messageOf } from '../../src/base/text.ts'
import { AskError } from '../../src/features/ask/ask-error.ts'
import { ChainConversations } from '../../src/features/ask/chain-conversations.ts'
import type { Model } from '../../src/features/ask/model.ts'
import { RateLimit } from '../../src/gate/rate-limit.ts'
import { callerOf } from '../access.ts'
import type { Runtime } from '../runtime.ts'
import { ApiError, type RouteContext } from './route.ts'

/** A local model answers one at a time, so more than this would only wait for their deadline. */
const MAX_AT_ONCE = 2
/** Far more than a crew asks. It keeps a runaway client from filling the chain with words. */
const QUESTIONS_PER_DAY = 2000

/** Undefined if none is set. The client is large, and most boats never load it. */
export async function modelOf({ settings }: Runtime): Promise<Model | AskError | undefined> {
  if (settings.modelUrl === '') return undefined
  const { Model } = await import('../../src/features/ask/model.ts')
  try {
    return new Model({
      url: settings.modelUrl,
      name: settings.modelName,
      temperature: settings.modelTemperature,
      reasoning: settings.modelReasoningEffort,
      key: process.env.PURSER_MODEL_KEY,
    })
  } catch (error) {
    return new AskError(
      'model_unreachable',
      messageOf(error),
      'Check the address in Purser’s Plugin Config.',
    )
  }
}

/** A caller can at most ask for a write. Approving is a route, which no tool can reach. */
export function askerOf({ runtime, request }: RouteContext): Caller {
  const user = callerOf(runtime.app, request)
  return { ...user, name: `ask via ${user.name}` }
}

export function conversationsOf(context: RouteContext): ChainConversations {
  return new ChainConversations({ ...context.runtime, clock }, askerOf(context).name)
}

/** They outlast a restart of the plugin, as the routes do. */
export class Quotas {
  readonly #allowance = new RateLimit({ clock, callsPerDay: QUESTIONS_PER_DAY })
  #withModel = 0

  countQuestion(context: RouteContext): void {
    const waitS = this.#allowance.take(askerOf(context).account)
    if (waitS > 0) throw new ApiError(429, `Too many questions. Ask none for ${waitS} s.`)
  }

  refuseIfModelIsBusy(): void {
    if (this.#withModel < MAX_AT_ONCE) return
    throw new ApiError(429, `The model is busy with ${MAX_AT_ONCE} questions. Wait for one to end.`)
  }

  async whileAsking(work: () => Promise<void>): Promise<void> {
    this.#withModel++
    await work().finally(() => this.#withModel--)
  }
}
