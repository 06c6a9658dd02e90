// The round of checks: what gives concern, what can't be seen, and what must not be cried over.
import { describe, expect, test } from 'vitest'
import { FITTED_BOAT, under } from '../fixtures/fitted-boat.ts'
import { deltasIn, RECORDING_NAMES } from '../fixtures/recordings.ts'
import { KNOT, underWay } from '../fixtures/traffic.ts'
import { sail } from '../history/passage.ts'
import { inProcessBoat, saying } from '../tools/aboard.ts'
import { alarm, ALL_CLEAR, atSea, HOME, metresOff, nmea, off } from './scene.ts'

const round = (boat, args = {}) => boat.callRaw('get_active_alarms', args)
const said = ({ facts }, ...roles) =>
  facts
    .filter(({ role }) => roles.includes(role))
    .map(({ sentence }) => sentence)
    .join(' ')
const wordsIn = (text) => text.split(' ').length
const celsius = (degrees) => degrees + 273.15
const house = (values) => under('electrical.batteries.house', values)

describe('what no alarm stands for is still named', () => {
  test.each([
    ['bilge', { 'environment.bilge.aft.flood': true }, /^Water in the boat: bilge aft flood/, true],
    ['bilge', { 'environment.inside.bilge.level': 0.4 }, /^Water in the boat.* 0\.4/, true],
    ['bilge', { 'electrical.switches.highWater.state': 1 }, /^Water in the boat/, true],
    ['bilge', { 'sensors.smoke.galley': true }, /^Smoke or fire is detected/, true],
    ['bilge', { 'sensors.carbonMonoxide.cabin': 120 }, /^Gas is detected/, true],
    ['bilge', { 'electrical.switches.bilgePump.state': 1 }, /^A bilge pump is on/, false],
    ['bilge', { 'environment.inside.galley.co': 200 }, /^Gas is detected/, true],
    ['bilge', { 'sensors.lpg.state': 'alarm' }, /^Gas is detected/, true],
    ['bilge', { 'sensors.smoke.state': 'active' }, /^Smoke or fire is detected/, true],
    ['bilge', { 'sensors.bilge.status': 'FULL' }, /^Water in the boat/, true],
    ['bilge', { 'sensors.aft.waterSensor': true }, /^Water in the boat/, true],
    ['bilge', { 'environment.bilge.dry': false }, /^Water in the boat/, true],
    ['weather', { 'environment.wind.speedOverGround': 25 }, /^True wind is.*force 10/, false],
    ['power', house({ voltage: 12.8, temperature: celsius(70) }), /^House battery is hot/, false],
    ['power', house({ voltage: 16.6 }), /^House battery is up to 16\.6/, false],
    ['depth', { 'environment.depth.belowKeel': 0.1 }, /^Shallow water: only 0\.1 m below/, true],
    ['weather', { 'environment.wind.speedTrue': 42 * KNOT }, /^True wind is 42.*force 9/, false],
    ['engines', { 'propulsion.main.temperature': celsius(98) }, /^Main engine is hot/, false],
    ['power', house({ voltage: 11.1 }), /^House battery is down to 11\.1/, false],
    ['power', house({ voltage: 12.1, current: -88 }), /^House battery.*draining at 88/, false],
    ['tanks', { 'tanks.fuel.0.currentLevel': 0.04 }, /^Fuel tank is down to 4%/, false],
    ['tanks', { 'tanks.blackWater.0.currentLevel': 0.95 }, /^Holding tank is nearly full/, false],
  ])('%s: %j', async (topic, values, sentence, isGrave) => {
    const boat = await atSea()
    boat.send(values)
    for (const answer of [await round(boat), await round(boat, { topic })]) {
      expect(answer.result.checks[topic]).toBe('concern')
      expect(answer.facts[0]).toMatchObject({
        role: isGrave ? 'danger' : 'answer',
        sentence: expect.stringMatching(sentence),
        verdict: false,
      })
      expect(said(answer, 'answer')).not.toBe('')
    }
    const status = await boat.status()
    expect(status.display).toMatch(sentence)
    expect(status.cautions).toHaveLength(1)
  })

  test.each([
    { 'environment.bilge.aft.flood': false, 'environment.bilge.aft.battery': 1 },
    { 'electrical.switches.floodLight.state': 1, 'electrical.switches.bilgeBlower.state': 1 },
    { 'electrical.switches.bilgePumpAuto.state': 1, 'environment.inside.bilge.temperature': 290 },
    { 'sensors.smoke.linkquality': 120, 'sensors.bilge.uptime': 5000 },
    { 'environment.inside.bilge.pressure': 101_300, 'environment.inside.bilge.dewPoint': 280 },
    { 'electrical.switches.deckFlood.state': 1, 'electrical.switches.gas.state': 1 },
    { 'tanks.gas.0.currentLevel': 1, 'environment.inside.co2': 900 },
    { 'tanks.freshWater.0.currentLevel': 0, 'tanks.freshWater.1.currentLevel': 0.9 },
    { 'tanks.liveWell.0.currentLevel': 0, 'tanks.blackWater.0.currentLevel': 0 },
    { 'electrical.batteries.tag.voltage': 3.1, 'electrical.venus.acSource': 'battery' },
    under('propulsion.main', { revolutions: 13, temperature: celsius(88), oilPressure: 90_000 }),
  ])('but %j is no trouble', async (values) => {
    const boat = await atSea()
    boat.send(values)
    expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
  })

  test('a numbered channel is known by its name', async () => {
    const boat = await atSea()
    const path = 'electrical.switches.bank.0.3.state'
    boat.sendMeta(path, { displayName: 'High water' })
    boat.send({ [path]: 1 })
    expect((await boat.alarms()).display).toMatch(/^Water in the boat: .*High water/)
  })

  test('a detector whose word is unknown is not called clear', async () => {
    const boat = await atSea()
    boat.send({ 'sensors.bilge.state': 'nass', 'sensors.smoke.raw': 700 })
    expect((await boat.alarms()).display).toMatch(/reads 700, which Purser can’t judge/)
    expect((await boat.alarms()).display).toMatch(/reads "nass", which Purser can’t judge/)
  })

  test.each([
    ['environment.wind.speedTrue', 22, 5, /^True wind is 42.*by the higher sensor/],
    ['electrical.batteries.house.voltage', 10.5, 12.8, /^House battery is down to 10\.5/],
  ])('a second source of %s does not hide the first', async (path, bad, good, expected) => {
    const boat = await atSea()
    boat.send({ [path]: bad }, { source: 'first' })
    boat.send({ [path]: good }, { source: 'second' })
    expect((await boat.alarms()).display).toMatch(expected)
  })

  test('one dry float switch does not clear a wet one', async () => {
    const boat = await atSea()
    boat.send({ 'environment.bilge.flood': true }, { source: 'forward' })
    boat.send({ 'environment.bilge.flood': false }, { source: 'aft' })
    expect((await boat.alarms()).display).toMatch(/^Water in the boat/)
  })

  test('shore power that is cut in a berth, while the bank carries the load', async () => {
    const boat = await atSea(0)
    const berth = (acSource, current) =>
      boat.send({ 'electrical.venus.acSource': acSource, ...house({ voltage: 12.4, current }) })
    berth('shore', 2)
    expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
    berth('battery', -40)
    expect((await boat.alarms()).display).toMatch(/^Shore power is off: house battery.*at 40/)
  })

  test('three anchored ships are no emergency, but the one dead ahead is named', async () => {
    const boat = await atSea()
    const more = { 'navigation.state': 'anchored' }
    boat.hear(230000001, { name: 'AHEAD', at: metresOff(556), sog: 0, more })
    boat.hear(230000002, { at: metresOff(700, 150), sog: 0, more })
    boat.hear(230000003, { at: metresOff(700, -150), sog: 0, more })
    for (const display of await boat.told())
      expect(display).toMatch(/^“AHEAD” lies at rest dead ahead, 0\.3 nmi off.* in 3 min/)
    expect(await boat.kinds()).toEqual([])
  })
})

