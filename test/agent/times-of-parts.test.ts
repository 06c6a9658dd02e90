// A time in one part of a question must not turn another part into history.
import { expect, test } from 'vitest'
import { planFor } from '../../src/features/ask/ground/plan.ts'
import { sail } from '../history/passage.ts'
import { rememberingBoat } from '../history/remembering-boat.ts'
import { askAboard } from './asking.ts'

const timesOf = (question, earlier) =>
  planFor(question, earlier).lookups.map(({ arguments: { at, hours } }) => at ?? hours ?? 'now')

test.each([
  ['the depth an hour ago and what is it now', ['60 minutes ago', 'now']],
  ['What is the depth now, and an hour ago?', ['now', '60 minutes ago']],
  ['How is the wind now compared to an hour ago?', ['now', '60 minutes ago']],
  ['What was the depth an hour ago and two hours ago?', ['60 minutes ago', '120 minutes ago']],
  ['Max wind yesterday and what is the tide at 14:00?', [24, 'now']],
  ['What was the wind speed at 12:00 compared to yesterday?', ['12:00', 24]],
  ['What was the wind yesterday at 14:00 and at 16:00?', ['yesterday 14:00', 'yesterday 16:00']],
  ['Is the depth less than an hour ago?', ['now', '60 minutes ago']],
  ["What's the wind doing over the last hour and the barometer?", [1, 1]],
  ['Fuel used yesterday and what is the depth?', [24, 'now']],
  ['Depth and wind two hours ago', ['120 minutes ago', '120 minutes ago']],
  ['Can you tell me the depth and the wind an hour ago?', ['60 minutes ago', '60 minutes ago']],
  ['What was the depth and the wind at 14:00?', ['14:00', '14:00']],
  ['The alarm went off ten minutes ago, what was the depth?', [2, '10 minutes ago']],
  ["In the last hour, what's the max wind?", [1]],
  ['Max wind overnight, and has the battery been ok?', [12, 12]],
  ['Was there an alarm a moment ago?', [1]],
])('"%s" is about %j', (question, times) => {
  expect(timesOf(question)).toEqual(times)
})

test('a follow-up keeps the moment before it, unless it is in the present tense', () => {
  const earlier = [{ tool: 'get_history', path: 'depth', at: '60 minutes ago' }]
  expect(timesOf('And the wind?', earlier)).toEqual(['60 minutes ago'])
  expect(timesOf('And what is the wind?', earlier)).toEqual(['now'])
  expect(timesOf('We tacked two hours ago, what is it now?', earlier)).toEqual(['now'])
})

test('a question of the present gets the present value, just after all has fallen', async () => {
  const boat = await rememberingBoat()
  const values = (share) => ({
    'propulsion.main.oilPressure': share === 1 ? 300_000 : 0,
    'environment.depth.belowKeel': 12 * share,
    'tanks.fuel.0.currentLevel': 0.8 * share,
    'electrical.batteries.house.voltage': 10 + 3 * share,
  })
  await sail(boat, 180, () => values(1), { everyS: 60 })
  boat.send(values(0.1))

  const [oil, depth, fuel, volts] = [/\b0(\.0+)? bar/, /\b1\.2 m/, /\b8 ?%/, /\b10\.30? V/]
  const past = /\b([123]\.\d+ bar|12\.0 m|80 ?%|13\.0+ V)|At \d\d:\d\d|what time/
  for (const [question, value] of [
    ['I started the engine 30 seconds ago, what is the oil pressure?', oil],
    ['I started the engine two hours ago, what is the oil pressure?', oil],
    ['Two hours ago I started the engine what is the oil pressure', oil],
    ['Engine started ten minutes ago, oil pressure?', oil],
    ['I started the engine, two hours ago. Oil pressure?', oil],
    ['The oil pressure was fine an hour ago, is it ok?', oil],
    ['It was fine an hour ago, what is the oil pressure?', oil],
    ['What is the oil pressure after starting the engine five minutes ago?', oil],
    ['We left two hours ago, has the oil pressure been ok?', oil],
    ['What was the oil pressure 10 seconds ago?', oil],
    ['The alarm went off a few seconds ago, what is the depth?', depth],
    ['We anchored a while ago, what is the depth now?', depth],
    ['We anchored two hours ago, what is the depth now?', depth],
    ['What was the depth a moment ago?', depth],
    ['I filled up last month. How much fuel is left?', fuel],
    ['How much fuel is left since I filled up last week?', fuel],
    ['It is an hour and a half back to the marina, how much fuel do we have?', fuel],
    ["I switched on the charger a moment ago. What's the battery voltage?", volts],
  ]) {
    const { text } = await askAboard(boat, question)
    expect.soft(text, question).toMatch(value)
    expect.soft(text, question).not.toMatch(past)
  }
  for (const args of [
    { path: 'oil pressure 10 seconds ago' },
    { path: 'oil pressure', at: 'a moment ago' },
  ]) {
    const { display } = await boat.call('get_history', args)
    expect.soft(display).toMatch(oil)
  }
})
