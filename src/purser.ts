import { Gate, type GateOptions } from './gate/gate.ts'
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
}

export function openRecords(options: WorkerOptions, clock: Clock): Records {
  const store = new Store(options)
  return { store, ledger: new Ledger(store, clock) }
}

export interface PurserOptions extends Omit<GateOptions, 'tools'> {
  /** Served along with the read tools. */
  extraTools?: readonly Tool[]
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
  return {
    gate,
    async stop() {
      stopRemembering()
      await gate.drain()
      await ledger.stop()
      await store.close()
    },
  }
}
