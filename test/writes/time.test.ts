// The minutes that matter to a write, on a clock that is moved by hand. The database is real.
import { expect, test } from 'vitest'
import { Sqlite } from '../../src/db/sqlite.ts'
import { pruneResolvedActions } from '../../src/receipts/actions/action-table.ts'
import { unresolvedActions } from '../../src/receipts/actions/action-text.ts'
import { chainHead } from '../../src/receipts/receipts.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { handClock } from '../support/clock.ts'
import { BAD_GATEWAY, DECLINED, HEATING, OK, PUMP, quietBoat, WINDLASS } from './quiet-boat.ts'

test('an approval lapses after two minutes, whatever the wall clock does', async () => {
  const { set, pass, statusOf, clock, puts, receiptsOf } = await quietBoat()
  const asked = await set(WINDLASS, 1)
  clock.step(10)
  await pass(119)
  expect((await statusOf(asked)).status).toBe('awaiting_approval')
  clock.step(-30)
  await pass(1)
  expect(await statusOf(asked)).toMatchObject({ status: 'refused', reason: 'lapsed' })
  expect(receiptsOf(asked).map(({ error_class }) => error_class)).toEqual([null, 'lapsed'])
  expect(puts).toEqual([])
})

test.each([
  [54, 'done'],
  [56, 'unknown'],
])('a reading %i s after the 5 s deadline leaves it %s', async (seconds, status) => {
  const { set, pass, publish, statusOf } = await quietBoat()
  const asked = await set(PUMP, 1)
  await pass(seconds)
  publish(PUMP, 1)
  expect((await statusOf(asked)).status).toBe(status)
})

test('a reply still settles it after half an hour', async () => {
  const { set, pass, puts, statusOf } = await quietBoat()
  const asked = await set(PUMP, 1)
  await pass(1800)
  puts[0].reply(OK)
  await pass(1)
  expect(await statusOf(asked)).toMatchObject({ status: 'done', reason: 'acknowledged' })
})

test.each([
  [DECLINED, 1, { status: 'done', reason: 'read_back' }],
  [OK, 1, { status: 'done', reason: 'read_back' }],
  [OK, 0, { status: 'unknown', reason: 'contradicted' }],
])('a late %j is weighed with the reading of %i on its heels', async (reply, reading, outcome) => {
  const { set, pass, puts, publish, statusOf } = await quietBoat()
  publish(PUMP, 0)
  const asked = await set(PUMP, 1)
  puts[0].reply(reply)
  publish(PUMP, reading)
  await pass(1)
  expect(await statusOf(asked)).toMatchObject({ ...outcome, observed: reading })
})

test('parallel retries join, though the device is done before the disk lets them in', async () => {
  const { ask, puts, publish, clock } = await quietBoat({
    onPut: ({ value, reply }) => (clock.pass(0.01), publish(PUMP, value), reply(OK)),
  })
  const answers = await Promise.all(['a', 'b', undefined].map((key) => ask(PUMP, 1, key)))
  expect(answers.map(({ status }) => status)).toEqual(['done', 'done', 'done'])
  expect(puts).toHaveLength(1)
  await ask(PUMP, 1, 'c')
  expect(puts).toHaveLength(2)
})

test('a retry joins an unknown action, though the disk cannot look up its key', async () => {
  const { set, ask, breakDisk } = await quietBoat()
  const { action_id: id } = await set(PUMP, 1)
  breakDisk('actionByKey')
  expect(await ask(PUMP, 1, 'again')).toMatchObject({ action_id: id, status: 'unknown' })
  expect(await ask(PUMP, 0, 'off')).toMatchObject({ reason: 'storage_unavailable' })
})

test('a reply that was on the disk at a crash is no outcome, for what followed is lost', async () => {
  const before = await quietBoat()
  before.publish(PUMP, 0)
  const asked = before.ask(PUMP, 1, undefined, { takesTasks: true })
  while (before.puts.length === 0) await before.flushed()
  before.puts[0].reply(OK)
  await before.pass(1)
  const pending = await asked
  before.publish(PUMP, 0)
  await before.close()

  const { statusOf } = await quietBoat({ file: before.file })
  expect(await statusOf(pending)).toMatchObject({ status: 'unknown', reason: 'interrupted' })
})

test('a retry joins an unknown action for a minute, and is then a new write', async () => {
  const { set, pass, puts, clock } = await quietBoat()
  const { action_id } = await set(PUMP, 1)
  clock.step(5)
  await pass(59)
  expect((await set(PUMP, 1)).action_id).toBe(action_id)
  await pass(1)
  expect((await set(PUMP, 1)).action_id).not.toBe(action_id)
  expect(puts).toHaveLength(2)
})

