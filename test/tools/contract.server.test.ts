// The contract of the three routes, on the real server. What each tool says is tested in-process.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { connectBy, ROUTES } from '../boat/routes.ts'

const INSTRUMENTS = {
  'navigation.speedOverGround': 3.1,
  'navigation.courseOverGroundTrue': 3.58,
  'navigation.position': { latitude: 60.1, longitude: 24.9 },
  'navigation.state': 'sailing',
  'environment.depth.belowTransducer': 7.2,
  'environment.wind.speedApparent': null,
  'environment.water.temperature': 288.15,
  'electrical.switches.anchor light.state': 0,
  'tanks.fuel.bâbord.currentLevel': 0.5,
  'electrical.batteries.service.voltage': 12.6,
  'notifications.bilge': { state: 'alarm', method: [], message: 'Water in the bilge' },
  'notifications.bilge.aft': { state: 'warn', method: [] },
}

const SHIP = { 'navigation.position': { latitude: 60.12, longitude: 24.9 } }

let boat
const clients = {}

beforeAll(async () => {
  boat = await startBoat({ security: true })
  for (const route of ROUTES) clients[route] = await connectBy(route, boat)
})
afterAll(() => boat.stop())

/** All but what depends on the moment of the call. */
const timeless = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) => {
    if (['age_s', 'search_id', 'coverage'].includes(key)) return undefined
    // Each process dates an event as it notices it, so those of one moment come in any order.
    if (key === 'events') return value.toSorted((a, b) => a.display.localeCompare(b.display))
    const momentary = /\b[0-9a-f]{24}\b|\d+ s(econds?)?\b|\d\d:\d\d(:[\d.]+)?/g
    return typeof value === 'string' ? value.replace(momentary, '…') : value
  })

const CALLS = [
  ...[
    ...Object.keys(INSTRUMENTS),
    'vessels/self/Navigation/speed_over_ground/value',
    'navigation.position.latitude',
    'navigation.position.value.latitude',
    'navigation',
    'name',
    'navigation.headingTrue',
    'sensors.depth',
    'wind speed',
  ].map((path) => ['read_sensor', { path }]),
  ['read_sensor', { sensor: 'navigation.speedOverGround' }],
  ['read_sensor', {}],
  ...['vessel_status', 'depth_state', 'battery_state', 'get_active_alarms', 'get_route'].map(
    (tool) => [tool, {}],
  ),
  ['get_nearby_vessels', {}],
  ['get_local_time', {}],
  ['anchor_state', {}],
  ['get_outlook', {}],
  ['compare', { subject: 'speed over ground', test: 'above', to: '5 knots' }],
  ['work_out', { sum: 'passage_time', distance: '30 miles' }],
  ['get_briefing', { kind: 'radio' }],
  ['get_history', { path: 'navigation.speedOverGround' }],
  // Only what is going on now, since each process began its record at another moment.
  ['get_events', { hours: 0.0001 }],
  ['get_subtree', { path: 'environment' }],
  ['get_subtree', { path: 'propulsion' }],
  ['list_paths', { prefix: 'navigation' }],
  ['start_search', { keyword: 'speed' }],
  ['get_next_page', { search_id: 'f'.repeat(24), cursor: 0 }],
  ['list_watches', {}],
  ['find_notes', { words: 'oil' }],
]

/** A direct bridge has no watches or notes, and a relay passes the plugin's on. */
const isServedBy = (route, tool) =>
  route !== 'direct' || !['list_watches', 'find_notes'].includes(tool)

test.each(ROUTES)('by the %s route, a reading arrives in the skipper’s units', async (route) => {
  await boat.send(INSTRUMENTS)
  expect(await clients[route].read('navigation.speedOverGround')).toMatchObject({
    status: 'ok',
    value: 3.1,
    unit: 'm/s',
    display: expect.stringContaining('6.0 kn'),
  })
})

test('every tool is in the list of calls', () => {
  const called = new Set(CALLS.map(([tool]) => tool))
  expect(clients.plugin.tools.map(({ name }) => name).filter((name) => !called.has(name))).toEqual(
    [],
  )
})

describe.each(ROUTES.filter((route) => route !== 'plugin'))('through the %s bridge', (route) => {
  test('the tools are the plugin’s', () => {
    expect(clients[route].tools).toEqual(
      clients.plugin.tools.filter(({ name }) => isServedBy(route, name)),
    )
  })

  const calls = CALLS.filter(([tool]) => isServedBy(route, tool))
  test.each(calls)('%s %j is answered as the plugin answers it', async (tool, args) => {
    await boat.send(INSTRUMENTS)
    await boat.send(SHIP, {
      context: 'vessels.urn:mrn:imo:mmsi:230000001',
      timestamp: '2014-08-15T19:00:00Z',
    })
    // A run of its own, so that neither is told off for repeating a guess.
    const extra = { _meta: { 'purser/run_id': crypto.randomUUID() } }
    const expected = await clients.plugin.callRaw(tool, args, extra)
    const actual = await clients[route].callRaw(tool, args, extra)
    expect(timeless(actual.structuredContent)).toEqual(timeless(expected.structuredContent))
    expect(actual.isError).toBe(expected.isError)
    expect(JSON.parse(actual.content[0].text)).toEqual(actual.structuredContent)
  })

  test('a call leaves one receipt, under the id and run that the client knows', async () => {
    const _meta = { 'purser/run_id': `watch-${route}` }
    const result = await clients[route].callRaw('read_sensor', { path: 'sensors.depth' }, { _meta })
    expect(result._meta['purser/unrecorded']).toBeUndefined()
    const receipts = receiptsIn(clients[route].dbFile)
    expect(receipts.filter(({ run_id }) => run_id === `watch-${route}`)).toMatchObject([
      {
        tool_call_id: result._meta['purser/tool_call_id'],
        subject: 'sensors.depth',
        status: 'ok',
        caller: route === 'relay' ? 'reader' : 'anonymous',
      },
    ])
  })

  test.each(['scuttle', 'kölj höjd\r\nx-run-id: 1'])(
    'the unknown tool %j is refused on record',
    async (tool) => {
      await expect(clients[route].callRaw(tool, {})).rejects.toThrow(/no such tool/)
      expect(receiptsIn(clients[route].dbFile).at(-1).error_class).toBe('unknown_tool')
    },
  )

  test('a client of 2025 is served too', async () => {
    const old = await connectBy(route, boat, { sdk: 1 })
    expect(await old.read('name')).toMatchObject({ status: 'ok', value: 'Test boat' })
    await old.close()
  })
})
