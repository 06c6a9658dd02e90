// Totals over the boat's own days. Each expected value is worked out in a comment, from the inputs alone.
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { recentUse } from '../../src/past/index.ts'
import { askAboard } from '../agent/asking.ts'
import { restrictedCaller, startInProcessBoat } from '../boat/in-process.ts'
import { install } from '../fixtures/history-provider.ts'
import { handClock } from '../support/clock.ts'
import { near, saying } from '../tools/aboard.ts'
import { contextOf, KNOT, POSITION, PRESSURE, sail, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'
import { fillPast } from './simulated-past.ts'

const PLYMOUTH = { [POSITION]: { latitude: 50.35, longitude: -4.14 } }
const [HOUR, WH] = [3_600_000, 3600]
const WATER = 'tanks.freshWater.0.currentLevel'
const waterTank = (level) => ({ [WATER]: level, 'tanks.freshWater.0.capacity': 0.4 })

/** A boat in Plymouth at this time, with `valuesAt(hours since midnight UTC, days gone)` as her past. */
async function withPast(stamp, days, valuesAt) {
  const clock = handClock()
  clock.step((Date.parse(stamp) - clock.wall()) / (365 * 24 * HOUR))
  const boat = await rememberingBoat({ clock })
  await fillPast(boat, days, (ms, gone) => {
    const values = valuesAt((ms / HOUR) % 24, gone)
    return values && { ...PLYMOUTH, ...values }
  })
  boat.total = (path, period, more, how) =>
    boat.call('get_history', { path, period, want: 'total', ...more }, how)
  return boat
}

describe.each([
  ['2026-03-30T11:00Z', 23],
  ['2026-06-10T11:00Z', 24],
  ['2026-10-26T12:00Z', 25],
])('at noon on %s, when yesterday had %i hours', (stamp, hours) => {
  test('each steady rate gives that many hours’ worth, and today twelve', async () => {
    const boat = await withPast(stamp, 2, (_, gone) => ({
      'electrical.batteries.house.current': -5,
      'electrical.batteries.house.voltage': 12.5,
      'propulsion.main.revolutions': 30,
      'propulsion.main.fuel.rate': 2 / 3.6e6,
      'navigation.log': 1e6 + gone * 24 * 5 * 1852,
      ...waterTank(0.9 - (gone * 24 * 3) / 400),
    }))
    for (const [period, length] of [
      ['yesterday', hours],
      ['today', 12],
    ]) {
      const perHour = async (path) => (await boat.total(path, period)).amount / length
      expect(await perHour('energy used')).toBeCloseTo(62.5 * WH, -1)
      expect(await perHour('amp hours')).toBeCloseTo(5 * 3600, -1)
      expect(await perHour('engine hours')).toBeCloseTo(3600, 0)
      expect(await perHour('fuel')).toBeCloseTo(0.002, 6)
      expect(await perHour('distance')).toBeCloseTo(5 * 1852, -1.5)
      expect(await perHour('fresh water')).toBeCloseTo(0.003, 4.5)
    }
    expect((await boat.total('water')).display).toMatch(/^We used 36 L of fresh water so far today/)
  })
})

describe('solar', () => {
  /** 100 W from 08:00 to 16:00 UTC is 800 Wh a day. */
  const watts = (hour) => (hour >= 8 && hour < 16 ? 100 : 0)

  test('is added up from the watts, and from a counter that starts again each night', async () => {
    const boat = await withPast('2026-06-10T11:00Z', 5, (hour) => ({
      'electrical.solar.bimini.panelPower': watts(hour),
      'electrical.solar.arch.yieldToday':
        hour < 2 ? 400 * WH : 50 * WH * Math.min(8, Math.max(0, hour - 8)),
    }))
    expect(await boat.total('solar', 'yesterday')).toMatchObject({
      amount: near(1200 * WH, -4),
      display: saying('Solar made 1.2 kWh yesterday'),
    })
    // Monday and Tuesday, and three hours of today at 150 W.
    const { result, facts } = await boat.callRaw('get_history', {
      path: 'solar',
      period: 'this week',
    })
    expect(result.amount / WH).toBeCloseTo(2850, -1)
    expect(facts[0].chart.bars).toEqual([
      { label: 'Mon 08', value: near(1200, -1) },
      { label: 'Tue 09', value: near(1200, -1) },
      { label: 'Wed 10 (part)', value: near(450, -1) },
    ])
  })

  test('of yesterday is the controllers’ own figure, and never today’s or the present watts', async () => {
    const boat = await rememberingBoat()
    const array = (id, today, yesterday) => ({
      [`electrical.solar.${id}.yieldToday`]: today * WH,
      [`electrical.solar.${id}.yieldYesterday`]: yesterday * WH,
      [`electrical.solar.${id}.panelPower`]: 75,
    })
    boat.send({ ...PLYMOUTH, ...array('bow', 300, 1500), ...array('stern', 200, 900) })
    expect((await askAboard(boat, 'How much solar did we make yesterday?')).text).toBe(
      'Solar made 2.4 kWh yesterday.',
    )
    expect((await askAboard(boat, 'How much solar have we made today?')).text).toBe(
      'Solar made 500 Wh so far today.',
    )
  })

  test('that is hidden, stale or implausible is left out, and that is said', async () => {
    const boat = await withPast('2026-06-10T11:00Z', 2, (hour, gone) => ({
      'electrical.solar.bimini.panelPower': watts(hour),
      'electrical.solar.arch.panelPower': gone < 0.3 ? 60 : undefined,
    }))
    expect(await boat.total('solar', 'yesterday')).toMatchObject({
      amount: near(800 * WH, -2),
      display: expect.stringMatching(/^Solar made at least 800 Wh.*leaves out arch solar array/),
    })
    const caller = restrictedCaller((path) => path.includes('bimini'))
    expect(await boat.total('solar', 'yesterday', {}, { caller })).toMatchObject({ amount: null })

    await boat.sendMeta('electrical.solar.arch.yieldYesterday', { timeout: 1 })
    boat.send({ 'electrical.solar.arch.yieldYesterday': 9000 * WH })
    boat.clock.pass(60)
    expect((await boat.total('solar', 'yesterday')).amount).toBeCloseTo(800 * WH, -2)
  })
})

test('a gap is not filled in for a rate, but a counter counts through it', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 2, (hour, gone) =>
    hour >= 10 && hour < 16
      ? undefined
      : { 'electrical.batteries.house.power': -100, 'navigation.log': gone * 24 * 1852 },
  )
  expect(await boat.total('energy', 'yesterday')).toMatchObject({
    amount: near(1800 * WH, -2),
    coverage: 0.75,
    display: saying('1.8 kWh in the 18 h recorded yesterday'),
  })
  expect(await boat.total('distance', 'yesterday')).toMatchObject({
    amount: near(24 * 1852, -2),
    coverage: 1,
  })
})

