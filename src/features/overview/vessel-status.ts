import * as z from 'zod'
import { asFarAsVisible } from '../../gate/misses.ts'
import { defineTool } from '../../gate/tool.ts'
import { makeRound } from '../../seamanship/round/round.ts'
import { bestStatus } from '../../readings/brief.ts'
import { batteryParts, engineParts, quietParts, tankParts } from './equipment-parts.ts'
import { navigationPart } from './navigation-part.ts'
import { overviewFields } from './overview-fields.ts'
import { fitOverview } from './overview.ts'
import { instrumentPanel } from './panel-view.ts'
import { Shortlist } from './shortlist.ts'
import { totalsOf } from './totals.ts'

const TOPICS = 'position, motion, wind, depth, battery, tank or engine'
const BRANCHES = [
  'environment.wind',
  'environment.depth',
  'electrical.batteries',
  'tanks',
  'propulsion',
]

export const vesselStatus = defineTool({
  name: 'vessel_status',
  description:
    'Overview of the whole boat: position, speed, course, wind, depth, batteries, tanks, ' +
    'engines and alarms. Use for general questions.',
  effect: 'read',
  view: instrumentPanel,
  input: z.object({}),
  output: overviewFields,
  async run(_input, { boat, history }) {
    const round = await makeRound(boat, { past: history })
    const { judgement } = round
    const navigation = navigationPart(boat)
    const batteries = new Shortlist(await batteryParts(boat), 6)
    const tanks = new Shortlist(await tankParts(boat), 8)
    const engines = new Shortlist(await engineParts(boat), 4)
    const parts = [navigation, ...batteries.shown, ...tanks.shown, ...engines.shown]
    const readings = parts.flatMap((part) => part.readings)
    const quiet = await quietParts(boat, readings, 4)
    const stale = [...readings, ...quiet.shown.flatMap((part) => part.readings)]
      .filter(({ status }) => status === 'stale')
      .map(({ path }) => path)

    const instruments = bestStatus(readings)
    const hasNone =
      instruments === 'absent' && BRANCHES.every((at) => boat.childrenOf(at).length === 0)
    const overview = fitOverview({
      status: judgement.alarms.length + judgement.dangers.length > 0 ? 'ok' : instruments,
      round,
      noInstruments: hasNone && `This boat publishes no ${TOPICS} data${asFarAsVisible(boat)}.`,
      navigation,
      batteries,
      tanks,
      engines,
      totals: await totalsOf(boat),
      quiet,
    })
    return { ...overview, receipt: { stale: [...new Set(stale)] } }
  },
})
