import { quoted } from '../../base/text.ts'
import { bestTime } from '../../readings/best-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, type Fact, type MaybeSentence } from '../../readings/fact.ts'
import { compass, coordinates, duration } from '../../readings/notation.ts'
import { rateText } from '../derived/steady.ts'
import { doubtAboutFix } from '../navigation/motion.ts'
import type { ActiveRoute } from './course.ts'
import type { Destination, NextPoint, Progress } from './progress.ts'

/** Two measures of one route that differ by more than this share are both spoken. */
const DISAGREEMENT = 0.05

/** The parts of the progress that can be asked for alone. */
export const ROUTE_PARTS = ['distance', 'eta', 'next', 'cross_track'] as const
export type RoutePart = (typeof ROUTE_PARTS)[number]

export function arrivalMs(boat: Boat, seconds: number): number {
  return boat.time.now() + seconds * 1000
}

/** "in 2 h, at 14:00 local" */
function arrivalText(boat: Boat, seconds: number): string {
  return `in ${duration(seconds)}, at ${boat.time.at(arrivalMs(boat, seconds))}`
}

/** To follow "because". */
export function whyNoEta({ distance, closing }: NextPoint): string {
  if (distance === null) return 'the distance is not known'
  return closing === null
    ? 'speed and course over ground are not current'
    : 'the boat is not closing on the waypoint'
}

export function doubtAboutClosing(boat: Boat, next: NextPoint): MaybeSentence {
  const { closing, disputedClosing } = next
  if (disputedClosing === null || closing === null) return false
  const [theirs, ours] = [disputedClosing, closing].map((speed) => boat.units.of('speed', speed))
  return `The plotter gives a closing speed of ${theirs}, but the boat’s own course and speed give ${ours}, which is used here.`
}

export function doubtAboutLine(end: Progress['end']): MaybeSentence {
  const isStraight = 'noun' in end && end.noun === 'saved waypoint'
  return isStraight && 'That is in a straight line, which may cross land.'
}

/** For a name that is no point of the route and no saved waypoint. */
export function unknownPlace(): Fact[] {
  return about({ kind: 'route', standing: 'unrecognised' }).answer(
    'No point of the route has that name, and neither has just one saved waypoint.',
  )
}

/** A figure of the route. Without a value, its sentence says why there is none. */
function figure(boat: Boat, label: string, kind: 'distance' | 'hours', value: number | null) {
  const base = { kind: 'route', subject: 'route', label } as const
  if (value === null) return about({ ...base, standing: 'no_value' })
  return kind === 'distance'
    ? about({ ...base, quantity: { value, unit: 'm', text: boat.units.of(kind, value) } })
    : about({
        ...base,
        standing: 'predicted',
        quantity: { value, unit: 's', text: duration(value) },
      })
}

function routeSentence({ name, point, points, isReversed }: ActiveRoute): string {
  const place = point === null || points === null ? '' : `, making for point ${point} of ${points}`
  return `Following ${name ? `the route ${quoted(name)}` : 'a route'}${isReversed ? ' in reverse' : ''}${place}.`
}

function crossTrackFacts(boat: Boat, { crossTrack: metres }: NextPoint): Fact[] {
  const say = figure(boat, 'cross-track error', 'distance', metres)
  if (metres === null) return say.answer('The cross-track error is not known.')
  if (Math.abs(metres) < 1) return say.answer('The boat is on the track.')
  const [off, side] = [
    boat.units.of('distance', Math.abs(metres)),
    metres > 0 ? 'starboard' : 'port',
  ]
  return say.answer(`The boat is ${off} to ${side} of the track.`)
}

function nextFacts(boat: Boat, { next, isFromPlotter }: Progress, noun: string): Fact[] {
  const { name, position, distance, bearing } = next
  const where = [
    distance !== null && `${boat.units.of('distance', distance)} away`,
    bearing && `bearing ${compass(bearing.radians, bearing.north)}`,
  ].filter(Boolean)
  const say = figure(boat, noun, 'distance', distance)
  if (!position && !isFromPlotter) return say.answer('The next point has no usable position.')
  const subject = isFromPlotter
    ? `The plotter is steering to ${name ? quoted(name) : 'a waypoint'},`
    : `The ${noun}${name ? `, ${quoted(name)},` : ''} is`
  return [
    ...say.answer(
      `${subject} ${where.join(', ') || 'at an unknown distance and bearing, without a current position'}.`,
    ),
    ...say.caveat(next.isInArrivalCircle && 'That is inside its arrival circle.'),
    ...say.detail(position && `The ${noun} is at ${coordinates(position)}.`),
  ]
}

