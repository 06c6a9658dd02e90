import { operations, reading, writing } from '../../db/operation.ts'
import type { Sqlite } from '../../db/sqlite.ts'
import type { Receipt } from '../../receipts/receipt.ts'
import { MAX_WATCHES, type Watch } from './watch.ts'

function allWatches(db: Sqlite): Watch[] {
  return db
    .all<{ id: number; body: string }>('SELECT id, body FROM watches ORDER BY id')
    .map(({ id, body }) => ({ ...(JSON.parse(body) as Watch), id: String(id) }))
}

/** Gives its id, or null if there is no room. Calls that arrive together are counted here in turn. */
function addWatch(db: Sqlite, watch: Omit<Watch, 'id'>): string | null {
  if (db.number('SELECT count(*) FROM watches') >= MAX_WATCHES) return null
  db.run('INSERT INTO watches (body) VALUES (?)', JSON.stringify(watch))
  return String(db.number('SELECT last_insert_rowid()'))
}

/** This and the next go through the ledger, which holds them in order while the disk refuses them. */
function saveWatch(db: Sqlite, { id, ...watch }: Watch): Receipt[] {
  db.run('REPLACE INTO watches VALUES (?, ?)', Number(id), JSON.stringify(watch))
  return []
}

function removeWatch(db: Sqlite, id: string): Receipt[] {
  db.run('DELETE FROM watches WHERE id = ?', Number(id))
  return []
}

export const watchOperations = operations('watches', {
  allWatches: reading<null, Watch[]>(allWatches),
  addWatch: writing(addWatch),
  saveWatch: writing(saveWatch),
  removeWatch: writing(removeWatch),
})
