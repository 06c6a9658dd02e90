import { isoTime } from '../../base/clock.ts'
import { mapInSlices } from '../../base/slices.ts'
import { counted, messageOf, sentences } from '../../base/text.ts'
import type { Services } from '../../gate/feature.ts'
import { sha256, type Receipt } from '../../receipts/receipt.ts'
import { encode, type Collector } from './collector.ts'
import { forwardingOperations, type Backlog, type Progress } from './operations.ts'
import type { Delivery } from './reply.ts'
import { spanOf, type Sender } from './spans.ts'

/** Encoding is one step that cannot be sliced, so a batch is kept small. */
const MAX_BATCH = 50
/** Charged to the allowance for each request, for its headers and its reply. */
const REQUEST_BYTES = 1000

const costOf = (body: Buffer): number => body.length + REQUEST_BYTES

export interface Pace {
  /** Receipts that come within this time share a request. */
  gatherMs: number
  /** After a first failure. It doubles up to `longestMs`, which is also how often an idle one looks. */
  retryMs: number
  longestMs: number
}

const PACE: Pace = { gatherMs: 5000, retryMs: 2000, longestMs: 600_000 }
const LONGEST_RETRY_AFTER_MS = 6 * 3600_000

interface Batch {
  body: Buffer
  size: number
  throughSeq: number
}

export interface ForwarderOptions extends Pick<Services, 'store' | 'ledger' | 'clock'> {
  collector: Collector
  sender: () => Sender
  dailyBytes: number
  /** Told how far behind it is, whenever that changes. */
  onStatus: (status: string) => void
  pace?: Pace | undefined
}

/** Sends the chain ashore in order. The database is the queue, so it holds one batch at most. */
export class Forwarder {
  readonly #options: ForwarderOptions
  readonly #pace: Pace
  readonly #stopping = new AbortController()
  #timer: NodeJS.Timeout | undefined
  #running: Promise<void> = Promise.resolve()
  /** Whether a new receipt should start a round, which it must not while one is due or put off. */
  #isIdle = false
  #hasNews = false
  #failures = 0
  #batchSize = MAX_BATCH
  #trouble: string | undefined

