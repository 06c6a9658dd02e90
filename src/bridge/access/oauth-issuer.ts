// What the bridge knows of its OAuth server. It is kept while that server is out of reach.
import { createLocalJWKSet, type JSONWebKeySet, type JWTVerifyGetKey } from 'jose'
import type { Logger } from 'pino'
import { NEVER, type Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { isProtected } from '../address.ts'

const TIMEOUT_MS = 5000
/** After this long the keys are fetched again, so that a withdrawn key stops working. */
const REFRESH_AFTER_MS = 10 * 60_000
/** However many bad tokens arrive, the issuer is asked no more often than this. */
const COOLDOWN_MS = 5000
/** A `Date` header drops the milliseconds and takes a moment to arrive. */
const DATE_LAG_MS = 2000

export interface IssuerView {
  /** As the issuer writes it in its tokens. */
  name: string
  keys: JWTVerifyGetKey
  /** Milliseconds since 1970 by the issuer's clock, which set the expiries. Ours may be years out. */
  now(): number
}

interface IssuerOptions {
  name: string
  clock: Clock
  log: Logger
}

const withoutSlash = (text: string): string => text.replace(/\/$/, '')

const get = (url: string): Promise<Response> =>
  fetch(url, { redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) })

/** Looks where RFC 8414 puts the metadata, and then where OpenID Connect does. */
async function discover(issuer: string): Promise<{ name: string; keysUrl: string }> {
  const { origin, pathname } = new URL(issuer)
  const path = withoutSlash(pathname)
  for (const url of [
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ]) {
    const metadata: unknown = await (await get(url)).json().catch(() => undefined)
    const [name, keysUrl] = [dig(metadata, 'issuer'), dig(metadata, 'jwks_uri')]
    if (typeof name !== 'string' || typeof keysUrl !== 'string') continue
    if (withoutSlash(name) !== withoutSlash(issuer)) throw new Error(`It calls itself ${name}.`)
    if (!isProtected(new URL(keysUrl))) throw new Error('It serves its keys without https.')
    return { name, keysUrl }
  }
  throw new Error('It publishes no metadata with a jwks_uri.')
}

async function fetchView({ name: issuer, clock }: IssuerOptions): Promise<IssuerView> {
  const { name, keysUrl } = await discover(issuer)
  const reply = await get(keysUrl)
  if (!reply.ok) throw new Error(`It answered HTTP ${reply.status} for its keys.`)
  const cachedMs = Number(reply.headers.get('age')) * 1000
  const date = Date.parse(reply.headers.get('date') ?? '') + cachedMs || clock.wall()
  const heardAt = clock.uptime()
  return {
    name,
    keys: createLocalJWKSet((await reply.json()) as JSONWebKeySet),
    now() {
      // Our own clock is the finer of the two, for as long as they agree.
      const earliest = date + (clock.uptime() - heardAt) * 1000
      return Math.min(Math.max(clock.wall(), earliest), earliest + DATE_LAG_MS)
    },
  }
}

/** jose's remote key set times its cache by the wall clock, and gives its keys up in an outage. */
export class Issuer {
  readonly #options: IssuerOptions
  #view: IssuerView | undefined
  #attempt: Promise<IssuerView | undefined> | undefined
  #askedAt = NEVER

  constructor(options: IssuerOptions) {
    this.#options = options
  }

  /** The last that was heard. If that is old, it is renewed without making the caller wait. */
  known(): IssuerView | undefined {
    if (this.#options.clock.now() - this.#askedAt > REFRESH_AFTER_MS) void this.refresh()
    return this.#view
  }

  /** Undefined if the issuer does not answer. */
  async refresh(): Promise<IssuerView | undefined> {
    const now = this.#options.clock.now()
    if (now - this.#askedAt > COOLDOWN_MS) {
      this.#askedAt = now
      this.#attempt = this.#ask()
    }
    return this.#attempt
  }

  async #ask(): Promise<IssuerView | undefined> {
    const { name, log } = this.#options
    try {
      this.#view = await fetchView(this.#options)
      return this.#view
    } catch (error) {
      log.warn({ err: error }, `Cannot get the keys of the OAuth issuer ${name}`)
      return undefined
    }
  }
}
