import { describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { RECORDING_NAMES, updatesOf } from '../fixtures/recordings.ts'
import { radians } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { KNOT, POSITION, PRESSURE, sail, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const PUMP = 'electrical.switches.bilgePump.state'
const HELSINKI = { [POSITION]: { latitude: 60.1, longitude: 24.95 } }

async function after(minutes, valuesAt, options) {
  const boat = await rememberingBoat()
  await sail(boat, minutes, valuesAt, options)
  boat.send(valuesAt(minutes))
  boat.history = async (path, args, more) => {
    const result = await boat.call('get_history', { path, ...args }, more)
    return result
  }
  return boat
}

describe.each(RECORDING_NAMES)('on the recording %s, with no provider', (name) => {
  test('“is the wind building?” gets an answer, also after a restart', async () => {
    const boat = await rememberingBoat()
    for (const { source, values } of updatesOf(name, 3000)) {
      boat.send(values, { source })
      boat.clock.pass(0.4)
    }
    const ask = () => boat.call('get_history', { path: 'is the wind building?' })
    const before = await ask()
    expect(before).toMatchObject({
      status: 'ok',
      path: saying('wind.speed'),
      trend: expect.any(String),
    })
    await boat.restart({ empty: true })
    const again = await ask()
    expect(again).toMatchObject({ status: 'ok', max: before.max, trend: before.trend })
    expect(again.display).toContain('There is no current reading.')
  })
})

test('a glass that rose for nine hours and fell for three is falling, since then', async () => {
  const boat = await after(720, (at) => ({
    [PRESSURE]: 100_000 + (at < 540 ? at * 2 : 1080 - ((at - 540) * 600) / 180),
  }))
  const result = await boat.history(PRESSURE, { minutes: 720 })
  expect(result).toMatchObject({
    trend: 'falling',
    change: near(480, -1),
    max_at: '2026-06-01T21:00:00Z',
    coverage: 1,
  })
  expect(result.display).toMatch(
    /^Barometric pressure has been falling since 2(0:59|1:00) UTC yesterday/,
  )
  expect(result.display).toMatch(/falling quickly: down 6(\.0)? mbar in 3 h/)
  // Five minutes show no change, and must not pass for a steady glass.
  expect((await boat.history('barometer', { minutes: 5 })).display).toMatch(
    /^The barometer is falling quickly/,
  )
})

test('an engine that heats up in the last nine minutes of three hours is rising', async () => {
  const path = 'propulsion.main.temperature'
  const boat = await after(180, (at) => ({
    [path]: 353.15 + Math.sin(at * 7) / 2 + (Math.max(0, at - 171) * 24) / 9,
  }))
  const result = await boat.history(path, { hours: 3 })
  expect(result).toMatchObject({
    trend: 'rising',
    minutes: 180,
    trend_since: expect.stringMatching(/T14:5[01]/),
  })
  expect(result.display).toMatch(/(79|80)\.\d °C then, 10[34]\.\d °C now/)
})

test('a day’s charge is never told against its own figures', async () => {
  const path = 'electrical.batteries.house.capacity.stateOfCharge'
  const charge = (hour) =>
    hour < 8
      ? 0.7 - hour * 0.025
      : hour < 18
        ? 0.5 + (hour - 8) * 0.04
        : 0.9 - ((hour - 18) * 0.22) / 6
  const boat = await after(1440, (at) => ({ [path]: charge(at / 60) }), { everyS: 60 })
  const result = await boat.history(path, { hours: 24 })
  expect(result).toMatchObject({ trend: 'falling', change: near(-0.02, 2) })
  expect(result.display).toMatch(/90% then, 68% now.*70% at first, and 68% at the end/)
})

test('a squall that has passed is told with its time, in the boat’s own zone', async () => {
  const wind = (at) =>
    (at >= 130 && at < 150 ? 30 : 12) + 2 * Math.sin(at * 3) + (at === 141 ? 9 : 0)
  const boat = await after(300, (at) => ({
    ...HELSINKI,
    [WIND]: wind(at) * KNOT,
    'environment.wind.directionTrue': radians((330 + at / 5) % 360),
  }))
  const result = await boat.history('true wind speed', { hours: 5 })
  expect(result).toMatchObject({ path: WIND, trend: 'steady', max_at: '2026-06-01T14:21:00Z' })
  expect(result.display).toMatch(/levelled off.*a high of 40\.\d kn at 17:21 local/)

  for (const at of [
    '17:15',
    '5:15 pm',
    '1715',
    '14:15 UTC',
    '2026-06-01 17:15',
    'today 17:15 local',
  ]) {
    expect(await boat.history(WIND, { at })).toMatchObject({
      status: 'ok',
      value: near(30 * KNOT, -0.5),
      display: saying('At 17:15 local'),
    })
  }
  expect(await boat.history(WIND, { at: 'today' })).toMatchObject({
    max: result.max,
    display: saying('Nothing was recorded before 15:00'),
  })
  expect(await boat.history(WIND, { at: '14:50' })).toMatchObject({
    status: 'no_value',
    value: null,
  })
  for (const at of ['2031-01-01 10:00', 'teatime', 'tomorrow']) {
    expect(await boat.history(WIND, { at })).toMatchObject({ error_class: 'invalid_arguments' })
  }
  expect(await boat.history('environment.wind.directionTrue', { hours: 5 })).toMatchObject({
    change: near(radians(60)),
    display: saying('veering'),
  })
  expect(await boat.history('environment.wind')).toMatchObject({
    status: 'group',
    display: expect.stringMatching(/^True wind speed/),
  })
  expect(await boat.history('sensors.windSpeed')).toMatchObject({
    status: 'absent',
    mean: null,
    display: expect.stringMatching(/^True wind speed/),
  })
  expect((await boat.history('wind')).display).toMatch(/^True wind speed/)
})

test('a squall that has only just hit is not watered down by the calm before it', async () => {
  const wind = (at) => (at < 118 ? 12 : 32) * KNOT
  const boat = await after(120, (at) => ({ [WIND]: wind(at), 'environment.wind.speedApparent': 9 }))
  for (const words of [WIND, 'wind', 'beaufort']) {
    expect((await boat.history(words, { hours: 2 })).display).toMatch(
      /^True wind speed has been rising.*32\.0 kn over the last 2 min/,
    )
  }
})

test('a bilge pump’s runs are counted, even those of a few seconds', async () => {
  const boat = await after(120, () => ({ [PUMP]: 0, [WIND]: 5 }))
  expect(await boat.history(PUMP)).toMatchObject({
    runs: 0,
    display: saying('stayed off in the last 1 h'),
  })
  for (let run = 0; run < 18; run++) {
    boat.send({ [PUMP]: 1 })
    boat.clock.pass(10)
    await sail(boat, 3, () => ({ [PUMP]: 0, [WIND]: 5 }))
  }
  expect(await boat.history('bilge pump', { hours: 3 })).toMatchObject({
    runs: 18,
    amount: 180,
    display: saying('18 times'),
  })
  await boat.history(PUMP, { at: '14:00' })
})

test('a counter gives its amount, across a reset and a false zero', async () => {
  const boat = await after(120, (at) => ({
    'navigation.trip.log': at < 60 ? 50_000 + at * 185.2 : (at - 60) * 185.2,
    'navigation.log': Math.floor(at) === 30 ? 0 : 9e6 + at * 185.2,
    'propulsion.main.runTime': 3.6e6 + Math.min(at, 90) * 60,
    'propulsion.main.state': at < 90 ? 'started' : 'stopped',
  }))
  const amount = async (path) => (await boat.history(path, { hours: 2 })).amount
  expect((await amount('navigation.trip.log')) / 1852).toBeCloseTo(12, 0)
  expect((await amount('navigation.log')) / 1852).toBeCloseTo(12, 0)
  expect(await amount('engine hours')).toBe(5400)
  expect(await amount('propulsion.main.state')).toBe(5400)
})

test('the position tells where the boat was and how far she ran, and receipts keep neither', async () => {
  const boat = await after(120, (at) => ({
    [POSITION]: { latitude: 10 + at / 600, longitude: 179.95 },
  }))
  const result = await boat.history(POSITION, { hours: 2 })
  expect(result).toMatchObject({
    status: 'ok',
    amount: near(12 * 1843, -3),
    display: saying('bearing 000° true'),
  })
  expect(result.track).toHaveLength(8)
  expect(await boat.history('how far did we run', { hours: 2 })).toMatchObject({
    amount: result.amount,
  })
  expect((await boat.history('position', { at: '1 hour ago' })).display).toMatch(
    /^The boat was at 10°06\.0\d\d'N 179°57\.00\d'E/,
  )
  expect(
    boat
      .receipts()
      .map(({ output_summary }) => output_summary)
      .join(),
  ).not.toMatch(/179[°.]|stale/)
})

test('it says how much it saw, and draws no trend across the hours that it did not', async () => {
  const boat = await after(60, (at) => ({ [WIND]: 3 + at / 20 }))
  await sail(boat, 240, () => ({ [PRESSURE]: 101_000 }))
  const dead = await boat.history(WIND, { hours: 6 })
  expect(dead.display).toMatch(
    /was rising from.*There is no current reading.*Nothing was recorded after 13:01 UTC/,
  )
  await sail(boat, 30, () => ({ [WIND]: 12 }), { everyS: 10 })
  const result = await boat.history(WIND, { hours: 6 })
  expect(result).toMatchObject({ trend: 'steady', coverage: 0.25, change: near(9, 0) })
  expect(result.display).toMatch(
    /since 17:0\d UTC.*1 h 31 min recorded of the last 6 h.*Nothing was recorded from 13:01 UTC to 17:00 UTC/,
  )
})

test('a barometer that sends every five minutes has seen the whole time', async () => {
  const boat = await after(200, (at) => ({
    'environment.water.temperature': 290,
    ...(at % 5 === 0 && { [PRESSURE]: 101_000 - at }),
  }))
  expect(await boat.history(PRESSURE, { hours: 3 })).toMatchObject({
    trend: 'falling',
    coverage: 1,
  })
  expect(await boat.history(PRESSURE, { at: '13:02' })).toMatchObject({ value: 100_940 })
})

test('a record of one minute gives its figures, and claims no trend', async () => {
  const boat = await after(0.5, () => ({ [WIND]: 5 }))
  expect(await boat.history(WIND)).toMatchObject({
    status: 'ok',
    mean: 5,
    trend: null,
    display: saying('too short to show a trend'),
  })
})

test('words for a derived total are answered from the instruments behind it', async () => {
  const boat = await after(60, (at) => ({
    'tanks.fuel.0.currentLevel': 0.8 - at / 600,
    'tanks.fuel.0.capacity': 0.2,
    'tanks.fuel.1.currentLevel': 0.5,
    'tanks.fuel.1.capacity': 0.2,
  }))
  for (const words of ['fuel', 'fuel left'])
    expect((await boat.history(words)).display).toMatch(/tank 0 level has been falling/)
})

test('the ACLs hide a record by its path, and by a source that is long gone', async () => {
  const boat = await after(30, () => ({ [WIND]: 17, ...HELSINKI }), { source: 'private' })
  await boat.restart({ empty: true })
  await sail(boat, 5, () => ({ [WIND]: 4, ...HELSINKI }))
  const as = (hides, path) => boat.history(path, {}, { caller: restrictedCaller(hides) })
  expect(await as(() => false, WIND)).toMatchObject({ max: 17 })
  for (const path of [WIND, POSITION, `${POSITION}.latitude`, 'how far did we run']) {
    for (const hides of [
      (hidden) => hidden === WIND || hidden === POSITION,
      (_, source) => source === 'private',
    ]) {
      const result = await as(hides, path)
      expect(result).toMatchObject({ max: null, amount: null, points: [] })
      expect(JSON.stringify(result)).not.toMatch(/33\.0 kn|60°|60\.1/)
    }
  }
})
