import * as z from 'zod'
import { figure, spokenArgument } from '../../gate/schema.ts'
import { defineTool } from '../../gate/tool.ts'
import type { Boat } from '../../readings/boat.ts'
import { inDegrees, inMiles, rounded } from '../../readings/brief.ts'
import { about } from '../../readings/fact.ts'
import { progressTo, type Progress } from '../../seamanship/route/progress.ts'
import {
  arrivalMs,
  progressFacts,
  ROUTE_PARTS,
  unknownPlace,
} from '../../seamanship/route/progress-facts.ts'

const text = z.string().nullable()

const output = z.object({
  status: z.enum(['ok', 'no_position', 'no_value', 'absent']),
  route: z.object({ name: text, point: figure, points: figure }).nullable(),
  next_point: z.object({ name: text, latitude: z.number(), longitude: z.number() }).nullable(),
  range_nm: figure,
  bearing_deg: figure,
  cross_track_m: figure,
  time_to_go_min: figure,
  eta: text,
  destination: z.object({ name: text, range_nm: figure, eta: text }).nullable(),
  display: z.string(),
})
type Result = Omit<z.input<typeof output>, 'display'>

const NOTHING = {
  route: null,
  next_point: null,
  range_nm: null,
  bearing_deg: null,
  cross_track_m: null,
  time_to_go_min: null,
  eta: null,
  destination: null,
}

function statusOf({ next, hasFix, isFromPlotter }: Progress): Result['status'] {
  if (isFromPlotter) return 'ok'
  if (!next.position) return 'no_value'
  return hasFix ? 'ok' : 'no_position'
}

function resultOf(boat: Boat, progress: Progress): Result {
  const { route, next, end } = progress
  const { name, position, bearing, seconds } = next
  const etaIn = (wait: number | null): string | null =>
    wait === null ? null : `${new Date(arrivalMs(boat, wait)).toISOString().slice(0, 19)}Z`
  return {
    status: statusOf(progress),
    route: route && { name: route.name, point: route.point, points: route.points },
    next_point: position && { name, latitude: position.latitude, longitude: position.longitude },
    range_nm: inMiles(next.distance),
    bearing_deg: bearing?.north === 'true' ? inDegrees(bearing.radians) : null,
    cross_track_m: rounded(next.crossTrack, 0),
    time_to_go_min: rounded(seconds && seconds / 60, 1),
    eta: etaIn(seconds),
    destination:
      'why' in end
        ? null
        : { name: end.name, range_nm: inMiles(end.distance), eta: etaIn(end.seconds) },
  }
}

export const getRoute = defineTool({
  name: 'get_route',
  description:
    'Where we are going: distance and ETA to the destination and the next waypoint, bearing, cross-track error.',
  effect: 'read',
  input: z.object({
    want: z.enum(ROUTE_PARTS).optional(),
    to: spokenArgument.optional().describe('A place’s name'),
  }),
  output,
  async run({ want, to }, { boat }) {
    const progress = await progressTo(boat, to)
    if (typeof progress === 'object')
      return { ...resultOf(boat, progress), facts: progressFacts(boat, progress, want) }
    const say = about({ kind: 'route', subject: 'route', label: 'route', standing: 'missing' })
    return {
      status: 'absent' as const,
      ...NOTHING,
      facts: progress ? say.answer(progress) : unknownPlace(),
    }
  },
})