describe('a tank of 400 L that gives 48 L a day', () => {
  const level = (gone) => 0.6 - 0.12 * gone
  const slosh = (gone) => 0.03 * Math.sin(gone * 1e5)

  test.each([
    ['a refill', (_, gone) => level(gone) + (gone > 2 ? 0.5 : 0)],
    ['two jerry cans', (_, gone) => level(gone) + (gone > 2 ? 0.1 : 0)],
    [
      'a watermaker’s run',
      (_, gone) => level(gone) + 0.2 * Math.min(1, Math.max(0, (gone - 2) * 24)),
    ],
    ['slosh', (_, gone) => level(gone) + slosh(gone)],
    [
      'short tacks',
      (hour, gone) =>
        level(gone) + (hour > 8 && hour < 18 ? 0.05 * Math.sign(Math.sin(hour * 1.3)) : 0),
    ],
    ['a long tack', (hour, gone) => level(gone) + slosh(gone) - (hour > 7 && hour < 19 ? 0.08 : 0)],
  ])('is not misread for %s', async (_, levelAt) => {
    const boat = await withPast('2026-06-10T23:00Z', 3.1, (hour, gone) =>
      waterTank(levelAt(hour, gone)),
    )
    const litres = async (period) => 1000 * (await boat.total('water', period)).amount
    expect(Math.abs((await litres('the last 2 days')) - 96)).toBeLessThan(5)
    expect(Math.abs((await litres('the last 3 days')) - 144)).toBeLessThan(7)
    const { use } = await recentUse(contextOf(boat), 'fresh water')
    expect(Math.abs(use.perSecond * 86_400_000 - 48)).toBeLessThan(4)
  })
})

