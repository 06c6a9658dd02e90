import { describe, expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, hours } from './boats.ts'

const bank = (id, values) => under(`electrical.batteries.${id}`, values)
/** 60% of 5,000 Wh is 3,000 Wh, and 8 A at 12.5 V is 100 W. */
const HOUSE = bank('house', {
  voltage: 12.5,
  current: -8,
  'capacity.stateOfCharge': 0.6,
  'capacity.nominal': 5000 * 3600,
})
const ARRAYS = under('electrical.solar', {
  'arch.panelPower': 312,
  'arch.yieldToday': 1100 * 3600,
  'bimini.panelPower': 148,
  'bimini.yieldToday': 400 * 3600,
})

describe('a battery bank', () => {
  test('3,000 Wh at 100 W lasts 30 h', async () => {
    const boat = await boatWith({ ...HOUSE, ...bank('starter', { voltage: 12.7 }) })
    expect(await boat.call('battery_state')).toMatchObject({
      banks: [
        { bank: 'house', energy_wh: 3000, hours_to_empty: 30, hours_to_full: null },
        { bank: 'starter', energy_wh: null, hours_to_empty: null },
      ],
      display: expect.stringMatching(
        /Starter battery: 12\.70 V\. House battery has 3000 Wh left, from 60% of its 5000 Wh\. House battery will be completely empty in about 30 h at the present 8\.0 A, with no reserve\.$/,
      ),
    })
    expect(await boat.read('how long will the batteries last')).toMatchObject({
      path: 'derived.batteries.house.timeToEmpty',
      value: near(hours(30)),
    })
    expect(await boat.read('amp hours left')).toMatchObject({
      value: near(hours(240)),
      display: saying('240 Ah'),
    })
    expect(await boat.read('how long will the starter battery last')).toMatchObject({ value: null })
  })

  test('2,000 Wh at 500 W fills in 4 h at the soonest, whatever the monitor last said', async () => {
    const boat = await boatWith({
      ...HOUSE,
      ...bank('house', { current: 40, 'capacity.timeRemaining': hours(240) }),
    })
    const { banks, display } = await boat.call('battery_state')
    expect(banks).toMatchObject([{ hours_to_empty: null, hours_to_full: 4 }])
    expect(display).toContain('full in 4 h at the soonest')
    expect(display).not.toContain('240')
    expect(await boat.read('battery time remaining')).toMatchObject({
      value: null,
      display: saying('is charging'),
    })
  })

  test('the monitor’s own figures win, and the owner’s discharge limit is the bottom', async () => {
    const boat = await boatWith({
      ...HOUSE,
      ...bank('house', { 'capacity.dischargeLimit': 2500 * 3600 }),
    })
    expect(await boat.read('battery hours left')).toMatchObject({
      value: near(hours(5)),
      display: saying('discharge limit'),
    })
    boat.send(
      bank('house', { 'capacity.timeRemaining': hours(6), 'capacity.remaining': 2900 * 3600 }),
    )
    expect((await boat.call('battery_state')).banks).toMatchObject([
      { energy_wh: 2900, hours_to_empty: 6 },
    ])
  })

  test('a capacity from NMEA 2000 is in coulombs, though Signal K labels it joules', async () => {
    const boat = await boatWith({
      ...HOUSE,
      ...bank('house', { 'capacity.nominal': 400 * 3600, peukertExponent: 1.05 }),
    })
    expect(await boat.call('battery_state')).toMatchObject({
      banks: [{ energy_wh: 3000, hours_to_empty: 30 }],
      display: saying('240 Ah left'),
    })
  })

  test.each(['capacity.stateOfCharge', 'current', 'voltage'])(
    'a stale %s gives no hours',
    async (leaf) => {
      const boat = await boatWith(HOUSE)
      boat.loseOnly(`electrical.batteries.house.${leaf}`)
      expect(await boat.read('derived.batteries.house.timeToEmpty')).toMatchObject({
        status: 'stale',
        value: null,
        display: saying('is stale'),
      })
    },
  )

  test('with no capacity, or next to no load, there are no hours, and the sentence says why', async () => {
    const boat = await boatWith({ ...HOUSE, ...bank('house', { 'capacity.nominal': null }) })
    expect((await boat.call('battery_state')).display).toContain(
      'no known time to empty: its capacity is not known',
    )
    boat.send({ ...HOUSE, ...bank('house', { current: -0.01 }) })
    expect(await boat.read('battery endurance')).toMatchObject({
      value: null,
      display: saying('too little to go by'),
    })
  })

  test('of several banks, each is spoken, and a flat one is never among those left out', async () => {
    const others = Array.from({ length: 20 }, (_, n) =>
      bank(n, {
        voltage: 12.5,
        current: -8,
        'capacity.stateOfCharge': n === 19 ? 0.05 : 0.9,
        'capacity.nominal': 2000 * 3600,
      }),
    )
    const boat = await boatWith(Object.assign({}, ...others))
    expect((await boat.call('battery_state')).display).toMatch(
      /^Battery 19: 5%.*empty in about 1 h/,
    )
    expect(await boat.read('how long will battery 3 last')).toMatchObject({
      value: near(hours(18)),
    })
  })

  test.each([
    ['stateOfCharge', 1, 'battery: 100%'],
    ['capacity.StateOfCharge', 0.3, 'battery: 30%'],
  ])('a charge that is published as %s is a percentage', async (leaf, value, said) => {
    const boat = await boatWith(bank('shunt', { [leaf]: value, voltage: 12.1 }))
    expect(await boat.call('battery_state')).toMatchObject({
      banks: [{ soc_fraction: value }],
      display: saying(said),
    })
  })
})

describe('solar', () => {
  test('the total is of both arrays', async () => {
    const boat = await boatWith({ ...ARRAYS, ...HOUSE })
    expect(await boat.read('total solar')).toMatchObject({
      value: 460,
      display:
        'Total solar power is 460 W, from 2 arrays. That is 312 W from arch solar array, 148 W from bimini solar array.',
    })
    expect(await boat.read('how much solar did we make today')).toMatchObject({
      value: 1500 * 3600,
    })
    expect(await boat.call('battery_state')).toMatchObject({
      solar_w: 460,
      solar_today_wh: 1500,
      display: saying('460 W'),
    })
  })

  test('a dead controller makes it "at least", and volts and amperes stand in for watts', async () => {
    const boat = await boatWith(ARRAYS)
    boat.loseOnly('electrical.solar.bimini.panelPower')
    expect((await boat.read('total solar')).display).toMatch(
      /at least 312 W: the power of bimini solar array is stale/,
    )
    boat.send(under('electrical.solar.bimini', { current: 10, voltage: 13 }))
    expect((await boat.read('total solar')).value).toBe(442)
  })

  test('the boat’s own total is not added to its parts', async () => {
    const boat = await boatWith({ ...ARRAYS, 'electrical.solar.total.panelPower': 455 })
    expect((await boat.read('total solar power')).value).toBe(455)
  })
})
