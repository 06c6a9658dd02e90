import type { Clock } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { plain } from '../../base/text.ts'
import { textOrNull } from '../../signalk/model.ts'
import type { OtherVessel } from '../../signalk/other-vessel.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { Sample } from '../../signalk/sample.ts'
import { distressCallOf, urgencyCallOf, type DistressCall } from './distress-call.ts'
import { isNullIsland } from '../../readings/trusted-fix.ts'

/** AIS reports come at least every 30 s from a vessel under way, and every 3 min from a slow one. */
const LOST_UNDER_WAY_MS = 3 * 60_000
export const LOST_SLOW_MS = 5 * 60_000
/** Three knots. */
const UNDER_WAY = 1.55
/** AIS sends 102.3 kn and 360° for "not available". These are just below them. */
const MAX_SPEED = 52.6
const MAX_COURSE = 2 * Math.PI - 0.0005
/** One AIS report has position and motion together, so motion this much older was left behind. */
const LEFT_BEHIND_MS = 30_000

export type TargetKind = 'vessel' | 'beacon' | 'mark' | 'station' | 'aircraft'

/** Each parser files these under its own context, and a DSC call puts any of them under `vessels`. */
const NOT_VESSELS: readonly { kind: TargetKind; context: RegExp; mmsi: RegExp }[] = [
  { kind: 'station', context: /^shore\./, mmsi: /^(00)?[2-7]\d{6}$/ },
  { kind: 'aircraft', context: /^(aircraft|sar)\./, mmsi: /^111[2-7]\d{5}$/ },
  { kind: 'mark', context: /^atons\./, mmsi: /^99[2-7]\d{6}$/ },
]

const BEACON_TYPES = new Map<string | undefined, Beacon['type']>([
  ['970', 'search-and-rescue beacon'],
  ['972', 'man-overboard beacon'],
  ['974', 'EPIRB'],
])

export interface Beacon {
  type: 'search-and-rescue beacon' | 'man-overboard beacon' | 'EPIRB'
  isTest: boolean
}

/** Anything heard by AIS or DSC, as far as the caller may see it. Its text is a stranger's. */
export interface Target {
  /** The model, for the particulars that only a question about this one target needs. */
  other: OtherVessel
  kind: TargetKind
  mmsi: string | null
  name: string | null
  callsign: string | null
  /** Such as "Tanker", or "Isolated danger" for a mark. */
  type: string | null
  /** What she says of herself, such as "moored". Crews forget to change it. */
  state: string | null
  position: Position | null
  /** Null unless current. */
  speed: number | null
  course: number | null
  /** What she reported with her last position, however long ago. */
  lastSpeed: number | null
  lastCourse: number | null
  /** Since her position arrived. Null if that is unknown. */
  ageMs: number | null
  lost: boolean
  beacon: Beacon | undefined
  call: DistressCall | undefined
  /** Since her last DSC urgency call, if she has made one. Null if that time is unknown. */
  urgencyAgeMs: number | null | undefined
}

function textOf(value: unknown): string | null {
  if (typeof value !== 'string' && typeof value !== 'number') return null
  // AIS pads its text with @.
  return plain(String(value), 40).replace(/[@ ]+$/, '') || null
}

/** Names are bare in the model, unless a plugin has sent them as paths. */
function valueAt(other: OtherVessel, ...keys: string[]): unknown {
  const leaf = other.leafAt(...keys)
  return dig(leaf, 'value') ?? leaf
}

const stampOf = (leaf: unknown): string | null => textOrNull(dig(leaf, 'timestamp'))

/** A target that was in the model before Purser listened is dated as any such value is. */
function found(leaf: unknown, clock: Clock): Sample {
  const sample = new Sample(null)
  const report = { path: '', value: null, source: null, timestamp: stampOf(leaf) }
  sample.find(report, clock.now(), clock.wall())
  return sample
}

/**
 * AIS status 14 ("ais-sart") is a live beacon, and 15 ("default") one under test. The NMEA 2000
 * parser drops status 15, so a beacon that gives no status is taken to be live.
 */
function beaconOf({
  mmsi,
  name,
  state,
}: Pick<Target, 'mmsi' | 'name' | 'state'>): Beacon | undefined {
  const type = BEACON_TYPES.get(mmsi?.length === 9 ? mmsi.slice(0, 3) : undefined)
  if (state === 'ais-sart') return { type: type ?? 'search-and-rescue beacon', isTest: false }
  return type && { type, isTest: state === 'default' || /\bTEST\b/i.test(name ?? '') }
}

