import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { startBoat } from '../boat/boat.ts'

const DEPTH = 'environment.depth.belowTransducer'

describe('on a server that enforces timeouts and has source priorities', () => {
  const HEADING = 'navigation.headingTrue'
  let boat, client
  beforeAll(async () => {
    const priorities = [
      { sourceRef: 'gyro', timeout: 0 },
      { sourceRef: 'fluxgate', timeout: 4000 },
    ]
    const server = { enforceDataTimeouts: true, defaultTimeout: 2, staleCheckIntervalMs: 100 }
    const saved = JSON.stringify({ priorityOverrides: { [HEADING]: priorities } })
    const prepare = ({ dir }) => writeFileSync(join(dir, 'priorities.json'), saved)
    boat = await startBoat({ server, prepare })
    client = await boat.connect()
  })
  afterAll(() => boat.stop())

  const timedOut = (path) =>
    expect.poll(() =>
      boat.inServer(
        (app, p) => p.split('.').reduce((n, k) => n[k], app.signalk.self).state?.timedOut,
        path,
      ),
    )

  it('a timed-out depth is stale with its last value and true age, and a switch is still on', async () => {
    await boat.send({ [DEPTH]: 7.2, 'electrical.switches.deck.state': 1 })
    await timedOut(DEPTH).toBe(true)
    await timedOut('electrical.switches.deck.state').toBe(true)

    const depth = await client.read(DEPTH)
    expect(depth).toMatchObject({ status: 'stale', value: null, last_value: 7.2 })
    expect(depth.age_s).toBeGreaterThanOrEqual(1.9)
    expect(await client.read('electrical.switches.deck.state')).toMatchObject({
      status: 'ok',
      value: 1,
    })

    await boat.configure({})
    expect(await client.read(DEPTH)).toMatchObject({
      status: 'stale',
      last_value: 7.2,
      age_s: null,
    })
    expect(await client.read('electrical.switches.deck.state')).toMatchObject({
      status: 'ok',
      value: 1,
    })
  })

  it('a dead source’s timeout does not hide the live one', async () => {
    const path = 'navigation.speedThroughWater'
    await boat.send({ [path]: 3 }, { source: 'live' })
    const value = { path, value: null, state: { timedOut: true, lastValue: { value: 9 } } }
    await boat.sendDeltas([{ updates: [{ $source: 'dead', values: [value] }] }])
    expect(await client.read(path)).toMatchObject({ status: 'ok', value: 3, source: 'live' })
  })

  it('keeps hertz as hertz after another client has fetched the path', async () => {
    const path = 'electrical.ac.shore.phase.single.frequency'
    await boat.sendMeta(path, { timeout: 3600 })
    await boat.send({ [path]: 50 })
    await boat.fetch(`/signalk/v1/api/vessels/self/${path.replaceAll('.', '/')}`)
    expect((await client.read(path)).display).toContain('50.0 Hz')
  })

  it('stops vouching for a switch whose source the server has removed', async () => {
    await boat.send({ 'electrical.switches.pump.state': 1 }, { source: 'relay-plugin' })
    await boat.fetch('/skServer/removeSource?sourceRef=relay-plugin', { method: 'DELETE' })
    expect(await client.read('electrical.switches.pump.state')).toMatchObject({
      status: 'stale',
      last_value: 1,
    })
  })

  it('the preferred source wins until it dies', async () => {
    const from = (source, value) => ({
      updates: [{ $source: source, values: [{ path: HEADING, value }] }],
    })
    await boat.sendDeltas([
      from('gyro', 1),
      from('fluxgate', 2),
      from('gyro', 1),
      from('fluxgate', 2),
    ])
    expect(await client.read(HEADING)).toMatchObject({ value: 1, source: 'gyro' })

    const withGyroDead = () =>
      boat.sendDeltas([from('fluxgate', 2)]).then(() => client.read(HEADING))
    await expect.poll(withGyroDead).toMatchObject({ value: 2, source: 'fluxgate' })
  })
})
