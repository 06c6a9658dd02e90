// The sums on the real server, with its own APIs and three popular plugins, by plugin and by bridge.
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { withPlugins } from '../boat/plugins.ts'
import { connectBy } from '../boat/routes.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { KNOT, underWay } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { engine, hours, OVER_THE_LINE, savedWaypoint, TWO_TANKS } from './boats.ts'

const API = '/signalk/v2/api'
const COURSE = `${API}/vessels/self/navigation/course`
const ROUTE = '/resources/routes/3f2b8c1e-6a54-4d07-9b1a-2c7e5d90f4a3'
const ZONE = 'America/Los_Angeles'
const ANCHORAGE = { latitude: 37.8085, longitude: -122.4241 }
/** A degree of latitude there is 110,993 m. */
const northOfAnchor = (metres) => ({
  ...ANCHORAGE,
  latitude: ANCHORAGE.latitude + metres / 110_993,
})

const INSTRUMENTS = {
  ...TWO_TANKS,
  ...engine('main', 1800, 3.2),
  ...under('electrical.solar', { 'arch.panelPower': 312, 'bimini.panelPower': 148 }),
  ...under('electrical.batteries.house', {
    voltage: 12.5,
    current: -8,
    'capacity.stateOfCharge': 0.6,
    'capacity.nominal': 5000 * 3600,
  }),
  'environment.depth.belowKeel': 6,
  'environment.wind.speedApparent': 18 * KNOT,
  'environment.wind.angleApparent': Math.PI,
  'navigation.speedThroughWater': 7 * KNOT,
}
const may = (subject, permission) => ({ subject, permission })
const HIDDEN_TANK = { paths: ['tanks.fuel.1.*'], permissions: [may('reader', 'read')] }
const THE_REST = { paths: ['*'], permissions: [may('any', 'read'), may('admin', 'put')] }
const ACLS = [{ context: 'vessels.self', resources: [HIDDEN_TANK, THE_REST] }]

let boat
const clients = {}

const published = (path) =>
  boat.inServer(
    (app, at) => at.split('.').reduce((node, key) => node?.[key], app.signalk.self)?.value,
    path,
  )
const localTime = (time) =>
  new Date(time).toLocaleTimeString('en-GB', { timeZone: ZONE }).slice(0, 5)

/** Keeps the instruments reporting until a plugin has published what it should. */
async function sendUntil(values, path, expected) {
  await expect
    .poll(() => boat.send(values).then(() => published(path)), { interval: 300, timeout: 60_000 })
    .toEqual(expected)
}

async function request(method, path, body) {
  const reply = await boat.fetch(path, { method, body })
  expect(reply.status, await reply.text()).toBeLessThan(300)
}

/** Makes a call by each route, and gives the results. Fast readings are sent again before each. */
async function bothSay(values, tool, args, expected) {
  const results = []
  for (const [route, client] of Object.entries(clients)) {
    await boat.send(values)
    results.push(await client.call(tool, args))
    expect(results.at(-1), route).toMatchObject(expected)
  }
  return results
}
const bothRead = (values, path, expected) => bothSay(values, 'read_sensor', { path }, expected)

beforeAll(async () => {
  const plugins = withPlugins({
    'derived-data': {
      tanks: { 'tankVolume2_fuel.0': true },
      wind: { angleTrueWater: true },
      sun: { 'Sun Time': true },
    },
    tides: {},
    'hoekens-anchor-alarm': { enableEngineCheck: false, noPositionAlarmTime: 0 },
  })
  boat = await startBoat({ ...plugins, security: { acls: ACLS } })
  await boat.send({ 'navigation.position': ANCHORAGE })
  // The tide plugin looks for a position as it starts, and then only once a minute.
  await request('POST', '/plugins/tides/config', { enabled: true, configuration: {} })
  for (const route of ['plugin', 'direct']) clients[route] = await connectBy(route, boat)
})
afterAll(() => boat?.stop())

