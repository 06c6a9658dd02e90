import { randomUUID } from 'node:crypto'
import type { ReceiptStatus } from '../base/fault.ts'
import { mapStrings } from '../base/json.ts'
import { clip } from '../base/text.ts'
import { Mask } from './mask.ts'
import { sha256, type ReceiptDraft } from './receipt.ts'

/** Something that Purser did or suffered by itself, such as a gap in the record or an answer. */
export interface OwnEvent {
  /** Becomes the tool name `purser.<name>`, and the summary's `status` unless `facts` has one. */
  name: string
  at: string
  status: ReceiptStatus
  errorClass?: string | undefined
  /** Purser's own sentence, kept as it is. */
  display?: string
  /** Further fields of `output_summary`, kept as they are. */
  facts?: Record<string, unknown> | undefined
  /** Further fields that quote a person, a model or the boat. They are masked, and need `keepAnswers`. */
  words?: Record<string, string | object | null | undefined> | undefined
  /** Both are `purser` unless given. */
  runId?: string | undefined
  caller?: string | undefined
  durationMs?: number | undefined
}

export const ownToolName = (name: string): string => `purser.${name}`

/** A client can call a tool by such a name too, but its receipt then lists a result's fields. */
export function isOwnReceipt({ tool, output_summary }: ReceiptDraft): boolean {
  return tool.startsWith(ownToolName('')) && output_summary.fields.length === 0
}

export function isAnswerReceipt(receipt: ReceiptDraft): boolean {
  return receipt.tool === ownToolName('answer') && isOwnReceipt(receipt)
}

/** Each text in `words` is masked. With `keepAnswers` off, nothing of them is kept. */
function keptOf(words: string | object | null | undefined, mask: Mask): unknown {
  const isEmpty =
    words === undefined || words === null || (Array.isArray(words) && words.length === 0)
  return isEmpty || !mask.keepsAnswers ? undefined : mapStrings(words, (text) => mask.words(text))
}

export function ownReceipt(event: OwnEvent, mask = new Mask()): ReceiptDraft {
  const { name, display, facts, words = {}, runId = 'purser', caller = 'purser' } = event
  const masked = Object.entries(words).flatMap(([field, text]) => {
    const kept = keptOf(text, mask)
    return kept === undefined ? [] : [[field, kept] as const]
  })
  return {
    run_id: runId,
    tool_call_id: randomUUID(),
    attempt: 1,
    tool: ownToolName(name),
    subject: null,
    caller: clip(caller, 200).toWellFormed(),
    status: event.status,
    started_at: event.at,
    duration_ms: Math.round((event.durationMs ?? 0) * 1000) / 1000,
    input_hash: sha256('{}'),
    output_summary: { fields: [], status: name, display, ...facts, ...Object.fromEntries(masked) },
    error_class: event.errorClass ?? null,
    action: null,
  }
}
