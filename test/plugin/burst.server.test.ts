// Calls that reach the server in one turn of its loop.
import { once } from 'node:events'
import { connect } from 'node:net'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'

const LIGHT = 'electrical.switches.deckLight.state'
const MODERN = '2026-07-28'
const READS = 100

let boat
beforeAll(async () => {
  boat = await startBoat({
    settings: { writes: [{ path: LIGHT, values: [0, 1], approval: false }] },
  })
})
afterAll(() => boat.stop())

function post(route, json, headers = []) {
  const body = JSON.stringify(json)
  return [
    `POST /plugins/signalk-purser/${route} HTTP/1.1`,
    'host: 127.0.0.1',
    'content-type: application/json',
    `content-length: ${body.length}`,
    ...headers,
    '',
    body,
  ].join('\r\n')
}

function call(run, name, given, version = MODERN) {
  const modern = {
    'io.modelcontextprotocol/protocolVersion': version,
    'io.modelcontextprotocol/clientCapabilities': {},
  }
  const _meta = { 'purser/run_id': run, ...(version === MODERN && modern) }
  const params = { name, arguments: given, _meta }
  return post('mcp', { jsonrpc: '2.0', id: 1, method: 'tools/call', params }, [
    `mcp-protocol-version: ${version}`,
    'mcp-method: tools/call',
    `mcp-name: ${name}`,
  ])
}

const reads = (run, version) =>
  Array(READS).fill(call(run, 'read_sensor', { path: 'name' }, version))

async function openSocket() {
  const socket = connect(boat.port, '127.0.0.1').resume()
  onTestFinished(() => socket.destroy())
  await once(socket, 'connect')
  return socket
}

/** The server is paused while they are sent, each on a connection of its own. Gives the replies' statuses as they come. */
async function sendTogether(requests, { thenLeave = false } = {}) {
  const sockets = await Promise.all(requests.map(openSocket))
  // Connections are accepted in order, so once this is answered the server has them all.
  const last = await openSocket()
  last.write('GET /signalk HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n')
  await once(last, 'data')
  const statuses = []
  for (const socket of sockets)
    socket.once('data', (head) => statuses.push(+String(head).split(' ')[1]))
  process.kill(boat.pid, 'SIGSTOP')
  try {
    for (const [n, socket] of sockets.entries()) {
      await new Promise((sent) => socket.write(requests[n], sent))
      if (thenLeave) socket.destroy()
    }
  } finally {
    process.kill(boat.pid, 'SIGCONT')
  }
  return statuses
}

async function receiptsOf(run, count) {
  const found = () => boat.receipts().filter(({ run_id }) => run_id === run)
  await expect.poll(found).toHaveLength(count)
  return found()
}

test('reads take turns, and a write and its check wait behind none of them', async () => {
  // A value that is refused has exactly one receipt.
  const write = call('mixed', 'set_value', { path: LIGHT, value: '7' })
  const check = call('mixed', 'check_action', { action_id: 'none' })
  await sendTogether([...reads('mixed'), write, check])
  const receipts = await receiptsOf('mixed', READS + 2)
  const lastStart = (name) => Date.parse(receipts.findLast(({ tool }) => tool === name).started_at)
  expect(lastStart('set_value')).toBeLessThan(lastStart('read_sensor'))
  expect(lastStart('check_action')).toBeLessThan(lastStart('read_sensor'))
})

test.each([MODERN, '2025-11-25'])(
  'a read whose %s client leaves before its turn is cancelled',
  async (version) => {
    await sendTogether(reads(version, version), { thenLeave: true })
    const classes = (await receiptsOf(version, READS)).map(({ error_class }) => error_class)
    expect(classes).toContain('cancelled')
    expect(classes).not.toContain('request_rejected')
  },
)

test('large reads past the budget are refused with receipts, and a small write goes through', async () => {
  const large = call('large', 'read_sensor', { path: 'name', junk: 'x'.repeat(50_000) })
  const write = call('large', 'set_value', { path: LIGHT, value: '7' })
  const statuses = await sendTogether([...Array(150).fill(large), write])
  await expect.poll(() => statuses).toHaveLength(151)
  expect(new Set(statuses)).toEqual(new Set([200, 429]))
  const receipts = await receiptsOf('large', 151)
  const classes = (name) =>
    new Set(receipts.filter(({ tool }) => tool === name).map((each) => each.error_class))
  expect(classes('read_sensor')).toEqual(new Set(['arguments_too_large', 'request_rejected']))
  expect(classes('set_value')).not.toContain('request_rejected')

  await sendTogether([large])
  expect((await receiptsOf('large', 152)).at(-1).error_class).toBe('arguments_too_large')
})

// This leaves the plugin stopped, so it comes last.
test('reads that are waiting when the plugin stops get their answers and receipts', async () => {
  await sendTogether([...reads('stopped'), post('config', { enabled: false, configuration: {} })])
  const receipts = await receiptsOf('stopped', READS)
  expect(receipts.filter(({ error_class }) => error_class)).toEqual([])
  await expect.poll(async () => (await boat.pluginStatus()).message).toBe('Stopped')
})
