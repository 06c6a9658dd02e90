// No flood starves a write, and no limit holds back off.
import { expect, test } from 'vitest'
import { z } from 'zod'
import { Allowances, REFUSED_WRITES_PER_DAY } from '../../src/gate/allowances.ts'
import { MAX_RUNNING, MAX_WAITING_PER_ACCOUNT } from '../../src/gate/load/calls.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { BAD_GATEWAY, HEATING, login, OK, PUMP, quietBoat } from './quiet-boat.ts'
import { about } from '../../src/readings/fact.ts'

const say = about({ kind: 'reading' })

const readTool = (run = async () => {}) => ({
  ...{ name: 'read', description: '', effect: 'read', upstream: 'none', input: z.object({}) },
  output: z.object({ status: z.string(), display: z.string() }),
  run: () => run().then(() => ({ status: 'ok', facts: say.answer('Read.') })),
})

test('with the allowance spent on reads, a write and its check still go', async () => {
  const { call, ask, statusOf } = await quietBoat({
    obeys: true,
    callsPerDay: 3,
    tools: [readTool()],
  })
  for (let read = 0; read < 3; read++) await call('read')
  expect((await call('read')).errorClass).toBe('rate_limited')
  expect((await statusOf(await ask(PUMP, 1))).status).toBe('done')
})

test('with the queue full of reads, a write and its check still go', async () => {
  const stuck = Promise.withResolvers()
  const { call, ask, statusOf } = await quietBoat({
    obeys: true,
    tools: [readTool(() => stuck.promise)],
  })
  const reads = Array.from({ length: MAX_RUNNING + MAX_WAITING_PER_ACCOUNT }, () => call('read'))
  expect((await call('read')).errorClass).toBe('overloaded')
  expect((await statusOf(await ask(PUMP, 1))).status).toBe('done')
  stuck.resolve()
  await Promise.all(reads)
})

test('with the allowance spent on writes, each refusal has its own receipt, and off goes', async () => {
  const { call, ask, sent, file } = await quietBoat({ obeys: true, callsPerDay: 1 })
  await ask(PUMP, 1)
  const refused = [
    await call('set_value', { path: HEATING, value: 290 }),
    await call('set_value', { path: PUMP, value: 1 }),
  ]
  expect(refused).toMatchObject(Array(2).fill({ errorClass: 'rate_limited', recorded: true }))
  expect(receiptsIn(file).slice(1)).toMatchObject([
    { tool: 'set_value', subject: HEATING, tool_call_id: refused[0].toolCallId },
    { tool: 'set_value', subject: PUMP, tool_call_id: refused[1].toolCallId },
  ])
  expect((await ask(PUMP, 'off')).status).toBe('done')
  expect(sent()).toEqual([1, 0])
})

test('a runaway loop of refused writes ends up counted, and costs no other login its receipts', () => {
  const allowances = new Allowances({ clock: { now: () => 0 } })
  const grants = (name) => allowances.grantsReceipt(login(name), { effect: 'write' })
  const granted = Array.from({ length: 2 * REFUSED_WRITES_PER_DAY }, () => grants('loop'))
  expect(granted.filter(Boolean)).toHaveLength(REFUSED_WRITES_PER_DAY)
  expect(grants('crew')).toBe(true)
})

test('a login that may not write earns no calls by asking for off', async () => {
  const { ask } = await quietBoat({ callsPerDay: 1 })
  const off = () => ask(PUMP, 0, undefined, { caller: login('reader', { mayWrite: false }) })
  expect([await off(), await off()]).toMatchObject([
    { reason: 'not_permitted' },
    { error_class: 'rate_limited' },
  ])
})

test.each([
  [{ values: [0, 1] }, 1, 0],
  [{ values: [true, false] }, true, false],
  [{ values: ['Off', 'eco', 'boost'] }, 'eco', 'Off'],
  [{ values: ['run', 'standby'] }, 'run', 'standby'],
  [{ min: 280, max: 298 }, 290, 280],
  [{ min: -1, max: 1 }, -1, 0],
])('past the limit of a path with %j, %j is refused and %j goes', async (rule, on, off) => {
  const writes = [{ path: PUMP, approval: false, perMinute: 1, ...rule }]
  const { ask, sent } = await quietBoat({ writes, obeys: true })
  await ask(PUMP, on)
  expect((await ask(PUMP, on)).reason).toBe('rate_limited')
  expect((await ask(PUMP, off)).status).toBe('done')
  expect(sent()).toEqual([on, off])
})

test('an open breaker stops a new mode, but not standby', async () => {
  const writes = [{ path: PUMP, approval: false, values: ['a', 'b', 'c', 'd', 'e', 'standby'] }]
  const { set, publish, sent } = await quietBoat({
    writes,
    clock: { now: () => 0, uptime: () => 0, wall: () => 0, pass() {} },
  })
  publish(PUMP, 'a')
  for (const mode of ['b', 'c', 'd']) await set(PUMP, mode, ({ reply }) => reply(BAD_GATEWAY))
  expect((await set(PUMP, 'e')).error_class).toBe('breaker_open')
  await set(PUMP, 'standby')
  expect(sent()).toEqual(['b', 'c', 'd', 'standby'])
})

test.each([
  ['answers, all go in order', true, [290, 291, 292, 280]],
  ['is silent, off goes next', false, [290, 280]],
])('with writes queued for a device that %s', async (_how, isAnswering, values) => {
  const { actions, ask, puts, sent, pass, flushed } = await quietBoat({
    onPut: ({ value, reply }) => value !== 290 && reply(OK),
  })
  const answers = Promise.all([290, 291, 292, 280].map((value) => ask(HEATING, value)))
  while ((await actions.list()).length < 4) await flushed()
  await flushed()
  if (isAnswering) puts[0].reply(OK)
  await pass(6)
  expect(sent()).toEqual(values)
  const skipped = (await answers).filter(({ reason }) => reason === 'superseded')
  expect(skipped).toHaveLength(4 - values.length)
})
