import { copyFileSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import fs from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { showStatus } from '../../plugin/status.ts'
import { Sqlite } from '../../src/db/sqlite.ts'
import { handClock } from '../support/clock.ts'
import { saying } from '../tools/aboard.ts'
import { HISTORY_VERSION, keptHistory, readKept } from './kept-database.ts'
import {
  alarm,
  historyFile,
  lastMinutes,
  pointsOf,
  PRESSURE,
  sail,
  viewOf,
  WIND,
} from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

// Only the free space is made up, since a test in this process cannot fill a disk of its own.
const statfs = vi.spyOn(fs, 'statfs')
syncBuiltinESMExports()
afterAll(() => (statfs.mockRestore(), syncBuiltinESMExports()))

const BILGE = 'notifications.bilge'
const rampFrom = (start) => (at) => ({ [WIND]: (start + Math.floor(at)) / 8 })
const ramp = (length) => Array.from({ length }, (_, n) => n / 8)
const meansOf = async (boat, minutes) =>
  (await pointsOf(boat, WIND, minutes)).map(({ mean }) => mean)
const eventsOf = (boat) => boat.call('get_events', {})

async function expectLiveAndRecorded(boat) {
  boat.send({ 'environment.depth.belowKeel': 7 })
  const answer = await boat.callRaw('read_sensor', { path: 'environment.depth.belowKeel' })
  expect(answer).toMatchObject({ recorded: true, result: { status: 'ok', value: 7 } })
}

/** Another boat, on the files as they lie at this moment. */
async function afterPowerCut(boat, offS = 0) {
  const clock = handClock()
  clock.pass((boat.clock.wall() - clock.wall()) / 1000 + offS)
  const next = await rememberingBoat({ clock })
  for (const end of ['', '-wal']) {
    if (existsSync(historyFile(boat) + end))
      copyFileSync(historyFile(boat) + end, historyFile(next) + end)
  }
  return next
}

test.each([10, -50, 1 / 365 / 24, -1 / 365 / 48])(
  'a clock step of %f years bends no series and moves its events with it',
  async (years) => {
    const boat = await rememberingBoat()
    boat.send({ [BILGE]: alarm('alarm') })
    await sail(boat, 25, rampFrom(0))
    boat.clock.step(years)
    await sail(boat, 15, rampFrom(25))
    const check = async () => {
      expect(await meansOf(boat, 41)).toEqual(ramp(40))
      const { events } = await viewOf(boat).events(lastMinutes(boat, 41))
      expect(boat.clock.wall() - events.find(({ kind }) => kind === 'alarm').at).toBeCloseTo(
        40 * 60_000,
        -3,
      )
    }
    await check()
    await boat.restart({ empty: true })
    await check()
  },
)

test('a clock that starts behind the last run shuffles nothing, hides no alarm, and is mentioned', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 60, (at) => ({ [WIND]: 20, [BILGE]: alarm(at === 55 ? 'alarm' : 'normal') }))
  await boat.purser.stop()
  boat.clock.step(-1 / 365 / 48)
  await boat.restart({ empty: true })
  await sail(boat, 10, () => ({ [WIND]: 5 }))
  expect(await meansOf(boat, 120)).toEqual(Array(10).fill(5))
  expect((await eventsOf(boat)).display).toMatch(/cannot tell how long ago.*High water/)

  boat.clock.step(1 / 365 / 12)
  expect((await meansOf(boat, 240)).filter((mean) => mean === 20)).toHaveLength(60)
})

test.each(['pass', 'sleep'])(
  'a process that stood still (%s) leaves a gap, even for a pump that was on',
  async (how) => {
    const boat = await rememberingBoat()
    const values = () => ({ [WIND]: 5, 'electrical.switches.bilgePump.state': 1 })
    await sail(boat, 5, values)
    boat.clock[how](7200)
    await sail(boat, 5, values)
    const { watchedMs } = await viewOf(boat).coverage(lastMinutes(boat, 130))
    expect(watchedMs / 60_000).toBeLessThanOrEqual(11)
    expect(
      (await boat.call('get_history', { path: 'bilge pump', hours: 3 })).amount,
    ).toBeLessThanOrEqual(660)
  },
)

test('a laptop’s sleep moves no alarm, and is no quiet night', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 30, (at) => ({
    [PRESSURE]: 101_000,
    [BILGE]: alarm(at === 10 ? 'alarm' : 'normal'),
  }))
  boat.clock.sleep(6 * 3600)
  await sail(boat, 5, () => ({ [PRESSURE]: 99_000 }))
  expect((await eventsOf(boat)).display).toContain('raised at 12:10 UTC')
  expect((await boat.call('get_events', { hours: 5 })).display).toMatch(
    /^Purser was watching for only \d min/,
  )
  expect(await boat.call('get_history', { path: PRESSURE, hours: 8 })).toMatchObject({
    trend: null,
    min_at: '2026-06-01T18:30:00Z',
  })
})