describe('in San Francisco Bay', () => {
  const values = { ...INSTRUMENTS, 'navigation.position': northOfAnchor(20) }

  test('signalk-derived-data’s volume, true wind and sunset give true sentences', async () => {
    await sendUntil(values, 'tanks.fuel.0.currentVolume', near(0.124, 6))
    await sendUntil(values, 'environment.wind.speedTrue', near(25 * KNOT, 3))
    await bothRead(values, 'total fuel', {
      value: near(0.1408, 6),
      display: saying('141 L in 2 tanks'),
    })
    await bothRead(values, 'beaufort', { value: 6 })

    await sendUntil(values, 'environment.sunlight.times.1.sunset', expect.any(Date))
    const sunsets = await Promise.all(
      ['', '.1'].map((day) => published(`environment.sunlight.times${day}.sunset`)),
    )
    const next = sunsets.find((time) => time > Date.now())
    await bothRead(values, 'sunset', {
      value: next.toISOString(),
      display: saying(`${localTime(next)} local`),
    })
  })

  test('endurance and solar are totals', async () => {
    await bothRead(values, 'how long can we motor', {
      value: near(hours(44)),
      display: saying('about 44 h'),
    })
    await bothRead(values, 'total solar', { value: 460 })
    await bothSay(
      values,
      'battery_state',
      {},
      { banks: [{ energy_wh: 3000, hours_to_empty: 30 }], solar_w: 460 },
    )
    await bothSay(
      values,
      'vessel_status',
      {},
      { display: expect.stringMatching(/141 L[^,]*, about 44 h at 3\.2 L\/h/) },
    )
  })

  test.each(['plugin', 'direct'])(
    'by the %s route, a tank that an ACL hides is in no total',
    async (route) => {
      const guest = await connectBy(route, boat, { user: 'guest' })
      await boat.send(values)
      const { value, display } = await guest.read('total fuel')
      await guest.close()
      expect(value).toBeCloseTo(0.124, 6)
      expect(display).toContain('this login')
    },
  )

  test('signalk-tides gives high water in local time, and the depth at low water', async () => {
    await sendUntil(values, 'environment.tide.timeHigh', expect.any(String))
    const tide = async (name) => published(`environment.tide.${name}`)
    const display = saying(`high water is at ${localTime(await tide('timeHigh'))} local`)
    await bothRead(values, 'high water', { status: 'ok', display })
    await bothSay(
      values,
      'get_outlook',
      {},
      { tide: { station: await tide('stationName') }, display },
    )
    const left = 6 - ((await tide('heightNow')) - (await tide('heightLow')))
    await bothSay(values, 'anchor_state', {}, { depth_m: 6, low_water_depth_m: near(left, 1) })
  })

  test('signalk-tides’ table gives tomorrow’s high water', async () => {
    await sendUntil(values, 'environment.tide.timeHigh', expect.any(String))
    const dayOf = (time) => new Date(time).toLocaleDateString('sv-SE', { timeZone: ZONE })
    const tomorrow = new Date(Date.parse(dayOf(Date.now())) + 86_400_000).toISOString().slice(0, 10)
    const { extremes } = await (await boat.fetch(`${API}/resources/tides`)).json()
    const { time } = extremes.find((each) => each.high && dayOf(each.time) === tomorrow)
    const asked = { about: 'high_water', day: 'tomorrow' }
    const results = await bothSay(values, 'get_outlook', asked, {
      display: expect.stringMatching(/^High water at .* tomorrow/),
    })
    for (const { tide } of results)
      expect(Math.abs(Date.parse(tide.high.at) - Date.parse(time))).toBeLessThan(120_000)
  })

  test.each([
    [
      'compare',
      { subject: 'apparent wind speed', test: 'above', to: '20 knots' },
      { verdict: false, value: near(18 * KNOT) },
    ],
    ['compare', { subject: 'wind speed', test: 'above', to: 'force 5' }, { verdict: true }],
    ['compare', { subject: 'fuel tanks', test: 'lowest' }, { value: 0.21 }],
    ['compare', { subject: 'fuel tanks', test: 'difference' }, { value: near(0.41, 6) }],
    [
      'compare',
      { subject: 'solar', test: 'difference', period: 'today', other_period: 'yesterday' },
      { value: null, display: saying('nothing to compare') },
    ],
    // 150 nmi at 6 kn is 25 h at 4 L/h. A fifth of the tanks is 56 L, and 140.8 L is aboard.
    [
      'work_out',
      { sum: 'reach', distance: '150 miles', speed: '6 knots', rate: '4 l/h', reserve: '20%' },
      { verdict: false, value: near(0.1, 6) },
    ],
    [
      'work_out',
      { sum: 'passage_time', distance: '30 miles', speed: '5 knots' },
      { value: hours(6) },
    ],
    [
      'work_out',
      { sum: 'arrive_by', by: 'daylight', distance: '300 miles', speed: '5 knots' },
      { verdict: false, display: saying('first light') },
    ],
    ['work_out', { sum: 'to_fill', subject: 'fuel tanks' }, { value: near(0.1392, 6) }],
    // A tenth of 5 kWh at 100 W.
    [
      'work_out',
      { sum: 'time_to_level', subject: 'battery', level: '50%' },
      { value: near(hours(5), 0) },
    ],
    [
      'work_out',
      { sum: 'time_to_level', subject: 'fuel', rate: '10 litres a day' },
      { value: near(14.08 * 86_400, -2) },
    ],
    // 3 kWh at 270 W and a tenth for losses.
    ['work_out', { sum: 'time_to_level', unplugged: true }, { value: near(hours(10), 0) }],
    [
      'work_out',
      { sum: 'chain', scope: '5:1' },
      { status: 'ok', display: saying('of rising tide') },
    ],
    [
      'work_out',
      { sum: 'depth_at_tide', tide: 'high' },
      { status: 'ok', display: saying('at high water') },
    ],
    ['get_briefing', { kind: 'engine' }, { display: saying('1800 rpm') }],
    [
      'get_briefing',
      { kind: 'night' },
      { display: expect.stringMatching(/at low water.*house battery|house battery.*at low water/) },
    ],
    ['get_briefing', { kind: 'handover' }, { display: saying('Our position is 37°48') }],
    [
      'get_briefing',
      { kind: 'review', period: 'this month' },
      { display: saying('unusual this month') },
    ],
  ])('%s answers %o in one call', async (tool, args, expected) => {
    await sendUntil(values, 'environment.tide.timeHigh', expect.any(String))
    await sendUntil(values, 'environment.wind.speedTrue', near(25 * KNOT, 3))
    await bothSay(
      { ...values, 'navigation.speedOverGround': 0, 'electrical.venus.dcPower': 270 },
      tool,
      args,
      expected,
    )
  })

  test('each briefing is a prompt, by the plugin and by both bridges', async () => {
    const relay = await connectBy('relay', boat)
    for (const { sdk } of [...Object.values(clients), relay]) {
      const { prompts } = await sdk.listPrompts()
      expect(prompts.map(({ name }) => name).join(' ')).toBe(
        'now handover departure night engine power radio review',
      )
      const { messages } = await sdk.getPrompt({
        name: 'review',
        arguments: { period: 'this week' },
      })
      expect(messages[0].content.text).toContain(
        'get_briefing with kind "review" and period "this week"',
      )
      await expect(sdk.getPrompt({ name: 'lunch' })).rejects.toThrow('No such prompt')
    }
  })

  test('hoekens-anchor-alarm is not set, then holds, then drags, then is raised', async () => {
    const notSet = {
      value: 'not_set',
      display: expect.stringMatching(/no anchor watch/i),
    }
    await bothRead(values, 'is the anchor alarm set', notSet)
    const zone = { type: 'circle', radius: 50 }
    await request('POST', '/plugins/hoekens-anchor-alarm/dropAnchor', { position: ANCHORAGE, zone })
    await sendUntil(values, 'navigation.anchor.currentRadius', near(20, 0))
    await bothSay(
      values,
      'anchor_state',
      {},
      { verdict: 'inside', distance_m: near(20, 0), limit_m: 50 },
    )

    const dragged = { 'navigation.position': northOfAnchor(82) }
    await sendUntil(dragged, 'navigation.anchor.currentRadius', near(82, 0))
    await bothSay(dragged, 'anchor_state', {}, { verdict: 'outside', distance_m: near(82, 0) })
    await bothRead(dragged, 'are we dragging', {
      display: expect.stringMatching(/32 m past the limit/),
    })

    await request('POST', '/plugins/hoekens-anchor-alarm/raiseAnchor', {})
    await bothRead(values, 'is the anchor alarm set', notSet)
  })

  test('the Weather API has no provider, then a gale for this very position, then fails', async () => {
    await bothSay(
      values,
      'get_outlook',
      {},
      { status: 'ok', forecast_status: 'no_provider', warnings_status: 'no_provider' },
    )
    await boat.inServer((app) => {
      const answer = (items) =>
        app.isWeatherDown ? Promise.reject(new Error('No internet')) : Promise.resolve(items)
      const methods = {
        getObservations: () => answer([]),
        getForecasts: (_, type) =>
          answer([{ type, date: new Date().toISOString(), wind: { speedTrue: 18 } }]),
        getWarnings: ({ latitude }) =>
          answer([{ type: 'Gale', details: `Near ${Math.round(latitude)} north` }]),
      }
      app.weatherApi.register('met', { name: 'Met', methods })
    })
    const display = expect.stringMatching(/^Weather warning in force: "Gale", "Near 38 north"/)
    await bothSay(
      values,
      'get_outlook',
      {},
      { warnings: [{ type: 'Gale' }], forecast: [{ wind_kn: 35 }], display },
    )
    await bothRead(values, 'gale warning', { display })
    await boat.inServer((app) => void (app.isWeatherDown = true))
    await bothSay(
      values,
      'get_outlook',
      {},
      { status: 'ok', warnings_status: 'unavailable', tide: { height_m: expect.any(Number) } },
    )
  })
})

