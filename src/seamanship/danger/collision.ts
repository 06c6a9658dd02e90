import type { Boat } from '../../readings/boat.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import { contactText, nameOf } from '../traffic/contact-text.ts'
import { leastRange } from '../traffic/cpa.ts'
import type { Fix } from '../navigation/motion.ts'
import { lengthOf } from '../traffic/target.ts'
import { reckon, select, type Contact } from '../traffic/traffic.ts'
import type { Danger } from './danger.ts'
import type { Harbours } from './harbours.ts'

/** A pass this close and this soon is a risk. */
export const CLOSE_PASS = { metres: 0.5 * METRES_PER_MILE, seconds: 30 * 60 }
/** While we lie still, others are expected to come closer. */
export const AT_REST_PASS_M = 0.1 * METRES_PER_MILE
/** A vessel in her berth is a risk only to one who steers right at her: this, and half her length. */
const BERTHED_PASS_M = 10
/** In a harbour the course changes too often to be projected further. */
const HARBOUR_S = 2 * 60
/** One knot. In a harbour, closing more slowly is swinging to a mooring, or a receiver's noise. */
const HARBOUR_NOISE = 0.51
/** A lost vessel may have turned since, so a wider pass counts. */
const RECKONED_PASS_M = METRES_PER_MILE
/** A vessel at rest is dead ahead if we would hit her, give or take this, within this time. */
const DEAD_AHEAD = { metres: 20, seconds: 6 * 60 }
/** A pass that is not yet a risk is worth knowing of if it is half as wide, within the hour. */
const LATER_PASS = { metres: CLOSE_PASS.metres / 2, seconds: 60 * 60 }
/** One that moves past us at under four knots, and keeps this share of her range, is in company. */
const IN_COMPANY = { speed: 2.06, share: 0.7 }
const IMMINENT_S = 3 * 60
/** Six knots stands in for a speed that is not known. */
const USUAL_SPEED = 3.1

export interface Risks {
  /** Worst first. */
  collisions: Contact[]
  /** At rest and close to our track, but no risk by the rules for a harbour. Nearest first. */
  atRest: Contact[]
  /** Those of `atRest` that we are steering right at. Nearest first. */
  ahead: Contact[]
  /** Will pass close after the half hour, but within the hour. Worst first. */
  later: Contact[]
  /** Near enough to matter, but lost or without a course. Nearest first. */
  unjudged: Contact[]
}

function passesWithin({ approach }: Contact, metres: number, seconds: number): boolean {
  if (!approach?.seconds) return false
  // Two that converge slowly are alongside long before their closest approach.
  const limit = approach.seconds <= seconds ? metres : Math.min(metres, AT_REST_PASS_M)
  return leastRange(approach, seconds) <= limit
}

const isClosePass = (contact: Contact): boolean =>
  contact.target.kind === 'vessel' && passesWithin(contact, CLOSE_PASS.metres, CLOSE_PASS.seconds)

/** Boats that race or cruise together stay close for hours, and hardly come any closer. */
function keepsCompany({ approach, isStill }: Contact): boolean {
  if (!approach || isStill || approach.relativeSpeed >= IN_COMPANY.speed) return false
  return leastRange(approach, CLOSE_PASS.seconds) > IN_COMPANY.share * approach.separation
}

function isLaterPass(contact: Contact, own: Fix): boolean {
  const metres = own.velocity?.speed === 0 ? AT_REST_PASS_M : LATER_PASS.metres
  const { target, isStill } = contact
  const isPassing = target.kind === 'vessel' && !isStill && !keepsCompany(contact)
  return isPassing && passesWithin(contact, metres, LATER_PASS.seconds)
}

/** Lower is worse. A near miss in a quarter of an hour outranks a wide pass in five minutes. */
function margin({ approach }: Contact): number {
  if (!approach) return Infinity
  return approach.distance / CLOSE_PASS.metres + approach.seconds / CLOSE_PASS.seconds / 2
}

