import { expect, onTestFinished, test } from 'vitest'
import { BOATS, judge, labelled, launch } from '../../bench/guesses/score.ts'
import { KNOWN_FAILURES } from '../../bench/guesses/tuning/known-failures.ts'
import { tuningOn } from '../../bench/guesses/tuning/index.ts'

test.each(BOATS)(
  'on %s, the tuning guesses that fail are the known ones, and give no value',
  async (name) => {
    const boat = await launch(name)
    onTestFinished(() => boat.stop())
    const verdicts = await judge(boat, labelled(tuningOn(name)))
    const failures = verdicts.filter(({ isRight }) => !isRight)

    expect(verdicts.length).toBeGreaterThan(50)
    expect(failures.map(({ guess }) => guess)).toEqual(KNOWN_FAILURES[name] ?? [])
    expect(failures.filter(({ isWrongValue }) => isWrongValue)).toEqual([])
  },
)