test.each([
  [30, 0],
  [90, 1],
])('%i s after a reboot, a retry of an unknown action sends %i', async (uptime, sent) => {
  const before = await quietBoat()
  await before.set(PUMP, 1)
  await before.close()
  const after = await quietBoat({
    file: before.file,
    clock: { ...handClock(), uptime: () => uptime },
  })
  await after.set(PUMP, 1)
  expect(after.puts).toHaveLength(sent)
})

test('an unknown action from before a reboot stays old when the uptime comes round', async () => {
  const before = await quietBoat()
  await before.set(PUMP, 1)
  await before.close()
  const clock = handClock()
  clock.pass(-400)
  const after = await quietBoat({ file: before.file, clock })
  await after.flushed()
  await after.pass(420)
  await after.set(PUMP, 1)
  expect(after.puts).toHaveLength(1)
})

test.each([
  [10, true],
  [3600, false],
])('%i s after an unknown write, the next warns of it: %s', async (seconds, isWarned) => {
  const { set, pass } = await quietBoat()
  await set(PUMP, 1)
  await pass(seconds)
  const { display } = await set(PUMP, 0, ({ reply }) => reply(OK))
  expect(display.includes('could land late')).toBe(isWarned)
})

test('writes that the disk refused do not use up the rate limit', async () => {
  const { set, breakDisk } = await quietBoat()
  const mend = breakDisk('saveActions')
  for (let tries = 0; tries < 4; tries++)
    expect(await set(PUMP, 1)).toMatchObject({ reason: 'storage_unavailable' })
  mend()
  expect((await set(PUMP, 1, ({ reply }) => reply(OK))).status).toBe('done')
})

test('the rate limit lifts a minute after the first write of a burst', async () => {
  const { set, pass } = await quietBoat()
  for (const value of [1, 0, 1]) await set(PUMP, value, ({ reply }) => reply(OK))
  expect((await set(PUMP, 1)).display).toMatch('Wait 45 s')
  await pass(45)
  expect((await set(PUMP, 1, ({ reply }) => reply(OK))).status).toBe('done')
})

test('the breaker lets one write probe after its cooldown', async () => {
  const { set, pass, publish } = await quietBoat()
  publish(HEATING, 285)
  for (const value of [290, 291, 292]) await set(HEATING, value)
  expect(await set(HEATING, 293)).toMatchObject({ error_class: 'breaker_open' })
  await pass(10)
  expect((await set(HEATING, 293, ({ reply }) => reply(OK))).status).toBe('done')
  expect((await set(HEATING, 294)).status).toBe('unknown')
})

test('an open breaker lets off be asked twice, and any value that the path has had', async () => {
  const { set, publish } = await quietBoat({ clock: { ...handClock(), pass() {} } })
  const declined = ({ reply }) => reply(DECLINED)
  publish(HEATING, 285)
  expect((await set(HEATING, 286, ({ reply }) => reply(OK))).reason).toBe('acknowledged')
  await set(HEATING, 290)
  publish(HEATING, 287)
  for (const value of [291, 292]) await set(HEATING, value)
  expect(await set(HEATING, 293)).toMatchObject({ error_class: 'breaker_open' })
  for (const value of [280, 280, 286, 287])
    expect((await set(HEATING, value, declined)).status).toBe('failed')
})

test('a thermostat may round what it accepted, but a near miss alone proves nothing', async () => {
  const { set, publish } = await quietBoat()
  publish(HEATING, 285)
  const rounded = await set(HEATING, 293.15, ({ reply }) => (publish(HEATING, 293.1), reply(OK)))
  expect(rounded).toMatchObject({ status: 'done', observed: 293.1 })
  expect((await set(HEATING, 288.15, () => publish(HEATING, 288.1))).status).toBe('unknown')
})

test('a button that springs back was pressed, but a value that went away is no proof', async () => {
  const { set, publish } = await quietBoat()
  const blip = () => (publish(PUMP, 1), publish(PUMP, 0))
  publish(PUMP, 0)
  expect(await set(PUMP, 1, blip)).toMatchObject({ status: 'done', observed: 0 })
  publish(PUMP, 1)
  expect((await set(PUMP, 1, blip)).status).toBe('unknown')
})

test.each([BAD_GATEWAY, DECLINED])(
  'a value that comes and goes before %j is unknown',
  async (error) => {
    const { set, publish } = await quietBoat()
    publish(PUMP, 0)
    const echo = ({ reply }) => (publish(PUMP, 1), publish(PUMP, 0), reply(error))
    expect(await set(PUMP, 1, echo)).toMatchObject({ status: 'unknown', observed: 0 })
  },
)

