import { once } from 'node:events'
import { createServer, get, type IncomingMessage, type ServerResponse } from 'node:http'
import { isIPv6, type AddressInfo } from 'node:net'
import { finished } from 'node:stream/promises'
import type { Logger } from 'pino'
import getRawBody from 'raw-body'
import { systemClock } from '../base/clock.ts'
import { dig } from '../base/json.ts'
import type { ToolService } from '../gate/service.ts'
import { createEndpoint, sendRpcError, type Refusal } from '../mcp/http.ts'
import { messageOf } from '../base/text.ts'
import { authenticate, ownToken } from './access/authenticate.ts'
import { isEveryAddress, type Address } from './address.ts'
import { limitConnections } from './connection-limit.ts'

export interface ListenFlags {
  listen?: Address
  tokenFile?: string
  oauthIssuer?: string
  oauthResource?: string
  allowedHosts?: string[]
  allowedOrigins?: string[]
}

export interface HttpOptions {
  service: ToolService
  address: Address
  flags: ListenFlags
  log: Logger
  /** How long a request may take to arrive. Its answer may take longer. */
  arrivalMs?: number
}

export interface HttpBridge {
  /** Where MCP is served, with the port that was bound. */
  url: string
  /** Sends the bridge a request, to see whether a new client would get an answer. */
  isAnswering: () => Promise<boolean>
  /** Stops accepting, and resolves once the requests in flight have been answered. */
  close(): Promise<void>
}

const PATH = '/mcp'
/** Far above the gate's limit on arguments, so that an oversized call still gets its receipt. */
const MAX_BODY_BYTES = 1024 * 1024
const MAX_CONNECTIONS = 512
const ARRIVAL_MS = 10_000
const PROBE_TIMEOUT_MS = 5000

const STOPPING: Refusal = {
  status: 503,
  message: 'The bridge is stopping, so the call was not run. Try again shortly.',
  headers: { connection: 'close', 'retry-after': '5' },
}

async function readJson(request: IncomingMessage): Promise<{ body?: unknown; refusal?: Refusal }> {
  if (request.method !== 'POST') return {}
  try {
    const length = request.headers['content-length']
    const text = await getRawBody(request, { length, limit: MAX_BODY_BYTES, encoding: true })
    return { body: JSON.parse(text) }
  } catch (error) {
    // Closing on a client that is still sending would cost it the answer, so the rest is drained.
    request.resume()
    return dig(error, 'type') === 'entity.too.large'
      ? { refusal: { status: 413, message: 'The request is larger than the limit of 1 MB.' } }
      : { refusal: { status: 400, code: -32700, message: 'The request is not valid JSON.' } }
  }
}

/** Any reply will do. None comes when sockets or file descriptors have run out. */
function answers({ address, port }: AddressInfo): Promise<boolean> {
  const host = isEveryAddress(address) ? '127.0.0.1' : address
  return new Promise((resolve) => {
    const probe = { host, port, agent: false, signal: AbortSignal.timeout(PROBE_TIMEOUT_MS) }
    get(probe, (reply) => {
      reply.resume()
      resolve(true)
    }).on('error', () => resolve(false))
  })
}

export async function serveHttp(options: HttpOptions): Promise<HttpBridge> {
  const { service, address, flags, log, arrivalMs = ARRIVAL_MS } = options
  const { oauthIssuer, allowedHosts = [], allowedOrigins = [] } = flags
  const token = ownToken(flags.tokenFile)
  const oauthModule = oauthIssuer ? await import('./access/oauth.ts') : undefined

  const host = isIPv6(address.host) ? `[${address.host}]` : address.host
  const server = createServer({
    requestTimeout: arrivalMs,
    // Node's default is to look for late requests only every 30 s.
    connectionsCheckingInterval: arrivalMs / 5,
  })
  limitConnections(server, MAX_CONNECTIONS)
  await once(server.listen(address), 'listening').catch((cause: unknown) => {
    throw new Error(`Cannot listen on ${host}:${address.port}: ${messageOf(cause)}`, { cause })
  })
  const bound = server.address() as AddressInfo
  const url = `http://${host}:${bound.port}${PATH}`

  const resource = flags.oauthResource ?? url
  const oauth = oauthIssuer
    ? oauthModule?.protectResource({ issuer: oauthIssuer, resource, clock: systemClock, log })
    : undefined
  const policy = { allowedHosts: [url, resource, ...allowedHosts], allowedOrigins }
  const endpoint = createEndpoint({ service, policy, log })
  const inFlight = new Set<Promise<unknown>>()

  async function serveMcp(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { body, refusal: unreadable } = await readJson(request)
    const stopping = server.listening ? undefined : STOPPING
    // A subscription stays open for as long as its client likes, so a stop does not wait for it.
    if (dig(body, 'method') !== 'subscriptions/listen') {
      const answered: Promise<unknown> = Promise.allSettled([finished(response)]).then(() =>
        inFlight.delete(answered),
      )
      inFlight.add(answered)
    }
    const { caller, refusal = unreadable ?? stopping } = await authenticate(request, {
      token,
      oauth,
    })
    await endpoint.handle(request, response, { caller, body, refusal })
  }

  server.on('error', (error) => log.error({ err: error }, 'Cannot accept a connection'))
  server.on('request', (request: IncomingMessage, response: ServerResponse) => {
    const path = (request.url ?? '').replace(/\/?(\?.*)?$/, '')
    if (oauth?.metadataPaths.includes(path)) {
      oauth.sendMetadata(request, response)
    } else if (path === PATH) {
      serveMcp(request, response).catch((error: unknown) => {
        log.error({ err: error }, 'Cannot answer a request')
        response.destroy()
      })
    } else {
      sendRpcError(response, { status: 404, message: `Nothing is here. MCP is at ${PATH}.` })
    }
  })
  log.info({ url }, `Listening on ${url}`)

  return {
    url,
    isAnswering: () => answers(bound),
    async close() {
      server.close()
      while (inFlight.size > 0) await Promise.all(inFlight)
      await endpoint.close()
      server.closeAllConnections()
    },
  }
}