test('hours without power are not called quiet, though the clock stood still through them', async () => {
  const boat = await rememberingBoat()
  const slowBy = (hours) => () => ({
    [WIND]: 5,
    'navigation.datetime': new Date(boat.clock.wall() + hours * 3_600_000).toISOString(),
  })
  await sail(boat, 70, slowBy(0))
  await boat.restart({ empty: true })
  await sail(boat, 10, slowBy(8), { everyS: 5 })
  expect((await boat.call('get_events', { hours: 1 })).display).toMatch(
    /^Purser was watching for only 10 min of the last 1 h/,
  )
  // Satellite time puts the earlier run where it really was.
  expect((await boat.call('get_events', { hours: 10 })).display).toMatch(
    /^Purser was watching for only 1 h 20 min of the last 10 h\. Nothing is known of the time from 13:10 UTC to 21:10 UTC/,
  )
})

test('the status line says when the history is not being saved, and when it is again', async () => {
  const boat = await rememberingBoat()
  const { history } = boat.purser
  const app = {
    securityStrategy: { isDummy: () => false },
    setPluginStatus: vi.fn(),
    setPluginError: vi.fn(),
  }
  showStatus(app, { ledger: boat.ledger, history }, { writes: [], problems: [], modelUrl: '' })
  statfs.mockResolvedValueOnce({ bavail: 100, bsize: 4096 })
  await history.save()
  expect(app.setPluginError).toHaveBeenCalledWith(
    saying('History is not being saved: the disk is full.'),
  )
  await history.save()
  expect(app.setPluginStatus).toHaveBeenCalledTimes(2)
})

test.each([
  ['answers slowly', 60, () => []],
  ['times out', 300, () => Promise.reject(new Error('timeout'))],
])('a server that %s for its targets is left alone for %i s', async (_, restS, reply) => {
  const boat = await rememberingBoat()
  const askedAt = []
  boat.vessel.others = async () => {
    askedAt.push(boat.clock.now())
    boat.clock.pass(3)
    return reply()
  }
  await sail(boat, 6, () => ({ [WIND]: 5 }), { everyS: 1 })
  expect((askedAt[1] - askedAt[0]) / 1000).toBe(restS)
})

test('an hour is written once it is complete, and the last hour of a run when it is thinned', async () => {
  const boat = await rememberingBoat({ maxHistoryMB: 1 })
  await sail(boat, 90, (at) => ({ [WIND]: at === 77 ? 25 : 5 }))
  await boat.restart()
  const db = new Sqlite(historyFile(boat), { readOnly: true })
  expect(db.number('SELECT count(*) FROM hours')).toBe(1)
  db.close()
  const tanks = (at) =>
    Array.from({ length: 200 }, (_, n) => ({
      path: `tanks.fuel.${n}.currentLevel`,
      value: (at % 7) / 10,
    }))
  await sail(
    boat,
    400,
    (at) => {
      boat.vessel.index.hear({ updates: [{ $source: 'test', values: tanks(at) }] })
      return { [WIND]: 5 }
    },
    { everyS: 60 },
  )
  expect((await boat.call('get_history', { path: WIND, at: '13:17' })).display).toMatch(
    /^From 13:00 UTC to 13:30 UTC/,
  )
  expect(await boat.call('get_history', { path: WIND, hours: 9 })).toMatchObject({
    max_at: '2026-06-01T13:17:00Z',
  })
})

test('a power cut at any moment loses less than ten minutes', async () => {
  const boat = await rememberingBoat()
  let sailed = 0
  for (const minutes of [17, 1, 8]) {
    await sail(boat, minutes, rampFrom(sailed), { everyS: 5 })
    sailed += minutes
    const kept = await meansOf(await afterPowerCut(boat), 60)
    expect(kept.length).toBeGreaterThan(sailed - 10)
    expect(kept).toEqual(ramp(kept.length))
  }
})

test('each raising and clearing is saved without waiting for the next regular save', async () => {
  const boat = await rememberingBoat()
  const { history } = boat.purser
  await history.save()
  for (const [state, told] of [
    ['alarm', 'was still active when the record stops'],
    ['normal', 'and cleared at 12:01 UTC'],
    ['alarm', 'raised 2 times from 12:00 UTC, and was still active'],
  ]) {
    boat.send({ [BILGE]: alarm(state) })
    await expect.poll(() => history.events.hasUrgent).toBe(false)
    expect((await eventsOf(await afterPowerCut(boat, 600))).display).toContain(told)
    boat.clock.pass(60)
  }
})

