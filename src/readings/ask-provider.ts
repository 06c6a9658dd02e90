import { LRUCache } from 'lru-cache'
import { Fault } from '../base/fault.ts'
import { within } from '../base/timeout.ts'
import { unfilteredIndexOf } from '../signalk/unfiltered-index.ts'
import type { Boat } from './boat.ts'
import type { ApiAnswer, SignalKApi } from '../signalk/signalk-api.ts'

const RECENT_MS = 60_000
const PATIENCE_MS = 300
/** While a provider is being asked again, its last answer stands for this long. */
const STANDS_MS = 30 * 60_000

type ProviderAnswer = ApiAnswer | { kind: 'failed' }

interface Kept {
  askedAt: number
  /** Settles within `PATIENCE_MS`, with the answer or without. */
  waited: Promise<unknown>
  last: { at: number; answer: ProviderAnswer } | undefined
}

const keptByBoat = new WeakMap<object, LRUCache<string, Kept>>()

/** Asks an API that has its own breaker, for a tool that has more to say even if that one fails. */
export async function askProvider<Query>(
  boat: Boat,
  api: SignalKApi<Query>,
  query: Query,
): Promise<ProviderAnswer> {
  try {
    return await boat.ask(api, query)
  } catch (error) {
    const hasFailed =
      error instanceof Fault && (error.isUpstream || error.errorClass === 'breaker_open')
    if (hasFailed) return { kind: 'failed' }
    throw error
  }
}

/**
 * Keeps each answer of a provider that may go online. With `mayBeRecent` it is asked once a minute
 * at most, and is hardly waited for: a late answer serves the next call. The answers are shared by
 * all callers, so check the access rules first.
 */
export async function keptAnswer(
  boat: Boat,
  options: { key: string; ask: () => Promise<ProviderAnswer>; mayBeRecent?: boolean | undefined },
): Promise<ProviderAnswer> {
  const { key, ask, mayBeRecent } = options
  const index = unfilteredIndexOf(boat)
  const all = keptByBoat.get(index) ?? new LRUCache<string, Kept>({ max: 50 })
  keptByBoat.set(index, all)
  const now = boat.clock.now()
  const known = all.get(key)
  const kept = known ?? { askedAt: now, waited: Promise.resolve(), last: undefined }
  if (!mayBeRecent || !known || now - known.askedAt >= RECENT_MS) {
    const asking = ask().then((answer) => {
      kept.last = { at: now, answer }
      // To find that there is no provider costs nothing, and one may be added at any moment.
      if (answer.kind === 'absent') all.delete(key)
      return answer
    })
    kept.askedAt = now
    kept.waited = within(PATIENCE_MS, asking, undefined).catch(() => all.delete(key))
    all.set(key, kept)
    if (!mayBeRecent) return asking
  }
  await kept.waited
  return kept.last && now - kept.last.at < STANDS_MS ? kept.last.answer : { kind: 'failed' }
}
