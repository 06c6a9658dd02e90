import { resolve } from 'node:path'
import type { Logger } from 'pino'
import type { Clock } from '../clock.ts'
import type { ToolService } from '../gate/service.ts'
import { DEFAULT_POLICY, type RetryPolicy } from '../gate/upstream.ts'
import { openRecords, startPurser } from '../purser.ts'
import { within } from '../store/patience.ts'
import type { Store } from '../store/store.ts'
import { toStoreError } from '../store/trouble.ts'
import { Link } from './link.ts'
import { RestVessel } from './rest-vessel.ts'

const OPEN_WAIT_MS = 10_000

export interface DirectOptions {
  url: URL
  db: string
  log: Logger
  clock: Clock
  policy?: Partial<RetryPolicy> | undefined
  callsPerDay?: number | undefined
  retentionDays?: number | undefined
  maxDatabaseMB?: number | undefined
}

export interface Direct {
  readonly service: ToolService
  /** One line for the service manager. */
  status(): string
  /** Finishes the calls in flight and flushes their receipts. */
  close(): Promise<void>
}

/** A full, locked or slow disk may recover, and reads go on meanwhile. A wrong path will not. */
async function checkUsable(store: Store): Promise<void> {
  try {
    await within(OPEN_WAIT_MS, store.run('rememberPaths', []), undefined)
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
export async function startDirect({ url, db, ...options }: DirectOptions): Promise<Direct> {
  const { log, clock, policy } = options
  const records = openRecords({ file: resolve(db) }, clock)
  const { store, ledger } = records
  ledger.on('change', () =>
    log.warn({ trouble: ledger.trouble, setAside: ledger.setAside }, 'the database changed state'),
  )
  await checkUsable(store)

  const link = new Link(url)
  const { timeoutMs } = { ...DEFAULT_POLICY, ...policy }
  const vessel = new RestVessel({ link, clock, log, timeoutMs })
  const [purser] = await Promise.all([
    startPurser({ ...options, ...records, vessel }),
    vessel.start(),
  ])
  return {
    service: purser.gate,
    status() {
      if (ledger.trouble !== undefined) return `Receipts are not being saved: ${ledger.trouble}`
      return vessel.isStreaming ? `Reading ${link.name}` : `No delta stream from ${link.name}`
    },
    async close() {
      await purser.stop()
      vessel.close()
      link.close()
    },
  }
}
