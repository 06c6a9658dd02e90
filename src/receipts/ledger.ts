import { EventEmitter } from 'node:events'
import { basename } from 'node:path'
import { isoTime, type Clock } from '../base/clock.ts'
import { counted, messageOf } from '../base/text.ts'
import { within } from '../base/timeout.ts'
import { DISK_TIMEOUT_MS, NOT_ANSWERING } from '../db/disk-timeout.ts'
import type { Store } from '../db/store.ts'
import { Backlog, type ChainWrite, type Gap, type Round } from './backlog.ts'
import { Mask } from './mask.ts'
import { ownReceipt, type OwnEvent } from './own-receipt.ts'
import type { Receipt, ReceiptDraft } from './receipt.ts'
import { receiptOperations } from './receipts.ts'
import { RefusalTally } from './refusal-tally.ts'
import { UnsavedMarker } from './unsaved-marker.ts'

const RECEIPT_WAIT_MS = 250
const RETRY_MS = 1000
/** The most receipts that wait in memory for a disk that refuses them, and for one that is busy. */
const MAX_HELD = 2000
const MAX_QUEUED = 10_000

/** Saving the settings restarts the plugin. What one ledger still held, the next on that file takes. */
const leftBehind = new Map<string, Backlog>()
/** The ledger that runs on each file. It takes the receipts of work that outlasted an earlier one. */
const running = new Map<string, Ledger>()

function appending(draft: ReceiptDraft): ChainWrite {
  const { appendReceipts, appendUnlessPresent } = receiptOperations
  return {
    run: (store, isRetry) =>
      isRetry ? store.run(appendUnlessPresent, draft) : store.run(appendReceipts, [draft]),
    mayDrop: true,
  }
}

/**
 * The one way into the chain. What the disk refuses is held in order and offered again, and the
 * delay is then recorded as a gap. `commit` gives the receipts of each transaction.
 */
export class Ledger extends EventEmitter<{ change: []; commit: [receipts: Receipt[]] }> {
  /** The name under which a corrupt database was set aside since this ledger started. */
  setAside: string | undefined
  /** What receipts may keep of a text. The host sets it once it has the settings and the boat. */
  mask = new Mask()
  readonly #store: Store
  readonly #clock: Clock
  readonly #backlog: Backlog
  readonly #marker: UnsavedMarker
  readonly #refusals = new RefusalTally((draft) => this.#add(appending(draft)))
  #isSlow = false
  #isWriting = false
  #retry: NodeJS.Timeout | undefined
  #isStopped = false
  #isClosed = false

