// However much an ACL hides, asking about it holds the event loop only briefly.
import { expect, onTestFinished, test } from 'vitest'
import { Boat } from '../../src/readings/boat.ts'
import { PathIndex } from '../../src/signalk/path-index.ts'
import { MOST_CHECKED } from '../../src/signalk/visibility.ts'
import { handClock } from '../support/clock.ts'

function crowdedBoat(allows) {
  const clock = handClock()
  const index = new PathIndex({ clock, selfContext: 'vessels.us', meta: () => ({}) })
  for (let path = 0; path < 20_000; path++) index.remember(`a.odd${path}`, null)
  for (const path of ['a.last', 'tanks.fuel.0.capacity']) index.remember(path, null)
  const checks = { count: 0 }
  const acl = { allows: (_operation, _context, path) => (checks.count++, allows(path)) }
  const vessel = { index, refresh: async () => {}, converter: () => () => undefined }
  const { signal } = new AbortController()
  return { boat: new Boat({ vessel, caller: { name: 'guest', acl }, clock, signal }), checks }
}

const allButOdd = (path) => !path.startsWith('a.')

test.each([
  ['childrenOf', allButOdd, (boat) => boat.childrenOf(''), ['tanks']],
  ['readingsUnder', allButOdd, (boat) => [...boat.readingsUnder('a')], []],
  ['hidesAnyOf', (path) => path !== 'a.last', (boat) => boat.hidesAnyOf('a'), true],
])('%s checks few of 20,000 paths', (_name, allows, ask, answer) => {
  const { boat, checks } = crowdedBoat(allows)
  expect(ask(boat)).toEqual(answer)
  expect(checks.count).toBeLessThanOrEqual(MOST_CHECKED)
})

test('locate finds the one visible path among 20,000, in slices', async () => {
  const { boat, checks } = crowdedBoat((path) => path === 'a.last')
  const atEachTurn = []
  const watch = setInterval(() => atEachTurn.push(checks.count))
  onTestFinished(() => clearInterval(watch))
  expect((await boat.locate('a')).kind).toBe('group')
  expect(atEachTurn.some((count) => count % 20_001 !== 0)).toBe(true)
})
