import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { launch } from '../../bench/guesses/score.ts'
import { inProcessBoat, saying } from '../tools/aboard.ts'

describe('on a fully fitted catamaran', () => {
  let boat
  let runs = 0
  beforeAll(async () => {
    boat = await launch('fitted')
  })
  afterAll(() => boat.stop())
  const ask = (words) => boat.read(words, { runId: `run-${runs++}` })

  test.each([
    ['sea temperature', 'environment.water.temperature'],
    ['SOG', 'navigation.speedOverGround'],
    ['How deep is it?', 'environment.depth.belowKeel'],
    ['starboard oil pressure', 'propulsion.starboard.oilPressure'],
    ['heel', 'navigation.attitude.roll'],
    ['left tank diesel', 'tanks.fuel.0.currentLevel'],
    ['boat speed over ground', 'navigation.speedOverGround'],
    ['total depth', 'environment.depth.belowSurface'],
    ['depth below sounder', 'environment.depth.belowTransducer'],
    ['water under the echo sounder', 'environment.depth.belowTransducer'],
    ['depth beneath the sensor', 'environment.depth.belowTransducer'],
    ['are we on course', 'navigation.courseGreatCircle.crossTrackError'],
    ['total fuel', 'derived.tanks.fuel.total'],
  ])('%j gives the very reading of %s', async (words, path) => {
    const result = await ask(words)
    expect(result).toMatchObject({ status: 'ok', path })
    const exact = await ask(path)
    expect({ ...result, display: exact.display }).toEqual(exact)
  })

  test.each([
    ['rpm', /^Port engine speed is 1800 rpm. Starboard engine speed is 1830 rpm.$/],
    ['fuel level', /Port diesel.*62%.*Starboard diesel.*55%/],
    ['are the lights on', /Steaming light.*Anchor light/],
  ])('%j fits several readings, so each is said and none is the value', async (words, said) => {
    expect(await ask(words)).toMatchObject({
      status: 'group',
      value: null,
      display: expect.stringMatching(said),
    })
  })

  test.each([
    ['how many reefs are in', 'missing', 'no reef reading'],
    ['how long have we been sailing', 'missing', 'no running time reading'],
    ['battery consumption', 'missing', 'net flow, not consumption'],
    ['how long has the engine been running', 'missing', 'not the time since it was started'],
    ['maximum wind speed', 'missing', 'not the gust value'],
    ['wind speed an hour ago', 'rescued', 'That is the value now'],
    ['what will the wind be tonight', 'rescued', 'no forecast'],
    ['how far have we gone today', 'rescued', 'last reset'],
    ["that ship's speed", 'other_vessel', 'get_nearby_vessels'],
    ['heading of the tanker', 'other_vessel', 'get_nearby_vessels'],
    ['speed of the ship ahead', 'other_vessel', 'get_nearby_vessels'],
    ['pressure change', 'rescued', 'get_history'],
    ['wind shift', 'rescued', 'get_history'],
    ['depth at 14:00', 'rescued', 'That is the value now'],
    ['wind speed in 3 hours', 'rescued', 'no forecast'],
    ['environment.sunlight.times.sunset', 'rescued', 'derived.sun.sunset'],
    ['environment.wind.beaufort', 'rescued', 'derived.wind.beaufort'],
    ['saved waypoints', 'missing', 'scope places'],
    ['waypoints', 'missing', 'scope places'],
    ['Kurs', 'unrecognised', '"Kurs" is not recognised'],
    ['what happened last night', 'unrecognised', 'Call get_events'],
    ['any ships around', 'unrecognised', 'Call get_nearby_vessels'],
    ['is a storm coming', 'unrecognised', 'Call get_outlook'],
    ['bearing from waypoint', 'weak', 'Call get_route'],
    ['alarms', 'weak', 'Call get_active_alarms'],
  ])('%j gets no value, as %s, and is told %j', async (words, match, said) => {
    expect(await ask(words)).toMatchObject({
      status: 'absent',
      value: null,
      match,
      display: saying(said),
    })
  })

  test.each([
    'safe depth',
    'speed needed',
    'what depth do we need',
    'what speed can we make',
    'hull speed',
    'chart depth',
    'estimated position',
    'water tank capacity left',
    'depth at the anchorage',
    'not the port engine rpm',
    'best speed',
    'is the gas on',
    'depth at Falmouth',
    'hull temperature',
    'distance',
  ])('%j is a long shot, offered as a question without a figure', async (words) => {
    const { match, display } = await ask(words)
    expect(match).toBe('weak')
    expect(display).toMatch(/Did you mean .*\?$/)
    expect(display).not.toMatch(/ is -?\d/)
  })

  test.each(['Luftdruck', 'température moteur', 'vitesse du vent', 'глубина', '⛵'])(
    '%j is not recognised, which is no denial',
    async (words) => {
      const { match, display } = await ask(words)
      expect(match).toBe('unrecognised')
      expect(display).toMatch(/not recognised.*in English/)
      expect(display).not.toMatch(/not available|publishes nothing/)
    },
  )

  test.each([
    ['port engine', 'propulsion.port'],
    ['wind', 'environment.wind'],
    ['sea temperature', 'environment.water.temperature'],
  ])('get_subtree takes %j for %s', async (words, path) => {
    const result = await boat.call('get_subtree', { path: words })
    expect(result).toMatchObject({ status: 'ok', path })
    expect(result.readings).toEqual((await boat.call('get_subtree', { path })).readings)
  })

  test.each(['sea temperature', 'sensors.depth'])(
    'asking again and again for %j, which is there, is not stopped',
    async (guess) => {
      for (let times = 0; times < 4; times++) {
        expect((await boat.read(guess, { runId: 'patient' })).display).not.toContain('Stop')
      }
    },
  )
})

