// A month of a cruising yacht's life: marinas, anchorages, day sails, a passage, a gale and a heatwave.
const CELSIUS = 273.15
const PLAN = 'PPPDAADAMAADPPSSSAADMAPPDAADAMA'

/** A repeatable number from 0 to 1. */
function chance(...keys) {
  const x =
    Math.sin(keys.reduce((sum, key, n) => sum + key * (12.9898 + 65.233 * n), 0)) * 43_758.5453
  return x - Math.floor(x)
}

/**
 * Gives a `valuesAt` for `fillPast`, to be called in order of time. Each of `faults` is a function of
 * the days gone. The days are: P in port, A at anchor, D a day sail, M a day under engine, S at sea.
 */
export function cruise({ seed = 1, ...faults } = {}) {
  const state = { charge: 0.95, fuel: 0.9, water: 0.9, bilge: 0, latitude: 50 }
  return (ms, gone) => {
    const fault = (name) => faults[name]?.(gone) ?? 0
    const [day, hour] = [Math.floor(ms / 86_400_000), (ms / 3_600_000) % 24]
    const ofDay = (key) => chance(seed, day % 1000, key)
    const jitter = (size) => size * (chance(seed, gone * 1440, size) - 0.5) * 2
    const plan = PLAN[(day + seed * 7) % PLAN.length]
    const isOut = plan === 'S' || ('DM'.includes(plan) && hour >= 9 && hour < 16)
    const isMotoring =
      (isOut && plan === 'M') ||
      (plan === 'D' && isOut && (hour < 9.75 || hour >= 15.25)) ||
      (plan === 'S' && hour >= 7 && hour < 9)
    const rpm = isMotoring ? 1500 + 900 * ofDay(Math.floor(hour / 3)) + jitter(20) : 0
    const wind = 4 + 5 * ofDay(11) + (plan === 'S' ? 8 * ofDay(12) : 0) + jitter(2)
    const air = 17 + gone / 6 + (gone > 12 && gone < 17 ? 9 : 0) + 4 * Math.sin((hour - 9) / 3.82)
    const sun = Math.max(0, Math.sin((hour - 6) / 3.82)) * (0.25 + 0.75 * ofDay(13))
    const panels = [200 * sun * (1 - fault('shade')), 150 * sun]
    const load = 3 + air / 20 + (isOut ? 6 : 0) + (hour > 18 && hour < 23 ? 3 : 0) + fault('drain')
    const supply = (panels[0] + panels[1]) / 13 + (isMotoring ? 50 : 0) + (plan === 'P' ? 30 : 0)
    const amps = Math.min(supply - load, (1 - state.charge) * 300) + jitter(0.3)
    const burn = isMotoring ? 3 * (rpm / 2000) ** 2.6 * (1 + wind / 150 + fault('burn')) : 0
    const speed = isMotoring ? rpm / 650 - wind / 40 : isOut ? 2 + wind / 8 : 0

    state.charge = Math.min(1, state.charge + amps / 60 / (400 * (1 - fault('fade'))))
    state.fuel -= (burn + fault('fuelLeak') / 24) / 60 / 200
    state.water -=
      ((hour > 7 && hour < 22 && plan !== 'P' ? 2 + 3 * ofDay(14) : 0) + fault('waterLeak') / 24) /
      60 /
      400
    if (!isOut && hour > 17 && hour < 18) {
      if (state.fuel < 0.5) state.fuel = 0.95
      if (state.water < 0.4) state.water = 1
    }
    const rain = ofDay(15) > 0.85 ? 4 : 0
    state.bilge += (2 + rain + (isOut ? wind : 0) + fault('leak')) / 1440
    const pumps = state.bilge >= 1
    state.bilge %= 1
    state.latitude += ((speed * 60) / 111_200) * (day % 2 ? 1 : -1)
    const heel =
      isOut && !isMotoring ? 0.05 * Math.sign(Math.sin(hour)) + jitter(0.04) : jitter(0.003)
    const engine = (value) => (isMotoring ? value : undefined)
    return {
      'navigation.position': { latitude: state.latitude, longitude: -4.5 },
      'navigation.speedOverGround': Math.abs(speed + jitter(0.1)),
      'navigation.speedThroughWater': plan === 'P' ? undefined : speed && speed + jitter(0.12),
      'environment.wind.speedTrue': plan === 'P' ? undefined : wind,
      'environment.outside.pressure': fault('stuck') ? 101_000 : 101_300 + 1500 * Math.sin(gone),
      'environment.inside.refrigerator.temperature':
        CELSIUS +
        3 +
        air / 15 +
        Math.sin(hour * 9) +
        (plan === 'P' && hour > 11 && hour < 13 ? 4 : 0) +
        fault('fridge'),
      'electrical.batteries.house.capacity.stateOfCharge': state.charge,
      'electrical.batteries.house.current': amps,
      'electrical.batteries.house.voltage':
        11.8 + state.charge + amps * (amps > 0 ? 0.025 : 0.012) + jitter(0.02) - fault('sag'),
      'electrical.batteries.starter.voltage':
        (isMotoring ? 14.2 : plan === 'P' ? 13.5 : 12.7 - fault('starter')) + jitter(0.03),
      'electrical.solar.port.panelPower': panels[0],
      'electrical.solar.starboard.panelPower': panels[1],
      'electrical.switches.bilgePump.state': pumps ? 0.3 : 0,
      'propulsion.main.revolutions': engine(rpm / 60),
      'propulsion.main.temperature': engine(
        CELSIUS + 70 + rpm / 200 + air / 10 + jitter(0.7) + fault('hot'),
      ),
      'propulsion.main.oilPressure': engine(
        (200_000 + rpm * 80 + jitter(9000)) * (1 - fault('oil')),
      ),
      'propulsion.main.fuel.rate': engine(burn / 3.6e6),
      'tanks.fuel.0.currentLevel': Math.min(1, state.fuel + heel),
      'tanks.fuel.0.capacity': 0.2,
      'tanks.freshWater.0.currentLevel': Math.min(1, state.water - heel),
      'tanks.freshWater.0.capacity': 0.4,
    }
  }
}
