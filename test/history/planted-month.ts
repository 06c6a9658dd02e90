// A blind trial, model-written without sight of the review: 37 days of a 12 m cruising yacht.
// Sun and crew keep UTC, as she lies near the Greenwich meridian. Faults start by days gone.
// Noise depends only on name and time, so a faulty month differs only by what its faults cause.
export const DAYS = 37

export const FAULTS = [
  {
    id: 'worn-impeller',
    what: 'Gradual from day 28: raw water flow falls, and by day 36 the coolant runs 6 to 10 K hotter, more at high revolutions.',
  },
  {
    id: 'freezer-losing-gas',
    what: 'Gradual from day 29.5: the freezer loses 40% of its cooling by day 36, so it runs much longer but mostly holds its temperature.',
  },
  {
    id: 'dead-solar-panel',
    what: 'Sudden at day 30.4: one of three parallel panels drops out, so the same sun gives a third less power.',
  },
  {
    id: 'fouled-propeller',
    what: 'Sudden at day 31.6: rope on the propeller, so the same revolutions give 15% less speed and burn 14% more fuel.',
  },
  {
    id: 'weeping-seacock',
    what: 'Sudden at day 33.2: a seacock hose lets in 0.8 litres an hour, so the bilge pump runs about 8 times a day, up from 1 or 2.',
  },
]

// A letter a calendar day. M marina, A anchor, S sail to an anchorage, E motor to one, H motor to a marina.
const PLAN = 'MMSAESAHMMESAAESHMMSEAASHMMESEASEHMESEA'
const [KELVIN, KNOT, TURN, DAY_MS] = [273.15, 0.5144, 2 * Math.PI, 86_400_000]
const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value))

// A repeatable number from 0 to 1 for a name and a whole number.
function chance(name, index) {
  let hash = 20417 ^ Math.imul(index, 0x9e3779b1)
  for (let at = 0; at < name.length; at++) hash = Math.imul(hash ^ name.charCodeAt(at), 0x01000193)
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b)
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35)
  return ((hash ^ (hash >>> 16)) >>> 0) / 2 ** 32
}

// Wanders smoothly from 0 to 1, with a new target at each whole step.
function wander(name, steps) {
  const whole = Math.floor(steps)
  const share = (1 - Math.cos((steps - whole) * Math.PI)) / 2
  return chance(name, whole) * (1 - share) + chance(name, whole + 1) * share
}

function weatherAt(days, hour) {
  const cloud = clamp(
    1.4 * wander('cloud', days / 0.9) - 0.4 + 0.3 * (wander('puffs', days * 60) - 0.5),
  )
  const daily = Math.cos(((hour - 15) / 24) * TURN)
  const air = 16 + 10 * wander('warmth', days / 3) + (4 - 2 * cloud) * daily
  return {
    air,
    cabin: air + 2.5 + daily,
    sea: 19 + 3 * wander('sea', days / 6) + 0.3 * daily,
    sun: Math.max(0, Math.cos(((hour - 12) / 26) * TURN)) * (1 - 0.75 * cloud),
    isRaining: cloud > 0.85,
    wind:
      (2.5 + 8 * wander('wind', days / 1.2) + daily) * (0.85 + 0.3 * wander('gusts', days * 200)),
    windFrom: (2 + 5 * wander('veer', days / 2)) % TURN,
    pressure: 102500 - 1200 * wander('wind', days / 1.2) - 900 * wander('cloud', days / 0.9),
  }
}

// Where she is and what the crew does. On a sailing day the engine runs only to leave and to arrive.
function activityAt(day, hour) {
  const leaves = 8.5 + 2 * chance('leaves', day)
  const arrives = leaves + 3 + 3 * chance('passage', day)
  const isUnderWay = 'SEH'.includes(PLAN[day]) && hour >= leaves && hour < arrives
  const isInMarina = !isUnderWay && 'MH'.includes(PLAN[hour < leaves ? Math.max(0, day - 1) : day])
  const fromEnd = Math.min(hour - leaves, arrives - hour)
  const isMotoring = isUnderWay && (PLAN[day] !== 'S' || fromEnd < 0.5)
  const cruising =
    1600 + 100 * Math.floor(10 * chance('throttle', day * 24 + Math.floor(hour / 0.9)))
  return { isUnderWay, isInMarina, rpm: !isMotoring ? 0 : fromEnd < 0.15 ? 1100 : cruising }
}

// One minute of a cold box: heat leaks in, and a thermostat switches the compressor.
function chill(box, cabin, cooling, isOpened) {
  box.celsius +=
    (cabin - box.celsius) * box.leak + (isOpened ? 0.5 : 0) - (box.isOn ? box.pull * cooling : 0)
  box.isOn = box.celsius > box.high || (box.isOn && box.celsius > box.low)
}

