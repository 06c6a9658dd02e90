// A night at sea, made of real calls on the real server. Only the server's clocks are hurried.
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../boat/boat.ts'
import { FITTED_BOAT, FITTED_META } from '../fixtures/fitted-boat.ts'

/** Three hours ahead of UTC all year, so that a mix-up of zones shows. */
export const ZONE = 'Europe/Istanbul'
export const DEPTH = 'environment.depth.belowKeel'
export const LIGHTS = 'electrical.switches.navigationLights.state'
export const ANCHOR_LIGHT = 'electrical.switches.anchorLight.state'
/** Its relay answers only when a test calls `replyLate` in the server. */
export const PUMP = 'electrical.switches.bilgePump.state'

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000]
export const API = '/plugins/signalk-purser/api'

export async function startFittedBoat(settings = {}) {
  const writes = [
    { path: LIGHTS, values: [0, 1], approval: false },
    { path: PUMP, values: [0, 1], approval: false },
    { path: ANCHOR_LIGHT, values: [0, 1] },
  ]
  const boat = await startBoat({
    security: true,
    server: { historyApi: { defaultProvider: 'logbook' } },
    settings: { writes, writeTimeoutSeconds: 1, ...settings },
  })
  for (const [path, meta] of Object.entries(FITTED_META)) await boat.sendMeta(path, meta)
  await boat.inServer(
    (app, { paths, silent }) => {
      globalThis.puts = []
      for (const path of paths) {
        app.registerActionHandler(
          'vessels.self',
          path,
          'relay',
          (_context, _path, value, reply) => {
            globalThis.puts.push([path, value])
            globalThis.replyLate = reply
            if (path === silent) return { state: 'PENDING' }
            app.handleMessage('relay', { updates: [{ values: [{ path, value }] }] })
            return { state: 'COMPLETED', statusCode: 200 }
          },
        )
      }
    },
    { paths: writes.map(({ path }) => path), silent: PUMP },
  )
  return boat
}

/** Every PUT that has reached a relay, as `[path, value]`. */
export const putsOn = (boat) => boat.inServer(() => globalThis.puts)

/** Sets the server's wall clock to `wall`, and moves its monotonic clock on by as much, if forward. */
function setClocks(boat, wall) {
  return boat.inServer((_app, wanted) => {
    const real = (globalThis.realClocks ??= {
      wall: Date.now,
      now: performance.now.bind(performance),
    })
    const ahead = performance.now() - real.now() + Math.max(0, wanted - Date.now())
    const offset = wanted - real.wall()
    Date.now = () => real.wall() + offset
    performance.now = () => real.now() + ahead
  }, wall)
}

/** The instruments, without the switches, which report only when they change. */
export function instruments(values = {}) {
  const measured = Object.entries(FITTED_BOAT).filter(([path]) => !path.includes('.switches.'))
  return { ...Object.fromEntries(measured), ...values }
}

async function until(isSo) {
  while (!(await isSo())) await setTimeout(100)
}

/**
 * From 21:30 to 06:00, ending the day before yesterday. At 03:10 the sounder has lost the bottom,
 * and at 04:20 the bilge pump's relay does not answer.
 */
export async function sailThroughTheNight(boat) {
  const client = await boat.connect({ user: 'writer' })
  const midnight = (Math.floor(Date.now() / DAY) - 2) * DAY - 3 * HOUR
  const latest = async () => (await (await boat.fetch(`${API}/passages`)).json()).passages[0]

  /** Goes to a time of the night, and gives the way to call tools in a run of that name. */
  async function at(hours, values, { without } = {}) {
    await setClocks(boat, midnight + Math.round(hours * 60) * MINUTE)
    const heard = Object.entries(instruments({ 'navigation.state': 'sailing', ...values }))
    await boat.send(Object.fromEntries(heard.filter(([path]) => !without?.test(path))), {
      source: 'n2k',
    })
    const _meta = { 'purser/run_id': `watch-${Math.round((hours + 24) * 60) % 1440}` }
    return (name, args = {}) => client.callRaw(name, args, { _meta })
  }

  async function routine(from, to) {
    const questions = ['vessel_status', 'battery_state', 'get_active_alarms', 'depth_state']
    for (let hours = from, turn = 0; hours < to; hours += 0.5, turn++) {
      const call = await at(hours)
      for (const tool of questions.slice(0, 1 + ((turn * 3 + 1) % 4))) await call(tool)
      if (turn % 4 === 1) await call('read_sensor', { path: 'sensors.depth' })
      if (turn % 7 === 2) await call('read_sensor', { path: 'environment.wind.gust' })
    }
  }

  let call = await at(-2.5)
  await until(latest)
  await call('set_value', { path: LIGHTS, value: 'on' })
  await routine(-2.4, 2.9)

  call = await at(3.1, {
    [DEPTH]: 4.6,
    'environment.depth.belowTransducer': 5.4,
    'environment.depth.belowSurface': 5.9,
  })
  await call('depth_state')
  await boat.inServer(() => {
    const fail = () =>
      new Promise((_, reject) => setTimeout(reject, 120, new Error('database is locked')))
    const provider = { getValues: fail, getPaths: fail, getContexts: fail }
    globalThis.logbook.provide(provider)
  })
  call = await at(3 + 10 / 60, {}, { without: /\.depth\.below/ })
  await Promise.all(
    [DEPTH, 'sensors.depth', 'navigation.speedOverGround'].map((path) =>
      call('read_sensor', { path }),
    ),
  )
  await call('get_history', { path: DEPTH })
  call = await at(3.4)
  for (const minutes of [30, 60])
    await call('get_history', { path: 'environment.outside.pressure', minutes })

  call = await at(4 + 20 / 60, { 'environment.inside.bilge.level': 0.11 })
  await call('read_sensor', { path: 'environment.inside.bilge.level' })
  await call('set_value', { path: PUMP, value: 'on' })
  await routine(4.6, 6)

  await at(6, {
    'navigation.state': 'moored',
    'navigation.speedOverGround': 0,
    'navigation.speedThroughWater': 0,
  })
  await until(async () => (await latest()).ended_at)
  await setClocks(boat, Date.now())
  return { client, passage: await latest() }
}
