import { beforeAll, describe, expect, test } from 'vitest'
import { connectBy } from '../boat/routes.ts'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { provideHistory } from '../fixtures/history-provider.ts'
import { aisReport } from '../fixtures/traffic.ts'
import { aboard, saying } from './aboard.ts'

const only = (subject) => [{ subject, permission: 'read' }]
const everyone = { paths: ['*'], permissions: only('any') }
const SECRETS = [
  'notifications.*',
  'navigation.course.*',
  'electrical.batteries.house.*',
  'environment.depth.transducerToKeel',
  'environment.depth.belowKeel',
  'environment.outside.pressure',
  'design.*',
]
const acls = [
  {
    context: 'vessels.self',
    resources: [{ paths: SECRETS, permissions: only('writer') }, everyone],
  },
  {
    context: 'vessels.urn:mrn:imo:mmsi:230000001',
    resources: [{ paths: ['*'], permissions: only('writer') }],
  },
  { context: 'vessels.*', resources: [{ paths: ['name'], permissions: only('writer') }, everyone] },
]

describe('a login that access rules keep from some things', () => {
  const ship = aboard('plugin', { security: { acls } })
  /** The same call by the owner, who may read everything, and by the crew. */
  let both

  beforeAll(async () => {
    const owner = await ship.boat.connect({ user: 'writer' })
    both = (tool, args) => Promise.all([owner.call(tool, args), ship.call(tool, args)])
    await ship.publish({ ...FITTED_BOAT, 'environment.outside.pressure': 101_000 })
    await ship.boat.send({ 'notifications.safe': { state: 'alarm', message: 'The safe is open' } })
    await ship.boat.sendDeltas([
      aisReport(230000001, { name: 'SECRET', at: [59.91, 23.48] }),
      aisReport(230000002, { name: 'DISCREET', at: [59.92, 23.48] }),
    ])
    await ship.boat.inServer((app) =>
      app.courseApi.destination({ position: { latitude: 59.8, longitude: 23.4 } }),
    )
    await provideHistory(ship.boat, { samples: [101_000] })
  })

  test('sees no hidden alarm, and is given no all-clear', async () => {
    for (const tool of ['get_active_alarms', 'vessel_status']) {
      const [owner, crew] = await both(tool)
      expect(owner.display).toContain('The safe is open')
      expect(crew).toMatchObject({ alarms: [], display: saying('Access rules may hide more') })
    }
  })

  test('is offered no hidden bank, and no depth derived from a hidden offset', async () => {
    const [owner, crew] = await both('battery_state', { bank: 'house' })
    expect(owner.banks).toHaveLength(1)
    expect(crew.banks).toEqual([])
    expect(crew.choices.toSorted()).toEqual(['2', '3', 'starter'])
    expect(JSON.stringify(await ship.call('vessel_status'))).not.toContain('house')
    expect(await both('depth_state')).toMatchObject([
      { below_keel_m: 17.4 },
      { below_keel_m: null },
    ])
  })

  test('gets neither the route nor the history', async () => {
    expect(await both('get_route')).toMatchObject([
      { status: 'ok' },
      { next_point: null, display: saying('may not read the route') },
    ])
    expect(await both('get_history', { path: 'environment.outside.pressure' })).toMatchObject([
      { mean: 101_000 },
      { status: 'absent', mean: null },
    ])
  })

  test('gets no hidden history through the direct bridge either', async () => {
    const path = 'environment.outside.pressure'
    const [owner, crew] = await Promise.all(
      ['writer', 'reader'].map((user) => connectBy('direct', ship.boat, { user, sdk: 1 })),
    )
    expect(await owner.call('get_history', { path })).toMatchObject({
      mean: 101_000,
    })
    expect(await crew.call('get_history', { path })).toMatchObject({ status: 'absent', mean: null })
  })

  test('neither sees nor finds a hidden vessel or a hidden name', async () => {
    expect(await both('get_nearby_vessels')).toMatchObject([
      { vessels: [{ name: 'SECRET' }, { name: 'DISCREET' }] },
      { vessels: [{ mmsi: '230000002', name: null }], unlocated: 0, display: saying('may hide') },
    ])
    for (const keyword of ['secret', 'discreet']) {
      const results = await both('start_search', { keyword, scope: 'vessels' })
      expect(results.map(({ match_count }) => match_count)).toEqual([1, 0])
    }
  })
})