test('a refusal is no failure if the thermostat moved, and says so if it was there', async () => {
  const { set, publish } = await quietBoat()
  const declinedAt =
    (reading) =>
    ({ reply }) => (publish(HEATING, reading), reply(DECLINED))
  publish(HEATING, 285)
  expect((await set(HEATING, 293.15, declinedAt(293.1))).status).toBe('unknown')
  expect((await set(HEATING, 293.1, declinedAt(293.1))).display).toMatch(/^Failed.*It already read/)
})

test('a card that takes the intent too late sends nothing, and keeps nothing', async () => {
  const { set, store, puts, actions } = await quietBoat()
  const { promise: unstuck, resolve: unstick } = Promise.withResolvers()
  const run = store.run.bind(store)
  store.run = (...job) =>
    job[0].name.startsWith('knownPaths') ? run(...job) : unstuck.then(() => run(...job))

  expect((await set(PUMP, 1)).display).toMatch(/^Nothing was sent: .*the disk is not answering/)
  unstick()
  expect(await actions.list()).toEqual([])
  expect(puts).toEqual([])
})

test('stopping leaves a sent write unknown, and refuses the one behind it', async () => {
  const { actions, ask, puts, pass, flushed, file } = await quietBoat()
  const answers = Promise.all([ask(PUMP, 1), ask(PUMP, 0)])
  while ((await actions.list()).length < 2) await flushed()

  await Promise.all([actions.stop(), pass(1)])
  expect(await answers).toMatchObject([
    { status: 'unknown', reason: 'interrupted' },
    { status: 'refused', reason: 'restarted' },
  ])
  expect(receiptsIn(file)).toHaveLength(2)
  expect(await ask(PUMP, 0)).toMatchObject({ reason: 'stopping' })
  expect(puts).toHaveLength(1)
})

test('a reply that comes after the stop is left to the next start, and marks no gap', async () => {
  const { actions, ask, puts, pass, flushed, file } = await quietBoat()
  const answer = ask(PUMP, 1)
  while (puts.length === 0) await flushed()
  await Promise.all([actions.stop(), pass(1), answer])
  puts[0].reply(OK)
  await pass(5)
  expect(receiptsIn(file)).toMatchObject([{ status: 'unknown' }])
})

test('a receipt keeps no position from the crew’s note', async () => {
  const { set, decide, receiptsOf } = await quietBoat()
  const asked = await set(PUMP, 1)
  await decide(asked, 'note', { found: 'done', note: 'Seen running at 60.1234, 24.5678' })
  expect(receiptsOf(asked).at(-1).action.note.note).toBe('Seen running at [position]')
})

test('stopping does not take a device’s word while its reading is still due', async () => {
  const { actions, ask, puts, publish, pass, flushed } = await quietBoat()
  publish(PUMP, 0)
  const answer = ask(PUMP, 1)
  while (puts.length === 0) await flushed()
  puts[0].reply(OK)
  await Promise.all([actions.stop(), pass(1)])
  expect(await answer).toMatchObject({
    status: 'unknown',
    reason: 'interrupted',
  })
})

test('with keepAnswers off, a receipt has the facts and not the words', async () => {
  const { set, publish, file } = await quietBoat({ keepAnswers: false })
  await set(PUMP, 1, ({ reply }) => (publish(PUMP, 1), reply(BAD_GATEWAY)))
  const [{ output_summary, action }] = receiptsIn(file)
  expect(output_summary).not.toHaveProperty('display')
  expect(action).toMatchObject({ value: 1, observed: 1, status_code: 502 })
})

test('retention takes a resolved action with its last receipt, and never an unresolved one', async () => {
  const { set, file } = await quietBoat()
  const accepted = ({ reply }) => reply(OK)
  await set(PUMP, 1, accepted)
  const unknown = await set(HEATING, 290)
  const db = new Sqlite(file)
  const { seq, hash } = chainHead(db)
  const recent = await set(PUMP, 0, accepted)

  expect(pruneResolvedActions(db)).toBe(0)
  db.run('INSERT INTO prunings (through_seq, through_hash) VALUES (?, ?)', seq, hash)
  expect(pruneResolvedActions(db)).toBe(1)
  for (const table of ['actions', 'action_keys']) {
    const ids = db.all(`SELECT action_id FROM ${table}`).map(({ action_id }) => action_id)
    expect(ids.sort()).toEqual([unknown.action_id, recent.action_id].sort())
  }
  expect(unresolvedActions(db)).toMatchObject([{ action_id: unknown.action_id }])
  db.close()
})
