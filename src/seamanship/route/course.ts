// What the skipper has set in Signal K's Course API, and how much of the route lies beyond the next point.
import { Fault } from '../../base/fault.ts'
import { dig, isRecord } from '../../base/json.ts'
import { mapInSlices } from '../../base/slices.ts'
import { askProvider } from '../../readings/ask-provider.ts'
import type { Boat } from '../../readings/boat.ts'
import { legBetween } from '../navigation/geodesy.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { textOf } from '../../signalk/short-text.ts'
import { courseApi } from './course-api.ts'
import { isCalled } from './place-name.ts'
import { coordinatesOf, positionOf, savedRouteApi } from './resources-api.ts'

/** The Course API's stand-in name for a bare position. */
const UNNAMED = 'DP'

export interface ActiveRoute {
  name: string | null
  /** Counted from 1, in the direction of travel. */
  point: number | null
  points: number | null
  id: string | undefined
  isReversed: boolean
}

export interface Course {
  route: ActiveRoute | null
  /** A route may be set, but this login may not see it. */
  isRouteHidden: boolean
  name: string | null
  next: Position | null
  previous: Position | null
  arrivalCircle: number
}

/** The leg that starts at the next point. Its bearing is in radians true. */
export interface FollowingLeg {
  to: string | null
  distance: number
  bearing: number
}

/** The route from the next point to its end, or why that is unknown. */
export type Beyond =
  | { name: string | null; metres: number; isEnd: boolean; following?: FollowingLeg | undefined }
  | { why: string }

function nameOf(thing: unknown): string | null {
  const name = textOf(dig(thing, 'name'))
  return name === UNNAMED ? null : name
}

function routeOf(active: unknown): ActiveRoute | null {
  if (!isRecord(active)) return null
  const { pointIndex: index, pointTotal: total, href, reverse } = active
  const isCounted = Number.isSafeInteger(index) && Number.isSafeInteger(total)
  return {
    name: nameOf(active),
    point: isCounted ? Number(index) + 1 : null,
    points: isCounted ? Number(total) : null,
    id: typeof href === 'string' ? /routes\/([^/]+)$/.exec(href)?.[1] : undefined,
    isReversed: reverse === true,
  }
}

/** The course, or a sentence that says why there is none. */
export async function courseOf(boat: Boat): Promise<Course | string> {
  const answer = await boat.ask(courseApi, undefined)
  if (answer.kind === 'hidden') return 'This login may not read the route, so it is unknown.'
  if (answer.kind !== 'reply') return 'This server has no Course API, so the route is unknown.'
  const course = answer.reply
  if (!isRecord(course) || !('nextPoint' in course)) {
    const display = 'Signal K’s Course API answered nonsense, so the route is unknown.'
    throw new Fault('bad_response', `${display} Try again shortly.`)
  }
  if (!course.nextPoint) return 'No route or destination is set in Signal K.'
  const positionAt = (point: unknown): Position | null => {
    const position = dig(point, 'position')
    return isPosition(position) ? position : null
  }
  return {
    route: routeOf(course.activeRoute),
    isRouteHidden: !boat.mayRead('navigation.course.activeRoute', 'courseApi'),
    name: nameOf(course.nextPoint),
    next: positionAt(course.nextPoint),
    previous: positionAt(course.previousPoint),
    arrivalCircle: typeof course.arrivalCircle === 'number' ? course.arrivalCircle : 0,
  }
}

export function isSamePlace(a: unknown, b: Position | null): boolean {
  return isPosition(a) && b !== null && legBetween(a, b).distance < 1
}

/** With `to`, the route only as far as the last point of that name, if there is one. */
export async function beyondNextPoint(boat: Boat, course: Course, to?: string): Promise<Beyond> {
  const { route, next, name } = course
  if (course.isRouteHidden) return { why: 'this login may not read the rest of the route' }
  if (!route || (route.point !== null && route.point === route.points))
    return { name, metres: 0, isEnd: true }
  const answer =
    route.id === undefined ? undefined : await askProvider(boat, savedRouteApi, route.id)
  if (answer?.kind === 'hidden') return { why: 'this login may not read the rest of the route' }
  if (answer?.kind !== 'reply') return { why: 'the saved route could not be read' }

  const saved = coordinatesOf(answer.reply)
  const travelled = route.isReversed ? saved.toReversed() : saved
  const ahead = await mapInSlices(travelled.slice((route.point ?? 1) - 1), positionOf, boat.signal)
  if (!isSamePlace(ahead[0], next))
    return { why: 'the saved route has changed since it was started' }
  const legs = await mapInSlices(
    ahead.entries(),
    ([at, to]) => {
      const from = ahead[Math.max(0, at - 1)]
      return from && to ? legBetween(from, to).distance : NaN
    },
    boat.signal,
  )
  const labels = dig(answer.reply, 'feature', 'properties', 'coordinatesMeta')
  const nameAt = (step: number): string | null => {
    const index = saved.length - ahead.length + step
    return nameOf(
      Array.isArray(labels) && labels[route.isReversed ? saved.length - 1 - index : index],
    )
  }
  const named = to === undefined ? -1 : legs.findLastIndex((_, at) => isCalled(nameAt(at), to))
  const last = named < 0 ? legs.length - 1 : named
  const metres = legs.slice(0, last + 1).reduce((sum, leg) => sum + leg, 0)
  if (Number.isNaN(metres)) return { why: 'a point of the saved route has no usable position' }
  const [turn, after] = ahead
  const following = turn && after ? { to: nameAt(1), ...legBetween(turn, after) } : undefined
  return { name: nameAt(last), metres, isEnd: last === legs.length - 1, following }
}
