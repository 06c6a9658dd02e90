import { describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { KNOT } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, engine, hours, litres, litresAnHour, TWO_TANKS } from './boats.ts'

const MOTORING = {
  ...TWO_TANKS,
  ...engine('main', 1800, 3.2),
  'navigation.speedOverGround': 6 * KNOT,
}
const TWINS = { ...TWO_TANKS, ...engine('port', 1800, 3.2), ...engine('starboard', 1800, 3.2) }
const hiding = (start) => ({ caller: restrictedCaller((path) => path.startsWith(start)) })

describe('tanks', () => {
  test('the total is of both tanks, however it is asked for', async () => {
    const boat = await boatWith(TWO_TANKS)
    for (const words of [
      'total fuel',
      'How much diesel do we have left?',
      'fuel remaining',
      'derived.tanks.fuel.total',
    ]) {
      expect(await boat.read(words), words).toMatchObject({
        path: 'derived.tanks.fuel.total',
        status: 'ok',
        value: near(0.1408, 6),
        unit: 'm3',
        display: 'Total fuel is 141 L in 2 tanks: 124 L in fuel tank 0, 17 L in fuel tank 1.',
      })
    }
  })

  test('words about something else never reach a sum', async () => {
    const boat = await boatWith({ ...MOTORING, 'propulsion.main.fuel.pressure': 300_000 })
    for (const words of [
      'fuel pressure',
      'total fuel used',
      'engine hours',
      'fuel capacity',
      'total log',
      'total',
      'tanks.fuel.total',
    ]) {
      const { path, status } = await boat.read(words)
      expect(status === 'absent' || !path.startsWith('derived.'), words).toBe(true)
    }
  })

  test('the boat’s own volume wins, and a tank answers to its name', async () => {
    const boat = await boatWith({
      ...TWO_TANKS,
      'tanks.fuel.0.currentVolume': litres(100),
      'tanks.fuel.1.name': 'Day tank',
    })
    expect((await boat.read('total fuel')).value).toBeCloseTo(0.1168, 6)
    expect(await boat.read('litres in the day tank')).toMatchObject({
      path: 'derived.tanks.fuel.1.volume',
      display: 'Day fuel tank holds 17 L of 80 L (21%).',
    })
  })

  test.each([
    [
      'gone quiet',
      (boat) => boat.loseOnly('tanks.fuel.1.currentLevel'),
      'tank 1 is stale (last heard 1 h ago)',
    ],
    [
      'empty-handed',
      (boat) => boat.send({ 'tanks.fuel.1.currentLevel': null }),
      'tank 1 reports no value',
    ],
    ['at 131%', (boat) => boat.send({ 'tanks.fuel.1.currentLevel': 1.31 }), 'implausible'],
    [
      'on a tank of no size',
      (boat) => boat.send({ 'tanks.fuel.1.capacity': 0 }),
      '21% full, but its capacity is not known',
    ],
    [
      'on a tank sized in litres',
      (boat) => boat.send({ 'tanks.fuel.1.capacity': 80 }),
      'capacity is implausible',
    ],
  ])('with one gauge %s, the total is "at least"', async (_, fail, why) => {
    const boat = await boatWith(MOTORING)
    fail(boat)
    const total = await boat.read('total fuel')
    expect(total).toMatchObject({ value: near(0.124, 6), display: saying('at least 124 L') })
    expect(total.display).toContain(why)
    // 124 L at 3.2 L/h is 38.75 h.
    expect((await boat.read('how long can we motor')).display).toMatch(
      /at least 39 h.*Not all the fuel/,
    )
  })

  test('with every gauge dead there is no total, and with no capacity there are the levels', async () => {
    const boat = await boatWith({ 'tanks.fuel.0.currentLevel': 0.62 })
    expect(await boat.read('how much fuel')).toMatchObject({
      path: 'tanks.fuel.0.currentLevel',
      value: 0.62,
    })
    boat.send({ 'tanks.fuel.1.currentLevel': 0.2 })
    expect(await boat.read('total fuel')).toMatchObject({
      status: 'no_value',
      value: null,
      display: expect.stringMatching(/62%.*20%.*Sensors tab/),
    })
    boat.send(TWO_TANKS)
    boat.clock.pass(3600)
    expect(await boat.read('total fuel')).toMatchObject({ status: 'stale', value: null })
  })

  test('a plugin’s volume does not outlive the gauge that it was worked out from', async () => {
    const boat = await boatWith({ ...TWO_TANKS, 'tanks.fuel.1.currentLevel': null })
    boat.send({ 'tanks.fuel.1.currentVolume': litres(70) }, { source: 'derived-data' })
    expect((await boat.read('total fuel')).display).toContain('at least 124 L')
  })

  test('petrol for the dinghy is not diesel, and black water is not drinking water', async () => {
    const boat = await boatWith({
      ...MOTORING,
      'tanks.fuel.2.type': 'petrol',
      'tanks.fuel.2.currentVolume': litres(20),
      'tanks.freshWater.0.currentVolume': litres(150),
      'tanks.blackWater.0.currentVolume': litres(30),
    })
    const values = await Promise.all(
      ['total diesel', 'petrol left', 'water left', 'total black water'].map(
        async (words) => (await boat.read(words)).value,
      ),
    )
    expect(values).toEqual([0.1408, 0.02, 0.15, 0.03].map((value) => near(value, 6)))
  })

  test('a hidden tank enters no total, and the total says so', async () => {
    const boat = await boatWith(TWO_TANKS)
    const { value, display } = await boat.read('total fuel', hiding('tanks.fuel.1'))
    expect(value).toBeCloseTo(0.124, 6)
    expect(display).toMatch(/at least 124 L.*hidden from this login/)
    expect(display).not.toMatch(/16\.8|tank 1/)
    const { readings } = await boat.call('get_subtree', { path: 'derived' }, hiding('tanks'))
    expect(readings).toEqual({})
  })

  test('an old reading is dated, and a disputed one is called so', async () => {
    const boat = await boatWith(TWO_TANKS)
    boat.send({ 'tanks.fuel.0.currentLevel': 0.1 }, { source: 'second' })
    boat.clock.pass(300)
    expect((await boat.read('total fuel')).display).toMatch(/from 5 min ago\. Sources disagree/)
  })

  test('derived readings are listed, searched and read as a branch, but never sent to Signal K', async () => {
    const boat = await boatWith(MOTORING)
    const paths = [
      'motoring.fuelRate',
      'motoring.range',
      'motoring.timeRemaining',
      'tanks.fuel.0.volume',
      'tanks.fuel.1.volume',
      'tanks.fuel.total',
    ].map((path) => `derived.${path}`)
    expect(
      (await boat.call('list_paths', { prefix: 'derived' })).paths.map(({ path }) => path),
    ).toEqual(paths)
    expect(
      Object.keys((await boat.call('get_subtree', { path: 'derived.tanks' })).readings).sort(),
    ).toEqual(paths.slice(3))
    expect((await boat.call('start_search', { keyword: 'motoring range' })).items).toMatchObject([
      { path: paths[1] },
    ])
    expect(boat.app.signalk.self.derived).toBeUndefined()
  })
})

