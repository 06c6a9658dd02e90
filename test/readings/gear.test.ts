import { describe, expect, test } from 'vitest'
import { FITTED_BOAT, under } from '../fixtures/fitted-boat.ts'
import { TRAWLER } from '../fixtures/trawler.ts'
import { VICTRON_BOAT } from '../fixtures/victron-boat.ts'
import { boatWith, hours } from '../sums/boats.ts'
import { near, saying } from '../tools/aboard.ts'

/** What Ask would show: every fact but the details and the hints. */
async function told(boat, path, unit) {
  const { facts } = await boat.callRaw('read_sensor', { path, unit })
  const shown = facts.filter(({ role }) => role !== 'detail' && role !== 'hint')
  return shown.map(({ sentence }) => sentence).join(' ')
}

async function expectEach(values, answers) {
  const boat = await boatWith(values)
  for (const [words, answer, unit] of answers)
    expect.soft(await told(boat, words, unit), words).toBe(answer)
}

test('everyday subjects get a short line each', () =>
  expectEach(FITTED_BOAT, [
    [
      'the wind',
      'True wind is 12.2 kn from 279° (W). Apparent wind is 16.3 kn at 39° to starboard.',
    ],
    ['wind speed', 'True wind speed is 12.2 kn.'],
    ['depth', 'Depth below keel is 17.4 m.'],
    ['fuel', 'Port diesel tank: 62%, 124 L. Starboard diesel tank: 55%, 110 L. Total fuel: 234 L.'],
    ['holding tank', 'Holding tank: 21%.'],
    ['house battery', 'House battery: 84%, 13.28 V, charging at 14.6 A.'],
    ['port engine', 'Port engine is running: 1800 rpm, 80.0 °C, oil 3.5 bar.'],
    ['port engine load', 'Port engine load is 45%.'],
    ['tidal stream', 'Water current is 0.5 kn, setting 269° true (W).'],
    ['power consumption', 'The loads draw at least 180 W: nothing measures the DC side.'],
    ['solar', 'Total solar power is 460 W, from 2 arrays.'],
    ['house battery power', 'House battery power is 194 W, from 14.6 A at 13.28 V.'],
  ]))

test('a unit that is named is used, and a level is then an amount', () =>
  expectEach(FITTED_BOAT, [
    ['depth', 'Depth below keel is 57.1 ft.', 'feet'],
    [
      'water tank level',
      'Fresh water tank holds 36 imp gal of 77 imp gal (47%).',
      'imperial gallons',
    ],
    [
      'fuel',
      'Port diesel tank: 62%, 33 US gal. Starboard diesel tank: 55%, 29 US gal. Total fuel: 62 US gal.',
      'gallons',
    ],
    ['house battery', 'House battery voltage is 13.28 V.', 'volts'],
    ['speed', 'That cannot be given in ft. Speed over ground is 6.5 kn.', 'feet'],
    ['speed', '"zorks" is not a known unit. Speed over ground is 6.5 kn.', 'zorks'],
  ]))

test('the Venus plugin’s gear is known', () =>
  expectEach(VICTRON_BOAT, [
    ['shore power', 'Shore power is on: 229 V, 910 W.'],
    ['shore power voltage', 'Inverter AC input voltage is 229 V.'],
    ['power consumption', 'The loads draw 470 W: 340 W AC and 130 W DC.'],
    ['inverter', 'Inverter: 340 W, 229 V, "bulk".'],
    ['charger', 'Charger: 39.0 A, 13.40 V, "bulk".'],
    ['generator state', 'Generator is stopped.'],
    ['saildrive', 'Engine drive type is "saildrive".'],
  ]))

describe('shore power', () => {
  test.each([
    ['the Cerbo says so', { 'electrical.venus.acSource': 'battery' }],
    ['the generator has taken over', { 'electrical.venus.acSource': 'genset' }],
    ['the inlet is dead, whatever the Cerbo says', { 'electrical.inverters.276.acin.voltage': 0 }],
  ])('is off where %s', async (_, change) => {
    const boat = await boatWith({ ...VICTRON_BOAT, ...change })
    expect(await boat.read('shore power')).toMatchObject({
      value: false,
      display: saying('Shore power is off'),
    })
  })

  test('is read from a meter, and is unknown once that has gone quiet', async () => {
    const boat = await boatWith(TRAWLER)
    expect((await boat.read('are we plugged in')).value).toBe(false)
    boat.loseOnly('electrical.ac.shore.phase.single.lineNeutralVoltage')
    expect(await boat.read('shore power')).toMatchObject({ status: 'stale', value: null })
  })
})

