import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { ITEMS_IN_PART, JsonList } from '../../src/base/json-list.ts'

const listOf = (items, maxBytes?) => {
  const list = new JsonList()
  return { list, added: items.map((item) => list.add(item, maxBytes)) }
}

it('gives back what JSON would, one by one and as a whole', () => {
  const item = fc.record({
    text: fc.string({ unit: 'binary', maxLength: 900 }),
    any: fc.jsonValue(),
  })
  const holds = (items) => {
    const { list } = listOf(items)
    expect([...list]).toEqual(JSON.parse(JSON.stringify(items)))
    expect(list.toBytes().toString()).toBe(JSON.stringify(items))
  }
  for (const length of [0, ITEMS_IN_PART, ITEMS_IN_PART + 1, 3 * ITEMS_IN_PART - 1])
    holds(Array.from({ length }, (_, n) => 'ä'.repeat((n * 37) % 101)))
  fc.assert(fc.property(fc.array(item, { maxLength: 60, size: 'max' }), holds), { seed: 11 })
})

it('counts bytes against a limit, and keeps what came before it', () => {
  const { list, added } = listOf(['ää', 'ää'], 13)
  expect(added).toEqual([true, false])
  expect([...list]).toEqual(['ää'])
})

it('is empty once cleared, and bytes that it gave out stay whole', () => {
  const { list } = listOf([1, 2])
  const bytes = list.toBytes()
  list.clear()
  list.add(3)
  expect([bytes.toString(), ...list]).toEqual(['[1,2]', 3])
})
