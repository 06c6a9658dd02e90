/** An export that can be verified alone: a heading, then receipts, with a line for each gap. */
import * as z from 'zod'
import { parseJson } from '../../base/json.ts'
import { readable } from '../../receipts/receipts.ts'
import type { Filter, Receipt, VerifyReply } from './api-types.ts'
import { ChainCheck, type Skip } from './chain-check.ts'
import { printableJson } from './escape.ts'
import { filtersIn } from './filter.ts'
import { find } from './find.ts'
import type { View } from './view.ts'
import type { Work } from './work.ts'

const VERSION = 1

const link = z.object({ seq: z.int(), hash: z.string() })
const heading = z.object({
  purser: z.literal('export'),
  version: z.int(),
  head: link,
  anchor: link,
  kept: z.array(z.object({ seq: z.int(), seal: z.string() })),
  filter: z.record(z.string(), z.unknown()),
})
const skipped = z.object({
  purser: z.literal('skipped'),
  from_seq: z.int(),
  through_seq: z.int(),
  through_hash: z.string(),
})
/** The hash vouches for the other fields. */
const receiptLike = link.extend({ output_summary: z.object({}) })

const line = (value: object): string => `${printableJson(value)}\n`

export function* exportJsonl(view: View, filter: Filter, boat: string | null = null): Work {
  const { db, anchor, head, kept } = view
  const isFiltered = filtersIn(filter).length > 0
  let previous = anchor.seq

  function gapThrough(through_seq: number): string {
    if (!isFiltered || through_seq <= previous) return ''
    const last = db.get<{ hash: string }>('SELECT hash FROM receipts WHERE seq = ?', through_seq)
    const skip: Skip = { from_seq: previous + 1, through_seq, through_hash: last?.hash ?? '' }
    return line({ purser: 'skipped', ...skip })
  }

  yield { text: line({ purser: 'export', version: VERSION, head, anchor, kept, filter, boat }) }
  for (const { rows, progress } of find(view, { filter, exhaustive: true })) {
    let text = ''
    for (const { row } of rows) {
      text += gapThrough(row.seq - 1) + line(readable(row))
      previous = Math.max(previous, row.seq)
    }
    yield { text, progress }
  }
  yield { text: gapThrough(head.seq) }
}

function checkFor(first: unknown, head: string | undefined): ChainCheck {
  const claim = heading.safeParse(first).data
  if (!claim) {
    const advice = 'Make one with "purser receipts export --format jsonl".'
    throw new Error(`it is not a database, nor an export with its heading line. ${advice}`)
  }
  if (claim.version > VERSION) throw new Error('it was exported by a newer Purser; update Purser')
  return new ChainCheck({ ...claim, filtered: Object.keys(claim.filter).length > 0 }, head)
}

export async function verifyJsonl(
  lines: AsyncIterable<string>,
  head?: string,
): Promise<VerifyReply> {
  let check: ChainCheck | undefined
  let number = 0
  for await (const text of lines) {
    number++
    // `trim` also takes off a byte order mark.
    if (text.trim() === '') continue
    const value = parseJson(text.trim())
    if (!check) check = checkFor(value, head)
    else if (receiptLike.safeParse(value).success) check.receipt(value as Receipt)
    else if (skipped.safeParse(value).success) check.skip(value as Skip)
    else check.fault(check.expected, `line ${number} is not a receipt`)
  }
  if (!check) throw new Error('it is empty')
  return check.finish()
}