test.each([
  [{ angleApparent: -0.5, angleTrueWater: 5.5087 }, 'port'],
  [{ angleTrueWater: 5.5087 }, 'port'],
  [{ angleApparent: 2 }, 'starboard'],
  [{ angleApparent: 0.05 }, null],
  [{ angleApparent: -3.1 }, null],
])('with the wind at %j, the tack is %s', async (angles, value) => {
  const boat = await boatWith(under('environment.wind', angles))
  expect(await boat.read('which tack are we on')).toMatchObject({
    path: 'derived.wind.tack',
    value,
  })
})

test('pump switches do not say whether there is water in the bilge, but an alarm does', async () => {
  const boat = await boatWith({ 'electrical.switches.bilgePump.state': 0 })
  const nothing = 'Nothing on this boat measures water in the bilge.'
  expect(await told(boat, 'is there water in the bilge')).toMatch(new RegExp(`^${nothing}`))
  expect((await boat.read('bilge pump')).status).toBe('ok')
  boat.send({ 'notifications.bilge': { state: 'alarm', method: [], message: 'High water' } })
  expect(await told(boat, 'bilge water')).toContain('High water')
})

describe('an electric boat', () => {
  const motorBank = (id, stateOfCharge, current) =>
    under(`electrical.batteries.${id}`, {
      voltage: 50,
      current,
      'capacity.stateOfCharge': stateOfCharge,
      'capacity.nominal': 20_000 * 3600,
    })
  const HOUSE = under('electrical.batteries.house', { voltage: 13, 'capacity.stateOfCharge': 0.9 })
  const UNDER_WAY = { ...HOUSE, 'navigation.speedOverGround': 2.5 }

  test('has a range, from the motor’s own draw where solar hides some of it', async () => {
    const boat = await boatWith({
      ...UNDER_WAY,
      ...motorBank('0', 0.5, -20),
      ...under('propulsion.main', { revolutions: 15, voltage: 50, current: 40 }),
    })
    // 10 kWh at 2 kW.
    expect(await boat.read('range')).toMatchObject({
      value: near(hours(5) * 2.5),
      display: saying('no reserve'),
    })
    boat.send(under('propulsion.main', { revolutions: 0, current: 0 }))
    expect(await boat.read('range')).toMatchObject({ value: null, display: saying('no motor') })
  })

  test('with two banks goes as far as the emptier takes her, and each is a motor battery', async () => {
    const boat = await boatWith({
      ...UNDER_WAY,
      ...motorBank('portMotor', 0.5, -40),
      ...motorBank('starboardMotor', 0.2, -40),
      ...under('propulsion', { 'port.revolutions': 15, 'starboard.revolutions': 15 }),
    })
    expect((await boat.read('how long can we motor')).value).toEqual(near(hours(2)))
    expect(await told(boat, 'motor battery charge')).toBe(
      'Port motor battery charge is 50%. Starboard motor battery charge is 20%.',
    )
  })
})

test.each([
  ['depth under the keel', 'environment.depth.belowTransducer', 7],
  ['true wind speed', 'environment.wind.angleApparent', 5],
])('a worked-out %s goes stale with %s', async (words, input, value) => {
  const boat = await boatWith({
    ...under('environment.depth', { belowTransducer: 8, transducerToKeel: -1 }),
    ...under('environment.wind', { speedApparent: 3, angleApparent: Math.PI / 2 }),
    'navigation.speedThroughWater': 4,
  })
  const { path, ...live } = await boat.read(words)
  expect(live).toMatchObject({ status: 'ok', value: near(value) })
  boat.loseOnly(input)
  expect(await boat.read(path)).toMatchObject({ status: 'stale', value: null })
})

test('a diesel’s "motor" battery gives no electric range', async () => {
  const boat = await boatWith({
    'navigation.speedOverGround': 3,
    'propulsion.main.revolutions': 30,
    ...under('electrical.batteries.motor', {
      voltage: 12.4,
      current: -2,
      'capacity.stateOfCharge': 0.9,
      'capacity.nominal': 100 * 3600,
    }),
  })
  expect((await boat.read('motoring range')).value).toBeNull()
})
