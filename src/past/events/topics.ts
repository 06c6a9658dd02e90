import { DANGER_EVENTS, type BoatEvent, type EventKind } from '../../history/event.ts'
import { isSwitch } from '../../history/kept.ts'
import type { Boat } from '../../readings/boat.ts'

export const EVENT_TOPICS = ['alarms', 'traffic', 'engine', 'pump', 'anchor'] as const
export type EventTopic = (typeof EVENT_TOPICS)[number]

/** A part of what happened that can be asked about by itself. */
interface Topic {
  kinds: readonly EventKind[]
  /** The paths of the alarms that belong to it. */
  alarms?: RegExp
  /** Follows "no". */
  none: string
  /** Why an empty record says nothing, where the boat has no way to tell. */
  whyUnsensed?(
    boat: Boat,
    events: readonly BoatEvent[],
  ): Promise<string | undefined> | string | undefined
}

const PUMP = /bilge|pump/i

export const TOPICS: Readonly<Record<EventTopic, Topic>> = {
  alarms: { kinds: ['alarm', ...DANGER_EVENTS], none: 'alarm or danger' },
  traffic: {
    kinds: ['distress', 'collision', 'close_pass'],
    none: 'collision risk or close pass on AIS',
  },
  engine: {
    kinds: ['engine'],
    alarms: /propulsion|engine/i,
    none: 'run of an engine',
    whyUnsensed: (boat) =>
      boat.childrenOf('propulsion').length > 0 ? undefined : 'no engine reports to Signal K',
  },
  pump: {
    kinds: ['pump'],
    alarms: PUMP,
    none: 'run of a pump',
    async whyUnsensed(boat) {
      const pumps = await boat.mapReadings('', (reading) =>
        isSwitch(reading.path) && PUMP.test(boat.labelOf(reading)) ? reading.path : undefined,
      )
      return pumps.length > 0 ? undefined : 'no pump reports to Signal K'
    },
  },
  anchor: {
    kinds: ['anchor_drag', 'anchor'],
    alarms: /anchor/i,
    none: 'dragging or anchor alarm',
    whyUnsensed: (_boat, events) =>
      events.some(({ kind }) => kind === 'anchor') ? undefined : 'no anchor watch was set',
  },
}

export function belongsTo(
  { kinds, alarms }: Topic,
  { kind, subject, instance = '' }: BoatEvent,
): boolean {
  // A hazard's instance is the check that found it.
  const about = kind === 'hazard' ? instance : kind === 'alarm' ? subject : ''
  const isOwnAlarm = alarms?.test(about) === true
  return kinds.includes(kind) || isOwnAlarm || kind === 'overflow'
}
