import * as z from 'zod'
import { counted } from '../../base/text.ts'
import { factsWithinResult, HANDLE_BYTES } from '../../gate/facts-within.ts'
import { figure, handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import type { Boat } from '../../readings/boat.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { dangersToSpeak, factsOfDangers } from '../../seamanship/danger/danger-text.ts'
import { judgeDangers, type Judgement } from '../../seamanship/danger/judgement.ts'
import { doubtAboutFix, roughHeading } from '../../seamanship/navigation/motion.ts'
import { trafficTroubles } from '../../seamanship/round/checks/traffic.ts'
import { ContactList } from '../../seamanship/traffic/contact-list.ts'
import {
  contactFigures,
  nameOf,
  particularFigures,
  trafficCaveat,
} from '../../seamanship/traffic/contact-text.ts'
import { describedBy, fits, isCalled } from '../../seamanship/traffic/description.ts'
import { typeCodeOf } from '../../seamanship/traffic/target.ts'
import type { Contact } from '../../seamanship/traffic/traffic.ts'
import { noVesselFacts, severalFacts, vesselFacts, WANTS, type Want } from './one-vessel.ts'
import { aidsText, atRestText, beaconsUnderTest, Census, pictureFacts } from './traffic-picture.ts'

const DEFAULT_RANGE_NM = 12
const ANTIPODES_NM = 10_802
const DANGER_BYTES = 1000
/** The most that one item of `vessels` takes, with names in any script. */
const VESSEL_BYTES = 800
const TEST_BYTES = 350

const contactFields = z.object({
  mmsi: z.string().nullable(),
  name: z.string().nullable(),
  range_nm: figure,
  bearing_deg: figure,
  cpa_nm: figure,
  tcpa_min: figure,
  age_s: figure,
  lost: z.boolean(),
  sog_kn: figure,
  cog_deg: figure,
  /** These are given only for a vessel that was asked for. */
  callsign: z.string().nullable().optional(),
  type: z.string().nullable().optional(),
  length_m: figure.optional(),
  destination: z.string().nullable().optional(),
  passing: z.string().nullable().optional(),
})

interface Question {
  rangeM: number | undefined
  want: Want | undefined
}

interface Survey {
  judgement: Judgement
  found: ContactList<z.input<typeof contactFields>>
  unlocated: number
  facts: Fact[]
}

const say = about({ kind: 'listing', label: 'vessels on AIS' })
const isListed = ({ target: { kind } }: Contact): boolean => kind === 'vessel' || kind === 'beacon'
/** Without our own position none can be ruled out, and an empty list would look like clear water. */
const isWithin = ({ leg }: Contact, rangeM: number): boolean => (leg?.distance ?? 0) <= rangeM

async function allAround(boat: Boat, { rangeM, want }: Question): Promise<Survey> {
  const census = new Census(rangeM ?? DEFAULT_RANGE_NM * METRES_PER_MILE)
  const found = new ContactList(contactFigures)
  let unlocated = 0
  const see = (contact: Contact): void => {
    census.see(contact)
    if (!isListed(contact)) return
    if (!contact.target.position) unlocated++
    else if (isWithin(contact, census.rangeM)) found.add(contact)
  }
  const judgement = await judgeDangers(boat, { withAids: true, see })
  const { traffic, tests, counts } = judgement
  const { own, shadow } = traffic
  const troubles = trafficTroubles(boat, judgement)
  const isAboutRisk = want === 'risk'
  const isJudged = counts.collision > 0 || (troubles.length === 0 && traffic.current > 0)
  const risks = counts.collision > 0 ? counted(counts.collision, 'vessel') : 'No vessel'
  const listed = rangeM === undefined ? [] : found.first
  const facts = [
    ...about({ kind: 'check', label: 'collision risk', verdict: counts.collision > 0 }).answer(
      isAboutRisk &&
        isJudged &&
        `${risks} on AIS ${counts.collision > 1 ? 'are collision risks' : 'is a collision risk'}.`,
    ),
    ...say.answer(...troubles.map(({ sentence }) => sentence)),
    ...(own
      ? pictureFacts(boat, judgement, census, { isAboutRisk, listed })
      : about({ kind: 'listing', label: 'vessels on AIS', standing: 'no_value' }).answer(
          `Ranges are unknown without a current position, for ${counted(census.near, 'AIS vessel')}.`,
        )),
    ...say.caveat(doubtAboutFix(boat), atRestText(judgement)),
    ...say.detail(
      beaconsUnderTest(boat, tests, TEST_BYTES),
      aidsText(boat, census),
      unlocated > 0 && `${counted(unlocated, 'target has', 'targets have')} given no position.`,
    ),
    ...say.caveat(
      shadow &&
        `One target, ${nameOf(shadow.target)}, moves with this boat, and is taken for her own transponder.`,
      trafficCaveat(boat, traffic),
    ),
  ]
  return { judgement, found, unlocated, facts }
}

async function picked(boat: Boat, words: string, question: Question): Promise<Survey> {
  const description = describedBy(words)
  const { name, sector, isNearest } = description
  // A direction is where one looks, so it reaches about as far as the eye. A name has no limit.
  const isByEye = name.length === 0 && sector !== undefined
  const rangeM = question.rangeM ?? (isByEye ? DEFAULT_RANGE_NM * METRES_PER_MILE : Infinity)
  await boat.refresh('navigation')
  const heading = roughHeading(boat)
  const figures = (contact: Contact) => ({
    ...contactFigures(contact),
    ...particularFigures(contact),
  })
  const lists = {
    called: new ContactList(figures),
    heard: new ContactList(figures),
    lost: new ContactList(figures),
  }
  let untyped = 0
  const see = (contact: Contact): void => {
    const { target } = contact
    if (!isWithin(contact, rangeM)) return
    if (isCalled(description, contact)) lists.called.add(contact)
    else if (fits(description, contact, heading)) lists[target.lost ? 'lost' : 'heard'].add(contact)
    else if (target.kind === 'vessel' && !target.type && !typeCodeOf(target)) untyped++
  }
  const judgement = await judgeDangers(boat, { withAids: true, see })
  const found = Object.values(lists).find(({ count }) => count > 0) ?? lists.called
  const sighting = { boat, judgement, heading, want: question.want }
  const { nearest, count } = found
  if (!nearest) {
    const facts = noVesselFacts(sighting, description, { rangeM, untyped })
    return { judgement, found, unlocated: 0, facts }
  }
  const isByName = name.length > 0 || found === lists.called
  const isOne = count === 1 || (isNearest && !!nearest.leg)
  const facts = [
    ...(isOne ? vesselFacts(sighting, nearest) : severalFacts(sighting, description, found)),
    ...say.caveat(
      doubtAboutFix(boat),
      !isByName && (isNearest || isByEye) && trafficCaveat(boat, judgement.traffic),
    ),
  ]
  return { judgement, found, unlocated: 0, facts }
}

export const getNearbyVessels = defineTool({
  name: 'get_nearby_vessels',
  description:
    'Other ships and boats on AIS, or one of them, with range, bearing and collision risk (CPA).',
  effect: 'read',
  input: z.object({
    range_nm: z.number().positive().optional().describe(`Default ${DEFAULT_RANGE_NM}`),
    vessel: z
      .string()
      .max(200)
      .optional()
      .describe('Name, MMSI, type, direction ("port bow") or "nearest"'),
    want: z.enum(WANTS).optional(),
  }),
  output: z.object({
    status: z.enum(['ok', 'no_position', 'absent']),
    vessels: z.array(contactFields),
    count: z.int(),
    unlocated: z.int(),
    display: z.string(),
    ...handleFields,
  }),
  async run({ range_nm, vessel, want }, { boat, pager }) {
    const rangeM = range_nm && Math.min(range_nm, ANTIPODES_NM) * METRES_PER_MILE
    const words = vessel?.trim() || ((want === 'identity' || want === 'motion') && 'nearest')
    const question = { rangeM, want }
    const survey = await (words ? picked(boat, words, question) : allAround(boat, question))
    const { judgement, found, unlocated } = survey
    const { count } = found
    // A harmless answer about one ship must not be heard as an answer about all.
    const dangers = dangersToSpeak(judgement, words ? 0 : DANGER_BYTES)
    const all = [...factsOfDangers(judgement, dangers), ...survey.facts]
    const facts = factsWithinResult(all, VESSEL_BYTES + HANDLE_BYTES)
    const { items } = await pager.gather(await found.nearestFirst(boat.signal), (item) => item)
    const beside = facts.map(({ sentence }) => sentence)
    const page = await pager.first(items, { noun: 'vessels', beside, matchCount: count })
    const { own, count: heard } = judgement.traffic
    const status = (words ? count : heard) === 0 ? ('absent' as const) : ('ok' as const)
    return {
      status: own ? status : ('no_position' as const),
      vessels: page.items,
      count,
      unlocated,
      facts: [...facts, ...say.hint(page.more)],
      search_id: page.searchId,
      cursor: page.cursor,
      receipt: {
        stale: boat.read('navigation.position').status === 'stale' ? ['navigation.position'] : [],
      },
    }
  },
})
