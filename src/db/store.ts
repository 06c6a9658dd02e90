import { EventEmitter, once } from 'node:events'
import { setTimeout } from 'node:timers/promises'
import { Worker } from 'node:worker_threads'
import type { BatchResult, DatabaseOptions, Job } from './messages.ts'
import type { Operation } from './operation.ts'
import { chosenDriver } from './sqlite.ts'
import { StoreError, toStoreError } from './store-error.ts'

const MAX_QUEUE = 10_000
/** Of the buffers that wait to be handed over. Behind a stuck disk they would fill the memory. */
export const MAX_QUEUED_BYTES = 32 * 1024 * 1024
const CLOSE_WAIT_MS = 3000

interface Waiting extends Job {
  handedOver: readonly ArrayBuffer[]
  resolve(output: unknown): void
  reject(error: StoreError): void
}

/** A thread's entry in the same folder as the module `url`, whether that is source or bundled. */
export function workerBeside(url: string, name: `${string}worker`): URL {
  return new URL(`./${name}.${url.endsWith('.ts') ? 'ts' : 'cjs'}`, url)
}

/**
 * The database, as seen from the main thread. One batch is in flight at a time; jobs that arrive
 * meanwhile form the next, so a burst of calls shares one flush. Failures reject with `StoreError`.
 */
export class Store extends EventEmitter<{ setAside: [file: string] }> {
  readonly file: string
  readonly #options: DatabaseOptions
  readonly #entry: URL
  readonly #queue: Waiting[] = []
  #inFlight: Waiting[] = []
  #worker: Worker | undefined
  #last: Promise<unknown> = Promise.resolve()
  #closed = false

  /** `entry` is the thread's file, which calls `serveStore`. See `workerBeside`. */
  constructor(entry: URL, { file, driver = chosenDriver() }: DatabaseOptions) {
    super()
    this.file = file
    this.#entry = entry
    this.#options = { file, driver }
  }

  /**
   * Resolves once committed. Operations run in order, and those of one turn share a transaction.
   * The buffers in `handedOver` move to the thread without a copy, and are empty here afterwards.
   */
  run<Input, Output>(
    { name }: Operation<Input, Output>,
    input: NoInfer<Input>,
    handedOver: readonly ArrayBuffer[] = [],
  ): Promise<Output> {
    if (this.#closed) return Promise.reject(new StoreError('other', 'the database is closed'))
    if (!this.#hasRoomFor(handedOver)) {
      return Promise.reject(new StoreError('other', 'the disk is not keeping up'))
    }
    const done = new Promise<Output>((resolve, reject) => {
      this.#queue.push({ name, input, handedOver, resolve, reject })
    })
    this.#last = done.catch(() => undefined)
    if (this.#queue.length === 1) queueMicrotask(() => this.#send())
    return done
  }

  /** Finishes what is queued, unless the disk is stuck. */
  async close(): Promise<void> {
    this.#closed = true
    const finished = this.#last.then(async () => {
      const worker = this.#worker
      worker?.postMessage('close')
      if (worker) await once(worker, 'exit')
    })
    const waiting = new AbortController()
    const timeout = setTimeout(CLOSE_WAIT_MS, undefined, { signal: waiting.signal })
    await Promise.race([finished, timeout]).catch(() => undefined)
    waiting.abort()
    const stuck = new StoreError('other', 'the disk did not answer before Purser stopped')
    for (const job of this.#queue.splice(0)) job.reject(stuck)
    void this.#worker?.terminate()
  }

  #hasRoomFor(buffers: readonly ArrayBuffer[]): boolean {
    if (this.#queue.length >= MAX_QUEUE) return false
    if (buffers.length === 0) return true
    const all = [...buffers, ...this.#queue.flatMap(({ handedOver }) => handedOver)]
    return all.reduce((sum, { byteLength }) => sum + byteLength, 0) <= MAX_QUEUED_BYTES
  }

  #send(): void {
    if (this.#inFlight.length > 0 || this.#queue.length === 0) return
    this.#inFlight = this.#queue.splice(0)
    try {
      this.#worker ??= this.#spawn()
      this.#worker.postMessage(
        this.#inFlight.map(({ name, input }): Job => ({ name, input })),
        this.#inFlight.flatMap(({ handedOver }) => handedOver),
      )
    } catch (error) {
      this.#fail(error)
    }
  }

  #spawn(): Worker {
    const worker = new Worker(this.#entry, {
      workerData: this.#options,
      resourceLimits: { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 96 },
    })
    let cause: unknown = new Error('the database thread stopped')
    worker.on('message', (reply: BatchResult) => this.#settle(reply))
    worker.on('error', (error) => (cause = error))
    worker.on('exit', () => {
      this.#worker = undefined
      this.#fail(cause)
    })
    return worker
  }

  #fail(error: unknown): void {
    const { trouble, message } = toStoreError(error)
    this.#settle({ results: this.#inFlight.map(() => ({ trouble, message })) })
  }

  #settle({ results, setAside }: BatchResult): void {
    const jobs = this.#inFlight
    this.#inFlight = []
    this.#send()
    if (setAside !== undefined) this.emit('setAside', setAside)
    results.forEach((result, position) => {
      if ('output' in result) jobs[position]?.resolve(result.output)
      else jobs[position]?.reject(new StoreError(result.trouble, result.message))
    })
  }
}