test('a tank answers to the name that the Venus plugin files elsewhere, also if that comes later', async () => {
  const boat = await inProcessBoat()
  boat.send({ 'tanks.fuel.7.currentLevel': 0.4, 'tanks.fuel.8.currentLevel': 0.9 })
  expect((await boat.read('day tank level')).value).toBeNull()
  boat.send({ 'electrical.tanks.7.name': 'Day tank' })
  expect(await boat.read('day tank level')).toMatchObject({
    path: 'tanks.fuel.7.currentLevel',
    value: 0.4,
    display: 'Day fuel tank: 40%.',
  })
})

test.each([
  ['amp hours left', { 'tanks.fuel.0.capacity': 0.2 }],
  ['beaufort', { 'environment.wind.speedApparent': 8 }],
  ['battery temperature', { 'electrical.batteries.1.temperatureCoefficient': 2 }],
  ['engine temperature', { 'propulsion.main.exhaustTemperature': 320 }],
  ['temperature', { 'electrical.batteries.1.temperature': 300 }],
  ['fuel', { 'tanks.fuel.0.capacity': 0.2 }],
])('%j is not answered with the value of %j', async (words, readings) => {
  const boat = await inProcessBoat()
  boat.send(readings)
  expect((await boat.read(words)).value).toBeNull()
})

test('"A" is the name of a battery, and still an article in "a bit hot"', async () => {
  const boat = await inProcessBoat()
  boat.send({
    'electrical.batteries.A.voltage': 12.1,
    'electrical.batteries.B.voltage': 13.2,
    'propulsion.main.temperature': 355,
  })
  expect((await boat.read('battery A voltage')).value).toBe(12.1)
  expect((await boat.read('voltage of battery a')).value).toBe(12.1)
  expect((await boat.read('battery B voltage')).value).toBe(13.2)
  expect((await boat.read('is the engine a bit hot')).value).toBe(355)
  expect((await boat.read('is the battery a little low on volts')).status).toBe('group')
})

test('a true wind that can be worked out is the answer', async () => {
  const boat = await inProcessBoat()
  boat.send({
    'environment.wind.speedApparent': 3,
    'environment.wind.angleApparent': Math.PI / 2,
    'navigation.speedThroughWater': 4,
  })
  expect(await boat.read('true wind speed')).toMatchObject({
    value: 5,
    display: 'True wind is about 9.7 kn, worked out from the apparent.',
  })
  expect(await boat.read('environment.wind.speedTrue')).toMatchObject({
    value: null,
    match: 'rescued',
    display: expect.stringMatching(/^True wind is about 9.7 kn.*does not publish/),
  })
})

test('get_subtree calls a figure absent if the boat has no instruments for it', async () => {
  const boat = await inProcessBoat()
  expect(await boat.call('get_subtree', { path: 'high water' })).toMatchObject({
    status: 'absent',
    count: 0,
    display: saying('no source of tides'),
  })
})

test('words give a quiet or an empty sensor’s own status', async () => {
  const boat = await inProcessBoat()
  boat.send({ 'environment.depth.belowKeel': 4 })
  boat.clock.pass(20)
  boat.send({ 'environment.water.temperature': null })
  expect(await boat.read('depth')).toMatchObject({ status: 'stale', last_value: 4 })
  expect(await boat.read('sea temperature')).toMatchObject({ status: 'no_value' })
})

test('a receipt tells a rescued path from a missed one, and lists what was stale', async () => {
  const boat = await inProcessBoat()
  boat.send({ 'environment.depth.belowKeel': 4, 'navigation.courseOverGroundTrue': 1 })
  expect(await boat.read('sensors.depth')).toMatchObject({ status: 'absent', value: null })
  await boat.read('navigation.headingTrue')
  boat.clock.pass(20)
  await boat.call('get_subtree', { path: 'environment' })
  await boat.call('depth_state')

  const stale = ['environment.depth.belowKeel']
  const summaries = boat.receipts().map((receipt) => receipt.output_summary)
  expect(summaries).toMatchObject([{ rescued: true }, { rescued: false }, { stale }, { stale }])
})
