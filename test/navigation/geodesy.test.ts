import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { closestApproach } from '../../src/seamanship/traffic/cpa.ts'
import { crossTrack, legBetween } from '../../src/seamanship/navigation/geodesy.ts'
import { KNOT, radians } from '../fixtures/traffic.ts'

const at = (latitude, longitude) => ({ latitude, longitude })
const dms = (degrees, minutes, seconds) => degrees + minutes / 60 + seconds / 3600
const degrees = (angle) => ((angle * 180) / Math.PI + 360) % 360
const fix = (position, knots, course, ageS = 0) => ({
  position,
  velocity: { speed: knots * KNOT, course: radians(course) },
  ageS,
})
const approach = (own, target) =>
  closestApproach(own, target, legBetween(own.position, target.position))

const A = 6_378_137
const E2 = 0.00669437999014

describe('geodesy', () => {
  test('Flinders Peak to Buninyong, the surveyors’ worked example of Vincenty’s method', () => {
    const leg = legBetween(
      at(-dms(37, 57, 3.7203), dms(144, 25, 29.5244)),
      at(-dms(37, 39, 10.1561), dms(143, 55, 35.3839)),
    )
    expect(leg.distance).toBeCloseTo(54_972.271, 2)
    expect(degrees(leg.bearing)).toBeCloseTo(dms(306, 52, 5.37), 5)
    expect(degrees(leg.finalBearing)).toBeCloseTo(dms(307, 10, 25.07), 5)
  })

  test('a degree of the equator across the antimeridian is a 360th of its circumference', () => {
    const leg = legBetween(at(0, -179.5), at(0, 179.5))
    expect(leg.distance).toBeCloseTo((2 * Math.PI * A) / 360, 3)
    expect(degrees(leg.bearing)).toBeCloseTo(270, 6)
  })

  test('over the pole, the way is due north along the polar radius of curvature', () => {
    const leg = legBetween(at(89.9, 30), at(89.9, -150))
    expect(leg.distance).toBeCloseTo((A / Math.sqrt(1 - E2)) * radians(0.2), 2)
    expect([leg.bearing, leg.finalBearing].map(Math.abs)).toEqual([0, Math.PI])
  })

  test('off a track along the equator, the error is the arc of the meridian', () => {
    const arc = A * (1 - E2) * radians(0.01)
    expect(crossTrack(at(-0.01, 0.5), at(0, 0), at(0, 1))).toBeCloseTo(arc, 1)
    expect(crossTrack(at(-0.01, 0.5), at(0, 1), at(0, 0))).toBeCloseTo(-arc, 1)
    expect(crossTrack(at(1, 1), at(0, 0), at(0, 0))).toBeNull()
  })
})

describe('closest approach', () => {
  /** Miles north and east of 0°, 0°. */
  const miles = (north, east) => at((north * 1852) / 110_574.3, (east * 1852) / 111_319.5)

  test.each([
    // Own boat north at 6 kn. Each is worked on the plotting sheet: t = −r·v / v², CPA = |r + vt|.
    ['head on', miles(6, 0), 12, 180, 0, 20],
    ['on a reciprocal course a mile off', miles(6, 1), 12, 180, 1, 20],
    ['crossing on a steady bearing', miles(3, 4), 8, 270, 0, 30],
    ['crossing ahead', miles(5, 0), 8, 90, 4, 18],
    ['overtaking', miles(-2, 0.5), 10, 0, 0.5, 30],
    ['at anchor', miles(3, -0.2), 0, 0, 0.2, 30],
    ['already past', miles(-3, 4), 8, 180, 5, 0],
    ['keeping station', miles(0, 2), 6, 0, 2, 0],
  ])('a ship %s', (_, position, knots, course, cpa, minutes) => {
    const { distance, seconds } = approach(fix(at(0, 0), 6, 0), fix(position, knots, course))
    expect(distance / 1852).toBeCloseTo(cpa, 3)
    expect(seconds / 60).toBeCloseTo(minutes, 2)
  })

  test('a report two minutes old is reckoned forward', () => {
    const { seconds } = approach(fix(at(0, 0), 0, 0), fix(miles(2, 0), 12, 180, 120))
    expect(seconds / 60).toBeCloseTo(8, 2)
  })

  test('two ships both steering north meet at the pole', () => {
    const { distance, seconds } = approach(fix(at(89.95, 0), 10, 0), fix(at(89.95, 90), 10, 0))
    expect(distance).toBeLessThan(1)
    expect(seconds).toBeCloseTo((111_694 * 0.05) / (10 * KNOT), 0)
  })

  /** Where a vessel is in Earth-centred coordinates, sailing straight on. No geodesic is involved. */
  function inSpace({ position, velocity: { speed, course } }, seconds) {
    const [phi, lambda] = [radians(position.latitude), radians(position.longitude)]
    const { sin, cos } = Math
    const radius = A / Math.sqrt(1 - E2 * sin(phi) ** 2)
    const start = [cos(phi) * cos(lambda), cos(phi) * sin(lambda), (1 - E2) * sin(phi)]
    const east = [-sin(lambda), cos(lambda), 0]
    const north = [-sin(phi) * cos(lambda), -sin(phi) * sin(lambda), cos(phi)]
    const run = speed * seconds
    return start.map((x, i) => radius * x + run * (sin(course) * east[i] + cos(course) * north[i]))
  }

  test('anywhere on Earth, it agrees with sailing both ships second by second', () => {
    const between = (min, max) =>
      fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)
    const motion = fc.tuple(between(0, 25), between(0, 360))
    const latitudes = fc.oneof(between(-89, 89), between(80, 89.8))
    const longitudes = fc.oneof(between(-180, 180), fc.constant(179.99))
    const offset = between(-0.1, 0.1)
    const property = fc.property(
      latitudes,
      longitudes,
      offset,
      offset,
      motion,
      motion,
      (latitude, longitude, north, east, ours, theirs) => {
        const across = ((longitude + east / Math.cos(radians(latitude)) + 540) % 360) - 180
        const own = fix(at(latitude, longitude), ...ours)
        const target = fix(at(latitude + north, across), ...theirs)
        const apart = (seconds) => {
          const there = inSpace(target, seconds)
          return Math.hypot(...inSpace(own, seconds).map((x, i) => x - there[i]))
        }
        const { distance, seconds } = approach(own, target)
        fc.pre(seconds < 1800)
        const least = Math.min(...Array.from({ length: 1801 }, (_, second) => apart(second)))
        expect(Math.abs(distance - least)).toBeLessThan(30)
        expect(apart(seconds) - least).toBeLessThan(30)
      },
    )
    fc.assert(property, { seed: 3, numRuns: 150 })
  })
})
