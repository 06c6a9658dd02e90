import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startBoat } from '../boat/boat.ts'

const readableBy = (...users) => users.map((subject) => ({ subject, permission: 'read' }))
const acls = [
  {
    context: 'vessels.self',
    resources: [
      { paths: ['navigation.position', 'tanks.*'], permissions: readableBy('reader') },
      { sources: ['private'], permissions: readableBy('reader') },
      { paths: ['*'], permissions: readableBy('any') },
    ],
  },
]

let boat
beforeAll(async () => {
  boat = await startBoat({ security: { acls } })
  await boat.send({
    'navigation.position': { latitude: 60.5, longitude: 24.5 },
    'navigation.log': 1852,
    'tanks.fuel.0.currentLevel': 0.77,
    'environment.water.temperature': 293.15,
  })
  await boat.sendMeta('navigation.position', { timeout: 0 })
  await boat.send({ 'navigation.log': 185_200 }, { source: 'private' })
})
afterAll(() => boat.stop())

it('refuses a client without a token', async () => {
  const reply = await boat.fetch('/plugins/signalk-purser/mcp', {
    user: null,
    method: 'POST',
    body: {},
  })
  expect(reply.status).toBe(401)
})

it.each([1, 2])('serves a readonly token with SDK %i, and never records it', async (sdk) => {
  const client = await boat.connect({ user: 'reader', sdk })
  expect((await client.read('tanks.fuel.0.currentLevel')).value).toBe(0.77)

  await expect.poll(() => boat.receipts().at(-1)?.caller).toBe('reader')
  expect(JSON.stringify(boat.receipts())).not.toContain(await boat.token('reader'))
})

it('keeps a relayed name beside the proven one', async () => {
  const client = await boat.connect({ user: 'guest' })
  await client.callRaw('list_paths', {}, { _meta: { 'purser/caller': 'admin' } })
  await expect.poll(() => boat.receipts().at(-1).caller).toBe('admin via guest')
})

describe('what an ACL hides', () => {
  it.each([
    ['read_sensor', { path: 'navigation.position.latitude' }],
    ['read_sensor', { path: 'navigation' }],
    ['read_sensor', { path: 'where are we' }],
    ['read_sensor', { path: 'currentLevel' }],
    ['read_sensor', { path: '' }],
    ['get_subtree', { path: 'vessels.self' }],
    ['list_paths', {}],
    ['list_paths', { prefix: 'ta' }],
    ['start_search', { keyword: 'level' }],
    ['start_search', { keyword: '' }],
  ])('is not revealed by %s(%j)', async (tool, args) => {
    const guest = await boat.connect({ user: 'guest' })
    const result = await guest.call(tool, args)
    // A miss names what was asked for, whether or not the boat has it.
    const text = JSON.stringify(result)
      .replaceAll(args.path || '\0', '')
      .replace(/has no position( latitude)? reading/, '')
    expect(text).not.toMatch(/tanks|fuel|77%|0\.77\b|position|60°|60\.5\b|185200|private/i)
  })

  it('looks the same as what is missing', async () => {
    const guest = await boat.connect({ user: 'guest' })
    const hidden = JSON.stringify(await guest.read('tanks.fuel.0.currentLevel'))
    const missing = JSON.stringify(await guest.read('tanks.fuel.9.currentLevel'))
    expect(hidden.replaceAll('.0.', '.9.')).toBe(missing)
  })

  it('includes one source of a path that has another', async () => {
    const [guest, reader] = await Promise.all(
      ['guest', 'reader'].map((user) => boat.connect({ user })),
    )
    expect(await guest.read('navigation.log')).toMatchObject({
      value: 1852,
      display: 'Total log is 1.0 nmi.',
    })
    expect((await reader.read('navigation.log')).value).toBe(185_200)
  })
})

it('keeps one caller’s handle and receipts from another', async () => {
  const [guest, reader] = await Promise.all(
    ['guest', 'reader'].map((user) => boat.connect({ user })),
  )
  await reader.read('only.reader.asked')
  const { search_id } = await reader.call('start_search', { keyword: '', page_size: 1 })
  const ownCalls = { keyword: 'only.reader.asked', scope: 'receipts' }

  expect(await guest.call('get_next_page', { search_id, cursor: 1 })).toMatchObject({
    status: 'expired',
    items: [],
  })
  expect((await reader.call('get_next_page', { search_id, cursor: 1 })).items).toHaveLength(1)
  expect((await guest.call('start_search', ownCalls)).items).toEqual([])
  expect((await reader.call('start_search', ownCalls)).items).toMatchObject([
    { tool: 'read_sensor' },
  ])
})

it('speaks each user’s own units', async () => {
  const body = { activePreset: 'imperial-us' }
  const path = '/signalk/v1/applicationData/user/unitpreferences/1.0.0'
  expect((await boat.fetch(path, { user: 'writer', method: 'POST', body })).status).toBe(200)
  const [writer, reader] = await Promise.all(
    ['writer', 'reader'].map((user) => boat.connect({ user })),
  )

  expect((await writer.read('environment.water.temperature')).display).toBe(
    'Sea temperature is 68.0 °F.',
  )
  expect((await reader.read('environment.water.temperature')).display).toBe(
    'Sea temperature is 20.0 °C.',
  )
})
