import { setImmediate } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Sqlite } from '../../src/db/sqlite.ts'
import { Alarm, CLEAR_MS } from '../../src/features/watches/alarm.ts'
import { aisReport, radians, underWay } from '../fixtures/traffic.ts'
import { saying } from '../tools/aboard.ts'
import { DEPTH, KNOT, POSITION, PUMP, watchedBoat, WIND } from './watch-keeper.ts'

const OVER_25 = { when: 'above', subject: 'wind', level: '25 knots' }
const wind = (knots) => ({ [WIND]: knots * KNOT })

async function windWatch() {
  const boat = await watchedBoat(wind(18))
  await boat.set(OVER_25)
  return boat
}

describe('a watch on a level', () => {
  test('says what it watches, the value now and how it is heard, and then raises nothing', async () => {
    const boat = await watchedBoat(wind(18))
    expect(await boat.set(OVER_25)).toMatchObject({
      status: 'set',
      ids: ['1'],
      display: expect.stringMatching(
        /^Watch 1 is set\. It sounds if true wind speed goes over 25 kn, and if its sensor goes quiet\. True wind speed is 18(\.0)? kn\. You hear it only on a display or speaker .* "test the alarm"/,
      ),
    })
    await boat.run(120)
    expect(boat.notified).toEqual([])
  })

  test('sounds once through noise around its level, ends when clear, and arms again', async () => {
    const boat = await windWatch()
    for (let second = 0; second < 600; second++) await boat.run(1, wind(25 + 3 * Math.sin(second)))
    expect(boat.notified).toEqual([
      {
        name: 'watch.1',
        state: 'alarm',
        method: ['visual', 'sound'],
        message: saying('Watch 1: True wind speed went over 25 kn at 12:00 UTC: 27.5 kn.'),
      },
    ])
    await boat.run(31, wind(15))
    expect(boat.state()).toBe('normal')
    await boat.run(1, wind(26))
    expect(boat.soundings()).toHaveLength(2)
  })

  test('arms again in the end if the value rests just short of the level', async () => {
    const boat = await watchedBoat({ [DEPTH]: 4 })
    await boat.set({ when: 'below', subject: 'depth', level: '3 m' })
    await boat.run(1, { [DEPTH]: 2.9 })
    await boat.run(290, { [DEPTH]: 3.1 })
    expect(boat.state()).toBe('alarm')
    await boat.run(15)
    await boat.run(1, { [DEPTH]: 2 })
    expect(boat.soundings()).toEqual([saying('2.9 m'), saying('2.0 m')])
  })

  test('sounds for half a minute after a gust that no look saw', async () => {
    const boat = await windWatch()
    boat.send(wind(31))
    boat.send(wind(18))
    await boat.run(30)
    expect(boat.notified).toMatchObject([
      { state: 'alarm', message: expect.stringMatching(/31(\.0)? kn/) },
    ])
    await boat.run(2)
    expect(boat.state()).toBe('normal')
  })

  test('sounds for such a gust too where Purser works out the true wind', async () => {
    const APPARENT = 'environment.wind.speedApparent'
    const boat = await watchedBoat({
      [APPARENT]: 18 * KNOT,
      'environment.wind.angleApparent': 0,
      'navigation.speedThroughWater': 5 * KNOT,
    })
    expect((await boat.set({ ...OVER_25, subject: 'true wind speed' })).status).toBe('set')
    await boat.run(1)
    boat.send({ [APPARENT]: 33 * KNOT })
    // Working a figure out gives way to the instruments, so it can take a few turns.
    for (let turn = 0; turn < 20; turn++) await setImmediate()
    boat.send({ [APPARENT]: 18 * KNOT })
    expect(boat.soundings()).toEqual([expect.stringMatching(/: 28(\.0)? kn/)])
  })

  test('sounds at once, and says so, if it is set when the condition already holds', async () => {
    const boat = await watchedBoat(wind(30))
    expect((await boat.set(OVER_25)).display).toContain('it is sounding now')
    expect(boat.state()).toBe('alarm')
  })

  test('takes "the wind" for the true wind, which is the stronger on a run', async () => {
    const boat = await watchedBoat({ 'environment.wind.speedApparent': 12 * KNOT, ...wind(18) })
    expect((await boat.set(OVER_25)).display).toContain('if true wind speed goes over')
  })

  test('takes heel by its size, on either tack', async () => {
    const boat = await watchedBoat({ 'navigation.attitude': { roll: 0.1, pitch: 0 } })
    await boat.set({ when: 'above', subject: 'heel', level: '25 degrees' })
    boat.send({ 'navigation.attitude': { roll: radians(-30), pitch: 0 } })
    await boat.run(1)
    expect(boat.soundings()).toEqual([expect.stringMatching(/30(\.0)?° to port/)])
  })

  test('counts a tank that reaches empty, which it can never go below', async () => {
    const boat = await watchedBoat({ 'tanks.freshWater.0.currentLevel': 0.1 })
    await boat.set({ when: 'below', subject: 'fresh water', level: 'empty' })
    await boat.run(1, { 'tanks.freshWater.0.currentLevel': 0 })
    expect(boat.soundings()).toEqual([saying('reached 0%')])
  })

  test('sounds anew for a second engine, once the first has been acknowledged', async () => {
    const [port, starboard] = ['port', 'starboard'].map((id) => `propulsion.${id}.temperature`)
    const boat = await watchedBoat({ [port]: 353, [starboard]: 353 })
    await boat.set({ when: 'above', subject: 'engine temperature', level: '95' })
    await boat.run(1, { [port]: 370 })
    await boat.run(5, { [starboard]: 371 })
    expect(boat.notified).toHaveLength(1)
    boat.acknowledge(1)
    await boat.run(1)
    // Signal K forgets an acknowledgement only when the state gets worse.
    expect(boat.notified.map(({ state }) => state)).toEqual(['alarm', 'normal', 'alarm'])
    expect(boat.soundings()).toEqual([saying('Port engine'), saying('Starboard engine')])
  })

  test('follows a derived figure, and sounds when one of its inputs dies', async () => {
    const RATE = 'propulsion.main.fuel.rate'
    const boat = await watchedBoat({
      'tanks.fuel.0.currentVolume': 0.1,
      [RATE]: 2 / 3.6e6,
      'propulsion.main.revolutions': 30,
      'navigation.speedOverGround': 5 * KNOT,
    })
    await boat.set({ when: 'below', subject: 'motoring range', level: '100 miles' })
    await boat.run(10)
    expect(boat.notified).toEqual([])
    await boat.run(2, { 'tanks.fuel.0.currentVolume': 0.02 })
    delete boat.live['navigation.speedOverGround']
    await boat.run(20)
    expect(boat.soundings()).toEqual([saying('went under 100 nmi'), saying('cannot be watched')])
  })
})

