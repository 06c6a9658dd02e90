// Two months whose faults were planted without sight of the review. It has since been tuned on the first.
import { expect, test } from 'vitest'
import { reviewFacts } from '../../src/past/review/index.ts'
import { contextOf } from './passage.ts'
import * as first from './planted-month.ts'
import { rememberingBoat } from './remembering-boat.ts'
import * as second from './second-month.ts'
import { fillPast } from './simulated-past.ts'

async function answersWith(faults, month = first) {
  const boat = await rememberingBoat()
  await fillPast(boat, month.DAYS, month.valuesAt(faults))
  const facts = await reviewFacts(contextOf(boat))
  return facts.filter(({ role }) => role === 'answer').map(({ sentence }) => sentence)
}

test('the sound month has no finding, and its gear is named', async () => {
  expect(await answersWith([])).toEqual([
    expect.stringMatching(/^Nothing unusual showed/),
    expect.stringMatching(/^Looked at: .*freezer compressor/),
  ])
})

test('each of its five faults is found once', async () => {
  expect((await answersWith(first.FAULTS.map(({ id }) => id))).sort()).toEqual([
    expect.stringMatching(/^Arch solar array power has been at most .* dull spell/),
    expect.stringMatching(/^Bilge pump use has been 8 runs a day .* the usual 1 run a day/),
    expect.stringMatching(/^Freezer compressor has been on \d\d% of the time on days as warm/),
    expect.stringMatching(/^Main engine temperature has been/),
    expect.stringMatching(/^Speed through water has been/),
  ])
})

test('the second month has no finding when it is sound, and names each fault’s gear when it is not', async () => {
  expect((await answersWith([], second))[0]).toMatch(/^Nothing unusual showed/)
  const found = (
    await answersWith(
      second.FAULTS.map(({ id }) => id),
      second,
    )
  ).join(' ')
  for (const sign of [
    'start battery voltage',
    'exhaust temperature',
    'engine temperature',
    'water tank loss',
    'oil pressure',
  ])
    expect(found.toLowerCase()).toContain(sign)
})
