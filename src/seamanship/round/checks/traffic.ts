import { counted } from '../../../base/text.ts'
import type { Boat } from '../../../readings/boat.ts'
import { ago, duration } from '../../../readings/notation.ts'
import { collisionKey } from '../../danger/collision.ts'
import type { Judgement } from '../../danger/judgement.ts'
import { isMotionDisputed } from '../../navigation/motion.ts'
import { rangeText } from '../../navigation/range-text.ts'
import { aisSilence, contactText, isAisHeard, legText, nameOf } from '../../traffic/contact-text.ts'
import type { Contact } from '../../traffic/traffic.ts'
import { concern, fine, notFitted, notSeen, type Check, type Finding } from '../check.ts'

const SPOKEN_PASSES = 2

/** A Pan-Pan is no distress, so it is not among the dangers. */
function urgencyCall(boat: Boat, { urgent }: Judgement): Finding | undefined {
  const [nearest, ...rest] = urgent
  if (!nearest) return undefined
  const { target, leg } = nearest
  const when = typeof target.urgencyAgeMs === 'number' ? ago(target.urgencyAgeMs) : 'time unknown'
  const where = leg && !target.lost ? `, ${legText(boat, leg)}` : ''
  const others = rest.length > 0 ? `, and from ${counted(rest.length, 'other station')}` : ''
  return concern(
    'urgency call',
    `Urgency call (DSC Pan-Pan, ${when}) from ${nameOf(target)}${where}${others}: listen on VHF.`,
    { headline: 'A DSC urgency call was heard.' },
  )
}

/** Why collision risk is not fully known, if there is any traffic that it could matter for. */
function unknownRisk(boat: Boat, { traffic, risks }: Judgement): Finding | false {
  const { own, hasVesselInReach } = traffic
  if (!own?.velocity) {
    const lacking = own
      ? 'our own speed and course over ground are not current'
      : 'we have no current position'
    return hasVesselInReach && notSeen('collision risk', `Collision risk is unknown: ${lacking}.`)
  }
  const [nearest, ...rest] = risks.unjudged
  if (!nearest) {
    const doubt = 'Collision risk is in doubt: our own receivers disagree.'
    return isMotionDisputed(boat) && hasVesselInReach && concern('unjudged traffic', doubt)
  }
  const lead = `Collision risk is unknown for ${counted(rest.length + 1, 'vessel')}`
  const which = `${rest.length > 0 ? ', the nearest' : ''}: ${contactText(boat, nearest)}`
  return concern('unjudged traffic', `${lead}${which}.`, { headline: `${lead}.` })
}

function inOurTrack(boat: Boat, contact: Contact): Finding {
  const { target, leg, approach } = contact
  const range = rangeText(boat, leg?.distance ?? 0)
  const headline = `${nameOf(target)} lies at rest dead ahead`
  return concern(
    collisionKey(contact),
    `${headline}, ${range} off: we reach her in ${duration(approach?.seconds ?? 0)}.`,
    { headline: `${headline}.` },
  )
}

function laterPass(boat: Boat, contact: Contact): Finding {
  return concern(collisionKey(contact), `Close pass to come: ${contactText(boat, contact)}.`, {
    headline: `Close pass to come: ${nameOf(contact.target)}.`,
  })
}

/** What the traffic gives cause to say, short of a danger. */
export function trafficTroubles(boat: Boat, judgement: Judgement): Finding[] {
  const { ahead, later } = judgement.risks
  return [
    ...ahead.slice(0, 1).map((contact) => inOurTrack(boat, contact)),
    urgencyCall(boat, judgement),
    ...later.slice(0, SPOKEN_PASSES).map((contact) => laterPass(boat, contact)),
    unknownRisk(boat, judgement),
  ].filter((finding) => !!finding)
}

function receiver(boat: Boat, { traffic }: Judgement): Finding {
  if (traffic.current > 0) {
    const heard = counted(traffic.current, 'AIS target is', 'AIS targets are')
    return fine('AIS', `${heard} heard. Vessels without AIS are not seen.`)
  }
  const { ageMs, isFitted } = boat.ais
  if (!isFitted && traffic.count === 0)
    return notFitted('AIS', 'No AIS has ever been heard, so traffic is unknown.')
  if (boat.isRestricted) return notSeen('AIS', 'This login sees no ship on AIS.')
  return isAisHeard(boat)
    ? fine('AIS', 'No vessel is heard on AIS just now. Vessels without it are not seen.')
    : notSeen('AIS', aisSilence(ageMs))
}

export const traffic: Check = {
  topic: 'traffic',
  label: 'the traffic',
  alarms: /\bais\b|collision|closestApproach|\bcpa/i,
  whenFine: 'No vessel on AIS is a collision risk.',
  look: ({ boat, judgement }) => [...trafficTroubles(boat, judgement), receiver(boat, judgement)],
}
