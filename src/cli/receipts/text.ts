/** Receipts for a terminal. All text passes through `plain`, so that none can move the cursor. */
import type { Found } from '../../features/review/find.ts'
import { BROKEN, placeOf, untoldText } from '../../features/review/status-text.ts'
import { milliseconds, resultText, toldText, type Section } from '../../features/review/report.ts'
import type { LocalTime } from '../../base/time.ts'
import { plain } from '../../base/text.ts'

const MAX_TEXT = 2000
const MAX_COLUMN = 60
const SHORTEST_DISPLAY = 24

/** Lines up columns. Their widths only ever grow, so that a table can come in several parts. */
export class Table {
  readonly #widths: number[] = []
  readonly #lineWidth: number

  /** The last column is cut to fit `lineWidth`. */
  constructor(lineWidth = Infinity) {
    this.#lineWidth = lineWidth
  }

  lines(rows: readonly (readonly string[])[], indent = ''): string {
    const cleaned = rows.map((row) => row.map((cell) => plain(cell, MAX_TEXT)))
    for (const row of cleaned) {
      row.forEach(({ length }, column) => {
        this.#widths[column] = Math.min(MAX_COLUMN, Math.max(length, this.#widths[column] ?? 0))
      })
    }
    return cleaned.map((row) => `${indent}${this.#line(row)}\n`).join('')
  }

  #line(row: string[]): string {
    const padded = row.slice(0, -1).map((cell, at) => `${cell.padEnd(this.#widths[at] ?? 0)}  `)
    const room = this.#lineWidth - padded.join('').length
    // Too narrow a terminal gets it whole, and wraps it.
    const last = plain(row.at(-1) ?? '', room < SHORTEST_DISPLAY ? MAX_TEXT : room)
    return (padded.join('') + last).trimEnd()
  }
}

export function listHeadings({ zone }: LocalTime): string[] {
  return ['seq', `time (${zone})`, 'caller', 'tool', 'path', 'status', 'result', 'took', 'told']
}

export function listRow({ receipt, marks }: Found, time: LocalTime): string[] {
  const { seq, started_at, caller, tool, subject, status, duration_ms } = receipt
  const place = placeOf(receipt)
  return [
    String(seq),
    time.format(started_at),
    caller,
    place ? `${tool} (${place})` : tool,
    subject ?? '-',
    status,
    resultText(receipt) + (marks.now ? `, now ${marks.now}` : ''),
    milliseconds(duration_ms),
    toldText(receipt, marks),
  ]
}

/** Every field, under its own name. */
export function receiptText({ receipt, marks }: Found, isSound: boolean, time: LocalTime): string {
  const { output_summary, hash, ...fields } = receipt
  const { status: result, display, ...more } = output_summary
  const caution = untoldText(marks)
  const told = caution ? { caution, display } : { told: display }
  const chain = isSound ? null : BROKEN
  const started_at = `${fields.started_at} (${time.format(fields.started_at)} ${time.zone})`
  const all = Object.entries<unknown>({
    ...fields,
    started_at,
    result,
    ...told,
    ...more,
    hash,
    chain,
  })
  const rows = all
    .filter(([, value]) => value !== null && value !== undefined)
    .map(([name, value]) => [name, typeof value === 'string' ? value : JSON.stringify(value)])
  return `${new Table().lines(rows)}\n`
}

export function sectionText({ title, rows, none = 'none' }: Section): string {
  return rows.length === 0 ? `${title}: ${none}\n` : `${title}\n${new Table().lines(rows, '  ')}`
}
