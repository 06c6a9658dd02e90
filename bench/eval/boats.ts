// The boats that the questions are about. Values are SI.
import { FITTED_BOAT, FITTED_META, under } from '../../test/fixtures/fitted-boat.ts'
import { RACER } from '../../test/fixtures/racer.ts'
import { cruise, CRUISE_MINUTES } from './cruiser.ts'

const KNOT = 1852 / 3600
const HOUR_MS = 3_600_000

const alarm = (state, message) => ({ state, method: ['visual', 'sound'], message })
const without = (values, pattern) =>
  Object.fromEntries(Object.entries(values).filter(([path]) => !pattern.test(path)))

function ship({ name, mmsi, latitude, longitude, speedKn, courseDeg, more }) {
  const values = {
    '': { ...(name && { name }), mmsi },
    'navigation.position': { latitude, longitude },
    'navigation.speedOverGround': speedKn * KNOT,
    'navigation.courseOverGroundTrue': (courseDeg * Math.PI) / 180,
    ...more,
  }
  return { [`vessels.urn:mrn:imo:mmsi:${mmsi}`]: values }
}

/** So many hours on, at a set minute, which is the same in every time zone of whole hours. */
const timeAt = (now, hours, minute) =>
  new Date((Math.floor(now / HOUR_MS) + hours) * HOUR_MS + minute * 60_000).toISOString()

/** The night boat, so many minutes ago: a squall, an hour's motoring, a wet bilge, a falling glass. */
function nightAt(ago) {
  const during = (from, to) => ago <= from && ago > to
  const windKn = during(305, 295) ? 34 : 10 + 12 * Math.max(0, 1 - ago / 120)
  const isMotoring = during(420, 360)
  return {
    'navigation.position': { latitude: 49.5 - ago / 600, longitude: -6.2 },
    'navigation.speedOverGround': 6 * KNOT,
    'navigation.courseOverGroundTrue': 0,
    'navigation.log': (5000 - ago / 10) * 1852,
    'environment.wind.speedTrue': windKn * KNOT,
    'environment.wind.directionTrue': 4.712,
    'environment.outside.pressure': ago > 180 ? 101_800 - (ago - 180) / 3 : 101_200 + ago / 0.3,
    'environment.water.temperature': 287.15,
    'environment.depth.belowKeel': during(505, 495) ? 8.2 : 64,
    'electrical.batteries.house.voltage': 12.3 + ago / 1800,
    'electrical.batteries.house.capacity.stateOfCharge': 0.64 + (0.26 * ago) / 720,
    'propulsion.main.state': isMotoring ? 'started' : 'stopped',
    'propulsion.main.revolutions': isMotoring ? 30 : 0,
    'notifications.bilge.highWater': during(240, 230)
      ? alarm('alarm', 'High water in the bilge')
      : alarm('normal', 'The bilge is dry'),
  }
}

const shipType = (id, name) => ({ 'design.aisShipType': { id, name } })

const diesel = (side, { celsius, oilBar, hours }) =>
  under(`propulsion.${side}`, {
    state: 'started',
    revolutions: 30,
    temperature: celsius + 273.15,
    oilPressure: oilBar * 1e5,
    runTime: hours * 3600,
    'fuel.rate': 0.014 / 3600,
  })

const NORTHBOUND = {
  'navigation.position': { latitude: 50, longitude: -4 },
  'navigation.speedOverGround': 6 * KNOT,
  'navigation.courseOverGroundTrue': 0,
  'environment.depth.belowKeel': 58,
  'environment.wind.speedTrue': 18 * KNOT,
  'environment.wind.directionTrue': 4.189,
  'electrical.batteries.house.voltage': 12.55,
}

/**
 * `live` is sent again and again, as is `traffic`; `once` is sent once and then goes quiet. `past`
 * gives the values of so many minutes ago, for the last `pastMinutes`. `route` is being followed.
 * `switches` start off, and may be set without approval.
 */
