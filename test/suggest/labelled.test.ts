import { expect, onTestFinished, test } from 'vitest'
import { judge, launch } from '../../bench/guesses/score.ts'
import { TUNING } from '../../bench/guesses/tuning.ts'

test.each(Object.keys(TUNING))('every tuned guess finds its reading on %s', async (name) => {
  const boat = await launch(name)
  onTestFinished(() => boat.stop())
  const verdicts = await judge(boat, TUNING[name])
  expect(verdicts.length).toBeGreaterThan(50)
  expect(verdicts.filter(({ isRight }) => !isRight)).toEqual([])
})
