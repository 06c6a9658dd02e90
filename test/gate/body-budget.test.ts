import { expect, test } from 'vitest'
import { BodyBudget, BUDGET_BYTES, SMALL_BYTES } from '../../src/gate/load/body-budget.ts'
import { smallPartsOf } from '../../src/mcp/batch.ts'

const LARGE = 'x'.repeat(SMALL_BYTES)
const DEEP = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000))
const call = (params) => ({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })
const OFF = { name: 'set_value', arguments: { path: 'pump', value: 'off' }, _meta: { run: 'a' } }

test.each([
  ['past the whole budget', 'x'.repeat(2 * BUDGET_BYTES)],
  ['too deep to measure', DEEP],
])('a lone body %s is taken, and leaves room only for small ones until it ends', (_, body) => {
  const budget = new BodyBudget()
  const release = budget.take(body)
  expect(budget.take(LARGE)).toBeUndefined()
  expect(budget.take(call(OFF))).toBeDefined()
  release()
  expect(budget.take(LARGE)).toBeDefined()
})

test('large bodies add up to no more than the budget', () => {
  const budget = new BodyBudget()
  const third = 'x'.repeat(0.3 * BUDGET_BYTES)
  const taken = Array.from({ length: 6 }, () => budget.take(third))
  expect(taken.filter(Boolean)).toHaveLength(3)
})

test.each(Object.keys(OFF))('a refused request loses a large `%s`, and keeps the rest', (key) => {
  const batch = [{ ...call({ ...OFF, [key]: LARGE }), junk: LARGE }, call(OFF)]
  expect(smallPartsOf(batch)).toEqual([
    { method: 'tools/call', params: { ...OFF, [key]: undefined } },
    { method: 'tools/call', params: OFF },
  ])
})
