import type { IncomingMessage, ServerResponse } from 'node:http'
import { createMcpHandler, type AuthInfo } from '@modelcontextprotocol/server'
import type { Logger } from 'pino'
import type { Caller } from '../base/caller.ts'
import { cancelled } from '../base/deadline.ts'
import { Fault } from '../base/fault.ts'
import type { ToolService } from '../gate/service.ts'
import { dig } from '../base/json.ts'
import { messagesIn, withoutCancelled } from './batch.ts'
import { callFrom, type Sender } from './call.ts'
import { objectionTo, type HostPolicy } from './host-policy.ts'
import { createServer } from './server.ts'
import { sendWebResponse, webRequestOf } from './web-exchange.ts'

/** The SDK's status for a request whose client has left. */
const CLIENT_LEFT = 499

/** Why a request may not be served, such as for its credentials. */
export interface Refusal {
  status: number
  message: string
  /** The JSON-RPC error code, where the specification names one. */
  code?: number
  headers?: Record<string, string>
}

const INTERNAL_ERROR: Refusal = { status: 500, message: 'Internal server error', code: -32603 }

export interface McpEndpoint {
  /** `body` is the request's JSON, already parsed. Never rejects. */
  handle(
    request: IncomingMessage,
    response: ServerResponse,
    known: { caller: Caller; body: unknown; refusal?: Refusal | undefined },
  ): Promise<void>
  close(): Promise<void>
}

interface Exchange {
  sender: Sender
  reachedService: boolean
}

const rejected = (reason: string): Fault => new Fault('request_rejected', reason)

/** A refusal outside MCP, in the shape in which MCP clients show its message. */
export function sendRpcError(
  response: ServerResponse,
  { status, message, code = -32000 }: Refusal,
  id: unknown = null,
): void {
  response.writeHead(status, { 'content-type': 'application/json' })
  response.end(JSON.stringify({ jsonrpc: '2.0', error: { code, message }, id }))
}

function allowOrigin({ headers }: IncomingMessage, response: ServerResponse): void {
  if (headers.origin === undefined) return
  response.setHeader('access-control-allow-origin', headers.origin)
  response.setHeader('access-control-allow-methods', 'POST, GET, DELETE')
  response.setHeader(
    'access-control-allow-headers',
    headers['access-control-request-headers'] ?? '',
  )
  response.setHeader('access-control-expose-headers', 'WWW-Authenticate, Retry-After')
  response.appendHeader('vary', 'Origin')
}

/** In HTTP, a wildcard or no `Accept` at all takes any type. The SDK wants both of its types named. */
function spellOutAccept(headers: Headers): void {
  if ((headers.get('accept') ?? '*/*').includes('*/*')) {
    headers.set('accept', 'application/json, text/event-stream')
  }
}

/** MCP over HTTP without sessions, for clients of 2026-07-28 and of the revisions before it. */
export function createEndpoint(options: {
  service: ToolService
  policy: HostPolicy
  log: Logger
}): McpEndpoint {
  const { service, policy, log } = options
  const onerror = (error: Error): void => log.debug({ err: error }, 'MCP request rejected')
  const sdk = createMcpHandler(
    ({ authInfo }) => {
      const exchange = authInfo?.extra?.exchange as Exchange
      return createServer(service, exchange.sender, () => (exchange.reachedService = true))
    },
    { onerror },
  )

  /** Calls that are turned away before they reach the gate get their receipts here. */
  async function recordRejection(body: unknown, sender: Sender, fault: Fault): Promise<void> {
    await Promise.all(
      messagesIn(body)
        .filter((message) => dig(message, 'method') === 'tools/call')
        .map((message) => service.refuse(callFrom(dig(message, 'params'), sender), fault)),
    )
  }

  async function serve(request: Request, sender: Sender, given: unknown): Promise<Response> {
    const { rest: body, withdrawn } = withoutCancelled(given)
    if (withdrawn.length > 0) await recordRejection(withdrawn, sender, cancelled())
    const exchange: Exchange = { sender, reachedService: false }
    // The SDK hands `authInfo` to the factory untouched. It is the one way to get the caller there.
    const authInfo: AuthInfo = { token: '', clientId: '', scopes: [], extra: { exchange } }
    spellOutAccept(request.headers)
    // For clients before 2026-07-28, the SDK would not notice one that has left already.
    const reply = request.signal.aborted
      ? new Response(null, { status: CLIENT_LEFT })
      : await sdk.fetch(request, { authInfo, parsedBody: body })
    if (reply.status !== 200 && !exchange.reachedService) {
      const invalid = rejected(`The MCP request was not valid (HTTP ${reply.status}).`)
      await recordRejection(body, sender, reply.status === CLIENT_LEFT ? cancelled() : invalid)
    }
    return reply
  }

  return {
    async handle(request, response, { caller, body, refusal }) {
      const sender = { caller, headers: request.headers }
      const objection = objectionTo(request.headers, policy)
      if (objection !== undefined) {
        await recordRejection(body, sender, rejected(objection))
        // Signal K's own CORS layer has already welcomed every origin.
        response.removeHeader('access-control-allow-origin')
        sendRpcError(response, { status: 403, message: objection })
        return
      }
      allowOrigin(request, response)
      // A browser sends its preflight without credentials.
      if (request.method === 'OPTIONS') {
        response.writeHead(204).end()
      } else if (refusal) {
        await recordRejection(body, sender, rejected(refusal.message))
        response.setHeaders(new Headers(refusal.headers))
        sendRpcError(response, refusal)
      } else {
        try {
          await sendWebResponse(
            await serve(webRequestOf(request, response), sender, body),
            response,
          )
        } catch (error) {
          log.debug({ err: error }, 'MCP request failed')
          sendRpcError(response, INTERNAL_ERROR, dig(body, 'id'))
        }
      }
    },
    close: () => sdk.close(),
  }
}
