import assert from 'node:assert/strict'
import { startBoat } from '../../test/boat/boat.ts'
import { purser } from '../../test/boat/command.ts'
import { mcpCall } from '../measure.ts'

/** Runs `work` on a fresh boat, and stops the boat however that ends. */
export async function withBoat(options, work) {
  const boat = await startBoat(options)
  try {
    return await work(boat)
  } finally {
    await boat.stop()
  }
}

const MIX = [
  () => ['read_sensor', { path: 'navigation.speedOverGround' }],
  (n) => ['read_sensor', { path: `sensors.guess${n}` }],
  () => ['read_sensor', { path: 'wind speed' }],
  () => ['vessel_status', {}],
  () => ['depth_state', {}],
  () => ['get_subtree', { path: 'environment' }],
  () => ['get_nearby_vessels', {}],
  () => ['start_search', { keyword: 'wind', page_size: 2 }],
  (n) => ['get_next_page', { search_id: String(n).padStart(24, '0'), cursor: 0 }],
  () => ['read_sensor', { path: [] }],
]

/** Eight callers make mixed calls, in ever new runs, until `calls` are made or the server is gone. */
export async function load(boat, { calls, onAnswer }) {
  let made = 0
  const caller = async () => {
    while (made < calls) {
      const n = made++
      const run = { 'x-run-id': `run-${Math.floor(n / 5)}` }
      onAnswer(await mcpCall(boat.mcpUrl, ...MIX[n % MIX.length](n), run))
    }
  }
  return Promise.allSettled(Array.from({ length: 8 }, caller))
}

export async function assertChainVerifies(boat) {
  const { code, stdout, stderr } = await purser(['receipts', 'verify', '--db', boat.dbFile])
  assert.equal(code, 0, stdout + stderr)
}
