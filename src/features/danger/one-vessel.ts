// The vessel that was asked for: what is known of her, or why none was found.
import { capitalise, counted, identity } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { ago } from '../../readings/notation.ts'
import type { Judgement } from '../../seamanship/danger/judgement.ts'
import { isMotionDisputed } from '../../seamanship/navigation/motion.ts'
import {
  approachText,
  legText,
  motionText,
  nameOf,
  trafficCaveat,
} from '../../seamanship/traffic/contact-text.ts'
import { sideOf, type Description } from '../../seamanship/traffic/description.ts'
import { beamOf, destinationOf, draughtOf, lengthOf } from '../../seamanship/traffic/target.ts'
import type { Contact } from '../../seamanship/traffic/traffic.ts'

export const WANTS = ['where', 'risk', 'identity', 'motion'] as const
export type Want = (typeof WANTS)[number]

const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' })

export interface Sighting {
  boat: Boat
  judgement: Judgement
  /** Ours, in radians true. */
  heading: number | null
  want: Want | undefined
}

/** What follows her name: "is 2.0 nmi away, bearing 000° true (N), on the port bow". */
function whereText({ boat, heading }: Sighting, { target, leg }: Contact): string {
  if (!target.position) return 'has given no position'
  if (!leg) return 'is at an unknown range, as we have no position'
  if (target.lost) return `is lost: last reported ${legText(boat, leg)}, ${ago(target.ageMs)}`
  const side = heading === null ? '' : `, ${sideOf(leg.bearing - heading)}`
  return `is ${legText(boat, leg, target.ageMs)}${side}`
}

function riskText({ boat, judgement: { risks } }: Sighting, contact: Contact): string {
  const { approach, isStill } = contact
  if (!approach) return 'may or may not be closing: her closest approach is unknown'
  const pass = approachText(boat, approach)
  if (risks.collisions.includes(contact)) return `is a collision risk: ${pass}`
  if (risks.ahead.includes(contact)) return `lies at rest dead ahead: ${pass}`
  if (approach.seconds === 0)
    return isMotionDisputed(boat) ? 'may be closing: our own receivers disagree' : 'is not closing'
  return `${isStill ? 'lies still as we close her' : 'is closing'}: ${pass}`
}

function identityText({ boat }: Sighting, { target }: Contact): { known: string; lacking: string } {
  const metres = (value: number | null, what: string): string | null =>
    value === null ? null : `${boat.units.of('length', value)} ${what}`
  const { type, callsign, mmsi } = target
  const destination = destinationOf(target)
  const asked = {
    type: type && `type ${type.toLowerCase()}`,
    size: metres(lengthOf(target), 'long'),
    'call sign': callsign && `call sign ${identity(callsign)}`,
    MMSI: mmsi && `MMSI ${mmsi}`,
    destination: destination && `bound for ${identity(destination)}`,
  }
  const lacking = Object.entries({ name: target.name, ...asked }).filter(([, said]) => !said)
  const known = Object.values(asked).filter(Boolean).join(', ')
  return {
    known: known ? `reports ${known}` : 'reports nothing of herself',
    lacking: OR.format(lacking.map(([what]) => what)),
  }
}

function movingText({ boat }: Sighting, contact: Contact): string {
  const destination = destinationOf(contact.target)
  const motion = motionText(boat, contact)
  const bound = destination ? `, bound for ${identity(destination)}` : ''
  return motion ? `is ${motion}${bound}` : `gives no current course or speed${bound}`
}

const sayOf = ({ target }: Contact, verdict?: boolean): ReturnType<typeof about> =>
  about({
    kind: 'vessel',
    subject: target.other.context,
    label: nameOf(target),
    standing: target.lost ? 'stale' : 'current',
    verdict,
  })

function textsOf(sighting: Sighting, contact: Contact): Record<Want, string> {
  return {
    where: whereText(sighting, contact),
    risk: riskText(sighting, contact),
    motion: movingText(sighting, contact),
    identity: identityText(sighting, contact).known,
  }
}