function followingFacts(boat: Boat, { following, end }: Progress): Fact[] {
  const say = figure(boat, 'leg after it', 'distance', following?.distance ?? null)
  if (!following) return say.caveat('why' in end && 'The leg after that point is not known.')
  const { to, distance, bearing } = following
  return say.answer(
    `The leg after that point is ${compass(bearing, 'true')} for ${boat.units.of('distance', distance)}${to ? `, to ${quoted(to)}` : ''}.`,
  )
}

const placeText = (noun: string, name: string | null | false): string =>
  name ? quoted(name) : `the ${noun}`

/** An ETA that is told by itself `isAlone`, and names its place. */
function nextEtaFacts(boat: Boat, next: NextPoint, noun: string, isAlone: boolean): Fact[] {
  const say = figure(boat, `ETA at the ${noun}`, 'hours', next.seconds)
  return [
    ...say.answer(
      next.seconds === null
        ? `There is no ETA at the ${noun}, because ${whyNoEta(next)}.`
        : `ETA at ${placeText(noun, isAlone && next.name)} is ${arrivalText(boat, next.seconds)}.`,
    ),
    ...say.caveat(doubtAboutClosing(boat, next)),
  ]
}

function endFacts(boat: Boat, { noun, name, distance, published }: Destination): Fact[] {
  const say = figure(boat, `distance to the ${noun}`, 'distance', distance)
  const subject = `The ${noun}${name ? `, ${quoted(name)},` : ''}`
  if (distance === null)
    return say.answer(`${subject} is at an unknown distance, without a current position.`)
  const measured = published?.measured ?? distance
  return [
    ...say.answer(`${subject} is ${boat.units.of('distance', distance)} away along the route.`),
    ...say.caveat(
      Math.abs(measured - distance) > DISAGREEMENT * distance &&
        `That is the boat’s own figure, but the saved route measures ${boat.units.of('distance', measured)}.`,
    ),
  ]
}

function endEtaFacts(boat: Boat, end: Destination, next: NextPoint, isAlone: boolean): Fact[] {
  const { noun, seconds, laterSpeed, published } = end
  const speed = laterSpeed && rateText(laterSpeed, (value) => boat.units.of('speed', value))
  const basis = published?.hasEta
    ? 'by the boat’s own estimate'
    : `if the later legs are made good at ${speed ?? ''}`
  return figure(boat, `ETA at the ${noun}`, 'hours', seconds).answer(
    seconds === null
      ? `There is no ETA at the ${noun}, because ${whyNoEta(next)}.`
      : `ETA at ${placeText(noun, isAlone && end.name)} is ${arrivalText(boat, seconds)}, ${basis}.`,
  )
}

/**
 * The part that is wanted as the answer, or else how far and how long it is to the end. The rest is
 * detail. The next point is never called the destination unless it is one.
 */
export function progressFacts(boat: Boat, progress: Progress, want?: RoutePart): Fact[] {
  const { route, next, end } = progress
  const noun = 'why' in end || !end.isNextPoint ? 'next point' : end.noun
  const far = 'why' in end || end.isNextPoint ? undefined : end
  const toNext = nextFacts(boat, progress, noun)
  const nextEta = nextEtaFacts(boat, next, noun, want === 'eta')
  const distance = far ? endFacts(boat, far) : toNext
  const eta = far ? endEtaFacts(boat, far, next, want === 'eta') : nextEta
  const track =
    next.crossTrack === null && want !== 'cross_track' ? [] : crossTrackFacts(boat, next)
  const onward = want === 'next' ? followingFacts(boat, progress) : []
  const parts = { distance, eta, next: [...toNext, ...nextEta, ...onward], cross_track: track }
  const wanted = want ? parts[want] : [...distance, ...eta]
  const others = new Set(
    Object.values(parts)
      .flat()
      .filter((fact) => !wanted.includes(fact)),
  )
  const say = about({ kind: 'route', subject: 'route' })
  const isAboutEnd = want !== 'next' && want !== 'cross_track'
  return [
    ...wanted,
    ...say[isAboutEnd ? 'caveat' : 'detail'](
      'why' in end && `The end of the route is unknown: ${end.why}.`,
    ),
    ...say.caveat(doubtAboutLine(end)),
    ...say.caveat(next.seconds !== null && bestTime(boat, boat.clock).doubt, doubtAboutFix(boat)),
    ...say.detail(route && routeSentence(route)),
    ...inRole('detail', [...others]),
  ]
}
