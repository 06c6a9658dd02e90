import { setImmediate } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { eachInSlices, MAX_IN_LINE, takeTurn } from '../../src/base/slices.ts'

function outlastSlice() {
  for (const end = performance.now() + 1.1; performance.now() < end;);
}

/** Each item outlasts a slice, so the count of items is a count of turns. */
function startEndlessWork() {
  const work = { turns: 0, isWanted: true }
  const done = eachInSlices(Array(1e6).keys(), () => {
    work.turns++
    outlastSlice()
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

/** Jobs that fall due in one turn of the loop, whose slice is used up. `ran` has their numbers. */
async function burst(count) {
  await takeTurn()
  outlastSlice()
  const ran = []
  const jobs = Array.from({ length: count }, (_, n) => takeTurn().then(() => ran.push(n)))
  return { ran, done: Promise.all(jobs) }
}

test('jobs that fall due together let the loop turn between them, and none is overtaken', async () => {
  const { ran, done } = await burst(20)
  while (ran.length === 0) await setImmediate()
  expect(ran).toEqual([0])
  // A slice has only just begun, so this one could have gone at once.
  await Promise.all([done, takeTurn().then(() => ran.push(20))])
  expect(ran).toEqual([...Array(21).keys()])
})

test('the line has an end, past which a job goes at once', async () => {
  const { ran, done } = await burst(MAX_IN_LINE + 2)
  await done
  expect(ran.slice(0, 3)).toEqual([MAX_IN_LINE, MAX_IN_LINE + 1, 0])
})
