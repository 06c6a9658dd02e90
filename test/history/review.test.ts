// A simulated month, with and without faults. Its weather, passage and days in port are no faults.
import { expect, test } from 'vitest'
import { reviewFacts } from '../../src/past/review/index.ts'
import { findPeriod } from '../../src/past/period.ts'
import { restrictedCaller } from '../boat/in-process.ts'
import { cruise } from './cruise.ts'
import { contextOf } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'
import { fillPast } from './simulated-past.ts'

const from = (day, size) => (gone) => (gone > day ? size : 0)
const growing = (day, size) => (gone) => Math.max(0, (gone - day) / (30 - day)) * size
const answersOf = (facts) => facts.filter(({ role }) => role === 'answer')
const found = (facts) => facts.filter(({ verdict, role }) => verdict === false && role === 'answer')

async function after(days, faults) {
  const boat = await rememberingBoat()
  await fillPast(boat, days, cruise(faults))
  return boat
}

test('a sound month has no finding, and the answer says what was looked at', async () => {
  const answers = answersOf(await reviewFacts(contextOf(await after(30))))
  expect(answers.map(({ sentence }) => sentence)).toEqual([
    'Nothing unusual showed in the last 30 days, against this boat’s own past.',
    expect.stringMatching(/^Looked at: main engine, house battery, .*bilge pump, refrigerator/),
  ])
})

test('five faults are each found once, with their size, and a hidden one is not', async () => {
  const boat = await after(30, {
    fridge: (gone) => (gone > 10 && gone < 11 ? 7 : 0),
    leak: growing(12, 14),
    hot: from(18, 7),
    sag: from(20, 0.3),
    fuelLeak: from(20, 3),
  })
  const context = contextOf(boat)
  const findings = found(await reviewFacts(context))
  expect(findings.map(({ sentence }) => sentence).sort()).toEqual([
    expect.stringMatching(/^Bilge pump use has been 1\d runs a day at rest since/),
    expect.stringMatching(
      /^Fuel tank loss has been (2\.[89]|3\.\d) L a day with no engine running/,
    ),
    expect.stringMatching(/^House battery voltage has been .* at the same charge since/),
    expect.stringMatching(/^Main engine temperature has been .* at the same revolutions since/),
    expect.stringMatching(
      /^Refrigerator temperature was 11.* from Tuesday 2026-05-12 to Wednesday/,
    ),
  ])

  const ofLastWeek = found(await reviewFacts(context, await findPeriod(context, 'last week')))
  expect(ofLastWeek.map(({ label }) => label)).not.toContain('refrigerator temperature')
  expect(ofLastWeek.map(({ label }) => label)).toContain('bilge pump use')

  const guest = contextOf(
    boat,
    restrictedCaller((path) => path.startsWith('propulsion')),
  )
  expect(JSON.stringify(await reviewFacts(guest))).not.toMatch(/ain engine/)
})

test('so are faults in the solar, the water, the oil and the starter battery', async () => {
  const faults = {
    shade: from(17, 0.5),
    waterLeak: from(21, 20),
    oil: growing(14, 0.3),
    starter: growing(10, 0.6),
  }
  const findings = found(await reviewFacts(contextOf(await after(30, { seed: 2, ...faults }))))
  expect(findings.map(({ label }) => label).sort()).toEqual([
    'fresh water tank loss',
    'main engine oil pressure',
    'port solar array power',
    'starter battery voltage',
  ])
})

test('with too little past there is no all-clear', async () => {
  expect(await reviewFacts(contextOf(await after(2)))).toMatchObject([
    { standing: 'no_value', sentence: expect.stringContaining('needs 5 days of record') },
  ])
})

test('a load that draws more and a charger that gives less are found, and a light is not judged', async () => {
  const boat = await rememberingBoat()
  await fillPast(boat, 14, (ms, gone) => {
    const [hour, isLate] = [(ms / 3_600_000) % 24, gone > 9.5]
    return {
      'electrical.dcload.galley.power': isLate ? 70 : 40,
      'electrical.switches.anchorLight.state': Number(isLate && hour < 6),
      'electrical.batteries.house.capacity.stateOfCharge': 0.6 + Math.abs(hour - 12) / 60,
      'electrical.chargers.shore.current': hour > 12 ? (isLate ? 20 : 40) : 0,
    }
  })
  const facts = await reviewFacts(contextOf(boat))
  expect(
    found(facts)
      .map(({ subject }) => subject)
      .sort(),
  ).toEqual(['electrical.chargers.shore.current', 'electrical.dcload.galley.power'])
  expect(JSON.stringify(facts)).not.toMatch(/light/i)
})
