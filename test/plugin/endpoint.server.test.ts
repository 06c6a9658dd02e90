import { request } from 'node:http'
import { hostname } from 'node:os'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startBoat } from '../boat/boat.ts'

let boat
beforeAll(async () => {
  const settings = { allowedHosts: ['Boat.lan'], allowedOrigins: ['http://chart-table:8080/'] }
  boat = await startBoat({ settings })
  await boat.send({ 'navigation.anchor.maxRadius': 35 })
})
afterAll(() => boat.stop())

const toolCall = (params) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })
const READ = toolCall({ name: 'read_sensor', arguments: { path: 'navigation.anchor.maxRadius' } })

/** A bare request, as an older client would send it. Unlike fetch, this can set Host. */
function send(message, headers = {}, method = 'POST') {
  const defaults = {
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  }
  return new Promise((resolve, reject) => {
    const sent = request(
      boat.mcpUrl,
      { method, headers: { ...defaults, ...headers } },
      async (reply) => {
        const text = (await reply.toArray()).join('')
        const json = /^(?:data: )?(\{.*)$/m.exec(text)?.[1]
        resolve({
          status: reply.statusCode,
          headers: reply.headers,
          body: json && JSON.parse(json),
        })
      },
    )
    sent.on('error', reject).end(message && JSON.stringify(message))
  })
}

/** The receipts that one request leaves. */
async function receiptsFor(message, headers = {}, count = 1) {
  const before = boat.receipts().length
  const reply = await send(message, headers)
  await expect.poll(() => boat.receipts().length - before).toBe(count)
  return { ...reply, receipts: boat.receipts().slice(before) }
}

describe('Host', () => {
  it.each(['localhost:3000', '192.168.1.5', '[::1]:3000', 'pi.local', 'boat.lan:80', hostname()])(
    'admits %s',
    async (host) => expect((await send(READ, { host })).status).toBe(200),
  )

  it.each([
    'rebound.example',
    'boat.lan.example',
    'localhost.example',
    '127.0.0.1.example',
    'x@localhost',
  ])('refuses %s, with a receipt', async (host) => {
    expect(await receiptsFor(READ, { host })).toMatchObject({
      status: 403,
      body: { error: { message: expect.stringContaining('allowedHosts') } },
      receipts: [
        { tool: 'read_sensor', status: 'terminal_error', error_class: 'request_rejected' },
      ],
    })
  })
})

describe('Origin', () => {
  it('admits the server’s own and the listed ones, and answers CORS for them', async () => {
    for (const origin of [boat.url, 'http://chart-table:8080']) {
      const reply = await send(READ, { origin })
      expect([reply.status, reply.headers['access-control-allow-origin']]).toEqual([200, origin])
    }
    const asking = {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'mcp-name',
    }
    const preflight = await send(
      undefined,
      { origin: 'http://chart-table:8080', ...asking },
      'OPTIONS',
    )
    expect(preflight).toMatchObject({
      status: 204,
      headers: { 'access-control-allow-headers': 'mcp-name' },
    })
  })

  it.each(['http://other.example', 'http://chart-table:9090', 'http://127.0.0.1:1', 'null'])(
    'refuses %s',
    async (origin) => {
      const reply = await send(READ, { origin })
      expect([reply.status, reply.headers['access-control-allow-origin']]).toEqual([403, undefined])
    },
  )
})

it.each(['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'])(
  'initializes %s',
  async (protocolVersion) => {
    const params = { protocolVersion, capabilities: {}, clientInfo: { name: 'old', version: '1' } }
    const { body, headers } = await send({ jsonrpc: '2.0', id: 1, method: 'initialize', params })

    expect(body.result).toMatchObject({
      protocolVersion,
      instructions: expect.stringContaining('null'),
    })
    expect(headers['mcp-session-id']).toBeUndefined()
  },
)

it.each(['GET', 'DELETE'])('answers %s with 405', async (method) => {
  expect((await send(undefined, {}, method)).status).toBe(405)
})

describe('one true receipt for', () => {
  it('arguments sent as a JSON string', async () => {
    const params = { name: 'read_sensor', arguments: '{"path":"navigation.anchor.maxRadius"}' }
    expect(await receiptsFor(toolCall(params))).toMatchObject({
      body: { result: { structuredContent: { value: 35 } } },
      receipts: [{ status: 'ok', subject: 'navigation.anchor.maxRadius', caller: 'anonymous' }],
    })
  })

  it('an unknown tool', async () => {
    expect(await receiptsFor(toolCall({ name: 'get_depth' }))).toMatchObject({
      body: { error: { code: -32602, message: expect.stringContaining('read_sensor') } },
      receipts: [{ tool: 'get_depth', status: 'terminal_error', error_class: 'unknown_tool' }],
    })
  })

  it('a megabyte of arguments', async () => {
    const reply = await receiptsFor(
      toolCall({ name: 'read_sensor', arguments: { path: 'z'.repeat(1e6) } }),
    )
    expect(reply.receipts).toMatchObject([{ error_class: 'arguments_too_large', subject: null }])
    expect(JSON.stringify(reply.body).length).toBeLessThan(1000)
  })

  it.each([
    ['a wrong Accept header', READ, { accept: 'text/html' }],
    ['a 2026 header without its envelope', READ, { 'mcp-protocol-version': '2026-07-28' }],
    ['a call sent as a notification', { ...READ, id: undefined }, {}],
    ['parameters that are no object', toolCall(7), {}],
  ])('%s', async (_, message, headers) => {
    const { receipts } = await receiptsFor(message, headers)
    expect(receipts).toMatchObject([{ status: 'terminal_error', error_class: 'request_rejected' }])
  })

  it('each call of a batch', async () => {
    const { receipts } = await receiptsFor([READ, { ...READ, id: 2 }], {}, 2)
    expect(receipts.map((receipt) => receipt.status)).toEqual(['ok', 'ok'])
  })
})

it('takes the run id from _meta, then X-Run-Id, then traceparent', async () => {
  const trace = '4bf92f3577b34da6a3ce929d0e0e4736'
  const traceparent = `00-${trace}-00f067aa0ba902b7-01`
  const withMeta = toolCall({ ...READ.params, _meta: { 'purser/run_id': 'meta' } })
  const runOf = async (...request) => (await receiptsFor(...request)).receipts[0].run_id

  expect(await runOf(withMeta, { 'x-run-id': 'header', traceparent })).toBe('meta')
  expect(await runOf(READ, { 'x-run-id': 'header', traceparent })).toBe('header')
  expect(await runOf(READ, { traceparent })).toBe(trace)
})

it.each([1, 2])('gives SDK %i errors that pass its check of the output schema', async (sdk) => {
  const client = await boat.connect({ sdk })
  expect(await client.callRaw('read_sensor', {})).toMatchObject({
    isError: true,
    structuredContent: { status: 'error', error_class: 'invalid_arguments' },
  })
})

it('lists flat input schemas that a local model server can compile', async () => {
  const { tools } = await boat.connect()
  for (const { name, inputSchema, outputSchema, annotations } of tools) {
    expect(JSON.stringify(inputSchema)).not.toMatch(/"(pattern|\$ref|anyOf|oneOf|maxLength)"/)
    for (const { type } of Object.values(inputSchema.properties)) {
      expect(['string', 'number', 'integer', 'boolean']).toContain(type)
    }
    expect(outputSchema.required).toEqual(['status', 'display'])
    expect(annotations.readOnlyHint).toBe(!['set_watch', 'cancel_watch', 'add_note'].includes(name))
  }
})