describe('motoring', () => {
  test('140.8 L at 3.2 L/h is 44 h, and at 6 kn 264 nmi', async () => {
    const boat = await boatWith(MOTORING)
    for (const words of [
      'how long can we motor',
      'motoring hours left',
      'how long will the diesel last?',
    ]) {
      expect(await boat.read(words), words).toMatchObject({
        value: near(hours(44)),
        display:
          'The fuel lasts about 44 h of motoring: 141 L in 2 tanks at the present 3.2 L/h, with no reserve.',
      })
    }
    expect(await boat.read('how far can we motor')).toMatchObject({
      value: near(264 * 1852),
      display: saying('about 264 nmi'),
    })
  })

  test('twin engines burn twice as much, until one is stopped and switched off', async () => {
    const boat = await boatWith(TWINS)
    expect(await boat.read('endurance')).toMatchObject({
      value: near(hours(22)),
      display: saying('6.4 L/h for 2 engines'),
    })
    expect((await boat.read('total fuel consumption')).value).toBeCloseTo(litresAnHour(6.4), 10)
    boat.send(engine('starboard', 0, 0))
    expect(await boat.read('endurance')).toMatchObject({
      value: near(hours(44)),
      display: saying('port engine alone'),
    })
    boat.loseOnly(...Object.keys(engine('starboard', 0, 0)))
    expect(await boat.read('endurance')).toMatchObject({
      value: near(hours(44)),
      display: saying('taken as stopped'),
    })
  })

  test.each([
    ['stale', (boat) => boat.loseOnly('propulsion.starboard.fuel.rate')],
    [
      'lost with the whole engine',
      (boat) => boat.loseOnly(...Object.keys(engine('starboard', 1, 1))),
    ],
    ['stuck at zero', (boat) => boat.send(engine('starboard', 1800, 0))],
    ['in litres an hour', (boat) => boat.send({ 'propulsion.starboard.fuel.rate': 3.2 })],
    [
      'zero, like its tachometer, under oil pressure',
      (boat) =>
        boat.send({ ...engine('starboard', 0, 0), 'propulsion.starboard.oilPressure': 350_000 }),
    ],
    ['negative', (boat) => boat.send(engine('starboard', 1800, -3))],
  ])('a second engine’s fuel rate that is %s does not double the hours', async (_, fail) => {
    const boat = await boatWith(TWINS)
    fail(boat)
    expect(await boat.read('how long can we motor')).toMatchObject({
      value: null,
      display: saying('starboard engine may be running'),
    })
  })

  test('nor does a second engine that is hidden', async () => {
    const boat = await boatWith(TWINS)
    expect(await boat.read('how long can we motor', hiding('propulsion.starboard'))).toMatchObject({
      value: null,
      display: saying('hidden'),
    })
  })

  test('with no flow meter, or under sail, the answer is the fuel and never the engine’s hours', async () => {
    const boat = await boatWith({ ...TWO_TANKS, ...engine('main', 1800) })
    const unmetered = await boat.read('how long can we motor')
    expect(unmetered).toMatchObject({
      value: null,
      display: expect.stringMatching(/fuel rate is not published.*141 L/),
    })
    expect(JSON.stringify(unmetered)).not.toContain('1230')
    boat.send(engine('main', 0, 0))
    expect(await boat.read('motoring range')).toMatchObject({
      status: 'no_value',
      display: saying('no engine shows a fuel rate'),
    })
  })

  test('charging at anchor gives no range, and its hours carry a warning', async () => {
    const boat = await boatWith({
      ...MOTORING,
      ...engine('main', 900, 0.8),
      'navigation.speedOverGround': 0.1,
    })
    expect(await boat.read('range under power')).toMatchObject({
      value: null,
      display: expect.stringMatching(/not under way.*176 h.*higher burn/),
    })
  })
})