test('a battery that is charging has no time left to watch yet, which is no fault', async () => {
  const bank = (amps) => ({
    'electrical.batteries.house.current': amps,
    'electrical.batteries.house.voltage': 12.5,
    'electrical.batteries.house.capacity.stateOfCharge': 0.5,
    'electrical.batteries.house.capacity.nominal': 200 * 3600 * 12,
  })
  const boat = await watchedBoat(bank(10))
  const request = { when: 'below', subject: 'battery time remaining', level: '5 hours' }
  expect((await boat.set(request)).status).toBe('set')
  await boat.run(60)
  expect(boat.notified).toEqual([])
  await boat.run(600, bank(-80))
  expect(boat.soundings()).toEqual([saying('went under 5 h')])
})

describe('a sensor that fails', () => {
  test('sounds when it goes stale, and again if it comes back past the level', async () => {
    const boat = await windWatch()
    delete boat.live[WIND]
    await boat.run(15)
    expect(boat.notified).toEqual([])
    await boat.run(4)
    await boat.run(1, wind(30))
    expect(boat.soundings()).toEqual([saying('True wind speed is stale'), saying('went over')])
  })

  test.each([null, -999])(
    'sounds if it reports %s for long, but not for a moment',
    async (value) => {
      const boat = await watchedBoat({ [DEPTH]: 9 })
      await boat.set({ when: 'below', subject: 'depth', level: '3 m' })
      await boat.run(5, { [DEPTH]: value })
      await boat.run(5, { [DEPTH]: 9 })
      expect(boat.notified).toEqual([])
      await boat.run(12, { [DEPTH]: value })
      expect(boat.soundings()).toEqual([saying('no usable value')])
    },
  )

  test('is given a minute to start after a restart, and no more', async () => {
    const boat = await watchedBoat({ ...wind(18), [DEPTH]: 9 })
    await boat.set(OVER_25)
    await boat.set({ when: 'below', subject: 'depth', level: '3 m' })
    await boat.reboot()
    delete boat.live[WIND]
    delete boat.live[DEPTH]
    await boat.run(45)
    await boat.run(10, { [DEPTH]: 9 })
    expect(boat.notified).toEqual([])
    await boat.run(10)
    expect(boat.soundings()).toEqual([saying('Watch 1: True wind speed has not reported since')])
  })
})

