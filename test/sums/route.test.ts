import { describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { KNOT, radians, underWay } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, OVER_THE_LINE, savedRoute, savedWaypoint, told } from './boats.ts'

const at = (latitude, longitude) => ({ position: { latitude, longitude } })

async function boundFor(next, values) {
  const boat = await boatWith(values)
  boat.app.getCourse = async () => ({
    activeRoute: null,
    nextPoint: { ...next, name: 'DP' },
    previousPoint: at(0, 179.9),
  })
  return boat
}

/** The Course API as it stands on a route, which the test on the real server bears out. */
async function following(saved, values, { pointIndex = 1, reverse = false } = {}) {
  const boat = await boatWith(values)
  const { geometry, properties } = saved.feature
  const points = geometry.coordinates.map(([longitude, latitude], n) => ({
    ...at(latitude, longitude),
    ...properties.coordinatesMeta[n],
  }))
  if (reverse) points.reverse()
  const activeRoute = {
    href: '/resources/routes/r1',
    name: saved.name,
    pointIndex,
    pointTotal: points.length,
    reverse,
  }
  boat.app.getCourse = async () => ({
    activeRoute,
    nextPoint: points[pointIndex],
    previousPoint: points[pointIndex - 1],
  })
  boat.app.resourcesApi = { getResource: async () => saved }
  return boat
}

describe('a single destination', () => {
  test('with no route there is an answer', async () => {
    const boat = await boatWith({})
    const display = 'No route or destination is set in Signal K.'
    expect(await boat.call('get_route')).toMatchObject({
      status: 'absent',
      next_point: null,
      destination: null,
      display,
    })
    expect(await boat.read('ETA')).toMatchObject({ value: null, display: saying(display) })
  })

  test('figures that the boat publishes are not denied for want of a course', async () => {
    const boat = await boatWith({ 'navigation.course.calcValues.distance': 9260 })
    expect(await boat.read('miles to go')).toMatchObject({
      value: null,
      display: expect.stringMatching(/next point is 5\.0 nmi.*end of the route is unknown/),
    })
  })

  test('across the antimeridian it has a range, a bearing and an ETA in local time', async () => {
    const boat = await boundFor(at(0, -179.9), underWay([0, 179.9], 6, 90))
    // A fifth of a degree of the equator is 22,264 m. Noon UTC is midnight here.
    expect(await boat.call('get_route')).toMatchObject({
      status: 'ok',
      route: null,
      next_point: { name: null, latitude: 0, longitude: -179.9 },
      range_nm: 12.022,
      bearing_deg: 90,
      cross_track_m: 0,
      time_to_go_min: 120.2,
      eta: '2026-06-01T14:00:12Z',
      destination: { name: null, range_nm: 12.022, eta: '2026-06-01T14:00:12Z' },
      display: saying('ETA at the destination is in 2 h, at 02:00 local.'),
    })
    boat.send({ 'navigation.position': at(0.01, 180).position }, { source: 'test' })
    expect(await boat.call('get_route')).toMatchObject({
      cross_track_m: -1106,
      display: saying('0.6 nmi to port of the track'),
    })
  })

  test('the ETA follows the speed made good, and needs current motion', async () => {
    const values = underWay([0, 179.9], 6, 30)
    const boat = await boundFor(at(0, -179.9), values)
    expect(await boat.call('get_route')).toMatchObject({ time_to_go_min: 240.4 })
    boat.send(underWay([0, 179.9], 6, 270))
    expect(await boat.call('get_route')).toMatchObject({
      eta: null,
      range_nm: 12.022,
      display: saying('not closing'),
    })
    boat.loseOnly('navigation.courseOverGroundTrue')
    expect(await boat.call('get_route')).toMatchObject({
      eta: null,
      display: saying('not current'),
    })
    boat.send({
      'navigation.courseOverGroundMagnetic': radians(80),
      'navigation.magneticVariation': radians(10),
    })
    expect(await boat.call('get_route')).toMatchObject({ time_to_go_min: 120.2 })
  })
})

