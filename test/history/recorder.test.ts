import { expect, test } from 'vitest'
import { Boat } from '../../src/readings/boat.ts'
import { recentOf } from '../../src/readings/recent.ts'
import { restrictedCaller } from '../boat/in-process.ts'
import { radians } from '../fixtures/traffic.ts'
import { near } from '../tools/aboard.ts'
import { KNOT, lastMinutes, pointsOf, POSITION, sail, viewOf, WIND } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const DEPTH = 'environment.depth.belowKeel'
const SPEED = 'navigation.speedOverGround'
const northAt = (knots) => (minutes) => ({
  [POSITION]: { latitude: 10 + (knots * minutes) / 3600, longitude: -30 },
})

test('a minute holds its minimum, mean and maximum, and the open one is answered too', async () => {
  const boat = await rememberingBoat()
  const winds = [4, 9, 5, 20]
  await sail(boat, 1.3, (minutes) => ({ [WIND]: winds[Math.round(minutes * 3)] }), { everyS: 20 })
  expect(await pointsOf(boat, WIND, 5)).toMatchObject([
    { min: 4, mean: 6, max: 9, seenMs: 60_000 },
    { mean: 20, seenMs: 20_000 },
  ])
})

test('headings either side of north average to north', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 1, (minutes) => ({ 'navigation.headingTrue': radians(minutes ? 10 : 350) }))
  expect(await pointsOf(boat, 'navigation.headingTrue', 5)).toMatchObject([
    { mean: near(0, 4), min: near(radians(-10), 4), max: near(radians(10), 4) },
  ])
})

test('error codes and empty values stay out, and a silence stays a gap', async () => {
  const boat = await rememberingBoat()
  const depths = [7, 42_949_672, NaN, null, '3', 7]
  await sail(boat, 1, (minutes) => ({ [DEPTH]: depths[Math.round(minutes * 6)] }), { everyS: 10 })
  await sail(boat, 10, () => ({ [WIND]: 5 }))
  await sail(boat, 1, () => ({ [DEPTH]: 9 }))
  expect(await pointsOf(boat, DEPTH, 20)).toMatchObject([
    { min: 7, max: 7, seenMs: 60_000 },
    { mean: 9, seenMs: 60_000 },
  ])
})

test('two sounders are not mixed, and the second takes over when the first dies', async () => {
  const boat = await rememberingBoat()
  for (let n = 0; n < 48; n++) {
    if (n < 24) boat.send({ [DEPTH]: 5 }, { source: 'bow' })
    boat.send({ [DEPTH]: 8 }, { source: 'stern' })
    boat.clock.pass(5)
  }
  const spreads = (await pointsOf(boat, DEPTH, 5)).map(({ min, max }) => [min, max])
  expect(spreads).toEqual([
    [5, 5],
    [5, 5],
    [8, 8],
    [8, 8],
  ])
})

test('a receiver without a fix leaves neither a track nor a speed', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 3, (at) => ({
    'navigation.gnss.methodQuality': 'no GPS',
    ...northAt(6)(at),
    [SPEED]: 0,
  }))
  expect((await viewOf(boat).track(lastMinutes(boat, 5))).fixes).toEqual([])
  expect(await pointsOf(boat, SPEED, 5)).toEqual([])
})

test('the miles run leave out a wild fix, and the wander of a GPS in harbour', async () => {
  const boat = await rememberingBoat()
  await sail(boat, 61, (at) => (Math.floor(at) === 30 ? northAt(600)(at) : northAt(6)(at)))
  await sail(boat, 120, (at) => northAt(6)(60.5 + Math.sin(at * 5) / 30))
  const { metres, fixes } = await viewOf(boat).track(lastMinutes(boat, 200))
  expect(metres / 1852).toBeCloseTo(6, 1)
  expect(Math.max(...fixes.map(({ latitude }) => latitude))).toBeLessThan(10.11)
})

test('the recent mean comes from memory, even with the history off, and obeys the ACLs', async () => {
  const boat = await rememberingBoat({ keepHistory: false })
  await sail(boat, 20, (at) => ({ [SPEED]: (at < 15 ? 4 : 6) * KNOT }))
  const as = (caller) => new Boat({ ...boat, caller, signal: new AbortController().signal })
  expect(recentOf(as({}), SPEED, 600)).toMatchObject({
    mean: near(5 * KNOT, 3),
    min: 4 * KNOT,
    max: 6 * KNOT,
    seconds: 600,
  })
  expect(recentOf(as(restrictedCaller((path) => path === SPEED)), SPEED, 600)).toBeUndefined()
})

test('what the instruments read at a minute, and the engine’s hours, survive a restart', async () => {
  const boat = await rememberingBoat()
  const start = boat.clock.wall()
  await sail(boat, 300, (at) => ({
    [WIND]: Math.floor(at) / 10,
    'propulsion.main.revolutions': at >= 60 && at < 150 ? 30 : 0,
  }))
  await boat.restart({ empty: true })
  const { series } = await viewOf(boat).at(start + 70.5 * 60_000)
  expect(Object.fromEntries(series.map(({ path, points }) => [path, points[0].mean]))).toEqual({
    [WIND]: 7,
    'propulsion.main.revolutions': 30,
    'propulsion.main.state': 1,
  })
  expect(await viewOf(boat).engineRuns(lastMinutes(boat, 300))).toEqual([
    {
      path: 'propulsion.main.state',
      runningMs: near(90 * 60_000, -3),
      seenMs: near(300 * 60_000, -6),
      starts: 1,
    },
  ])
  const hours = await pointsOf(boat, WIND, 300, 5)
  expect(hours.map(({ min, max }) => [min, max])).toEqual(
    [0, 6, 12, 18, 24].map((low) => [low, near(low + 5.9, 3)]),
  )
})

test('a boat with ten thousand batteries still has her wind recorded', async () => {
  const boat = await rememberingBoat()
  const batteries = Array.from({ length: 10_000 }, (_, n) => ({
    path: `electrical.batteries.${n}.voltage`,
    value: 12,
  }))
  boat.vessel.index.hear({ updates: [{ $source: 'test', values: batteries }] })
  await sail(boat, 1, () => ({ [WIND]: 5 }))
  const { series } = await viewOf(boat).series(lastMinutes(boat, 5))
  expect(series.length).toBeLessThan(250)
  expect(series.map(({ path }) => path)).toContain(WIND)
})