describe('a watch on a switch or a state', () => {
  test('sounds for a pump run that no look saw, and bears a switch that speaks only then', async () => {
    const boat = await watchedBoat()
    boat.send({ [PUMP]: 0 })
    const { display } = await boat.set({ when: 'on', subject: 'bilge pump' })
    expect(display).toContain('cannot tell if its sensor dies')
    await boat.reboot()
    await boat.run(1200)
    expect(boat.notified).toEqual([])
    boat.send({ [PUMP]: 1 })
    boat.send({ [PUMP]: 0 })
    await boat.run(1)
    expect(boat.soundings()).toEqual([expect.stringMatching(/Bilge pump.* came on/)])
  })

  test('waits for an engine whose gateway is off until it starts', async () => {
    const boat = await watchedBoat()
    boat.send({ 'propulsion.main.revolutions': 0 })
    await boat.run(1000)
    expect((await boat.set({ when: 'on', subject: 'engine' })).status).toBe('set')
    await boat.run(60)
    await boat.run(1, { 'propulsion.main.revolutions': 15 })
    expect(boat.soundings()).toEqual([expect.stringMatching(/ngine started/)])
  })

  test('tells each change of state, also one that came while Purser was down', async () => {
    const PILOT = 'steering.autopilot.state'
    const boat = await watchedBoat({ [PILOT]: 'auto' })
    await boat.set({ when: 'changes', subject: 'autopilot' })
    await boat.run(40, { [PILOT]: 'standby' })
    await boat.reboot()
    await boat.run(40)
    await boat.reboot()
    await boat.run(1, { [PILOT]: 'wind' })
    expect(boat.soundings()).toEqual([saying('to "standby"'), saying('to "wind"')])
  })

  test('sounds when shore power drops, which Purser works out from the inlet', async () => {
    const INLET = 'electrical.inverters.multi.acin.voltage'
    const boat = await watchedBoat({ [INLET]: 231 })
    await boat.set({ when: 'off', subject: 'shore power' })
    await boat.run(5)
    await boat.run(1, { [INLET]: 0 })
    expect(boat.soundings()).toEqual([saying('Shore power went off')])
  })

  test('measures a wind shift the short way round', async () => {
    const DIRECTION = 'environment.wind.directionTrue'
    const boat = await watchedBoat({ [DIRECTION]: radians(355) })
    await boat.set({ when: 'changes', subject: 'wind direction', level: '20 degrees' })
    await boat.run(5, { [DIRECTION]: radians(10) })
    expect(boat.notified).toEqual([])
    await boat.run(5, { [DIRECTION]: radians(16) })
    expect(boat.soundings()).toEqual([saying('016°')])
  })
})