function simulate(faults, firstMinuteOfDay) {
  const fridge = { celsius: 4, low: 3, high: 5.5, leak: 0.004, pull: 0.23, isOn: false }
  const freezer = { celsius: -17, low: -18.5, high: -15.5, leak: 0.0022, pull: 0.23, isOn: false }
  let [latitude, longitude, charge, starterCharge, coolant] = [38.2, 0.2, 0.95, 1, 20]
  let [fuel, water, waste, bilge, runTime, lastRpm] = [160, 350, 10, 1, 1240 * 3600, 0]
  const month = []
  for (let minute = 0; minute <= DAYS * 1440; minute++) {
    const days = (firstMinuteOfDay + minute) / 1440
    const [day, hour] = [Math.floor(days), (days % 1) * 24]
    const noise = (name, size) =>
      (chance(name, minute) + chance(name, -1 - minute) - 1) * size * 2.45
    // How far a fault has come, from 0 to 1.
    const fault = (id, from, full = from + 1e-6) =>
      faults.includes(id) ? clamp((minute / 1440 - from) / (full - from)) : 0
    const { air, cabin, sea, sun, isRaining, wind, windFrom, pressure } = weatherAt(days, hour)
    const { isUnderWay, isInMarina, rpm } = activityAt(day, hour)
    const isAwake = hour > 7 && hour < 23
    const happens = (name, timesADay) => isAwake && chance(name, minute) < timesADay / 960

    // Motion and engine. She works to and fro along a line, and a head wind slows her.
    const fouling = fault('fouled-propeller', 31.6)
    const passages = PLAN.slice(0, day).replace(/[MA]/g, '').length
    const course = (passages % 2 ? 4.2 : 1.06) + 0.7 * (wander('course', days * 16) - 0.5)
    const heading = isUnderWay
      ? course
      : isInMarina
        ? 2.6
        : (windFrom + 0.5 * wander('swing', days * 150)) % TURN
    const headWind = wind * Math.cos(windFrom - heading)
    const crossWind = wind * Math.sin(windFrom - heading)
    const motorKnots = (7.6 * (rpm / 2800) ** 0.8 - 0.05 * headWind) * (1 - 0.15 * fouling)
    const sailKnots = Math.min(7.6, 1.6 + 0.4 * wind + 0.18 * Math.abs(crossWind))
    const speed = isUnderWay ? (rpm ? motorKnots : sailKnots) * KNOT + noise('speed', 0.06) : 0
    const overGround = isUnderWay
      ? speed + 0.2 * Math.sin((days * TURN) / 0.5175)
      : Math.abs(noise('drift', 0.03))
    if (isUnderWay) latitude += (overGround * 60 * Math.cos(heading)) / 111_200
    if (isUnderWay) longitude += (overGround * 60 * Math.sin(heading)) / 87_400
    const load = rpm / 2800
    const litresAnHour = rpm
      ? (0.6 + 7 * load ** 2.7) * (1 + 0.005 * headWind) * (1 + 0.14 * fouling)
      : 0
    const workingHeat =
      76 + 8 * load + 0.2 * (sea - 20) + 11 * load * fault('worn-impeller', 28, 36)
    coolant += rpm ? (workingHeat - coolant) / 6 : (cabin - coolant) / 130
    if (rpm) runTime += 60

    // Cold boxes, then the 600 Ah house bank, then the starter battery, which charges with the engine or the shore.
    chill(fridge, cabin, 1, happens('fridge door', 14))
    chill(
      freezer,
      cabin,
      1 - 0.4 * fault('freezer-losing-gas', 29.5, 36),
      happens('freezer lid', 3),
    )
    const living =
      1 + (isAwake ? 2.5 * wander('living', days * 30) : 0) + (hour > 19 && isAwake ? 2 : 0)
    const used =
      living +
      3.6 * fridge.isOn +
      4.4 * freezer.isOn +
      (isUnderWay ? 4 + 0.2 * wind : isInMarina ? 0 : 0.5)
    const accepted = Math.min(90, 1 + 450 * (1 - charge))
    const sailShade = isUnderWay && !rpm ? 0.7 + 0.3 * wander('shade', days * 24) : 1
    const panelAmps =
      29 * sun * sailShade * (1 - fault('dead-solar-panel', 30.4) / 3) * (1 + noise('panel', 0.02))
    const solar = Math.min(panelAmps, used + accepted)
    const alternator = rpm ? Math.min(75 * load, used + accepted - solar) : 0
    const charger = isInMarina ? Math.min(40, used + accepted - solar) : 0
    const amps = solar + alternator + charger - used
    charge = clamp(charge + (amps * (amps > 0 ? 0.95 : 1)) / 600 / 60)
    const resting = 11.8 + 0.98 * charge
    const ceiling = isInMarina && charge > 0.985 ? 13.55 : 14.3
    const volts =
      amps > 0
        ? resting + (ceiling - resting) * Math.sqrt(clamp(amps / accepted))
        : resting + 0.014 * amps
    const isStarterFed = rpm > 0 || isInMarina
    starterCharge = clamp(
      starterCharge + (isStarterFed ? 0.001 : -0.000004) - (rpm && !lastRpm ? 0.015 : 0),
    )
    const starterVolts = isStarterFed
      ? volts - 0.08
      : 11.8 + 0.95 * starterCharge + 0.003 * (cabin - 22)
    lastRpm = rpm

    // Tanks of 200, 400 and 80 litres are seen to in the marina. The holding tank is also emptied at sea.
    fuel -= litresAnHour / 60
    if (happens('tap', 26)) water = Math.max(0, water - 0.5 - 2.4 * chance('drawn', minute))
    if (happens('heads', isInMarina ? 3 : 9)) waste = Math.min(80, waste + 1.8)
    if (isInMarina && hour > 17 && hour < 17.4) {
      if (day % 2 || fuel < 130) fuel = Math.min(194, fuel + 10)
      water = Math.min(395, water + 18)
    }
    if (waste > 30 && isUnderWay && hour > 11.5 && hour < 11.52) waste = 2
    // The bilge takes drips from the shaft, rain and spray. The pump clears 3 litres in about 20 seconds.
    bilge +=
      (0.11 + (rpm ? 0.25 : 0) + (isRaining ? 0.35 : 0) + (isUnderWay && wind > 8 ? 0.2 : 0)) / 60
    bilge += (0.8 * fault('weeping-seacock', 33.2)) / 60
    const isPumping = bilge > 3
    if (isPumping) bilge = 0.4 * chance('backflow', minute) - 0.2
    const slosh = isUnderWay ? 0.008 : 0.0015

    month.push({
      'navigation.position': {
        latitude: latitude + noise('north', 1e-5),
        longitude: longitude + noise('east', 1e-5),
      },
      'navigation.headingTrue': heading,
      'navigation.speedThroughWater': speed,
      'navigation.speedOverGround': overGround,
      'environment.wind.speedTrue': wind,
      'environment.wind.directionTrue': windFrom,
      'environment.wind.speedApparent': Math.hypot(headWind + speed, crossWind),
      'environment.wind.angleApparent': Math.atan2(crossWind, headWind + speed),
      'environment.depth.belowTransducer':
        (isUnderWay
          ? 15 + 50 * wander('bottom', days * 20)
          : isInMarina
            ? 3.5
            : 4 + 5 * chance('cove', passages + (hour > 11 && 'SE'.includes(PLAN[day])))) +
        noise('depth', 0.05),
      'environment.outside.temperature': KELVIN + air + noise('air', 0.1),
      'environment.outside.pressure': pressure + noise('barometer', 6),
      'environment.water.temperature': KELVIN + sea + noise('water', 0.05),
      'environment.inside.temperature': KELVIN + cabin + noise('cabin', 0.08),
      'environment.inside.refrigerator.temperature':
        KELVIN + fridge.celsius + noise('fridge', 0.06),
      'environment.inside.freezer.temperature': KELVIN + freezer.celsius + noise('freezer', 0.08),
      'electrical.switches.fridgeCompressor.state': Number(fridge.isOn),
      'electrical.switches.freezerCompressor.state': Number(freezer.isOn),
      'electrical.switches.bilgePump.state': isPumping ? 0.33 + noise('pump', 0.02) : 0,
      'electrical.batteries.house.voltage': volts + noise('house volts', 0.012),
      'electrical.batteries.house.current': amps + noise('house amps', 0.15),
      'electrical.batteries.house.capacity.stateOfCharge': charge,
      'electrical.batteries.starter.voltage': starterVolts + noise('starter', 0.01),
      'electrical.solar.arch.panelPower': (solar * volts) / 0.97,
      'electrical.solar.arch.current': solar,
      'electrical.chargers.shore.current': charger,
      'electrical.ac.shore.phase.single.lineNeutralVoltage': isInMarina
        ? 229 + noise('mains', 1.5)
        : 0,
      'propulsion.main.revolutions': rpm ? (rpm + noise('rpm', 8)) / 60 : 0,
      // The other engine gauges are silent with the key off.
      ...(rpm > 0 && {
        'propulsion.main.temperature': KELVIN + coolant + noise('coolant', 0.35),
        'propulsion.main.oilPressure':
          190_000 + 230_000 * load + 1500 * (82 - coolant) + noise('oil', 5000),
        'propulsion.main.alternatorVoltage':
          volts + 0.003 * alternator + noise('alternator', 0.025),
        'propulsion.main.fuel.rate': (litresAnHour * (1 + noise('fuel rate', 0.025))) / 3.6e6,
        'propulsion.main.runTime': runTime,
      }),
      'tanks.fuel.0.currentLevel': clamp(fuel / 200 + noise('fuel', slosh)),
      'tanks.freshWater.0.currentLevel': clamp(water / 400 + noise('fresh', slosh)),
      'tanks.blackWater.0.currentLevel': clamp(waste / 80 + noise('waste', slosh)),
    })
  }
  return month
}

// Gives (ms, daysGone) => values. The month is worked out at the first call, and may be read in any order.
export function valuesAt(faults = []) {
  for (const id of faults)
    if (!FAULTS.some((fault) => fault.id === id)) throw new Error(`Unknown fault: ${id}`)
  let month
  return (ms, daysGone) => {
    month ??= simulate(faults, Math.floor(Math.round(ms - daysGone * DAY_MS) / 60_000) % 1440)
    return month[clamp(Math.floor(daysGone * 1440), 0, DAYS * 1440)]
  }
}
