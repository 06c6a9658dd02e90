import { setImmediate } from 'node:timers/promises'
import { createMcpHandler } from '@modelcontextprotocol/server'
import type { CallAnswer, ToolService } from '../gate/service.ts'
import { createServer } from './server.ts'

const NOBODY = { caller: { name: '', account: '', mayWrite: false } }
const VERSION = '2026-07-28'
const _meta = {
  'io.modelcontextprotocol/protocolVersion': VERSION,
  'io.modelcontextprotocol/clientCapabilities': {},
}
const headers = {
  'content-type': 'application/json',
  accept: 'application/json, text/event-stream',
  'mcp-protocol-version': VERSION,
  'mcp-method': 'tools/call',
  'mcp-name': 'none',
}
const parsedBody = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'none', _meta } }

const answer = (): Promise<CallAnswer> =>
  Promise.resolve({ result: { status: 'ok', display: '' }, toolCallId: '', recorded: true })
const NO_TOOLS: ToolService = { tools: [], call: answer, refuse: answer }

/**
 * V8 compiles a function at about its 500th call. Hundreds of functions run once for each request,
 * so they would all be compiled at once, and the process would keep some 15 MiB of that peak. With
 * a head start, the SDK's functions reach 500 calls earlier than the rest, which splits the peak.
 */
const HEAD_START = 40

async function makeCalls(): Promise<void> {
  const sdk = createMcpHandler(async () => {
    await setImmediate()
    return createServer(NO_TOOLS, NOBODY)
  })
  for (let calls = 0; calls < HEAD_START; calls++) {
    const request = new Request('http://localhost/mcp', { method: 'POST', headers })
    await setImmediate()
    await (await sdk.fetch(request, { parsedBody })).text()
  }
  await sdk.close()
}

let warmedUp: Promise<void> | undefined

/**
 * The SDK builds its schemas on their first use. Paid at start-up, on a server with no tools, that
 * does not hold up the instruments when the first call comes. Once in a process is enough.
 */
export function warmUpSdk(): Promise<void> {
  return (warmedUp ??= makeCalls())
}