describe('one topic', () => {
  const engine = (degrees, bar, hertz = 35) => ({
    ...underWay(HOME, 6, 0),
    ...under('propulsion.main', {
      revolutions: hertz,
      temperature: celsius(degrees),
      oilPressure: bar * 1e5,
    }),
  })

  test('gives a verdict and the figures, and leaves out the concerns of the others', async () => {
    const boat = await atSea()
    boat.send({ ...engine(82, 3.4), 'tanks.fuel.0.currentLevel': 0.02 })
    const answer = await round(boat, { topic: 'engines' })
    expect(answer.result.checks).toEqual({ engines: 'fine' })
    expect(answer.facts[0]).toMatchObject({ subject: 'engines', verdict: true })
    expect(answer.result.display).toMatch(/Main engine: 2100 rpm, 82(\.0)? °C, oil 3\.4 bar\.$/)
  })

  test.each([
    [
      'at the same revolutions is a concern',
      35,
      /^Main engine has lost oil.*1\.5 bar, down from 3\.4/,
    ],
    ['with the revolutions is none', 22, /^No engine gauge shows a fault/],
  ])('oil pressure that falls %s', async (_, hertz, expected) => {
    const boat = await inProcessBoat({ keepHistory: true })
    await sail(boat, 30, () => engine(82, 3.4))
    await sail(boat, 25, () => engine(90, 1.5, hertz), { everyS: 10 })
    expect((await round(boat, { topic: 'engines' })).result.display).toMatch(expected)
  })

  test('water that shoals fast is a concern before it is shallow', async () => {
    const boat = await inProcessBoat({ keepHistory: true })
    const sounding = (metres) => ({
      ...underWay(HOME, 6, 0),
      'environment.depth.belowKeel': metres,
    })
    await sail(boat, 5, (minutes) => sounding(Math.min(12, 12 - (minutes - 4) * 11)), { everyS: 5 })
    expect((await round(boat, { topic: 'depth' })).result.display).toMatch(/^The water is shoaling/)
  })

  test('little water below the transducer is not called enough for the keel', async () => {
    const boat = await atSea()
    boat.send({ 'environment.depth.belowTransducer': 1.7 })
    expect((await round(boat, { topic: 'depth' })).result).toMatchObject({
      checks: { depth: 'not_seen' },
      display: 'The depth below the keel is unknown, with 1.7 m below the transducer.',
    })
  })

  test('is not fine while an alarm about it stands, wherever that is filed', async () => {
    const boat = await atSea()
    boat.send({ 'sensors.smoke.galley': false, 'notifications.engineRoom': alarm('warn', 'Smoke') })
    for (const topic of ['bilge', 'engines'])
      expect((await round(boat, { topic })).result.checks).toEqual({ [topic]: 'concern' })
  })

  test('says so if the boat has no sensor for it', async () => {
    const answer = await round(await atSea(), { topic: 'bilge' })
    expect(answer.result.checks).toEqual({ bilge: 'not_fitted' })
    expect(answer.facts[0]).toMatchObject({ role: 'answer', standing: 'missing' })
  })
})

