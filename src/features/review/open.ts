import { schemaVersion } from '../../db/schema.ts'
import { Sqlite, type Driver } from '../../db/sqlite.ts'
import { StoreError } from '../../db/store-error.ts'

/** The first released schema. Later steps add only tables that a review can do without. */
const OLDEST_READABLE = 5

/** A read-only connection to a database that this Purser understands. */
export function openForReading(file: string, driver?: Driver): Sqlite {
  const db = new Sqlite(file, { readOnly: true, driver })
  try {
    db.exec('PRAGMA busy_timeout = 2000; PRAGMA cache_size = -2000')
    const version = schemaVersion(db)
    if (version === 0) throw new StoreError('unusable', 'the database is empty')
    if (version < OLDEST_READABLE) {
      const advice = 'start this Purser on it once, to bring it up to date'
      throw new StoreError('unusable', `the database was written by an older Purser; ${advice}`)
    }
    return db
  } catch (error) {
    db.close()
    throw error
  }
}