test('a holding tank fills with use, and a pump-out is left out', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 2, (_, gone) => ({
    'tanks.blackWater.0.currentLevel': 0.5 + 0.2 * gone - (gone > 1 ? 0.7 : 0),
    'tanks.blackWater.0.capacity': 0.1,
  }))
  expect((await boat.total('holding tank', 'yesterday')).display).toMatch(
    /filled by 20 L yesterday/,
  )
})

test('an engine that is heard only while it runs has its hours, its fuel and its starts', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 2, (hour) => {
    const runs = (hour >= 8 && hour < 9.5) || (hour >= 17 && hour < 18)
    return runs ? { 'propulsion.main.revolutions': 30, 'propulsion.main.fuel.rate': 4 / 3.6e6 } : {}
  })
  expect((await boat.total('engine', 'yesterday')).display).toMatch(
    /^Main engine ran 2 h 30 min yesterday\. .*taken as off/,
  )
  expect((await boat.total('diesel', 'yesterday')).display).toMatch(
    /^We used 10 L of fuel yesterday/,
  )
  expect(await boat.total('engine', 'yesterday', { want: 'count' })).toMatchObject({ runs: 2 })
})

test('a fuel meter that dies under a running engine leaves a partial day', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 2, (hour) => ({
    'propulsion.main.revolutions': 30,
    'propulsion.main.fuel.rate': hour >= 5 && hour < 17 ? undefined : 4 / 3.6e6,
  }))
  expect((await boat.total('fuel', 'yesterday')).display).toMatch(
    /^We used 48 L of fuel in the 12 h recorded yesterday/,
  )
})

test('a pump’s starts fall on the boat’s own side of midnight', async () => {
  // It runs at 22:30 and 23:30 UTC, which in summer are on two days.
  const boat = await withPast('2026-06-10T11:00Z', 1, (hour) => ({
    'electrical.switches.bilgePump.state': [1350, 1410].includes(Math.floor(hour * 60)) ? 0.5 : 0,
  }))
  expect((await askAboard(boat, 'How many times has the bilge pump run today?')).text).toBe(
    'Bilge pump ran once so far today, for 30 s in all.',
  )
})

test('with no log, the distance is from the track, also since we left', async () => {
  const boat = await rememberingBoat()
  const ask = () => boat.call('get_history', { path: 'distance', period: 'since we left' })
  boat.send(PLYMOUTH)
  expect((await ask()).display).toMatch(/^Purser has no record of when we left/)
  await sail(boat, 30, () => ({ ...PLYMOUTH, 'navigation.state': 'moored' }))
  boat.purser.history.events.note({ kind: 'passage', subject: 'start', origins: [] })
  // Six minutes of latitude in an hour.
  await sail(boat, 60, (at) => ({ [POSITION]: { latitude: 50.35 - at / 600, longitude: -4.14 } }))
  expect((await ask()).display).toMatch(
    /^The boat ran (5\.9|6\.0) nmi since we left at 13:30 local/,
  )
})

test('a log that is stuck gives way to the track', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 0.1, (_, gone) => ({
    [POSITION]: { latitude: 50.3 - gone * 2.4, longitude: -4.14 },
    'navigation.log': 5e6,
  }))
  expect((await boat.total('distance', 'the last 2 hours')).display).toMatch(
    /^The boat ran 12\.0 nmi.*over the ground/,
  )
})

test('no implausible, silent or hidden minute enters a total', async () => {
  const [sound, hidden] = ['house', 'secret'].map((id) => `electrical.batteries.${id}.current`)
  const minutes = fc.array(fc.constantFrom('sound', 'sound', 'wild', 'silent'), {
    minLength: 20,
    maxLength: 30,
  })
  const holds = fc.asyncProperty(minutes, async (kinds) => {
    const boat = await startInProcessBoat({ keepHistory: true })
    const values = { sound: { [sound]: -6 }, wild: { [sound]: -9000 }, silent: {} }
    await sail(boat, kinds.length, (at) => ({ [hidden]: -600, ...values[kinds[Math.floor(at)]] }), {
      everyS: 5,
    })
    const caller = restrictedCaller((path) => path === hidden)
    const { amount } = await boat.call(
      'get_history',
      { path: 'amp hours', want: 'total', hours: 1 },
      { caller },
    )
    await boat.stop()
    expect(amount).toBeCloseTo(6 * 60 * kinds.filter((kind) => kind === 'sound').length, 0)
  })
  await fc.assert(holds, { seed: 7, numRuns: 8 })
})

