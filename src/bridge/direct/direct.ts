import { basename, resolve } from 'node:path'
import type { Logger } from 'pino'
import type { Clock } from '../../base/clock.ts'
import { DEFAULT_POLICY, type RetryPolicy } from '../../base/upstream.ts'
import type { HistorySettings } from '../../history/history.ts'
import { openRecords, startPurser } from '../../host/purser.ts'
import { within } from '../../base/timeout.ts'
import type { Store } from '../../db/store.ts'
import { toStoreError } from '../../db/store-error.ts'
import type { Backend } from '../backend.ts'
import { SignalKClient } from '../signalk/client.ts'
import { RestVessel } from './rest-vessel.ts'
import { knownPathOperations } from '../../host/known-paths-table.ts'

const OPEN_WAIT_MS = 10_000

export interface DirectOptions extends HistorySettings {
  url: URL
  db: string
  log: Logger
  clock: Clock
  policy?: Partial<RetryPolicy> | undefined
  callsPerDay?: number | undefined
  retentionDays?: number | undefined
  maxDatabaseMB?: number | undefined
}

/** A full, locked or slow disk may recover, and reads go on meanwhile. A wrong path will not. */
async function checkUsable(store: Store): Promise<void> {
  try {
    await within(OPEN_WAIT_MS, store.run(knownPathOperations.rememberPaths, []), undefined)
  } catch (error) {
    const { trouble, message } = toStoreError(error)
    if (trouble === 'full' || trouble === 'locked') return
    await store.close()
    const advice = 'Give --db a file in a folder that this user can write to.'
    throw new Error(`cannot keep receipts in ${store.file}: ${message}. ${advice}`, {
      cause: error,
    })
  }
}

/** Runs the read tools in this process, for a server that has no plugin. */
export async function startDirect({ url, db, ...options }: DirectOptions): Promise<Backend> {
  const { log, clock, policy } = options
  const records = openRecords({ file: resolve(db) }, clock)
  const { store, ledger } = records
  ledger.on('change', () =>
    log.warn({ trouble: ledger.trouble, setAside: ledger.setAside }, 'the database changed state'),
  )
  await checkUsable(store)

  const signalK = new SignalKClient(url)
  const { timeoutMs } = { ...DEFAULT_POLICY, ...policy }
  const vessel = new RestVessel({ signalK, clock, log, timeoutMs })
  vessel.index.hasSensorsTab = false
  const [purser] = await Promise.all([
    startPurser({ ...options, ...records, vessel, historyKeeper: `bridge ${basename(db)}` }),
    vessel.start(),
  ])
  const { gate, history } = purser
  return {
    tools: gate.tools,
    call: (call) => gate.call(call),
    refuse: (call, fault) => gate.refuse(call, fault),
    status() {
      if (ledger.trouble !== undefined) return `Receipts are not being saved: ${ledger.trouble}`
      const forgetting = history.trouble && `History is not being saved: ${history.trouble}`
      return vessel.trouble ?? forgetting ?? `Reading ${signalK.name}`
    },
    async close() {
      await purser.stop()
      vessel.close()
      signalK.close()
    },
  }
}