describe('a watch on what is around', () => {
  const north = (miles) => [60 + miles / 60, 24]
  const ship = (id, name, miles) => aisReport(id, { name, at: north(miles), sog: 0, cog: 0 })

  test('sounds for each vessel that comes within range, and when our own position is lost', async () => {
    const boat = await watchedBoat(underWay([60, 24], 0, 0))
    boat.sendDeltas([ship(230000001, 'TERN', 3)])
    const { display } = await boat.set({ when: 'vessel_within', level: '2 miles' })
    expect(display).toMatch(/The nearest is “TERN”, 3\.0 nmi.*without AIS/)
    await boat.run(10)
    boat.sendDeltas([ship(230000001, 'TERN', 1.9)])
    await boat.run(2)
    expect(boat.soundings()).toEqual([saying('within 2 nmi')])
    await boat.run(70)
    boat.sendDeltas([ship(230000002, 'SKUA', 1.95)])
    await boat.run(2)
    delete boat.live[POSITION]
    await boat.run(22)
    expect(boat.soundings()).toEqual([saying('TERN'), saying('SKUA'), saying('position is lost')])
  })

  test('sounds for a dragging anchor, and is not kept sounding by its own alarm', async () => {
    const boat = await watchedBoat({
      ...underWay([60, 24], 0, 0),
      'navigation.anchor.position': { latitude: 60, longitude: 24 },
      'navigation.anchor.maxRadius': 40,
    })
    await boat.set({ when: 'danger', subject: 'anchor' })
    await boat.set({ when: 'danger' })
    await boat.set({ when: 'danger', subject: 'collision' })
    await boat.run(10)
    expect(boat.notified).toEqual([])
    await boat.run(4, underWay(north(0.03), 0, 0))
    expect(boat.soundings()).toEqual(
      [1, 2].map((id) => expect.stringMatching(`^Watch ${id}.*dragging`)),
    )
    await boat.run(40, underWay([60, 24], 0, 0))
    expect(boat.notified.slice(2).map(({ state }) => state)).toEqual(['normal', 'normal'])
  })
})

describe('a watch on dangers or vessels whose sensor fails', () => {
  const FLOOD = 'environment.bilge.aft.flood'
  const SOUNDER = 'environment.depth.belowTransducer'
  const LEVEL = 'environment.bilge.fore.level'
  const hearShip = (boat) =>
    boat.sendDeltas([aisReport(230000001, { name: 'TERN', at: [60.2, 24], sog: 0, cog: 0 })])

  test.each([
    [DEPTH, 9, 'Depth below keel is stale'],
    [LEVEL, 0.01, 'level is stale'],
  ])('any danger sounds once when %s dies, and ends when it is back', async (path, value, said) => {
    const boat = await watchedBoat({ ...underWay([60, 24], 0, 0), [path]: value })
    boat.sendMeta(path, { timeout: 15 })
    await boat.set({ when: 'danger' })
    await boat.run(10)
    delete boat.live[path]
    await boat.run(20)
    expect(boat.soundings()).toEqual([saying(said)])
    await boat.run(40, { [path]: value })
    expect([boat.soundings().length, boat.state()]).toEqual([1, 'normal'])
  })

  test('any danger says what it is blind to, and rests on a sounder once that is switched on', async () => {
    const boat = await watchedBoat({ ...underWay([60, 24], 0, 0), [DEPTH]: 9 })
    delete boat.live[DEPTH]
    await boat.run(30)
    const { display } = await boat.set({ when: 'danger' })
    expect(display).toMatch(/blind now to: depth, AIS, bilge.* fire\./)
    await boat.run(30)
    expect(boat.notified).toEqual([])
    await boat.run(4, { [DEPTH]: 9 })
    delete boat.live[DEPTH]
    await boat.reboot()
    await boat.run(66)
    expect(boat.soundings()).toEqual([saying('Depth below keel has not reported')])
  })

  test('a float switch that speaks only when it changes is named, and wakes nobody after a restart', async () => {
    const boat = await watchedBoat(underWay([60, 24], 0, 0))
    boat.send({ [FLOOD]: false })
    expect((await boat.set({ when: 'danger' })).display).toMatch(/cannot tell if they die: .*flood/)
    await boat.reboot()
    await boat.run(120)
    expect(boat.notified).toEqual([])
  })

  test.each([
    { when: 'vessel_within', level: '2 miles' },
    { when: 'danger', subject: 'collision' },
    { when: 'danger' },
  ])(
    '%o bears an empty sea, and sounds when AIS that it has heard falls silent',
    async (request) => {
      const boat = await watchedBoat(underWay([60, 24], 0, 0))
      expect((await boat.set(request)).display).toContain('No AIS has ever been heard')
      await boat.run(320)
      hearShip(boat)
      await boat.run(295)
      expect(boat.notified).toEqual([])
      await boat.run(10)
      expect(boat.soundings()).toEqual([saying('Nothing heard on AIS for 5 min')])
    },
  )

  test('a receiver that does not come back after a restart is missed', async () => {
    const boat = await watchedBoat(underWay([60, 24], 0, 0))
    hearShip(boat)
    await boat.set({ when: 'vessel_within', level: '2 miles' })
    await boat.reboot()
    await boat.run(290)
    expect(boat.notified).toEqual([])
    await boat.run(15)
    expect(boat.soundings()).toEqual([saying('Nothing heard on AIS')])
  })

  test.each([
    [{ when: 'danger', subject: 'anchor' }, POSITION, 'anchor holds cannot be seen'],
    [{ when: 'below', subject: 'depth below keel', level: '2 m' }, SOUNDER, 'is stale'],
  ])('%o sounds when %s dies', async (request, path, said) => {
    const boat = await watchedBoat({
      ...underWay([60, 24], 0, 0),
      'navigation.anchor.position': { latitude: 60, longitude: 24 },
      'navigation.anchor.maxRadius': 40,
      'environment.depth.transducerToKeel': 1,
      [SOUNDER]: 9,
    })
    await boat.set(request)
    await boat.run(10)
    delete boat.live[path]
    await boat.run(22)
    expect(boat.soundings()).toEqual([saying(said)])
  })
})

