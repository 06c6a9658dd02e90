import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { connectBy } from '../boat/routes.ts'
import { answer, startProxy, startWebServer } from './proxy.ts'

const SPEED = 'navigation.speedOverGround'
const DEPTH = 'environment.depth.belowTransducer'
const LONG_AGO = '2014-08-15T19:00:00.000Z'

let boat
let proxy
let client

// The 1.x client starts one process, where the newer one starts another to probe it first.
async function direct(url = proxy.url) {
  return (client = await connectBy('direct', boat, { sdk: 1, args: ['--url', url] }))
}

async function allPaths() {
  const { items } = await client.call('start_search', { keyword: '*', page_size: 100 })
  return items.map(({ path }) => path)
}

beforeAll(async () => {
  boat = await startBoat({ purser: false })
})
beforeEach(async () => {
  proxy = await startProxy(boat)
})
afterEach(async () => {
  await client?.close()
  proxy.close()
})
afterAll(() => boat.stop())

test('a relay to this boat, which has no plugin, points to --direct', async () => {
  client = await connectBy('relay', boat, { sdk: 1 })
  const { error_class, display } = await client.read('name')
  expect([error_class, display]).toEqual(['plugin_missing', expect.stringContaining('--direct')])
})

test('a caveat does not point to the Sensors tab, which a direct bridge cannot see', async () => {
  await direct()
  await boat.send({ 'tanks.fuel.0.currentLevel': 0.5, 'tanks.fuel.1.currentLevel': 0.2 })
  expect((await client.read('total fuel')).display).toContain('Give the capacity in Signal K.')
})

test('a value that was lying in the model is stale until it is heard, whatever its stamp', async () => {
  await boat.send({ [SPEED]: 3 }, { timestamp: LONG_AGO })
  await direct()
  expect(await client.read(SPEED)).toMatchObject({ status: 'stale', last_value: 3, age_s: null })
  await boat.send({ [SPEED]: 3.5 }, { timestamp: LONG_AGO })
  expect(await client.read(SPEED)).toMatchObject({ status: 'ok', value: 3.5, timestamp: LONG_AGO })
})

test('a 404 is an absent sensor, asked for once and recorded as a success', async () => {
  await direct()
  expect(await client.read('navigation.headingMagnetic')).toMatchObject({ status: 'absent' })
  expect(await client.call('get_subtree', { path: 'sails' })).toMatchObject({ readings: {} })
  expect([proxy.count('/headingMagnetic'), proxy.count('/sails')]).toEqual([1, 1])
  expect(receiptsIn(client.dbFile).map(({ status }) => status)).toEqual(['ok', 'ok'])
})

test('no guess reaches another URL, or turns the server’s internals into paths', async () => {
  const position = { latitude: 60.1, longitude: 24.9 }
  await boat.send({ [SPEED]: 3, [DEPTH]: null, 'navigation.position': position })
  await direct()
  const before = await allPaths()
  proxy.requests.length = 0
  const guesses = [
    ...['constructor', '__proto__.__proto__.x', 'navigation.constructor.name', 'name.length'],
    ...['name.trim', 'meta', 'navigation.meta', 'navigation.self', 'navigation.value'],
    ...['meta', 'meta.units', 'timestamp', '$source', 'values.test'].map((f) => `${SPEED}.${f}`),
    ...[`${DEPTH}.value.deeper`, 'navigation.position.value.latitude.toFixed'],
    ...['%2e%2e/%2e%2e/sources', '..\\..\\plugins', 'a?b=c', 'a#b', 'a b\r\nHost: c', '\ud800'],
  ]
  for (const guess of guesses) expect((await client.read(guess)).status, guess).toBe('absent')
  expect(await allPaths()).toEqual(before)
  // The bridge also watches the traffic and the route, at addresses that hold nothing of a guess.
  const allowed =
    /^\/signalk\/(v1\/api\/(self|vessels|vessels\/self(\/\w+)*)|v2\/api\/vessels\/self\/navigation\/course)$/
  expect(proxy.requests.filter((path) => !allowed.test(path))).toEqual([])
})

test('a search waits for a slow first load', async () => {
  await boat.send({ [SPEED]: 3 })
  proxy.fault = (request, _response, pass) =>
    setTimeout(pass, /vessels\/self(\?|$)/.test(request.url) ? 700 : 0)
  await direct()
  expect(await allPaths()).toContain(SPEED)
})

test('a slow reply does not undo a newer value from the stream', async () => {
  await boat.send({ [SPEED]: 1 })
  await direct()
  await client.read(SPEED)
  proxy.fault = (_request, response, pass) =>
    pass(async (reply) => {
      proxy.fault = undefined
      await boat.send({ [SPEED]: 2 })
      setTimeout(() => reply.pipe(response), 300)
    })
  expect(await client.read(SPEED)).toMatchObject({ status: 'ok', value: 2 })
})