  constructor(options: ForwarderOptions) {
    this.#options = options
    this.#pace = options.pace ?? PACE
    options.ledger.on('commit', this.#onCommit)
    this.#schedule(0)
  }

  async stop(): Promise<void> {
    this.#stopping.abort()
    this.#options.ledger.off('commit', this.#onCommit)
    clearTimeout(this.#timer)
    await this.#running
  }

  readonly #onCommit = (): void => {
    this.#hasNews = true
    if (this.#isIdle) this.#schedule(this.#pace.gatherMs)
  }

  #schedule(ms: number | 'idle'): void {
    clearTimeout(this.#timer)
    if (this.#stopping.signal.aborted) return
    this.#isIdle = ms === 'idle' && !this.#hasNews
    // Another process may share the database, so an idle forwarder still looks now and then.
    const whenIdle = this.#isIdle ? this.#pace.longestMs : this.#pace.gatherMs
    this.#timer = setTimeout(this.#run, ms === 'idle' ? whenIdle : ms).unref()
  }

  readonly #run = (): void => {
    this.#isIdle = this.#hasNews = false
    this.#running = this.#round()
      .catch((error: unknown) => {
        this.#options.onStatus(`Forwarding has stopped for now: ${messageOf(error)}.`)
        return this.#backOff()
      })
      .then((next) => this.#schedule(next))
  }

  /** Sends one batch, and says when the next round is due. */
  async #round(): Promise<number | 'idle'> {
    const { store, clock, collector } = this.#options
    const backlog = await store.run(forwardingOperations.backlog, {
      destination: sha256(collector.url.href),
      day: isoTime(clock).slice(0, 10),
      limit: this.#batchSize,
    })
    const batch = await this.#batchWithinAllowance(backlog)
    if (!batch) this.#trouble = backlog.count > 0 ? 'today’s allowance is spent' : undefined
    this.#report(backlog)
    if (!batch) return 'idle'

    const { progress } = backlog
    const delivery = await this.#send(batch.body, progress)
    if (delivery.kind === 'taken') {
      // It grows slowly, as each batch that proves too large is airtime wasted.
      this.#batchSize = Math.min(MAX_BATCH, Math.ceil(this.#batchSize * 1.25))
      return this.#moveOn(backlog, batch, delivery)
    }
    if (delivery.kind !== 'refused') return this.#wait(backlog, delivery)
    // Halving the batch finds the span that is at fault, and lets the others through.
    this.#batchSize = Math.max(1, batch.size >> 1)
    if (batch.size > 1) return 0
    if (progress.bytesToday + 2 * REQUEST_BYTES > this.#options.dailyBytes)
      return this.#wait(backlog, delivery)
    // A collector that refuses even an empty request has no quarrel with this span.
    const probe = await this.#send(await encode([]), progress)
    if (probe.kind !== 'taken') return this.#wait(backlog, probe)
    return this.#moveOn(backlog, batch, { rejected: 1, reason: delivery.reason })
  }

  /** The bytes are charged to `progress` first, so that a restart in mid-request cannot spend them twice. */
  async #send(body: Buffer, progress: Progress): Promise<Delivery> {
    const { store, collector } = this.#options
    const charge = (bytes: number): Promise<void> => {
      progress.bytesToday += bytes
      return store.run(forwardingOperations.save, progress)
    }
    await charge(costOf(body))
    const delivery = await collector.send(body, this.#stopping.signal)
    if (delivery.kind === 'retry' && !delivery.wasSent) await charge(-costOf(body))
    return delivery
  }

  async #moveOn(
    { progress, pruned }: Backlog,
    { size, throughSeq }: Batch,
    { rejected, reason }: { rejected: number; reason: string },
  ): Promise<number> {
    await this.#options.store.run(forwardingOperations.save, {
      ...progress,
      throughSeq,
      lost: progress.lost + pruned + Math.min(rejected, size),
      refusal: rejected > 0 ? reason : progress.refusal,
    })
    this.#failures = 0
    this.#trouble = undefined
    return 0
  }

  /** What a retry cannot mend is tried only now and then, to see whether someone has mended it. */
  #wait(backlog: Backlog, failure: Delivery): number {
    this.#trouble = failure.reason
    this.#report(backlog)
    if (failure.kind !== 'retry') return this.#pace.longestMs
    return Math.max(this.#backOff(), Math.min(failure.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS))
  }

  async #batchWithinAllowance({
    receipts,
    firstAnswers,
    progress,
  }: Backlog): Promise<Batch | undefined> {
    const left = this.#options.dailyBytes - progress.bytesToday
    if (left <= REQUEST_BYTES) return undefined
    const sender = this.#options.sender()
    const spans = await mapInSlices(receipts, (receipt) =>
      spanOf(receipt, sender, firstAnswers.includes(receipt.seq)),
    )
    for (let size = spans.length; size > 0; size >>= 1) {
      const body = await encode(spans.slice(0, size))
      if (costOf(body) <= left)
        return { body, size, throughSeq: (receipts[size - 1] as Receipt).seq }
    }
    return undefined
  }

  #backOff(): number {
    const { retryMs, longestMs } = this.#pace
    // The jitter keeps a fleet from coming back all at once.
    return Math.min(longestMs, retryMs * 2 ** this.#failures++) * (0.75 + Math.random() / 4)
  }

  #report({ count, receipts: [oldest], pruned, progress }: Backlog): void {
    const to = `Forwarding to ${this.#options.collector.url.host}`
    const since = oldest && `${oldest.started_at.slice(0, 16).replace('T', ' ')} UTC`
    const why = this.#trouble ? `: ${this.#trouble}` : ''
    const lost = progress.lost + pruned
    this.#options.onStatus(
      sentences(
        since
          ? `${to} is ${counted(count, 'receipt')} behind, since ${since}${why}.`
          : `${to} is up to date.`,
        lost > 0 &&
          `${counted(lost, 'receipt')} will never arrive, being pruned first or turned down there.`,
        progress.refusal && `The last refusal: ${progress.refusal}.`,
      ),
    )
  }
}