describe('a burn that jumps about', () => {
  /** Reports every 5 s for some minutes, going round these rates. */
  function run(boat, minutes, rates) {
    for (let beat = 0; beat < minutes * 12; beat++) {
      boat.clock.pass(5)
      boat.send({ ...TWO_TANKS, ...engine('main', 1800, rates[beat % rates.length]) })
    }
  }
  const hoursLeft = async (boat) => (await boat.read('how long can we motor')).value / 3600

  test('is averaged, and the sentence says so', async () => {
    const boat = await boatWith({})
    run(boat, 12, [4.4, 2])
    expect(await hoursLeft(boat)).toBeCloseTo(44, 0)
    expect((await boat.read('endurance')).display).toContain(
      '3.2 L/h (the mean of the last 10 min; 2.0 L/h just now)',
    )
  })

  test.each([
    ['an opened throttle', 1.6],
    ['an engine that has just started', 0],
  ])('but the mean never hides %s', async (_, before) => {
    const boat = await boatWith({})
    run(boat, 12, [before])
    for (const minutes of [1 / 12, 0.25, 0.25, 0.5, 1, 2]) {
      run(boat, minutes, [6.4])
      expect(await hoursLeft(boat)).toBeLessThan(22 * 1.25)
    }
  })
})

test('a volume that its own gauge contradicts promises no extra fuel', async () => {
  const boat = await boatWith({ ...TWO_TANKS, 'tanks.fuel.0.currentVolume': litres(190) })
  expect((await boat.read('total fuel')).value).toBeCloseTo(litres(140.8))
  expect((await boat.read('derived.tanks.fuel.0.volume')).display).toMatch(/124 L.*contradicts/)
})

test('the burn of an engine that only charges under sail is called idle', async () => {
  const boat = await boatWith({ ...TWO_TANKS, 'navigation.speedOverGround': 3 })
  for (const [rpm, isIdle] of [
    [750, true],
    [1800, false],
  ]) {
    boat.send(engine('main', rpm, 0.6))
    expect((await boat.read('range')).display.includes('at idle')).toBe(isIdle)
    expect((await boat.call('vessel_status')).display.includes('idling')).toBe(isIdle)
  }
})
