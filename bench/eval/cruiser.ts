// Two days of a liveaboard catamaran: at anchor, a day's passage, and at anchor again. Values are SI.
import { under } from '../../test/fixtures/fitted-boat.ts'

export const CRUISE_MINUTES = 2880
const KNOT = 1852 / 3600
const BANK_WH = 7680
const LOAD_W = 110
/** Each leg lasts until so many minutes ago. */
const LEGS = [
  { until: 1700, state: 'anchored', speedKn: 0 },
  { until: 1580, state: 'motoring', speedKn: 6 },
  { until: 1220, state: 'sailing', speedKn: 7 },
  { until: 1160, state: 'motoring', speedKn: 6 },
  { until: -1, state: 'anchored', speedKn: 0 },
]
/** The bilge pump ran for two minutes from each of these. */
const PUMPINGS = [2500, 1400, 610, 380, 95]

/** The boat's values at each minute of the two days up to `now`, by how many minutes ago it was. */
export function cruise(now) {
  const minutes = []
  const sum = { miles: 0, motored: 0, chargeWh: 0.8 * BANK_WH, yieldWh: 0, waterL: 420 }
  for (let ago = CRUISE_MINUTES; ago >= 0; ago--) {
    const { state, speedKn } = LEGS.find(({ until }) => ago > until)
    const isMotoring = state === 'motoring'
    // She keeps UTC, and the second day is cloudier than the first.
    const hour = ((now / 60_000 - ago) / 60) % 24
    const isToday = (now / 3_600_000) % 24 >= ago / 60
    const sunW = Math.max(0, Math.sin(((hour - 7) / 10) * Math.PI)) * (isToday ? 330 : 480)
    const solarW = hour > 7 && hour < 17 ? sunW : 0
    const netW = solarW + (isMotoring ? 300 : 0) - LOAD_W
    sum.miles += speedKn / 60
    sum.motored += Number(isMotoring)
    sum.chargeWh = Math.min(BANK_WH, sum.chargeWh + netW / 60)
    sum.yieldWh = hour < 1 / 60 ? 0 : sum.yieldWh + solarW / 60
    sum.waterL -= hour > 7 && hour < 22 ? 60 / 900 : 0
    const position = { latitude: 27.2 + sum.miles / 60, longitude: -15 }
    const gustKn = ago <= 520 && ago > 510 ? 17 : 0
    minutes[ago] = {
      ...under('navigation', {
        position,
        state,
        speedOverGround: speedKn * KNOT,
        courseOverGroundTrue: 0,
        headingTrue: state === 'anchored' ? 0.79 : 0,
        log: (8200 + sum.miles) * 1852,
        'anchor.position':
          state === 'anchored' ? { ...position, latitude: position.latitude + 0.00027 } : null,
        'anchor.maxRadius': state === 'anchored' ? 55 : null,
      }),
      ...under('environment', {
        'depth.belowKeel': state === 'anchored' ? 5.2 : 90,
        'depth.belowSurface': state === 'anchored' ? 6.4 : 91.2,
        'wind.speedTrue': (12 + 3 * Math.sin(ago / 200) + gustKn) * KNOT,
        'wind.directionTrue': 0.79,
        'outside.pressure': 101_500 + ago / 6,
        'outside.temperature': 291 + solarW / 80,
        'water.temperature': 293.6,
        'inside.refrigerator.temperature': 277.2 + 0.6 * Math.sin(ago / 9),
        'time.timezoneRegion': 'UTC',
      }),
      ...under('electrical', {
        'batteries.house.voltage': 12.8 + (0.6 * sum.chargeWh) / BANK_WH,
        'batteries.house.current': netW / 13.2,
        'batteries.house.capacity.stateOfCharge': sum.chargeWh / BANK_WH,
        'batteries.house.capacity.nominal': BANK_WH * 3600,
        'batteries.starter.voltage': 12.7,
        'solar.arch.panelPower': solarW,
        'solar.arch.yieldToday': sum.yieldWh * 3600,
        'switches.bilgePump.state': Number(PUMPINGS.some((at) => ago <= at && ago > at - 2)),
      }),
      ...under('propulsion.main', {
        state: isMotoring ? 'started' : 'stopped',
        revolutions: isMotoring ? 36 : 0,
        runTime: 1412 * 3600 + sum.motored * 60,
        'fuel.rate': isMotoring ? 0.004 / 3600 : 0,
      }),
      ...under('tanks', {
        'fuel.0.capacity': 0.3,
        'fuel.0.currentLevel': (210 - (sum.motored * 4) / 60) / 300,
        'freshWater.0.capacity': 0.6,
        'freshWater.0.currentLevel': sum.waterL / 600,
        'blackWater.0.currentLevel': 0.55 - ago / 12_000,
      }),
    }
  }
  return minutes
}
