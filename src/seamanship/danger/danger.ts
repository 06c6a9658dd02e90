import type { Position } from '../../readings/plausibility.ts'
import type { Alarm } from './alarms.ts'

/** Worst first. */
export const DANGER_KINDS = ['man_overboard', 'distress', 'collision', 'anchor'] as const

export type DangerKind = (typeof DANGER_KINDS)[number]

export interface Danger {
  kind: DangerKind
  /** The same for as long as this one danger lasts, whatever its figures. It may hold an MMSI. */
  key: string
  /** One sentence that is safe to hear alone. */
  display: string
  /** The same in a few words, for where there is no room. */
  headline: string
  /** The boat's own alarm that tells of it, if one does. */
  alarm?: Alarm
  /** Where the person or the vessel in distress is, if that is known. */
  position?: Position | undefined
}
