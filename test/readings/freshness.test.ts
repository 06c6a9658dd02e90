import { describe, expect, it } from 'vitest'
import { inProcessPurser } from '../support/in-process.ts'

const DEPTH = 'environment.depth.belowTransducer'
const TANK = 'tanks.fuel.0.currentLevel'

/** The path's status just before and just after `limitS` of silence. */
async function statusesAround(boat, path, limitS) {
  boat.clock.pass(limitS - 0.5)
  const before = await boat.read(path)
  boat.clock.pass(1)
  return [before.status, (await boat.read(path)).status]
}

describe('a measurement goes stale', () => {
  it.each([
    [DEPTH, 7, 15],
    ['navigation.position', { latitude: 60, longitude: 24 }, 15],
    ['navigation.speedThroughWater', 3, 15],
    ['navigation.courseOverGroundTrue', 1, 15],
    ['navigation.headingMagnetic', 1, 15],
    ['environment.wind.angleApparent', 1, 15],
    ['navigation.anchor.currentRadius', 20, 15],
    [TANK, 0.5, 900],
    ['electrical.batteries.house.capacity.stateOfCharge', 0.8, 900],
    ['electrical.switches.winch.current', 40, 900],
    ['propulsion.main.state', 'started', 900],
    ['something.nobody.foresaw', 1, 900],
  ])('%s', async (path, value, limitS) => {
    const boat = await inProcessPurser()
    boat.send({ [path]: value })
    expect(await statusesAround(boat, path, limitS)).toEqual(['ok', 'stale'])
  })

  it.each([
    [DEPTH, [6, 6, 6, 6], 30],
    [DEPTH, [20, 20, 20, 20], 60],
    [DEPTH, [1, 1, 300, 1, 1], 15],
    [DEPTH, [50], 15],
    [TANK, [600, 600, 600], 3000],
  ])('%s with intervals of %j s, after %i s', async (path, intervals, limitS) => {
    const boat = await inProcessPurser()
    for (const interval of [0, ...intervals]) {
      boat.clock.pass(interval)
      boat.send({ [path]: 0.5 })
    }
    expect(await statusesAround(boat, path, limitS)).toEqual(['ok', 'stale'])
  })

  it.each([
    [DEPTH, 120],
    [TANK, 2],
    ['electrical.switches.pump.state', 30],
  ])('%s at its own meta.timeout of %i s', async (path, timeout) => {
    const boat = await inProcessPurser()
    boat.meta.set(path, { timeout })
    boat.send({ [path]: 1 })
    expect(await statusesAround(boat, path, timeout)).toEqual(['ok', 'stale'])
  })
})

it.each([
  ['navigation.anchor.maxRadius', 35],
  ['electrical.switches.anchorLight.state', 0],
  ['environment.depth.transducerToKeel', 1.2],
  ['environment.inside.heating.target', 293],
  ['steering.autopilot.target.headingMagnetic', 1],
  ['tanks.fuel.0.capacity', 0.2],
  ['design.airHeight', 18],
  ['notifications.bilge', { state: 'alarm' }],
  ['sensors.hatch.open', false],
])('%s never ages', async (path, value) => {
  const boat = await inProcessPurser()
  boat.send({ [path]: value })
  boat.clock.pass(30 * 86_400)
  expect(await boat.read(path)).toMatchObject({ status: 'ok', value })
})

it.each([20, -20])('age ignores a wall clock that steps %i years', async (years) => {
  const boat = await inProcessPurser()
  boat.send({ [DEPTH]: 7 })
  boat.clock.step(years)
  boat.clock.pass(5)
  expect(await boat.read(DEPTH)).toMatchObject({ status: 'ok', age_s: 5 })
})

describe('two sources for one path', () => {
  it('gives the latest, never the average, and says that they disagree', async () => {
    const boat = await inProcessPurser()
    boat.send({ [DEPTH]: 12 }, { source: 'bow' })
    boat.send({ [DEPTH]: 3 }, { source: 'stern' })

    expect(await boat.read(DEPTH)).toMatchObject({
      value: 3,
      source: 'stern',
      display: 'Depth below transducer is 3.0 m. Sources disagree: that is stern; bow says 12.0 m.',
    })
  })

  it.each([
    [DEPTH, 12, 12.3],
    ['navigation.headingTrue', 0.02, 6.27],
    [
      'navigation.position',
      { latitude: 0, longitude: 179.9999 },
      { latitude: 0, longitude: -179.9999 },
    ],
  ])('says nothing when they agree on %s', async (path, one, other) => {
    const boat = await inProcessPurser()
    boat.send({ [path]: one }, { source: 'a' })
    boat.send({ [path]: other }, { source: 'b' })
    expect((await boat.read(path)).display).not.toContain('disagree')
  })

  it.each([null, 42_949_672.95])('takes the sound one when the other sends %j', async (junk) => {
    const boat = await inProcessPurser()
    boat.send({ [DEPTH]: 12 }, { source: 'bow' })
    boat.send({ [DEPTH]: junk }, { source: 'stern' })
    expect(await boat.read(DEPTH)).toMatchObject({ status: 'ok', value: 12, source: 'bow' })
  })

  it('forgets the quarrel once one has died', async () => {
    const boat = await inProcessPurser()
    boat.send({ [DEPTH]: 12 }, { source: 'bow' })
    boat.clock.pass(20)
    boat.send({ [DEPTH]: 3 }, { source: 'stern' })
    expect((await boat.read(DEPTH)).display).toBe('Depth below transducer is 3.0 m.')
  })

  it('lets the last hand on a switch decide', async () => {
    const boat = await inProcessPurser()
    boat.send({ 'electrical.switches.deck.state': 1 }, { source: 'panel' })
    boat.send({ 'electrical.switches.deck.state': 0 }, { source: 'phone' })
    expect((await boat.read('electrical.switches.deck.state')).display).toBe('Deck switch is off.')
  })
})

it('tells the five kinds of nothing apart', async () => {
  const before = await inProcessPurser()
  expect((await before.read(DEPTH)).display).toContain('No instrument data at all')
  before.send({ [TANK]: 0.5 })
  await before.stop()

  const boat = await inProcessPurser({ file: before.file })
  boat.send({ [DEPTH]: 7.2 })
  boat.clock.pass(20)
  boat.send({ 'navigation.speedOverGround': null })
  const paths = ['environment.outside.pressure', 'navigation.speedOverGround', DEPTH, TANK]

  expect(await Promise.all(paths.map(boat.read))).toMatchObject([
    {
      status: 'absent',
      display:
        'This boat has no outside pressure reading. This boat publishes nothing at "environment.outside.pressure".',
    },
    {
      status: 'no_value',
      display: 'Speed over ground is fitted, but its sensor reports no value.',
    },
    { status: 'stale', last_value: 7.2, age_s: 20, display: expect.stringContaining('gone quiet') },
    {
      status: 'stale',
      last_value: null,
      age_s: null,
      display: expect.stringContaining('last restart'),
    },
  ])
  boat.clock.pass(180)
  expect((await boat.read(DEPTH)).display).toContain(
    'No instrument data at all has arrived for 3 min',
  )
})