describe('a route of several legs', () => {
  const eastward = underWay([0, 179.6], 6, 90)

  test('the destination is its end, and is said first', async () => {
    const boat = await following(OVER_THE_LINE, eastward)
    // 0.8° of the equator and 1° of a meridian are 199,630 m: 107.792 nmi, or 17 h 58 min at 6 kn.
    const result = await boat.call('get_route')
    expect(result).toMatchObject({
      route: { name: 'To the "islands"', point: 2, points: 4 },
      next_point: { name: 'Reef' },
      range_nm: 18.032,
      destination: {
        name: 'Lagoon',
        range_nm: near(107.792, 2),
        eta: saying('2026-06-02T05:57:5'),
      },
      display: saying(`route "To the 'islands'", making for point 2 of 4`),
    })
    expect(result.display).toMatch(
      /^The destination, "Lagoon", is 107\.8 nmi away along the route\. ETA at the destination is in 17 h 58 min, at 17:57 local/,
    )
    expect(await boat.read('distance to destination')).toMatchObject({ value: near(199_630, 0) })
    expect(await boat.read('when do we arrive?')).toMatchObject({
      value: saying('2026-06-02T05:57'),
    })
  })

  test.each([
    ['distance', 'The destination, "Lagoon", is 107.8 nmi away along the route.'],
    ['eta', /^ETA at "Lagoon" is in 17 h 58 min, at 17:57 local, if [^.]*6.0 kn.$/],
    ['next', /^The next point, "Reef", is 18.0 nmi away.* ETA at the next point is in 3 h, /],
    ['cross_track', 'The boat is on the track.'],
  ])('its %s can be asked for alone', async (want, words) => {
    const boat = await following(OVER_THE_LINE, eastward)
    expect(await told(boat, 'get_route', { want })).toMatch(words)
  })

  test('a place that is named is that place, on the route or off it, or else is not known', async () => {
    const boat = await following(OVER_THE_LINE, eastward)
    boat.app.resourcesApi.listResources = async () => ({ a: savedWaypoint('Högsåra', 0, 179.8) })
    const howFar = (to) => told(boat, 'get_route', { want: 'distance', to })
    // 0.8° of the equator is 48.1 nmi.
    expect(await howFar('corner')).toBe('The waypoint, "Corner", is 48.1 nmi away along the route.')
    expect(await howFar('the lagoon')).toMatch(/^The destination, "Lagoon", is 107.8 nmi/)
    expect(await howFar('the next waypoint')).toMatch(/^The waypoint, "Reef", is 18.0 nmi/)
    expect(await howFar('Hogsara')).toMatch(/"Högsåra", is 12.0 nmi.*may cross land/)
    for (const to of ['Falmouth', 'Quay']) {
      const { facts } = await boat.callRaw('get_route', { to })
      expect(facts).toMatchObject([{ standing: 'unrecognised' }])
    }
  })

  test('the boat’s own figures win, while there is a fix, and a disagreement is spoken', async () => {
    const boat = await following(OVER_THE_LINE, {
      ...eastward,
      'navigation.course.calcValues.route.distance': 90 * 1852,
      'navigation.course.calcValues.route.timeToGo': 20 * 3600,
    })
    expect(await boat.call('get_route')).toMatchObject({
      range_nm: 18.032,
      destination: { name: 'Lagoon', range_nm: 90, eta: '2026-06-02T08:00:00Z' },
      display: expect.stringMatching(
        /90\.0 nmi.*saved route measures 107\.8 nmi.*boat’s own estimate/,
      ),
    })
    boat.app.resourcesApi = { getResource: () => Promise.reject(new Error('EIO')) }
    expect(await boat.read('distance to destination')).toMatchObject({ value: 90 * 1852 })
    boat.loseOnly('navigation.position')
    expect(await boat.read('distance to destination')).toMatchObject({ value: null })
  })

  test('a figure that is left from another route does not win', async () => {
    const boat = await following(OVER_THE_LINE, {
      ...eastward,
      'navigation.course.calcValues.distance': 3 * 1852,
      'navigation.course.calcValues.route.distance': 40 * 1852,
    })
    expect(await boat.read('distance to destination')).toMatchObject({ value: near(199_630, 0) })
  })

  test('reversed, it ends where it was drawn from', async () => {
    const boat = await following(OVER_THE_LINE, underWay([0.5, -179.6], 6, 180), { reverse: true })
    // Half a degree of a meridian and 0.9° of the equator are 155,475 m.
    expect(await boat.call('get_route')).toMatchObject({
      next_point: { name: 'Corner' },
      destination: { name: 'Quay', range_nm: near(83.95, 2) },
      display: saying('in reverse'),
    })
  })

  test('on the last leg the next point is the destination', async () => {
    const boat = await following(OVER_THE_LINE, underWay([0, -179.6], 6, 0), { pointIndex: 3 })
    expect(await boat.call('get_route')).toMatchObject({
      range_nm: 59.705,
      destination: { name: 'Lagoon', range_nm: 59.705 },
    })
  })

  test('with a stale position it has a name, and no figures', async () => {
    const boat = await following(OVER_THE_LINE, eastward)
    boat.loseOnly('navigation.position')
    expect(await boat.call('get_route')).toMatchObject({
      status: 'no_position',
      range_nm: null,
      destination: { name: 'Lagoon', range_nm: null, eta: null },
      display: saying('Position is stale'),
    })
    expect(await boat.read('distance to go')).toMatchObject({ status: 'stale', value: null })
  })

  test.each([
    ['deleted', () => Promise.reject(new Error('Resource not found! (r1)')), 'could not be read'],
    ['on a failing disk', () => Promise.reject(new Error('EIO')), 'could not be read'],
    [
      'redrawn',
      async () =>
        savedRoute('New', [
          ['A', 1, 1],
          ['B', 2, 2],
          ['C', 3, 3],
        ]),
      'has changed',
    ],
  ])('if it is %s, the next point is not passed off as its end', async (_, getResource, why) => {
    const boat = await following(OVER_THE_LINE, eastward)
    boat.app.resourcesApi = { getResource }
    expect(await boat.call('get_route')).toMatchObject({
      status: 'ok',
      range_nm: 18.032,
      destination: null,
      display: saying(why),
    })
    expect(await boat.read('distance to destination')).toMatchObject({ value: null })
  })

  test.each(['resources', 'navigation.course.activeRoute'])(
    'nor is it for a login that may not read %s',
    async (hidden) => {
      const boat = await following(OVER_THE_LINE, eastward)
      const result = await boat.call(
        'get_route',
        {},
        { caller: restrictedCaller((path) => path.startsWith(hidden)) },
      )
      expect(result).toMatchObject({ destination: null, display: saying('may not read the rest') })
      expect(result.display).not.toContain('Lagoon')
    },
  )
})

