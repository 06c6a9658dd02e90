// Conversations as the plugin keeps them, in the chain of receipts.
import { LRUCache } from 'lru-cache'
import PQueue from 'p-queue'
import { BOOT_ID } from '../../base/boot-id.ts'
import { stampsOf, type Login } from '../../base/caller.ts'
import type { Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { plain } from '../../base/text.ts'
import { withDiskTimeout } from '../../db/disk-timeout.ts'
import type { Store } from '../../db/store.ts'
import type { ToolCall } from '../../language/grammar/understanding.ts'
import type { Ledger } from '../../receipts/ledger.ts'
import type { Receipt } from '../../receipts/receipt.ts'
import { answerOperations, type Query } from './answer-table.ts'
import {
  callOf,
  lookupOf,
  type Conversation,
  type ConversationPage,
  type Conversations,
  type Exchange,
  type Lookup,
  type Place,
  type Turn,
} from './conversation.ts'
import { STORED_VERDICTS } from './events.ts'
import { PENDING_S } from './limits.ts'
import { FREE_TEXT } from './own-words.ts'

interface Records {
  store: Store
  ledger: Ledger
  clock: Clock
}

const MAX_TURNS = 50
export const MAX_LISTED_TURNS = 200
const MAX_LISTED_WORDS = 8

/** A receipt never names another vessel, so "and her call sign?" finds the name here, by the run. */
const unmaskedLookups = new LRUCache<string, Lookup[]>({ max: 200 })
/** One conversation's offer is settled by one message at a time, so two yeses cannot both take it. */
const settling = new PQueue({ concurrency: 1 })

function wordsAt({ output_summary }: Receipt, field: string): string | null {
  const words = dig(output_summary, field)
  return typeof words === 'string' ? words : null
}

function listAt<Item>({ output_summary }: Receipt, field: string): Item[] {
  const list = dig(output_summary, field)
  return Array.isArray(list) ? (list as Item[]) : []
}

/** Texts past the limit are joined into the last entry, so that a receipt stays small. */
function shortList(texts: readonly string[] = []): string[] | undefined {
  if (texts.length === 0) return undefined
  const rest = texts.slice(MAX_LISTED_WORDS - 1).join(' ')
  return [...texts.slice(0, MAX_LISTED_WORDS - 1), rest].filter(Boolean)
}

const runKey = (caller: string, runId: string): string => JSON.stringify([caller, runId])

function turnOf(receipt: Receipt): Turn {
  const isMasked = dig(receipt.output_summary, 'lookups_masked') === true
  return {
    run_id: receipt.run_id,
    at: receipt.started_at,
    question: wordsAt(receipt, 'question'),
    text: wordsAt(receipt, 'display'),
    verdict: STORED_VERDICTS.find((verdict) => verdict === receipt.output_summary.status) ?? null,
    failure: wordsAt(receipt, 'failure') ?? receipt.error_class,
    warnings: listAt(receipt, 'warnings'),
    understood_as: listAt(receipt, 'understood_as'),
    comment: wordsAt(receipt, 'comment'),
    translation: wordsAt(receipt, 'translation'),
    lookups: isMasked
      ? (unmaskedLookups.get(runKey(receipt.caller, receipt.run_id)) ?? [])
      : listAt(receipt, 'lookups'),
  }
}

export class ChainConversations implements Conversations {
  readonly #records: Records
  readonly #caller: string
  readonly #login: Login | undefined

  constructor(records: Records, caller: string, login?: Login) {
    this.#records = records
    this.#caller = caller
    this.#login = login
  }

  async find(id: string): Promise<Conversation | undefined> {
    const receipts = await this.#latest({ name: 'answer', conversationId: id, limit: MAX_TURNS })
    if (receipts.length === 0) return undefined
    return { conversation_id: id, turns: receipts.map(turnOf).reverse() }
  }

  async list({ before, limit = MAX_LISTED_TURNS }: Partial<Query> = {}): Promise<ConversationPage> {
    const found = await this.#latest({ name: 'answer', before, limit: limit + 1 })
    const receipts = found.slice(0, limit)
    const groups = Map.groupBy(receipts, (receipt) => wordsAt(receipt, 'conversation_id') ?? '')
    return {
      conversations: [...groups].map(([conversation_id, own]) => ({
        conversation_id,
        turns: own.map(turnOf).reverse(),
      })),
      next: found.length > limit ? (receipts.at(-1)?.seq ?? null) : null,
    }
  }

  /** `isReported` marks words that a client sent, and that the boat did not see being said. */
  record(exchange: Exchange, { isReported = false } = {}): Promise<boolean> {
    const { conversation_id, run_id, question, text, model, verdict, failure, lookups } = exchange
    const { ledger, clock } = this.#records
    const isMasked = !lookups.every((lookup) => this.#canKeep(lookup))
    if (isMasked) unmaskedLookups.set(runKey(this.#caller, run_id), lookups)
    return ledger.recordOwn({
      name: 'answer',
      status: failure ? 'terminal_error' : 'ok',
      errorClass: failure?.code,
      at: new Date(clock.wall() - exchange.duration_ms).toISOString(),
      durationMs: exchange.duration_ms,
      runId: run_id,
      caller: this.#caller,
      facts: {
        status: verdict ?? 'error',
        verdict,
        conversation_id,
        login: this.#login?.stamp,
        model: model && plain(model, 200),
        lookups: lookups.map((lookup) => this.#masked(lookup)),
        ...(isMasked && { lookups_masked: true }),
        ...(isReported && { reported: true }),
      },
      words: {
        question,
        display: text || undefined,
        understood_as: shortList(exchange.understood_as),
        plan: exchange.plan ?? undefined,
        comment: exchange.comment ?? undefined,
        translation: exchange.translation ?? undefined,
        failure: failure?.message,
        warnings: shortList(exchange.warnings),
      },
    })
  }

  async offer(place: Place, calls: readonly ToolCall[]): Promise<boolean> {
    const lookups = calls.map(lookupOf)
    if (!lookups.every((lookup) => this.#canKeep(lookup))) return false
    // The wall clock of a Pi can step, or start again where it stopped.
    const since = { boot: BOOT_ID, uptime_s: this.#records.clock.uptime() }
    const facts = { status: 'offered', calls: lookups, ...since }
    return this.#recordPending(place, 'An action waits for the asker’s yes.', facts)
  }

  settle(place: Place, isYes: boolean): Promise<ToolCall[]> {
    return settling.add(() => this.#settle(place, isYes)).catch(() => [])
  }

  async #settle(place: Place, isYes: boolean): Promise<ToolCall[]> {
    const query = { name: 'pending', conversationId: place.conversation_id, limit: 1 } as const
    const [offer] = await this.#latest(query)
    if (offer?.output_summary.status !== 'offered') return []
    const ageS = this.#records.clock.uptime() - Number(dig(offer.output_summary, 'uptime_s'))
    if (wordsAt(offer, 'boot') !== BOOT_ID || !(ageS >= 0 && ageS <= PENDING_S)) return []
    const isRecorded = isYes
      ? await this.#recordPending(place, 'The asker said yes.', { status: 'accepted' })
      : await this.#recordPending(place, 'The asker did not say yes.', { status: 'dropped' })
    return isRecorded ? listAt<Lookup>(offer, 'calls').map(callOf) : []
  }

  #recordPending(place: Place, display: string, facts: object): Promise<boolean> {
    return this.#records.ledger.recordOwn({
      name: 'pending',
      status: 'ok',
      display,
      runId: place.run_id,
      caller: this.#caller,
      facts: { ...facts, conversation_id: place.conversation_id, login: this.#login?.stamp },
    })
  }

  #masked(lookup: Lookup): Lookup {
    const { mask } = this.#records.ledger
    const kept = (name: string, text: string): string | undefined =>
      FREE_TEXT.includes(name) ? mask.words(text) : mask.subject(text)
    const fields = Object.entries(lookup).map(([name, value]) => [
      name,
      typeof value === 'string' ? kept(name, value) : value,
    ])
    return Object.fromEntries(fields) as Lookup
  }

  #canKeep(lookup: Lookup): boolean {
    return Object.entries(this.#masked(lookup)).every(([name, kept]) => kept === lookup[name])
  }

  #latest(query: Omit<Query, 'caller' | 'stamps'>): Promise<Receipt[]> {
    const own = { ...query, caller: this.#caller, stamps: stampsOf(this.#login) }
    return withDiskTimeout(this.#records.store.run(answerOperations.latest, own))
  }
}
