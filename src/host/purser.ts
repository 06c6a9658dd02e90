import { Gate, type GateOptions } from '../gate/gate.ts'
import { History, type HistorySettings } from '../history/history.ts'
import { Reader } from '../features/review/reader.ts'
import { loadParticulars } from '../features/particulars/load.ts'
import { Retention } from '../receipts/retention.ts'
import { Ledger } from '../receipts/ledger.ts'
import { Store, workerBeside } from '../db/store.ts'
import { FEATURES } from './features.ts'
import { rememberPaths, type PathMemory } from './remembered-paths.ts'
import type { Clock } from '../base/clock.ts'
import type { DatabaseOptions } from '../db/messages.ts'
import type { Feature } from '../gate/feature.ts'
import type { Notify } from '../signalk/notify.ts'
import { Mask } from '../receipts/mask.ts'

/** The database and the ledger on it. They come first, because write tools are built on them. */
export interface Records {
  readonly store: Store
  readonly ledger: Ledger
  /** For the review's long reads. It starts no thread until it is asked something. */
  readonly reader: Reader
}

export function openRecords(options: DatabaseOptions, clock: Clock): Records {
  const store = new Store(workerBeside(import.meta.url, 'store-worker'), options)
  return { store, ledger: new Ledger({ store, clock }), reader: new Reader(options) }
}

export interface PurserOptions extends Omit<GateOptions, 'tools' | 'history'>, HistorySettings {
  /** What only this host runs, besides `FEATURES`. */
  extraFeatures?: readonly Feature[]
  notify?: Notify
  reader?: Reader
  keepAnswers?: boolean | undefined
  retentionDays?: number | undefined
  maxDatabaseMB?: number | undefined
}

export interface Purser {
  readonly gate: Gate
  readonly pathMemory: PathMemory
  readonly history: History
  /** Finishes the calls in flight, flushes their receipts and closes the database. */
  stop(): Promise<void>
}

/** Everything between a transport and a vessel, for the plugin and the direct bridge alike. */
export async function startPurser(options: PurserOptions): Promise<Purser> {
  const {
    vessel,
    store,
    ledger,
    keepAnswers,
    extraFeatures = [],
    notify = () => undefined,
  } = options
  const features = [...FEATURES, ...extraFeatures]
  ledger.mask = new Mask({ keepAnswers, index: vessel.index })
  const history = new History({ ...options, beside: store })
  await history.start()
  const gate = new Gate({ ...options, history, tools: features.flatMap(({ tools = [] }) => tools) })
  const [pathMemory] = await Promise.all([
    rememberPaths(vessel.index, store, options.clock),
    loadParticulars(vessel.index, store),
  ])
  const stops = await Promise.all(
    features.map(async (feature) =>
      feature.start?.({ ...options, history, notify, tools: gate.tools }),
    ),
  )
  const retention = new Retention(options)
  retention.start()
  return {
    gate,
    pathMemory,
    history,
    async stop() {
      pathMemory.stop()
      retention.stop()
      await gate.drain()
      await Promise.all(stops.map(async (stop) => stop?.()))
      const historyStopped = history.stop()
      await ledger.stop()
      // The last connection to close folds the WAL into the file, and a reader's cannot.
      await options.reader?.stop()
      await store.close()
      await historyStopped
    },
  }
}
