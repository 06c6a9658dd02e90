import type { RequestHandler } from 'express'
import { sendRpcError } from '../src/mcp/http.ts'
import { callerOf } from './access.ts'
import type { Runtime } from './runtime.ts'
import type { PluginRouter, SignalKRequest } from './signalk.ts'

/** The running plugin, or else the reason why it is not. */
export type RuntimeSource = () => Promise<Runtime | string>

/** Routes are mounted once and outlive `stop`, so each request looks the runtime up afresh. */
export function mountMcp(router: PluginRouter, current: RuntimeSource): void {
  const mcp: RequestHandler = (request: SignalKRequest, response, next) => {
    current()
      .then(async (runtime) => {
        if (typeof runtime === 'string') {
          sendRpcError(response, { status: 503, message: runtime })
          return
        }
        const caller = callerOf(runtime.app, request)
        await runtime.readLine.wait(caller.account, request.body)
        await runtime.endpoint.handle(request, response, { caller, body: request.body })
      })
      .catch(next)
  }
  const readers = router.access?.('readonly') ?? router
  // Left undeclared, GET and DELETE would get the server's 401 in place of MCP's 405.
  for (const method of ['post', 'get', 'delete'] as const) readers[method]('/mcp', mcp)
}
