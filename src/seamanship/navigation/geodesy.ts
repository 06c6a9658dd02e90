import geographiclib from 'geographiclib-geodesic'
import type { Position } from '../../readings/plausibility.ts'
import { UNITS } from '../../readings/unit-table.ts'

const EARTH_RADIUS_M = 6_371_009
const RADIANS = UNITS.degree.size

/** The shortest way between two points on the WGS 84 ellipsoid, in metres and radians true. */
export interface Leg {
  distance: number
  bearing: number
  /** The bearing on arrival. Meridians converge, so at high latitude it soon differs. */
  finalBearing: number
}

export function legBetween(from: Position, to: Position): Leg {
  const { WGS84 } = geographiclib.Geodesic
  const line = WGS84.Inverse(from.latitude, from.longitude, to.latitude, to.longitude)
  const { s12 = NaN, azi1 = NaN, azi2 = NaN } = line
  return { distance: s12, bearing: azi1 * RADIANS, finalBearing: azi2 * RADIANS }
}

/** Metres off the track from `start` to `end`, positive to starboard. Null if they coincide. */
export function crossTrack(position: Position, start: Position, end: Position): number | null {
  const track = legBetween(start, end)
  if (track.distance < 1) return null
  const made = legBetween(start, position)
  const sine = Math.sin(made.distance / EARTH_RADIUS_M) * Math.sin(made.bearing - track.bearing)
  return Math.asin(sine) * EARTH_RADIUS_M
}
