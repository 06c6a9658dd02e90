import type { Clock } from '../../base/clock.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Entry, ReportWatcher } from '../../signalk/entry.ts'
import type { PathIndex } from '../../signalk/path-index.ts'
import type { EventLog } from '../event-log.ts'
import type { Meter } from '../meter.ts'

export interface ObserverContext {
  readonly index: PathIndex
  readonly clock: Clock
  readonly events: EventLog
  /** Fires when Purser stops. */
  readonly signal: AbortSignal
  /** The boat with nothing hidden. */
  readonly boat: () => Boat
  readonly addMeter: (meter: Meter) => void
  /** Notes that a reading goes unrecorded for lack of room. */
  readonly turnAway: (path: string) => void
  /** Starts a new point in every series now, so that no point spans this moment. */
  readonly splitMinute: () => void
  readonly onReport: (path: string, watcher: ReportWatcher) => void
}

/** Keeps an eye on one side of the boat, and feeds meters and the event log. Times are monotonic. */
export interface Observer {
  /** Called once for each path of the boat, after its first value. */
  meet?(entry: Entry, now: number): void
  /** Called every few seconds. */
  look?(now: number): void | Promise<void>
  /** Called before the meters close the minute that ended at `end`. */
  beforeClose?(end: number, now: number): void
}
