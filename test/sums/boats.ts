// What the tests of the sums share. The in-process boat's clock starts at noon UTC on 1 June 2026.
import { displayOf } from '../../src/readings/fact.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { inProcessBoat } from '../tools/aboard.ts'

export const litres = (amount) => amount / 1000
export const litresAnHour = (amount) => amount / 3.6e6
export const hours = (count) => count * 3600
export const PLYMOUTH = { latitude: 50.36, longitude: -4.14 }

/** 124 L and 16.8 L, which is 140.8 L. */
export const TWO_TANKS = under('tanks.fuel', {
  '0.currentLevel': 0.62,
  '0.capacity': litres(200),
  '1.currentLevel': 0.21,
  '1.capacity': litres(80),
})

export const engine = (id, rpm, burn) =>
  under(`propulsion.${id}`, {
    revolutions: rpm / 60,
    runTime: hours(1230),
    ...(burn !== undefined && { 'fuel.rate': litresAnHour(burn) }),
  })

/** A fresh boat that has just published these values. */
export async function boatWith(values, options) {
  const boat = await inProcessBoat(options)
  boat.send(values)
  /** Lets an hour pass, in which everything but these paths goes on reporting. */
  boat.loseOnly = (...paths) => {
    boat.clock.pass(3600)
    boat.send(Object.fromEntries(Object.entries(values).filter(([path]) => !paths.includes(path))))
  }
  return boat
}

/** A route resource, from `[name, latitude, longitude]` for each point. */
export function savedRoute(name, points) {
  const coordinates = points.map(([, latitude, longitude]) => [longitude, latitude])
  const properties = { coordinatesMeta: points.map(([label]) => ({ name: label })) }
  return {
    name,
    feature: { type: 'Feature', geometry: { type: 'LineString', coordinates }, properties },
  }
}

export function savedWaypoint(name, latitude, longitude) {
  const geometry = { type: 'Point', coordinates: [longitude, latitude] }
  return { name, feature: { type: 'Feature', geometry, properties: {} } }
}

/**
 * East along the equator and over the antimeridian, then north. A degree of the equator is
 * 111,319.5 m, and the first degree of a meridian 110,574.4 m.
 */
export const OVER_THE_LINE = savedRoute('To the "islands"', [
  ['Quay', 0, 179.5],
  ['Reef', 0, 179.9],
  ['Corner', 0, -179.6],
  ['Lagoon', 1, -179.6],
])

/** On the ebb, with 2.1 m still to fall. Plymouth keeps summer time, an hour ahead of these. */
export const TIDE = under('environment.tide', {
  stationName: 'Devonport',
  state: 'falling',
  heightNow: 2.9,
  heightLow: 0.8,
  timeLow: '2026-06-01T14:30:00.000Z',
  heightHigh: 5.1,
  timeHigh: '2026-06-01T20:47:00.000Z',
})

/** What Ask would say of a call: its dangers, answers and caveats, without what is folded away. */
export async function told(boat, tool, args, more) {
  const { facts } = await boat.callRaw(tool, args, more)
  return displayOf(facts.filter(({ role }) => role !== 'detail' && role !== 'hint'))
}

/** A tide plugin's table that goes on from `TIDE`, whose second low water is the lower. */
export function withTideTable(boat, station = 'Devonport') {
  const extremes = [
    ['06-01T14:30', 0.8],
    ['06-01T20:47', 5.1],
    ['06-02T02:55', 0.3],
    ['06-02T09:10', 5.4],
    ['06-02T15:20', 0.7],
    ['06-02T21:35', 5.2],
    ['06-03T03:45', 0.5],
  ].map(([time, level]) => ({
    time: new Date(`2026-${time}Z`),
    level,
    label: level > 3 ? 'High' : 'Low',
  }))
  const table = { units: 'meters', station: { name: station }, extremes }
  boat.app.resourcesApi = { listResources: async () => table }
  return boat
}

/** 320 Ah of 400, once its capacity is declared to be in Ah. */
export const HOUSE_BANK = under('electrical.batteries.house', {
  voltage: 12.5,
  current: -10,
  'capacity.stateOfCharge': 0.8,
  'capacity.nominal': 400,
})

/** What a plotter sends while it steers for a waypoint. */
export const steeringFor = (miles, degrees) =>
  under('navigation.courseRhumbline.nextPoint', {
    distance: miles * 1852,
    bearingTrue: (degrees * Math.PI) / 180,
    ID: 'Eddystone',
  })