describe('on the antimeridian', () => {
  const eastward = underWay([0, 179.6], 6, 90)

  test('the destination is the end of the route, either way round', async () => {
    await boat.send(eastward)
    await request('PUT', `${API}${ROUTE}`, OVER_THE_LINE)
    await request('PUT', `${COURSE}/activeRoute`, { href: ROUTE, pointIndex: 1 })
    const destination = { name: 'Lagoon', range_nm: near(107.792, 2) }
    await bothSay(
      eastward,
      'get_route',
      {},
      { next_point: { name: 'Reef' }, range_nm: 18.032, destination },
    )
    await bothRead(eastward, 'distance to destination', { value: near(199_630, 0) })
    for (const { value } of await bothRead(eastward, 'ETA', {
      display: saying('in 17 h 58 min'),
    })) {
      expect((Date.parse(value) - Date.now()) / 3.6e6).toBeCloseTo(17.97, 1)
    }

    await request('PUT', `${COURSE}/activeRoute`, { href: ROUTE, pointIndex: 1, reverse: true })
    await bothSay(
      underWay([0.5, -179.6], 6, 180),
      'get_route',
      {},
      { next_point: { name: 'Corner' }, destination: { name: 'Quay', range_nm: near(83.95, 2) } },
    )
    await request('DELETE', COURSE)
    await bothSay(eastward, 'get_route', {}, { status: 'absent', route: null })
  })

  test('a bare position is a destination with no name', async () => {
    await request('PUT', `${COURSE}/destination`, { position: { latitude: 0, longitude: -179.9 } })
    await bothSay(
      eastward,
      'get_route',
      {},
      { route: null, destination: { name: null, range_nm: 30.054 } },
    )
  })

  test('saved waypoints are found', async () => {
    await request('POST', `${API}/resources/waypoints`, savedWaypoint('Fuel dock', 0, -179.9))
    const items = [{ name: 'Fuel dock', range_nm: 30.054, bearing_deg: 90 }]
    await bothSay(eastward, 'start_search', { scope: 'places', keyword: 'waypoints' }, { items })
  })
})

test('no plugin reached for the network', () => {
  expect(boat.output).not.toContain('Refused to reach')
})
