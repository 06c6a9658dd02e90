import { createHistogram } from 'node:perf_hooks'
import type { Filter, Outcome, Receipt, SummaryReply, WriteSummary } from './api-types.ts'
import { isIncomplete } from './completeness.ts'
import { passageOf } from './filter.ts'
import { find, type Found } from './find.ts'
import { isWrite } from './marks.ts'
import { lacksDetail, noOutcomes, toolNameOf, topicsOf } from './outcome.ts'
import { Recent, Tally } from './tallies.ts'
import { Timeline } from './timeline.ts'
import type { View } from './view.ts'
import type { Work } from './work.ts'
import { unresolvedWrites, upToDate, writeOf } from './writes.ts'

/** Purser's own receipts that tell of no trouble with the record. */
const ROUTINE = ['purser.watch', 'purser.pending']

/** The two hashes are a third of a row, and a summary has no use for them. */
const COLUMNS = `seq, run_id, tool_call_id, attempt, tool, subject, caller, status, started_at,
  duration_ms, output_summary, error_class, action`

type Item<Key extends 'breaker_openings' | 'events'> = SummaryReply[Key]['latest'][number]

class Summary {
  readonly #view: View
  readonly #outcomes = noOutcomes()
  readonly #timeline = new Timeline()
  /** In microseconds. */
  readonly #latency = createHistogram()
  readonly #openings = new Recent<Item<'breaker_openings'>>()
  readonly #events = new Recent<Item<'events'>>()
  readonly #writes = new Recent<WriteSummary>()
  readonly #topics = { missing: new Tally(), rescued: new Tally(), stale: new Tally() }
  readonly #tools = new Tally()
  readonly #callers = new Tally()
  readonly #counts = { receipts: 0, calls: 0, retries: 0, questions: 0, lacking_detail: 0 }
  #first: string | null = null
  #last: string | null = null

  constructor(view: View) {
    this.#view = view
  }

  add({ receipt, marks: { kind, outcome } }: Found): void {
    const { seq, started_at: at, error_class, action } = receipt
    const { status, display = null, breaker_opened: breaker } = receipt.output_summary
    this.#counts.receipts++
    this.#first ??= at
    this.#last = at
    if (kind === 'event' && !ROUTINE.includes(receipt.tool)) {
      this.#events.add(seq, { seq, at, event: status, display })
    }
    if (kind === 'question') this.#counts.questions++
    if (kind === 'retry') this.#counts.retries++
    if (kind === 'call' || kind === 'retry') {
      this.#latency.record(Math.min(Math.max(1, Math.round(receipt.duration_ms * 1000)), 2 ** 40))
    }
    if (breaker !== undefined) this.#openings.add(seq, { seq, at, breaker, error_class })
    // A write counts where it was asked for, however much later it is settled.
    if (kind === 'call' && isWrite(this.#view, receipt)) {
      this.#writes.add(action?.action_id ?? seq, writeOf(receipt))
    }
    if (outcome) this.#addCall(receipt, outcome)
  }

  finish(top: number | undefined): Omit<SummaryReply, 'unresolved' | 'passage' | 'incomplete'> {
    const ms = (percentile: number): number => this.#latency.percentile(percentile) / 1000
    const isTimed = this.#latency.count > 0
    const { missing, rescued, stale } = this.#topics
    return {
      first_at: this.#first,
      last_at: this.#last,
      ...this.#counts,
      outcomes: this.#outcomes,
      timeline: this.#timeline.finish(),
      latency_ms: isTimed ? { p50: ms(50), p95: ms(95), p99: ms(99), max: ms(100) } : null,
      breaker_openings: this.#openings.finish(top),
      writes: this.#writes.finish(top),
      events: this.#events.finish(top),
      missed: missing.top(top),
      rescued: rescued.top(top),
      stale: stale.top(top),
      tools: this.#tools.top(top).map(({ path: tool, count }) => ({ tool, count })),
      callers: this.#callers.top(top).map(({ path: caller, count }) => ({ caller, count })),
      distinct: {
        missed: missing.size,
        rescued: rescued.size,
        stale: stale.size,
        tools: this.#tools.size,
        callers: this.#callers.size,
      },
    }
  }

  #addCall(call: Receipt, outcome: Outcome): void {
    const { count = 1 } = call.output_summary
    this.#counts.calls += count
    if (lacksDetail(call)) this.#counts.lacking_detail += count
    this.#outcomes[outcome] += count
    this.#timeline.add(Date.parse(call.started_at), outcome, count)
    this.#tools.add(toolNameOf(call), call, count)
    this.#callers.add(call.caller, call, count)
    if (outcome === 'missing' || outcome === 'rescued' || outcome === 'stale') {
      for (const topic of topicsOf(call, outcome)) this.#topics[outcome].add(topic, call, count)
    }
  }
}

export interface SummaryQuery {
  filter: Filter
  /** The length at which each list is cut. */
  top?: number | undefined
}

export function* summarise(view: View, { filter, top }: SummaryQuery): Work<SummaryReply> {
  const passage = passageOf(view.db, filter) ?? null
  const summary = new Summary(view)
  for (const { rows, progress } of find(view, { filter, columns: COLUMNS })) {
    for (const found of rows) summary.add(found)
    yield { progress }
  }
  const counted = summary.finish(top)
  const latest: WriteSummary[] = []
  for (const write of counted.writes.latest) {
    if (latest.push(upToDate(view, write)) % 50 === 0) yield {}
  }
  const writes = { ...counted.writes, latest }
  const incomplete = yield* isIncomplete(view, filter)
  return { unresolved: unresolvedWrites(view), passage, ...counted, incomplete, writes }
}
