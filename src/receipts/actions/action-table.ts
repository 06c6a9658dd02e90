import { statusOf, type Action } from './action.ts'
import { operations, reading, writing } from '../../db/operation.ts'
import type { Receipt, ReceiptDraft } from '../receipt.ts'
import { appendReceipts, chainAnchor, chainHead } from '../receipts.ts'
import type { Sqlite, SqlValue } from '../../db/sqlite.ts'

/** A crew note that settles an action makes it done or failed, so its status alone decides. */
const UNRESOLVED = `status IN ('awaiting_approval', 'pending', 'unknown')`
const MAX_LISTED = 500
const NO_LIMIT = -1

/** One caller's idempotency key. */
export interface ActionKey {
  caller: string
  key: string
}

/** Something to store about an action: its new state, with the receipt for that, or a key to it. */
export type ActionChange =
  | { action: Action; receipt?: ReceiptDraft }
  | { actionId: string; key: ActionKey }

function select(db: Sqlite, clauses: string, ...values: SqlValue[]): Action[] {
  return db
    .all<{ body: string }>(`SELECT body FROM actions ${clauses}`, ...values)
    .map(({ body }) => JSON.parse(body) as Action)
}

function saveAction(db: Sqlite, action: Action, receipt: ReceiptDraft | undefined): Receipt[] {
  const isNews = db.run(
    `INSERT INTO actions (action_id, status, path, caller, run_id, tool_call_id, created_at, body)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT (action_id) DO UPDATE SET status = excluded.status, body = excluded.body
     WHERE excluded.body ->> 'receipts' > body ->> 'receipts'`,
    action.id,
    statusOf(action.state),
    action.path,
    action.caller,
    action.runId,
    action.toolCallId,
    action.createdAt,
    JSON.stringify(action),
  )
  if (!isNews || !receipt) return []
  const appended = appendReceipts(db, [receipt])
  db.run('UPDATE actions SET last_seq = ? WHERE action_id = ?', chainHead(db).seq, action.id)
  return appended
}

/** A change and its receipt are one transaction, and saving either again does nothing. */
function saveActions(db: Sqlite, changes: readonly ActionChange[]): Receipt[] {
  return changes.flatMap((change) => {
    if ('action' in change) return saveAction(db, change.action, change.receipt)
    const { caller, key } = change.key
    db.run('INSERT OR IGNORE INTO action_keys VALUES (?, ?, ?)', caller, key, change.actionId)
    return []
  })
}

function forgetAction(db: Sqlite, id: string): void {
  db.run('DELETE FROM action_keys WHERE action_id = ?', id)
  db.run('DELETE FROM actions WHERE action_id = ?', id)
}

function actionByKey(db: Sqlite, { caller, key }: ActionKey): Action | undefined {
  const keyed = 'JOIN action_keys AS k USING (action_id) WHERE k.caller = ? AND key = ?'
  return select(db, keyed, caller, key)[0]
}

/** Given a caller, it finds only an action which that caller opened or joined. */
export function actionById(db: Sqlite, query: { id: string; caller?: string }): Action | undefined {
  const { id, caller } = query
  const sql = 'SELECT 1 FROM action_keys WHERE action_id = ? AND caller = ?'
  if (caller !== undefined && !db.get(sql, id, caller)) return undefined
  return select(db, 'WHERE action_id = ?', id)[0]
}

/** What the last run left behind: its open actions, and the last one sent to each of these paths. */
function actionsToResume(db: Sqlite, paths: readonly string[]): Action[] {
  return select(
    db,
    `WHERE status IN ('awaiting_approval', 'pending') OR position IN (
       SELECT (SELECT position FROM actions INDEXED BY actions_by_path
               WHERE path = listed.value AND status IN ('done', 'failed', 'unknown')
               ORDER BY position DESC LIMIT 1)
       FROM json_each(?) AS listed)
     ORDER BY position`,
    JSON.stringify(paths),
  )
}

/** Waiting, pending or unknown, newest first. The waiting lead, so that a limit never hides one. */
export function openOrUnknown(db: Sqlite, limit = NO_LIMIT): Action[] {
  const order = `status = 'awaiting_approval' DESC, position DESC`
  return select(db, `WHERE ${UNRESOLVED} ORDER BY ${order} LIMIT ?`, limit)
}

function listActions(db: Sqlite, recent: number): Action[] {
  const resolved = select(db, `WHERE NOT ${UNRESOLVED} ORDER BY position DESC LIMIT ?`, recent)
  return [...openOrUnknown(db, MAX_LISTED), ...resolved]
}

/**
 * Call inside a transaction, after pruning receipts. Removes up to `limit` resolved actions whose
 * receipts are all gone, with their keys, and returns how many. Unresolved ones stay.
 */
export function pruneResolvedActions(db: Sqlite, limit = NO_LIMIT): number {
  const spent = db.all<{ action_id: string }>(
    `SELECT action_id FROM actions WHERE NOT ${UNRESOLVED} AND last_seq <= ? LIMIT ?`,
    chainAnchor(db).seq,
    limit,
  )
  for (const { action_id: id } of spent) forgetAction(db, id)
  return spent.length
}

export const actionOperations = operations('actions', {
  saveActions: writing(saveActions),
  forgetAction: writing(forgetAction),
  actionByKey: reading(actionByKey),
  actionById: reading(actionById),
  actionsToResume: reading(actionsToResume),
  listActions: reading(listActions),
})
