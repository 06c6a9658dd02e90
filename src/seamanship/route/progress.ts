// How far the boat is from her next point and from the end of her route, and when she will be there.
import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { instantOf } from '../../readings/boat-time.ts'
import { steady, type Rate } from '../derived/steady.ts'
import { crossTrack, legBetween } from '../navigation/geodesy.ts'
import { ownFix, type Fix } from '../navigation/motion.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { recentOf } from '../../readings/recent.ts'
import { courseApi } from './course-api.ts'
import { beyondNextPoint, courseOf, isSamePlace } from './course.ts'
import type { ActiveRoute, Beyond, Course, FollowingLeg } from './course.ts'
import { isCalled, isDestination, isNextPoint } from './place-name.ts'
import { savedWaypoint } from './places.ts'
import { plotterWaypoint, type PlotterWaypoint } from './plotter.ts'

/** Closing more slowly than this, in m/s, is drift, and gives no arrival time worth the name. */
const SLOWEST_APPROACH = 0.1
/** Two closing speeds that differ by more than both of these contradict each other. */
const CONTRADICTION = { share: 0.25, speed: 0.25 }
/** Signal K's course provider publishes these for the whole route. */
export const PUBLISHED_ROUTE = 'navigation.course.calcValues.route'
/** The boat may have sailed this far since the provider last worked its figures out. */
const SAILED_SINCE_M = 100
const PLOTTER_KEEPS_ROUTE = 'the plotter sends only its next waypoint, and its route may go further'

export interface NextPoint extends PlotterWaypoint {
  seconds: number | null
  isInArrivalCircle: boolean
  /** The plotter's closing speed, where the boat's own course and speed contradict it. */
  disputedClosing: number | null
}

export interface Destination {
  /** A place that was asked for by name need not be the end of the route, or on it at all. */
  noun: 'destination' | 'waypoint' | 'saved waypoint'
  name: string | null
  distance: number | null
  seconds: number | null
  /** The speed that the legs after the next point are reckoned at. Null if there are none. */
  laterSpeed: Rate | null
  isNextPoint: boolean
  /** Which figures are the boat's own, and what Purser measures along the saved route. */
  published?: { hasEta: boolean; measured: number | null }
}

export interface Progress {
  route: ActiveRoute | null
  hasFix: boolean
  isFromPlotter: boolean
  next: NextPoint
  following?: FollowingLeg | undefined
  /** The end of the route, or why it is unknown. */
  end: Destination | { why: string }
}

function closingOn(fix: Fix | null, bearing: PlotterWaypoint['bearing']): number | null {
  if (!fix?.velocity || bearing?.north !== 'true') return null
  return fix.velocity.speed * Math.cos(fix.velocity.course - bearing.radians)
}

function contradicts(theirs: number, ours: number): boolean {
  const { share, speed } = CONTRADICTION
  return Math.abs(theirs - ours) > Math.max(speed, share * Math.abs(ours))
}

/** Some plotters send the speed over ground as the closing speed, so the boat's own motion checks it. */
function timed(point: PlotterWaypoint, fix: Fix | null, arrivalCircle = 0): NextPoint {
  const { distance } = point
  const [theirs, ours] = [point.closing, closingOn(fix, point.bearing)]
  const isDisputed = theirs !== null && ours !== null && contradicts(theirs, ours)
  const closing = isDisputed ? ours : (theirs ?? ours)
  const isClosing = distance !== null && closing !== null && closing >= SLOWEST_APPROACH
  const isInArrivalCircle = distance !== null && distance < arrivalCircle
  return {
    ...point,
    closing,
    seconds: isClosing ? distance / closing : null,
    isInArrivalCircle,
    disputedClosing: isDisputed ? theirs : null,
  }
}

/** Worked out from the current position, so that no course provider is needed. */
function nextPointOf(
  { name, next, previous, arrivalCircle }: Omit<Course, 'route' | 'isRouteHidden'>,
  fix: Fix | null,
): NextPoint {
  const leg = fix && next && legBetween(fix.position, next)
  const point = {
    name,
    position: next,
    distance: leg ? leg.distance : null,
    bearing: leg && { radians: leg.bearing, north: 'true' as const },
    crossTrack: fix && next && previous && crossTrack(fix.position, previous, next),
    closing: null,
  }
  return timed(point, fix, arrivalCircle)
}

/** A mean that takes in the time before she got under way is no guide to the legs ahead. */
function laterSpeedOf(boat: Boat): Rate | null {
  const speed = boat.read('navigation.speedOverGround')
  const rate = steady(boat, speed, 'lower')
  const layStill =
    rate && (recentOf(boat, speed.path, rate.meanOfS)?.min ?? Infinity) < SLOWEST_APPROACH
  return layStill ? { ...rate, value: rate.now, meanOfS: 0 } : rate
}

/** The time to the next point, and then over `metres` more. */
function timeTo(metres: number, { seconds }: NextPoint, speed: Rate | null): number | null {
  return seconds !== null && speed && speed.value >= SLOWEST_APPROACH
    ? seconds + metres / speed.value
    : null
}

function endingAt({ name, distance, seconds }: NextPoint, noun: Destination['noun']): Destination {
  return { noun, name, distance, seconds, laterSpeed: null, isNextPoint: true }
}

