import { operations, reading, writing } from '../../db/operation.ts'
import type { Sqlite } from '../../db/sqlite.ts'
import { isAnswerReceipt } from '../../receipts/own-receipt.ts'
import { idKey, indexedThrough } from '../../receipts/search-index.ts'
import type { Receipt, ReceiptRow } from '../../receipts/receipt.ts'
import { chainAnchor, chainHead, readable } from '../../receipts/receipts.ts'

export interface Progress {
  /** A hash of the address, which may hold a secret. */
  destination: string
  /** The last receipt that this destination has taken. */
  throughSeq: number
  /** The UTC date that `bytesToday` is for. */
  day: string
  bytesToday: number
  /** How many will never arrive: pruned before they were sent, or turned down. */
  lost: number
  /** Why the destination last turned one down. */
  refusal: string | null
}

export interface Backlog {
  progress: Progress
  /** The oldest that are still to send. */
  receipts: Receipt[]
  /** The `seq` of each of those that is the first answer of its run. */
  firstAnswers: number[]
  /** How many are still to send in all. */
  count: number
  /** How many were pruned before they could be sent. */
  pruned: number
}

/** `purser ask` reports its own run id, so a run can be answered twice. */
function isFirstAnswer(db: Sqlite, receipt: Receipt): boolean {
  if (!isAnswerReceipt(receipt)) return false
  const { seq, run_id, tool } = receipt
  const earlier = db.all<ReceiptRow>(
    `SELECT * FROM receipts WHERE seq < ? AND run_id = ? AND tool = ? AND seq IN (
       SELECT seq FROM receipts WHERE seq > ? UNION ALL SELECT seq FROM receipt_keys WHERE key = ?)`,
    ...[seq, run_id, tool, indexedThrough(db), idKey('run', run_id)],
  )
  return !earlier.map(readable).some(isAnswerReceipt)
}

/** A new destination starts from the oldest receipt, but gets no new allowance. */
function backlog(db: Sqlite, ask: { destination: string; day: string; limit: number }): Backlog {
  const { destination, day, limit } = ask
  const saved = db.get<Progress>(
    `SELECT destination, through_seq AS throughSeq, day, bytes_today AS bytesToday, lost, refusal
     FROM forwarding`,
  )
  const oldest = chainAnchor(db).seq
  const { throughSeq, lost, refusal } =
    saved?.destination === destination ? saved : { throughSeq: oldest, lost: 0, refusal: null }
  const sql = 'SELECT * FROM receipts WHERE seq > ? ORDER BY seq LIMIT ?'
  const receipts = db.all<ReceiptRow>(sql, throughSeq, limit).map(readable)
  return {
    progress: {
      destination,
      throughSeq,
      day,
      bytesToday: saved?.day === day ? saved.bytesToday : 0,
      lost,
      refusal,
    },
    receipts,
    firstAnswers: receipts.filter((receipt) => isFirstAnswer(db, receipt)).map(({ seq }) => seq),
    count: chainHead(db).seq - Math.max(throughSeq, oldest),
    pruned: Math.max(0, oldest - throughSeq),
  }
}

function save(db: Sqlite, progress: Progress): void {
  const { destination, throughSeq, day, bytesToday, lost, refusal } = progress
  db.run(
    'REPLACE INTO forwarding VALUES (1, ?, ?, ?, ?, ?, ?)',
    destination,
    throughSeq,
    day,
    bytesToday,
    lost,
    refusal,
  )
}

export const forwardingOperations = operations('forwarding', {
  backlog: reading(backlog),
  save: writing(save),
})
