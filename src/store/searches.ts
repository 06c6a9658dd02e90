import { deflateSync, inflateSync } from 'node:zlib'
import { reading, writing } from './operation.ts'
import type { Sqlite } from './sqlite.ts'

const LIFETIME_S = 3600
const SETS_PER_CALLER = 128
const SETS_IN_ALL = 4096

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

function saveSearch(
  db: Sqlite,
  search: HandleClaim & { heading: SearchHeading; itemsJson: string },
): void {
  const { idHash, caller, bootId, uptime, heading, itemsJson } = search
  db.run(`DELETE FROM searches WHERE NOT (${IS_ALIVE})`, bootId, uptime)
  db.run(
    'INSERT INTO searches VALUES (NULL, ?, ?, ?, ?, ?, ?)',
    ...[idHash, caller, bootId, uptime, JSON.stringify(heading), deflateSync(itemsJson)],
  )
  db.run(
    `DELETE FROM searches WHERE position IN (
       SELECT position FROM searches WHERE caller = ?
       ORDER BY position DESC LIMIT -1 OFFSET ${SETS_PER_CALLER})`,
    caller,
  )
  // When the table is full, the caller that holds the most gives one up.
  if (db.number('SELECT count(*) FROM searches') > SETS_IN_ALL) {
    db.run(`DELETE FROM searches WHERE position = (
      SELECT min(position) FROM searches GROUP BY caller ORDER BY count(*) DESC, 1 LIMIT 1)`)
  }
}

/** Null for a handle that is unknown, expired or someone else's: the three look alike. */
function readSearch(db: Sqlite, claim: HandleClaim & { cursor: number }): SearchSlice | null {
  const row = db.get<{ heading: string; items: Uint8Array }>(
    `SELECT heading, items FROM searches WHERE id_hash = ? AND caller = ? AND ${IS_ALIVE}`,
    ...[claim.idHash, claim.caller, claim.bootId, claim.uptime],
  )
  if (!row) return null
  const heading = JSON.parse(row.heading) as SearchHeading
  const items = JSON.parse(inflateSync(row.items).toString()) as SearchSlice['items']
  const page = items.slice(claim.cursor, claim.cursor + heading.pageSize)
  return { heading, storedCount: items.length, items: page }
}

export const searchOperations = { saveSearch: writing(saveSearch), readSearch: reading(readSearch) }
