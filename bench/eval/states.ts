// Puts a boat of boats.ts on the water: on a real Signal K server, or in this process for the tests.
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { startInProcessBoat } from '../../test/boat/in-process.ts'
import { handClock } from '../../test/support/clock.ts'
import { freeSwitch, startRig } from '../../test/writes/rig.ts'
import { BOATS } from './boats.ts'

const BEAT_MS = 3000
/** Longer than the 15 s after which depth and wind are stale. */
const SILENCE_S = 17
const PAST_STEP_S = 30

/** Satellite time is what lets Purser join the past of an earlier run to the present. */
const timed = (values, now) => ({ ...values, 'navigation.datetime': new Date(now).toISOString() })

async function sendLive(boat, { live, past, traffic = {} }) {
  await boat.send(past ? timed(live, boat.clock?.wall() ?? Date.now()) : live)
  for (const [context, values] of Object.entries(traffic)) await boat.send(values, { context })
}

/** Purser's own recorder lives through the past, on a clock that reaches the present as it ends. */
async function sailPast({ past, pastMinutes }, now, options) {
  const clock = handClock()
  clock.sleep((now - clock.wall()) / 1000 - pastMinutes * 60)
  const boat = await startInProcessBoat({ ...options, clock, keepHistory: true })
  for (let seconds = pastMinutes * 60; seconds > 0; seconds -= PAST_STEP_S) {
    boat.send(timed(past(seconds / 60), clock.wall()))
    await boat.purser.history.look()
    clock.pass(PAST_STEP_S)
  }
  return boat
}

const routeResource = ({ name, points }) => ({
  name,
  feature: {
    type: 'Feature',
    geometry: {
      type: 'LineString',
      coordinates: points.map(({ longitude, latitude }) => [longitude, latitude]),
    },
    properties: { coordinatesMeta: points.map((point) => ({ name: point.name })) },
  },
})

async function follow(boat, route) {
  const api = '/signalk/v2/api'
  const saved = await boat.fetch(`${api}/resources/routes`, {
    method: 'POST',
    body: routeResource(route),
  })
  const body = { href: `/resources/routes/${(await saved.json()).id}` }
  const set = await boat.fetch(`${api}/vessels/self/navigation/course/activeRoute`, {
    method: 'PUT',
    body,
  })
  if (!set.ok) throw new Error(`The route was not set: ${await set.text()}`)
}

/** Starts a real server in the state that the boat has at `now`, and keeps it there until `stop`. */
export async function startState(name, { now, settings }) {
  const state = BOATS[name](now)
  const { switches = [] } = state
  const earlier = state.past && (await sailPast(state, now))
  // A restart saves the history and folds it into one file.
  await earlier?.restart()
  function prepare({ dataDir }) {
    mkdirSync(dataDir, { recursive: true })
    if (earlier) copyFileSync(join(earlier.dir, 'history.sqlite'), join(dataDir, 'history.sqlite'))
  }
  const writes = switches.map((one) => freeSwitch(one, { perMinute: 100 }))
  const devices = writes.map(({ path }) => ({ path, behaviour: 'obeys', initial: 0 }))
  const { boat } = await startRig({ prepare, devices, settings: { ...settings, writes } })
  await earlier?.stop()
  for (const [path, value] of Object.entries(state.meta ?? {})) await boat.sendMeta(path, value)
  await sendLive(boat, state)
  // A beat that fails means that the server is gone, and the next question will say so.
  const timer = setInterval(() => sendLive(boat, state).catch(() => {}), BEAT_MS)
  if (state.route) await follow(boat, state.route)
  if (state.once) await boat.send(state.once).then(() => setTimeout(SILENCE_S * 1000))
  return {
    url: boat.url,
    token: (user) => boat.token(user),
    fetch: (path, init) => boat.fetch(path, init),
    switchAllOff: () => boat.send(Object.fromEntries(writes.map(({ path }) => [path, 0]))),
    stop() {
      clearInterval(timer)
      return boat.stop()
    },
  }
}

/** The same state without the server's process, on a clock that stands still. Call `stop`. */
export async function startStateInProcess(name, options) {
  const now = Date.now()
  const planned = BOATS[name](now)
  const boat = await (planned.past ? sailPast(planned, now, options) : startInProcessBoat(options))
  const state = BOATS[name](boat.clock.wall())
  for (const [path, value] of Object.entries(state.meta ?? {})) boat.sendMeta(path, value)
  if (state.once) {
    boat.send(state.once)
    boat.clock.pass(SILENCE_S)
  }
  await sendLive(boat, state)
  if (state.route) {
    const { name: routeName, points } = state.route
    boat.app.resourcesApi = {
      getResource: async () => routeResource(state.route),
      listResources: async () => ({}),
    }
    boat.app.getCourse = async () => ({
      activeRoute: {
        href: '/resources/routes/1',
        name: routeName,
        pointIndex: 0,
        pointTotal: points.length,
        reverse: false,
      },
      nextPoint: {
        type: 'RoutePoint',
        position: { latitude: points[0].latitude, longitude: points[0].longitude },
      },
      previousPoint: { type: 'VesselPosition', position: state.live['navigation.position'] },
    })
  }
  return boat
}
