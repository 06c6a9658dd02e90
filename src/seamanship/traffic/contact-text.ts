import { identity, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { inDegrees, inKnots, inMiles, rounded } from '../../readings/brief.ts'
import { ago, compass, duration } from '../../readings/notation.ts'
import type { Leg } from '../navigation/geodesy.ts'
import { isMotionDisputed } from '../navigation/motion.ts'
import { rangeText } from '../navigation/range-text.ts'
import type { Approach } from './cpa.ts'
import {
  beamOf,
  destinationOf,
  lengthOf,
  LOST_SLOW_MS,
  type Target,
  type TargetKind,
} from './target.ts'
import type { Contact, Traffic } from './traffic.ts'

/** Under way, a vessel reports at least every half minute. */
const WORTH_DATING_MS = 60_000

export const KIND_NAMES: Record<Exclude<TargetKind, 'vessel' | 'beacon'>, string> = {
  mark: 'navigation mark',
  station: 'shore station',
  aircraft: 'search-and-rescue aircraft',
}

/** The states of a vessel that change what we should do, in plain spelling. */
const STATES = new Map<string | null, string>([
  ['not under command', 'not under command'],
  ['restricted manouverability', 'restricted in her ability to manoeuvre'],
  ['constrained by draft', 'constrained by her draught'],
  ['fishing', 'fishing'],
  ['aground', 'aground'],
])

export interface ContactFigures {
  mmsi: string | null
  name: string | null
  range_nm: number | null
  bearing_deg: number | null
  cpa_nm: number | null
  tcpa_min: number | null
  age_s: number | null
  lost: boolean
  sog_kn: number | null
  cog_deg: number | null
}

export function contactFigures({ target, leg, approach }: Contact): ContactFigures {
  return {
    mmsi: target.mmsi,
    name: target.name,
    range_nm: inMiles(leg?.distance),
    bearing_deg: inDegrees(leg?.bearing),
    cpa_nm: inMiles(approach?.distance),
    tcpa_min: rounded(approach && approach.seconds / 60, 1),
    age_s: rounded(target.ageMs && target.ageMs / 1000, 0),
    lost: target.lost,
    sog_kn: inKnots(target.speed),
    cog_deg: inDegrees(target.course),
  }
}

/** What the target is, unless she is an ordinary vessel. */
export function natureOf({ kind, beacon, type, state }: Target): string | undefined {
  if (beacon) return beacon.type + (beacon.isTest ? ' under test' : '')
  if (kind === 'vessel' || kind === 'beacon') return STATES.get(state)
  return KIND_NAMES[kind] + (kind === 'mark' && type ? `: ${type.toLowerCase()}` : '')
}

export function nameOf(target: Target): string {
  const name = target.name ?? (target.mmsi && `MMSI ${target.mmsi}`)
  const nature = natureOf(target)
  return (name ? identity(name) : 'an unnamed target') + (nature ? ` (${nature})` : '')
}

/** `2.0 nmi away, bearing 000° true (N)`, and given its age, that too if it is worth saying. */
export function legText(boat: Boat, { distance, bearing }: Leg, ageMs?: number | null): string {
  const heard = ageMs && ageMs > WORTH_DATING_MS ? ` as of ${ago(ageMs)}` : ''
  return `${rangeText(boat, distance)} away, bearing ${compass(bearing, 'true')}${heard}`
}

/** `closest approach 0.3 nmi in 12 min, passing ahead` */
export function approachText(boat: Boat, { distance, seconds, passing }: Approach): string {
  if (seconds === 0) return isMotionDisputed(boat) ? 'closest approach in doubt' : 'not closing'
  const closest = `closest approach ${rangeText(boat, distance)} in ${duration(seconds)}`
  return `${closest}${passing ? `, passing ${passing}` : ''}`
}

/** `making 14.0 kn on course 090° true (E)`, or `anchored`. Empty unless her speed is current. */
export function motionText(boat: Boat, { target, isStill }: Contact): string {
  const { speed, course, state } = target
  if (speed === null) return ''
  if (isStill) return state === 'moored' || state === 'anchored' ? state : 'lying still'
  const heading = course === null ? '' : ` on course ${compass(course, 'true')}`
  return `making ${boat.units.of('speed', speed)}${heading}`
}

/** Who, where, and how close she will come, without a full stop. */
export function contactText(boat: Boat, { target, leg, approach }: Contact): string {
  const name = nameOf(target)
  if (!leg) return `${name}, range unknown`
  if (target.lost) return `${name}, lost: last reported ${legText(boat, leg)}, ${ago(target.ageMs)}`
  const pass = approach ? approachText(boat, approach) : 'closest approach unknown'
  return `${name}, ${legText(boat, leg, target.ageMs)}, ${pass}`
}

export interface ParticularFigures {
  callsign: string | null
  type: string | null
  length_m: number | null
  destination: string | null
  passing: string | null
}

export function particularFigures({ target, approach }: Contact): ParticularFigures {
  return {
    callsign: target.callsign,
    type: target.type,
    length_m: lengthOf(target),
    destination: destinationOf(target),
    passing: approach?.passing ?? null,
  }
}

/** What a vessel says of herself: type, size, motion and destination. Empty if she says nothing. */
export function particularsText(boat: Boat, contact: Contact): string {
  const { target } = contact
  const { kind, type } = target
  if (kind !== 'vessel') return ''
  const [length, beam, destination] = [lengthOf(target), beamOf(target), destinationOf(target)]
  const facts = [
    type && `type ${type.toLowerCase()}`,
    length && `${boat.units.of('length', length)} long`,
    beam && `${boat.units.of('length', beam)} wide`,
    motionText(boat, contact),
    destination && `bound for ${identity(destination)}`,
  ].filter(Boolean)
  return facts.length === 0 ? '' : `She reports: ${facts.join(', ')}.`
}

/** A receiver that has died can't be told from an empty sea, so neither is called clear. */
export function aisSilence(ageMs: number | null): string {
  const since = ageMs === null ? 'lately' : `for ${duration(ageMs / 1000)}`
  return `Nothing heard on AIS ${since}: the receiver is off, or no ship is near.`
}

/** What an empty or short list does not prove. */
export function trafficCaveat(boat: Boat, { count, current, shadow }: Traffic): string {
  if (boat.isRestricted) return 'Access rules may hide vessels, and those without AIS are not seen.'
  if (current > 0) return 'Vessels without AIS are not seen.'
  if (count > 0 || boat.ais.isFitted) {
    return 'No AIS position is current, so the receiver may be off and present traffic is unknown.'
  }
  return sentences(
    `Signal K holds no ${shadow ? 'other AIS reports' : 'AIS reports at all'}, so traffic is unknown:`,
    'there may be no working receiver.',
  )
}

/** Whether any vessel has been heard lately, which alone shows that the receiver works. */
export const isAisHeard = ({ ais: { ageMs } }: Boat): boolean =>
  ageMs !== null && ageMs < LOST_SLOW_MS
