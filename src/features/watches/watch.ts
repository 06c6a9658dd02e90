import type { Origin } from '../../history/point.ts'
import type { DangerKind } from '../../seamanship/danger/danger.ts'
import type { Reminder } from './reminder.ts'

export const MAX_WATCHES = 50

/** One reading that a watch follows. */
export interface Sensor {
  readonly path: string
  readonly unit: string | null
  /** The published path whose value is the reading, or holds it. Null for a derived figure. */
  readonly leaf: string | null
  /** What it was called when the watch was set. */
  readonly label: string
  /** How long it may take to report after a restart. Null if it may say nothing until it changes. */
  readonly startUpMs: number | null
  /** For `changes`: the value that it must move from. Each change moves it on. */
  from?: unknown
}

export interface Level {
  /** In the SI unit of what is watched. */
  readonly value: number
  /** In the unit that it was asked in: "25 kn". */
  readonly text: string
}

/** Each holds if it holds for any one of the sensors. */
export type SensorCondition = { readonly sensors: readonly Sensor[] } & (
  | {
      readonly when: 'above' | 'below'
      readonly level: Level
      /** How far back from the level a value must go to be well clear. */
      readonly margin: number
      /** The sign only tells port from starboard, or charge from discharge, and is ignored. */
      readonly isEitherWay: boolean
    }
  | { readonly when: 'on' | 'off' }
  /** Without a level, any change of a switch or a state counts. */
  | { readonly when: 'changes'; readonly level?: Level }
)

/** These take a survey of the traffic. */
export type SurveyCondition = {
  /** The sounder and detectors that it has heard, and so would miss. */
  readonly restsOn?: readonly Sensor[]
  readonly hasHeardAis?: boolean
} & (
  | { readonly when: 'vessel_within'; readonly level: Level }
  /** Without a kind, any danger counts. A boat that has no position can still be flooding. */
  | { readonly when: 'danger'; readonly kind: DangerKind | null; readonly needsFix: boolean }
)

export type Condition =
  | SensorCondition
  | SurveyCondition
  | { readonly when: 'time'; readonly reminder: Reminder }
  | { readonly when: 'test' }

export interface Sounding {
  /** It stays the same for as long as this sounding lasts, since players replay a changed one. */
  readonly message: string
  readonly sinceMs: number
  /** Its causes, so that the same ones are no news after a restart. */
  readonly keys: readonly string[]
  /** The watch ends with this sounding. */
  readonly isLast: boolean
}

export interface Watch {
  /** A number, or `test`. */
  readonly id: string
  readonly condition: Condition
  /** What it reads, by which the right to it is checked. */
  readonly origins: readonly Origin[]
  /** The owner's own words, which the alarm repeats. */
  readonly message: string | null
  /** The Signal K login whose rights it runs under. Null if it was set with security off. */
  readonly principal: string | null
  /** The caller who set it, as receipts name them. */
  readonly owner: string
  readonly setMs: number
  readonly sounding: Sounding | null
}

export const TEST_ID = 'test'

/** Below `notifications.purser.` */
export const notificationOf = ({ id }: Pick<Watch, 'id'>): string => `watch.${id}`
