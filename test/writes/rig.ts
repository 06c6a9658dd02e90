// The test boat with the fixture's devices aboard, and what the write tests ask of it.
import { setTimeout } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { startBoat } from '../boat/boat.ts'

const FIXTURE = fileURLToPath(new URL('fixture-devices', import.meta.url))
const API = '/plugins/signalk-purser/api'

export const switchPath = (name) => `electrical.switches.${name}.state`

/** A rule for a switch that needs no approval. */
export const freeSwitch = (name, rule = {}) => ({
  path: switchPath(name),
  values: [0, 1],
  approval: false,
  ...rule,
})

export async function startRig({ devices, ...options }) {
  const env = { FIXTURE_DEVICES: JSON.stringify(devices) }
  const boat = await startBoat({ security: true, plugins: [FIXTURE], env, ...options })
  const log = () => boat.inServer(() => globalThis.devices.log)
  return {
    boat,
    log,
    /** The values that a path's handlers have been sent, in order. */
    puts: async (path) =>
      (await log()).filter((e) => e.event === 'put' && e.path === path).map((e) => e.value),
    release: (path) => boat.inServer((_app, one) => globalThis.devices.release(one), path),
    plan: (plan) =>
      boat.inServer((_app, more) => void Object.assign(globalThis.devices.plan, more), plan),
    receiptsOf: (id) =>
      boat
        .receipts()
        .filter(({ tool, action }) => tool === 'set_value' && action?.action_id === id),
    actions: async () => (await (await boat.fetch(`${API}/actions`)).json()).actions,
    /** Approves, rejects or notes. Gives the reply's body, with its HTTP status as `http`. */
    async decide(id, verb, { body = {}, ...init } = {}) {
      const reply = await boat.fetch(`${API}/actions/${id}/${verb}`, {
        method: 'POST',
        body,
        ...init,
      })
      return { http: reply.status, ...(await reply.json().catch(() => ({}))) }
    },
    /** An MCP client with `set` and `check`. */
    async model(options = {}) {
      const client = await boat.connect({ user: 'writer', ...options })
      const set = (path, value, idempotency_key) =>
        client.call('set_value', { path, value, idempotency_key })
      const check = ({ action_id }) => client.call('check_action', { action_id })
      return { ...client, set, check }
    },
  }
}

/** For code that the benchmark shares, where there is no `expect.poll`. */
export async function until(isSo) {
  for (let tries = 0; tries < 1200; tries++) {
    if (await isSo()) return
    await setTimeout(50)
  }
  throw new Error(`Never came true: ${isSo}`)
}
