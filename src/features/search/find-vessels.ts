import type { Items } from '../../gate/pager.ts'
import type { ToolContext } from '../../gate/tool.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { collisionDanger } from '../../seamanship/danger/collision.ts'
import { dangerInContact, isInDistress } from '../../seamanship/danger/distress.ts'
import { judgeDangers } from '../../seamanship/danger/judgement.ts'
import { dangersToSpeak, factsOfDangers } from '../../seamanship/danger/danger-text.ts'
import { ContactList } from '../../seamanship/traffic/contact-list.ts'
import {
  contactFigures,
  contactText,
  natureOf,
  particularFigures,
  particularsText,
  trafficCaveat,
} from '../../seamanship/traffic/contact-text.ts'
import { doubtAboutFix } from '../../seamanship/navigation/motion.ts'
import type { Contact } from '../../seamanship/traffic/traffic.ts'

/** By name, MMSI, call sign or type, at any range, and with or without a position. */
export async function findVessels(
  { words }: { words: readonly string[] },
  { boat, pager }: ToolContext,
): Promise<{ items: Items<Record<string, unknown>>; matchCount: number; facts: Fact[] }> {
  const found = new ContactList((contact) => ({
    ...contactFigures(contact),
    ...particularFigures(contact),
  }))
  const see = (contact: Contact): void => {
    const { name, mmsi, callsign, type } = contact.target
    const text = [name, mmsi, callsign, type, natureOf(contact.target)].join(' ').toLowerCase()
    if (words.every((word) => text.includes(word))) found.add(contact)
  }
  const judgement = await judgeDangers(boat, { withAids: true, see })
  const { traffic, risks } = judgement
  const first = found.nearest
  const hers =
    first &&
    (isInDistress(first)
      ? dangerInContact(boat, traffic.own, first)
      : risks.collisions.includes(first) && collisionDanger(boat, first))
  // A harmless answer about one ship must not be heard as an answer about all.
  const [worst] = dangersToSpeak(judgement, 0)
  const dangers = [hers, worst?.key !== (hers && hers.key) && worst].filter((each) => !!each)
  const say = about({ kind: 'vessel' })
  const facts = [
    ...factsOfDangers(judgement, dangers),
    ...say.answer(!hers && first && `The first is ${contactText(boat, first)}.`),
    ...say.detail(first && particularsText(boat, first)),
    ...say.caveat(first ? doubtAboutFix(boat) : trafficCaveat(boat, traffic)),
  ]
  const { items } = await pager.gather(await found.nearestFirst(boat.signal), (item) => item)
  return { items, matchCount: found.count, facts }
}
