// Every expected figure is worked by hand, in the comment beside it.
import { describe, expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { KNOT, underWay } from '../fixtures/traffic.ts'
import { fillPast } from '../history/simulated-past.ts'
import { inProcessBoat, near } from '../tools/aboard.ts'
import {
  boatWith,
  engine,
  hours,
  HOUSE_BANK,
  litres,
  PLYMOUTH,
  steeringFor,
  TIDE,
  told,
  TWO_TANKS,
  withTideTable,
} from './boats.ts'

const HERE = { 'navigation.position': PLYMOUTH }
const AT_SIX_KNOTS = underWay([PLYMOUTH.latitude, PLYMOUTH.longitude], 6, 0)
const MOTORING = { ...TWO_TANKS, ...engine('main', 2000, 4), ...AT_SIX_KNOTS }

async function sumsOn(values, at) {
  const boat = await boatWith({})
  if (at) boat.clock.pass((Date.parse(at) - boat.clock.wall()) / 1000)
  boat.sendMeta('electrical.batteries.house.capacity.nominal', { units: 'Ah' })
  boat.send(values)
  return helpers(boat)
}

const helpers = (boat) =>
  Object.assign(boat, {
    sum: (sum, inputs) => boat.call('work_out', { sum, ...inputs }),
    say: (sum, inputs) => told(boat, 'work_out', { sum, ...inputs }),
  })

describe('whether the fuel reaches', () => {
  test('a reserve is a share of the tanks, and turns a yes into a no', async () => {
    const boat = await sumsOn(MOTORING)
    // 150 nmi at 6 kn is 25 h, or 100 L of the 140.8 L. A fifth of the 280 L tanks is 56 L.
    expect(await boat.sum('reach', { distance: '150 miles' })).toMatchObject({
      verdict: true,
      value: near(0.1, 6),
      unit: 'm3',
    })
    expect(await boat.say('reach', { distance: '150 miles', reserve: '20%' })).toBe(
      'No: it takes about 100 L of the 141 L of fuel, which is 15 L short with a reserve of 20% (56 L). ' +
        'That is 150 nmi at the present 6.0 kn, for 25 h at the present 4.0 L/h.',
    )
    expect(await boat.sum('reach', { distance: '150', reserve: '40 litres' })).toMatchObject({
      verdict: true,
    })
    // 200 nmi takes 133 L.
    expect(await boat.say('reach', { distance: '200 miles' })).toMatch(/^Only just: /)
  })

  test('a higher speed raises the burn, a lower one gets no credit, and the asker’s burn wins', async () => {
    const boat = await sumsOn(MOTORING)
    const needed = async (inputs) =>
      (await boat.sum('reach', { distance: '90 miles', ...inputs })).value * 1000
    // 1.5 times the speed is 13.5 L/h, for 10 h.
    expect(await needed({ speed: '9 knots' })).toBeCloseTo(135)
    expect(await needed({ speed: '4.5 knots' })).toBeCloseTo(80)
    expect(await needed({ speed: '9 knots', rate: '2 gallons an hour' })).toBeCloseTo(75.7, 1)
  })

  test('the way to a waypoint takes the speed made good towards it', async () => {
    const boat = await sumsOn({ ...MOTORING, ...steeringFor(30, 60) })
    // At 60° off, 6 kn makes good 3 kn: 10 h and 40 L.
    expect(await boat.sum('reach')).toMatchObject({ verdict: true, value: near(0.04, 6) })
    expect(await boat.say('reach')).toContain('only to the next waypoint')
  })

  test('with nowhere to go it says so, and gives the range', async () => {
    const boat = await sumsOn(MOTORING)
    // 70.8 L after a quarter of 280 L is 17.7 h, or 106.2 nmi.
    expect(await boat.say('reach', { reserve: 'a quarter' })).toMatch(
      /^No destination is set, but the range is about 106 nmi/,
    )
  })

  test.each([
    ['stopped', 0, 0],
    ['at idle', 700, 0.8],
  ])('with the engine %s, the burn must be given', async (_, rpm, burn) => {
    const boat = await sumsOn({ ...MOTORING, ...engine('main', rpm, burn) })
    expect(await boat.say('reach', { distance: '60 miles' })).toMatch(
      /cannot be worked out: .*Give a burn/,
    )
    expect(await boat.sum('reach', { distance: '60 miles', rate: '3 l/h' })).toMatchObject({
      value: near(0.03, 6),
    })
  })

  test('a tank that cannot be counted allows a yes, but never a no', async () => {
    const boat = await sumsOn({ ...MOTORING, 'tanks.fuel.1.currentLevel': null })
    expect(await boat.sum('reach', { distance: '150 miles' })).toMatchObject({ verdict: true })
    expect(await boat.sum('reach', { distance: '200 miles' })).toMatchObject({
      verdict: null,
      display: expect.stringMatching(/^Not on what is counted.*Not all the fuel is counted/),
    })
  })

  test('an electric boat reaches on her charge', async () => {
    const boat = await sumsOn({
      ...AT_SIX_KNOTS,
      'propulsion.main.revolutions': 15,
      ...under('electrical.batteries.house', {
        voltage: 50,
        current: -60,
        'capacity.stateOfCharge': 0.75,
        'capacity.nominal': 400,
      }),
    })
    // 300 Ah at 60 A is 5 h, or 30 nmi. 24 nmi takes 12 kWh of the 15, and a fifth of 20 kWh is 4.
    expect(await boat.sum('reach', { distance: '24 miles' })).toMatchObject({
      verdict: true,
      value: near(12 * 3.6e6, 0),
    })
    expect(await boat.sum('reach', { distance: '24 miles', reserve: '20%' })).toMatchObject({
      verdict: false,
    })
  })
})

describe('the time of arrival', () => {
  test('at another speed is not the present ETA', async () => {
    const boat = await sumsOn({ ...AT_SIX_KNOTS, ...steeringFor(30, 0) })
    expect(await boat.say('passage_time', { speed: 'five knots' })).toMatch(
      /^30.0 nmi to "Eddystone" at 5 kn takes 6 h: from now, that is 19:00 local\./,
    )
  })

  test.each([
    // The clocks go forward at 01:00 UTC on 29 March 2026, and back at 01:00 UTC on 25 October.
    ['midnight', '2026-06-01T21:00:00Z', '04:00', '06:00', 2],
    ['the change to summer time', '2026-03-28T22:00:00Z', '05:00', '06:00', 1],
    ['the change from it', '2026-10-24T21:00:00Z', '03:00', '06:00', 3],
  ])('across %s it is on the boat’s clock', async (_, at, arrival, by, spare) => {
    const boat = await sumsOn(AT_SIX_KNOTS, at)
    expect(await boat.say('arrive_by', { distance: '36 miles', by })).toContain(
      `Yes: arrival is at ${arrival} local tomorrow, ${spare} h before ${by} local tomorrow.`,
    )
  })

  test('before dark is against sunset, and a no gives the speed that is needed', async () => {
    // Sunset is at 20:18:37 UTC, 8.31 h away, and last light at 21:02.
    const boat = await sumsOn({ ...AT_SIX_KNOTS, ...steeringFor(30, 0) })
    expect(await boat.say('arrive_by', { by: 'before dark' })).toMatch(
      /^Yes: arrival is at 18:00 local, 3 h 19 min before sunset at 21:18 local\./,
    )
    expect(await boat.say('arrive_by', { by: 'dark', distance: '51 miles' })).toMatch(
      /^No: arrival is at 21:30 local.*twilight until 22:02 local.*needs 6\.1 kn/,
    )
  })

  test('by tomorrow is to its end, and before tomorrow to its start', async () => {
    const boat = await sumsOn(AT_SIX_KNOTS)
    const inTime = async (by) => (await boat.sum('arrive_by', { by, distance: '90 miles' })).verdict
    expect([await inTime('by tomorrow'), await inTime('before tomorrow')]).toEqual([true, false])
  })

  test('at night, an arrival before sunrise is not before dark', async () => {
    const boat = await sumsOn(AT_SIX_KNOTS, '2026-06-01T23:00:00Z')
    expect(await boat.say('arrive_by', { by: 'dark', distance: '12 miles' })).toMatch(
      /^No: arrival is at 02:00 local, and the sun is down until 05:10 local\./,
    )
    expect(await boat.sum('arrive_by', { by: 'daylight', distance: '12 miles' })).toMatchObject({
      verdict: true,
    })
  })

  test('a boat at rest is told the speed that she needs, and one with no route to give a distance', async () => {
    const boat = await sumsOn({ ...HERE, ...TIDE, 'navigation.speedOverGround': 0 })
    // Low water is 2.5 h away.
    expect(await boat.say('arrive_by', { by: 'low water', distance: '10 miles' })).toMatch(
      /not under way.*needs 4\.0 kn/,
    )
    expect(await boat.say('passage_time', { speed: '5' })).toMatch(
      /no route or destination.*Give a distance/,
    )
  })
})

describe('when a battery gets to a level', () => {
  const BATTERY = { subject: 'battery' }

  test('by its present draw, or by the asker’s', async () => {
    const boat = await sumsOn({ ...HERE, ...HOUSE_BANK })
    // From 80% to 50% of 400 Ah is 120 Ah. 500 W at 12.5 V is 40 A.
    expect(await boat.say('time_to_level', { ...BATTERY, level: '50%' })).toBe(
      'The house battery will be at 50% in about 12 h, at 01:00 local tomorrow, from 80% now, at the present 10.0 A.',
    )
    expect(
      await boat.sum('time_to_level', { ...BATTERY, level: 'half', rate: '500 watts' }),
    ).toMatchObject({ value: hours(3) })
  })

  test('whether it lasts the night does not count on the sun', async () => {
    const boat = await sumsOn({ ...HERE, ...HOUSE_BANK })
    const lasts = () => boat.say('time_to_level', { ...BATTERY, by: 'morning' })
    // 08:00 is 19 h away: 190 Ah of the 320 leaves 32.5%.
    expect(await lasts()).toMatch(
      /^Yes, the house battery lasts: it will be at about 3[23]% by 08:00 local tomorrow/,
    )
    // It charges at 12 A, but the panels give 32 A, so the boat draws 20 A: 16 h.
    boat.send({ 'electrical.batteries.house.current': 12, 'electrical.solar.arch.panelPower': 400 })
    expect(await lasts()).toMatch(
      /^No, the house battery does not last.*empty in about 16 h.*20\.0 A without solar/,
    )
  })

  test('"flat by morning" gets no yes for a battery that lasts', async () => {
    const boat = await sumsOn({ ...HERE, ...HOUSE_BANK })
    expect(
      await boat.sum('time_to_level', { ...BATTERY, level: 'flat', by: 'morning' }),
    ).toMatchObject({
      verdict: null,
      display: expect.stringMatching(/^The house battery will be at about/),
    })
  })

  test('a bare number that could be volts is not taken for a percentage', async () => {
    const boat = await sumsOn(HOUSE_BANK)
    expect(await boat.say('time_to_level', { ...BATTERY, level: '12.2' })).toMatch(
      /percentage or a voltage/,
    )
  })

  test('if shore power trips, it carries all the loads', async () => {
    const boat = await sumsOn({
      ...HOUSE_BANK,
      'electrical.batteries.house.current': 1,
      'electrical.venus.acSource': 'shore',
      'electrical.venus.dcPower': 100,
      'electrical.inverters.276.acout.power': 800,
    })
    expect(await boat.say('time_to_level', BATTERY)).toMatch(/^While shore power stays on/)
    // 900 W and losses are 1 kW, or 80 A, for 320 Ah.
    expect(await boat.sum('time_to_level', { unplugged: true })).toMatchObject({ value: hours(4) })
  })

  test('one that the engine is charging is not said to last', async () => {
    const boat = await sumsOn({ ...HERE, ...HOUSE_BANK, 'electrical.batteries.house.current': 40 })
    expect(await boat.sum('time_to_level', { ...BATTERY, by: 'morning' })).toMatchObject({
      status: 'no_value',
      verdict: null,
    })
    expect(await boat.sum('time_to_level', { ...BATTERY, level: 'full' })).toMatchObject({
      value: hours(2),
    })
  })
})

describe('tanks', () => {
  test('the days of water left are by the last days’ use, and a holding tank fills', async () => {
    const boat = helpers(await inProcessBoat({ keepHistory: true }))
    // 40 L a day from 400 L, for 4 days, leaves 240 L. The holding tank gains a tenth each day.
    await fillPast(boat, 4, (_, days) => ({
      ...under('tanks.freshWater.0', { currentLevel: 1 - days / 10, capacity: litres(400) }),
      'tanks.blackWater.0.currentLevel': 0.1 + days / 10,
      'environment.inside.refrigerator.temperature': 276 + Math.max(0, days - 3.75) * 24,
    }))
    const days = async (inputs) => (await boat.sum('time_to_level', inputs)).value / 86_400
    expect(await days({ subject: 'water' })).toBeCloseTo(6, 0)
    expect(await days({ subject: 'holding tank' })).toBeCloseTo(5, 0)
    expect(
      await days({ subject: 'water', rate: '30 litres a day', level: '60 litres' }),
    ).toBeCloseTo(6, 2)
    expect(await boat.sum('time_to_level', { subject: 'water', by: '8 days' })).toMatchObject({
      verdict: false,
    })
    // The fridge is at 8.85 °C, and warms by a degree an hour.
    expect(24 * (await days({ subject: 'fridge temperature', level: '12 degrees' }))).toBeCloseTo(
      3.15,
      0,
    )
  })

  test('an idling engine does not promise that the fuel lasts', async () => {
    const boat = await sumsOn({ ...MOTORING, ...engine('main', 700, 0.8) })
    expect(await boat.sum('time_to_level', { subject: 'fuel', by: '2 days' })).toMatchObject({
      status: 'ok',
      verdict: null,
    })
  })

  test('to fill is the room that is left, and not the contents', async () => {
    const boat = await sumsOn(TWO_TANKS)
    expect(await boat.say('to_fill', { subject: 'fuel tanks' })).toBe(
      'It takes about 139 L to fill the fuel tanks: by the gauges, there is 141 L of 280 L.',
    )
    expect(await boat.say('to_fill', { unit: 'gallons' })).toMatch(/^It takes about 37 US gal/)
    expect(await boat.sum('to_fill', { level: 'three quarters' })).toMatchObject({
      value: near(0.0692, 6),
    })
    boat.send({ 'tanks.fuel.1.currentLevel': null })
    expect(await boat.say('to_fill')).toMatch(/^It takes at least 76 L/)
  })
})

describe('at anchor', () => {
  const ANCHORED = { ...HERE, ...TIDE, 'environment.depth.belowKeel': 4 }
  const MEASURED = { 'design.draft': { maximum: 1.8 }, 'design.bowAnchorRollerHeight': 1.2 }

  test('chain is for the depth from the bow at high water', async () => {
    const boat = await sumsOn({ ...ANCHORED, ...MEASURED })
    // 4 + 1.8 + 1.2 + 2.2 is 9.2 m.
    expect(await boat.say('chain', { scope: 'five to one' })).toBe(
      'A scope of 5:1 needs 46 m of chain, for 5.8 m of water + 1.2 m to the bow + 2.2 m of rising tide.',
    )
    // Tomorrow morning's high water is 0.3 m higher.
    expect(
      await withTideTable(boat).sum('chain', { scope: '4', depth: '10 metres' }),
    ).toMatchObject({ value: near(54.8) })
    boat.send({ 'design.totalAnchorChainLength': 40 })
    expect(await boat.say('chain')).toMatch(
      /^There is too little chain: the 40(\.0)? m aboard gives 4\.2:1/,
    )
  })

  test('what is not known makes it a least figure, and is named', async () => {
    const boat = await sumsOn({ 'environment.depth.belowKeel': 4 })
    expect(await boat.say('chain')).toMatch(
      /at least 20 m.*draft is not known.*bow’s height.*No rise of tide/,
    )
  })

  test('the depth is for high water as for low, and for the night’s lowest', async () => {
    const boat = withTideTable(await sumsOn({ ...ANCHORED, 'environment.depth.belowKeel': 2.5 }))
    expect(await boat.sum('depth_at_tide', { tide: 'high' })).toMatchObject({ value: near(4.7, 6) })
    expect(await boat.sum('depth_at_tide')).toMatchObject({ value: near(0.4, 6) })
    expect(await boat.say('depth_at_tide', { by: 'morning' })).toMatch(
      /^The boat will be aground.*03:55 local tomorrow, will be about -0\.1 m/,
    )
  })
})

test.each([
  ['reach', { distance: '20 volts' }],
  ['reach', { distance: '50 miles', reserve: 'a bit' }],
  ['reach', { to: 'Narnia' }],
  ['reach', { distance: '50 miles', to: 'Eddystone', by: 'dusk' }],
  ['passage_time', { distance: '5 miles', speed: 'flat out' }],
  ['arrive_by', { distance: '5 miles', by: 'teatime' }],
  ['time_to_level', { subject: 'fuel', rate: '10 amps' }],
  ['time_to_level', { subject: 'fuel', unplugged: true }],
  ['to_fill', { subject: 'fuel price' }],
])('%s with %o is not understood, and is not guessed at', async (sum, inputs) => {
  const boat = await sumsOn(MOTORING)
  expect(await boat.sum(sum, inputs)).toMatchObject({ status: 'unrecognised', value: null })
})

test.each([{ speed: '0 knots' }, { speed: 'minus 5' }, { distance: '99999999999 miles' }])(
  'a passage with %o has no time',
  async (inputs) => {
    const boat = await sumsOn({ 'navigation.speedOverGround': 6 * KNOT })
    expect(await boat.sum('passage_time', { distance: '5 miles', ...inputs })).toMatchObject({
      status: 'no_value',
      value: null,
    })
  },
)

test('after sunset, tomorrow’s sunset is no deadline that a night arrival meets', async () => {
  const boat = await sumsOn({ ...AT_SIX_KNOTS, ...steeringFor(12, 0) }, '2026-06-01T22:00:00Z')
  for (const by of ['sunset', 'dusk', 'dark'])
    expect(await boat.say('arrive_by', { by })).toMatch(/^No: .*the sun is down/)
})

test('the range and the speed needed are answers of their own, whatever the destination', async () => {
  const boat = await sumsOn({ ...MOTORING, ...steeringFor(30, 0) })
  // (140.8 L - 56 L) at 4 L/h is 21.2 h, or 127 nmi at 6 kn.
  expect(await boat.say('range', { reserve: '20%' })).toMatch(/^The range is about 127 nmi/)
  // It is 13:00 in Plymouth, so 30 nmi in 4 h.
  expect(await boat.say('speed_needed', { by: '17:00' })).toMatch(/^It needs 7.5 kn from now/)
})
