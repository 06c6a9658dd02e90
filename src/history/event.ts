import { OWN_NOTIFICATIONS } from '../signalk/notify.ts'
import type { Origin } from './point.ts'

/** The gravest first. */
export const EVENT_KINDS = [
  'man_overboard',
  'distress',
  'collision',
  'anchor_drag',
  'hazard',
  'alarm',
  'close_pass',
  'instruments_lost',
  'sensor_lost',
  'pump',
  'engine',
  'autopilot',
  'anchor',
  'passage',
  'restart',
  'overflow',
] as const

export type EventKind = (typeof EVENT_KINDS)[number]

export const DANGER_EVENTS: readonly EventKind[] = [
  'man_overboard',
  'distress',
  'collision',
  'anchor_drag',
  'hazard',
]

/** Purser's own request for an approval, which is no alarm of the boat's. Older records hold it. */
export const APPROVAL_PROMPT = `${OWN_NOTIFICATIONS}approval`

/** An alarm or a danger. */
export const isAlarmOrDanger = ({ kind }: Pick<BoatEvent, 'kind'>): boolean =>
  kind === 'alarm' || DANGER_EVENTS.includes(kind)

/** A danger, or an alarm that is worse than a warning. */
export const isSeriousEvent = ({ kind, state }: Pick<BoatEvent, 'kind' | 'state'>): boolean =>
  DANGER_EVENTS.includes(kind) || state === 'alarm' || state === 'emergency'

/** What is known of an event besides its times. It is put into words only when it is read. */
export interface Particulars {
  /** An alarm's state, or the autopilot's new one. */
  state?: string
  /** The autopilot's state before. */
  before?: string
  /** An alarm's message, or what a danger was. */
  message?: string
  /** An alarm's latest message, where that follows a reading. */
  lastMessage?: string | undefined
  /** The other vessel's name. For a danger, its headline. */
  name?: string
  /** The least distance of another vessel while it lasted. */
  metres?: number
  /** It was already so when Purser first looked, so it began at some earlier time. */
  wasFound?: boolean
  /** It ended only in that its data stopped. */
  wentSilent?: boolean
  /** The alarm was not cleared, but changed its state or its words. */
  wasReplaced?: boolean
}

/** Something that began, and perhaps ended. */
export interface BoatEvent extends Particulars {
  kind: EventKind
  /** Tells it from others of its kind: a path, or another vessel's context. */
  subject: string
  /** Tells apart several that share a subject, such as two sources' alarms on one path. */
  instance?: string | undefined
  at: number
  /** When it last ended. If it has not, the last moment at which it was known to go on. */
  until: number
  /** `cut_off`: it was still going on when Purser stopped. */
  outcome: 'ended' | 'ongoing' | 'cut_off'
  /** More than one where repeats have been folded into it. */
  count: number
  /** How long it was on, over all its times. */
  activeMs: number
  origins: Origin[]
}

/** An event as its run keeps it: numbered, with times from the run's zero. */
export interface RunEvent extends BoatEvent {
  id: number
}

/** On the wall clock. */
export function dated(event: BoatEvent, zeroAt: number): BoatEvent {
  return { ...event, at: zeroAt + event.at, until: zeroAt + event.until }
}
