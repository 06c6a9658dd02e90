import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { request } from 'node:http'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { purser } from '../boat/command.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { scratchDir } from '../support/scratch.ts'
import { drafts, writeLogbook } from './logbook.ts'

const API = '/plugins/signalk-purser/api'
const EARLIER = 20_000
const DEPTH = 'environment.depth.belowKeel'

let boat
const ask = (path, init) => boat.fetch(API + path, init)
const get = async (path) => (await ask(path)).json()
const post = (path, body, headers) => ask(path, { method: 'POST', body, headers })

beforeAll(async () => {
  boat = await startBoat({
    security: true,
    prepare({ dataDir, dbFile }) {
      mkdirSync(dataDir, { recursive: true })
      writeLogbook(dbFile, drafts(EARLIER))
    },
  })
})
afterAll(() => boat.stop())

it('a passage is detected, named, summed up and searched', async () => {
  const client = await boat.connect({ headers: { 'x-run-id': 'dawn/1' } })
  await boat.send({ 'navigation.state': 'sailing', [DEPTH]: 4 })
  await expect.poll(async () => (await get('/passages')).passages).toHaveLength(1)
  for (const path of ['navigation.headingTrue', DEPTH]) await client.read(path)
  await boat.send({ 'navigation.state': 'moored' })
  await expect.poll(async () => (await get('/passages')).passages[0].last_seq).toBe(EARLIER + 2)

  const named = await post('/passages/1', { name: ' <b>Hanko</b>\n' })
  expect(await named.json()).toMatchObject({ name: '<b>Hanko</b>', receipts: 2 })
  expect(await get('/summary?passage=1')).toMatchObject({
    calls: 2,
    missed: [{ path: 'navigation.headingTrue' }],
  })
  expect((await get('/runs?passage=1')).runs).toMatchObject([{ run_id: 'dawn/1', calls: 2 }])
  const { receipts } = await get('/runs/dawn%2F1')
  expect(receipts).toEqual(boat.receipts().slice(EARLIER))
  expect((await get('/receipts?status=absent&caller=reader&tool=')).receipts).toEqual([receipts[0]])
  const minute = encodeURIComponent('2026-06-14T03:10:00+03:00')
  expect((await get(`/receipts?from=${minute}&to=${minute}`)).receipts).toMatchObject([{ seq: 11 }])
})

it('the live tail gives what came after, and the status the new head', async () => {
  const { head_seq } = await get('/receipts?limit=1')
  await (await boat.connect()).read(DEPTH)
  const { receipts } = await get(`/receipts?after=${head_seq}`)
  expect(receipts).toMatchObject([{ seq: head_seq + 1 }])
  const head = { seq: head_seq + 1, hash: receipts[0].hash }
  expect(await get('/status')).toMatchObject({
    ...{ security: true, user: 'admin', trouble: null, writes_enabled: false },
    chain: { receipts: head.seq, head },
  })
  expect(await get('/verify')).toMatchObject({ intact: true, head })
})

it.each([
  ['/receipts?limit=501', 400, 'limit'],
  ['/receipts?tol=read_sensor', 400, 'tol'],
  ['/summary?from=01/02/2026', 400, 'from: must be a time'],
  ['/export?format=csv&passage=99', 404, 'no passage 99'],
  ['/export?format=html&tz=Atlantis', 400, 'not a time zone'],
  ['/verify?head=nonsense', 400, 'not a head hash'],
])('%s is refused with the cause', async (path, status, cause) => {
  const reply = await ask(path)
  expect(reply.status).toBe(status)
  expect((await reply.json()).error.message).toContain(cause)
})

it('every route in the OpenAPI description but Ask’s is for admins, and for this site only', async () => {
  const { paths } = await (await boat.fetch('/skServer/openapi/plugins/signalk-purser')).json()
  expect(Object.keys(paths)).toEqual(expect.arrayContaining(['/api/summary', '/api/runs/{run}']))
  for (const [path, operations] of Object.entries(paths)) {
    for (const method of Object.keys(operations)) {
      const statusFor = async (init) => {
        const url = `/plugins/signalk-purser${path.replace(/\{\w+\}/, '1')}`
        const body = method === 'post' ? {} : undefined
        return (await boat.fetch(url, { method, body, ...init })).status
      }
      const isAsk = /^\/(v1|api\/(ask|conversations|answers|opening|watches|notes))\b/.test(path)
      expect(operations[method].description, path).toMatch(isAsk ? /any signed-in/ : /admins only/)
      for (const user of isAsk ? [null] : [null, 'reader', 'writer']) {
        expect(await statusFor({ user }), path).toBe(401)
      }
      expect(await statusFor({ headers: { origin: 'http://marina.example' } })).toBe(403)
      expect(await statusFor({ headers: { 'sec-fetch-site': 'same-site' } })).toBe(403)
    }
  }
  const form = { 'content-type': 'application/x-www-form-urlencoded' }
  expect((await post('/passages/1', { name: 'x' }, form)).status).toBe(415)
  expect((await ask('/status', { headers: { origin: boat.url } })).status).toBe(200)
})