test('a setting that the server has dropped is no longer current', async () => {
  const radius = 'navigation.anchor.maxRadius'
  await direct()
  await boat.send({ [radius]: 35 })
  expect(await client.read(radius)).toMatchObject({ status: 'ok' })
  await boat.inServer((app) => void delete app.signalk.self.navigation.anchor)
  expect(await client.read(radius)).toMatchObject({ status: 'stale', last_value: 35 })
})

test('a course that may have changed while the stream was down is no longer current', async () => {
  const circle = 'navigation.course.arrivalCircle'
  await direct()
  await client.read(SPEED)
  await boat.inServer((app, path) => {
    app.handleMessage('courseApi', { updates: [{ values: [{ path, value: 50 }] }] }, 'v2')
  }, circle)
  expect(await client.read(circle)).toMatchObject({ status: 'ok', value: 50 })
  proxy.streams[0].end()
  await expect.poll(() => client.read(circle)).toMatchObject({ status: 'stale', last_value: 50 })
})

test('the owner’s units apply, to figures without a path too, and follow a change', async () => {
  const usePreset = (activePreset) =>
    boat.fetch('/signalk/v1/unitpreferences/config', { method: 'PUT', body: { activePreset } })
  const [water, current] = ['environment.water.temperature', 'environment.current']
  await direct()
  await boat.send({ [water]: 288.15, [current]: { drift: 0.44704, setTrue: 1 } })
  expect((await client.read(water)).display).toContain('15.0 °C')
  await usePreset('imperial-us')
  // The change comes by the delta stream, which a read can overtake.
  await expect.poll(async () => (await client.read(water)).display).toContain('59.0 °F')
  expect((await client.read(`${current}.drift`)).display).toContain('1.0 mph')
  await usePreset('nautical-metric')
})

test('a unit that the owner chose for one path is told from one that a GET left behind', async () => {
  const [shore, radius] = [
    'electrical.ac.shore.phase.A.frequency',
    'navigation.anchor.currentRadius',
  ]
  await boat.send({ [shore]: 50, [radius]: 18.288 })
  await boat.sendMeta(radius, { displayUnits: { category: 'depth', targetUnit: 'fathom' } })
  await boat.fetch('/signalk/v1/api/vessels/self/electrical')
  await direct()
  expect((await client.read(shore)).display).toContain('50.0 Hz')
  expect((await client.read(radius)).display).toContain('10.0 fathom')
})

describe('without a working delta stream', () => {
  test('reads, spellings and new paths still work', async () => {
    proxy.hasStream = false
    await direct()
    await boat.send({ [SPEED]: 4 })
    expect(await client.read(SPEED)).toMatchObject({ status: 'ok', value: 4 })
    await boat.send({ 'steering.rudderAngle': 0.1 })
    await expect.poll(() => client.read('Steering/rudder_angle')).toMatchObject({ value: 0.1 })
  })

  test('a source with a wrong clock is current once its value is seen to change', async () => {
    proxy.hasStream = false
    await boat.send({ [DEPTH]: 7 }, { timestamp: LONG_AGO })
    await direct()
    expect(await client.read(DEPTH)).toMatchObject({ status: 'stale' })
    await boat.send({ [DEPTH]: 8 }, { timestamp: '2014-08-15T19:00:01.000Z' })
    expect(await client.read(DEPTH)).toMatchObject({ status: 'ok', value: 8 })
  })

  test('a half-open socket is replaced, and what it missed is loaded', async () => {
    await direct()
    await client.read(SPEED)
    proxy.streams[0].cut()
    await boat.send({ 'navigation.lights': 'anchored' })
    await expect.poll(() => proxy.streams.length).toBe(2)
    expect(await client.read('Navigation.Lights')).toMatchObject({ value: 'anchored' })
  })

  test('a minimal gateway is Signal K too, and the specification supplies its units', async () => {
    const reading = () => ({ value: 3, $source: 'gps', timestamp: new Date().toISOString() })
    const gateway = await startWebServer((request, response) => {
      const body = {
        '/signalk/v1/api/vessels/self': { navigation: { speedOverGround: reading() } },
        '/signalk/v1/api/vessels/self/navigation/speedOverGround': reading(),
      }[request.url]
      answer(body ? 200 : 404, JSON.stringify(body))(request, response)
    })
    await direct(gateway.url)
    const result = await client.read(SPEED)
    expect(result).toMatchObject({ status: 'ok', value: 3, unit: 'm/s' })
    expect(result.display).toContain('5.8 kn')
    expect(await client.read(DEPTH)).toMatchObject({ status: 'absent' })
    gateway.close()
  })
})

test('after the server restarts, a sensor that has not come back is stale', async () => {
  await direct(boat.url)
  await boat.send({ [SPEED]: 3, [DEPTH]: 7.2 })
  expect(await client.read(DEPTH)).toMatchObject({ status: 'ok' })
  await boat.restart('SIGKILL')
  await expect.poll(() => client.read(DEPTH)).toMatchObject({ status: 'stale', last_value: 7.2 })
  const speedIsHeard = async () => {
    await boat.send({ [SPEED]: 5 }, { timestamp: LONG_AGO })
    return client.read(SPEED)
  }
  await expect.poll(speedIsHeard).toMatchObject({ status: 'ok', value: 5 })
})
