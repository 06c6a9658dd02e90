import type { Context, Path } from '@signalk/server-api'
import { Fault } from '../base/fault.ts'
import { dig } from '../base/json.ts'
import type { SignalKApi } from '../signalk/signalk-api.ts'

/** The REST route drops other characters from a path, or reads them as its own syntax. */
const HISTORY_PATH = /^[\w.-]+$/

export interface HistoryQuery {
  path: string
  /** The published path that holds it, which is what an ACL names. */
  leaf: string
  /** One column of the reply each, in this order. */
  aggregates: readonly ('average' | 'min' | 'max' | 'first')[]
  seconds: number
  /** Milliseconds since 1970. Left out, the time ends now, by the server's clock. */
  to?: number | undefined
  resolutionSeconds: number
  /** Left out, the default provider is asked. */
  provider?: string | undefined
}

export const historyApi: SignalKApi<HistoryQuery> = {
  async inProcess(app, { path, aggregates, seconds, to, resolutionSeconds, provider: id }) {
    // The server rejects when no provider is installed, which is no fault.
    const provider = await app.getHistoryApi?.(id).catch(() => undefined)
    if (!provider) return undefined
    // Providers are written against the REST route, which gives them these types.
    const { Temporal } = await import('@js-temporal/polyfill')
    const instant = (ms: number): unknown => Temporal.Instant.fromEpochMilliseconds(Math.round(ms))
    const time =
      to === undefined
        ? { duration: Temporal.Duration.from({ seconds }) }
        : { from: instant(to - seconds * 1000), to: instant(to) }
    const request = {
      // KIP, the provider that comes with the server, does not know the boat by her URN.
      context: 'vessels.self' as Context,
      ...time,
      resolution: resolutionSeconds,
      pathSpecs: aggregates.map((aggregate) => ({ path: path as Path, aggregate, parameter: [] })),
    }
    const reply: unknown = await provider.getValues(
      request as Parameters<typeof provider.getValues>[0],
    )
    // A provider that returns nothing is installed all the same.
    return reply ?? null
  },
  route({ path, aggregates, seconds, to, resolutionSeconds, provider }) {
    if (!HISTORY_PATH.test(path)) {
      const display = 'Signal K’s History API cannot be asked for a path with such characters.'
      throw new Fault('invalid_arguments', display, { hint: 'Read its current value instead.' })
    }
    const query = new URLSearchParams({
      paths: aggregates.map((aggregate) => `${path}:${aggregate}`).join(),
      context: 'vessels.self',
      ...(to === undefined
        ? { duration: `PT${seconds}S` }
        : { from: new Date(to - seconds * 1000).toISOString(), to: new Date(to).toISOString() }),
      resolution: String(resolutionSeconds),
      ...(provider !== undefined && { provider }),
    })
    return `signalk/v2/api/history/values?${query.toString()}`
  },
  absence: { status: 501 },
  providerFailure: 'The history provider failed, so the history is unknown.',
  mayAsk: (access, { leaf }) => access.mayReadRecord(leaf),
}

/** Gives `{id: {isDefault}}`. A plugin is offered no such list, but the server keeps its last notice of them. */
export const historyProvidersApi: SignalKApi = {
  inProcess(app) {
    const state = dig(app, 'lastServerEvents', 'HISTORYPROVIDERS', 'data')
    const ids = dig(state, 'ids')
    if (!Array.isArray(ids)) return undefined
    return Object.fromEntries(
      ids.map((id) => [String(id), { isDefault: id === dig(state, 'defaultId') }]),
    )
  },
  route: () => 'signalk/v2/api/history/_providers',
  absence: { status: 501 },
  mayAsk: () => true,
}
