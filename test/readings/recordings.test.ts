import { expect, test } from 'vitest'
import { RECORDING_NAMES, updatesOf } from '../fixtures/recordings.ts'
import { inProcessBoat } from '../tools/aboard.ts'

const TOOLS = [
  'vessel_status',
  'depth_state',
  'battery_state',
  'get_local_time',
  'get_route',
  'get_outlook',
  'get_active_alarms',
  'anchor_state',
]
const NONSENSE = /NaN|undefined|Infinity|\[object|\bnull\b|\d{4}-\d\d-\d\dT\d/
const BARE_FIGURE = /\b(is|reads|read) -?[\d.]*\d(\.?$|[.,] )/
const RAW_SI = /\d (rad|K|Pa|m\/s|m3|ratio|J)\b/
/** These are counts and ratios, which have no unit. */
const UNITLESS =
  /^navigation\.gnss\.(satellites|\w+Dilution|differentialReference)$|peukertExponent$/
const CHECKS = 4

test.each(RECORDING_NAMES)('nothing said about %s is nonsense to a sailor', async (name) => {
  const boat = await inProcessBoat()
  const updates = [...updatesOf(name)]
  const faults = new Set()
  const paths = new Set()
  const size = Math.ceil(updates.length / CHECKS)
  for (let start = 0; start < updates.length; start += size) {
    for (const { values, source } of updates.slice(start, start + size))
      boat.send(values, { source })
    const first = await boat.call('list_paths')
    for (const { path } of first.paths) paths.add(path)
    for (let { cursor } = first; cursor !== null;) {
      const page = await boat.call('get_next_page', { search_id: first.search_id, cursor })
      for (const { path } of page.items) paths.add(path)
      cursor = page.cursor
    }
    for (const path of paths) {
      const { display } = await boat.read(path)
      const isBare = BARE_FIGURE.test(display) && !UNITLESS.test(path)
      if (isBare || NONSENSE.test(display) || RAW_SI.test(display)) faults.add(display)
    }
    for (const tool of TOOLS) {
      const { status, display } = await boat.call(tool)
      if (status === 'error' || NONSENSE.test(display) || RAW_SI.test(display)) faults.add(display)
    }
  }
  expect(paths.size).toBeGreaterThan(12)
  expect([...faults]).toEqual([])
})
