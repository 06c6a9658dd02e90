import type { RequestHandler, Response } from 'express'
import { smallPartsOf } from '../src/mcp/batch.ts'
import { sendRpcError, type Refusal } from '../src/mcp/http.ts'
import { callerOf } from './access.ts'
import type { Runtime } from './runtime.ts'
import type { PluginRouter, SignalKRequest } from './signalk.ts'

/** The running plugin, or else the reason why it is not. */
export type RuntimeSource = () => Promise<Runtime | string>

/** Not a 5xx, which a relay would count against its breaker. */
const TOO_MANY_BYTES: Refusal = {
  status: 429,
  message: 'Too many large requests are waiting, so this one was not run. Send a smaller one.',
  headers: { 'retry-after': '5' },
}

async function serve(runtime: Runtime, request: SignalKRequest, response: Response): Promise<void> {
  const { app, bodyBudget, endpoint, readLine } = runtime
  const caller = callerOf(app, request)
  const release = bodyBudget.take(request.body)
  if (!release) {
    request.body = smallPartsOf(request.body)
    await endpoint.handle(request, response, {
      caller,
      body: request.body,
      refusal: TOO_MANY_BYTES,
    })
    return
  }
  try {
    await readLine.wait(caller.account, request.body)
    await endpoint.handle(request, response, { caller, body: request.body })
  } finally {
    release()
  }
}

/** Routes are mounted once and outlive `stop`, so each request looks the runtime up afresh. */
export function mountMcp(router: PluginRouter, current: RuntimeSource): void {
  const mcp: RequestHandler = (request: SignalKRequest, response, next) => {
    current()
      .then(async (runtime) => {
        if (typeof runtime === 'string') {
          sendRpcError(response, { status: 503, message: runtime })
          return
        }
        await serve(runtime, request, response)
      })
      .catch(next)
  }
  const readers = router.access?.('readonly') ?? router
  // Left undeclared, GET and DELETE would get the server's 401 in place of MCP's 405.
  for (const method of ['post', 'get', 'delete'] as const) readers[method]('/mcp', mcp)
}
