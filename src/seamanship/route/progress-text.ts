import { quoted, sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { rateText } from '../derived/steady.ts'
import { doubtAboutFix } from '../navigation/motion.ts'
import { bestTime } from '../../readings/best-time.ts'
import { compass, coordinates, duration } from '../../readings/notation.ts'
import type { ActiveRoute } from './course.ts'
import type { Destination, NextPoint, Progress } from './progress.ts'

/** Two measures of one route that differ by more than this share are both spoken. */
const DISAGREEMENT = 0.05

export function arrivalMs(boat: Boat, seconds: number): number {
  return boat.time.now() + seconds * 1000
}

function arrival(boat: Boat, seconds: number): string {
  return `in ${duration(seconds)}, at ${boat.time.at(arrivalMs(boat, seconds))}`
}

function whyNoEta({ distance, closing }: NextPoint, point: string): string {
  if (distance === null) return 'its distance is not known'
  return closing === null
    ? 'speed and course over ground are not current'
    : `the boat is not closing on ${point}`
}

function routeSentence({ name, point, points, isReversed }: ActiveRoute): string {
  const place = point === null || points === null ? '' : `, making for point ${point} of ${points}`
  return `Following ${name ? `the route ${quoted(name)}` : 'a route'}${isReversed ? ' in reverse' : ''}${place}.`
}

function offTrack(boat: Boat, metres: number): string {
  if (Math.abs(metres) < 1) return 'The boat is on the track.'
  const side = metres > 0 ? 'starboard' : 'port'
  return `The boat is ${boat.units.of('distance', Math.abs(metres))} to ${side} of the track.`
}

function nextSentences(boat: Boat, { next, end, isFromPlotter }: Progress): string {
  const { name, position, distance, bearing, crossTrack, seconds } = next
  if (!position && !isFromPlotter) return 'The next point has no usable position.'
  const what = [name && quoted(name), position && `at ${coordinates(position)}`]
    .filter(Boolean)
    .join(', ')
  const subject = isFromPlotter
    ? `The plotter is steering to ${name ? what : `a waypoint ${what}`.trim()}.`
    : `The ${'why' in end || !end.isNextPoint ? 'next point' : 'destination'} is ${what}.`
  const where = [
    distance !== null && `${boat.units.of('distance', distance)} away`,
    bearing && `bearing ${compass(bearing.radians, bearing.north)}`,
  ].filter(Boolean)
  if (where.length === 0) {
    return `${subject} Its distance, bearing and ETA are unknown without a current position.`
  }
  return sentences(
    subject,
    `It is ${where.join(', ')}.`,
    next.isInArrivalCircle && 'That is inside its arrival circle.',
    crossTrack !== null && offTrack(boat, crossTrack),
    seconds === null
      ? `There is no ETA, because ${whyNoEta(next, 'it')}.`
      : `ETA there is ${arrival(boat, seconds)}.`,
  )
}

function endSentences(boat: Boat, end: Destination, next: NextPoint): string {
  const { name, distance, seconds, laterSpeed, published } = end
  const subject = `The destination${name ? `, ${quoted(name)},` : ', at the end of the route,'}`
  if (distance === null)
    return `${subject} has no known distance or ETA without a current position.`
  const speed = laterSpeed && rateText(laterSpeed, (value) => boat.units.of('speed', value))
  const basis = published?.hasEta
    ? 'by the boat’s own estimate'
    : `if the later legs are made good at ${speed ?? ''}`
  const measured = published?.measured ?? distance
  return sentences(
    `${subject} is ${boat.units.of('distance', distance)} away along the route.`,
    Math.abs(measured - distance) > DISAGREEMENT * distance &&
      `That is the boat’s own figure, but the saved route measures ${boat.units.of('distance', measured)}.`,
    seconds === null
      ? `It has no ETA, because ${whyNoEta(next, 'the next point')}.`
      : `ETA at the destination is ${arrival(boat, seconds)}, ${basis}.`,
  )
}

/** The end of the route comes first, so that the next point is never taken for it. */
export function progressSentences(boat: Boat, progress: Progress): string {
  const { route, next, end } = progress
  return sentences(
    !('why' in end) && !end.isNextPoint && endSentences(boat, end, next),
    route && routeSentence(route),
    nextSentences(boat, progress),
    'why' in end && `The distance to the end of the route is unknown: ${end.why}.`,
    next.seconds !== null && bestTime(boat, boat.clock).doubt,
    doubtAboutFix(boat),
  )
}
