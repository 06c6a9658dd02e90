import { identity, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { inDegrees, inKnots, inMiles, rounded } from '../../readings/brief.ts'
import { ago, compass, duration } from '../../readings/notation.ts'
import type { Leg } from '../navigation/geodesy.ts'
import { isMotionDisputed } from '../navigation/motion.ts'
import { beamOf, destinationOf, lengthOf, type Target, type TargetKind } from './target.ts'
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

/** `2.0 nmi away, bearing 000° true (N)` */
export function legText(boat: Boat, { distance, bearing }: Leg): string {
  return `${boat.units.of('distance', distance)} away, bearing ${compass(bearing, 'true')}`
}

/** Who, where, and how close she will come, without a full stop. */
export function contactText(boat: Boat, { target, leg, approach }: Contact): string {
  const name = nameOf(target)
  if (!leg) return `${name}, range unknown`
  const where = legText(boat, leg)
  if (target.lost) return `${name}, lost: last reported ${where}, ${ago(target.ageMs)}`
  const heard = (target.ageMs ?? 0) > WORTH_DATING_MS ? ` as of ${ago(target.ageMs)}` : ''
  const intro = `${name}, ${where}${heard}`
  if (!approach) return `${intro}, closest approach unknown`
  const { distance, seconds, passing } = approach
  if (seconds === 0)
    return `${intro}, ${isMotionDisputed(boat) ? 'closest approach in doubt' : 'not closing'}`
  const closest = `closest approach ${boat.units.of('distance', distance)} in ${duration(seconds)}`
  return `${intro}, ${closest}${passing ? `, passing ${passing}` : ''}`
}

export function particularFigures({ target, approach }: Contact): Record<string, unknown> {
  return {
    callsign: target.callsign,
    type: target.type,
    length_m: lengthOf(target),
    destination: destinationOf(target),
    passing: approach?.passing ?? null,
  }
}

/** What a vessel says of herself: type, size, motion and destination. Empty if she says nothing. */
export function particularsText(boat: Boat, { target, isStill }: Contact): string {
  const { kind, type, speed, course, state } = target
  if (kind !== 'vessel') return ''
  const [length, beam, destination] = [lengthOf(target), beamOf(target), destinationOf(target)]
  const heading = course === null ? '' : ` on course ${compass(course, 'true')}`
  const atRest = state === 'moored' || state === 'anchored' ? state : 'lying still'
  const facts = [
    type && `type ${type.toLowerCase()}`,
    length && `${boat.units.of('length', length)} long`,
    beam && `${boat.units.of('length', beam)} wide`,
    speed !== null && (isStill ? atRest : `making ${boat.units.of('speed', speed)}${heading}`),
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
  if (count > 0) {
    return 'No AIS position is current, so the receiver may be off and present traffic is unknown.'
  }
  return sentences(
    `Signal K holds no ${shadow ? 'other AIS reports' : 'AIS reports at all'}, so traffic is unknown:`,
    'there may be no working receiver.',
  )
}
