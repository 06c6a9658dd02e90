import type { Leg } from '../navigation/geodesy.ts'
import type { Fix } from '../navigation/motion.ts'

/** Below this relative speed, in m/s, the range is as good as constant. */
const KEEPING_STATION = 0.01
/** Hulls and errors of position are this large, so a closer pass has no side that can be trusted. */
const TOO_CLOSE_TO_TELL_M = 100
/** One that crosses our line more than this many times her closest approach away passes abeam. */
const ABEAM_RATIO = 3

export type Passing = 'ahead' | 'astern' | 'to port' | 'to starboard'

/** The closest that two vessels come from now on. For two that are parting, that is now. */
export interface Approach {
  distance: number
  seconds: number
  /** How far apart they are now, and how fast one moves as seen from the other. */
  separation: number
  relativeSpeed: number
  /** Null if they are parting, if we have no way on, or if it is too close to tell. */
  passing: Passing | null
}

/** An offset in metres and its rate in m/s. */
interface Motion {
  offset: number
  rate: number
}

const after = (seconds: number, { offset, rate }: Motion): number => offset + rate * seconds

function passingSide(ahead: Motion, abeam: Motion, seconds: number): Passing {
  const closest = Math.hypot(after(seconds, ahead), after(seconds, abeam))
  // Her track relative to us crosses our fore-and-aft line here, unless it runs parallel.
  const crossing = ahead.offset - (ahead.rate * abeam.offset) / abeam.rate
  if (Math.abs(crossing) <= ABEAM_RATIO * closest) return crossing > 0 ? 'ahead' : 'astern'
  return after(seconds, abeam) > 0 ? 'to starboard' : 'to port'
}

/**
 * Assumes that both hold their course and speed. Null unless both are known. The work is done on a
 * plane around the own boat, on which `leg`, the way to the target, is true in length and bearing.
 */
export function closestApproach(own: Fix, target: Fix, leg: Leg): Approach | null {
  if (!own.velocity || !target.velocity) return null
  // The target's course is from its own north, which on this plane is turned.
  const targetCourse = target.velocity.course + leg.bearing - leg.finalBearing
  const { speed: targetSpeed } = target.velocity
  const { speed: ownSpeed, course: ownCourse } = own.velocity

  const along = (axis: (angle: number) => number): Motion => {
    const ours = ownSpeed * axis(0)
    const theirs = targetSpeed * axis(targetCourse - ownCourse)
    // Each has sailed on since her last report.
    const offset =
      leg.distance * axis(leg.bearing - ownCourse) + theirs * target.ageS - ours * own.ageS
    return { offset, rate: theirs - ours }
  }
  const ahead = along(Math.cos)
  const abeam = along(Math.sin)
  const rate = Math.hypot(ahead.rate, abeam.rate)
  const closing = -(ahead.offset * ahead.rate + abeam.offset * abeam.rate)
  const seconds = rate < KEEPING_STATION ? 0 : Math.max(0, closing / rate ** 2)
  const distance = Math.hypot(after(seconds, ahead), after(seconds, abeam))
  const hasSide = seconds > 0 && ownSpeed > 0 && distance >= TOO_CLOSE_TO_TELL_M
  return {
    distance,
    seconds,
    separation: Math.hypot(ahead.offset, abeam.offset),
    relativeSpeed: rate,
    passing: hasSide ? passingSide(ahead, abeam, seconds) : null,
  }
}

/** The least range in the next `withinS` seconds. */
export function leastRange(
  { distance, seconds, relativeSpeed }: Approach,
  withinS: number,
): number {
  return Math.hypot(distance, relativeSpeed * Math.max(0, seconds - withinS))
}
