import { operations, reading, writing } from '../db/operation.ts'
import type { Sqlite } from '../db/sqlite.ts'
import type { Receipt, ReceiptDraft } from './receipt.ts'
import { appendReceipts } from './receipts.ts'
import { NO_PARTICULARS, type DeviceParticulars, type Particulars } from '../signalk/particulars.ts'

/** The path of the row that holds the bow's height and the chain's length. */
export const WHOLE_BOAT = ''

type Fields = DeviceParticulars & Omit<Particulars, 'devices'>
/** A null takes the field away. */
export type Patch = { -readonly [Key in keyof Fields]?: Fields[Key] | null }

export function allParticulars(db: Sqlite): Particulars {
  // The review also reads a database that an older Purser left, without bringing it up to date.
  if (!db.get("SELECT 1 FROM sqlite_schema WHERE name = 'particulars'")) return NO_PARTICULARS
  const rows = db.all<{ path: string; body: string }>('SELECT path, body FROM particulars')
  const devices = new Map(rows.map(({ path, body }) => [path, JSON.parse(body) as Fields]))
  const own = devices.get(WHOLE_BOAT)
  devices.delete(WHOLE_BOAT)
  return { ...own, devices }
}

/** The change and its receipt share a transaction, so neither is kept without the other. */
function patchParticulars(
  db: Sqlite,
  { path, patch, receipt }: { path: string; patch: Patch; receipt: ReceiptDraft },
): Receipt[] {
  db.run(`INSERT OR IGNORE INTO particulars VALUES (?, '{}')`, path)
  db.run(
    'UPDATE particulars SET body = json_patch(body, ?) WHERE path = ?',
    JSON.stringify(patch),
    path,
  )
  db.run(`DELETE FROM particulars WHERE body = '{}'`)
  return appendReceipts(db, [receipt])
}

export const particularsOperations = operations('particulars', {
  allParticulars: reading<null, Particulars>(allParticulars),
  patchParticulars: writing(patchParticulars),
})