test('a watch that was sounding sounds again after a restart, in the same words and only once', async () => {
  const boat = await windWatch()
  await boat.run(2, wind(30))
  await boat.reboot()
  await boat.run(120, wind(33))
  const [first] = boat.notified
  expect(boat.notified).toEqual([first, first])
})

test('a watch that Purser itself fails to check says so', async () => {
  const boat = await windWatch()
  boat.logins.has = () => {
    throw new Error('the security strategy has changed')
  }
  await boat.run(12)
  expect(boat.soundings()).toEqual([saying('failing to check this watch')])
})

test('the crew is told when the watches cannot be read after a restart', async () => {
  const boat = await windWatch()
  const db = new Sqlite(boat.dbFile)
  db.exec('ALTER TABLE watches RENAME TO hidden')
  await boat.restart()
  await boat.run(62)
  expect(boat.notified).toMatchObject([{ name: 'watches', state: 'alert' }])
  expect((await boat.list()).display).toContain('none is being kept')
  db.exec('ALTER TABLE hidden RENAME TO watches')
  db.close()
  await boat.run(2, wind(30))
  expect(boat.notified.slice(1)).toMatchObject([
    { state: 'normal' },
    { name: 'watch.1', state: 'alarm' },
  ])
})

test('whatever is seen, an armed alarm sounds at once, and then for at least half a minute', () => {
  const look = fc.tuple(
    fc.integer({ min: 1, max: 40_000 }),
    fc.constantFrom('met', 'near', 'clear'),
  )
  fc.assert(
    fc.property(fc.array(look, { maxLength: 60 }), (looks) => {
      const alarm = new Alarm([], 0, false)
      let [now, metAt] = [0, -Infinity]
      for (const [ms, kind] of looks) {
        const wasArmed = alarm.keys.length === 0
        now += ms
        alarm.look(kind === 'clear' ? [] : [{ key: 'wind', kind, words: () => '' }], now)
        if (kind === 'met') metAt = now
        expect(alarm.takeNews(now, false) !== undefined).toBe(wasArmed && kind === 'met')
        if (now - metAt < CLEAR_MS) expect(alarm.keys).toEqual(['wind'])
      }
    }),
    { seed: 28, numRuns: 200 },
  )
})
