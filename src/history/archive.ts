import { access, rename, rm, statfs } from 'node:fs/promises'
import { dirname } from 'node:path'
import type { DatabaseOptions } from '../db/messages.ts'
import type { Operation } from '../db/operation.ts'
import { Store, workerBeside } from '../db/store.ts'
import { StoreError } from '../db/store-error.ts'
import { historyOperations } from './operations.ts'
import type { News } from './saving.ts'

/** A thread costs about 10 MiB, and this one has work only a few times an hour. */
const IDLE_MS = 15_000
/** The last of the disk is left to the receipts. */
const LEAST_FREE_BYTES = 8 * 1024 * 1024

/** history.sqlite, as seen from the main thread. Failures reject with `StoreError`. */
export class Archive {
  readonly #options: DatabaseOptions
  readonly #onCorrupt: () => void
  #store: Store | undefined
  #closing: Promise<unknown> = Promise.resolve()
  #busy = 0
  #idle: NodeJS.Timeout | undefined

  /** `onCorrupt` is called when the file turns out to be corrupt, and a new one has taken its place. */
  constructor(options: DatabaseOptions, onCorrupt: () => void) {
    this.#options = options
    this.#onCorrupt = onCorrupt
  }

  /** A file that has been deleted is let go of, or all that is written to it would vanish. */
  async exists(): Promise<boolean> {
    const isThere = await access(this.#options.file).then(
      () => true,
      () => false,
    )
    if (!isThere && this.#busy === 0) await this.close()
    return isThere
  }

  /** Gives how far into the run the file reached before. */
  async save(news: News): Promise<number> {
    const disk = await statfs(dirname(this.#options.file))
    if (disk.bavail * disk.bsize < LEAST_FREE_BYTES)
      throw new StoreError('full', 'the disk is full')
    await this.exists()
    return this.run(historyOperations.save, news)
  }

  async run<Input, Output>(
    operation: Operation<Input, Output>,
    input: NoInfer<Input>,
  ): Promise<Output> {
    clearTimeout(this.#idle)
    this.#busy++
    try {
      await this.#closing
      return await (this.#store ??= this.#open()).run(operation, input)
    } finally {
      if (--this.#busy === 0) this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref()
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#idle)
    const store = this.#store
    this.#store = undefined
    await (this.#closing = Promise.all([this.#closing, store?.close()]).then(() => undefined))
  }

  #open(): Store {
    const store = new Store(workerBeside(import.meta.url, 'history-worker'), this.#options)
    return store.on('setAside', (aside) => {
      this.#onCorrupt()
      // Only the latest corrupt file is kept, so that a failing card does not fill up with them.
      const tidying = [
        rename(aside, `${this.#options.file}.corrupt`),
        rm(`${aside}-wal`),
        rm(`${aside}-shm`),
      ]
      void Promise.allSettled(tidying)
    })
  }
}
