import { expect, test } from 'vitest'
import { eachInSlices } from '../../src/base/slices.ts'

/** Each item outlasts a slice, so the count of items is a count of turns. */
function startEndlessWork() {
  const work = { turns: 0, isWanted: true }
  const done = eachInSlices(Array(1e6).keys(), () => {
    work.turns++
    for (const end = performance.now() + 1.1; performance.now() < end;);
    return work.isWanted ? undefined : 'stop'
  })
  return Object.assign(work, { done })
}

test.each([1, 2, 3])('light work gets whole slices beside %i heavy loops', async (count) => {
  const heavy = Array.from({ length: count }, startEndlessWork)
  await eachInSlices(Array(2000).keys(), () => undefined)
  for (const work of heavy) work.isWanted = false
  await Promise.all(heavy.map(({ done }) => done))

  // Left with the end of another's slice, it would take a turn for each of its items.
  for (const { turns } of heavy) expect(turns).toBeLessThan(500)
})
