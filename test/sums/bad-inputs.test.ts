// A reading that is stale, implausible or hidden must not enter a sum or a comparison. Two boats that
// differ only in the values of such readings must therefore give the same figure and the same verdict.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { restrictedCaller, startInProcessBoat } from '../boat/in-process.ts'
import { KNOT, underWay } from '../fixtures/traffic.ts'
import {
  engine,
  HOUSE_BANK,
  PLYMOUTH,
  steeringFor,
  TIDE,
  TWO_TANKS,
  withTideTable,
} from './boats.ts'

const BOAT = {
  ...underWay([PLYMOUTH.latitude, PLYMOUTH.longitude], 6, 0),
  ...steeringFor(30, 0),
  ...TWO_TANKS,
  ...engine('main', 2000, 4),
  ...HOUSE_BANK,
  ...TIDE,
  'electrical.solar.arch.panelPower': 100,
  'electrical.venus.dcPower': 150,
  'environment.depth.belowKeel': 4,
  'environment.wind.speedTrue': 18 * KNOT,
}
const MEASURED = Object.keys(BOAT).filter((path) =>
  /(Level|speed\w+|rate|current|voltage|Charge|Power|Keel|heightNow|distance)$/.test(path),
)
const CALLS = [
  ...[
    { sum: 'reach' },
    { sum: 'reach', distance: '150 miles', reserve: '20%', speed: '7 knots' },
    { sum: 'passage_time', distance: '20 miles' },
    { sum: 'range', reserve: '20%' },
    { sum: 'arrive_by', by: 'dark' },
    { sum: 'speed_needed', by: 'dark' },
    { sum: 'time_to_level', subject: 'fuel' },
    { sum: 'time_to_level', subject: 'battery', by: 'morning' },
    { sum: 'time_to_level', subject: 'battery', level: '50%', rate: '200 watts' },
    { sum: 'time_to_level', unplugged: true },
    { sum: 'to_fill' },
    { sum: 'chain' },
    { sum: 'depth_at_tide', by: 'morning' },
  ].map((input) => ['work_out', input]),
  ...[
    { subject: 'wind speed', test: 'above', to: '20 knots' },
    { subject: 'fuel', test: 'above', to: '130 litres' },
    { subject: 'fuel tanks', test: 'lowest' },
    { subject: 'speed over ground', test: 'difference', to: 'true wind speed' },
  ].map((input) => ['compare', input]),
]

/** The answers of a boat whose spoiled readings are `scale` times what they should be. */
async function answersWith(spoiled, scale) {
  const boat = withTideTable(await startInProcessBoat())
  const those = (how) => spoiled.filter((each) => each.how === how).map(({ path }) => path)
  const scaled = (paths, factor) =>
    Object.fromEntries(paths.map((path) => [path, BOAT[path] * factor]))
  boat.sendMeta('electrical.batteries.house.capacity.nominal', { units: 'Ah' })
  boat.send(scaled(those('stale'), scale))
  boat.clock.pass(3600)
  const live = Object.entries(BOAT).filter(([path]) => !those('stale').includes(path))
  boat.send({
    ...Object.fromEntries(live),
    ...scaled(those('hidden'), scale),
    ...scaled(those('implausible'), scale * 1e9),
  })
  const caller = restrictedCaller((path) => those('hidden').includes(path))
  const answers = []
  for (const [tool, input] of CALLS) {
    const { status, verdict, value } = await boat.call(tool, input, { caller })
    answers.push({ input, status, verdict, value })
  }
  await boat.stop()
  return answers
}

test('a sound boat has a figure for every call, so that the property below is not empty', async () => {
  for (const answer of await answersWith([], 1))
    expect(answer).toMatchObject({ status: 'ok', value: expect.any(Number) })
})

test('the value of a stale, implausible or hidden reading changes no answer', async () => {
  const spoiling = fc.record({
    path: fc.constantFrom(...MEASURED),
    how: fc.constantFrom('stale', 'implausible', 'hidden'),
  })
  const spoilings = fc.uniqueArray(spoiling, {
    minLength: 2,
    maxLength: 4,
    selector: ({ path }) => path,
  })
  await fc.assert(
    fc.asyncProperty(spoilings, async (spoiled) => {
      const answers = await answersWith(spoiled, 1)
      expect(answers.map(({ status }) => status)).not.toContain('error')
      expect(await answersWith(spoiled, 0.6)).toEqual(answers)
    }),
    { seed: 27, numRuns: Number(process.env.FUZZ_RUNS ?? 15) },
  )
}, 120_000)
