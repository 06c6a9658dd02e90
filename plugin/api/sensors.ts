import * as z from 'zod'
import { systemClock as clock } from '../../src/base/clock.ts'
import type { Sensor, SensorsReply } from '../../src/features/review/api-types.ts'
import { changeParticulars } from '../../src/features/particulars/change.ts'
import { particularsView } from '../../src/features/particulars/view.ts'
import { mapInSlices } from '../../src/base/slices.ts'
import { quoted } from '../../src/base/text.ts'
import { Boat } from '../../src/readings/boat.ts'
import { aisSilence, isAisHeard } from '../../src/seamanship/traffic/contact-text.ts'
import { AIS_RECEIVER } from '../../src/signalk/ais-receiver.ts'
import { MAX_PATH_LENGTH } from '../../src/signalk/path-index.ts'
import { callerOf } from '../access.ts'
import { ApiError, defineRoute, whileWanted, type Route, type RouteContext } from './route.ts'
import { knownPathOperations } from '../../src/host/known-paths-table.ts'

export async function boatFor(context: RouteContext): Promise<Boat> {
  const { app, vessel } = context.runtime
  const caller = callerOf(app, context.request)
  const boat = new Boat({ vessel, caller, clock, ...whileWanted(context) })
  await boat.refresh('')
  return boat
}

/** A receiver has no path, and is listed only so that it can be forgotten. */
function silentAis(boat: Boat): Sensor[] {
  if (isAisHeard(boat)) return []
  const { ageMs } = boat.ais
  const age_s = ageMs === null ? null : Math.round(ageMs / 1000)
  const display = aisSilence(ageMs)
  const row = { path: AIS_RECEIVER, display, unit: null, source: null, age_s, ages: true }
  return [{ ...row, status: 'stale', forgettable: true }]
}

/** In the admin's own words, such as "200 L". */
const size = z.string().max(60).nullish()

export const sensorRoutes: readonly Route[] = [
  defineRoute({
    method: 'get',
    path: '/sensors',
    summary: 'What the boat publishes, and how fresh it is',
    input: z.object({}),
    async handle(_input, context): Promise<SensorsReply> {
      const boat = await boatFor(context)
      const known = await context.runtime.store
        .run(knownPathOperations.knownPaths, null)
        .catch(() => [])
      const remembered = new Set(known.map(({ path }) => path))
      const sensors = await mapInSlices(boat.readingsUnder(''), (reading): Sensor => {
        const { path, status, unit, source, ageMs, ages } = reading
        const age_s = ageMs === null ? null : Math.round(ageMs / 100) / 10
        const forgettable = status === 'stale' && remembered.has(path)
        const display = boat.describe(reading)
        return { path, status, display, unit, source, age_s, ages, forgettable }
      })
      if (remembered.has(AIS_RECEIVER)) sensors.push(...silentAis(boat))
      sensors.sort((a, b) => (a.path < b.path ? -1 : 1))
      return { sensors, silence: boat.silence() ?? null }
    },
  }),
  defineRoute({
    method: 'post',
    path: '/sensors/forget',
    summary: 'Forget a sensor that has been removed, so that it is absent and not stale',
    input: z.object({ path: z.string().max(MAX_PATH_LENGTH) }),
    async handle({ path }, context) {
      const { status } = (await boatFor(context)).read(path)
      if (status === 'ok' || status === 'no_value') {
        throw new ApiError(409, `${quoted(path)} is still reporting, so it cannot be forgotten.`)
      }
      if (!(await context.runtime.pathMemory.forget(path))) {
        throw new ApiError(404, `Purser does not remember ${quoted(path)}.`)
      }
      return { display: `${path} will be gone once Signal K restarts, unless it reports again.` }
    },
  }),
  defineRoute({
    method: 'get',
    path: '/sensors/particulars',
    summary: 'The names, capacities and other particulars of the boat’s gear',
    input: z.object({}),
    handle: async (_input, context) => particularsView(await boatFor(context)),
  }),
  defineRoute({
    method: 'post',
    path: '/sensors/particulars',
    summary: 'Give particulars of a device or of the boat. A null brings Signal K’s own back',
    input: z.strictObject({
      path: z.string().max(MAX_PATH_LENGTH).optional(),
      name: z.string().trim().nullish(),
      is_generator: z.boolean().nullish(),
      is_duplicate: z.boolean().nullish(),
      capacity: size,
      bow_height: size,
      chain_length: size,
    }),
    async handle(change, context) {
      const { runtime, request } = context
      const { name } = callerOf(runtime.app, request)
      const display = await changeParticulars(runtime, await boatFor(context), name, change)
      return { display, ...(await particularsView(await boatFor(context))) }
    },
  }),
]
