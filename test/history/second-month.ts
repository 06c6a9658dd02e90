// A blind trial, model-written without sight of the feature, its tests or any earlier trial.
// 37 days of a 12 m sloop with a 40 hp diesel, a 400 Ah AGM bank and 360 W of solar, off the Algarve.
// Twelve faults were listed first: worn impeller, low oil pressure, fouled propeller, slipping
// alternator belt, leaking stern gland, fridge low on gas, dead solar panel, fresh water leak, stray
// load, failing start battery, corroded house terminal, restricted exhaust elbow.
// Five, and their starting days, were then drawn once with a random number generator.
export const DAYS = 37
export const FAULTS = [
  {
    id: 'start-battery',
    what: 'From day 27.0, gradually: the start battery loses its charge, and rests about 0.45 V lower by the end.',
  },
  {
    id: 'exhaust',
    what: 'From day 27.1, gradually: the exhaust elbow chokes, and the wet exhaust runs up to about 18 K hotter under power.',
  },
  {
    id: 'raw-water',
    what: 'From day 27.2, suddenly: the impeller loses vanes, and the coolant runs about 8 K hotter at cruising revolutions (the exhaust 3 K).',
  },
  {
    id: 'water-leak',
    what: 'From day 28.2, suddenly: a fresh water fitting leaks 36 litres a day to the bilge. The pressure pump runs at night too, and the bilge pump more often.',
  },
  {
    id: 'oil-pressure',
    what: 'From day 31.4, suddenly: the oil relief valve sticks, and pressure is 20% lower at the same revolutions.',
  },
]

// Each trip: day, local hour of leaving, hours, revolutions a minute (0 to sail), where it ends.
const TRIPS = [
  [2, 9.5, 5, 0, 'anchor'],
  [4, 10, 3.5, 2100, 'anchor'],
  [6, 8.5, 6, 1800, 'marina'],
  [9, 9, 7, 0, 'anchor'],
  [11, 11, 2.5, 2500, 'anchor'],
  [14, 9, 4.5, 2200, 'anchor'],
  [15, 10, 4, 0, 'marina'],
  [19, 8, 5.5, 2000, 'anchor'],
  [21, 12, 3, 1600, 'anchor'],
  [23, 9, 6, 0, 'anchor'],
  [24, 13, 3, 2400, 'marina'],
  [28, 9.5, 4, 2100, 'anchor'],
  [30, 10, 5, 0, 'marina'],
  [32, 9, 3.5, 1900, 'anchor'],
  [34, 10.5, 4.5, 2300, 'anchor'],
  [36, 8.5, 3, 2000, 'anchor'],
]
const [MINUTE, DAY, KELVIN, KNOT, TURN] = [60_000, 86_400_000, 273.15, 0.5144, 2 * Math.PI]
const [LATITUDE, LONGITUDE] = [36.93, -8.3]
const [BANK_AH, WATER_LITRES, FUEL_LITRES, WASTE_LITRES] = [400, 560, 160, 80]

const clamp = (value, low = 0, high = 1) => Math.min(high, Math.max(low, value))
const toward = (value, target, minutes) => value + (target - value) / minutes
const compass = (angle) => ((angle % TURN) + TURN) % TURN

function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0
    let bits = Math.imul(seed ^ (seed >>> 15), seed | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32
  }
}

// A smooth curve between -1 and 1, with a new random point every `step` days.
function wander(seed, step) {
  const points = Array.from({ length: Math.ceil((DAYS + 2) / step) + 2 }, seeded(seed))
  return (day) => {
    const index = Math.floor(day / step)
    const ease = (1 - Math.cos(Math.PI * (day / step - index))) / 2
    return 2 * (points[index] * (1 - ease) + points[index + 1] * ease) - 1
  }
}

function sunHeight(ms, hour) {
  const declination = 0.409 * Math.sin((TURN * (ms / DAY - 79)) / 365.2422)
  const latitude = (LATITUDE * TURN) / 360
  const swing = Math.cos(latitude) * Math.cos(declination) * Math.cos((TURN * (hour - 12)) / 24)
  return Math.max(0, Math.sin(latitude) * Math.sin(declination) + swing)
}

