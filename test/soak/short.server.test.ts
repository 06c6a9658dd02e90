// The fault runs of `npm run soak`, shortened. Each asserts as it goes, and gives its summary.
import { expect, it } from 'vitest'
import { clockSteps } from '../../bench/soak/clock-steps.ts'
import { longHaul } from '../../bench/soak/long-haul.ts'
import { powerCuts } from '../../bench/soak/power-cuts.ts'
import { runaway } from '../../bench/soak/runaway.ts'

const LONG = 400_000

it('no answered call loses its receipt to kill -9', { timeout: LONG }, async () => {
  expect(await powerCuts({ cuts: 4 })).toContain('4 kills')
})

it('heap, handles and WAL stay level under mixed calls', { timeout: LONG }, async () => {
  expect(await longHaul({ calls: 6000, stageCount: 3 })).toContain('6000 calls')
})

it('the wall clock can step by years', async () => {
  expect(await clockSteps()).toContain('nothing was pruned')
})

it('a runaway client is limited alone', async () => {
  expect(await runaway({ callsPerDay: 400 })).toContain('200 calls past the limit')
})
