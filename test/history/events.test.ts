import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { bytes, saying } from '../tools/aboard.ts'
import { alarm, KNOT, POSITION, PRESSURE, sail, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const BILGE = 'notifications.bilge'
const PUMP = 'electrical.switches.bilgePump.state'
const DEPTH = 'environment.depth.belowKeel'
const SHIP = 'vessels.urn:mrn:imo:mmsi:230000001'
const calm = () => ({ [WIND]: 5 })
const moving = (north, east, knots, course) => ({
  [POSITION]: { latitude: 10 + north / 60, longitude: -30 + east / 60 },
  'navigation.speedOverGround': knots * KNOT,
  'navigation.courseOverGroundTrue': course,
})

async function eventsOf(boat, hours, more) {
  const result = await boat.call('get_events', { hours }, more)
  return result
}
const ofKind = ({ events }, wanted) => events.filter(({ kind }) => kind === wanted)

test('a quiet night is claimed only for the hours that were watched', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 60, calm)
  expect((await eventsOf(boat, 1)).display).toMatch(
    /^No alarm or danger was recorded in the last 1 h\./,
  )
  expect((await eventsOf(boat)).display).toMatch(
    /^Purser was watching for only 1 h of the last 12 h\. Nothing is known of the time before 12:00 UTC\. No alarm or danger was recorded in the time that was watched/,
  )
  await boat.purser.stop()
  boat.clock.pass(4 * 3600)
  await boat.restart()
  await sail(boat, 60, calm)
  expect((await eventsOf(boat, 6)).display).toMatch(
    /only 2 h of the last 6 h\. Nothing is known of the time from 13:0[01] UTC to 17:00 UTC/,
  )
})

test('a night with the instruments off is no all-clear', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 10, () => ({ ...calm(), [DEPTH]: 8 }))
  await sail(boat, 40, () => ({}))
  await sail(boat, 10, () => ({ ...calm(), [DEPTH]: 8 }))
  const { display } = await eventsOf(boat, 1)
  expect(display).toMatch(
    /silent for 40 min, so that is no all-clear\. Every instrument went silent at 12:09 UTC, and came back at 12:50/,
  )
  expect(display).not.toContain('Depth')
})

test('a night’s story has the worst first, and an alarm that cleared leaves its trace', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 240, (at) => ({
    ...moving(at / 10, 0, 6, 0),
    [WIND]: (at === 100 ? 31 : 14) * KNOT,
    [PRESSURE]: 101_000 - at * 2.5,
    ...((at < 30 || at > 50) && { [DEPTH]: 40 }),
    'propulsion.main.revolutions': at >= 60 && at < 120 ? 30 : 0,
    'steering.autopilot.state': at < 101 ? 'wind' : 'standby',
    [PUMP]: at > 150 && at % 10 === 0 ? 1 : 0,
    'notifications.battery': alarm(at >= 20 && at < 25 ? 'warn' : 'normal', 'Low voltage'),
    [BILGE]: alarm(at >= 200 && at < 204 ? (at < 202 ? 'warn' : 'alarm') : 'normal'),
  }))
  await boat.restart()
  const result = await eventsOf(boat, 4)
  expect(result.display).toMatch(
    /^Alarm \(bilge\): "High water"\. It was raised at 13:22 local, and cleared at 13:24 local\. Warning \(battery\)/,
  )
  for (const part of [
    'Warning (bilge): "High water". It was raised at 13:20 local, and changed at 13:22 local',
    'Depth below keel was lost at 10:29 local, and came back at 10:50 local',
    'Bilge pump started 8 times from 12:40 local',
    'Main engine started at 11:00 local, and stopped at 12:00 local',
    'The autopilot went from "wind" to "standby" at 11:41 local',
    'falling quickly',
    'wind speed recorded was 31.0 kn, at 11:40 local',
    'The boat ran 23.',
  ]) {
    expect(result.display).toContain(part)
  }
  expect(ofKind(result, 'alarm')).toMatchObject([
    { at: '2026-06-01T15:22:00Z' },
    { at: '2026-06-01T15:20:00Z' },
    { at: '2026-06-01T12:20:00Z' },
  ])
  expect(ofKind(result, 'restart')).toHaveLength(2)
})

test('an alarm that flaps is told as one event with a count', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 20, (at) => ({ ...calm(), [BILGE]: alarm(at % 1 === 0 ? 'alarm' : 'normal') }))
  expect(ofKind(await eventsOf(boat), 'alarm')).toMatchObject([
    { count: 20, display: saying('raised 20 times from 12:00 UTC') },
  ])
})

test('an alarm is not called cleared by another source, by its source going, or by a restart', async () => {
  const boat = await rememberingBoat()
  boat.send({ [BILGE]: alarm('alarm') }, { source: 'float' })
  await sail(boat, 120, () => ({ ...calm(), [BILGE]: alarm('normal') }))
  expect((await eventsOf(boat, 1)).display).toMatch(/raised at 12:00 UTC, and is still active/)
  await boat.restart()
  await sail(boat, 1, calm)
  const restarted = await eventsOf(boat, 3)
  expect(restarted.display).toMatch(/It was raised at 12:00 UTC, and is still active/)
  expect(ofKind(restarted, 'alarm')[1].display).toContain(
    'was still active when the record stops at 14:00',
  )
  boat.removeSource('float')
  await sail(boat, 1, calm)
  expect((await eventsOf(boat, 3)).display).toContain('its source went away without clearing it')
})