function endOf(boat: Boat, beyond: Beyond, next: NextPoint): Progress['end'] {
  if ('why' in beyond) return beyond
  const { name, metres } = beyond
  const noun = beyond.isEnd ? 'destination' : 'waypoint'
  if (metres === 0) return { ...endingAt(next, noun), name }
  const { distance } = next
  const laterSpeed = laterSpeedOf(boat)

  return {
    noun,
    name,
    distance: distance === null ? null : distance + metres,
    seconds: timeTo(metres, next, laterSpeed),
    laterSpeed,
    isNextPoint: false,
  }
}

/** Two figures this close are one figure, on a sphere and on the ellipsoid. */
const isSame = (theirs: number, ours: number | null | undefined): boolean =>
  typeof ours === 'number' && Math.abs(theirs - ours) <= 0.01 * ours

/** The boat's own distance to the end, unless we have no fix or it is left from another route. */
function publishedDistance(boat: Boat, { distance: toNext }: NextPoint): number | null {
  const toEnd = currentNumber(boat.read(`${PUBLISHED_ROUTE}.distance`))
  if (toEnd === null || toNext === null || toEnd < toNext) return null
  const theirNext = currentNumber(boat.read('navigation.course.calcValues.distance')) ?? toNext
  return isSame(theirNext, toNext) || Math.abs(theirNext - toNext) < SAILED_SINCE_M ? toEnd : null
}

/** Where the boat's own figures differ from ours, hers win: they are what the displays show. */
function asPublished(boat: Boat, ours: Progress['end'], next: NextPoint): Progress['end'] {
  const measured = 'why' in ours ? undefined : ours
  const toEnd = publishedDistance(boat, next)
  if (toEnd === null || measured?.isNextPoint || measured?.noun === 'waypoint') return ours
  const read = (name: string): Reading => boat.read(`${PUBLISHED_ROUTE}.${name}`)
  const distance = isSame(toEnd, measured?.distance) ? (measured?.distance ?? toEnd) : toEnd
  const laterSpeed = laterSpeedOf(boat)
  const seconds = timeTo(distance - (next.distance ?? 0), next, laterSpeed)
  const eta = instantOf(read('estimatedTimeOfArrival').value) ?? NaN
  const theirs = currentNumber(read('timeToGo')) ?? (eta - boat.time.now()) / 1000
  const hasEta = next.seconds !== null && theirs > 0 && !isSame(theirs, seconds)
  return {
    noun: 'destination',
    name: measured?.name ?? null,
    distance,
    seconds: hasEta ? theirs : seconds,
    laterSpeed,
    isNextPoint: false,
    published: { hasEta, measured: measured?.distance ?? null },
  }
}

/** Figures that are being published are passed on, even if the Course API shows nothing behind them. */
function withoutCourse(boat: Boat, why: string): string {
  const live = ['distance', 'timeToGo', 'estimatedTimeOfArrival']
    .map((name) => boat.read(`navigation.course.calcValues.${name}`))
    .filter(({ status }) => status === 'ok')
  if (!live.some(({ path }) => path.endsWith('distance'))) return why
  const figures = live.map((reading) => boat.describe(reading))
  return sentences(...figures, 'Whether that point is the end of the route is unknown.')
}

/** The progress along the route, or a sentence that says why there is no route. */
export async function progressOf(boat: Boat, to?: string): Promise<Progress | string> {
  const [course] = await Promise.all([courseOf(boat), boat.refresh('navigation')])
  if (typeof course === 'string' && !courseApi.mayAsk(boat, undefined)) return course
  const fix = ownFix(boat)
  const plotter = await plotterWaypoint(boat)
  const fromPlotter = {
    route: null,
    hasFix: fix !== null,
    isFromPlotter: true,
    end: { why: PLOTTER_KEEPS_ROUTE },
  }
  if (typeof course === 'string')
    return plotter ? { ...fromPlotter, next: timed(plotter, fix) } : withoutCourse(boat, course)

  const next = nextPointOf(course, fix)
  if (!course.route && plotter && isSamePlace(plotter.position, course.next)) {
    return {
      ...fromPlotter,
      next: fix ? { ...next, name: plotter.name ?? next.name } : timed(plotter, fix),
    }
  }
  const beyond = course.next
    ? await beyondNextPoint(boat, course, to)
    : { why: 'the next point has no usable position' }
  const following = 'why' in beyond ? undefined : beyond.following
  const ours = endOf(boat, beyond, next)
  const end = course.route ? asPublished(boat, ours, next) : ours
  return { route: course.route, hasFix: fix !== null, isFromPlotter: false, next, following, end }
}

/**
 * The progress to a place that the asker names: a point of the route, the plotter's waypoint, or else
 * a saved waypoint. Undefined if none has that name. With no name, it is to the destination.
 */
export async function progressTo(
  boat: Boat,
  to: string | undefined,
): Promise<Progress | string | undefined> {
  if (to === undefined || isDestination(to)) return progressOf(boat)
  const progress = await progressOf(boat, to)
  if (typeof progress !== 'string') {
    const { next, end } = progress
    if ('name' in end && isCalled(end.name, to)) return progress
    if (isCalled(next.name, to) || isNextPoint(to))
      return { ...progress, end: endingAt(next, 'waypoint') }
  }
  if (isNextPoint(to)) return progress
  const saved = await savedWaypoint(boat, to)
  if (!saved) return undefined
  const fix = ownFix(boat)
  const next = nextPointOf(
    { name: saved.name, next: saved.position, previous: null, arrivalCircle: 0 },
    fix,
  )
  const end = endingAt(next, 'saved waypoint')
  return { route: null, hasFix: fix !== null, isFromPlotter: false, next, end }
}