test('several readings are each told, the most extreme first', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 0.1, () => ({
    'electrical.batteries.house.voltage': 12.6,
    'electrical.batteries.starter.voltage': 12.1,
  }))
  expect((await askAboard(boat, 'What was the lowest voltage in the last hour?')).text).toMatch(
    /^The lowest starter battery voltage .* 12\.10 V.* house battery voltage .* 12\.60 V/,
  )
})

test('an instrument never passes for what is worked out from it', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 0.1, () => ({
    'environment.wind.speedApparent': 10,
    'environment.wind.angleApparent': 0.6,
    'navigation.speedThroughWater': 3,
    'environment.depth.belowTransducer': 4,
    'environment.depth.transducerToKeel': 1.5,
  }))
  for (const path of ['true wind speed', 'depth below keel'])
    expect((await boat.total(path, 'the last hour', { want: 'lowest' })).display).toMatch(
      /^[\w ]+ is worked out from present readings, and has no record\. The lowest/,
    )
})

test('a provider’s record gives a total too', async () => {
  const boat = await rememberingBoat({ keepHistory: false })
  let provider
  globalThis.logbook = { withdraw() {}, provide: (made) => (provider = made) }
  install(boat.app, { now: boat.clock.wall(), samples: Array(7200).fill(120), seconds: 7200 })
  boat.app.getHistoryApi = async () => provider
  boat.send({ 'electrical.solar.arch.panelPower': 120 })
  const { amount } = await boat.call('get_history', { path: 'solar', hours: 1, want: 'total' })
  expect(amount / WH).toBeCloseTo(120, 0)
})

test('what has no such figure says so first, and a unit that does not fit is refused', async () => {
  const boat = await withPast('2026-06-10T11:00Z', 0.2, () => ({ [WIND]: 10 * KNOT }))
  const first = async (args) =>
    (await boat.callRaw('get_history', { path: 'wind', ...args })).facts[0]
  expect(await first({ want: 'total' })).toMatchObject({
    sentence: 'True wind speed has no total.',
  })
  expect(await first({ path: 'solar', want: 'total' })).toMatchObject({ standing: 'missing' })
  expect(await first({ want: 'highest', unit: 'm/s' })).toMatchObject({
    quantity: { text: '5.1 m/s' },
  })
  for (const args of [{ unit: 'litres' }, { period: 'teatime' }])
    expect(await first(args)).toMatchObject({ standing: 'unrecognised' })
})

test('a lone shoal is told as one sample', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 5, (at) => ({ 'environment.depth.belowKeel': at === 2.5 ? 2.1 : 30 }), {
    everyS: 2,
  })
  const { display } = await boat.call('get_history', { path: 'depth', want: 'lowest', minutes: 5 })
  expect(display).toMatch(
    /was 2\.1 m, at 12:02 UTC\. That was one sample; apart from it the lowest was 30/,
  )
})

test('a barometer with too little record says so, and another sensor’s reading is no fall', async () => {
  const boat = await rememberingBoat()
  const ask = async () => (await askAboard(boat, 'What is the barometer doing?')).text
  await sail(boat, 1, () => ({ [PRESSURE]: 101_700 }), { source: 'cabin' })
  expect(await ask()).toMatch(/^Too little is on record/)
  await sail(boat, 180, () => ({ [PRESSURE]: 101_700 }), { source: 'cabin' })
  expect(await ask()).toMatch(/^The barometer is steady/)
  await sail(boat, 30, () => ({ [PRESSURE]: 101_200 }), { source: 'mast' })
  expect(await ask()).toMatch(/^Too little is on record.*Another sensor took over/)
})

test('the time is that of the zone which the boat publishes', async () => {
  const boat = await rememberingBoat({ keepHistory: false })
  boat.send({
    ...PLYMOUTH,
    'environment.time.timezoneRegion': 'Europe/Madrid',
    'environment.time.timezoneOffset': 100,
  })
  expect(await boat.call('get_local_time')).toMatchObject({
    local_time: '2026-06-01T14:00:00+02:00',
    zone: 'Europe/Madrid',
  })
})
