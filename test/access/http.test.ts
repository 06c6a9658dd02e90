import { once } from 'node:events'
import { createConnection } from 'node:net'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { connect } from '../boat/client.ts'
import { startInProcessBoat } from '../boat/in-process.ts'
import { post, READ_SPEED, serveInProcess } from './bridge.ts'

const TOKEN = 'the-bridge-has-this-token'
const CHAT = 'http://chat.test:8080'

let boat, bridge
beforeAll(async () => {
  boat = await startInProcessBoat()
  const names = { allowedHosts: ['boat.test'], allowedOrigins: [CHAT] }
  bridge = await serveInProcess(boat.gate, { token: TOKEN, ...names })
})
afterAll(() => boat.stop())

async function readName(url, options) {
  const client = await connect({ url, ...options })
  return client.read('name').finally(client.close)
}

test.for([1, 2])(
  'a client of SDK %i reads with the token, under a name that is not it',
  async (sdk) => {
    expect(await readName(bridge.url, { token: TOKEN, sdk })).toMatchObject({ value: 'Test boat' })
    expect(boat.receipts().at(-1)).toMatchObject({ caller: 'token-holder', status: 'ok' })
    expect(JSON.stringify(boat.receipts()) + bridge.output).not.toContain(TOKEN)
  },
)

test.for([
  ['no token', () => ({})],
  ['a wrong token', () => ({ token: `${TOKEN}s` })],
  ['another scheme', () => ({ headers: { authorization: `Basic ${TOKEN}` } })],
  ['the token in the query', () => ({ query: `?access_token=${TOKEN}` })],
])('a call with %s is challenged, recorded and not run', async ([, credentials]) => {
  const { query = '', ...request } = credentials()
  const before = boat.receipts().length
  const reply = await post(bridge.url + query, request)
  expect(reply.status).toBe(401)
  expect(reply.headers['www-authenticate']).toMatch(/^Bearer realm="purser"/)
  expect(boat.receipts().slice(before)).toMatchObject([
    { tool: 'read_sensor', caller: 'anonymous', error_class: 'request_rejected' },
  ])
})

test('even the list of tools needs the token', async () => {
  const body = { jsonrpc: '2.0', id: 1, method: 'tools/list' }
  expect((await post(bridge.url, { body })).status).toBe(401)
})

test('on loopback and without a token, everyone is anonymous', async () => {
  const { url } = await serveInProcess(boat.gate)
  await readName(url, { token: 'nobody-asked-for-this' })
  expect(boat.receipts().at(-1)).toMatchObject({ caller: 'anonymous', status: 'ok' })
})

test.for([
  [{ host: 'boat.test:3100' }, 200],
  [{ host: 'rebound.test:3100' }, 403],
  [{ host: 'host.docker.internal:3100' }, 200],
  [{ host: 'host.docker.internal.rebound.test' }, 403],
  [{ origin: CHAT }, 200],
  [{ origin: 'http://chat.test:8081' }, 403],
])('a call with %j gets %i', async ([headers, status]) => {
  expect((await post(bridge.url, { token: TOKEN, headers })).status).toBe(status)
})

test('a listed web page passes its preflight, and can read the challenge', async () => {
  const headers = { origin: CHAT, 'access-control-request-headers': 'authorization' }
  expect(await post(bridge.url, { method: 'OPTIONS', headers })).toMatchObject({
    status: 204,
    headers: {
      'access-control-allow-origin': CHAT,
      'access-control-allow-headers': 'authorization',
    },
  })
  const challenge = await post(bridge.url, { headers: { origin: CHAT } })
  expect(challenge.headers['access-control-expose-headers']).toContain('WWW-Authenticate')
})

const huge = JSON.stringify({ ...READ_SPEED, padding: 'x'.repeat(2 * 1024 * 1024) })

test.for([
  ['half a request', { body: '{"jsonrpc":' }, 400, '-32700'],
  ['an empty body', { body: '' }, 400, '-32700'],
  ['JSON that is no request', { body: 'null' }, 400, 'jsonrpc'],
  ['2 MB', { body: huge }, 413, '1 MB'],
  ['2 MB in chunks', { body: huge, headers: { 'transfer-encoding': 'chunked' } }, 413, '1 MB'],
  ['a GET', { method: 'GET' }, 405, 'jsonrpc'],
  ['another path', { path: '/sse' }, 404, 'MCP is at /mcp'],
  ['OAuth metadata', { path: '/.well-known/oauth-protected-resource' }, 404, '/mcp'],
])('%s is refused, and the bridge serves on', async ([, request, status, text]) => {
  const reply = await post(new URL(request.path ?? '/mcp', bridge.url), {
    token: TOKEN,
    ...request,
  })
  expect(reply).toMatchObject({ status, text: expect.stringContaining(text) })
  expect((await post(`${bridge.url}/`, { token: TOKEN })).status).toBe(200)
})