describe('what the boat had stays unseen across a restart, until it is forgotten', () => {
  test.each([
    ['environment.depth.belowKeel', 'depth', /^Depth can’t be seen/],
    ['AIS', 'traffic', /^Nothing heard on AIS/],
  ])('%s', async (path, topic, sentence) => {
    const boat = await atSea()
    if (topic === 'depth') boat.send({ [path]: 9 })
    else boat.hear(230000001, { at: off(-9), sog: 9, cog: 180 })
    boat.clock.pass(1200)
    const expectUnseen = async () => {
      boat.sail()
      expect(await boat.alarms()).toMatchObject({
        checks: { [topic]: 'not_seen' },
        display: expect.stringMatching(sentence),
      })
    }
    await expectUnseen()
    await boat.restart({ empty: true })
    await expectUnseen()
    expect(await boat.purser.pathMemory.forget(path)).toBe(true)
    await boat.restart({ empty: true })
    boat.sail()
    expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
  })

  test('a sensor that no check knows, but that has an alarm zone', async () => {
    const boat = await atSea()
    const path = 'environment.inside.freezer.temperature'
    boat.send({ [path]: 255 })
    await boat.restart({ empty: true })
    boat.sendMeta(path, { zones: [{ lower: 265, state: 'alarm' }] })
    boat.sail()
    expect((await boat.alarms()).display).toMatch(/^[^.]*freezer temperature can’t be seen/i)
  })

  test('with the time at which it was last heard', async () => {
    const boat = await atSea()
    boat.send({ 'environment.depth.belowKeel': 9 })
    boat.clock.pass(1200)
    await boat.restart({ empty: true })
    await boat.restart({ empty: true })
    expect(await boat.read('environment.depth.belowKeel')).toMatchObject({
      status: 'stale',
      display: saying('last heard at 12:00 UTC'),
    })
  })
})

