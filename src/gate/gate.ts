import type { History } from '../history/history.ts'
import type { Logger } from 'pino'
import type { Clock } from '../base/clock.ts'
import { dig } from '../base/json.ts'
import type { Ledger } from '../receipts/ledger.ts'
import type { Store } from '../db/store.ts'
import { fromStore, Pager } from './pager.ts'
import type { Tool } from './tool.ts'
import { Boat } from '../readings/boat.ts'
import { withoutSecretText } from '../signalk/secrets.ts'
import type { Vessel } from '../signalk/vessel.ts'
import { MAX_ARGUMENT_BYTES, measure, repair, validate, withIgnored } from './arguments.ts'
import { Fault, toFault } from '../base/fault.ts'
import { Load } from './load/calls.ts'
import { checkOutput, factsOfFault } from './output.ts'
import { Allowances } from './allowances.ts'
import { Runs } from './runs.ts'
import type { CallAnswer, Call, ToolService } from './service.ts'
import { failure, CallRecorder, type AttemptResult } from './call-recorder.ts'
import { DEFAULT_POLICY, Upstream, type RetryPolicy } from '../base/upstream.ts'
import { withDeadline } from '../base/deadline.ts'
import { WatchedVessel } from './watched-vessel.ts'
import { stampsOf, type Caller } from '../base/caller.ts'
import type { Receipt } from '../receipts/receipt.ts'
import { receiptOperations } from '../receipts/receipts.ts'

export interface GateOptions {
  tools: readonly Tool[]
  vessel: Vessel
  store: Store
  ledger: Ledger
  history: History
  clock: Clock
  log: Logger
  policy?: Partial<RetryPolicy> | undefined
  callsPerDay?: number | undefined
}

/** A call whose tool is known and whose arguments are sound. */
interface Job {
  tool: Tool
  input: Record<string, unknown>
  /** The names of the arguments that the tool has no use for. */
  ignored: readonly string[]
  call: Call
  recorder: CallRecorder
}

function upstreamNameOf({ upstream }: Tool): string {
  return typeof upstream === 'object' ? upstream.name : 'Signal K'
}

function searchOwnReceipts(
  store: Store,
  { name, isGuest, login }: Caller,
  words: string[],
): Promise<Receipt[]> {
  if (isGuest) return Promise.resolve([])
  return fromStore(
    store.run(receiptOperations.searchOwnReceipts, {
      caller: name,
      stamps: stampsOf(login),
      words,
    }),
    (cause) => `Receipts cannot be searched because ${cause}.`,
  )
}

/** The only road to a tool. Whatever becomes of a call, it leaves a receipt for each attempt. */
export class Gate implements ToolService {
  readonly tools: readonly Tool[]
  readonly #options: GateOptions
  readonly #runs: Runs
  readonly #allowances: Allowances
  readonly #upstreams = new Map<string, Upstream>()
  readonly #loads = new Map<string, Load>()
  readonly #inFlight = new Set<Promise<CallAnswer>>()

  constructor(options: GateOptions) {
    this.#options = options
    this.tools = options.tools
    this.#runs = new Runs(options.clock)
    this.#allowances = new Allowances(options)
  }

  call(call: Call): Promise<CallAnswer> {
    return this.#track(this.#answer(call))
  }

  refuse(call: Call, fault: Fault): Promise<CallAnswer> {
    return this.#track(this.#answer(call, fault))
  }

  /** Resolves when the calls in flight have been answered and every receipt is handed over. */
  async drain(): Promise<void> {
    await Promise.allSettled(this.#inFlight)
    this.#options.ledger.closeCounts()
  }

  async #track(answer: Promise<CallAnswer>): Promise<CallAnswer> {
    this.#inFlight.add(answer)
    try {
      return await answer
    } finally {
      this.#inFlight.delete(answer)
    }
  }

  async #answer(call: Call, refusal?: Fault): Promise<CallAnswer> {
    const { clock, ledger, log } = this.#options
    const { hash: inputHash, bytes } = measure(call.arguments)
    const runId = this.#runs.idFor(call)
    const recorder = new CallRecorder({ call, runId, inputHash, clock, ledger })
    const tool = this.tools.find(({ name }) => name === call.tool)

    let attempt: AttemptResult
    try {
      const job = this.#check({ tool, call, recorder, bytes, refusal })
      const isUrgent = !(job instanceof Fault) && job.tool.isUrgent?.(job.input, call.caller)
      const limited = isUrgent ? undefined : this.#allowances.spend(call.caller, tool)
      if (limited && (refusal || !this.#allowances.grantsReceipt(call.caller, tool))) {
        const key = JSON.stringify([call.caller.account, tool?.name])
        return recorder.finishCounted(failure(limited), key)
      }
      if (limited) attempt = failure(limited)
      else attempt = job instanceof Fault ? failure(job) : await this.#run(job)
    } catch (error) {
      attempt = failure(toFault(error))
    }
    const { result, fault, notes } = attempt
    if (fault?.errorClass === 'internal_error') {
      log.error({ err: fault.cause, toolCallId: recorder.toolCallId }, 'a tool failed')
    }
    if (notes?.breakerOpened) log.warn({ upstream: notes.breakerOpened }, 'breaker opened')
    log.debug({ toolCallId: recorder.toolCallId, status: result.status }, 'call answered')
    return recorder.finish(attempt)
  }