  constructor({ store, clock }: { store: Store; clock: Clock }) {
    super()
    this.#store = store
    this.#clock = clock
    this.#marker = new UnsavedMarker(store.file)
    const inherited = leftBehind.get(store.file)
    leftBehind.delete(store.file)
    running.set(store.file, this)
    this.#backlog = inherited ?? new Backlog()
    store.on('setAside', (file) => this.#noteSetAside(basename(file)))
    if (inherited) void this.#writeBacklog()
    else if (this.#marker.leftSince !== undefined) this.#noteUnsavedAtExit(this.#marker.leftSince)
  }

  /** Why receipts are not reaching the disk, while they are not. */
  get trouble(): string | undefined {
    return this.#backlog.gap?.cause ?? (this.#isSlow ? NOT_ANSWERING : undefined)
  }

  /** Resolves true once the receipt is on the disk, or false if it isn't within 250 ms. */
  record(draft: ReceiptDraft): Promise<boolean> {
    return this.commit(appending(draft), RECEIPT_WAIT_MS)
  }

  /** Like `record`, for something that is no tool call, such as the answer to a question. */
  recordOwn(event: Omit<OwnEvent, 'at'> & { at?: string }): Promise<boolean> {
    return this.record(ownReceipt({ at: isoTime(this.#clock), ...event }, this.mask))
  }

  /** Like `record`, for a change that must share a transaction with its receipt. Never rejects. */
  async commit(write: ChainWrite, waitMs = DISK_TIMEOUT_MS): Promise<boolean> {
    if (this.#isClosed) return this.#passOn(write, waitMs)
    return this.#add(write) && this.isFlushed(waitMs)
  }

  /** Whether every receipt so far reaches the disk in time. Never rejects. */
  async isFlushed(waitMs = DISK_TIMEOUT_MS): Promise<boolean> {
    const saving = this.flush().then(
      () => true,
      () => false,
    )
    const isSaved = await within(waitMs, saving, undefined)
    if (isSaved === undefined) this.#setSlow(true)
    return isSaved ?? false
  }

  /** For a change that should fail rather than happen late, such as a pruning. It is not held. */
  async commitOrFail(write: ChainWrite): Promise<Receipt[]> {
    const receipts = await write.run(this.#store, false)
    this.#announce(receipts)
    return receipts
  }

  /** Counts a refused call into a receipt that is written later. Returns its `tool_call_id`. */
  count(key: string, draft: ReceiptDraft): string {
    const toolCallId = this.#refusals.add(key, draft)
    this.#markUnsaved()
    return toolCallId
  }

  /** Writes the counted receipts now, so that none spans the start or end of a passage. */
  closeCounts(): void {
    this.#refusals.closeAll()
  }

  /** Resolves when every receipt so far is on the disk, and rejects if the disk refuses one. */
  flush(): Promise<void> {
    void this.#writeBacklog()
    return this.#backlog.whenSaved()
  }

  /** Makes a last try. What is still held goes to the next ledger, or becomes a gap after an exit. */
  async stop(): Promise<void> {
    this.#isStopped = true
    clearTimeout(this.#retry)
    this.closeCounts()
    const drained = async (): Promise<void> => {
      // The end of a gap adds a receipt of its own.
      while (this.#backlog.size > 0) await this.flush()
    }
    await within(RETRY_MS, drained(), undefined).catch(() => undefined)
    this.#isClosed = true
    if (running.get(this.#store.file) === this) running.delete(this.#store.file)
    if (this.#backlog.size > 0) {
      this.#openGap(NOT_ANSWERING)
      leftBehind.set(this.#store.file, this.#backlog)
    }
    this.#markUnsaved()
    await within(RETRY_MS, this.#marker.settled(), undefined)
  }

  /** A question or a call can end just after a settings save has closed this ledger. */
  async #passOn(write: ChainWrite, waitMs: number): Promise<boolean> {
    const { file } = this.#store
    const successor = running.get(file)
    if (successor) return successor.commit(write, waitMs)
    const backlog = leftBehind.get(file) ?? new Backlog()
    backlog.add(write)
    leftBehind.set(file, backlog)
    this.#marker.set(true)
    await within(waitMs, this.#marker.settled(), undefined)
    return false
  }

  #add(write: ChainWrite): boolean {
    const room = this.#backlog.gap ? MAX_HELD : MAX_QUEUED
    const isKept = this.#backlog.size < room || !write.mayDrop
    if (isKept) this.#backlog.add(write)
    else this.#openGap('the disk was not keeping up').lost++
    void this.#writeBacklog()
    return isKept
  }

  async #writeBacklog(): Promise<void> {
    if (this.#isWriting) return
    this.#isWriting = true
    clearTimeout(this.#retry)
    let round: Round | undefined
    while (this.#backlog.size > 0 && !round?.error) {
      round = await this.#backlog.offerTo(this.#store, (done) => this.#afterRound(done))
    }
    this.#isWriting = false
    if (round?.error && !this.#isStopped) {
      this.#retry = setTimeout(() => void this.#writeBacklog(), RETRY_MS).unref()
    }
  }

  #afterRound({ receipts, saved, dropped, error }: Round): void {
    for (const { message } of dropped) this.#openGap(message).lost++
    if (error) this.#openGap(error.message)
    else if (this.#backlog.gap) this.#closeGap(this.#backlog.gap, saved + this.#backlog.size)
    if (!error) this.#setSlow(false)
    this.#markUnsaved()
    this.#announce(receipts)
  }

  #announce(receipts: Receipt[]): void {
    try {
      if (receipts.length > 0) this.emit('commit', receipts)
    } catch (error) {
      // A listener's bug must stop neither the receipts nor Signal K.
      process.emitWarning(`A listener for Purser's receipts failed: ${messageOf(error)}`)
    }
  }

  #openGap(cause: string): Gap {
    if (this.#backlog.gap) return this.#backlog.gap
    const gap = (this.#backlog.gap = { since: isoTime(this.#clock), cause, lost: 0 })
    this.#markUnsaved()
    this.emit('change')
    return gap
  }

  #closeGap({ since, cause, lost }: Gap, late: number): void {
    this.#backlog.gap = undefined
    const display =
      `From ${since}, receipts could not be saved because ${cause}. ` +
      `${counted(late, 'receipt')} came late, and ${lost} could not be kept.`
    this.#note({ name: 'gap', errorClass: 'receipt_gap', display, facts: { count: lost, since } })
    this.#isSlow = false
    this.emit('change')
  }

  #noteUnsavedAtExit(since: string): void {
    const display =
      `From ${since}, receipts were waiting in memory, and Purser stopped before it had saved them. ` +
      'Those calls have no receipt, and their number is not known.'
    this.#note({ name: 'gap', errorClass: 'receipt_gap', display, facts: { since } })
  }

  #noteSetAside(name: string): void {
    this.setAside = name
    this.emit('change')
    const display = `The database was corrupt. It was kept as ${name}, and a new one was started.`
    this.#note({ name: 'recovery', errorClass: 'database_corrupt', display })
  }

  /** What befell the record itself is never dropped. */
  #note(event: Omit<OwnEvent, 'at' | 'status'>): void {
    const draft = ownReceipt({ ...event, at: isoTime(this.#clock), status: 'terminal_error' })
    this.#add({ ...appending(draft), mayDrop: false })
  }

  #setSlow(isSlow: boolean): void {
    if (this.#isSlow === isSlow) return
    this.#isSlow = isSlow
    this.#markUnsaved()
    this.emit('change')
  }

  /** Set once an answer has left ahead of its receipt, and cleared only when nothing is waiting. */
  #markUnsaved(): void {
    if (this.trouble !== undefined || !this.#refusals.isEmpty) this.#marker.set(true)
    else if (this.#backlog.size === 0) this.#marker.set(false)
  }
}
