import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startInProcessBoat } from '../boat/in-process.ts'
import { inProcessPurser } from '../support/in-process.ts'
import { bytes } from './aboard.ts'

const PROBES = Array.from({ length: 400 }, (_, n) => `sensors.probe${n}.level`)

describe('finding paths', () => {
  let boat
  beforeAll(async () => {
    boat = await startInProcessBoat()
    boat.send(Object.fromEntries(PROBES.map((path, n) => [path, n])))
    boat.send({ 'tanks.fuel.0.currentLevel': 0.5, 'tanks.freshWater.0.currentLevel': null })
  })
  afterAll(() => boat.stop())

  async function call(tool, args) {
    const result = await boat.call(tool, args)
    expect(bytes(result)).toBeLessThanOrEqual(4000)
    return result
  }

  /** The paths on every page after `first`. */
  async function rest({ search_id, cursor }) {
    const paths = []
    while (cursor !== null) {
      const page = await call('get_next_page', { search_id, cursor })
      expect(page.done).toBe(page.cursor === null)
      paths.push(...page.items.map(({ path }) => path))
      cursor = page.cursor
    }
    return paths
  }

  it('list_paths gives a page, the true count and a handle to the rest', async () => {
    const first = await call('list_paths', { prefix: 'sensors' })
    expect(first.count).toBe(400)
    expect(first.display).toContain(first.search_id)
    expect([...first.paths.map(({ path }) => path), ...(await rest(first))]).toEqual(
      PROBES.toSorted(),
    )
  })

  it.each(['tanks', 'Tanks/', 'vessels.self.tanks.*', 'tanks.f', 'tan'])(
    'list_paths takes %j',
    async (prefix) => {
      expect(await call('list_paths', { prefix })).toMatchObject({
        paths: [
          { path: 'tanks.freshWater.0.currentLevel', unit: 'ratio', status: 'no_value' },
          { path: 'tanks.fuel.0.currentLevel', unit: 'ratio', status: 'ok' },
        ],
        search_id: null,
        cursor: null,
      })
    },
  )

  it('list_paths rescues a prefix that is only a word', async () => {
    expect((await call('list_paths', { prefix: 'diesel' })).display).toContain(
      'Closest is tanks.fuel.0.currentLevel',
    )
  })

  it('shows a new sensor at once', async () => {
    expect(await call('list_paths', { prefix: 'steering' })).toMatchObject({
      status: 'absent',
      paths: [],
      count: 0,
    })
    boat.send({ 'steering.rudderAngle': 0.1 })
    expect((await call('list_paths', { prefix: 'steering' })).count).toBe(1)
  })

  it('get_subtree reads a branch, and gives {} for a missing one', async () => {
    expect((await call('get_subtree', { path: 'tanks' })).readings).toEqual({
      'tanks.fuel.0.currentLevel': {
        status: 'ok',
        value: 0.5,
        display: 'Fuel tank level is 50%.',
      },
      'tanks.freshWater.0.currentLevel': {
        status: 'no_value',
        value: null,
        display: expect.any(String),
      },
    })
    const missing = await call('get_subtree', { path: 'propulsion' })
    expect([missing.status, missing.readings]).toEqual(['absent', {}])
  })

  it('get_subtree continues a long branch', async () => {
    const first = await call('get_subtree', { path: 'sensors' })
    expect([...Object.keys(first.readings), ...(await rest(first))].sort()).toEqual(
      PROBES.toSorted(),
    )
  })

  it('get_subtree gives a huge value in parts', async () => {
    const table = Array.from({ length: 300 }, (_, angle) => ({ angle, speed: angle / 50 }))
    boat.send({ 'performance.table': table })
    expect((await call('read_sensor', { path: 'performance.table' })).display).toContain(
      'shortened',
    )

    const first = await call('get_subtree', { path: 'performance.table' })
    expect(first.readings['performance.table.1'].value).toEqual(table[1])
    expect(Object.keys(first.readings).length + (await rest(first)).length).toBe(300)
  })

  it('start_search pages through a snapshot, repeatably', async () => {
    const first = await call('start_search', { keyword: 'probe1 level', page_size: 50 })
    expect(first).toMatchObject({ match_count: 111, cursor: 50, done: false })
    const next = { search_id: first.search_id, cursor: 50 }
    const second = await call('get_next_page', next)

    boat.send({ 'sensors.probe19a.level': 1 })
    expect(await call('get_next_page', next)).toEqual(second)
    expect(second.display).toContain('may have changed')
    expect(await rest(first)).toHaveLength(61)
    expect(await call('get_next_page', { ...next, cursor: 111 })).toMatchObject({
      status: 'ok',
      done: true,
      items: [],
      cursor: null,
    })
  })

  it('gives no data for an altered or invented handle', async () => {
    const { search_id: real } = await call('start_search', { keyword: 'probe' })
    const altered = real.slice(0, -1) + (real.endsWith('0') ? '1' : '0')
    for (const search_id of [altered, '', "' OR 1=1 --", real + real]) {
      const page = await call('get_next_page', { search_id, cursor: 0 })
      expect(page).toMatchObject({ status: 'expired', items: [] })
    }
  })

  it('lists and finds the derived readings too', async () => {
    boat.send({ 'tanks.fuel.0.capacity': 0.2 })
    const total = expect.objectContaining({ path: 'derived.tanks.fuel.total', unit: 'm3' })
    expect((await call('list_paths', { prefix: 'derived.tanks' })).paths).toContainEqual(total)
    expect((await call('start_search', { keyword: 'fuel total' })).items).toContainEqual(total)
    const { readings } = await call('get_subtree', { path: 'derived.tanks' })
    expect(readings['derived.tanks.fuel.total'].value).toBe(0.1)
  })
})

it('counts more paths than the pager keeps, and reads one point of a long track', async () => {
  // The server's own model is slow to take this many paths.
  const boat = await inProcessPurser()
  const cells = Array.from({ length: 10_500 }, (_, n) => [`a.cells.c${n}`, n])
  const track = Array.from({ length: 50_000 }, (_, n) => [24, 60 + n / 1e6])
  boat.send({ 'a.track': track, ...Object.fromEntries(cells) })
  const call = async (tool, args) => (await boat.call(tool, args)).result

  expect((await call('list_paths', { prefix: 'a.cells' })).count).toBe(cells.length)
  expect((await call('get_subtree', { path: 'a.cells' })).count).toBe(cells.length)
  expect((await boat.read('a.track.49999')).value).toEqual(track.at(-1))
  expect((await call('get_subtree', { path: 'a.track' })).display).toContain('at least')
})
