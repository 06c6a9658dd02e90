import { describe, expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { KNOT, radians } from '../fixtures/traffic.ts'
import { fillPast } from '../history/simulated-past.ts'
import { inProcessBoat, near } from '../tools/aboard.ts'
import { boatWith, hours, litres, litresAnHour, PLYMOUTH, told, TWO_TANKS } from './boats.ts'

const BOAT = {
  ...TWO_TANKS,
  ...under('environment', {
    'wind.speedTrue': 18 * KNOT,
    'wind.speedApparent': 23 * KNOT,
    'wind.angleApparent': radians(-60),
    'depth.belowKeel': 3.048,
    'water.temperature': 288.15,
  }),
  ...under('propulsion', {
    'port.runTime': hours(1840),
    'starboard.runTime': hours(1796),
    'port.temperature': 355.15,
    'starboard.temperature': 358.15,
  }),
  ...under('electrical.batteries', {
    'house.voltage': 12.4,
    'house.current': -20,
    'house.capacity.stateOfCharge': 0.5,
    'portMotor.capacity.stateOfCharge': 0.62,
    'starboardMotor.capacity.stateOfCharge': 0.55,
  }),
  'navigation.headingTrue': radians(355),
  'navigation.courseOverGroundTrue': radians(5),
}

const compared = async (subject, test, to, more) =>
  told(await boatWith({ ...BOAT, ...more }), 'compare', { subject, test, to })

describe('against a level', () => {
  test.each([
    ['wind', 'above', '20 knots', 'No: true wind speed is 18.0 kn, under 20 kn.'],
    ['wind speed', 'above', 'force 4', 'Yes: true wind speed is 18.0 kn (force 5), over force 4.'],
    [
      'wind speed',
      'above',
      'force 5',
      'No: true wind speed is 18.0 kn (force 5), neither over nor under force 5.',
    ],
    ['depth', 'below', '12 feet', 'Yes: depth below keel is 3.0 m (10.0 ft), under 12 ft.'],
    ['depth', 'above', '3 metres', 'Yes: depth below keel is 3.0 m, just over 3 m.'],
    ['sea temperature', 'above', '60 F', 'No: sea temperature is 15.0 °C (59.0 °F), under 60 °F.'],
    [
      'house battery',
      'below',
      '12.5 volts',
      'Yes: house battery voltage is 12.40 V, under 12.5 V.',
    ],
    ['fuel', 'above', '130 litres', 'Yes: total fuel is 141 L, over 130 L.'],
    [
      'apparent wind angle',
      'above',
      '45 degrees',
      'Yes: apparent wind angle is 60° to port, over 45°.',
    ],
    [
      'house battery current',
      'above',
      '10 amps',
      'House battery current is -20.0 A: a draw of more than 10 A.',
    ],
  ])('%s %s %s', async (subject, test, to, words) => {
    expect(await compared(subject, test, to)).toBe(words)
  })

  test('the verdict and the chart carry the claim', async () => {
    const boat = await boatWith(BOAT)
    const { result, facts } = await boat.callRaw('compare', {
      subject: 'true wind speed',
      test: 'below',
      to: '20',
    })
    expect(result).toMatchObject({
      status: 'ok',
      verdict: true,
      value: near(18 * KNOT, 3),
      unit: 'm/s',
    })
    expect(facts[0].chart).toMatchObject({
      symbol: 'kn',
      bars: [{ value: near(18, 2) }, { value: near(20, 2) }],
    })
  })

  test('several get a yes only if it holds for all, and all can be read', async () => {
    expect(await compared('fuel tanks', 'above', 'half')).toMatch(
      /^Only some: .*62%, over 50%; .*21%, under 50%/,
    )
    expect(await compared('fuel tanks', 'above', '10%')).toMatch(/^Yes: /)
    const dead = { 'tanks.fuel.1.currentLevel': null }
    expect(await compared('fuel tanks', 'above', '10%', dead)).toMatch(/^Of what is known, /)
    expect(await compared('fuel', 'above', '100 litres', dead)).toMatch(/^Yes: /)
    expect(await compared('fuel', 'below', '130 litres', dead)).toMatch(/^Of what is known, /)
  })

  test('solar and fuel burn are their totals, though no one part is over the level', async () => {
    const parts = {
      ...under('electrical.solar', { 'arch.panelPower': 312, 'bimini.panelPower': 148 }),
      ...under('propulsion', {
        'port.fuel.rate': litresAnHour(14),
        'starboard.fuel.rate': litresAnHour(14),
      }),
    }
    expect(await compared('solar', 'above', '400 watts', parts)).toMatch(
      /^Yes: .*460 W, over 400 W/,
    )
    expect(await compared('fuel consumption', 'above', '20 l/h', parts)).toMatch(
      /^Yes: total fuel burn is 28\.0 L\/h/,
    )
  })

  test('a bare number that could be volts is not taken for a percentage', async () => {
    expect(await compared('house battery', 'above', '12')).toMatch(
      /^Which do you mean: .*charge or .*voltage\?$/,
    )
    expect(await compared('house battery', 'above', '40')).toMatch(
      /^Yes: house battery charge is 50%/,
    )
  })

  test('a danger about the subject comes before the answer', async () => {
    expect(await compared('depth', 'below', '2 m', { 'environment.depth.belowKeel': 0 })).toMatch(
      /^The keel may be touching the bottom\. Yes: /,
    )
  })
})

describe('against each other', () => {
  test.each([
    ['engine hours', 'difference', undefined, /^Port engine .* 44(\.0)? h more than starboard/],
    [
      'port engine',
      'below',
      'starboard engine temperature',
      /^Yes: port engine temperature is 82\.0 °C, 3\.0 °C less than/,
    ],
    ['heading', 'difference', 'course over ground', /, 10° from /],
    [
      'motor batteries',
      'lowest',
      undefined,
      /^Starboard motor battery charge is the lowest, at 55%, against port motor battery charge 62%\.$/,
    ],
    [
      'fuel tanks',
      'difference',
      undefined,
      /41 percentage points more than.*By volume: .* 124 L, .* 17 L/,
    ],
    ['depth', 'above', 'sea temperature', /^Those measure different things/],
    ['depth', 'highest', undefined, /^There is only one to compare/],
  ])('%s, %s, %s', async (subject, test, to, words) => {
    expect(await compared(subject, test, to)).toMatch(words)
  })

  test('of very many, the lowest is found or else doubted', async () => {
    const tanks = Array.from({ length: 40 }, (_, n) => [
      `tanks.freshWater.${n}.currentLevel`,
      0.9 - n / 100,
    ])
    const words = await compared(
      'fresh water tanks',
      'lowest',
      undefined,
      Object.fromEntries(tanks),
    )
    expect(words).toMatch(/^Of those compared, .*Not compared: any more that fit/)
  })

  test('one that cannot be read is never ranked, and is named', async () => {
    const words = await compared('battery charge', 'lowest', undefined, {
      'electrical.batteries.house.capacity.stateOfCharge': null,
    })
    expect(words).toMatch(/^Of those compared, starboard.*Not compared: house battery charge\.$/)
  })
})

describe('over periods', () => {
  /** It is 13:00 at Plymouth. The panel gives 100 W all day and night, but 200 W since her midnight. */
  async function boatWithPast(isOff = () => false) {
    const boat = await inProcessBoat({ keepHistory: true })
    const midnight = Date.parse('2026-05-31T23:00:00Z')
    await fillPast(boat, 3, (ms, days) =>
      isOff((ms - midnight) / 3.6e6)
        ? undefined
        : {
            'navigation.position': PLYMOUTH,
            'electrical.solar.arch.panelPower': ms < midnight ? 100 : 200,
            'environment.wind.speedTrue': (Math.abs(ms - midnight) < 600_000 ? 32 : 12) * KNOT,
            'environment.wind.directionTrue': 1,
            ...under('tanks.freshWater.0', { currentLevel: 1 - days / 10, capacity: litres(400) }),
          },
    )
    return boat
  }
  const SOLAR = { subject: 'solar', test: 'above', period: 'today', other_period: 'yesterday' }

  test('a day is her own, and one that is not over is called so', async () => {
    const boat = await boatWithPast()
    // 13 h at 200 W, against 24 h at 100 W.
    expect(await told(boat, 'compare', SOLAR)).toMatch(
      /^Yes: solar yield so far today was 2\.6 kWh, 0\.2 kWh more than yesterday \(2\.4 kWh\)\./,
    )
    const level = (subject, to, period) =>
      told(boat, 'compare', { subject, test: 'above', to, period })
    expect(await level('wind', '30 knots', 'last night')).toMatch(
      /^Part of the time: highest true wind speed last night .* was 32\.0 kn, over 30 kn/,
    )
    expect(await level('water', '50 litres', 'yesterday')).toMatch(
      /^No: fresh water use yesterday was (39|40|41) L, under 50 L/,
    )
  })

  test('a gap in the record gives no verdict that it could turn', async () => {
    const boat = await boatWithPast((hour) => hour > -12 && hour < -4)
    expect(await boat.call('compare', SOLAR)).toMatchObject({
      verdict: null,
      display: expect.stringMatching(/^Of what is known, /),
    })
    const peak = { subject: 'wind speed', test: 'above', to: '40 knots', period: 'yesterday' }
    expect(await boat.call('compare', peak)).toMatchObject({ verdict: null })
  })
})

test.each([
  { subject: 'wind', test: 'above', to: '20 volts' },
  { subject: 'wind', test: 'above', to: 'twenty-ish' },
  { subject: 'wind', test: 'above' },
  { subject: 'wind in Biscay', test: 'above', to: '20 knots' },
  { subject: 'wind', test: 'above', to: '20 knots', period: 'at Easter' },
  { subject: 'wind speed', test: 'above', to: '20 knots', want: 'average' },
])('%o is not understood, and is not guessed at', async (input) => {
  const boat = await boatWith(BOAT)
  expect(await boat.call('compare', input)).toMatchObject({ status: 'unrecognised', verdict: null })
})

test('a level that held for part of a period gets no yes, and half a day is set against half a day', async () => {
  const boat = await inProcessBoat({ keepHistory: true })
  // With no position she keeps UTC, and it is noon. The fridge was at 9 °C from 02:00 to 03:00.
  await fillPast(boat, 2, (ms, gone) => ({
    'environment.inside.refrigerator.temperature':
      273.15 + (new Date(ms).getUTCHours() === 2 ? 9 : 4),
    'electrical.solar.arch.panelPower': gone > 1.5 ? 50 : 100,
  }))
  const below = (to) => ({ subject: 'fridge', test: 'below', to, period: 'last night' })
  expect(await told(boat, 'compare', below('5 degrees'))).toMatch(
    /^Part of the time: .*highest was 9.0 °C/,
  )
  expect((await boat.call('compare', below('5 degrees'))).verdict).not.toBe(true)
  expect(await told(boat, 'compare', below('10 degrees'))).toMatch(/^Yes, all the time: /)
  expect(await told(boat, 'compare', below('3 degrees'))).toMatch(/^No: /)
  // 12 h at 50 W, against 24 h and 12 h at 100 W.
  const days = { subject: 'solar', test: 'difference', other_period: 'yesterday' }
  expect(await told(boat, 'compare', days)).toMatch(
    /600 Wh.*2\.4 kWh.* At the same stage yesterday \(UTC\), it was 1\.2 kWh\.$/,
  )
})

test('a difference is that of the figures as they are written', async () => {
  const boat = await boatWith(
    under('environment', { 'water.temperature': 283.19, 'outside.temperature': 285.21 }),
  )
  const call = { subject: 'outside temperature', test: 'difference', to: 'sea temperature' }
  expect(await told(boat, 'compare', call)).toMatch(/12\.1 °C, 2\.1 °C more .*10\.0 °C/)
})
