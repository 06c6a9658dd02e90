import { setTimeout } from 'node:timers/promises'
import { gunzipSync } from 'node:zlib'
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest'
import { Fault } from '../../src/base/fault.ts'
import { sha256 } from '../../src/receipts/receipt.ts'
import { handClock } from '../support/clock.ts'
import { forwardingBoat, sailFleet } from './fleet.ts'
import { spansIn, startStandIn } from './stand-in.ts'

let shore
beforeEach(async () => {
  shore = await startStandIn()
})
afterEach(() => {
  shore.close()
  vi.unstubAllEnvs()
})

async function aboard(settings) {
  const boat = await forwardingBoat('Aava', { otlpUrl: shore.url, ...settings })
  onTestFinished(() => boat.stop())
  return boat
}

const hashesAshore = () => shore.spans().map((span) => span['purser.hash'])
const saysSo = (boat, words) => expect.poll(() => boat.status).toContain(words)

async function allArrive(boat) {
  await expect.poll(hashesAshore).toEqual(boat.receipts().map(({ hash }) => hash))
  await saysSo(boat, 'is up to date')
}

test('a question is a trace, and its calls are spans under it', async () => {
  vi.stubEnv('OTEL_EXPORTER_OTLP_HEADERS', 'authorization=Bearer%20key,x-fleet=north')
  const boat = await aboard({ otlpContent: true })
  await boat.ask('Are we near 60.1234, 24.5678?')
  await boat.read('name')
  await allArrive(boat)

  const [call, question, other] = shore.spans()
  const [receipt] = boat.receipts()
  expect(call).toMatchObject({
    name: 'execute_tool read_sensor',
    traceId: question.traceId,
    parentId: question.spanId,
    startedAt: receipt.started_at,
    'gen_ai.tool.call.id': receipt.tool_call_id,
    'gen_ai.tool.call.result': receipt.output_summary.display,
    'purser.seq': 1,
    'purser.boat': 'Aava',
  })
  expect(question).toMatchObject({ parentId: undefined, 'gen_ai.operation.name': 'invoke_agent' })
  expect(JSON.parse(question['gen_ai.input.messages'])).toEqual([
    { role: 'user', parts: [{ type: 'text', content: 'Are we near [position]?' }] },
  ])
  expect(other.parentId).toBeUndefined()
  expect(other.traceId).not.toBe(question.traceId)
  expect(shore.requests[0].headers).toMatchObject({
    authorization: 'Bearer key',
    'x-fleet': 'north',
  })
})

test.each([0, 130])(
  'no two spans share an id, with %i calls between two answers',
  async (calls) => {
    const boat = await aboard()
    const asking = { caller: 'ask via skipper', runId: 'one' }
    const pretence = { tool: 'purser.answer', runId: 'one', caller: { name: 'x', account: 'x' } }
    await boat.gate.refuse(pretence, new Fault('request_rejected', 'Wrong host.'))
    await boat.read('name', asking)
    await boat.ledger.recordOwn({ name: 'answer', status: 'ok', ...asking })
    await Promise.all(Array.from({ length: calls }, () => boat.read('name')))
    await boat.ledger.recordOwn({ name: 'answer', status: 'ok', ...asking })
    await allArrive(boat)
    const [pretender, call, answer] = shore.spans()
    expect([pretender.name, call.parentId]).toEqual(['execute_tool unknown', answer.spanId])
  },
)

test('a login whose name starts with "ask" has asked no question', async () => {
  const boat = await aboard({ otlpContent: true })
  await boat.read('name', { caller: 'ask-bot', runId: 'near 230123456' })
  await allArrive(boat)
  expect(shore.spans()).toMatchObject([{ parentId: undefined, 'purser.run_id': 'near [mmsi]' }])
})

test('a sign-in page that does not say it is HTML is not taken for the collector', async () => {
  shore.fault = (response) => response.end('<!doctype html><title>Marina</title>')
  const boat = await aboard()
  await boat.read('name')
  await saysSo(boat, 'a web page answers')
})

test('what an older release left unmasked is masked on its way out', async () => {
  const boat = await aboard({ otlpContent: true })
  await boat.read('name')
  const [{ seq, hash, ...draft }] = boat.receipts()
  await boat.ledger.record({
    ...draft,
    input_hash: sha256(seq + hash),
    subject: 'vessels.230123456',
  })
  await allArrive(boat)
  expect(shore.spans()[1]['purser.subject']).toBe('vessels.[mmsi]')
})

