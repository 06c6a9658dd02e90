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
