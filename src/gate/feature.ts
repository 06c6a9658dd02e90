import type { Logger } from 'pino'
import type { Clock } from '../base/clock.ts'
import type { Store } from '../db/store.ts'
import type { History } from '../history/history.ts'
import type { Ledger } from '../receipts/ledger.ts'
import type { Notify } from '../signalk/notify.ts'
import type { Vessel } from '../signalk/vessel.ts'
import type { Tool } from './tool.ts'

/** What a host hands to a feature's background work. A tool gets only its `ToolContext`. */
export interface Services {
  readonly vessel: Vessel
  readonly store: Store
  readonly ledger: Ledger
  readonly history: History
  /** Does nothing in a direct bridge, which only reads Signal K. */
  readonly notify: Notify
  /** All that this host serves. */
  readonly tools: readonly Tool[]
  readonly clock: Clock
  readonly log: Logger
}

export type Stop = () => void | Promise<void>

/** The entry of a folder under src/features/. Each is listed in src/host/features.ts, or by the one host that runs it. */
export interface Feature {
  readonly tools?: readonly Tool[]
  /** Starts work that lasts as long as Purser runs. */
  start?(services: Services): Stop | Promise<Stop>
}