function kindOf(other: OtherVessel, mmsi: string | null, speed: number | null): TargetKind {
  if (valueAt(other, 'sensors', 'ais', 'class') === 'BASE') return 'station'
  // Some transponders have a wrong MMSI, so whatever moves like a ship is taken for one.
  const id = (speed ?? 0) > 0 ? '' : (mmsi ?? '')
  const match =
    NOT_VESSELS.find(({ context }) => context.test(other.context)) ??
    NOT_VESSELS.find((each) => each.mmsi.test(id))
  return match?.kind ?? 'vessel'
}

/** Reads a target's model, whatever shape it is in. Undefined if the caller may not know of her. */
export function targetFrom(
  other: OtherVessel,
  { clock, isRestricted }: { clock: Clock; isRestricted: boolean },
): Target | undefined {
  const fix = other.leafAt('navigation', 'position')
  const mmsi = textOf(valueAt(other, 'mmsi'))
  const name = textOf(valueAt(other, 'name'))
  const call = distressCallOf(other)
  if (isRestricted && fix === undefined && mmsi === null && name === null && !call) return undefined

  const fixStamp = stampOf(fix)
  const motion = (key: string, limit: number): number | null => {
    const leaf = other.leafAt('navigation', key)
    const value = dig(leaf, 'value')
    const stamp = stampOf(leaf)
    const lagMs = stamp === fixStamp ? 0 : Date.parse(fixStamp ?? '') - Date.parse(stamp ?? '')
    const isSound = typeof value === 'number' && value >= 0 && value < limit
    return isSound && lagMs <= LEFT_BEHIND_MS ? value : null
  }
  const speed = motion('speedOverGround', MAX_SPEED)
  const course = motion('courseOverGroundTrue', MAX_COURSE)
  const value = dig(fix, 'value')
  const position = isPosition(value) && !isNullIsland(value) ? value : null
  const limitMs = (speed ?? 0) > UNDER_WAY ? LOST_UNDER_WAY_MS : LOST_SLOW_MS
  const arrival = position && (other.positionArrival ?? found(fix, clock))
  const ageMs = arrival?.ageMs(clock.now(), limitMs) ?? null
  const isCurrent = ageMs !== null && ageMs <= limitMs
  const state = textOf(valueAt(other, 'navigation', 'state'))?.toLowerCase() ?? null
  const beacon = beaconOf({ mmsi, name, state })
  const type = valueAt(other, 'design', 'aisShipType') ?? valueAt(other, 'atonType')
  // The radio's clock may be wrong, but it stamped the call and the position alike.
  const heardAt = ageMs === null ? clock.wall() : Date.parse(fixStamp ?? '') + ageMs
  const since = (stamp: number): number | null => (heardAt >= stamp ? heardAt - stamp : null)
  const urgency = urgencyCallOf(other)
  return {
    other,
    kind: beacon ? 'beacon' : kindOf(other, mmsi, speed),
    mmsi,
    name,
    callsign: textOf(valueAt(other, 'communication', 'callsignVhf')),
    type: textOf(dig(type, 'name')),
    state,
    position,
    speed: isCurrent ? speed : null,
    course: isCurrent ? course : null,
    lastSpeed: speed,
    lastCourse: course,
    ageMs,
    lost: position !== null && !isCurrent,
    beacon,
    call: call && {
      nature: call.nature,
      ageMs: since(call.stamp),
    },
    urgencyAgeMs: urgency === undefined ? undefined : since(urgency),
  }
}

function metres(value: unknown): number | null {
  return typeof value === 'number' && value > 0 && value < 1000 ? value : null
}

export function lengthOf({ other }: Target): number | null {
  return metres(dig(valueAt(other, 'design', 'length'), 'overall'))
}

export function beamOf({ other }: Target): number | null {
  return metres(valueAt(other, 'design', 'beam'))
}

export function draughtOf({ other }: Target): number | null {
  const draft = valueAt(other, 'design', 'draft')
  return metres(dig(draft, 'current') ?? dig(draft, 'maximum'))
}

/** AIS's number for her type. */
export function typeCodeOf({ other }: Target): number | null {
  const id = Number(dig(valueAt(other, 'design', 'aisShipType'), 'id'))
  return id > 0 ? id : null
}

export function destinationOf({ other }: Target): string | null {
  return textOf(valueAt(other, 'navigation', 'destination', 'commonName'))
}