export const BOATS = {
  /** A fully fitted catamaran, motor-sailing, with a ferry two miles north. */
  fitted: () => ({
    live: without(FITTED_BOAT, /^navigation\.(anchor|courseGreatCircle|datetime)/),
    meta: without(FITTED_META, /anchor/),
    traffic: ship({
      name: 'Silver Tern',
      mmsi: '230999001',
      latitude: 59.93535,
      longitude: 23.4812,
      speedKn: 14,
      courseDeg: 90,
    }),
  }),
  /** A small yacht with no compass, keel offset, barometer, tank gauge, AIS or engine data. */
  sparse: () => ({
    live: {
      'navigation.position': { latitude: 60.0845, longitude: 23.5391 },
      'navigation.speedOverGround': 3.09,
      'navigation.courseOverGroundTrue': 3.578,
      'environment.depth.belowTransducer': 10.4,
      'environment.wind.speedApparent': 7.2,
      'environment.wind.angleApparent': -0.611,
      'electrical.batteries.service.voltage': 12.43,
    },
  }),
  /** The sounder, compass and masthead have gone quiet, and the log reports null. GPS carries on. */
  quiet: () => ({
    live: {
      'navigation.position': { latitude: 59.7712, longitude: 22.9604 },
      'navigation.speedOverGround': 2.47,
      'navigation.courseOverGroundTrue': 1.484,
      'navigation.speedThroughWater': null,
      'electrical.batteries.house.voltage': 12.68,
    },
    once: {
      'environment.depth.belowTransducer': 7.2,
      'environment.depth.belowKeel': 5.9,
      'environment.wind.speedApparent': 9.3,
      'environment.wind.angleApparent': 0.79,
      'navigation.headingMagnetic': 1.36,
    },
  }),
  /** At anchor at night, dragging, with water in the bilge and a low battery. */
  alarmed: () => ({
    live: {
      'navigation.position': { latitude: 59.9771, longitude: 23.8839 },
      'navigation.anchor.position': { latitude: 59.976544, longitude: 23.8839 },
      'navigation.anchor.maxRadius': 35,
      'navigation.anchor.currentRadius': 62,
      'environment.depth.belowKeel': 1.4,
      'environment.wind.speedApparent': 14.4,
      'electrical.batteries.house.voltage': 11.62,
      'electrical.batteries.house.current': -42,
      'electrical.batteries.house.capacity.stateOfCharge': 0.18,
      'notifications.navigation.anchor': alarm('emergency', 'The anchor is dragging'),
      'notifications.bilge': alarm('normal', 'The main bilge is dry'),
      'notifications.bilge.aft': alarm('alarm', 'High water in the aft bilge'),
      'notifications.electrical.batteries.house.voltage': alarm('warn', 'House battery is low'),
    },
  }),
  /** Snug at anchor on a falling tide. */
  anchored: (now) => ({
    live: {
      'navigation.position': { latitude: 50.1502, longitude: -5.02 },
      'navigation.speedOverGround': 0.05,
      'navigation.anchor.position': { latitude: 50.15, longitude: -5.02 },
      'navigation.anchor.maxRadius': 50,
      'navigation.anchor.currentRadius': 22.2,
      'environment.depth.belowKeel': 4.6,
      'environment.wind.speedApparent': 4.1,
      'environment.tide.state': 'falling',
      'environment.tide.heightNow': 3.1,
      'environment.tide.heightLow': 0.9,
      'environment.tide.timeLow': timeAt(now, 3, 47),
      'environment.tide.heightHigh': 5.2,
      'environment.tide.timeHigh': timeAt(now, 10, 5),
      'electrical.batteries.house.voltage': 12.6,
      'electrical.batteries.house.current': -8,
      'electrical.batteries.house.capacity.stateOfCharge': 0.75,
      'electrical.batteries.house.capacity.timeRemaining': 30 * 3600,
      'electrical.switches.anchorLight.state': 1,
    },
  }),
  /** On a route of 6 and then 24 miles. A trawler is near and harmless; a ship will hit us. */
  crossing: () => ({
    live: NORTHBOUND,
    route: {
      name: 'Homeward',
      points: [
        { name: 'Eddystone', latitude: 50.1, longitude: -4 },
        { name: 'Falmouth', latitude: 50.1, longitude: -4.6215 },
      ],
    },
    traffic: {
      ...ship({
        name: 'Girl Rona',
        mmsi: '235999011',
        latitude: 49.98335,
        longitude: -4,
        speedKn: 4,
        courseDeg: 180,
      }),
      ...ship({
        name: 'Baltic Carrier',
        mmsi: '235999012',
        latitude: 50.025,
        longitude: -3.9096,
        speedKn: 14,
        courseDeg: 270,
      }),
    },
  }),
  /** A man-overboard beacon is live 220 m astern, and no alarm has been raised. */
  overboard: () => ({
    live: NORTHBOUND,
    traffic: ship({
      mmsi: '972999001',
      latitude: 49.99802,
      longitude: -4,
      speedKn: 0,
      courseDeg: 0,
      more: { 'navigation.state': 'ais-sart' },
    }),
  }),
  /** The morning after twelve hours at sea. */
  night: () => ({ live: nightAt(0), past: nightAt, pastMinutes: 720 }),
  /** A liveaboard catamaran at anchor, with two days on record and two lights that may be switched. */
  cruiser(now) {
    const minutes = cruise(now)
    return {
      live: minutes[0],
      meta: { 'electrical.batteries.house.capacity.nominal': { units: 'J' } },
      past: (ago) => minutes[Math.floor(ago)],
      pastMinutes: CRUISE_MINUTES,
      switches: ['anchorLight', 'deckLight'],
    }
  },
  /** A twin-engined motor yacht, 48 miles from Cowes, with a ferry, a pilot boat and a tanker about. */
  motoring: () => ({
    live: {
      ...under('navigation', {
        position: { latitude: 49.9, longitude: -1.3 },
        speedOverGround: 9 * KNOT,
        courseOverGroundTrue: 0,
        headingTrue: 0.03,
      }),
      ...under('environment', {
        'depth.belowKeel': 46,
        'wind.speedTrue': 22 * KNOT,
        'wind.directionTrue': 3.93,
        'outside.pressure': 100_900,
        'inside.engineRoom.temperature': 314,
      }),
      ...diesel('port', { celsius: 82, oilBar: 3.6, hours: 1840 }),
      ...diesel('starboard', { celsius: 85, oilBar: 3.4, hours: 1796 }),
      ...under('tanks', {
        'fuel.port.capacity': 0.6,
        'fuel.port.currentLevel': 0.55,
        'fuel.starboard.capacity': 0.6,
        'fuel.starboard.currentLevel': 0.4,
        'freshWater.0.capacity': 0.5,
        'freshWater.0.currentLevel': 0.7,
      }),
      'electrical.batteries.house.voltage': 27.4,
      'electrical.batteries.house.capacity.stateOfCharge': 0.93,
      'steering.autopilot.state': 'route',
      'communication.callsignVhf': 'MQRT7',
    },
    route: {
      name: 'Channel crossing',
      points: [
        { name: 'Mid Channel', latitude: 50.2, longitude: -1.3 },
        { name: 'Cowes', latitude: 50.7, longitude: -1.3 },
      ],
    },
    traffic: {
      ...ship({
        name: 'Normandie',
        mmsi: '227999021',
        latitude: 49.93,
        longitude: -1.38,
        speedKn: 18,
        courseDeg: 170,
        more: { ...shipType(60, 'Passenger ship'), 'communication.callsignVhf': 'FNNO' },
      }),
      ...ship({
        name: 'Pathfinder',
        mmsi: '235999022',
        latitude: 49.88,
        longitude: -1.27,
        speedKn: 12,
        courseDeg: 120,
        more: shipType(50, 'Pilot vessel'),
      }),
      ...ship({
        name: 'Nordic Star',
        mmsi: '257999023',
        latitude: 50.02,
        longitude: -1.2,
        speedKn: 13,
        courseDeg: 75,
        more: shipType(80, 'Tanker'),
      }),
    },
  }),
  /** A liveaboard on shore power in a marina, with her sailing instruments off. */
  marina: () => ({
    live: {
      'navigation.position': { latitude: 47.68, longitude: -122.41 },
      ...under('electrical', {
        'venus.acSource': 'shore',
        'batteries.288.name': 'House',
        'batteries.288.voltage': 13.5,
        'batteries.288.current': 2,
        'batteries.288.capacity.stateOfCharge': 0.98,
        'inverters.276.acin.voltage': 121,
        'inverters.276.acin.power': 910,
        'inverters.276.acout.power': 850,
      }),
      ...under('environment', {
        'inside.temperature': 293.2,
        'inside.relativeHumidity': 0.66,
        'inside.freezer.temperature': 257,
        'outside.temperature': 279,
        'bilge.main.flood': false,
      }),
      'tanks.freshWater.0.currentLevel': 0.3,
      'tanks.blackWater.0.currentLevel': 0.72,
    },
  }),
  /** A racing keelboat on a beat, with every sailing instrument and no engine or tanks. */
  racer: () => ({ live: RACER }),
}