test.each([
  ['an outage', 503, {}, 'HTTP 503'],
  ['a wrong key', 401, {}, 'OTEL_EXPORTER_OTLP_HEADERS'],
  ['a wrong address', 404, {}, 'HTTP 404'],
  ['a 400 for every request', 400, {}, 'HTTP 400'],
  ['a 413 for every request', 413, {}, 'HTTP 413'],
  ['a 200 with nothing to show for it', 200, {}, 'no OTLP collector'],
  ['a redirect', 302, { location: '/elsewhere' }, 'HTTP 302'],
  ['a marina’s sign-in page', 200, { 'content-type': 'text/html' }, 'a web page answers'],
])('%s loses nothing, and the status says how far behind it is', async (_, code, headers, why) => {
  shore.fault = (response) => response.writeHead(code, headers).end()
  const boat = await aboard()
  for (let call = 0; call < 3; call++) await boat.read('name')
  await saysSo(boat, 'is 3 receipts behind')
  await saysSo(boat, why)
  await boat.restart()
  shore.fault = undefined
  await allArrive(boat)
})

test('Retry-After is obeyed, whatever new receipts come', async () => {
  shore.fault = (response) => response.writeHead(429, { 'retry-after': '600' }).end()
  const boat = await aboard()
  await boat.read('name')
  await saysSo(boat, 'HTTP 429')
  await boat.read('name')
  await setTimeout(300)
  expect(shore.requests).toHaveLength(1)
})

test('a batch that is too large is halved, and grows again', async () => {
  const boat = await aboard({ otlpUrl: '' })
  await Promise.all(Array.from({ length: 80 }, () => boat.read('name')))
  expect([shore.requests, boat.status]).toEqual([[], ''])
  shore.fault = (response, body) => body.length > 2000 && response.writeHead(413).end()
  boat.settings.otlpUrl = `${shore.url}/v1/traces/`
  await boat.restart()
  await allArrive(boat)
  expect(shore.requests[0].bytes).toBeGreaterThan(2000)
  shore.fault = (response) => response.writeHead(503).end()
  await Promise.all(Array.from({ length: 200 }, () => boat.read('name')))
  shore.fault = undefined
  await allArrive(boat)
  expect(Math.max(...shore.requests.slice(-4).map(({ bytes }) => bytes))).toBeGreaterThan(2500)
})

