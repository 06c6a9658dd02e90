import { stringify } from 'csv-stringify/sync'
import type { Filter } from './api-types.ts'
import { escapeInvisible } from './escape.ts'
import { find } from './find.ts'
import type { View } from './view.ts'
import { isReadForAsk } from './status-text.ts'
import type { Work } from './work.ts'

/** What a skipper reads comes first, and then every other field as it is stored. */
const COLUMNS = [
  ...['seq', 'started_at', 'tool', 'subject', 'caller', 'status', 'result', 'outcome', 'display'],
  ...['error_class', 'duration_ms', 'run_id', 'tool_call_id', 'attempt', 'action'],
  ...['output_summary', 'input_hash', 'hash', 'head_hash', 'kind', 'told_to_model', 'boat'],
]

const OPTIONS = {
  record_delimiter: 'windows',
  // A path or an alarm that starts with = would be run as a formula.
  escape_formulas: true,
  // Unquoted text would also be split at semicolons and line feeds.
  quoted_string: true,
  cast: { string: escapeInvisible },
} as const

/** The head is a column, because a line of its own would trip whatever reads the table. */
export function* exportCsv(view: View, filter: Filter, boat: string | null): Work {
  // Without the byte order mark, Excel garbles degree signs.
  yield { text: `\ufeff${COLUMNS.join(',')}\r\n` }
  // A row of CSV makes much garbage, which a larger batch would keep alive into the old heap.
  for (const { rows, progress } of find(view, { filter, exhaustive: true, batch: 64 })) {
    const records = rows.map(({ row, receipt, marks }) => {
      const { kind, outcome, untold } = marks
      const { status: result, display } = receipt.output_summary
      const isTold = kind !== 'question' && kind !== 'event' && !untold
      const told_to_model = isReadForAsk(receipt, marks) ? 'maybe' : isTold ? 'yes' : 'no'
      const more = {
        result,
        display,
        outcome,
        kind,
        told_to_model,
        boat,
        head_hash: view.head.hash,
      }
      const fields: Record<string, unknown> = Object.assign(more, row)
      return COLUMNS.map((name) => fields[name])
    })
    yield { text: stringify(records, OPTIONS), progress }
  }
}
