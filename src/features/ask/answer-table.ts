import { operations, reading } from '../../db/operation.ts'
import type { Sqlite } from '../../db/sqlite.ts'
import { ownToolName } from '../../receipts/own-receipt.ts'
import type { Receipt, ReceiptRow } from '../../receipts/receipt.ts'
import { readable } from '../../receipts/receipts.ts'
import { indexedThrough, jsonField } from '../../receipts/search-index.ts'

/** Only this many of a caller's latest questions are searched, so that the writer never stalls. */
const WINDOW = 2000

export interface Query {
  /** Of Purser's own receipts. */
  name: 'answer' | 'pending'
  caller: string
  /** The stamps of a login that count as this caller's. An empty one stands for none. */
  stamps: readonly string[]
  /** Of every conversation, if left out. */
  conversationId?: string | undefined
  before?: number | undefined
  limit: number
}

/** Newest first. The latest receipts are not in the search index yet, so both are looked through. */
function latest(db: Sqlite, query: Query): Receipt[] {
  const { caller, stamps, conversationId = '', before = Number.MAX_SAFE_INTEGER, limit } = query
  const own = [before, ownToolName(query.name), caller]
  const rows = db.all<ReceiptRow>(
    `SELECT * FROM receipts WHERE seq IN (
       SELECT seq FROM receipts WHERE seq > ? AND seq < ? AND tool = ? AND caller = ?
       UNION SELECT seq FROM receipt_keys
       WHERE seq < ? AND key IN (SELECT kind FROM receipt_kinds WHERE tool = ? AND caller = ?)
       ORDER BY seq DESC LIMIT ${WINDOW}
     ) AND caller = ? AND instr(${jsonField('output_summary', 'conversation_id')}, ?) = 1
     AND coalesce(${jsonField('output_summary', 'login')}, '') IN (SELECT value FROM json_each(?))
     ORDER BY seq DESC LIMIT ?`,
    ...[indexedThrough(db), ...own, ...own],
    ...[caller, conversationId, JSON.stringify(stamps), limit],
  )
  return rows.map(readable)
}

export const answerOperations = operations('answers', { latest: reading(latest) })
