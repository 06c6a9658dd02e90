import type { Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { counted } from '../../base/text.ts'
import { paceByName } from '../../signalk/freshness.ts'
import { duration } from '../../readings/notation.ts'
import type { BoatConnection } from './connection.ts'
import { failed, ok, warning, type Finding } from '../../base/check.ts'

const MAX_SKEW_S = 120
const DISK_TRIES = 4
const CLOCK_FIX =
  'Set the wrong clock. The plugin @signalk/set-system-time sets the boat’s from GPS.'

/** The part of the plugin's `/api/status` that the doctor reads. */
interface StorageStatus {
  database_bytes: number
  max_database_mb: number
  chain: { receipts: number } | null
  set_aside: string | null
  trouble: string | null
}

interface Listed {
  path: string
  unit: string | null
  status: string
}

/** Names, design data and settings are always `ok`, so they say nothing about the instruments. */
function isLive({ path, unit, status }: Listed): boolean {
  const pace = paceByName(path)
  return status === 'ok' && (pace === undefined ? unit !== null : pace !== 'never')
}

export async function checkData(boat: BoatConnection): Promise<Finding> {
  let { result: page } = await boat.call('list_paths')
  const known = counted(Number(page.count), 'path')
  for (;;) {
    const live = ((page.paths ?? page.items) as Listed[]).find(isLive)
    if (live) {
      const { result } = await boat.call('read_sensor', { path: live.path })
      return ok(`${known}, with live data. ${result.display}`)
    }
    if (page.cursor === null) break
    const { search_id, cursor } = page
    page = (await boat.call('get_next_page', { search_id, cursor })).result
  }
  return failed(
    `No instrument data is arriving: of ${known}, none is a current measurement.`,
    'Switch the instruments on, and check Signal K’s Data Connections and any access-control list.',
  )
}

export async function checkClock(boat: BoatConnection, clock: Clock): Promise<Finding> {
  const { date } = await boat.get('signalk')
  const aheadS = (Date.parse(date ?? '') - clock.wall()) / 1000
  if (Math.abs(aheadS) > MAX_SKEW_S) {
    const gap = `${duration(Math.abs(aheadS))} ${aheadS > 0 ? 'ahead of' : 'behind'}`
    return warning(`The boat’s clock is ${gap} this computer’s.`, CLOCK_FIX)
  }
  const { result } = await boat.call('get_local_time')
  return result.clock_in_doubt === true ? warning(result.display, CLOCK_FIX) : ok(result.display)
}

/** The plugin's own account of its storage, which only an admin may have. */
async function pluginStatus(boat: BoatConnection): Promise<StorageStatus | undefined> {
  const { body } = await boat.get('plugins/signalk-purser/api/status')
  return typeof dig(body, 'database_bytes') === 'number' ? (body as StorageStatus) : undefined
}

export async function checkDatabase(boat: BoatConnection): Promise<Finding> {
  const status = await pluginStatus(boat)
  if (status?.set_aside) {
    return warning(
      `A corrupt database was set aside as ${status.set_aside}, and a new one was started.`,
      'Keep that file if its receipts matter, and check the SD card and the power supply.',
    )
  }
  const { result } = await boat.call('start_search', { keyword: 'list_paths', scope: 'receipts' })
  if (!status?.chain) return ok(`Receipts can be read back (${String(result.match_count)} found).`)
  const size = `${(status.database_bytes / 1e6).toFixed(1)} of ${status.max_database_mb} MB`
  return ok(`It holds ${counted(status.chain.receipts, 'receipt')}, in ${size}.`)
}

export async function checkDisk(boat: BoatConnection): Promise<Finding> {
  // One late receipt may be a busy moment. A full or stuck disk misses every one.
  for (let tries = 0; tries < DISK_TRIES; tries++) {
    const { recorded } = await boat.call('read_sensor', { path: 'name' })
    if (recorded) return ok('A receipt was on the disk before its answer left.')
  }
  const cause = (await pluginStatus(boat))?.trouble ?? 'the disk is full, read-only or stuck'
  return failed(
    `Receipts are not being saved: ${cause}. Reads still work, and writes are refused.`,
    'Free some space on the boat’s computer, and close any program that has purser.sqlite open.',
  )
}
