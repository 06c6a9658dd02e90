/**
 * An index on `receipts` would cost every call more pages on the SD card. This one lives in tables
 * of its own and is filled once per batch; a search scans the few receipts that came after.
 */
import { hash } from 'node:crypto'
import type { Sqlite } from './sqlite.ts'

export const INDEX_BATCH = 128
/** Stamps don't rise with `seq`, so each span of receipts notes its earliest and latest. */
const SPAN = 1024
/** Enough of a call's id to find it by, as with a git commit. */
export const CALL_PREFIX = 8

/** SQL for a field of a JSON column. One edited row must not fail every query that meets it. */
export function jsonField(column: 'output_summary' | 'action', field: string): string {
  return `iif(json_valid(${column}), ${column} ->> '${field}', NULL)`
}

export const RESULT = `coalesce(CAST(${jsonField('output_summary', 'status')} AS TEXT), '')`
export const ACTION_ID = jsonField('action', 'action_id')

/** Two ids may share a key, so whoever searches also checks the receipt itself. */
export function idKey(field: 'run' | 'call' | 'action', id: string): number {
  const known = field === 'call' ? id.slice(0, CALL_PREFIX) : id
  return -1 - parseInt(hash('sha1', field + known).slice(0, 11), 16)
}

interface Indexed {
  seq: number
  run_id: string
  tool_call_id: string
  action_id: string | null
  started_at: string
  tool: string
  caller: string
  status: string
  result: string
  subject: string
}

const INDEXED = `SELECT seq, run_id, tool_call_id, ${ACTION_ID} AS action_id, started_at,
  tool, caller, status, ${RESULT} AS result, coalesce(subject, '') AS subject FROM receipts`

function kindOf(db: Sqlite, { tool, caller, status, result, subject }: Indexed): number {
  const values = [tool, caller, status, result, subject]
  return (
    db.number(
      'SELECT kind FROM receipt_kinds WHERE (tool, caller, status, result, subject) = (?, ?, ?, ?, ?)',
      ...values,
    ) ||
    db.number('INSERT INTO receipt_kinds VALUES (NULL, ?, ?, ?, ?, ?) RETURNING kind', ...values)
  )
}

function idKeysOf({ run_id, tool_call_id, action_id }: Indexed): number[] {
  const keys = [idKey('run', run_id), idKey('call', tool_call_id)]
  return action_id === null ? keys : [...keys, idKey('action', action_id)]
}

export function indexedThrough(db: Sqlite): number {
  return db.number('SELECT last_seq FROM receipt_spans ORDER BY first_seq DESC LIMIT 1')
}

/** Adds the next receipts to the index, at most a span's worth. */
export function indexTail(db: Sqlite): void {
  const sql = `${INDEXED} WHERE seq > ? ORDER BY seq LIMIT ${SPAN}`
  const rows = db.all<Indexed>(sql, indexedThrough(db))
  for (const row of rows) {
    for (const key of [kindOf(db, row), ...idKeysOf(row)]) {
      db.run('INSERT OR IGNORE INTO receipt_keys VALUES (?, ?)', key, row.seq)
    }
  }
  for (const [first, members] of Map.groupBy(rows, ({ seq }) => seq - (seq % SPAN))) {
    const stamps = members.map(({ started_at }) => started_at).sort()
    db.run(
      `INSERT INTO receipt_spans VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET
         last_seq = excluded.last_seq,
         earliest = min(earliest, excluded.earliest), latest = max(latest, excluded.latest)`,
      ...[first, members.at(-1)?.seq ?? first, stamps[0] ?? '', stamps.at(-1) ?? ''],
    )
  }
}

/** Deletes receipts that a pruning has released, along with all that the index holds about them. */
export function deleteIndexed(db: Sqlite, seqs: readonly number[]): void {
  const among = 'seq IN (SELECT value FROM json_each(?))'
  const kinds = new Set<number>()
  for (const row of db.all<Indexed>(`${INDEXED} WHERE ${among}`, JSON.stringify(seqs))) {
    const kind = kindOf(db, row)
    kinds.add(kind)
    for (const key of [kind, ...idKeysOf(row)]) {
      db.run('DELETE FROM receipt_keys WHERE key = ? AND seq = ?', key, row.seq)
    }
  }
  db.run(`DELETE FROM receipts WHERE ${among}`, JSON.stringify(seqs))
  for (const kind of kinds) {
    db.run(
      `DELETE FROM receipt_kinds WHERE kind = ?
       AND NOT EXISTS (SELECT 1 FROM receipt_keys WHERE key = kind)`,
      kind,
    )
  }
  db.run(
    `DELETE FROM receipt_spans WHERE first_seq <= ?
     AND NOT EXISTS (SELECT 1 FROM receipts WHERE seq BETWEEN first_seq AND last_seq)`,
    Math.max(...seqs),
  )
}
