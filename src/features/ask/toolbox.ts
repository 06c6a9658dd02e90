import type { Caller } from '../../base/caller.ts'
import { Fault } from '../../base/fault.ts'
import { dig, isRecord } from '../../base/json.ts'
import type { CallAnswer, Call, ToolService } from '../../gate/service.ts'
import { fold } from '../../signalk/spelling.ts'
import { factFrom, type Fact } from './facts.ts'
import type { Lookup } from './ground/lookup.ts'
import { parseLoosely, type RawCall } from './reply-text.ts'

export interface ToolboxOptions {
  service: ToolService
  caller: Caller
  runId: string
  signal: AbortSignal
  /** The tools as MCP lists them for this caller. */
  listings: readonly object[]
  onCall: (fact: Fact, answer: CallAnswer) => void
}

/** A call of the model's, and whether it had been made before. */
export interface ModelCall {
  fact: Fact
  isRepeat: boolean
}

/**
 * Broken JSON is mended for a read. For a write it goes on as it is, to be refused: a value that
 * was cut short would mend into another value.
 */
function argumentsOf({ arguments: text, mendedFrom }: RawCall, isWrite: boolean): unknown {
  if (isWrite && mendedFrom !== undefined) return mendedFrom
  const parsed = parseLoosely(text)
  return !parsed || (isWrite && parsed.isMended) ? text : parsed.value
}

/** Two calls that differ only in spelling, order or idempotency key ask for the same thing. */
function identityOf(tool: string, given: unknown): string {
  const fields = Object.entries(isRecord(given) ? given : { given })
    .map(([key, value]) => [fold(key), typeof value === 'string' ? value : JSON.stringify(value)])
    .filter(([key]) => key !== fold('idempotency_key'))
  return JSON.stringify([tool, fields.sort()])
}

export const isWriteTool = (listing: object): boolean =>
  dig(listing, 'annotations', 'readOnlyHint') !== true

/** The tools during one question. Every call goes to the gate, however wrong it is. */
export class Toolbox {
  /** What the boat has said so far, oldest first. */
  readonly facts: Fact[] = []
  calls = 0
  readonly #options: ToolboxOptions
  readonly #writeTools: Set<unknown>
  readonly #earlier = new Map<string, Fact>()

  constructor(options: ToolboxOptions) {
    this.#options = options
    this.#writeTools = new Set(
      options.listings.filter(isWriteTool).map((tool) => dig(tool, 'name')),
    )
  }

  /** A read of Purser's own. `keep` gives the fact as it is to be kept, or nothing. */
  async read(lookup: Lookup, keep: (fact: Fact) => Fact | undefined): Promise<Fact | undefined> {
    const { tool, arguments: given } = lookup
    const answer = await this.#options.service.call(this.#callOf(tool, given))
    const fact = factFrom({
      tool,
      arguments: given,
      result: answer.result,
      role: 'asked',
      isWrite: false,
    })
    const kept = keep(fact)
    this.#earlier.set(identityOf(tool, given), fact)
    this.#note(kept ?? fact, answer, kept !== undefined)
    this.#options.signal.throwIfAborted()
    return kept
  }

  /** The model's calls. Reads run side by side. With a write among them, their order may matter. */
  async run(calls: readonly RawCall[]): Promise<ModelCall[]> {
    if (!calls.some(({ name }) => this.#writeTools.has(name))) {
      return Promise.all(calls.map((call) => this.#run(call)))
    }
    const done: ModelCall[] = []
    for (const call of calls) done.push(await this.#run(call))
    return done
  }

  #callOf(tool: string, given: unknown): Call {
    const { caller, runId, signal } = this.#options
    return { caller, runId, signal, tool, arguments: given }
  }

  #note(fact: Fact, answer: CallAnswer, isKept: boolean): void {
    this.calls++
    if (isKept) this.facts.push(fact)
    this.#options.onCall(fact, answer)
  }

  async #run(raw: RawCall): Promise<ModelCall> {
    const { service } = this.#options
    const isWrite = this.#writeTools.has(raw.name)
    const given = argumentsOf(raw, isWrite)
    const call = this.#callOf(raw.name, given)
    const identity = identityOf(raw.name, given)
    const earlier = this.#earlier.get(identity)

    if (earlier && isWrite) {
      const display = `Not sent a second time. The first time: ${earlier.result.display}`
      const fact = { ...earlier, sentences: ['Not sent a second time.', ...earlier.sentences] }
      this.#note(fact, await service.refuse(call, new Fault('request_rejected', display)), false)
      return { fact, isRepeat: true }
    }
    const answer = await service.call(call)
    const { result } = answer
    // `check_action` only reads, but what it tells of is a write.
    const isOfWrite = isWrite || typeof result.action_id === 'string'
    const fact = factFrom({
      tool: raw.name,
      arguments: given,
      result,
      role: 'chosen',
      isWrite: isOfWrite,
    })
    if (isWrite) this.#forgetWritesBefore(fact)
    this.#earlier.set(identity, fact)
    this.#note(fact, answer, true)
    return { fact, isRepeat: earlier !== undefined }
  }

  /** In on, off, on the last is no repeat, and the first one's result would be untrue of it. */
  #forgetWritesBefore({ result }: Fact): void {
    if (result.status === 'refused' || result.status === 'error') return
    for (const [identity, earlier] of this.#earlier) {
      if (earlier.isWrite && earlier.result.path === result.path) this.#earlier.delete(identity)
    }
  }
}
