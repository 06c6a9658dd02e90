import type { Seal } from '../../receipts/pruning-record.ts'
import type { ChainLink } from '../../receipts/receipt.ts'
import { chainAnchor, chainHead } from '../../receipts/receipts.ts'
import { indexedThrough } from '../../receipts/search-index.ts'
import type { Sqlite } from '../../db/sqlite.ts'
import type { ChainState } from './api-types.ts'

/** The chain at one moment. Receipts never change, so these few facts stand in for a transaction. */
export interface View {
  readonly db: Sqlite
  readonly anchor: ChainLink
  readonly head: ChainLink
  readonly kept: readonly Seal[]
  readonly indexed: number
}

export function viewOf(db: Sqlite): View {
  db.exec('BEGIN')
  const view = {
    db,
    anchor: chainAnchor(db),
    head: chainHead(db),
    kept: db.all<Seal>('SELECT seq, seal FROM kept_receipts ORDER BY seq'),
    indexed: indexedThrough(db),
  }
  db.exec('COMMIT')
  return view
}

export function chainState({ db, anchor, head, kept, indexed }: View): ChainState {
  const receipts = Math.max(0, head.seq - anchor.seq) + kept.length
  const first = db.get<Pick<ChainState, 'earliest'>>(
    `SELECT min(earliest) AS earliest FROM (
       SELECT earliest FROM receipt_spans UNION ALL SELECT started_at FROM receipts WHERE seq > ?)`,
    indexed,
  )
  return { receipts, head, pruned_through: anchor.seq, earliest: first?.earliest ?? null }
}
