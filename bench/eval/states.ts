// The fixed states of the boat. Each is a real Signal K server that is fed these values.
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../../test/boat/boat.ts'
import { FITTED_BOAT, FITTED_META } from '../../test/fixtures/fitted-boat.ts'

const BEAT_MS = 3000
/** Longer than the 15 s after which depth and wind are stale. */
const SILENCE_MS = 17_000

const alarm = (state, message) => ({ state, method: ['visual', 'sound'], message })

/** `live` is sent again and again, and `once` is sent once. */
export const STATES = {
  /** A fully fitted catamaran, motor-sailing, with a ferry two miles north. */
  fitted: {
    live: FITTED_BOAT,
    meta: FITTED_META,
    traffic: {
      'vessels.urn:mrn:imo:mmsi:230999001': {
        '': { name: 'Silver Tern', mmsi: '230999001' },
        'navigation.position': { latitude: 59.93535, longitude: 23.4812 },
        'navigation.speedOverGround': 7,
        'navigation.courseOverGroundTrue': 1.57,
      },
    },
  },
  /** A small yacht with no compass, keel offset, barometer, tank gauge or engine data. */
  sparse: {
    live: {
      'navigation.position': { latitude: 60.0845, longitude: 23.5391 },
      'navigation.speedOverGround': 3.09,
      'navigation.courseOverGroundTrue': 3.578,
      'environment.depth.belowTransducer': 10.4,
      'environment.wind.speedApparent': 7.2,
      'environment.wind.angleApparent': -0.611,
      'electrical.batteries.service.voltage': 12.43,
    },
  },
  /** The sounder and the masthead have gone quiet, and the log reports null. GPS carries on. */
  quiet: {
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
  },
  /** At anchor at night, dragging, with water in the bilge and a low battery. */
  alarmed: {
    live: {
      'navigation.position': { latitude: 59.9771, longitude: 23.8839 },
      'navigation.anchor.maxRadius': 35,
      'navigation.anchor.currentRadius': 62,
      'environment.depth.belowKeel': 1.4,
      'environment.wind.speedApparent': 14.4,
      'electrical.batteries.house.voltage': 11.62,
      'electrical.batteries.house.capacity.stateOfCharge': 0.18,
      'notifications.navigation.anchor': alarm('emergency', 'The anchor is dragging'),
      'notifications.bilge': alarm('normal', 'The main bilge is dry'),
      'notifications.bilge.aft': alarm('alarm', 'High water in the aft bilge'),
      'notifications.electrical.batteries.house.voltage': alarm('warn', 'House battery is low'),
    },
  },
}

/** Starts a boat in this state, and keeps it there until `stop`. */
export async function startState(name) {
  const { live, once, meta = {}, traffic = {} } = STATES[name]
  const boat = await startBoat()
  async function beat() {
    await boat.send(live)
    for (const [context, values] of Object.entries(traffic)) await boat.send(values, { context })
  }
  for (const [path, value] of Object.entries(meta)) await boat.sendMeta(path, value)
  await beat()
  // A beat that fails means that the server is gone, and the next question will say so.
  const timer = setInterval(() => beat().catch(() => {}), BEAT_MS)
  if (once) await boat.send(once).then(() => setTimeout(SILENCE_MS))
  return {
    url: boat.url,
    stop() {
      clearInterval(timer)
      return boat.stop()
    },
  }
}