test('the day’s allowance holds across a restart, and the rest goes tomorrow', async () => {
  const clock = handClock()
  const boat = await aboard({ clock, otlpUrl: '', otlpDailyMB: 0.01 })
  await Promise.all(Array.from({ length: 110 }, () => boat.read('name')))
  boat.settings.otlpUrl = shore.url
  for (let starts = 0; starts < 2; starts++) {
    await boat.restart()
    await saysSo(boat, 'allowance is spent')
  }
  expect(shore.requests.reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThan(10_000)
  expect(hashesAshore().length).toBeGreaterThan(0)
  expect(hashesAshore().length).toBeLessThan(110)
  clock.pass(86_400)
  await allArrive(boat)
})

test('a dead link spends none of the allowance', async () => {
  shore.close()
  const boat = await aboard({ otlpDailyMB: 0.002 })
  await boat.read('name')
  await saysSo(boat, 'ECONNREFUSED')
  await setTimeout(300)
  expect(boat.status).toContain('ECONNREFUSED')
})

test.each(['collector', 'ftp://127.0.0.1', 'http://me:secret@127.0.0.1'])(
  'the address %j is named as wrong, and reads go on',
  async (otlpUrl) => {
    const boat = await aboard({ otlpUrl })
    expect(boat.status).toMatch(/^Nothing is forwarded: otlpUrl must/)
    expect(boat.status).not.toContain('secret')
    expect((await boat.read('name')).result.value).toBe('Aava')
  },
)

test('a small fleet, with cut links, 429s and restarts, loses and doubles no span', async () => {
  const { hashes, cut, refused } = await sailFleet({ url: shore.url, boats: 3, watches: 4 })
  expect(hashes).toHaveLength(120)
  expect(hashesAshore().toSorted()).toEqual(hashes.toSorted())
  expect(Math.min(cut, refused)).toBeGreaterThan(0)
})

const JSON_TYPE = { 'content-type': 'application/json' }
const PROTOBUF_TYPE = { 'content-type': 'application/x-protobuf' }

test('by default no words leave the boat, wherever a receipt holds them', async () => {
  const boat = await aboard()
  const who = { caller: 'ask via Zebra', runId: 'Zebra crossing' }
  await boat.read('name')
  await boat.read('Zebra', who)
  await boat.gate.call({ tool: 'zebra', caller: { name: 'Zebra', account: 'x' } })
  const words = {
    question: 'Zebra?',
    display: 'Zebra.',
    comment: 'Zebra',
    plan: { english: 'Zebra' },
  }
  const facts = { model: 'Zebra', conversation_id: 'Zebra', status: 'Zebra!', future: 'Zebra' }
  await boat.ledger.recordOwn({
    name: 'answer',
    status: 'ok',
    errorClass: 'Zebra!',
    ...who,
    words,
    facts,
  })
  await boat.ledger.recordOwn({ name: 'note', status: 'ok', display: 'Zebra' })
  const [{ seq, hash, ...draft }] = boat.receipts()
  await boat.ledger.record({
    ...draft,
    input_hash: sha256(seq + hash),
    output_summary: { ...draft.output_summary, stale: ['Zebra'] },
    action: { action_id: 'a', value: 'Zebra', observed: 'Zebra', approver: 'Zebra' },
  })
  await boat.ask('Zebra?')
  await allArrive(boat)
  expect(shore.requests.map(({ body }) => gunzipSync(body)).join()).not.toMatch(/zebra|Aava/i)
  expect(shore.spans().slice(-2)).toMatchObject([
    { name: 'execute_tool read_sensor', 'purser.result': 'ok' },
    { 'gen_ai.conversation.id': 'ab12'.repeat(6) },
  ])
})

test('with otlpContent, a model’s plan and comment go too, masked', async () => {
  const boat = await aboard({ otlpContent: true })
  const words = {
    comment: 'Use password Hunter22x',
    plan: { english: 'Off 50 06 N 004 12 W?', needs_results: false },
  }
  await boat.ledger.recordOwn({ name: 'answer', status: 'ok', words })
  await allArrive(boat)
  const plan = { english: 'Off [position]?', needs_results: false }
  expect(boat.receipts()[0].output_summary.plan).toEqual(plan)
  expect(shore.spans()).toMatchObject([
    { 'purser.comment': 'Use password [withheld]', 'purser.plan': JSON.stringify(plan) },
  ])
})

test.each([
  ['text/plain', 'Welcome to the marina. Please sign in.'],
  ['application/json', '{"captive":true}'],
  ['application/x-protobuf', 'Welcome to the marina.'],
])('a 200 of %s that is no OTLP reply is retried', async (type, text) => {
  shore.fault = (response) => response.writeHead(200, { 'content-type': type }).end(text)
  const boat = await aboard()
  await boat.read('name')
  await saysSo(boat, 'no OTLP collector')
  shore.fault = undefined
  await allArrive(boat)
})

test.each([
  [400, PROTOBUF_TYPE, Buffer.from('\x08\x03\x12\x08bad span')],
  [400, JSON_TYPE, '{"message":"bad span"}'],
  [413, { 'content-type': 'text/plain' }, 'bad span'],
])('a span that gets %i is skipped and counted, and the rest arrive', async (code, type, why) => {
  const boat = await aboard({ otlpUrl: '' })
  await Promise.all(Array.from({ length: 20 }, () => boat.read('name')))
  shore.fault = (response, body) =>
    spansIn(body).some((span) => span['purser.seq'] === 7) &&
    response.writeHead(code, type).end(why)
  boat.settings.otlpUrl = shore.url
  for (let starts = 0; starts < 2; starts++) {
    await boat.restart()
    await saysSo(boat, 'is up to date. 1 receipt will never arrive')
    expect(boat.status).toContain(`HTTP ${code}, "bad span"`)
  }
  expect(hashesAshore()).toEqual(
    boat.receipts().flatMap(({ seq, hash }) => (seq === 7 ? [] : hash)),
  )
})

test.each([
  [JSON_TYPE, '{"partialSuccess":{"rejectedSpans":"1","errorMessage":"too old"}}'],
  [PROTOBUF_TYPE, Buffer.from('\x0a\x0b\x08\x01\x12\x07too old')],
])('a partial success in %j is counted, and not sent again', async (type, reply) => {
  shore.fault = (response) => response.writeHead(200, type).end(reply)
  const boat = await aboard()
  await boat.read('name')
  await saysSo(boat, 'is up to date. 1 receipt will never arrive')
  expect([boat.status, shore.requests.length]).toEqual([expect.stringContaining('"too old"'), 1])
})

test.each([
  [
    'a dated Retry-After with no Date',
    503,
    { 'retry-after': new Date(Date.now() + 3600_000).toUTCString() },
  ],
  ['a status that OTLP does not retry', 500, {}],
])('%s is not followed by a quick retry', async (_, code, headers) => {
  shore.fault = (response) =>
    Object.assign(response, { sendDate: false }).writeHead(code, headers).end()
  const boat = await aboard({ pace: { gatherMs: 5, retryMs: 5, longestMs: 60_000 } })
  await boat.read('name')
  await saysSo(boat, `HTTP ${code}`)
  await setTimeout(200)
  expect(shore.requests).toHaveLength(1)
})