it('an export and a backup, taken while calls go on, both verify', async () => {
  const client = await boat.connect()
  for (const path of ['/export?format=jsonl', '/backup']) {
    const [reply] = await Promise.all([ask(path), client.read(DEPTH), client.read(DEPTH)])
    expect(reply.headers.get('content-disposition')).toMatch(
      /^attachment; filename="purser-[\w-]+-\d\dT\d{9}Z\.\w+"$/,
    )
    const file = join(scratchDir(), 'download')
    writeFileSync(file, Buffer.from(await reply.arrayBuffer()))
    const verdict = JSON.parse((await purser(['receipts', 'verify', file, '--json'])).stdout)
    expect(verdict.intact).toBe(true)
    expect(verdict.checked).toBeGreaterThan(EARLIER)
  }
  await expect.poll(() => existsSync(`${boat.dbFile}.backup`)).toBe(false)
  expect(boat.output).not.toContain('MaxListeners')
})

it('the installed command needs no addon, and does not exit as for a broken chain on a typo', async () => {
  const file = writeLogbook(join(scratchDir(), 'purser.sqlite'), drafts(10))
  const before = readdirSync(dirname(file))
  const env = { ...process.env, NODE_OPTIONS: '--no-addons' }
  const { stdout } = await purser(['receipts', 'verify', '--db', file], { env })
  expect(stdout).toContain('10 receipts checked')
  expect(readdirSync(dirname(file))).toEqual(before)
  expect((await purser(['receipts', 'verify', file, '--haed', 'abc'])).code).toBe(2)
  expect((await purser(['receipts', 'verify', `${file}.gone`])).code).toBe(2)
})

it('downloads that nobody reads wait, hold up nothing else, and end when dropped', async () => {
  const headers = { authorization: `Bearer ${await boat.token('admin')}` }
  const stall = () =>
    new Promise((resolve) => {
      request(`${boat.url}${API}/export?format=csv`, { headers, agent: false }, resolve).end()
    })
  const stalled = await Promise.all([stall(), stall(), stall(), stall()])
  expect((await ask('/verify')).status).toBe(429)
  expect((await get('/receipts')).receipts).toHaveLength(50)
  for (const response of stalled) response.destroy()
  await expect.poll(async () => (await ask('/summary?passage=1')).status).toBe(200)
})

it('an admin gives the boat’s particulars, and a wrong one is refused with its cause', async () => {
  const path = 'tanks.fuel.7'
  await boat.send({ [`${path}.currentLevel`]: 0.5 })
  expect((await post('/sensors/particulars', { path, name: 'Day', capacity: '80 L' })).status).toBe(
    200,
  )
  const refused = await post('/sensors/particulars', { path, capacity: 'plenty' })
  expect([refused.status, (await refused.json()).error.message]).toEqual([
    400,
    '"plenty" is not a size like 200 L.',
  ])
  expect((await get('/sensors/particulars')).devices).toContainEqual(
    expect.objectContaining({ label: 'Day fuel tank', capacity: { given: '80 L', default: null } }),
  )
})

it('a sensor that was taken off the boat can be forgotten', async () => {
  const path = 'environment.water.temperature'
  const sensor = async () => (await get('/sensors')).sensors.find((one) => one.path === path)
  await boat.send({ [path]: 290 })
  expect(await sensor()).toMatchObject({ status: 'ok', display: expect.stringContaining('°C') })
  expect((await post('/sensors/forget', { path })).status).toBe(409)
  const download = await ask('/export?format=csv')
  await boat.configure({}, { enabled: false })
  await expect(download.text(), 'a download that the stop cut short').rejects.toThrow()
  expect(await get('/status')).toEqual({ error: { message: expect.stringContaining('stopped') } })
  expect(existsSync(`${boat.dbFile}-wal`)).toBe(false)
  await boat.configure({})

  await boat.restart()
  expect(await sensor()).toMatchObject({ status: 'stale', forgettable: true })
  expect((await post('/sensors/forget', { path })).status).toBe(200)
  await boat.configure({})
  expect(await sensor()).toBeUndefined()
  expect(receiptsIn(boat.dbFile).length).toBeGreaterThan(EARLIER)
})