test('Purser’s own prompt is no alarm, and a watch that sounds is told but is no danger', async () => {
  const boat = await atSea()
  boat.send({ 'notifications.purser.approval': alarm('alert', 'Approve or reject') })
  expect(await boat.alarms()).toMatchObject({ count: 0, display: expect.stringMatching(ALL_CLEAR) })
  boat.send({ 'notifications.purser.watch.3': alarm('alarm', 'Man overboard, or a fire') })
  const answer = await round(boat)
  expect(said(answer, 'danger')).toBe('')
  expect(answer.result.display).toMatch(/^A watch is sounding: "Man overboard, or a fire"/)
})

test('the overview answers with the round, and has the gear as detail', async () => {
  const boat = await atSea()
  boat.send(house({ voltage: 12.6 }))
  const answer = await boat.callRaw('vessel_status')
  expect(said(answer, 'answer')).toMatch(ALL_CLEAR)
  expect(said(answer, 'detail')).toMatch(/^Batteries: house/)
})

test('a receiver that sends only RMC has no fix while it flags that as void', async () => {
  const boat = await inProcessBoat()
  const rmc = (talker, status, minutes) => {
    const sentence = nmea(
      `${talker}RMC,120000,${status},50${minutes},N,00400.000,W,6.0,10.0,010626,,`,
    )
    boat.app.signalk.emit('nmea0183', sentence)
    boat.sendNmea0183([sentence])
  }
  rmc('GP', 'V', '00.123456')
  for (const path of ['navigation.position', 'navigation.speedOverGround'])
    expect(await boat.read(path)).toMatchObject({ status: 'no_value', display: saying('no fix') })
  expect((await round(boat)).result.checks.position).toBe('not_seen')
  rmc('GN', 'A', '30.000')
  rmc('GP', 'V', '00.123456')
  expect((await boat.read('navigation.position')).value).toMatchObject({ latitude: 50.5 })
  boat.clock.pass(30)
  rmc('GP', 'A', '00.123456')
  expect((await boat.read('navigation.position')).status).toBe('ok')
})

describe('it does not cry wolf', () => {
  async function expectCalm(boat) {
    const { checks, display, dangers } = await boat.call('get_active_alarms')
    expect([dangers, Object.values(checks).includes('concern'), display]).toEqual([
      [],
      false,
      display,
    ])
    expect(wordsIn(display), display).toBeLessThanOrEqual(40)
    return display
  }

  test.each(RECORDING_NAMES)('on the recording %s', async (name) => {
    const boat = await inProcessBoat()
    const deltas = [...deltasIn(name)]
    const every = Math.floor(deltas.length / 40)
    for (const [n, { context, updates }] of deltas.entries()) {
      const filled = updates.map(({ source, values }) => ({
        source: { ...source, label: name },
        values,
      }))
      boat.sendDeltas([{ context, updates: filled }])
      boat.clock.pass(0.01)
      if (n % every !== every - 1) continue
      const { vessels } = await boat.call('get_nearby_vessels')
      // One recording is of a race, in which a rival or a ferry now and then does close on us.
      const isClosed = vessels.some(
        ({ cpa_nm, range_nm, tcpa_min }) => tcpa_min > 0 && cpa_nm < Math.min(0.5, 0.75 * range_nm),
      )
      if (!isClosed) await expectCalm(boat)
    }
  })

  test.each([
    ['her batteries still report', /^electrical\./],
    ['everything is off', /^$/],
  ])('in a marina with the instruments off, where %s', async (_, live) => {
    const boat = await inProcessBoat()
    const berthed = Object.entries(FITTED_BOAT).filter(([path]) => !/anchor|^notif/.test(path))
    boat.send(Object.fromEntries(berthed))
    boat.sendDeltas([
      {
        context: 'vessels.neighbour',
        updates: [
          {
            values: [{ path: 'navigation.position', value: { latitude: 59.9, longitude: 23.48 } }],
          },
        ],
      },
    ])
    for (const happen of [() => boat.clock.pass(7200), () => boat.restart({ empty: true })]) {
      await happen()
      boat.send(Object.fromEntries(berthed.filter(([path]) => live.test(path))))
      expect(await expectCalm(boat)).toMatch(/Not seen: position, .*depth/)
    }
  })
})
