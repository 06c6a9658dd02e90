import { fitting } from '../../base/fitting.ts'
import { capitalise, counted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { collisionKey } from '../../seamanship/danger/collision.ts'
import type { Judgement } from '../../seamanship/danger/judgement.ts'
import {
  contactText,
  KIND_NAMES,
  legText,
  nameOf,
  particularsText,
} from '../../seamanship/traffic/contact-text.ts'
import { leastRange } from '../../seamanship/traffic/cpa.ts'
import { nearer, type Contact } from '../../seamanship/traffic/traffic.ts'

const OUTLOOK_S = 3600

/** The least range in the next hour, or infinity for one that is not known to be closing. */
function outlook(contact: Contact | undefined): number {
  return contact?.approach?.seconds ? leastRange(contact.approach, OUTLOOK_S) : Infinity
}

/** What one pass over all the contacts finds, apart from the dangers. */
export class Census {
  /** Vessels with a position, within the range that was asked for. */
  near = 0
  lost = 0
  nearest: Contact | undefined
  /** The vessel that comes closest in the next hour, of those that are closing. */
  closest: Contact | undefined
  readonly aids = new Map<keyof typeof KIND_NAMES, { count: number; nearest: Contact }>()
  readonly rangeM: number

  constructor(rangeM: number) {
    this.rangeM = rangeM
  }

  see(contact: Contact): void {
    const { kind, position, lost } = contact.target
    if (kind === 'beacon') return
    if (kind !== 'vessel') {
      const known = this.aids.get(kind)
      const nearest = nearer(known?.nearest, contact)
      this.aids.set(kind, { count: (known?.count ?? 0) + 1, nearest })
    } else if (position) {
      this.nearest = nearer(this.nearest, contact)
      if (outlook(contact) < outlook(this.closest)) this.closest = contact
      if ((contact.leg?.distance ?? 0) > this.rangeM) return
      this.near++
      if (lost) this.lost++
    }
  }
}

/** How many vessels there are, the nearest, and any that will come closer than she is. */
export function pictureFacts(
  boat: Boat,
  { dangers, risks }: Judgement,
  census: Census,
  { isAboutRisk, listed }: { isAboutRisk: boolean; listed: readonly Contact[] },
): Fact[] {
  const { near, lost, nearest, closest, rangeM } = census
  const all = about({ kind: 'listing', label: 'vessels on AIS' })
  if (!nearest) return all.answer('No other vessel’s position is known.')
  const of = ({ target }: Contact): ReturnType<typeof about> =>
    about({ kind: 'vessel', subject: target.other.context, label: nameOf(target) })
  const isTold = (contact: Contact): boolean =>
    [...risks.ahead.slice(0, 1), ...risks.later.slice(0, 1)].includes(contact) ||
    dangers.slice(0, 3).some(({ key }) => key === collisionKey(contact))
  const text = (contact: Contact): string =>
    isTold(contact) ? nameOf(contact.target) : contactText(boat, contact)
  const count = near === 0 ? 'No AIS vessel is' : counted(near, 'AIS vessel is', 'AIS vessels are')
  const total = `${count} known within ${boat.units.of('distance', rangeM)}${lost > 0 ? `, ${lost} of them lost` : ''}.`
  const passM = Math.min(nearest.leg?.distance ?? Infinity, outlook(nearest))
  const isNews = closest && closest !== nearest && !isTold(closest) && outlook(closest) < passM
  const others = listed.filter((contact) => contact !== nearest)
  const role = isAboutRisk ? 'detail' : 'answer'
  return [
    ...all[role](total),
    ...of(nearest).answer(`The nearest${near === 0 ? ' beyond that' : ''} is ${text(nearest)}.`),
    ...(isNews
      ? of(closest).answer(`The closest pass of the next hour is by ${text(closest)}.`)
      : []),
    ...others.flatMap((contact) => of(contact)[role](`${capitalise(placed(boat, contact))}.`)),
    ...of(nearest).detail(particularsText(boat, nearest)),
  ]
}

export function atRestText({ risks }: Judgement): string | false {
  const { length } = risks.atRest
  return (
    length > 0 &&
    `${counted(length, 'vessel lies', 'vessels lie')} at rest near our track, as in a harbour or anchorage: keep a lookout.`
  )
}

const placed = (boat: Boat, contact: Contact): string =>
  contact.leg && !contact.target.lost
    ? `${nameOf(contact.target)}, ${legText(boat, contact.leg)}`
    : contactText(boat, contact)

/** As many as fit in `bytes`, and always one. */
export function beaconsUnderTest(
  boat: Boat,
  tests: readonly Contact[],
  bytes: number,
): string | false {
  const named = fitting(tests, bytes, (contact) => placed(boat, contact))
  const rest = tests.length > named.length ? `; and ${tests.length - named.length} more` : ''
  return tests.length > 0 && `Only a test: ${named.join('; ')}${rest}.`
}

export function aidsText(boat: Boat, { aids }: Census): string | false {
  const kinds = [...aids].map(([kind, { count, nearest }]) => {
    const others =
      count > 1
        ? `, the nearest of ${counted(count, KIND_NAMES[kind], kind === 'aircraft' ? 'aircraft' : undefined)}`
        : ''
    return placed(boat, nearest) + others
  })
  return kinds.length > 0 && `Also heard: ${kinds.join('; ')}.`
}
