// What a skipper asks after a sleep or a restart. The clock starts at 12:00 UTC.
import { expect, test } from 'vitest'
import { KNOT, PRESSURE, sail, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const ANCHOR = 'navigation.anchor.position'
const DEPTH = 'environment.depth.belowKeel'
const PUMP = 'electrical.switches.bilgePump.state'
const DOWN = { latitude: 50, longitude: -4 }
const byMinute = { everyS: 60 }

async function said(boat, tool, given = {}) {
  const { facts } = await boat.callRaw(tool, given)
  return facts
    .filter(({ role }) => role === 'answer' || role === 'caveat')
    .map(({ sentence }) => sentence)
    .join(' ')
}
const strongest = (boat, period) =>
  said(boat, 'get_history', { path: WIND, want: 'highest', period })

async function restart(boat, offMinutes = 0) {
  await boat.purser.stop()
  boat.clock.pass(offMinutes * 60)
  await boat.restart({ empty: true })
}

async function anchoredOverRestarts(offMinutes) {
  const boat = await rememberingBoat()
  await sail(boat, 30, (at) => ({
    [WIND]: (at === 20 ? 30 : 12) * KNOT,
    [ANCHOR]: at < 10 ? null : DOWN,
  }))
  for (const minutes of [offMinutes, 0]) {
    await restart(boat, minutes)
    await sail(boat, 10, () => ({ [WIND]: 12 * KNOT, [ANCHOR]: DOWN }))
  }
  return boat
}

test('the time at anchor goes on through restarts', async () => {
  const boat = await anchoredOverRestarts(1)
  expect(await strongest(boat, 'since we anchored')).toMatch(/anchored at 12:10 UTC was 30\.0 kn/)
  expect(await said(boat, 'get_events', { about: 'anchor', hours: 0.1 })).toMatch(
    /^The anchor watch was set at 12:10 UTC, and is still set\./,
  )
})

test('after hours off, the time at anchor is not known whole, and gives no "no"', async () => {
  const boat = await anchoredOverRestarts(180)
  const period = 'since we anchored'
  expect(await strongest(boat, period)).toContain('only part of the time at anchor')
  const result = await boat.call('compare', { subject: WIND, test: 'above', to: '25 kn', period })
  expect(result.verdict).toBeNull()
})

test('a passage goes on through a restart', async () => {
  const boat = await rememberingBoat()
  const leave = (wasFound) =>
    boat.purser.history.events.note({ kind: 'passage', subject: 'start', origins: [], wasFound })
  await sail(boat, 5, () => ({ [WIND]: 5 }))
  leave(false)
  await sail(boat, 10, () => ({ [WIND]: 30 * KNOT }))
  await restart(boat)
  leave(true)
  await sail(boat, 10, () => ({ [WIND]: 5 }))
  expect(await strongest(boat, 'since we left')).toMatch(/we left at 12:05 UTC was 30\.0 kn/)
})

test('a pump is told by its latest run, and compared by its count of runs', async () => {
  const boat = await rememberingBoat()
  await sail(
    boat,
    125,
    (at) => ({ [WIND]: 5, [PUMP]: Number([20, 70, 80, 90].includes(at)) }),
    byMinute,
  )
  expect(await said(boat, 'get_events', { about: 'pump', hours: 2 })).toMatch(
    /^Bilge pump last started at 13:30 UTC, and stopped at 13:31 UTC\..* started 4 times/,
  )
  const asked = { subject: 'bilge pump', test: 'above', period: 'since 13:00' }
  expect(
    await said(boat, 'compare', { ...asked, other_period: 'between 12:00 and 13:00' }),
  ).toMatch(/^Yes: the count of bilge pump runs since 13:00 UTC was 3, 2 more than .*\(1\)/)
  expect(await said(boat, 'compare', { ...asked, to: '2' })).toMatch(/^Yes: .* was 3, over 2/)
})

test('a squall, a shoal, a fall of the barometer, a hot engine and a low battery are news', async () => {
  const boat = await rememberingBoat()
  const night = (at) => {
    const isBad = at >= 60 && at < 70
    return {
      [WIND]: (isBad ? 34 : 10) * KNOT,
      [DEPTH]: isBad ? 8 : 60,
      [PRESSURE]: 101_800 - Math.min(at, 180) / 0.3,
      'propulsion.main.temperature': 273.15 + (isBad ? 107 : 85),
      'electrical.batteries.house.capacity.stateOfCharge': isBad ? 0.18 : 0.22,
    }
  }
  await sail(boat, 180, night, byMinute)
  const text = await said(boat, 'get_events', { hours: 3 })
  for (const news of [
    /34\.0 kn, at 13:00/,
    /8\.0 m, at 13:00/,
    /falling quickly/,
    /hot: 107/,
    /low: 18%/,
  ])
    expect(text).toMatch(news)
  await sail(boat, 180, () => night(180), byMinute)
  expect(await said(boat, 'get_events', { hours: 6 })).toMatch(
    /barometer fell 6.* in the 3 h to 15:0/,
  )
  await restart(boat)
  await sail(boat, 10, () => night(180))
  expect(await said(boat, 'get_events', { hours: 1 })).toBe(
    'No alarm or danger was recorded in the last 1 h.',
  )
})

test('a sensor that has just gone quiet has no "now"', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 0.25, () => ({ [WIND]: 9 }), { everyS: 1 })
  boat.clock.pass(20)
  const text = await said(boat, 'get_history', { path: WIND, want: 'trend' })
  expect(text).toMatch(/was about 17\.5 kn at 12:00 UTC.*no current reading/)
})
