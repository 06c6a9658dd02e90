import { Gate, type GateOptions } from './gate/gate.ts'
import { PassageWatch } from './review/passage-watch.ts'
import { Reader } from './review/reader.ts'
import { Retention } from './review/retention.ts'
import { Ledger } from './store/ledger.ts'
import { Store } from './store/store.ts'
import { READ_TOOLS } from './tools/index.ts'
import { rememberPaths } from './vessel/memory.ts'
import type { Clock } from './clock.ts'
import type { WorkerOptions } from './store/operations.ts'
import type { Tool } from './tools/tool.ts'

/** The database and the ledger on it. They come first, because write tools are built on them. */
export interface Records {
  readonly store: Store
  readonly ledger: Ledger
  /** For the review's long reads. It starts no thread until it is asked something. */
  readonly reader: Reader
}

export function openRecords(options: WorkerOptions, clock: Clock): Records {
  const store = new Store(options)
  return { store, ledger: new Ledger(store, clock), reader: new Reader(options) }
}

export interface PurserOptions extends Omit<GateOptions, 'tools'> {
  /** Served along with the read tools. */
  extraTools?: readonly Tool[]
  reader?: Reader
  retentionDays?: number | undefined
  maxDatabaseMB?: number | undefined
}

export interface Purser {
  readonly gate: Gate
  /** Finishes the calls in flight, flushes their receipts and closes the database. */
  stop(): Promise<void>
}

/** Everything between a transport and a vessel, for the plugin and the direct bridge alike. */
export async function startPurser(options: PurserOptions): Promise<Purser> {
  const { vessel, store, ledger, extraTools = [] } = options
  const gate = new Gate({ ...options, tools: [...READ_TOOLS, ...extraTools] })
  const stopRemembering = await rememberPaths(vessel.index, store)
  const passages = new PassageWatch({ ...options, index: vessel.index })
  const retention = new Retention(options)
  passages.start()
  retention.start()
  return {
    gate,
    async stop() {
      stopRemembering()
      passages.stop()
      retention.stop()
      await gate.drain()
      await ledger.stop()
      // The last connection to close folds the WAL into the file, and a reader's cannot.
      await options.reader?.stop()
      await store.close()
    },
  }
}
