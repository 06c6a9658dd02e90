import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { startStandIn } from '../shore/stand-in.ts'

const DEPTH = 'environment.depth.belowTransducer'
const TANK = 'tanks.fuel.0.currentLevel'

let boat
beforeAll(async () => {
  boat = await startBoat()
})
afterAll(() => boat.stop())

const post = () => boat.fetch('/plugins/signalk-purser/mcp', { method: 'POST', body: {} })
const ago = (seconds) => new Date(Date.now() - seconds * 1000).toISOString()

it('starts by itself after an install, with a status line and a form', async () => {
  const plugins = await (await boat.fetch('/skServer/plugins')).json()
  const { schema, statusMessage } = plugins.find(({ id }) => id === 'signalk-purser')

  expect(statusMessage).toContain('/plugins/signalk-purser/mcp')
  expect(schema.properties.retentionDays).toMatchObject({ default: 365, title: expect.any(String) })
  expect((await boat.fetch('/signalk-purser/icon.svg')).status).toBe(200)
})

it('answers 503 while stopped', async () => {
  await boat.configure({}, { enabled: false })
  const reply = await post()
  expect([reply.status, (await reply.json()).error.message]).toEqual([
    503,
    expect.stringContaining('stopped'),
  ])
})

it.each([
  [{ retentionDays: 'a year' }, 'retentionDays', false],
  [{ maxDatabaseMB: -1 }, 'maxDatabaseMB', false],
  [{ allowedOrigins: ['http://ok:1', 'chart-table'] }, 'allowedOrigins[1]', true],
  [{ allowedHosts: 'boat.lan' }, 'allowedHosts', true],
  [{ allowedHosts: ['*.lan'] }, 'allowedHosts[0]', true],
  [{ allowedOrigins: ['http://*.lan'] }, 'allowedOrigins[0]', true],
])('names the bad field of %j', async (settings, field, carriesOn) => {
  await boat.configure(settings)
  expect(await boat.pluginStatus()).toEqual({
    type: 'error',
    message: expect.stringContaining(field),
  })
  expect((await post()).status === 503).toBe(!carriesOn)
})

it('tells a caller that it is restarting while its settings are saved', async () => {
  await boat.configure({})
  await boat.inServer((app) => app.plugins.find(({ id }) => id === 'signalk-purser').stop())
  expect((await (await post()).json()).error.message).toMatch(/^Purser is restarting/)
})

it.each(['ftp://pi', 'http://me:secret@pi', 'http://me:secret@pi:port'])(
  'names the bad model address %s without its password, and still serves MCP',
  async (modelUrl) => {
    await boat.configure({ modelUrl })
    const { type, message } = await boat.pluginStatus()
    expect([type, message]).toEqual(['error', expect.stringMatching(/modelUrl.*Serving MCP/)])
    expect((await (await boat.connect()).read('name')).status).toBe('ok')

    const body = { question: 'Wie tief ist es?' }
    const asked = await boat.fetch('/plugins/signalk-purser/api/ask', { method: 'POST', body })
    const events = await asked.text()
    expect(events).toContain('model_unreachable')
    expect(message + events).not.toContain('secret')
  },
)

it('says which Signal K it needs, on one that is too old', async () => {
  const claimVersion = (version) =>
    boat.inServer((app, v) => void (app.config.version = v), version)
  await claimVersion('2.9.0')
  await boat.configure({})
  expect((await boat.pluginStatus()).message).toContain(
    'needs Signal K 2.31.0 or later; this is 2.9.0',
  )
  await claimVersion('2.38.0')
})

it('forwards its receipts once it is given an address, and says so', async () => {
  const shore = await startStandIn()
  onTestFinished(shore.close)
  await boat.configure({})
  await (await boat.connect()).read(DEPTH)
  await boat.configure({ otlpUrl: shore.url, otlpContent: true })
  await expect.poll(async () => (await boat.pluginStatus()).message).toContain('is up to date')
  expect(shore.spans().at(-1)).toMatchObject({
    'purser.hash': boat.receipts().at(-1).hash,
    'purser.boat': 'Test boat',
  })
})

it('leaks nothing over many restarts', async () => {
  const held = () =>
    boat.inServer((app) => {
      const { existsSync, readdirSync, readlinkSync } = process.getBuiltinModule('node:fs')
      const links = readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`)
      return {
        listeners: [app.signalk.listenerCount('delta'), app.listenerCount('serverevent')],
        threads: process.report.getReport().workers.length,
        files: links.filter((link) => existsSync(link) && /purser\.sqlite/.test(readlinkSync(link)))
          .length,
      }
    })
  await boat.configure({}, { enabled: false })
  const stopped = await held()

  for (let restart = 0; restart < 12; restart++) {
    await boat.configure({})
    await (await boat.connect()).read(DEPTH)
  }
  expect((await held()).files).toBeGreaterThan(0)
  await boat.configure({}, { enabled: false })
  await expect.poll(held).toEqual({ ...stopped, files: 0 })
})

it('hears a delta that comes right after its start', async () => {
  // The server's model does not keep this path, so only the delta tells of it.
  const path = 'navigation.course.calcValues.distance'
  await boat.configure({}, { enabled: false })
  const sent = boat.inServer(async (app, path) => {
    // The server says this as soon as it has called the plugin's start.
    while (app.providerStatus['signalk-purser']?.message !== 'Started')
      await new Promise(setImmediate)
    app.handleMessage('test', { updates: [{ values: [{ path, value: 1852 }] }] }, 'v2')
  }, path)
  await Promise.all([sent, boat.configure({})])
  const client = await boat.connect()
  expect(await client.call('read_sensor', { path })).toMatchObject({ status: 'ok', value: 1852 })
})

describe('values already in the model at start', () => {
  it('are stale with no age, unless their stamp is recent or they never age', async () => {
    await boat.configure({}, { enabled: false })
    await boat.send(
      { [DEPTH]: 7.2, 'navigation.anchor.maxRadius': 35 },
      { timestamp: ago(3 * 3600) },
    )
    await boat.send({ [TANK]: 0.5 }, { timestamp: ago(120) })
    await boat.send({ 'navigation.speedOverGround': 3 }, { timestamp: ago(-86_400) })
    await boat.configure({})
    const { read } = await boat.connect()

    expect(await read(DEPTH)).toMatchObject({
      status: 'stale',
      value: null,
      last_value: 7.2,
      age_s: null,
    })
    expect(await read('navigation.speedOverGround')).toMatchObject({ status: 'stale', age_s: null })
    expect(await read('navigation.anchor.maxRadius')).toMatchObject({ status: 'ok', value: 35 })
    expect(await read('name')).toMatchObject({ status: 'ok', value: 'Test boat' })
    const tank = await read(TANK)
    expect(tank.status).toBe('ok')
    expect(tank.age_s).toBeGreaterThanOrEqual(120)

    await boat.send({ [DEPTH]: 6 }, { timestamp: ago(3 * 3600) })
    expect(await read(DEPTH)).toMatchObject({ status: 'ok', value: 6 })
  })
})

it('remembers the sensors, and not their values, over a restart of the server', async () => {
  await boat.send({ 'environment.outside.pressure': 101_300 })
  await boat.restart()
  const { read } = await boat.connect()

  expect(await read('environment.outside.pressure')).toMatchObject({
    status: 'stale',
    unit: 'Pa',
    last_value: null,
    display: expect.stringContaining('before the last restart'),
  })
})
