import type { Receipt, ReceiptRow } from '../store/receipt.ts'
import { chainAnchor, readable } from '../store/receipts.ts'
import { idKey } from '../store/search-index.ts'
import type { Filter } from './api-types.ts'
import { kindCondition, passageOf, receiptCondition } from './filter.ts'
import type { View } from './view.ts'
import { ReviewError, type Work } from './work.ts'

const FIRST_BATCH = 64
const LARGEST_BATCH = 512
/** A filter that fits more kinds than this fits so many receipts that a scan finds them sooner. */
const MAX_KINDS = 2000

export interface Selection {
  filter: Filter
  after?: number | undefined
  before?: number | undefined
  newestFirst?: boolean
  columns?: string
  /**
   * For evidence. It leaves the search index aside, since the chain doesn't cover that, and fails
   * if retention removes what it has yet to read.
   */
  exhaustive?: boolean
}

export interface Batch<Row> {
  rows: Row[]
  progress: number
}

/** Receipts `low` to `high`: those under one of `keys` in the index, or without keys, all. */
interface Stretch {
  low: number
  high: number
  keys?: number[] | undefined
}

export class PrunedMeanwhile extends ReviewError {
  constructor() {
    super(409, 'Retention pruned receipts while they were being read. Try again.')
  }
}

function keysFor({ db }: View, filter: Filter): number[] | undefined {
  for (const field of ['call', 'action', 'run'] as const) {
    const id = filter[field]
    if (id !== undefined) return [idKey(field, id)]
  }
  const { sql, values } = kindCondition(filter)
  if (values.length === 0) return undefined
  const kinds = db.all<{ kind: number }>(
    `SELECT kind FROM receipt_kinds WHERE ${sql} LIMIT ${MAX_KINDS}`,
    ...values,
  )
  return kinds.length < MAX_KINDS ? kinds.map(({ kind }) => kind) : undefined
}

/** The indexed stretches that can hold a stamp in the filter's range, neighbours joined. */
function stretchesInTime({ db, indexed }: View, { from, to }: Filter): Stretch[] {
  if (from === undefined && to === undefined) return [{ low: 1, high: indexed }]
  const spans = db.all<Stretch>(
    `SELECT first_seq AS low, min(last_seq, ?) AS high FROM receipt_spans
     WHERE latest >= ? AND earliest <= ? ORDER BY first_seq`,
    ...[indexed, from ?? '', to ?? '~'],
  )
  const joined: Stretch[] = []
  for (const span of spans) {
    const last = joined.at(-1)
    if (last?.high === span.low - 1) last.high = span.high
    else joined.push(span)
  }
  return joined
}

/** Where to look, in the order of looking. */
function plan(view: View, selection: Selection): Stretch[] {
  const { filter, after = 0, before = Infinity, newestFirst, exhaustive } = selection
  const passage = passageOf(view.db, filter)
  const low = Math.max(after + 1, passage?.first_seq ?? 1)
  const high = Math.min(before - 1, passage?.last_seq ?? Infinity, view.head.seq)
  const keys = exhaustive ? undefined : keysFor(view, filter)
  const indexed = exhaustive ? [] : stretchesInTime(view, filter)
  const stretches = [
    ...indexed.map((stretch) => ({ ...stretch, keys })),
    { low: exhaustive ? 1 : view.indexed + 1, high },
  ]
    .map((one) => ({ ...one, low: Math.max(one.low, low), high: Math.min(one.high, high) }))
    .filter((one) => one.low <= one.high)
  return newestFirst ? stretches.reverse() : stretches
}

/** The matching receipts, in batches that each take one short read. A batch may be empty. */
export function* select<Row = ReceiptRow>(view: View, selection: Selection): Generator<Batch<Row>> {
  const { db, anchor, head } = view
  const { filter, newestFirst, exhaustive, columns = '*' } = selection
  const order = `ORDER BY seq ${newestFirst ? 'DESC' : 'ASC'}`
  const { sql, values } = receiptCondition(filter)
  const listed = 'IN (SELECT value FROM json_each(?))'
  // A pruned receipt is gone at once, though its row waits its turn to be deleted.
  const isPresent = '(seq > ? OR seq IN (SELECT seq FROM kept_receipts))'
  let size = FIRST_BATCH

  for (const stretch of plan(view, selection)) {
    const keys = stretch.keys ? [JSON.stringify(stretch.keys)] : []
    const source = stretch.keys ? `receipt_keys WHERE key ${listed} AND` : 'receipts WHERE'
    for (let { low, high } = stretch; low <= high; size = Math.min(2 * size, LARGEST_BATCH)) {
      const seqs = db.get<{ all: string; first: number | null; last: number }>(
        `SELECT json_group_array(seq) AS "all", min(seq) AS first, max(seq) AS last
         FROM (SELECT seq FROM ${source} seq BETWEEN ? AND ? ${order} LIMIT ${size})`,
        ...[...keys, low, high],
      )
      if (!seqs || seqs.first === null) break
      const rows = db.all<Row>(
        `SELECT ${columns} FROM receipts WHERE seq ${stretch.keys ? listed : 'BETWEEN ? AND ?'}
         AND ${isPresent} AND ${sql} ${order}`,
        ...(stretch.keys ? [seqs.all] : [seqs.first, seqs.last]),
        ...[anchor.seq, ...values],
      )
      if (exhaustive && chainAnchor(db).seq > Math.max(anchor.seq, low - 1)) {
        throw new PrunedMeanwhile()
      }
      if (newestFirst) high = seqs.first - 1
      else low = seqs.last + 1
      const passed = newestFirst ? head.seq - seqs.first : seqs.last - anchor.seq
      yield { rows, progress: Math.max(0, passed) / Math.max(1, head.seq - anchor.seq) }
    }
  }
}

/** The first `limit` matching receipts. */
export function* firstReceipts(view: View, selection: Selection, limit: number): Work<Receipt[]> {
  const found: Receipt[] = []
  let batches = 0
  for (const { rows, progress } of select(view, selection)) {
    found.push(...rows.slice(0, limit - found.length).map(readable))
    if (found.length === limit) break
    // An ordinary page is done within a few batches, and should not pay for a pause.
    if (++batches % 8 === 0) yield { progress }
  }
  return found
}
