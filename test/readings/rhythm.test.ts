import { afterAll, beforeAll, expect, test } from 'vitest'
import { startInProcessBoat } from '../boat/in-process.ts'
import { saying } from '../tools/aboard.ts'

const RPM = 'propulsion.main.revolutions'
const PILOT = 'steering.autopilot.state'
const AMPS = 'electrical.batteries.house.current'

let boat
beforeAll(async () => {
  boat = await startInProcessBoat()
})
afterAll(() => boat.stop())

function sendEvery(seconds, count, valuesAt, from) {
  for (let beat = 0; beat < count; beat++) {
    boat.clock.pass(seconds)
    boat.send(valuesAt(beat), from)
  }
}

const told = async (tool, args) => (await boat.call(tool, args)).display
const statusOf = async (path) => (await boat.read(path)).status

test('what was sent at 5 Hz and has stopped is dated, and then stale, in every tool', async () => {
  sendEvery(0.2, 12, () => ({ [RPM]: 30, [PILOT]: 'auto', [AMPS]: 40 }))
  expect((await boat.read(PILOT)).display).toBe('Autopilot state is "auto".')

  boat.clock.pass(12)
  expect((await boat.read(PILOT)).display).toBe('Autopilot state is "auto", as of 12 s ago.')
  expect(await told('vessel_status')).toMatch(/rpm \(12 s ago\)/)
  expect(await told('battery_state')).toContain('12 s ago')

  boat.clock.pass(50)
  expect(await boat.read(PILOT)).toMatchObject({ status: 'stale', value: null, last_value: 'auto' })
  expect(await told('get_subtree', { path: 'steering' })).toContain('is stale')
  expect(await told('vessel_status')).not.toMatch(/1800(\.0)? rpm|40\.0+ A/)
  expect((await boat.call('battery_state')).banks).toMatchObject([{ current: null }])
  expect((await boat.call('list_paths', { prefix: 'propulsion' })).paths).toMatchObject([
    { status: 'stale' },
  ])
})

test.each([
  ['a constant value every second', 1, () => 0.5, 30],
  ['a changing value every second', 1, (beat) => beat / 20, 60],
  ['any value every minute', 60, () => 0.5, 300],
])('%s is stale after its limit', async (name, seconds, valueAt, limitS) => {
  const path = `electrical.solar.${limitS}.current`
  sendEvery(seconds, 10, (beat) => ({ [path]: valueAt(beat) }))
  boat.clock.pass(limitS - 1)
  expect(await statusOf(path)).toBe('ok')
  boat.clock.pass(2)
  expect(await statusOf(path)).toBe('stale')
})

test.each([
  ['a dimmer that was slid', 'electrical.switches.saloon.dimmingLevel', (beat) => beat / 20],
  ['a switch that was flicked', 'electrical.switches.horn.state', (beat) => beat % 2],
  ['a repeated alarm', 'notifications.bilge', () => ({ state: 'alarm', method: [] })],
  ['a repeated anchor radius', 'navigation.anchor.maxRadius', () => 40],
  ['a repeated keel offset', 'environment.depth.transducerToKeel', () => 1.2],
])('%s still stands after an hour', async (name, path, valueAt) => {
  sendEvery(0.5, 12, (beat) => ({ [path]: valueAt(beat) }))
  boat.clock.pass(3600)
  expect(await statusOf(path)).toBe('ok')
})

test('a tank that reports only changes is dated, not stale, once the filling stops', async () => {
  const path = 'tanks.freshWater.0.currentLevel'
  sendEvery(2, 10, (beat) => ({ [path]: 0.5 + beat / 100 }))
  boat.clock.pass(300)
  expect(await boat.read(path)).toMatchObject({ status: 'ok', display: saying('as of 5 min ago') })
})

test('a setting that was streamed and has stopped is dated', async () => {
  const path = 'steering.autopilot.target.headingMagnetic'
  sendEvery(0.5, 10, (beat) => ({ [path]: 1 + beat / 100 }))
  boat.clock.pass(300)
  expect((await boat.read(path)).display).toContain('as of 5 min ago')
})

test('a burst is no rhythm', async () => {
  const path = 'electrical.switches.deck.state'
  sendEvery(0.005, 12, () => ({ [path]: 1 }))
  boat.clock.pass(3600)
  expect(await statusOf(path)).toBe('ok')
})

test('an older word from another source does not stand in for a heartbeat that has stopped', async () => {
  const path = 'electrical.switches.pump.state'
  boat.send({ [path]: 0 }, { source: 'phone' })
  sendEvery(1, 10, () => ({ [path]: 1 }), { source: 'relay' })
  boat.clock.pass(60)
  expect(await boat.read(path)).toMatchObject({ status: 'stale', last_value: 1 })
})
