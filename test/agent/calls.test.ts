// What the gate adds to a question's calls, and what it keeps from the skipper.
import { expect, test, vi } from 'vitest'
import { wordlessAttributes } from '../../src/features/shore/attributes.ts'
import { atSea } from '../danger/scene.ts'
import { askAboard } from './asking.ts'

test('a fault’s advice to a model reaches the model, and not the skipper', async () => {
  const boat = await atSea()
  vi.spyOn(boat.vessel, 'refresh').mockRejectedValue(new Error('a bug'))
  expect((await boat.alarms()).display).toMatch(/unknown\. Tell the skipper\.$/)
  const { text } = await askAboard(boat, 'Is all well?')
  expect(text).toMatch(/the answer is unknown\.$/)
})

test('each span of a question has its conversation’s id', async () => {
  const boat = await atSea()
  const { events } = await askAboard(boat, 'What is our speed?')
  const ids = boat
    .receipts()
    .map((one) => wordlessAttributes(one, one.tool)['gen_ai.conversation.id'])
  expect(ids.length).toBeGreaterThan(1)
  expect(new Set(ids)).toEqual(new Set([events[0].conversation_id]))
})
