import { DANGER_EVENTS, type BoatEvent, type EventKind } from '../../history/event.ts'
import { isSwitch } from '../../history/kept.ts'
import type { Boat } from '../../readings/boat.ts'
import { ago } from '../../readings/notation.ts'
import { LOST_SLOW_MS } from '../../seamanship/traffic/target.ts'

export const EVENT_TOPICS = ['alarms', 'traffic', 'engine', 'pump', 'anchor'] as const
export type EventTopic = (typeof EVENT_TOPICS)[number]

/** A part of what happened that can be asked about by itself. */
interface Topic {
  kinds: readonly EventKind[]
  /** The paths of the alarms that belong to it. */
  alarms?: RegExp
  /** The readings without which it can't be seen. Their loss belongs to it. */
  sensors?: RegExp
  /** Follows "no". */
  none: string
  /** Why an empty record says nothing, where the boat has no way to tell. */
  whyUnsensed?(
    boat: Boat,
    events: readonly BoatEvent[],
  ): Promise<string | undefined> | string | undefined
}

const FIX = /^navigation\.position/
const PUMP = /bilge|pump/i

export const TOPICS: Readonly<Record<EventTopic, Topic>> = {
  alarms: { kinds: ['alarm', ...DANGER_EVENTS], none: 'alarm or danger' },
  traffic: {
    kinds: ['distress', 'collision', 'close_pass'],
    sensors: FIX,
    alarms: /closestApproach|collision|cpa/i,
    none: 'collision risk or close pass on AIS',
    whyUnsensed({ ais: { isFitted, ageMs } }) {
      if (!isFitted) return 'no AIS has ever been heard'
      if (ageMs === null) return 'no AIS has been heard since the last restart'
      return ageMs < LOST_SLOW_MS
        ? undefined
        : `none is on record, but AIS was last heard ${ago(ageMs)}`
    },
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
    sensors: FIX,
    none: 'dragging or anchor alarm',
    whyUnsensed: (_boat, events) =>
      events.some(({ kind }) => kind === 'anchor') ? undefined : 'no anchor watch was set',
  },
}

export function belongsTo(
  { kinds, alarms, sensors }: Topic,
  { kind, subject, instance = '' }: BoatEvent,
): boolean {
  // A hazard's instance is the check that found it.
  const about = kind === 'hazard' ? instance : kind === 'alarm' ? subject : ''
  const isOwnAlarm = alarms?.test(about) === true
  const isOwnLoss = kind === 'sensor_lost' && sensors?.test(subject) === true
  return kinds.includes(kind) || isOwnAlarm || isOwnLoss || kind === 'overflow'
}
