// The record claims only what it has, and never improves the past.
import { copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { PassageWatch } from '../../src/features/passages/passage-watch.ts'
import { sinceLastSensorChange } from '../../src/history/point.ts'
import { HOME, place } from '../danger/scene.ts'
import { aisReport, underWay } from '../fixtures/traffic.ts'
import { near } from '../tools/aboard.ts'
import {
  alarm,
  historyFile,
  KNOT,
  lastMinutes,
  pointsOf,
  POSITION,
  PRESSURE,
  sail,
  viewOf,
  WIND,
} from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const BILGE = 'notifications.bilge'
const DEPTH = 'environment.depth.belowKeel'
const SPEED = 'navigation.speedOverGround'
const FUEL = 'tanks.fuel.0.currentLevel'
const calm = () => ({ [WIND]: 5 })
const told = async (boat, given = {}) => (await boat.call('get_events', given)).display
const storedAlarms = async (boat, minutes) =>
  (await viewOf(boat).events(lastMinutes(boat, minutes))).events.filter(
    ({ kind }) => kind === 'alarm',
  )

/** Sends one value after another, five to a second. */
function burst(boat, path, values) {
  for (const value of values) {
    boat.send({ [path]: value })
    boat.clock.pass(0.2)
  }
}
const around = (usual, ...odd) => [...Array(10).fill(usual), ...odd, ...Array(10).fill(usual)]

describe.each([
  ['deleted', (file) => rmSync(file)],
  ['overwritten', (file) => writeFileSync(file, 'barnacles'.repeat(5000))],
  ['emptied', (file) => writeFileSync(file, '')],
  ['put back from a backup', (file) => copyFileSync(`${file}.backup`, file)],
])('a history that is %s', (_how, damage) => {
  test.each([
    [150, /High water.*raised at 12:12 UTC/],
    [300, /^Purser was watching for only 3 h \d+ min of the last/],
  ])('%i min into a passage gives the alarm or a gap', async (minutes, expected) => {
    const boat = await rememberingBoat()
    const { history } = boat.purser
    await sail(boat, 10, calm)
    await history.rest()
    copyFileSync(historyFile(boat), `${historyFile(boat)}.backup`)
    await sail(boat, minutes - 10, (at) => ({
      ...calm(),
      [BILGE]: alarm(at === 2 ? 'alarm' : 'normal'),
    }))
    await history.rest()
    damage(historyFile(boat))

    const hours = minutes / 60
    expect(await told(boat, { hours })).toMatch(expected)
    await boat.restart({ empty: true })
    expect(await told(boat, { hours })).toMatch(expected)
  })
})

describe('with no real-time clock', () => {
  async function afterABoot(setClock, values = () => ({})) {
    const boat = await rememberingBoat()
    await sail(boat, 170, (at) => ({
      [PRESSURE]: 102_000,
      [BILGE]: alarm(at === 160 ? 'alarm' : 'normal'),
    }))
    await boat.purser.stop()
    setClock(boat.clock)
    boat.clock.reboot()
    await boat.restart({ empty: true })
    await sail(boat, 10, () => ({ [PRESSURE]: 100_000, ...values(boat) }))
    return boat
  }

  test.each([
    ['at the time of the shutdown', () => {}],
    ['at the time of the boot before', (clock) => clock.step(-170 / 60 / 24 / 365)],
  ])('a boot %s is not joined to the run before', async (_when, setClock) => {
    const boat = await afterABoot(setClock)
    const { display, events } = await boat.call('get_events', { hours: 1 })
    expect(events.map(({ kind }) => kind)).toEqual(['restart'])
    expect(display).toMatch(/cannot tell how long ago that was\. It holds: Alarm \(bilge\)/)
    expect(new Set((await pointsOf(boat, PRESSURE, 180)).map(({ mean }) => mean))).toEqual(
      new Set([100_000]),
    )
  })

  test.each([
    ['ran on while the power was off', (clock) => clock.pass(1800), undefined],
    [
      'agrees with satellite time',
      () => {},
      ({ clock }) => ({ 'navigation.datetime': new Date(clock.wall()).toISOString() }),
    ],
  ])('a clock that %s joins them', async (_how, setClock, values) => {
    const boat = await afterABoot(setClock, values)
    expect(await told(boat, { hours: 1 })).toMatch(/^Alarm \(bilge\).*raised at 14:40 UTC/)
  })
})

describe('alarms', () => {
  test('a later one on the same path takes neither the time nor the words of an earlier', async () => {
    const boat = await rememberingBoat()
    const said = { 4: alarm('warn', 'Damp'), 13: alarm('alarm', 'Flooding') }
    await sail(boat, 20, (at) => ({ ...calm(), [BILGE]: said[at] ?? alarm('normal') }))
    expect(await told(boat)).toMatch(
      /"Flooding"\. It was raised at 12:13 UTC.*"Damp"\. It was raised at 12:04 UTC/,
    )
  })

  test('one that is overwritten on its path stands until its own id is cleared', async () => {
    const boat = await rememberingBoat()
    const status = { canClear: true }
    boat.send({ [BILGE]: { ...alarm('emergency', 'Fire'), id: 'a', status } })
    boat.clock.pass(60)
    for (const state of ['warn', 'normal'])
      boat.send({ [BILGE]: { ...alarm(state), id: 'b', status } })
    expect(await storedAlarms(boat, 5)).toMatchObject([
      { message: 'Fire', outcome: 'ongoing' },
      { message: 'High water', outcome: 'ended' },
    ])
  })

  test('each repeat is stored, and a message that follows its reading is no repeat', async () => {
    const boat = await rememberingBoat()
    await sail(boat, 10, (at) => ({
      [BILGE]: alarm(at % 1 === 0 ? 'alarm' : 'normal'),
      'notifications.depth': alarm('warn', `Depth ${3 - at / 10} m`),
    }))
    const alarms = await storedAlarms(boat, 11)
    expect(alarms.filter(({ subject }) => subject === BILGE)).toHaveLength(10)
    expect(alarms.filter(({ subject }) => subject !== BILGE)).toMatchObject([
      { message: 'Depth 3 m' },
    ])
    expect(await told(boat)).toMatch(/"Depth 3 m".* It last read "Depth 2\.0\d* m"/)
  })

  test('a message that names another cabin is another alarm', async () => {
    const boat = await rememberingBoat()
    const messages = ['Fire in cabin 1', 'Fire in cabin 2']
    burst(
      boat,
      'notifications.fire',
      messages.map((message) => alarm('alarm', message)),
    )
    expect((await storedAlarms(boat, 1)).map(({ message }) => message)).toEqual(messages)
  })

  test('one that flaps without end is counted, and leaves room for others', async () => {
    const boat = await rememberingBoat()
    burst(
      boat,
      BILGE,
      Array.from({ length: 3000 }, (_, n) => alarm(n % 2 ? 'normal' : 'warn')),
    )
    boat.send({ 'notifications.gas': alarm('warn', 'Gas') })
    expect(await told(boat)).toMatch(/"Gas".*"High water"\. It was raised 1500 times/)
  })

  test('Purser’s own request for an approval is none', async () => {
    const boat = await rememberingBoat()
    await sail(boat, 5, () => ({ ...calm(), 'notifications.purser.approval': alarm('alert') }))
    expect(await storedAlarms(boat, 6)).toEqual([])
  })
})

test('a ship that lingers at the limit of a risk is one encounter, with her closest pass', async () => {
  const boat = await rememberingBoat()
  const context = 'vessels.urn:mrn:imo:mmsi:230000001'
  const moving = (north, east, course) => ({
    [POSITION]: { latitude: north / 60, longitude: -30 + east / 60 },
    [SPEED]: 4 * KNOT,
    'navigation.courseOverGroundTrue': course,
  })
  await sail(boat, 32, (at) => {
    boat.send(moving(3.9 - at / 15, Math.floor(at) % 2 ? 0.51 : 0.49, Math.PI), { context })
    return moving(at / 15, 0, 0)
  })
  const { display, events } = await boat.call('get_events', { about: 'traffic' })
  expect(events.filter(({ kind }) => kind === 'collision')).toMatchObject([{ count: 1 }])
  expect(display).toMatch(/It began at .*She came within 0\.5 nmi/)
})

test('an empty record of a thing that nothing senses is no comfort', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 60, calm)
  for (const about of ['pump', 'engine', 'anchor', 'traffic'])
    expect(await told(boat, { about, hours: 1 })).toMatch(
      /^Whether there was any .* is unknown: no/,
    )
  await sail(boat, 60, () => ({ ...calm(), 'electrical.switches.bilgePump.state': 0 }))
  expect(await told(boat, { about: 'pump', hours: 1 })).toMatch(/^No run of a pump was recorded/)
})