  #check(given: {
    tool: Tool | undefined
    call: Call
    recorder: CallRecorder
    bytes: number
    refusal: Fault | undefined
  }): Job | Fault {
    const { tool, call, recorder, bytes, refusal } = given
    const isTooLarge = bytes > MAX_ARGUMENT_BYTES
    const { input: repaired, ignored } =
      tool && !isTooLarge ? repair(tool, call.arguments) : { input: call.arguments, ignored: [] }
    recorder.subject = dig(repaired, tool?.subject ?? 'path')

    if (refusal) return refusal
    if (!tool) {
      const listed = this.tools.filter((one) => one.isListedFor?.(call.caller) ?? true)
      const names = listed.map(({ name }) => name).join(', ')
      return new Fault('unknown_tool', 'There is no such tool.', { hint: `Use one of: ${names}.` })
    }
    if (isTooLarge) {
      const display = `${tool.name} was not run: its arguments are past the limit of 16 KB.`
      return new Fault('arguments_too_large', display, { hint: 'Send shorter ones.' })
    }
    const input = validate(tool, repaired)
    return input instanceof Fault ? input : { tool, input, ignored, call, recorder }
  }

  #run(job: Job): Promise<AttemptResult> {
    const { tool, input, call } = job
    const signal = call.signal ?? new AbortController().signal
    const runHere = (): Promise<AttemptResult> => this.#attempt(job, this.#options.vessel, signal)
    // A write has a queue and limits of its own, so that no flood of reads can hold it up.
    if (tool.effect === 'write') return runHere()
    const isLocal = tool.upstream === 'none' || tool.isLocal?.(input) === true
    const shared = isLocal ? 'Purser' : upstreamNameOf(tool)
    const load = this.#load(tool.hasOwnLimits ? tool.name : shared)
    const who = { account: call.caller.account, signal: call.signal }
    return load.run(who, isLocal ? runHere : () => this.#reach(job))
  }

  /** Each upstream has its own, so that a hanging provider cannot hold up the instruments. */
  #load(name: string): Load {
    const load = this.#loads.get(name) ?? new Load()
    this.#loads.set(name, load)
    return load
  }

  /** Runs a tool behind the deadline, retries and breaker of whatever it depends on. */
  async #reach(job: Job): Promise<AttemptResult> {
    const { tool, input, call, recorder } = job
    const provider = typeof tool.upstream === 'object' ? tool.upstream : undefined
    const upstream = this.#upstream(upstreamNameOf(tool))
    // A client's own breaker counts errors for all tools alike, so a provider's fault is no error.
    const resultOf = (fault: Fault, { errorClass }: Fault): AttemptResult => {
      const isProviders = errorClass === 'provider_failed' || errorClass === 'timeout'
      if (!provider || !isProviders) return failure(fault)
      const facts = factsOfFault(fault)
      return { result: checkOutput(tool, provider.unavailable(input), facts), facts, fault }
    }

    let vessel: WatchedVessel
    const reached = await upstream.reach({
      work: (signal) =>
        this.#attempt(
          job,
          (vessel = new WatchedVessel(this.#options.vessel, (name) => this.#upstream(name))),
          signal,
        ),
      hasAnswered: () => vessel.hasAnswered,
      signal: call.signal,
      mayRetry: tool.effect === 'read',
      onRetry: (fault) => recorder.recordRetry(resultOf(fault, fault)),
      onAttempt: () => recorder.startAttempt(),
    })
    if ('result' in reached) return reached.result
    if (provider && reached.fault.errorClass === 'breaker_open') {
      const answer = await this.#withoutProvider(job, reached.fault)
      if (answer) return answer
    }
    const breakerOpened = reached.breakerOpened ? upstream.name : undefined
    return { ...resultOf(reached.fault, reached.cause), notes: { breakerOpened } }
  }

  /** A tool may have an answer of its own while its provider's breaker is open. */
  #withoutProvider(job: Job, fault: Fault): Promise<AttemptResult | undefined> {
    const vessel = new WatchedVessel(this.#options.vessel, (name) => this.#upstream(name), fault)
    const { timeoutMs: ms } = { ...DEFAULT_POLICY, ...this.#options.policy }
    return withDeadline({ ms, upstream: 'Signal K', signal: job.call.signal }, (signal) =>
      this.#attempt(job, vessel, signal),
    ).catch(() => undefined)
  }

  #upstream(name: string): Upstream {
    const { clock, policy } = this.#options
    const upstream =
      this.#upstreams.get(name) ??
      new Upstream({ name, clock, policy: { ...DEFAULT_POLICY, ...policy } })
    this.#upstreams.set(name, upstream)
    return upstream
  }

  async #attempt(job: Job, vessel: Vessel, signal: AbortSignal): Promise<AttemptResult> {
    const { tool, input, call, recorder } = job
    const { caller, takesTasks = false } = call
    const { runId, toolCallId, inputHash } = recorder
    const { store, history, clock } = this.#options
    const output = await tool.run(input, {
      boat: new Boat({ vessel, caller, clock, signal }),
      history: history.viewFor(caller, { signal }),
      pager: new Pager({ store, clock, caller, signal }),
      caller,
      clock,
      signal,
      runId,
      toolCallId,
      inputHash,
      takesTasks,
      tally: (topic) => this.#runs.tally(caller.name, runId, topic),
      searchOwnReceipts: (words) => searchOwnReceipts(store, caller, words),
    })
    const { facts, receipt: notes, task } = output
    try {
      const result = withIgnored(checkOutput(tool, output, facts), job.ignored)
      return { notes, task, facts: withoutSecretText(facts), result }
    } catch (error) {
      // What the call has changed must be committed, even if its result cannot be sent.
      return { ...failure(toFault(error)), notes }
    }
  }
}
