import { receiptFrom } from '../../src/store/receipt.ts'
import { Sqlite } from '../../src/store/sqlite.ts'

/** What is committed to a database file, oldest first. */
export function receiptsIn(file) {
  const db = new Sqlite(file, { readOnly: true })
  try {
    return db.all('SELECT * FROM receipts ORDER BY seq').map(receiptFrom)
  } finally {
    db.close()
  }
}
