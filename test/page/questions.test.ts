import { expect, onTestFinished, test } from 'vitest'
import { BOATS } from '../../bench/eval/boats.ts'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { QUESTIONS, questionsFor } from '../../src/features/opening/questions.ts'
import { understand } from '../../src/language/grammar/index.ts'
import { Boat } from '../../src/readings/boat.ts'
import { askAboard, CREW } from '../agent/asking.ts'
import { inProcessBoat } from '../tools/aboard.ts'

async function offeredOn({ vessel, clock, purser }) {
  const { signal } = new AbortController()
  const boat = new Boat({ vessel, clock, caller: CREW, signal })
  await boat.refresh('')
  return questionsFor(boat, purser.history.viewFor(CREW, signal))
}

test('no question to tap needs a model', () => {
  const isWhole = (question) => understand(question).clauses.every(({ meaning }) => meaning)
  expect(QUESTIONS.filter((one) => !isWhole(one))).toEqual([])
})

test.each(Object.keys(BOATS))(
  'each question offered on the boat "%s" is answered',
  async (name) => {
    const boat = await startStateInProcess(name)
    onTestFinished(() => boat.stop())
    for (const question of await offeredOn(boat)) {
      const { unanswered, shown, text } = await askAboard(boat, question)
      const first = shown.find(({ role }) => role === 'answer')
      expect(unanswered, question).toEqual([])
      expect(first?.standing, `${question} ${text}`).not.toMatch(/missing|ambiguous|unrecognised/)
    }
  },
)

test('the questions follow what the boat is doing, and leave a dead sounder', async () => {
  const boat = await inProcessBoat()
  expect(await offeredOn(boat)).toEqual(['Is anything wrong?', 'What can you do?'])

  const position = { latitude: 50, longitude: -4 }
  const at = (knots) => ({
    'navigation.position': position,
    'navigation.speedOverGround': knots / 2,
  })
  boat.send({ ...at(0), 'navigation.anchor.position': position, 'environment.depth.belowKeel': 4 })
  expect(await offeredOn(boat)).toEqual(
    expect.arrayContaining(['Is the anchor holding?', 'How deep is it?']),
  )

  boat.clock.pass(600)
  boat.send({ ...at(6), 'navigation.courseGreatCircle.nextPoint.distance': 9000 })
  const underWay = await offeredOn(boat)
  expect(underWay).toContain('When will we arrive?')
  expect(underWay.join()).not.toMatch(/anchor|deep/)
})
