/** Whether receipts are gone from a time, so that finding none there proves nothing. */
import { ownToolName } from '../../receipts/own-receipt.ts'
import type { Filter, Receipt } from './api-types.ts'
import { passageOf } from './filter.ts'
import { find } from './find.ts'
import type { View } from './view.ts'
import { windowsIn } from './windows.ts'
import type { Work } from './work.ts'

/** As stamps. An open end sorts before or after every stamp. */
interface Times {
  from: string
  to: string
}

function timesOf({ db }: View, filter: Filter): Times {
  const passage = passageOf(db, filter)
  const before = passageOf(db, { passage: filter.since })
  const windows = filter.during === undefined ? [] : windowsIn(filter.during)
  const sorted = (...stamps: (string | null | undefined)[]): string[] =>
    stamps.filter((stamp) => typeof stamp === 'string').sort()
  return {
    from: sorted(filter.from, windows[0]?.from, passage?.started_at, before?.ended_at).at(-1) ?? '',
    to: sorted(filter.to, windows.at(-1)?.to, passage?.ended_at)[0] ?? '~',
  }
}

function reachesPruned({ db, anchor, head }: View, filter: Filter, { from }: Times): boolean {
  const passage = passageOf(db, filter)
  const before = passageOf(db, { passage: filter.since })
  const firstSeq = Math.max(passage?.first_seq ?? 1, before ? (before.last_seq ?? head.seq) + 1 : 1)
  if (firstSeq > anchor.seq) return false
  const sql = 'SELECT started_at FROM receipts WHERE seq > ? ORDER BY seq LIMIT 1'
  return from < (db.get<Pick<Receipt, 'started_at'>>(sql, anchor.seq)?.started_at ?? '~')
}

/** Earlier builds gave the start of a gap only in its sentence. */
function sinceInOldReceipt(display = ''): string {
  // eslint-disable-next-line purser/no-reading-sentences -- an old receipt has only its sentence
  return /^From (\d{4}-\S+),/.exec(display)?.[1] ?? ''
}

/** A gap's note says when it began. A corrupt database took all that came before its note. */
function isLossIn({ started_at, output_summary }: Receipt, { from, to }: Times): boolean {
  const since = output_summary.since ?? sinceInOldReceipt(output_summary.display)
  // A gap whose receipts all came late has lost none.
  return output_summary.count !== 0 && since <= to && started_at >= from
}

export function* isIncomplete(view: View, filter: Filter): Work<boolean> {
  const times = timesOf(view, filter)
  if (reachesPruned(view, filter, times)) return true
  // A loss is noted once the disk works again, which can be long after the time on show.
  for (const name of ['gap', 'recovery']) {
    for (const { rows } of find(view, { filter: { tool: ownToolName(name), only: 'events' } })) {
      if (rows.some(({ receipt }) => isLossIn(receipt, times))) return true
      yield {}
    }
  }
  return false
}
