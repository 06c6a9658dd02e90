import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { expect, it, onTestFinished } from 'vitest'
import { createLog } from '../../src/base/log.ts'
import { createEndpoint } from '../../src/mcp/http.ts'

it('a request that fails inside the SDK is answered under its own id', async () => {
  const log = createLog({ write() {} }, 'error')
  const policy = { allowedHosts: [], allowedOrigins: [] }
  const endpoint = createEndpoint({ service: { tools: [] }, policy, log })
  await endpoint.close()
  const server = createServer(async (request, response) =>
    endpoint.handle(request, response, { caller: {}, body: await json(request) }),
  ).listen(0, '127.0.0.1')
  onTestFinished(() => void server.close())
  await once(server, 'listening')

  const reply = await fetch(`http://127.0.0.1:${server.address().port}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ jsonrpc: '2.0', id: 7, method: 'tools/list' }),
  })
  expect(reply.status).toBe(500)
  expect(await reply.json()).toMatchObject({ id: 7, error: { code: -32603 } })
})