/** All that is known of her. What was wanted is the answer, and the rest is detail. */
export function vesselFacts(sighting: Sighting, contact: Contact): Fact[] {
  const { boat, judgement, want } = sighting
  const { target, approach, isStill } = contact
  const name = capitalise(nameOf(target))
  const texts = textsOf(sighting, contact)
  const isRisk = [...judgement.risks.collisions, ...judgement.risks.ahead].includes(contact)
  const verdict = want === 'risk' && approach ? isRisk : undefined
  const say = sayOf(contact, verdict)
  // Her place shows that she is the one that was meant, and how old the rest is.
  const answers: Want[] = want && want !== 'where' ? [want, 'where'] : ['where', 'motion']
  const { lacking } = identityText(sighting, contact)
  const [beam, draught] = [beamOf(target), draughtOf(target)]
  return [
    ...say.answer(answers.map((each, n) => `${n === 0 ? name : 'She'} ${texts[each]}.`).join(' ')),
    ...say[want === 'identity' ? 'caveat' : 'detail'](lacking && `She gives no ${lacking}.`),
    ...say.caveat(
      want === 'motion' && !destinationOf(target) && !isStill && 'She gives no destination.',
      want === 'motion' && isStill && 'One AIS report can’t show a slow drag.',
    ),
    ...say.detail(
      ...WANTS.filter((each) => !answers.includes(each)).map((each) => `${name} ${texts[each]}.`),
      beam !== null && `Her beam is ${boat.units.of('length', beam)}.`,
      draught !== null && `She draws ${boat.units.of('depth', draught)}.`,
      target.state && `Her AIS status is ${identity(target.state)}.`,
    ),
  ]
}

/** A line for each of the nearest, where several fit. */
export function severalFacts(
  sighting: Sighting,
  { isSeveral }: Description,
  { first, count }: { first: readonly Contact[]; count: number },
): Fact[] {
  const shown = first.slice(0, 3)
  const choices = first.flatMap(({ target }) => target.name ?? target.mmsi ?? [])
  const which = isSeveral ? {} : { standing: 'ambiguous' as const, choices }
  const lead = `${counted(count, 'vessel')} fit${count > shown.length ? '. The nearest are' : ''}:`
  return [
    ...about({ kind: 'listing', label: 'vessels on AIS', ...which }).answer(lead),
    ...shown.flatMap((contact) => {
      const text = textsOf(sighting, contact)[sighting.want ?? 'where']
      return sayOf(contact).answer(`${capitalise(nameOf(contact.target))} ${text}.`)
    }),
  ]
}

/** Says what was looked for in Purser's own words, and never in the asker's. */
export function noVesselFacts(
  { boat, judgement: { traffic }, heading }: Sighting,
  { name, type, sector, text }: Description,
  { rangeM, untyped }: { rangeM: number; untyped: number },
): Fact[] {
  const thing = { kind: 'vessel', label: 'vessels on AIS' } as const
  if (name.length === 0 && sector && (!traffic.own || (sector.isFromBow && heading === null))) {
    const lacking = traffic.own ? 'heading' : 'position'
    const why = `What lies ${sector.text} is unknown, as our own ${lacking} is not current.`
    return about({ ...thing, standing: 'no_value' }).answer(why)
  }
  // Words in lower case that name no vessel may be about something else altogether.
  const isName = /\p{Lu}|\d/u.test(text)
  const say = about({ ...thing, standing: name.length > 0 && !isName ? 'unrecognised' : 'missing' })
  const within = rangeM === Infinity ? '' : ` within ${boat.units.of('distance', rangeM)}`
  const what = name.length > 0 ? 'vessel of that name' : (type?.noun ?? 'vessel')
  const where = name.length === 0 && sector ? ` ${sector.text}` : ''
  return [
    ...say.answer(`No ${what} is heard on AIS${where}${within}.`),
    ...about(thing).caveat(
      type && untyped > 0 && `${counted(untyped, 'vessel gives', 'vessels give')} no type.`,
      trafficCaveat(boat, traffic),
    ),
  ]
}
