// Conversations as the plugin keeps them: in the chain, and nowhere else.
import type { Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { plain } from '../../base/text.ts'
import type { Store } from '../../db/store.ts'
import type { Ledger } from '../../receipts/ledger.ts'
import type { Receipt } from '../../receipts/receipt.ts'
import { answerOperations } from './answer-table.ts'
import type { Conversation, Conversations, Exchange, Turn } from './conversation.ts'
import { STORED_VERDICTS } from './events.ts'
import type { PastLookup } from './ground/lookup.ts'

interface Records {
  store: Store
  ledger: Ledger
  clock: Clock
}

const MAX_TURNS = 50
const MAX_LISTED_TURNS = 200
const MAX_WARNINGS = 8

function wordsAt({ output_summary }: Receipt, field: string): string | null {
  const words = dig(output_summary, field)
  return typeof words === 'string' ? words : null
}

/** Those that are too many share the last place, so that a receipt stays small. */
function warningsToKeep({ warnings = [] }: Exchange): string[] | undefined {
  if (warnings.length === 0) return undefined
  const rest = warnings.slice(MAX_WARNINGS - 1).join(' ')
  return [...warnings.slice(0, MAX_WARNINGS - 1), rest].filter(Boolean)
}

function turnOf(receipt: Receipt): Turn {
  const warnings = dig(receipt.output_summary, 'warnings')
  const lookups = dig(receipt.output_summary, 'lookups')
  return {
    run_id: receipt.run_id,
    at: receipt.started_at,
    question: wordsAt(receipt, 'question'),
    text: wordsAt(receipt, 'display'),
    verdict: STORED_VERDICTS.find((verdict) => verdict === receipt.output_summary.status) ?? null,
    failure: wordsAt(receipt, 'failure') ?? receipt.error_class,
    warnings: Array.isArray(warnings) ? warnings.filter((one) => typeof one === 'string') : [],
    lookups: Array.isArray(lookups) ? (lookups as PastLookup[]) : [],
  }
}

export class ChainConversations implements Conversations {
  readonly #records: Records
  readonly #caller: string

  constructor(records: Records, caller: string) {
    this.#records = records
    this.#caller = caller
  }

  async find(id: string): Promise<Conversation | undefined> {
    return (await this.#latest(MAX_TURNS, id)).find(({ conversation_id }) => conversation_id === id)
  }

  /** The one that was last added to comes first. */
  list(): Promise<Conversation[]> {
    return this.#latest(MAX_LISTED_TURNS)
  }

  /** `isReported` marks words that a client sent, and that the boat did not see being said. */
  record(exchange: Exchange, { isReported = false } = {}): Promise<boolean> {
    const { conversation_id, question, text, model_text, model, verdict, failure } = exchange
    const { ledger, clock } = this.#records
    const lookups = exchange.lookups.map(({ tool, path, at, hours }) => ({
      tool: plain(tool, 64),
      ...(path && { path: ledger.mask.subject(path) }),
      ...(at && { at: ledger.mask.subject(at) }),
      ...(hours && { hours }),
    }))
    return ledger.recordOwn({
      name: 'answer',
      status: failure ? 'terminal_error' : 'ok',
      errorClass: failure?.code,
      at: new Date(clock.wall() - exchange.duration_ms).toISOString(),
      durationMs: exchange.duration_ms,
      runId: exchange.run_id,
      caller: this.#caller,
      facts: {
        status: verdict ?? 'error',
        verdict,
        conversation_id,
        model: model && plain(model, 200),
        lookups,
        ...(isReported && { reported: true }),
      },
      words: {
        question,
        display: text || undefined,
        model_text: model_text === text ? undefined : (model_text ?? undefined),
        failure: failure?.message,
        warnings: warningsToKeep(exchange),
      },
    })
  }

  async #latest(limit: number, conversationId?: string): Promise<Conversation[]> {
    const query = { caller: this.#caller, conversationId, limit }
    const receipts = await this.#records.store.run(answerOperations.latest, query)
    const groups = Map.groupBy(receipts, (receipt) => wordsAt(receipt, 'conversation_id') ?? '')
    return [...groups].map(([conversation_id, own]) => ({
      conversation_id,
      turns: own.map(turnOf).reverse(),
    }))
  }
}
