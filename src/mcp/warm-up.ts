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

const answer = (): Promise<CallAnswer> =>
  Promise.resolve({ result: { status: 'ok', display: '' }, toolCallId: '', recorded: true })
const NO_TOOLS: ToolService = { tools: [], call: answer, refuse: answer }

/**
 * The SDK builds its schemas on their first use. Paid at start-up, on a server with no tools, that
 * does not hold up the instruments when the first call comes.
 */
export async function warmUpSdk(): Promise<void> {
  const sdk = createMcpHandler(async () => {
    await setImmediate()
    return createServer(NO_TOOLS, NOBODY)
  })
  const headers = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
    'mcp-protocol-version': VERSION,
    'mcp-method': 'tools/call',
    'mcp-name': 'none',
  }
  const request = new Request('http://localhost/mcp', { method: 'POST', headers })
  const parsedBody = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'none', _meta },
  }
  await setImmediate()
  await (await sdk.fetch(request, { parsedBody })).text()
  await sdk.close()
}