/** Whether she could be close by now or within the half hour, for all that is known. */
function isUnjudged(contact: Contact, own: Fix): boolean {
  const { target, leg, approach, isStill } = contact
  const { kind, lastSpeed, ageMs, call } = target
  if (kind !== 'vessel' || call || !leg || approach || isStill) return false
  // One that has been silent for longer than a pass takes has gone by, or out of range.
  if ((ageMs ?? 0) / 1000 > CLOSE_PASS.seconds) return false
  const reckoned = reckon(own, contact)
  if (reckoned)
    return reckoned.distance <= RECKONED_PASS_M && reckoned.seconds <= CLOSE_PASS.seconds
  const reach = ((lastSpeed ?? USUAL_SPEED) + (own.velocity?.speed ?? 0)) * CLOSE_PASS.seconds
  return leg.distance <= reach + CLOSE_PASS.metres
}

/** Whether `judgeCollisions` needs to know of her. */
export const mayCollide = (contact: Contact, own: Fix | null): boolean =>
  !!own?.velocity && (isClosePass(contact) || isLaterPass(contact, own) || isUnjudged(contact, own))

const reachOf = ({ target }: Contact): number => BERTHED_PASS_M + (lengthOf(target) ?? 0) / 2

export async function judgeCollisions(
  boat: Boat,
  { own, contacts, harbours }: { own: Fix | null; contacts: Contact[]; harbours: Harbours },
): Promise<Risks> {
  if (!own?.velocity) return { collisions: [], atRest: [], ahead: [], later: [], unjudged: [] }
  const { speed } = own.velocity
  const isRisk = (contact: Contact): boolean => {
    const { isStill, target, approach } = contact
    if (keepsCompany(contact)) return false
    const inHarbour = harbours.has(contact)
    if (inHarbour && (approach?.relativeSpeed ?? 0) < HARBOUR_NOISE) return false
    if (speed === 0) return passesWithin(contact, AT_REST_PASS_M, CLOSE_PASS.seconds)
    if (!isStill || !(inHarbour || target.state === 'moored')) return true
    return passesWithin(contact, reachOf(contact), inHarbour ? HARBOUR_S : CLOSE_PASS.seconds)
  }
  const isBerthed = (contact: Contact): boolean =>
    contact.target.lastSpeed === null && harbours.has(contact)
  const close = await select(boat, contacts, isClosePass)
  const atRest = await select(boat, close, (contact) => contact.isStill && !isRisk(contact))
  const isAhead = (contact: Contact): boolean =>
    speed >= HARBOUR_NOISE &&
    passesWithin(contact, reachOf(contact) + DEAD_AHEAD.metres, DEAD_AHEAD.seconds)
  const isLater = (contact: Contact): boolean =>
    isLaterPass(contact, own) &&
    !(isClosePass(contact) && isRisk(contact)) &&
    !harbours.has(contact)
  const worstFirst = (a: Contact, b: Contact): number => margin(a) - margin(b)
  return {
    collisions: await select(boat, close, isRisk, worstFirst),
    atRest,
    ahead: await select(boat, atRest, isAhead),
    later: await select(boat, contacts, isLater, worstFirst),
    unjudged: await select(
      boat,
      contacts,
      (contact) => isUnjudged(contact, own) && !isBerthed(contact),
    ),
  }
}

/** There is only just time to turn away. */
export const isImminent = (contact: Contact): boolean =>
  passesWithin(contact, AT_REST_PASS_M, IMMINENT_S)

export const collisionKey = ({ target }: Contact): string => `collision ${target.other.context}`

export function collisionDanger(boat: Boat, contact: Contact): Danger {
  return {
    kind: 'collision',
    key: collisionKey(contact),
    display: `Collision risk: ${contactText(boat, contact)}.`,
    headline: `Collision risk: ${nameOf(contact.target)}.`,
  }
}
