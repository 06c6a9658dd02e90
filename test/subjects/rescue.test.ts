import * as fc from 'fast-check'
import { beforeAll, describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { aboard, bytes, saying } from '../tools/aboard.ts'

const caller = restrictedCaller((path) => /^tanks\.fuel|^electrical\.batteries\.7\.name/.test(path))
/** The reading that was given, or else those that were suggested. */
const pathsOf = ({ status, path, suggestions }) =>
  status === 'absent' || status === 'group' ? suggestions.map((each) => each.path) : [path]

describe('a modest boat with no compass', () => {
  const ship = aboard('in-process')
  const ask = (guess) => ship.client.read(guess, { caller })

  beforeAll(() =>
    ship.publish({
      'navigation.courseOverGroundTrue': 3.6,
      'navigation.speedThroughWater': 3,
      'navigation.anchor.position': { latitude: 60, longitude: 24 },
      'steering.autopilot.target.headingTrue': 3.5,
      'environment.wind.speedApparent': 7,
      'environment.wind.angleApparent': 0.5,
      'environment.depth.belowTransducer': 8,
      'environment.water.temperature': 290,
      'electrical.batteries.house.voltage': 12.8,
      'electrical.batteries.7.voltage': 25,
      'electrical.batteries.7.name': 'Sauna',
      'tanks.freshWater.0.currentLevel': 0.5,
      'tanks.fuel.0.currentLevel': 0.25,
    }),
  )

  test.each([
    ['navigation.headingTrue', 'navigation.courseOverGroundTrue', '206°', 'not heading'],
    ['magnetic course', 'navigation.courseOverGroundTrue', '206°', 'true, not magnetic'],
    ['TWA', 'environment.wind.angleApparent', '29°', 'apparent, not true'],
    ['wind direction', 'environment.wind.angleApparent', '29°', 'not a compass direction'],
    ['SOG', 'navigation.speedThroughWater', '5.8', 'through the water, not over ground'],
    ['depth under the keel', 'environment.depth.belowTransducer', '8', 'not from the keel'],
    [
      'starter battery',
      'electrical.batteries.house.voltage',
      '12.8',
      'Nothing says that this is the starter one',
    ],
    ['state of charge', 'electrical.batteries.house.voltage', '12.8', 'not state of charge'],
  ])('%s is answered with %s, and told apart from it', async (guess, path, figure, caveat) => {
    const result = await ask(guess)
    expect(result).toMatchObject({ status: 'absent', value: null, display: saying(caveat) })
    expect(result.suggestions[0]).toEqual({ path, display: saying(figure) })
  })

  test('the reading that was plainly meant is said first, and a stand-in after the miss', async () => {
    expect((await ask('sensors.AWS')).display).toMatch(
      /^Apparent wind speed is 13.6 kn.+does not publish/,
    )
    expect((await ask('TWA')).display).toMatch(
      /^This boat has no true wind angle reading.* Closest/,
    )
  })

  test.each(['engine temperature', 'holding tank', 'where are we', 'oven temperature'])(
    '%s gets nothing unrelated',
    async (guess) => expect(pathsOf(await ask(guess))).toEqual([]),
  )

  test('neither a hidden path nor a hidden name is given away', async () => {
    const owner = ship.boat
    expect(pathsOf(await owner.read('diesel'))).toEqual(['tanks.fuel.0.currentLevel'])
    expect(pathsOf(await owner.read('sauna volts'))).toEqual(['electrical.batteries.7.voltage'])
    expect(pathsOf(await ask('diesel'))).toEqual([])
    expect(pathsOf(await ask('sauna volts'))).toEqual([])
    expect((await ask('sauna volts')).match).toBe((await ask('igloo volts')).match)
  })

  test('a live reading comes before its quiet twin, unless the quiet one was asked for', async () => {
    await ship.publish({
      'propulsion.port.revolutions': 20,
      'propulsion.starboard.revolutions': 30,
    })
    await ship.silence('propulsion.port.revolutions')
    expect(pathsOf(await ask('rpm'))[0]).toBe('propulsion.starboard.revolutions')
    expect(await ask('port rpm')).toMatchObject({ status: 'stale', last_value: 20 })
  })

  test('a dead sounder is answered with another, but a dead engine not with its twin', async () => {
    await ship.publish({ 'environment.depth.belowKeel': null })
    expect(await ask('environment.depth.belowKeel')).toMatchObject({
      status: 'no_value',
      value: null,
      suggestions: [
        { path: 'environment.depth.belowTransducer', display: saying('not from the keel') },
      ],
    })
    expect(await ask('propulsion.port.revolutions')).toMatchObject({
      status: 'stale',
      suggestions: [],
    })
  })

  test.each([
    ['tanks.frehsWater.0.currentLevel', 'tanks.freshWater.0.currentLevel'],
    ['environment.wid.angleApparent', 'environment.wind.angleApparent'],
  ])('the slip in %s is undone by the boat’s own paths', async (guess, path) => {
    expect(pathsOf(await ask(guess))[0]).toBe(path)
  })

  test('a sensor that is added, named and renamed later is found by its present name', async () => {
    await ship.publish({ 'sensors.x1': 300 })
    expect(pathsOf(await ask('aquarium temp'))).toEqual([])
    await ship.boat.sendMeta('sensors.x1', { displayName: 'Aquarium', units: 'K' })
    expect(pathsOf(await ask('aqaurium temp'))).toEqual(['sensors.x1'])
    await ship.boat.sendMeta('sensors.x1', { displayName: 'Greenhouse' })
    expect(pathsOf(await ask('greenhouse'))).toEqual(['sensors.x1'])
    expect(pathsOf(await ask('aquarium temp'))).toEqual([])
  })

  test('one cell is found among hundreds, by guesses that arrive together', async () => {
    const cell = (_, n) => [`electrical.batteries.cell${n}.voltage`, 3.3]
    await ship.boat.send(Object.fromEntries(Array.from({ length: 400 }, cell)))
    const results = await Promise.all(['cell 317 volts', 'battery voltage'].map(ask))
    expect(results.map((result) => pathsOf(result)[0])).toEqual([
      'electrical.batteries.cell317.voltage',
      'electrical.batteries.house.voltage',
    ])
  })

  test('any jumble of words gets a small answer', async () => {
    const word = fc.oneof(
      fc.constantFrom('wind', 'true', 'current', 'water', 'battery', 'constructor', '__proto__'),
      fc.string({ unit: 'grapheme', maxLength: 6 }),
    )
    const isHarmless = async (words) => {
      const result = await ask(`x ${words.join(' ')}`)
      expect(result.status).not.toBe('error')
      expect(bytes(result)).toBeLessThan(3000)
    }
    const jumbles = fc.array(word, { maxLength: 8 })
    await fc.assert(fc.asyncProperty(jumbles, isHarmless), { seed: 3, numRuns: 40 })
  })
})

describe('a boat with two engines', () => {
  const ship = aboard('in-process')

  test.each([
    ['coolant temperature', 'temperature', 353],
    ['gear', 'transmission.gear', 'Forward'],
  ])('"%s" gives both', async (words, leaf, value) => {
    const paths = ['port', 'starboard'].map((side) => `propulsion.${side}.${leaf}`)
    await ship.publish(Object.fromEntries(paths.map((path) => [path, value])))
    expect(pathsOf(await ship.client.read(words))).toEqual(paths)
  })
})
