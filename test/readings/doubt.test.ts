// Where a second source, a duplicate or a generator leaves a figure in doubt, it is never the hopeful one.
import { describe, expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { boatWith, engine, hours } from '../sums/boats.ts'
import { inProcessBoat, near, saying } from '../tools/aboard.ts'

const tank = (id, currentLevel, more) =>
  under(`tanks.fuel.${id}`, { currentLevel, capacity: 0.2, ...more })
const SAILING = { ...tank(0, 0.5), 'navigation.speedOverGround': 3 }

describe('a second source', () => {
  test('a charger’s output on the bank’s path does not hide its discharge', async () => {
    const boat = await inProcessBoat()
    const bank = (values) => under('electrical.batteries.0', values)
    const monitor = {
      current: -20,
      'capacity.stateOfCharge': 0.5,
      'capacity.timeRemaining': hours(5),
    }
    boat.send(bank({ voltage: 12.4, ...monitor }), { source: 'can0.224' })
    boat.send(bank({ voltage: 12.5, current: 5 }), { source: 'can0.36' })
    expect(await boat.read('battery time left')).toMatchObject({ value: hours(5) })
    expect((await boat.call('battery_state')).display).toContain(
      'discharging at 20.0 A (sources disagree)',
    )
  })

  test.each([
    ['environment.depth.belowKeel', 1.2, 9],
    ['electrical.batteries.0.capacity.stateOfCharge', 0.4, 1],
    ['electrical.batteries.0.current', -0.8, 0.6],
    ['tanks.fuel.0.currentLevel', 0.2, 0.7],
    ['tanks.blackWater.0.currentLevel', 0.9, 0.3],
    ['propulsion.0.fuel.rate', 2e-6, 1e-6],
    ['propulsion.0.temperature', 371, 350],
    ['propulsion.0.oilPressure', 90_000, 350_000],
  ])('%s is %d and not %d, whichever came last', async (path, worse, better) => {
    const boat = await inProcessBoat()
    for (const [value, source] of [
      [worse, 'a'],
      [better, 'b'],
      [worse, 'a'],
    ]) {
      boat.send({ [path]: value }, { source })
      expect(await boat.read(path)).toMatchObject({ value: worse, source: 'a' })
    }
  })
})

describe('a tank that is heard by two routes', () => {
  async function totalOf(first, second, source = 'can0.225') {
    const boat = await inProcessBoat()
    boat.send(first, { source: 'venus.com.victronenergy.tank.20' })
    boat.send(second, { source })
    return boat.read('total fuel')
  }

  test('is counted once, and the answer says why and where to settle it', async () => {
    expect(await totalOf(tank(20, 0.4372), tank(0, 0.4372))).toMatchObject({
      value: near(0.08744, 5),
      display: expect.stringMatching(
        /^Total fuel is 87 L.*is not counted.*that tank twice.*Sensors tab/,
      ),
    })
  })

  test.each([
    ['levels differ', tank(20, 0.5), tank(0, 0.4), 0.18],
    ['names differ', tank(20, 0.5, { name: 'Port' }), tank(0, 0.5, { name: 'Starboard' }), 0.2],
    ['sender is the same', tank(20, 0.5), tank(0, 0.5), 0.2, 'venus.com.victronenergy.tank.20'],
  ])('is two tanks where the %s', async (_, first, second, total, source) => {
    expect((await totalOf(first, second, source)).value).toEqual(near(total, 5))
  })
})

describe('motoring range', () => {
  test.each([
    [
      'only a generator',
      { ...engine('port', 0, 0), ...engine('generator', 1500, 1) },
      'only the generator',
    ],
    [
      'an engine that is labelled a genset',
      { ...engine(0, 0, 0), ...engine(1, 1600, 1), 'propulsion.1.label': 'Genset' },
      'only the generator',
    ],
    ['what may be a generator', { ...engine(0, 0, 0), ...engine(1, 1500, 1) }, 'Sensors tab'],
    ['an engine that idles under sail', engine('main', 850, 0.6), 'at idle'],
  ])('does not follow from %s', async (_, engines, why) => {
    const boat = await boatWith({ ...SAILING, ...engines })
    expect(await boat.read('motoring range')).toMatchObject({ value: null, display: saying(why) })
  })

  test('counts a generator that burns beside the engine', async () => {
    const boat = await boatWith({
      ...SAILING,
      ...engine('main', 2000, 4),
      ...engine('generator', 1500, 1),
    })
    expect((await boat.read('motoring range')).value).toEqual(near(hours(20) * 3))
  })
})

test('a chain counter that declares no unit is in metres', async () => {
  const boat = await boatWith({ 'navigation.anchor.rodeDeployed': 30 })
  expect(await boat.read('navigation.anchor.rodeDeployed')).toMatchObject({
    unit: 'm',
    display: 'Anchor rode deployed is 30.0 m.',
  })
})