test.each([
  ['deleted', (file) => rmSync(file)],
  ['corrupt', (file) => writeFileSync(file, 'barnacles'.repeat(5000))],
])(
  'a %s file costs no receipt or reading, and a new one gets what memory holds',
  async (how, damage) => {
    const boat = await rememberingBoat()
    if (how === 'deleted') await boat.purser.history.save()
    damage(historyFile(boat))
    boat.send({ [BILGE]: alarm('alarm') })
    await sail(boat, 20, rampFrom(0))
    if (how === 'deleted') damage(historyFile(boat))
    await expectLiveAndRecorded(boat)
    await sail(boat, 10, rampFrom(20))
    expect(await meansOf(boat, 60)).toEqual(ramp(30))
    await boat.restart({ empty: true })
    expect(await meansOf(boat, 60)).toEqual(ramp(30))
    expect((await eventsOf(boat)).display).toContain('High water')
    expect(existsSync(`${historyFile(boat)}.corrupt`)).toBe(how === 'corrupt')
  },
)

test('a file that is not Purser’s history is left alone, and no quiet night is claimed from it', async () => {
  const boat = await rememberingBoat()
  const stranger = readFileSync(join(import.meta.dirname, '../fixtures/databases/schema-5.sqlite'))
  writeFileSync(historyFile(boat), stranger)
  await sail(boat, 12, rampFrom(0))
  await expectLiveAndRecorded(boat)
  expect(await boat.call('get_history', { path: WIND })).toMatchObject({
    status: 'ok',
    display: saying('could not be read'),
  })
  expect((await eventsOf(boat)).display).toContain(
    'Whether there was any alarm or danger is unknown',
  )
  expect(readFileSync(historyFile(boat)).equals(stranger)).toBe(true)
})

test('the last of a disk is left to the receipts, and the minutes wait in memory for room', async () => {
  const boat = await rememberingBoat()
  statfs.mockResolvedValue({ bavail: 100, bsize: 4096 })
  await sail(boat, 300, rampFrom(0), { everyS: 60 })
  statfs.mockReset()
  expect([existsSync(historyFile(boat)), boat.purser.history.trouble]).toEqual([
    false,
    'the disk is full',
  ])
  await expectLiveAndRecorded(boat)
  expect(await meansOf(boat, 400)).toEqual(ramp(300))
  await sail(boat, 2, rampFrom(300))
  expect(boat.purser.history.trouble).toBeUndefined()
  expect(await meansOf(await afterPowerCut(boat), 400)).toEqual(expect.arrayContaining(ramp(300)))
})

test('at its size limit the oldest minutes thin to hours, which keep the time of a gust', async () => {
  const boat = await rememberingBoat({ maxHistoryMB: 1 })
  const tanks = (at) =>
    Array.from({ length: 150 }, (_, n) => ({
      path: `tanks.fuel.${n}.currentLevel`,
      value: (at % 7) / 10,
    }))
  await sail(
    boat,
    600,
    (at) => {
      boat.vessel.index.hear({ updates: [{ $source: 'test', values: tanks(at) }] })
      return { [WIND]: at === 77 ? 25 : 5 }
    },
    { everyS: 60 },
  )
  const bytes = ['', '-wal', '-shm', '.reserve'].map(
    (end) => statSync(historyFile(boat) + end, { throwIfNoEntry: false })?.size ?? 0,
  )
  expect(bytes.reduce((a, b) => a + b)).toBeLessThan(1e6)
  await boat.restart()
  const lengths = (await pointsOf(boat, WIND, 600)).map(({ from, to }) => (to - from) / 60_000)
  expect([lengths[0], lengths.at(-2)]).toEqual([60, 1])
  expect(await boat.call('get_history', { path: WIND, hours: 10 })).toMatchObject({
    max: 25,
    max_at: '2026-06-01T13:17:00Z',
    coverage: 1,
  })
  expect((await boat.call('get_history', { path: WIND, at: '13:30' })).display).toMatch(
    /^From 13:00 UTC to 14:00 UTC/,
  )
})

test('a bridge reads nothing that another login recorded in the same folder', async () => {
  const boat = await rememberingBoat({ historyKeeper: 'bridge owner.sqlite' })
  await sail(boat, 12, (at) => ({ ...rampFrom(0)(at), [BILGE]: alarm('alarm') }))
  const other = await afterPowerCut(boat)
  expect(await meansOf(other, 60)).toEqual([])
  expect((await eventsOf(other)).display).not.toContain('High water')
})

test('with the history off nothing is written, and no night is called quiet', async () => {
  const boat = await rememberingBoat({ keepHistory: false })
  await sail(boat, 12, (at) => ({ ...rampFrom(0)(at), [BILGE]: alarm('alarm') }))
  expect(await eventsOf(boat)).toMatchObject({ status: 'off', display: saying('unknown') })
  expect(await boat.call('get_history', { path: WIND })).toMatchObject({ status: 'no_provider' })
  await boat.restart()
  expect(existsSync(historyFile(boat))).toBe(false)
})

test.each(Array.from({ length: HISTORY_VERSION }, (_, n) => n + 1))(
  'a kept history of schema %i opens whole',
  async (version) => {
    const kept = JSON.parse(readFileSync(`${keptHistory(version)}.json`, 'utf8'))
    expect(kept.windMinutes).toBe(190)
    expect(await readKept(version)).toEqual({ ...kept, events: kept.events.toSorted() })
  },
)