test('a night with the AIS dead is no night without traffic', async () => {
  const boat = await rememberingBoat()
  boat.sendDeltas([aisReport(230000001, { at: [51, -4], sog: 5, cog: 0 })])
  await sail(boat, 60, calm)
  expect(await told(boat, { about: 'traffic', hours: 1 })).toMatch(/unknown: .*AIS was last heard/)
})

test('a danger that is present does not stand in for whether the pump ran', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 5, calm)
  boat.send({ 'notifications.mob': alarm('emergency', 'MOB') })
  expect(await told(boat, { about: 'pump' })).toMatch(/^Now: Man overboard.*run of a pump/)
})

test('an anchor watch without a fix is no night without dragging', async () => {
  const boat = await rememberingBoat()
  boat.send({ 'navigation.anchor.position': place(HOME), 'navigation.anchor.maxRadius': 50 })
  await sail(boat, 30, (at) => ({ ...calm(), ...((at < 10 || at > 25) && underWay(HOME, 0, 0)) }))
  expect(await told(boat, { about: 'anchor', hours: 0.5 })).toMatch(
    /no all-clear.*Position was lost/,
  )
})

test('a quiet hour names the sounder that died before a restart', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 10, () => ({ ...calm(), [DEPTH]: 9 }))
  await boat.restart({ empty: true })
  await sail(boat, 70, calm)
  expect(await told(boat, { hours: 1 })).toMatch(/^No alarm or danger.* Not seen now: depth\./)
})

