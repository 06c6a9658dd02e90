import type { Caller } from '../base/caller.ts'
import type { PathIndex } from './path-index.ts'
import type { SignalKApi } from './signalk-api.ts'
import type { Converter } from './converter.ts'

/** Where the server's NMEA 0183 and NMEA 2000 parsers file what they hear by AIS. */
export const EVERY_GROUP = ['vessels', 'atons', 'aircraft', 'sar', 'shore.basestations'] as const

export type ContextGroup = (typeof EVERY_GROUP)[number]

/**
 * The one port to Signal K. An adapter keeps `index` fed from the delta stream. Its methods throw a
 * `Fault` when the server fails, and never because something is merely missing. It hides nothing,
 * so a tool gets only a `Boat`, which is one caller's view of it.
 */
export interface Vessel {
  readonly index: PathIndex
  /** True when the server leaves out what ACLs hide, so that hidden and missing look the same. */
  readonly isFilteredByServer?: boolean
  /**
   * Resolves once the index is known to match the server at and below these paths (`''` is the
   * whole boat). Every tool awaits this before it reads, so the index cannot hide an outage.
   */
  refresh(paths: readonly string[], signal: AbortSignal): Promise<void>
  /** The caller's Signal K unit preferences. */
  converter(caller: Caller): Converter
  /** The models of one group, but for the own boat's, keyed by context. Read-only, and unchecked. */
  others(
    signal: AbortSignal,
    group: ContextGroup,
  ): Promise<Iterable<[context: string, model: unknown]>>
  /** An API's reply, unchecked. Undefined if the server lacks the API, its provider or the thing. */
  ask<Query>(api: SignalKApi<Query>, query: Query, signal: AbortSignal): Promise<unknown>
}
