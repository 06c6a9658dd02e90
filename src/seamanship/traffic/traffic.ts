import { eachInSlices, sortInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import type { OtherVessel } from '../../signalk/other-vessel.ts'
import { EVERY_GROUP } from '../../signalk/vessel.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import { currentNumber } from '../../readings/reading.ts'
import { closestApproach, type Approach } from './cpa.ts'
import { legBetween, type Leg } from '../navigation/geodesy.ts'
import {
  isSwinging,
  liesStill,
  ownFix,
  ownSpeed,
  STILL,
  velocityOf,
  type Fix,
} from '../navigation/motion.ts'
import { targetFrom, type Target } from './target.ts'

/** Two antennas on one boat are about this close, and a neighbour's seldom is. */
const ABOARD_M = 4
/** Nothing further off than this can be on us within half an hour. */
const WITHIN_REACH_M = 24 * METRES_PER_MILE

/** A target as seen from the own boat. */
export interface Contact {
  target: Target
  /** To where she last reported. Null unless both positions are known. */
  leg: Leg | null
  approach: Approach | null
  /** By her last report. */
  isStill: boolean
}

export interface Traffic {
  /** Its velocity is zero while we lie still. */
  own: Fix | null
  /** Our own speed is current, and more than a boat at rest shows. */
  isUnderWay: boolean
  /** How many targets there are, of any kind and age. */
  count: number
  /** How many of them have a current position. */
  current: number
  /** A vessel with a current position is near enough to matter, for all that is known. */
  hasVesselInReach: boolean
  /** A target that was left out because she seems to be the own boat. */
  shadow: Contact | undefined
}

export interface SurveyOptions {
  /** Our anchor is down, and we are inside its circle. */
  isAnchored?: boolean
  /** Also takes marks, base stations and aircraft from their own contexts. */
  withAids?: boolean
  /** Is shown each target once, in no order. `own` is as in `Traffic`. */
  see?: (contact: Contact, own: Fix | null) => void
}

const MADE_FAST = new Set<unknown>(['moored', 'anchored', 'aground'])

/** Her closest approach if she has held her last course and speed, however long ago that was. */
export function reckon(
  own: Fix,
  { target, leg, isStill }: Omit<Contact, 'approach'>,
): Approach | null {
  const { position, lastSpeed, lastCourse, ageMs } = target
  if (!position || !leg) return null
  const velocity = isStill ? STILL : velocityOf(lastSpeed, lastCourse)
  return closestApproach(own, { position, velocity, ageS: (ageMs ?? 0) / 1000 }, leg)
}

function contactWith(target: Target, own: Fix | null): Contact {
  const { position, lastSpeed, state, kind, lost } = target
  const isMadeFast = MADE_FAST.has(state) || kind === 'mark' || kind === 'station'
  const isStill = liesStill(lastSpeed ?? (isMadeFast ? 0 : null), isMadeFast)
  const leg = own && position && legBetween(own.position, position)
  const approach = own && !lost ? reckon(own, { target, leg, isStill }) : null
  return { target, leg, approach, isStill }
}

/**
 * Many boats never tell Signal K their MMSI. Nothing else stays within a boat's length of us at our
 * own speed, once that is over two knots. In a berth a neighbour does, so she must be aboard.
 */
function isShadow({ target, leg, approach }: Contact): boolean {
  const { kind, call, speed, ageMs } = target
  if (kind !== 'vessel' || call || !leg || speed === null) return false
  if (speed < 1) return leg.distance < ABOARD_M
  if (!approach) return false
  const sailedSinceReport = (speed * (ageMs ?? 0)) / 1000
  return approach.relativeSpeed < speed / 3 && approach.separation < 15 + sailedSinceReport / 5
}

const LAST = Number.MAX_SAFE_INTEGER

/** Those without a range come last, the most recently heard ahead. */
export function byRange(a: Contact, b: Contact): number {
  const difference = (a.leg?.distance ?? LAST) - (b.leg?.distance ?? LAST)
  return difference || (a.target.ageMs ?? LAST) - (b.target.ageMs ?? LAST)
}

export const nearer = (known: Contact | undefined, contact: Contact): Contact =>
  known && byRange(known, contact) <= 0 ? known : contact

/** The contacts that pass a test, in order. */
export async function select(
  boat: Boat,
  contacts: readonly Contact[],
  test: (contact: Contact) => unknown,
  order = byRange,
): Promise<Contact[]> {
  const kept: Contact[] = []
  await eachInSlices(contacts, (contact) => test(contact) && kept.push(contact), boat.signal)
  return sortInSlices(kept, order, boat.signal)
}

/** Receivers give no course for a boat that only swings, so she is as good as made fast. */
function ownMotion(boat: Boat, isAnchored: boolean): Pick<Traffic, 'own' | 'isUnderWay'> {
  const [fix, speed] = [ownFix(boat), ownSpeed(boat)]
  const isMadeFast = isAnchored || MADE_FAST.has(boat.read('navigation.state').value)
  const isStill = liesStill(speed, isMadeFast) || (!fix?.velocity && isSwinging(speed))
  const through = currentNumber(boat.read('navigation.speedThroughWater'))
  return {
    own: fix && isStill ? { ...fix, velocity: STILL } : fix,
    isUnderWay: speed === null ? !isMadeFast && !liesStill(through ?? 0, true) : !isStill,
  }
}

/**
 * Goes through every target that the caller may see, and keeps none: thousands of them, held through
 * a call, would bring on a full garbage collection of Signal K's heap.
 * Await `boat.refresh` of `navigation` before this.
 */
export async function surveyTraffic(
  boat: Boat,
  { isAnchored = false, withAids = false, see }: SurveyOptions,
): Promise<Traffic> {
  const { own, isUnderWay } = ownMotion(boat, isAnchored)
  const traffic: Traffic = {
    own,
    isUnderWay,
    count: 0,
    current: 0,
    hasVesselInReach: false,
    shadow: undefined,
  }
  const visit = (other: OtherVessel): void => {
    const target = targetFrom(other, boat)
    if (!target) return
    const contact = contactWith(target, own)
    if (!traffic.shadow && isShadow(contact) && !boat.hasMmsi) {
      traffic.shadow = contact
      return
    }
    traffic.count++
    if (target.position && !target.lost) {
      traffic.current++
      traffic.hasVesselInReach ||=
        target.kind === 'vessel' && (contact.leg?.distance ?? 0) <= WITHIN_REACH_M
    }
    see?.(contact, own)
  }
  await boat.eachOther(visit, withAids ? EVERY_GROUP : undefined)
  return traffic
}