describe('a plotter’s waypoint', () => {
  test('is told though the Course API knows nothing of it, until the plotter stops', async () => {
    const boat = await boatWith(underWay([50, -4], 6, 0))
    boat.sendNmea0183(['$ECAPB,A,A,0.20,L,N,V,V,031.0,T,BUOY,034.0,T,034.0,T*32'])
    const result = await boat.call('get_route')
    expect(result).toMatchObject({
      status: 'ok',
      bearing_deg: 34,
      cross_track_m: 370,
      range_nm: null,
      destination: null,
    })
    expect(result.display).toMatch(
      /^The plotter is steering to "BUOY", bearing 034° true.*0\.2 nmi to starboard/,
    )
    boat.loseOnly()
    expect(await boat.call('get_route')).toMatchObject({ status: 'absent' })
  })

  test('an empty sentence is no waypoint', async () => {
    const boat = await boatWith(underWay([50, -4], 6, 0))
    boat.send(
      under('navigation.courseRhumbline', {
        'nextPoint.position': null,
        'nextPoint.bearingTrue': 0,
        'nextPoint.velocityMadeGood': 0,
        'nextPoint.distance': 0,
        crossTrackError: 0,
      }),
    )
    expect(await boat.call('get_route')).toMatchObject({ status: 'absent', range_nm: null })
  })

  test('a closing speed that the boat’s own motion contradicts is not used', async () => {
    const boat = await boatWith(underWay([50, -4], 4, 60))
    const waypoint = { distance: 6 * 1852, bearingTrue: 0, velocityMadeGood: 4 * KNOT, ID: 'W3' }
    boat.send(under('navigation.courseRhumbline.nextPoint', waypoint))
    // 4 kn at 60° off the bearing makes good 2 kn.
    expect(await boat.call('get_route')).toMatchObject({
      time_to_go_min: 180,
      display: saying('closing speed of 4.0 kn, but the boat’s own course and speed give 2.0 kn'),
    })
  })

  test('a magnetic bearing is called magnetic', async () => {
    const boat = await boatWith({})
    boat.sendNmea0183(['$ECAPB,A,A,0.00,L,N,V,V,031.0,M,BUOY,034.0,M,034.0,M*29'])
    expect(await boat.call('get_route')).toMatchObject({
      bearing_deg: null,
      display: saying('034° magnetic'),
    })
  })

  test('is not called the destination, even where the Course API has taken it up', async () => {
    const boat = await boundFor(at(0, -179.9), underWay([0, 179.9], 6, 90))
    boat.sendNmea0183(['$ECRMB,A,0.00,L,START,REEF,0000.000,N,17954.000,W,012.0,090.0,006.0,V*63'])
    expect(await boat.call('get_route')).toMatchObject({
      next_point: { name: 'REEF' },
      range_nm: 12.022,
      destination: null,
      display: saying('its route may go further'),
    })
  })
})