test('instruments that report once a minute are not silent', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 70, calm, { everyS: 60 })
  expect(await told(boat, { hours: 1 })).toMatch(
    /^No alarm or danger was recorded in the last 1 h\./,
  )
})

describe('odd samples', () => {
  test.each([
    ['a leap to 60 kn', SPEED, around(3, 31), 3],
    ['a tank that empties in an instant', FUEL, around(0.75, 0), 0.75],
    ['a sender that is switched off', FUEL, around(0.75, ...Array(100).fill(0)), 0.75],
    ['a battery with no volts', 'electrical.batteries.0.voltage', around(12.5, 0, 0, 0), 12.5],
  ])('%s is impossible, and is dropped', async (_what, path, values, usual) => {
    const boat = await rememberingBoat()
    burst(boat, path, values)
    expect(await pointsOf(boat, path, 5)).toMatchObject([{ min: usual, max: usual }])
  })

  test('a step that the next sample bears out is followed', async () => {
    const boat = await rememberingBoat()
    burst(boat, FUEL, [0.25, 0.25, 1, 1, 1])
    expect(await pointsOf(boat, FUEL, 5)).toMatchObject([{ min: 0.25, max: 1 }])
  })

  test('a shoal and a gust are kept, as one sample each, also over hours and a restart', async () => {
    const boat = await rememberingBoat()
    burst(boat, DEPTH, around(30, 2))
    burst(boat, WIND, around(5, 20))
    await sail(boat, 200, () => ({ [DEPTH]: 28, [WIND]: 6 }))
    await boat.restart()
    expect(await pointsOf(boat, DEPTH, 300, 1)).toMatchObject([
      { min: 2, usualMin: 28, usualMax: undefined },
    ])
    expect(await pointsOf(boat, WIND, 300, 1)).toMatchObject([{ max: 20, usualMax: 6 }])
  })

  test('the step from one barometer to another lies in no point', async () => {
    const boat = await rememberingBoat()
    await sail(boat, 5, () => ({ [PRESSURE]: 101_600 }), { source: 'cabin' })
    await sail(boat, 55, () => ({ [PRESSURE]: 101_100 }), { source: 'mast' })
    const points = await pointsOf(boat, PRESSURE, 60, 1)
    expect(points).toHaveLength(2)
    expect(sinceLastSensorChange(points)).toMatchObject([{ min: 101_100, max: 101_100 }])
  })
})

