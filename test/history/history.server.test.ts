// What only the real server can show: its providers, its routes, the bundled thread, and a power cut.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { connectBy } from '../boat/routes.ts'
import { install } from '../fixtures/history-provider.ts'
import { radians } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { alarm } from './passage.ts'

// Purser records neither of these, so the answers are the providers'.
const RUDDER = 'steering.rudderAngle'
const COMPASS = 'navigation.headingCompass'

let boat
let clients
beforeAll(async () => {
  boat = await startBoat({ recording: 'plaka' })
  clients = { plugin: await connectBy('plugin', boat), direct: await connectBy('direct', boat) }
})
afterAll(() => boat?.stop())

test('KIP, which comes with the server, averages every angle, yet north stays north', async () => {
  const body = { ownerWidgetUuid: 'compass', path: COMPASS, retentionDurationMs: 86_400_000 }
  const keep = () => boat.fetch('/plugins/kip/series/heading', { method: 'PUT', body })
  await expect.poll(async () => (await keep()).status).toBe(200)
  for (let n = 0; n < 200; n++) {
    const timestamp = new Date(Date.now() - (200 - n) * 16_000).toISOString()
    await boat.send({ [COMPASS]: radians(n % 2 ? 350 : 10) }, { timestamp })
  }
  const stored = `/signalk/v2/api/history/values?paths=${COMPASS}&duration=PT24H&resolution=240`
  await expect
    .poll(async () => (await (await boat.fetch(stored)).json()).data.length)
    .toBeGreaterThan(12)
  for (const client of Object.values(clients)) {
    const result = await client.call('get_history', { path: COMPASS, minutes: 1440 })
    expect(result).toMatchObject({
      status: 'ok',
      min: near(radians(350), 3),
      max: near(radians(10), 3),
    })
    expect(Math.cos(result.mean)).toBeGreaterThan(0.99)
  }
})

test.each(['plugin', 'direct'])(
  'by the %s route, a provider added after KIP is asked too',
  async (route) => {
    await boat.inServer(install, { samples: Array(720).fill(0.1), seconds: 7200 })
    await boat.send({ [RUDDER]: 0 })
    const history = (args) => clients[route].call('get_history', { path: RUDDER, ...args })
    expect(await history({})).toMatchObject({ status: 'ok', mean: near(0.1, 4) })
    expect(await history({ at: '1 hour ago' })).toMatchObject({ status: 'ok', value: near(0.1, 4) })
    await boat.inServer(install, { fault: 'throw' })
    expect(await history({})).toMatchObject({ status: 'unavailable' })
    await boat.inServer(install, {})
  },
)

test('a direct bridge keeps no history when told not to', async () => {
  const dbFile = join(boat.dir, 'forgetful', 'purser.sqlite')
  const client = await connectBy('direct', boat, {
    dbFile,
    args: ['--keep-history', 'false', '--max-history-mb', '8'],
  })
  expect(await client.call('get_events', {})).toMatchObject({ status: 'off' })
  await client.close()
  expect(existsSync(join(boat.dir, 'forgetful', 'history.sqlite'))).toBe(false)
})

test('a power cut loses neither an alarm that is five seconds old, nor the wind before it', async () => {
  for (const state of ['alarm', 'normal']) await boat.send({ 'notifications.bilge': alarm(state) })
  await setTimeout(5000)
  const cutAt = Date.now()
  await boat.restart('SIGKILL')
  // The plugin reads its file, and the bridge, which outlived the server, has its own.
  expect(existsSync(join(boat.dir, 'history.sqlite'))).toBe(true)
  for (const client of [await boat.connect(), clients.direct]) {
    expect(await client.call('get_events', {})).toMatchObject({ display: saying('High water') })
    const { points } = await client.call('get_history', { path: 'environment.wind.speedApparent' })
    expect(Date.parse(points[0].time)).toBeLessThan(cutAt)
    expect(await client.call('get_history', { path: 'is the wind building?' })).toMatchObject({
      status: 'ok',
    })
  }
})
