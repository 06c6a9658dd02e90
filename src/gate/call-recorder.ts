import { randomUUID } from 'node:crypto'
import { isoTime, type Clock } from '../base/clock.ts'
import { ERROR_CLASSES, type Fault } from '../base/fault.ts'
import { clip, plain } from '../base/text.ts'
import type { Ledger } from '../receipts/ledger.ts'
import { mask } from '../receipts/mask.ts'
import type { ReceiptDraft, Untold } from '../receipts/receipt.ts'
import { MAX_PATH_LENGTH } from '../signalk/path-index.ts'
import type { Fact } from '../readings/fact.ts'
import { factsOfFault } from './output.ts'
import type { ReceiptNotes, Task, ToolResult } from './result.ts'
import type { CallAnswer, Call } from './service.ts'
import { summarise } from './summary.ts'

/** How one attempt ended. A result can stand beside a fault: `unavailable` is such a result. */
export interface AttemptResult {
  result: ToolResult
  facts: readonly Fact[]
  notes?: ReceiptNotes | undefined
  fault?: Fault
  task?: Task | undefined
}

export function failure(fault: Fault): AttemptResult {
  return { result: fault.toResult(), facts: factsOfFault(fault), fault }
}

export interface CallRecorderOptions {
  call: Call
  runId: string
  inputHash: string
  clock: Clock
  ledger: Ledger
}

/** The receipts of one tool call. Its id exists before anything is checked or run. */
export class CallRecorder {
  readonly toolCallId: string = randomUUID()
  readonly runId: string
  readonly inputHash: string
  readonly #options: CallRecorderOptions
  #subject: string | null = null
  #attempt = 1
  #startedAt = ''
  #startedMs = 0
  #recorded = true

  constructor(options: CallRecorderOptions) {
    this.#options = options
    this.runId = options.runId
    this.inputHash = options.inputHash
    this.startAttempt()
  }

  /** The path as it was asked, masked. One past the limit is refused, and is not kept either. */
  set subject(asked: unknown) {
    if (typeof asked !== 'string' || asked.length > MAX_PATH_LENGTH) return
    const text = asked.toWellFormed().replaceAll('\0', '\ufffd')
    this.#subject = this.#options.ledger.mask.subject(text)
  }

  startAttempt(): void {
    this.#startedAt = isoTime(this.#options.clock)
    this.#startedMs = this.#options.clock.now()
  }

  /** Ends an attempt that will be made again. */
  recordRetry(attempt: AttemptResult): Promise<void> {
    return this.#record(attempt, 'retried')
  }

  /** Ends the call: its last receipt is committed before the answer leaves. */
  async finish(attempt: AttemptResult): Promise<CallAnswer> {
    await this.#record(attempt, this.#options.call.signal?.aborted ? 'abandoned' : undefined)
    return this.#answer(attempt, this.toolCallId, this.#recorded)
  }

  /** Ends a call of a flood. It is counted into a receipt with the others of its `key`, later. */
  finishCounted(attempt: AttemptResult, key: string): CallAnswer {
    return this.#answer(attempt, this.#options.ledger.count(key, this.#draft(attempt)), false)
  }

  #answer(
    { result, facts, fault, task }: AttemptResult,
    toolCallId: string,
    recorded: boolean,
  ): CallAnswer {
    const errorClass = result.status === 'error' ? fault?.errorClass : undefined
    return { result, facts, errorClass, toolCallId, recorded, task }
  }

  async #record(attempt: AttemptResult, untold: Untold | undefined): Promise<void> {
    const { ledger } = this.#options
    const draft = this.#draft(attempt, untold)
    const write = attempt.notes?.commitWith?.(draft)
    this.#attempt++
    if (!(await (write ? ledger.commit(write) : ledger.record(draft)))) this.#recorded = false
  }

  #draft({ result, notes, fault }: AttemptResult, untold?: Untold): ReceiptDraft {
    const { call, clock, ledger } = this.#options
    return {
      run_id: this.runId,
      tool_call_id: this.toolCallId,
      attempt: this.#attempt,
      tool: typeof call.tool === 'string' ? mask(plain(call.tool, 64)) : '',
      subject: this.#subject,
      caller: clip(call.caller.name, 200).toWellFormed(),
      status: fault ? ERROR_CLASSES[fault.errorClass].status : (notes?.status ?? 'ok'),
      started_at: this.#startedAt,
      duration_ms: Math.round((clock.now() - this.#startedMs) * 1000) / 1000,
      input_hash: this.inputHash,
      output_summary: {
        ...summarise(result, ledger.mask, notes),
        ...(untold && { untold }),
        ...(call.caller.login && { login: call.caller.login.stamp }),
        ...(call.conversationId && { conversation_id: call.conversationId }),
      },
      error_class: fault?.errorClass ?? notes?.errorClass ?? null,
      action: notes?.action ?? null,
    }
  }
}