test.for([
  ['*/*', 200],
  ['application/json, */*;q=0.8', 200],
  ['text/html', 406],
])('an older client that accepts %s gets %i', async ([accept, status]) => {
  const reply = await post(bridge.url, { token: TOKEN, headers: { accept } })
  expect([reply.status, reply.text.includes('speedOverGround')]).toEqual([status, status === 200])
})

const HEAD = 'POST /mcp HTTP/1.1\r\nHost: 127.0.0.1\r\n'
const STALLS = ['', HEAD, `${HEAD}Content-Length: 100\r\n\r\n{"jsonrpc":`]

/** Clients that go quiet before, within or after their headers. */
async function stall(url, count) {
  const sockets = []
  onTestFinished(() => sockets.forEach((socket) => socket.destroy()))
  for (let n = 0; n < count; n++) {
    const socket = createConnection(new URL(url).port, '127.0.0.1').on('error', () => {})
    sockets.push(socket.resume())
    await once(socket, 'connect')
    socket.write(STALLS[n % STALLS.length])
  }
  return sockets
}

/** A bridge whose calls wait until `release` is called. */
async function startHolding(options) {
  const released = Promise.withResolvers()
  const held = { count: 0, release: released.resolve }
  onTestFinished(released.resolve)
  async function call(given) {
    held.count++
    await released.promise
    return boat.gate.call(given)
  }
  const service = { tools: boat.gate.tools, call, refuse: (...all) => boat.gate.refuse(...all) }
  return Object.assign(held, await serveInProcess(service, options))
}

test('520 half-sent requests lock nobody out, and cut off no call that is under way', async () => {
  const held = await startHolding({ arrivalMs: 600_000 })
  const underWay = post(held.url)
  await expect.poll(() => held.count).toBe(1)
  await stall(held.url, 520)

  expect(await held.isAnswering()).toBe(true)
  held.release()
  for (const reply of [await underWay, await post(held.url)]) {
    expect(reply).toMatchObject({ status: 200, text: expect.stringContaining('speedOverGround') })
  }
})

test('half-sent requests time out, and a call that takes longer than that does not', async () => {
  const held = await startHolding({ arrivalMs: 1000 })
  const slow = post(held.url)
  await expect.poll(() => held.count).toBe(1)
  const sockets = await stall(held.url, STALLS.length)
  await expect.poll(() => sockets.every((socket) => socket.closed)).toBe(true)
  held.release()
  expect((await slow).text).toContain('speedOverGround')
})

test('with every connection taken by a call that hangs, the bridge knows that it is not answering', async () => {
  const held = await startHolding({ arrivalMs: 600_000 })
  const calls = Array.from({ length: 512 }, () => post(held.url))
  await expect.poll(() => held.count).toBe(512)
  expect(await held.isAnswering()).toBe(false)
  held.release()
  await Promise.all(calls)
  expect(await held.isAnswering()).toBe(true)
})

test('an older client’s call puts no warning in the log', async () => {
  const warnings = []
  const note = ({ message }) => warnings.push(message)
  process.on('warning', note)
  onTestFinished(() => void process.off('warning', note))
  await readName(bridge.url, { token: TOKEN, sdk: 1 })
  expect(warnings).toEqual([])
})

const cancel = (requestId) => ({
  jsonrpc: '2.0',
  method: 'notifications/cancelled',
  params: { requestId },
})

test.for([
  ['a call and its cancellation', [READ_SPEED, cancel(1)], ['cancelled']],
  ['a cancellation and then its call', [cancel(1), READ_SPEED], ['cancelled']],
  ['one more call', [READ_SPEED, { ...READ_SPEED, id: 2 }, cancel(1)], ['cancelled', null]],
  ['the cancellation of another id', [READ_SPEED, cancel('1')], [null]],
])('a batch with %s ends, and each call has its receipt', async ([, body, errorClasses]) => {
  const before = boat.receipts().length
  const { text } = await post(bridge.url, { token: TOKEN, body })
  const receipts = boat.receipts().slice(before)
  expect(receipts.map(({ error_class }) => error_class)).toEqual(errorClasses)
  expect(text.split('"result"')).toHaveLength(errorClasses.includes(null) ? 2 : 1)
})
