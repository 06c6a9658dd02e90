import * as z from 'zod'
import { counted, sentences } from '../../base/text.ts'
import { figure, handleFields } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import { trafficConcern, urgencyConcern } from '../../seamanship/danger/all-clear.ts'
import { collisionKey } from '../../seamanship/danger/collision.ts'
import { judgeDangers } from '../../seamanship/danger/judgement.ts'
import { dangersToSpeak, unspokenDangers } from '../../seamanship/danger/danger-text.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import { ContactList } from '../../seamanship/traffic/contact-list.ts'
import { contactFigures, nameOf, trafficCaveat } from '../../seamanship/traffic/contact-text.ts'
import { doubtAboutFix } from '../../seamanship/navigation/motion.ts'
import type { Contact } from '../../seamanship/traffic/traffic.ts'
import { aidsText, atRestText, beaconsUnderTest, Census, vesselsText } from './traffic-picture.ts'

const DEFAULT_RANGE_NM = 12
const ANTIPODES_NM = 10_802
const DANGER_BYTES = 1500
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
})

const isListed = ({ target: { kind } }: Contact): boolean => kind === 'vessel' || kind === 'beacon'

export const getNearbyVessels = defineTool({
  name: 'get_nearby_vessels',
  description:
    'Other ships and boats on AIS, nearest first, with range, bearing and collision risk (CPA).',
  effect: 'read',
  input: z.object({
    range_nm: z.number().positive().optional().describe(`Default ${DEFAULT_RANGE_NM}`),
  }),
  output: z.object({
    status: z.enum(['ok', 'no_position', 'absent']),
    vessels: z.array(contactFields),
    count: z.int(),
    unlocated: z.int(),
    display: z.string(),
    ...handleFields,
  }),
  async run({ range_nm = DEFAULT_RANGE_NM }, { boat, pager }) {
    const census = new Census(Math.min(range_nm, ANTIPODES_NM) * METRES_PER_MILE)
    const near = new ContactList(contactFigures)
    let unlocated = 0
    const see = (contact: Contact): void => {
      census.see(contact)
      if (!isListed(contact)) return
      if (!contact.target.position) unlocated++
      // Without our own position none can be ruled out, and an empty list would look like clear water.
      else if ((contact.leg?.distance ?? 0) <= census.rangeM) near.add(contact)
    }
    const judgement = await judgeDangers(boat, { withAids: true, see })
    const { traffic, risks, tests } = judgement
    const { own, shadow } = traffic

    const dangers = dangersToSpeak(judgement, DANGER_BYTES)
    const said = risks.collisions
      .slice(0, dangers.length)
      .filter((contact) => dangers.some(({ key }) => key === collisionKey(contact)))
    const summary = sentences(
      ...dangers.map(({ display }) => display),
      unspokenDangers(judgement, dangers),
      urgencyConcern(boat, judgement)?.display,
      own
        ? sentences(trafficConcern(boat, judgement)?.display, vesselsText(boat, census, said))
        : `Ranges and collision risk are unknown without a current position, for ${counted(census.near, 'AIS vessel')}.`,
      doubtAboutFix(boat),
      atRestText(judgement),
      beaconsUnderTest(boat, tests, TEST_BYTES),
      aidsText(boat, census),
      unlocated > 0 && `${counted(unlocated, 'target has', 'targets have')} given no position.`,
      shadow &&
        `One target, ${nameOf(shadow.target)}, moves with this boat, and is taken for her own transponder.`,
      trafficCaveat(boat, traffic),
    )
    const { items } = await pager.gather(await near.nearestFirst(boat.signal), (item) => item)
    const page = await pager.first(items, {
      noun: 'vessels',
      beside: summary,
      matchCount: near.count,
    })
    const status = traffic.count === 0 ? ('absent' as const) : ('ok' as const)
    return {
      status: own ? status : ('no_position' as const),
      vessels: page.items,
      count: near.count,
      unlocated,
      display: sentences(summary, page.more),
      search_id: page.searchId,
      cursor: page.cursor,
      receipt: {
        stale: boat.read('navigation.position').status === 'stale' ? ['navigation.position'] : [],
      },
    }
  },
})
