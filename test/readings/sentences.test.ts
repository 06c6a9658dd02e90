import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { metadataRegistry } from '@signalk/path-metadata'
import { restrictedCaller, startInProcessBoat } from '../boat/in-process.ts'
import { inProcessBoat } from '../tools/aboard.ts'

const DEPTH = 'environment.depth.belowTransducer'

describe('in words', () => {
  let boat
  beforeAll(async () => {
    boat = await startInProcessBoat()
  })
  afterAll(() => boat.stop())

  async function said(path, value) {
    boat.send({ [path]: value })
    return (await boat.read(path)).display
  }

  it.each([
    ['navigation.speedOverGround', 3.0867, 'Speed over ground is 6.0 kn.'],
    ['navigation.headingMagnetic', 3.578, 'Heading (magnetic) is 205° (SSW).'],
    ['navigation.headingTrue', 6.2831, 'Heading (true) is 000° (N).'],
    ['navigation.magneticVariation', -0.1047, 'Magnetic variation is 6° west.'],
    ['navigation.rateOfTurn', -0.035, 'Rate of turn is 2.0°/s to port.'],
    [
      'navigation.position',
      { latitude: 59.9999999, longitude: -0.5 },
      "Our position is 60°00.000'N 000°30.000'W.",
    ],
    [
      'navigation.attitude',
      { roll: -0.2618, pitch: 0.0175 },
      'Attitude is roll 15° to port, pitch 1°.',
    ],
    ['navigation.anchor.maxRadius', 35, 'Anchor max radius is 35.0 m.'],
    [
      'navigation.courseRhumbline.crossTrackError',
      -50,
      'Cross track error is 50.0 m to port of the track.',
    ],
    [
      'navigation.courseGreatCircle.nextPoint.bearingTrue',
      3.95,
      'True bearing to next point is 226° (SW).',
    ],
    ['navigation.courseRhumbline.nextPoint.distance', 9260, 'Distance to next point is 5.0 nmi.'],
    ['navigation.anchor.bearingTrue', 1.5708, 'Anchor bearing true is 090° (E).'],
    ['electrical.generators.0.runTime', 36_000, 'Generator run time is 10.0 h.'],
    ['electrical.switches.bilgePump.state', 1, 'Bilge pump switch is on.'],
    ['electrical.switches.mainSwitch.state', 1, 'Main switch is on.'],
    ['electrical.switches.bank.0.4.state', 0, 'Bank 0 switch 4 is off.'],
    ['navigation.trip.log', 18_520, 'Trip log is 10.0 nmi.'],
    ['environment.wind.angleApparent', 5.4978, 'Apparent wind angle is 45° to port.'],
    ['environment.wind.directionTrue', 4.7124, 'True wind direction is from 270° (W).'],
    [
      'environment.current',
      { setTrue: 1.5708, drift: 0.5144 },
      'Water current is 1.0 kn, setting 090° true (E).',
    ],
    ['environment.outside.pressure', 101_325, 'Barometric pressure is 1013 mbar.'],
    ['environment.outside.precipitationVolume', 0.004, 'Outside precipitation volume is 4.0 mm.'],
    ['navigation.racing.timeToStart', 45, 'Racing time to start is 45 s.'],
    [DEPTH, 0.04, 'Depth below transducer is 0.04 m.'],
    ['electrical.batteries.house.capacity.stateOfCharge', 0.82, 'House battery charge is 82%.'],
    [
      'electrical.batteries.house.capacity.remaining',
      720_000,
      'House battery remaining capacity is 200 Ah.',
    ],
    [
      'electrical.batteries.house.capacity.timeRemaining',
      11_100,
      'House battery time remaining is 3 h 5 min.',
    ],
    ['electrical.solar.roof.yieldToday', 3_600_000, 'Roof solar array yield today is 1000 Wh.'],
    ['electrical.inverters.main.ac.frequency', 50, 'Main inverter AC frequency is 50.0 Hz.'],
    ['propulsion.port.revolutions', 30, 'Port engine speed is 1800 rpm.'],
    ['propulsion.port.runTime', 3_600_000, 'Port engine run time is 1000.0 h.'],
    ['propulsion.port.fuel.rate', 1e-6, 'Port engine fuel rate is 3.6 L/h.'],
    [
      'propulsion.port.transmission.gearRatio',
      2.14,
      'Port engine transmission gear ratio is 2.14.',
    ],
    ['tanks.freshWater.0.currentVolume', 0.12, 'Fresh water tank volume is 120 L.'],
    [
      'generic.temperatures.userDefined129.2.temperature',
      308.15,
      'Temperature sensor 129-2 is 35.0 °C.',
    ],
    ['environment.current.drift', 2.85082, 'Water current drift is 5.5 kn.'],
    ['environment.current.setTrue', 3.1416, 'Water current set true is 180° (S).'],
    ['environment.moon.fraction', 0.5, 'Moon fraction is 50%.'],
    ['navigation.trip', 9260, 'Trip is 5.0 nmi.'],
    ['propulsion.main.oilPressure', 320_000, 'Main engine oil pressure is 3.2 bar.'],
    [
      'propulsion.main.trip.fuelRate.average',
      0.004,
      'Main engine trip fuel rate average reads 14400.0 L/h, which is implausible. Do not rely on it.',
    ],
    ['propulsion.main.fuel.economy', 1_852_000, 'Main engine fuel economy is 1.00 nmi/L.'],
    ['hydraulic.0.pressure', 9e6, 'Hydraulic 0 pressure is 90.0 bar.'],
    ['electrical.grid.30.energy.forward', 12, 'Grid 30 energy forward is 12 kWh.'],
    ['tanks.fuel.20.remaining', 0.08, 'Fuel tank remaining is 80 L.'],
    ['electrical.batteries.1.stateOfCharge', 1, 'Battery 1 charge is 100%.'],
    ['electrical.batteries.1.capacity.StateOfCharge', 0.3, 'Battery 1 charge is 30%.'],
    ['sensors.tub.temperature', 21, 'Sensors tub temperature is 21. Its unit is not known.'],
    ['sensors.hatch.open', false, 'Sensors hatch open is false.'],
    ['communication.crewNames', ['Ann', 'Bo'], 'Crew names is "Ann", "Bo".'],
    [
      'navigation.attitude',
      { yaw: NaN, pitch: 0.01, roll: -0.04 },
      'Attitude is pitch 1°, roll 2° to port.',
    ],
    [
      'navigation.attitude',
      { yaw: NaN, pitch: null },
      'Attitude is fitted, but its sensor reports no value.',
    ],
    [
      'notifications.bilge',
      { state: 'alarm', method: [], message: 'Wet' },
      'Notification bilge is in state "alarm": "Wet".',
    ],
  ])('%s', async (path, value, sentence) => {
    expect(await said(path, value)).toBe(sentence)
  })

  it('has a spoken form for every unit that Signal K defines', async () => {
    const defined = new Set(
      Object.values(metadataRegistry.getAllMetadata()).map(({ units }) => units),
    )
    const raw = /\d (rad|rad\/s|K|Pa|m\/s|m3|m3\/s|m2|ratio|C|J|kg\/m3|Pa\.s)\.$/
    for (const [n, units] of [...defined].filter((unit) => unit && !/RFC/.test(unit)).entries()) {
      boat.sendMeta(`custom.gauge${n}`, { units })
      const display = await said(`custom.gauge${n}`, units === 'K' ? 290 : 0.5)
      expect(display).toMatch(/ is [\d.]+ ?[^\d\s.]/)
      expect(display).not.toMatch(raw)
    }
  })

  it('follows a unit that the owner chose for one path, and adds the owner’s name for it', async () => {
    const path = 'environment.depth.belowSurface'
    boat.sendMeta(path, {
      displayName: 'Sounder',
      displayUnits: { category: 'depth', targetUnit: 'fathom' },
    })
    expect(await said(path, 18.288)).toBe('Depth below surface (Sounder) is 10.0 fathoms.')
  })

  it('does not convert a path that declares a unit other than the standard one', async () => {
    boat.sendMeta('navigation.speedThroughWater', { units: 'kn' })
    expect(await said('navigation.speedThroughWater', 6)).toBe('Speed through water is 6 kn.')
  })

  it.each([
    ['electrical.batteries.2.voltage', '', 12.5, '12.50 V'],
    ['sensors.volts', 'v', 12.5, '12.50 V'],
    ['sensors.cabinTemp', 'C', 21, '21 °C'],
  ])('understands %s with the unit %j', async (path, units, value, text) => {
    boat.sendMeta(path, { units })
    expect(await said(path, value)).toContain(` is ${text}.`)
  })

  it.each([
    ['tanks.liveWell.0.capacity', 214_748.3647],
    ['navigation.log', 4_294_967_295],
    ['propulsion.aux.temperature', 655.35],
    ['electrical.batteries.3.current', 3276.7],
    ['electrical.batteries.4.current', -3276.7],
    ['electrical.batteries.5.current', -3276.8],
    ['electrical.batteries.6.current', 3276.6],
  ])('takes %s of %d for a not-available code', async (path, value) => {
    expect(await said(path, value)).toContain('reports a not-available code')
    expect(await boat.read(path)).toMatchObject({ status: 'no_value', value: null })
  })

  it('takes a possible value that fills a short field for a value', async () => {
    expect(await said('propulsion.aux.temperature', 327.67)).toContain('is 54.5 °C')
  })

  it.each([
    ['steering.rudderAngle', 3.2767, /implausible/],
    ['navigation.courseRhumbline.nextPoint.timeToGo', -300, /implausible/],
    ['electrical.batteries.7.capacity.timeRemaining', 65_535 * 60, /not-available code/],
    ['navigation.magneticVariationAgeOfService', 1_700_000_000, /on Tuesday 2023-11-14/],
    ['environment.sunlight.times.night', new Date(NaN), /^Night has no time/],
    ['navigation.attitude', { yaw: 'NaN', pitch: 0.01 }, /^Attitude is pitch 1°\.$/],
  ])('makes sense of %s at %j', async (path, value, sense) => {
    expect(await said(path, value)).toMatch(sense)
  })

  it('takes a capacity too large for coulombs as joules, unless NMEA 2000 sent it', async () => {
    const at = 'electrical.batteries.5'
    expect(await said(`${at}.capacity.nominal`, 17_280_000)).toMatch(/is 4800 Wh\.$/)
    expect(await said(`${at}.capacity.remaining`, 1_728_000)).toContain('is 480 Wh')
    boat.send({ [`${at}.batteryType`]: 'agm' })
    expect(await said(`${at}.capacity.nominal`, 4_320_000)).toContain('is 1200 Ah')
  })

  it.each([
    ['2026-06-01T23:58:00.000Z', '16:58 local'],
    [new Date('2026-06-02T12:45:00Z'), '05:45 local tomorrow'],
    ['2026-05-31T20:00:00', '13:00 local yesterday'],
    ['2026-12-27T00:58:00Z', '16:58 local on Saturday 2026-12-26'],
  ])('gives the time %j off San Francisco as %s', async (time, text) => {
    boat.send({ 'navigation.position': { latitude: 37.5, longitude: -122.5 } })
    expect(await said('environment.sunlight.times.sunset', time)).toBe(`Sunset is ${text}.`)
  })

  it('gives a time in UTC, and says so, to a login that may not know where the boat is', async () => {
    const path = 'environment.moon.times.rise'
    boat.send({ [path]: new Date('2026-06-01T19:30:00Z') })
    const caller = restrictedCaller((hidden) => hidden === 'navigation.position')
    expect((await boat.read(path, { caller })).display).toBe('Moonrise is 19:30 UTC.')
  })
})

it('a small flow is given in litres an hour, with a doubt if it has no unit', async () => {
  const boat = await inProcessBoat()
  const [known, bare] = ['watermaker.0.productionRate', 'sensors.watermaker.flow']
  boat.send({ [known]: 0.0000166667, [bare]: 0.0000166667 })
  boat.sendMeta(known, { units: 'm3/s' })
  const said = async (path) => (await boat.call('read_sensor', { path })).display
  expect(await said(known)).toMatch(/ is 60\.0 L\/h\.$/)
  expect(await said(bare)).toMatch(/unit is not known.* 60\.0 L\/h/)
})
