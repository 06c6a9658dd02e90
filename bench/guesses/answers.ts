// The right answers that the labelled guesses share. Any path of a list counts.

const nav = (...names) => names.map((name) => `navigation.${name}`)
const env = (...names) => names.map((name) => `environment.${name}`)

export const NOTHING = []
export const SOG = nav('speedOverGround')
export const STW = nav('speedThroughWater')
export const SPEED = [...SOG, ...STW]
export const COG = nav('courseOverGroundTrue', 'courseOverGroundMagnetic')
export const HEADING = nav('headingTrue', 'headingMagnetic')
export const POSITION = nav('position')
export const DEPTH = env('depth.belowKeel', 'depth.belowSurface', 'depth.belowTransducer')
export const AWS = env('wind.speedApparent')
export const TWS = env('wind.speedTrue')
export const AWA = env('wind.angleApparent')
export const TWA = env('wind.angleTrueWater')
export const TWD = env('wind.directionTrue')
export const WIND_SPEED = [...AWS, ...TWS]
export const SEA_TEMPERATURE = env('water.temperature')
export const SET = env('current.setTrue', 'current.setMagnetic')

export const battery = (bank, ...names) =>
  names.map((name) => `electrical.batteries.${bank}.${name}`)
export const CHARGE = battery('house', 'capacity.stateOfCharge')
export const engines = (name) => [`propulsion.port.${name}`, `propulsion.starboard.${name}`]
export const solar = (name) => [`electrical.solar.arch.${name}`, `electrical.solar.bimini.${name}`]
export const fuel = (tank) => [
  `tanks.fuel.${tank}.currentLevel`,
  `tanks.fuel.${tank}.currentVolume`,
]
export const FUEL = [...fuel(0), ...fuel(1)]

/** The labels name published paths. Each derived reading here is the worked-out form of those beside it. */
const WORKED_OUT = [
  [/^derived\.wind\.beaufort$/, 'environment.wind.speedTrue'],
  [/^derived\.wind\.speedTrue$/, 'environment.wind.speedApparent'],
  [/^derived\.loads$/, 'electrical.batteries.*.(current|power)'],
  [/^derived\.shorePower$/, 'electrical.ac.shore.*Voltage'],
  [/^derived\.solar\.yieldYesterday$/, 'electrical.solar.*.yieldYesterday'],
  [/^derived\.batteries\.([^.]+)\.timeToEmpty$/, 'electrical.batteries.$1.capacity.timeRemaining'],
  [/^derived\.solar\.power$/, 'electrical.solar.*.panelPower'],
  [/^derived\.solar\.yieldToday$/, 'electrical.solar.*.yieldToday'],
  [/^derived\.tanks\.([^.]+)\.total$/, 'tanks.$1.*.current(Level|Volume)'],
  [/^derived\.tanks\.(.+)\.volume$/, 'tanks.$1.current(Level|Volume)'],
  [/^derived\.motoring\.fuelRate$/, 'propulsion.*.fuel.rate'],
  [/^derived\.route\.distance$/, 'navigation.course.*.distance'],
  [/^derived\.route\.eta$/, 'navigation.course.*.(estimatedTimeOfArrival|timeToGo)'],
  [/^derived\.anchor\.verdict$/, 'navigation.anchor.currentRadius'],
  [/^derived\.tide\.highWater$/, 'environment.tide.(time|height)High'],
  [/^derived\.tide\.lowWater$/, 'environment.tide.(time|height)Low'],
  [/^derived\.(sun|tomorrow)\.(sunrise|dawn)$/, 'environment.sunlight.times.sunrise'],
  [/^derived\.sun\.(sunset|dusk)$/, 'environment.sunlight.times.sunset'],
]

/** These add up every tank or array, so they do not answer a guess that is labelled with only one. */
const TOTAL = /^derived\.(solar\.|tanks\.[^.]+\.total|motoring\.)/

const deviceOf = (path) => path.split('.').slice(0, -1).join('.')

/** Whether an answer is labelled, or is the derived form of what is. `paths` are all that the boat has. */
export function isAmong(right, answer, paths) {
  if (right.includes(answer)) return true
  const form = WORKED_OUT.find(([derived]) => derived.test(answer))
  if (!form) return false
  const published = new RegExp(`^${answer.replace(...form)}$`)
  const devicesIn = (list) => new Set(list.filter((path) => published.test(path)).map(deviceOf))
  const labelled = devicesIn(right)
  return labelled.size > 0 && (!TOTAL.test(answer) || labelled.isSupersetOf(devicesIn(paths)))
}