// Every minute draws the same count of random numbers, so a fault changes only what it acts on.
function simulate(faults, startMs) {
  const random = seeded(80417)
  const noise = (size) => size * 2 * (random() + random() + random() - 1.5)
  const [warmth, front, veer, cloud] = [
    wander(1, 3),
    wander(2, 2.2),
    wander(3, 1.5),
    wander(4, 0.9),
  ]
  const [puff, throttle, habit, seaWarmth] = [
    wander(5, 0.02),
    wander(6, 0.05),
    wander(7, 1),
    wander(8, 6),
  ]
  const firstLocalDay = (startMs / DAY + LONGITUDE / 360) % 1
  const position = { latitude: LATITUDE, longitude: LONGITUDE }
  let [place, course, lastTrip, isCooling] = ['marina', TURN / 4, undefined, false]
  let [charge, startSurface, fridge, coolant, exhaust, engineRoom] = [0.97, 0, 4, 20, 20, 20]
  let [water, fuel, waste, bilge, drawn, engineSeconds] = [520, 135, 10, 0.6, 0, 1312 * 3600]

  return Array.from({ length: DAYS * 1440 + 1 }, (_, minute) => {
    const day = minute / 1440
    const fault = (id, from, daysToGrow = 1e-9) =>
      faults.includes(id) ? clamp((day - from) / daysToGrow) : 0
    const localDay = firstLocalDay + day
    const hour = (localDay % 1) * 24
    const isAwake = hour > 7 && hour < 23

    // Weather
    const afternoon = Math.cos((TURN * (hour - 15)) / 24)
    const cover = clamp(0.35 - 0.25 * front(day) + 0.4 * cloud(day) + 0.15 * puff(day))
    const sun = sunHeight(startMs + minute * MINUTE, hour) * (1 - 0.8 * cover)
    const air = 20 + 4.5 * warmth(day) + (4.5 - 2.5 * cover) * afternoon
    const [cabin, sea] = [air + 2 + 3 * sun, 18.5 + 1.5 * seaWarmth(day) + 0.3 * afternoon]
    const wind = Math.max(
      0.3,
      (5.5 - 3.5 * front(day) + 1.5 * afternoon) * (1 + 0.15 * puff(day) + noise(0.08)),
    )
    const windFrom = compass(6 + 0.8 * veer(day) + noise(0.08))

    // Trips begin and end under power, slowly at the very first and last.
    const trip = TRIPS.find(
      ([on, at, hours]) => localDay * 24 >= on * 24 + at && localDay * 24 < on * 24 + at + hours,
    )
    if (trip && trip !== lastTrip)
      [course, place] = [position.longitude > LONGITUDE ? 0.75 * TURN : TURN / 4, trip[4]]
    lastTrip = trip
    const fromHarbour = trip ? Math.min(hour - trip[1], trip[1] + trip[2] - hour) * 60 : 0
    const cruising = trip?.[3] ? trip[3] + 50 * Math.round(3 * throttle(day)) : 0
    const rpm = !trip ? 0 : fromHarbour < 5 ? 900 : fromHarbour < 22 ? 1500 : cruising
    const [isRunning, isInMarina, load] = [
      rpm > 0,
      !trip && place === 'marina',
      (rpm / 3000) ** 2.5,
    ]
    const knots = isRunning
      ? 8 * (rpm / 3000) ** 0.8 - 0.04 * wind
      : Math.min(7.4, 1.8 + 0.6 * wind)
    const speed = Number(Boolean(trip)) * (knots + noise(0.12)) * KNOT
    const stream = Math.sin((TURN * day) / 0.5175)
    const overGround = trip ? speed + 0.2 * stream * Math.sin(course) : 0
    const heading = compass(
      (trip ? course : isInMarina ? 2.6 : windFrom + 0.3 * puff(day)) + noise(0.02),
    )
    position.longitude += (overGround * 60 * Math.sin(course)) / 88_980
    const [chain, localWind] = [trip || isInMarina ? 0 : 30, wind * (isInMarina ? 0.6 : 1)]
    const [ahead, abeam] = [
      localWind * Math.cos(windFrom - heading) + speed,
      localWind * Math.sin(windFrom - heading),
    ]

    // Engine. Its gauges speak only while it runs.
    const [gauge, impeller] = [(value) => (isRunning ? value : undefined), fault('raw-water', 27.2)]
    const hotCoolant = 77 + 11 * load + 0.25 * (sea - 18) + impeller * (4 + 10 * load)
    const hotExhaust =
      sea + 12 + 26 * load + 3 * impeller + fault('exhaust', 27.1, 8) * (9 + 19 * load)
    coolant = isRunning ? toward(coolant, hotCoolant, 6) : toward(coolant, cabin, 110)
    exhaust = isRunning ? toward(exhaust, hotExhaust, 3) : toward(exhaust, cabin, 35)
    engineRoom = toward(engineRoom, cabin + 0.33 * (coolant - cabin), 25)
    const oilBar =
      (1.3 + rpm / 900 + 0.014 * (80 - coolant)) * (1 - 0.2 * fault('oil-pressure', 31.4)) +
      noise(0.05)
    const litresAnHour = Number(isRunning) * (0.55 + 7.5 * load) * (1 + noise(0.03))
    fuel -= litresAnHour / 60
    engineSeconds += isRunning ? 60 : 0

    // Tanks and pumps. The pressure pump refills a one-litre accumulator at 11 litres a minute.
    const [tapChance, tapSize] = [random(), random()]
    const isMealtime = [8, 13, 19, 20].includes(Math.floor(hour))
    const tapOdds = (isMealtime ? 0.1 : isAwake ? 0.02 : 0.001) * (1 + 0.3 * habit(day))
    const used = tapChance < tapOdds ? 0.3 + 3.2 * tapSize ** 3 : 0
    const leaked = water > 1 ? 0.025 * fault('water-leak', 28.2) : 0
    drawn += used + leaked
    const pumped = drawn >= 1 ? Math.min(drawn, water) : 0
    if (pumped) [water, drawn] = [water - pumped, 0]
    bilge += 0.0012 + (isRunning ? 0.006 : 0) + (cover > 0.8 ? 0.004 : 0) + leaked
    const bilgePump = bilge >= 3 ? 0.25 + 0.05 * tapSize : 0
    if (bilgePump) bilge = 0
    waste =
      trip && fromHarbour > 60 ? Math.max(2, waste - 10) : waste + (isInMarina ? 0.05 : 0.2) * used
    if (isInMarina && hour > 17.8 && hour < 18 && water < 520) water = WATER_LITRES - 8
    if (isInMarina && hour > 17.5 && hour < 17.7 && fuel < 85) fuel = FUEL_LITRES - 6

    // The fridge keeps between 3 and 5.5 degrees, and warms when its lid is opened.
    isCooling = fridge > 5.5 || (isCooling && fridge > 3)
    fridge +=
      (cabin - fridge) * 0.0052 - (isCooling ? 0.26 : 0) + (random() < 0.008 && isAwake ? 0.6 : 0)

    // Batteries. The start battery is charged by the alternator alone.
    const evening = hour > 19 && hour < 23 ? 2.2 + habit(day) : 0
    const pumps = (7 * pumped) / 11 + 4 * bilgePump
    const amps =
      0.8 +
      (isAwake ? 0.6 : 0.2) +
      evening +
      (isCooling ? 3.9 : 0) +
      (trip ? 4.2 : 0) +
      pumps +
      noise(0.12)
    const wanted = amps + Math.min(80, 0.8 + 330 * (1 - charge))
    const solar = Math.min(wanted, 22 * sun * (trip && !isRunning ? 0.7 : 1) * (1 + noise(0.04)))
    const alternator = isRunning ? Math.min(wanted - solar, 70, rpm / 30) : 0
    const shore = isInMarina ? Math.min(wanted - solar, 30) : 0
    const net = solar + alternator + shore - amps
    charge = clamp(charge + (net * (net > 0 ? 0.93 : 1)) / 60 / BANK_AH)
    const [resting, full] = [11.75 + 1.05 * charge, charge > 0.995 && !isRunning ? 13.55 : 14.35]
    const volts =
      net > 0
        ? resting + (full - resting) * clamp(net / (wanted - amps)) ** 0.8
        : resting + 0.014 * net
    startSurface = isRunning ? 0.4 : toward(startSurface, 0, 150)
    const startResting =
      12.72 + startSurface + 0.003 * (cabin - 22) - 0.45 * fault('start-battery', 27, 10)

    return {
      'navigation.position': {
        latitude: position.latitude + (chain * Math.cos(windFrom) + noise(1.5)) / 111_200,
        longitude: position.longitude + (chain * Math.sin(windFrom) + noise(1.5)) / 88_980,
      },
      'navigation.speedOverGround': Math.abs(overGround + noise(0.03)),
      'navigation.speedThroughWater': speed,
      'navigation.headingTrue': heading,
      'environment.depth.belowTransducer':
        5.5 + 0.25 * Math.min(fromHarbour, 120) + 1.2 * stream + noise(0.05),
      'environment.wind.speedTrue': localWind,
      'environment.wind.directionTrue': windFrom,
      'environment.wind.speedApparent': Math.hypot(ahead, abeam),
      'environment.wind.angleApparent': Math.atan2(abeam, ahead),
      'environment.outside.pressure':
        101_600 + 900 * front(day) + 50 * Math.cos((TURN * (hour - 10)) / 12) + noise(6),
      'environment.outside.temperature': KELVIN + air + noise(0.1),
      'environment.water.temperature': KELVIN + sea + noise(0.04),
      'environment.inside.temperature': KELVIN + cabin + noise(0.08),
      'environment.inside.engineRoom.temperature': KELVIN + engineRoom + noise(0.15),
      'environment.inside.refrigerator.temperature': KELVIN + fridge + noise(0.06),
      'propulsion.main.revolutions': (Number(isRunning) * (rpm + noise(10))) / 60,
      'propulsion.main.temperature': gauge(KELVIN + coolant + noise(0.35)),
      'propulsion.main.exhaustTemperature': gauge(KELVIN + exhaust + noise(0.7)),
      'propulsion.main.oilPressure': gauge(oilBar * 1e5),
      'propulsion.main.fuel.rate': gauge(litresAnHour / 3.6e6),
      'propulsion.main.runTime': gauge(engineSeconds),
      'electrical.batteries.house.voltage': volts + noise(0.01),
      'electrical.batteries.house.current': net,
      'electrical.batteries.house.capacity.stateOfCharge': charge,
      'electrical.batteries.start.voltage': (isRunning ? 14.25 : startResting) + noise(0.012),
      'electrical.solar.arch.panelPower': (solar * volts) / 0.96,
      'electrical.alternators.main.current': alternator,
      'electrical.chargers.shore.current': shore,
      'electrical.switches.fridge.state': Number(isCooling),
      'electrical.switches.freshWaterPump.state': clamp(pumped / 11),
      'electrical.switches.bilgePump.state': bilgePump,
      'tanks.freshWater.0.currentLevel': clamp(water / WATER_LITRES + noise(trip ? 0.012 : 0.002)),
      'tanks.fuel.0.currentLevel': clamp(fuel / FUEL_LITRES + noise(trip ? 0.012 : 0.002)),
      'tanks.blackWater.0.currentLevel': clamp(waste / WASTE_LITRES + noise(trip ? 0.012 : 0.003)),
    }
  })
}

// The first call fixes when the month began, so that the sun and the crew keep to the clock.
export function valuesAt(faults = []) {
  let month
  return (ms, daysGone) => {
    month ??= simulate(faults, Math.round((ms - daysGone * DAY) / MINUTE) * MINUTE)
    return month[clamp(Math.floor(daysGone * 1440), 0, DAYS * 1440)]
  }
}
