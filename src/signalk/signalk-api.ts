import type { ServerAPI } from '@signalk/server-api'
import { Fault } from '../base/fault.ts'

/** What the ACLs let one caller read of the own boat. */
export interface Access {
  mayRead(path: string, source: string | null): boolean
  /** Whether the past of a path may be read. A record mixes all of its sources. */
  mayReadRecord(path: string): boolean
}

/**
 * One call to one of Signal K's APIs, declared once for the plugin and the direct bridge. A tool
 * makes it with `boat.ask`. Neither way of calling applies the ACLs, so the declaration must.
 */
export interface SignalKApi<Query = void> {
  /** The call inside the server. It gives undefined if this server is too old to have it. */
  inProcess(app: ServerAPI, query: Query): unknown
  /** The REST route of the same call, with no leading slash. */
  route(query: Query): string
  /** How the server says that there is no provider or no such thing, besides a 404. */
  readonly absence?: { status?: number; message?: RegExp }
  /** For an API that a plugin provides: what to say when that plugin fails. */
  readonly providerFailure?: string
  /**
   * Names a provider that gets a deadline and breaker of its own, such as "The weather provider". A
   * tool can then catch its fault, and still give the rest of its answer.
   */
  readonly ownBreaker?: string
  mayAsk(access: Access, query: Query): boolean
  /** Takes out of a reply the parts that the caller may not read. */
  visiblePart?(reply: unknown, access: Access): unknown
}

/** `reply` is unchecked, and inside the server it is the server's own object: never change it. */
export type ApiAnswer = { kind: 'reply'; reply: unknown } | { kind: 'absent' | 'hidden' }

export function providerFault(display: string, cause?: unknown): Fault {
  return new Fault('provider_failed', `${display} Live readings still work.`, { cause })
}