async function meetShip(boat) {
  boat.send({ '': { name: 'AURORA', mmsi: '230000001' } }, { context: SHIP })
  await sail(
    boat,
    30,
    (at) => {
      boat.send(moving(5 - at / 5, 0.2, 12, Math.PI), { context: SHIP })
      return moving(at / 10, 0, 6, 0)
    },
    { everyS: 15 },
  )
}

test('a ship that passed close is told with the least distance, and receipts do not name her', async () => {
  const boat = await rememberingBoat()
  await meetShip(boat)
  const result = await eventsOf(boat, 0.5)
  expect(result.display).toMatch(
    /^Collision risk: “AURORA”\. It began at 10:00 local, and was over at 10:1\d local\. She came within 0\.2 nmi/,
  )
  expect(JSON.stringify(boat.receipts())).not.toContain('AURORA')
})

test('a dragging anchor is told after the boat is back inside, and a present danger at once', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 1, () => moving(0, 0, 0, 0))
  boat.send({
    'navigation.anchor.position': { latitude: 10, longitude: -30 },
    'navigation.anchor.maxRadius': 40,
  })
  await sail(boat, 30, (at) => moving(at >= 10 && at < 15 ? 0.05 : 0.01, 0, 0, 0))
  boat.send({ 'navigation.anchor.position': null })
  expect((await eventsOf(boat, 0.5)).display).toMatch(
    /^The boat left her anchor circle at 10:11 local.*anchor watch was set at 10:01 local, and was lifted at 10:31/,
  )
  boat.send({ 'notifications.mob': alarm('emergency', 'Person overboard') })
  expect((await eventsOf(boat, 0.5)).display).toMatch(/^Now: Man overboard/i)
})

test('the ACLs hide events by path, source and vessel, and then no quiet night is claimed', async () => {
  const boat = await rememberingBoat()
  boat.send({ [BILGE]: alarm('alarm') }, { source: 'float' })
  boat.send({ [BILGE]: alarm('normal') }, { source: 'float' })
  await meetShip(boat)
  const as = async (hides) =>
    JSON.stringify(await eventsOf(boat, 0.5, { caller: restrictedCaller(hides) }))
  expect(await as(() => false)).toMatch(/AURORA.*High water/)
  expect(await as((path) => path === BILGE)).not.toContain('High water')
  expect(await as((path) => path === 'name')).not.toContain('AURORA')
  expect(await as((path) => path === POSITION)).not.toMatch(/AURORA|ran \d/)
  const blind = await as((_, source, context) => source === 'float' || context === SHIP)
  expect(blind).not.toMatch(/AURORA|High water|No alarm/)
  expect(blind).toContain('access rules may hide some')
})

test('a flood of warnings hides no emergency, and the rest is behind a handle', async () => {
  const boat = await rememberingBoat()
  const flood = Array.from({ length: 3000 }, (_, n) => ({
    path: `notifications.a.${n}`,
    value: alarm('warn', 'x'.repeat(300)),
  }))
  boat.vessel.index.hear({ updates: [{ $source: 'test', values: flood }] })
  for (const state of ['emergency', 'normal'])
    boat.send({ 'notifications.fire': alarm(state, 'Fire') })
  const result = await boat.call('get_events', {})
  expect(result.display).toMatch(/^Emergency \(fire\).*some alarms may be missing/)
  expect(bytes(result)).toBeLessThanOrEqual(4000)
  const next = await boat.call('get_next_page', {
    search_id: result.search_id,
    cursor: result.cursor,
  })
  expect(next.items[0]).toMatchObject({ kind: 'alarm' })
})

test('a passage’s start and end are events', async () => {
  const boat = await rememberingBoat()
  for (const state of ['moored', 'sailing', 'moored']) {
    boat.send({ 'navigation.state': state })
    await boat.read(WIND)
    await boat.read(WIND)
    await sail(boat, 30, calm)
  }
  expect(ofKind(await eventsOf(boat), 'passage').map(({ display }) => display)).toEqual([
    'The boat ended her passage at 13:00 UTC.',
    'The boat got under way at 12:30 UTC.',
  ])
})

test('a period is read by the boat’s calendar, or refused', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 800, (at) => ({ ...calm(), [BILGE]: alarm(at === 600 ? 'alarm' : 'normal') }), {
    everyS: 60,
  })
  const told = async (period) => (await boat.callRaw('get_events', { period })).facts[0]
  expect((await told('yesterday')).sentence).toContain('raised at 22:00 UTC yesterday')
  expect((await told('today')).sentence).toMatch(/^No alarm or danger was recorded today/)
  expect(await told('the regatta')).toMatchObject({ standing: 'unrecognised' })
})
