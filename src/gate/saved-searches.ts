import { deflateSync, inflateSync } from 'node:zlib'
import { operations, reading, writing } from '../db/operation.ts'
import type { Sqlite } from '../db/sqlite.ts'

const LIFETIME_S = 3600
const SETS_PER_CALLER = 128
const SETS_IN_ALL = 4096
/** As stored, compressed. Retention does not count this against the database's size limit. */
const BYTES_IN_ALL = 64 * 1024 * 1024
/** Each zlib call keeps its last chunk until a full garbage collection, which is rare in this thread. */
const ZLIB = { chunkSize: 1024 }

/** Who holds a handle, and when. Time since boot is one clock that all processes share and none can set. */
export interface HandleClaim {
  idHash: string
  caller: string
  bootId: string
  uptime: number
}

/** What every page of a result set says about the whole. */
export interface SearchHeading {
  noun: string
  matchCount: number
  pageSize: number
  takenAt: string
}

export interface SearchSlice {
  heading: SearchHeading
  storedCount: number
  items: Record<string, unknown>[]
}

const IS_ALIVE = `boot_id = ? AND ? - uptime_s BETWEEN -1 AND ${LIFETIME_S}`
/** Not the opposite: a save that waited for the lock finds live sets that are younger than it. */
const IS_DEAD = `boot_id != ? OR abs(? - uptime_s) > ${LIFETIME_S}`

/** While the sets together are past a limit, the caller that holds the most gives up its oldest. */
function trim(db: Sqlite, total: 'count(*)' | 'total(length(items))', limit: number): void {
  while (db.number(`SELECT ${total} FROM searches`) > limit) {
    db.run(`DELETE FROM searches WHERE position = (
      SELECT min(position) FROM searches GROUP BY caller ORDER BY ${total} DESC, 1 LIMIT 1)`)
  }
}

function saveSearch(
  db: Sqlite,
  search: HandleClaim & { heading: SearchHeading; itemsJson: Uint8Array },
): void {
  const { idHash, caller, bootId, uptime, heading, itemsJson } = search
  db.run(`DELETE FROM searches WHERE ${IS_DEAD}`, bootId, uptime)
  db.run(
    'INSERT INTO searches VALUES (NULL, ?, ?, ?, ?, ?, ?)',
    ...[idHash, caller, bootId, uptime, JSON.stringify(heading), deflateSync(itemsJson, ZLIB)],
  )
  db.run(
    `DELETE FROM searches WHERE position IN (
       SELECT position FROM searches WHERE caller = ?
       ORDER BY position DESC LIMIT -1 OFFSET ${SETS_PER_CALLER})`,
    caller,
  )
  trim(db, 'count(*)', SETS_IN_ALL)
  trim(db, 'total(length(items))', BYTES_IN_ALL)
}

/** Null for a handle that is unknown, expired or someone else's: the three look alike. */
function readSearch(db: Sqlite, claim: HandleClaim & { cursor: number }): SearchSlice | null {
  const row = db.get<{ heading: string; items: Uint8Array }>(
    `SELECT heading, items FROM searches WHERE id_hash = ? AND caller = ? AND ${IS_ALIVE}`,
    ...[claim.idHash, claim.caller, claim.bootId, claim.uptime],
  )
  if (!row) return null
  const heading = JSON.parse(row.heading) as SearchHeading
  const items = JSON.parse(inflateSync(row.items, ZLIB).toString()) as SearchSlice['items']
  const page = items.slice(claim.cursor, claim.cursor + heading.pageSize)
  return { heading, storedCount: items.length, items: page }
}

export const searchOperations = operations('searches', {
  saveSearch: writing(saveSearch),
  readSearch: reading(readSearch),
})
