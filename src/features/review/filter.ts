import { passageById } from '../../receipts/passages.ts'
import { ACTION_ID, CALL_PREFIX, RESULT } from '../../receipts/search-index.ts'
import type { Sqlite, SqlValue } from '../../db/sqlite.ts'
import type { Filter, Passage } from './api-types.ts'
import { MODEL_FIELDS } from './model-words.ts'
import { toolNameOf } from './outcome.ts'
import { windowsIn } from './windows.ts'
import { RequestError } from '../../base/request-error.ts'

export interface Condition {
  sql: string
  values: SqlValue[]
}

const HAS_STALE = `instr(output_summary, '"stale":["')`
const SEARCHED = ['status', 'display', 'question', 'failure', ...MODEL_FIELDS]
  .map((field) => `output_summary ->> '${field}'`)
  .join(', ')

/** The depth also reaches a model in an overview, so the answer is searched as well as the path. */
const TEXT = `concat_ws(' ', tool, subject, status, error_class,
  iif(json_valid(output_summary), concat_ws(' ', ${SEARCHED},
    iif(${HAS_STALE}, 'stale ' || (output_summary ->> 'stale'), NULL),
    iif(output_summary ->> 'rescued', 'rescued', NULL)), output_summary))`

/** Most receipts are plain answers, which a search for any other outcome need not even read. */
const IS_PLAIN_ANSWER = `status = 'ok' AND action IS NULL AND ${RESULT} = 'ok'
  AND NOT ${HAS_STALE} AND NOT instr(output_summary, '"untold"')`

type Test = readonly [sql: string, value: string | undefined]

/** Every `?` in a test stands for that test's one value. */
function allOf(tests: readonly Test[]): Condition {
  const given = tests.flatMap(([sql, value]) => (value === undefined ? [] : [{ sql, value }]))
  return {
    sql: given.map(({ sql }) => `(${sql})`).join(' AND ') || 'TRUE',
    values: given.flatMap(({ sql, value }) => Array.from(sql.matchAll(/\?/g), () => value)),
  }
}

/** A pattern for GLOB, because SQLite's LIKE knows the letter case of ASCII only. */
function containing(text: string): string {
  const inAnyCase = (sign: string): string => `[${sign}${sign.toUpperCase()}${sign.toLowerCase()}]`
  return `*${text.replace(/[\p{L}*?[]/gu, inAnyCase)}*`
}

/** `otherStatus` is whatever else a status may be found in. */
function kindTests({ tool, caller, status, path }: Filter, otherStatus: string): Test[] {
  return [
    [`iif(tool = '', '${toolNameOf({ tool: '' })}', tool) = ? COLLATE NOCASE`, tool],
    ['caller = ?', caller],
    [`status = ? OR ${otherStatus}`, status?.toLowerCase().replaceAll(' ', '_')],
    ["replace(subject, '/', '.') GLOB ?", path ? containing(path.replaceAll('/', '.')) : undefined],
  ]
}

/** Over `receipt_kinds`. It has no values if the filter says nothing about kinds. */
export function kindCondition(filter: Filter): Condition {
  // The index has no error classes, so any kind that is not ok may hold the one that is sought.
  return allOf(kindTests(filter, "result = ? OR status != 'ok'"))
}

/** Over `receipts`. Ranges of seqs are for select.ts, and outcomes and subsets for find.ts. */
export function receiptCondition(filter: Filter): Condition {
  const { from, to, run, call, action, outcome, during, words = '' } = filter
  const isPrefix = call !== undefined && call.length >= CALL_PREFIX
  const { sql, values } = allOf([
    ['started_at >= ?', from],
    ['started_at <= ?', to],
    ['run_id = ?', run],
    [isPrefix ? 'instr(tool_call_id, ?) = 1' : 'tool_call_id = ?', call],
    [`${ACTION_ID} = ?`, action],
    [`? = 'answered' OR NOT (${IS_PLAIN_ANSWER})`, outcome],
    ...kindTests(filter, `${RESULT} = ? OR error_class = ?`),
    ...(words.match(/\S+/g) ?? []).map((word): Test => [`${TEXT} GLOB ?`, containing(word)]),
  ])
  if (during === undefined) return { sql, values }
  const windows = windowsIn(during)
  return {
    sql: `(${windows.map(() => 'started_at BETWEEN ? AND ?').join(' OR ')}) AND ${sql}`,
    values: [...windows.flatMap((one) => [one.from, one.to]), ...values],
  }
}

export function passageOf(db: Sqlite, { passage: id }: Filter): Passage | undefined {
  const passage = id === undefined ? undefined : passageById(db, id)
  if (id !== undefined && !passage) throw new RequestError(404, `There is no passage ${id}.`)
  return passage
}

/** The filters in force, as name and value. */
export function filtersIn(filter: Filter): [string, string | number][] {
  return Object.entries<string | number | undefined>({ ...filter }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, value] as [string, string | number]],
  )
}
