// High and low waters beyond the next pair, from a tide plugin's `tides` resource.
import type { SignalKResourceType } from '@signalk/server-api'
import { dig } from '../../base/json.ts'
import { HOUR_MS } from '../../base/time.ts'
import { askProvider } from '../../readings/ask-provider.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { UNITS } from '../../readings/unit-table.ts'
import { textOf } from '../../signalk/short-text.ts'
import type { SignalKApi } from '../../signalk/signalk-api.ts'
import { PROVIDER } from '../route/resources-api.ts'
import { heightOrNull, nextWaters, stationOf, TIDE, type Water } from './tide.ts'

/** A week has about 28. */
const MAX_WATERS = 200
/** From one high water to the next is more than this. */
const ONE_TIDE_MS = 12 * HOUR_MS
const METRES_IN = new Map<unknown, number>([
  ['meters', 1],
  ['feet', UNITS.foot.size],
])

/** The table says what the published tide says, so an ACL that hides one hides both. */
const tidesApi: SignalKApi = {
  ...PROVIDER,
  inProcess: (app) => app.resourcesApi.listResources('tides' as SignalKResourceType, {}),
  route: () => 'signalk/v2/api/resources/tides',
  mayAsk: (access) =>
    access.mayRead('resources.tides', null) &&
    ['timeHigh', 'timeLow', 'heightHigh', 'heightLow'].every((name) =>
      access.mayReadRecord(`${TIDE}.${name}`),
    ),
}

function waterOf(extreme: unknown, metresIn: number | undefined): Water | [] {
  const [at, which] = [instantOf(dig(extreme, 'time')), dig(extreme, 'label')]
  if (at === undefined || (which !== 'High' && which !== 'Low')) return []
  const level = dig(extreme, 'level')
  const metres = typeof level === 'number' && metresIn ? heightOrNull(level * metresIn) : null
  return { which, at, metres }
}

/**
 * The waters to come, the soonest first. Without a table for the station that the boat publishes,
 * they are only the next high and the next low.
 */
export async function watersAhead(boat: Boat): Promise<Water[]> {
  const next = nextWaters(boat)
  const answer = next.length > 0 ? await askProvider(boat, tidesApi, undefined) : undefined
  const table = answer?.kind === 'reply' ? answer.reply : undefined
  const extremes = dig(table, 'extremes')
  if (!Array.isArray(extremes) || textOf(dig(table, 'station', 'name')) !== stationOf(boat))
    return next
  const metresIn = METRES_IN.get(dig(table, 'units'))
  const waters = extremes
    .slice(0, MAX_WATERS)
    .flatMap((extreme) => waterOf(extreme, metresIn))
    .filter(({ at }) => at >= boat.time.now())
  return waters.length > next.length ? waters.toSorted((a, b) => a.at - b.at) : next
}

/** Whether every such water up to a time is among those that are known. */
export function reaches(waters: readonly Water[], which: Water['which'], until: number): boolean {
  return waters.some((water) => water.which === which && water.at + ONE_TIDE_MS >= until)
}

/** The highest high or the lowest low up to a time. The next one counts, even if it is later. */
export function extremeWater(
  waters: readonly Water[],
  which: Water['which'],
  until: number,
): Water | undefined {
  const height = ({ metres }: Water): number => (which === 'Low' ? 1 : -1) * (metres ?? 0)
  return waters
    .filter((water) => water.which === which && water.metres !== null)
    .filter(({ at }, index) => index === 0 || at <= until)
    .toSorted((a, b) => height(a) - height(b))[0]
}
