import { setImmediate } from 'node:timers/promises'
import { expect, onTestFinished, test } from 'vitest'
import { MAX_IN_LINE, ReadLine } from '../../src/gate/load/read-line.ts'
import { giveWay } from '../../src/base/slices.ts'
import { READ_TOOLS } from '../../src/host/features.ts'

const READ = { params: { name: 'read_sensor' } }

/** One caller's reads, all arriving at once. `gone` has the numbers of those that were let go. */
function flood(count) {
  const line = new ReadLine(READ_TOOLS)
  onTestFinished(() => line.drain())
  const gone = []
  for (let n = 0; n < count; n++) line.wait('flooder', READ).then(() => gone.push(n))
  return { line, gone }
}

test('reads go in order, and the loop turns between them', async () => {
  const { line, gone } = flood(20)
  await setImmediate()
  expect(gone).toEqual([0])
  await line.drain()
  expect(gone).toEqual([...Array(20).keys()])
})

test.each([
  ['another caller’s read', (line) => line.wait('skipper', READ)],
  ['a batch', (line) => line.wait('flooder', [READ])],
  ['the next slice of a call that is running', () => giveWay()],
])('%s does not wait for a flood', async (_, other) => {
  const { line, gone } = flood(100)
  await setImmediate()
  await other(line)
  expect(gone.length).toBeLessThan(4)
})

test('the line has an end, and room again once it has drained', async () => {
  const { line, gone } = flood(MAX_IN_LINE + 2)
  await setImmediate()
  expect(gone.toSorted()).toEqual([0, MAX_IN_LINE, MAX_IN_LINE + 1])
  await line.drain()

  const later = []
  for (const n of [0, 1]) line.wait('flooder', READ).then(() => later.push(n))
  await setImmediate()
  expect(later).toEqual([0])
})