test('a passage’s time holds nothing from the seconds on either side of it', async () => {
  const boat = await rememberingBoat()
  const stage = (state, depth, seconds) => {
    boat.send({ 'navigation.state': state })
    burst(boat, DEPTH, Array(seconds * 5).fill(depth))
    return boat.clock.wall()
  }
  const [from, to] = [stage('moored', 1, 70), stage('sailing', 20, 70)]
  stage('moored', 2, 70)
  await boat.restart()
  const { series } = await viewOf(boat).series({ from, to }, { paths: [DEPTH], maxPoints: 1 })
  expect(series[0].points).toMatchObject([{ min: 20, max: 20, seenMs: near(70_000, -3) }])
})

test('among thousands of readings a fuel tank that is heard late is recorded', async () => {
  const boat = await rememberingBoat()
  const crowd = (pathOf, value) =>
    Array.from({ length: 2500 }, (_, n) => ({ path: pathOf(n), value }))
  const values = [
    ...crowd((n) => `electrical.batteries.${n}.voltage`, 12),
    ...crowd((n) => `environment.place${n}.temperature`, 290),
  ]
  boat.vessel.index.hear({ updates: [{ $source: 'test', values }] })
  await sail(boat, 2, () => ({ [FUEL]: 0.5 }))
  expect(await pointsOf(boat, FUEL, 5)).not.toEqual([])
  expect(viewOf(boat).isPastLimit('electrical.batteries.2000.voltage')).toBe(true)
})

test('the loss of all speed data is not told as the end of a passage', async () => {
  const boat = await rememberingBoat()
  const { history } = boat.purser
  const watch = new PassageWatch({ ...boat, index: boat.vessel.index, history, log: console })
  for (let minute = 0; minute < 90; minute++) {
    await sail(boat, 1, () => (minute < 20 ? { [SPEED]: 3 } : calm()))
    await watch.look()
  }
  const { events } = await boat.call('get_events', {})
  expect(events.find(({ kind }) => kind === 'passage').display).toMatch(/^All speed data was lost/)
})

test('a flood that no alarm stood for is on record, and is not called over when its sensor dies', async () => {
  const FLOOD = 'environment.bilge.aft.flood'
  const boat = await rememberingBoat()
  boat.sendMeta(FLOOD, { timeout: 60 })
  await sail(boat, 30, (at) => ({ ...calm(), [FLOOD]: at >= 10 && at < 15 }))
  expect(await told(boat, { hours: 0.5 })).toMatch(
    /^A danger began at 12:10 UTC, and was over at 12:15 UTC\. As it first stood: .*flood/i,
  )
  await sail(boat, 60, (at) => ({ ...calm(), ...(at < 45 && { [FLOOD]: at >= 40 }) }))
  expect(await told(boat, { hours: 0.5 })).not.toMatch(/was over|No alarm/)
})
