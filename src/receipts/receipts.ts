import { isRecord } from '../base/json.ts'
import { operations, reading, writing } from '../db/operation.ts'
import {
  CHAIN_START,
  chainHash,
  receiptFrom,
  type ChainLink,
  type Receipt,
  type ReceiptDraft,
  type ReceiptRow,
} from './receipt.ts'
import { idKey, INDEX_BATCH, indexedThrough, indexTail, jsonField, RESULT } from './search-index.ts'
import type { Sqlite } from '../db/sqlite.ts'

/** A caller's search of its own receipts looks this far back, so that it never stalls the writer. */
const SEARCH_WINDOW = 20_000
export const SEARCH_LIMIT = 1000

/** The last pruned link, which the oldest remaining receipt chains to. */
export function chainAnchor(db: Sqlite): ChainLink {
  const sql =
    'SELECT through_seq AS seq, through_hash AS hash FROM prunings ORDER BY 1 DESC LIMIT 1'
  return db.get<ChainLink>(sql) ?? CHAIN_START
}

export function chainHead(db: Sqlite): ChainLink {
  return (
    db.get<ChainLink>('SELECT seq, hash FROM receipts ORDER BY seq DESC LIMIT 1') ?? chainAnchor(db)
  )
}

/** A row whose JSON has been ruined still gives a receipt, so that the ones around it can be read. */
export function readable(row: ReceiptRow): Receipt {
  try {
    const receipt = receiptFrom(row)
    if (isRecord(receipt.output_summary)) return receipt
  } catch {
    // It is shown as what it is, below, and `verify` names it.
  }
  const output_summary = { fields: [], status: 'unreadable', display: row.output_summary }
  return { ...row, output_summary, action: null }
}

/** Call inside a transaction: sequence and hash are made under the write lock. */
export function appendReceipts(db: Sqlite, drafts: readonly ReceiptDraft[]): Receipt[] {
  const receipts: Receipt[] = []
  let head = chainHead(db)
  for (const draft of drafts) {
    const seq = head.seq + 1
    head = { seq, hash: chainHash(head.hash, { seq, ...draft }) }
    db.run(
      'INSERT INTO receipts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      seq,
      draft.run_id,
      draft.tool_call_id,
      draft.attempt,
      draft.tool,
      draft.subject,
      draft.caller,
      draft.status,
      draft.started_at,
      draft.duration_ms,
      draft.input_hash,
      JSON.stringify(draft.output_summary),
      draft.error_class,
      draft.action && JSON.stringify(draft.action),
      head.hash,
    )
    receipts.push({ seq, ...draft, hash: head.hash })
  }
  if (head.seq - indexedThrough(db) >= INDEX_BATCH) indexTail(db)
  return receipts
}

/** For a second try at a receipt, whose first may have been committed without our hearing of it. */
function appendUnlessPresent(db: Sqlite, draft: ReceiptDraft): Receipt[] {
  const isPresent = db.get(
    `SELECT 1 FROM receipts WHERE tool_call_id = ? AND attempt = ? AND seq IN (
       SELECT seq FROM receipts WHERE seq > ? UNION ALL SELECT seq FROM receipt_keys WHERE key = ?)`,
    ...[draft.tool_call_id, draft.attempt, indexedThrough(db), idKey('call', draft.tool_call_id)],
  )
  return isPresent ? [] : appendReceipts(db, [draft])
}

/** One caller's latest receipts that mention every word, newest first. */
function searchOwnReceipts(
  db: Sqlite,
  query: { caller: string; stamps: string[]; words: string[] },
): Receipt[] {
  const rows = db.all<ReceiptRow>(
    `SELECT * FROM receipts WHERE seq > ? AND caller = ?
     AND coalesce(${jsonField('output_summary', 'login')}, '') IN (SELECT value FROM json_each(?))
     AND NOT EXISTS (
       SELECT 1 FROM json_each(?) AS word WHERE instr(lower(concat_ws(' ',
         tool, subject, status, error_class, run_id, tool_call_id, started_at,
         ${RESULT}, ${jsonField('output_summary', 'display')})), word.value) = 0)
     ORDER BY seq DESC LIMIT ${SEARCH_LIMIT}`,
    chainHead(db).seq - SEARCH_WINDOW,
    query.caller,
    JSON.stringify(query.stamps),
    JSON.stringify(query.words),
  )
  return rows.map(readable)
}

export const receiptOperations = operations('receipts', {
  appendReceipts: writing(appendReceipts),
  appendUnlessPresent: writing(appendUnlessPresent),
  chainHead: reading<null, ChainLink>(chainHead),
  searchOwnReceipts: reading(searchOwnReceipts),
})
