import type { RequestHandler, Response } from 'express'
import { sendRpcError } from '../src/mcp/http.ts'
import { callerOf } from './access.ts'
import type { Runtime } from './runtime.ts'
import type { PluginRouter, SignalKRequest } from './signalk.ts'

export type Handler = (
  runtime: Runtime,
  request: SignalKRequest,
  response: Response,
) => Promise<void> | void

/** The running plugin, or else the reason why it is not. */
export type RuntimeSource = () => Promise<Runtime | string>

/** Routes are mounted once and outlive `stop`, so each request looks the runtime up afresh. */
export function whileRunning(current: RuntimeSource, handler: Handler): RequestHandler {
  return (request, response, next) => {
    current()
      .then((runtime) =>
        typeof runtime === 'string'
          ? sendRpcError(response, 503, runtime)
          : handler(runtime, request, response),
      )
      .catch(next)
  }
}

export function mountMcp(router: PluginRouter, current: RuntimeSource): void {
  const mcp = whileRunning(current, ({ app, endpoint }, request, response) =>
    endpoint.handle(request, response, { caller: callerOf(app, request), body: request.body }),
  )
  const readers = router.access?.('readonly') ?? router
  // Left undeclared, GET and DELETE would get the server's 401 in place of MCP's 405.
  for (const method of ['post', 'get', 'delete'] as const) readers[method]('/mcp', mcp)
}
