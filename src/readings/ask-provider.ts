import { Fault } from '../base/fault.ts'
import type { Boat } from './boat.ts'
import type { ApiAnswer, SignalKApi } from '../signalk/signalk-api.ts'

/** Asks an API that has its own breaker, for a tool that has more to say even if that one fails. */
export async function askProvider<Query>(
  boat: Boat,
  api: SignalKApi<Query>,
  query: Query,
): Promise<ApiAnswer | { kind: 'failed' }> {
  try {
    return await boat.ask(api, query)
  } catch (error) {
    const hasFailed =
      error instanceof Fault && (error.isUpstream || error.errorClass === 'breaker_open')
    if (hasFailed) return { kind: 'failed' }
    throw error
  }
}