describe('saved places', () => {
  const SAVED = {
    waypoints: { a: savedWaypoint('Högsåra', 0, -179), b: savedWaypoint('Fuel dock', 0, 179.5) },
    routes: { r1: OVER_THE_LINE },
    notes: { n: { title: 'Pilot', description: 'Fuel on Tuesdays only' } },
  }
  async function boatWithPlaces(values = underWay([0, 179.9], 0, 0)) {
    const boat = await boatWith(values)
    boat.app.resourcesApi = { listResources: async (type) => SAVED[type] }
    boat.find = (keyword, more) => boat.call('start_search', { scope: 'places', keyword }, more)
    return boat
  }

  test('come nearest first, with range and bearing, over the antimeridian', async () => {
    const boat = await boatWithPlaces()
    expect((await boat.find('*')).items).toMatchObject([
      { type: 'waypoint', name: 'Fuel dock', range_nm: 24.043, bearing_deg: 270 },
      { type: 'route', range_nm: 24.043 },
      { name: 'Högsåra', range_nm: 66.118, bearing_deg: 90 },
      { type: 'note', range_nm: null },
    ])
    expect((await boat.find('hogsara')).display).toContain(
      'The waypoint "Högsåra" is 66.1 nmi away, bearing 090° true',
    )
    expect((await boat.find('fuel')).match_count).toBe(2)
    expect((await boat.call('start_search', { scope: 'places' })).match_count).toBe(4)
    expect((await boat.find('saved waypoints')).match_count).toBe(2)
  })

  test('have no range without a fix, and obey the ACLs', async () => {
    const boat = await boatWithPlaces({})
    const caller = restrictedCaller((path) => /^resources\.(routes|waypoints\.a)/.test(path))
    expect(await boat.find('*', { caller })).toMatchObject({
      items: [{ name: 'Fuel dock', range_nm: null }, { name: 'Pilot' }],
      display: expect.stringMatching(/without a current position.*may not read routes/),
    })
  })

  test('a provider that fails is not an empty list', async () => {
    const boat = await boatWithPlaces()
    boat.app.resourcesApi.listResources = () => Promise.reject(new Error('EIO'))
    expect((await boat.find('*')).display).toContain('The resource provider failed')
  })
})

test('"time to go" is to the end of the route, and without one it is the battery’s own', async () => {
  const monitor = { 'electrical.batteries.house.capacity.timeRemaining': 7200 }
  const boat = await following(OVER_THE_LINE, { ...underWay([0, 179.5], 6, 90), ...monitor })
  // 0.9° of the equator and 1° of a meridian are 210,762 m.
  expect(await boat.read('time to go')).toMatchObject({
    path: 'derived.route.timeToGo',
    value: near(210_762 / ((6 * 1852) / 3600), -2),
  })
  boat.app.getCourse = async () => ({ activeRoute: null, nextPoint: null, previousPoint: null })
  expect((await boat.read('time to go')).value).toBe(7200)
})

test('a route that publishes no figures is not denied', async () => {
  const boat = await following(OVER_THE_LINE, underWay([0, 179.5], 6, 90))
  for (const words of ['distance to waypoint', 'course to steer', 'XTE', 'how far to Lagoon'])
    expect.soft((await boat.read(words)).display).toContain('Call get_route')
  expect((await boat.read('when do we get there')).path).toBe('derived.route.eta')
})

test('a boat that has just got under way has an ETA at her present speed', async () => {
  const boat = await following(OVER_THE_LINE, underWay([0, 179.6], 0, 90))
  for (let step = 0; step < 20; step++) {
    boat.clock.pass(30)
    boat.send(underWay([0, 179.6], 0, 90))
  }
  boat.clock.pass(5)
  boat.send(underWay([0, 179.6], 6, 90))
  expect((await boat.read('ETA')).display).toContain('in 17 h 58 min')
})
