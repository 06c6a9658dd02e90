// Times in words, as get_history and Ask read them.
import { expect, test } from 'vitest'
import { planFor } from '../../src/features/ask/ground/plan.ts'
import { timeAt, timeIn } from '../../src/features/history/wording.ts'
import { askAboard } from '../agent/asking.ts'
import { sail } from './passage.ts'
import { rememberingBoat } from './remembering-boat.ts'

const readsFor = (question) => planFor(question).lookups.map((lookup) => lookup.arguments)

test.each([
  ['twenty minutes ago', 20],
  ['Twenty five minutes ago', 25],
  ['twenty-five mins ago', 25],
  ['a hundred and ten minutes ago', 110],
  ['two and a half hours ago', 150],
  ['2 and a quarter hours ago', 135],
  ['a quarter of an hour ago', 15],
  ['quarter of an hour ago', 15],
  ['three quarters of an hour ago', 45],
  ['half an hour ago', 30],
  ['half-an-hour ago', 30],
  ['half a day ago', 720],
  ['an hour and a half ago', 90],
  ['an hour and a quarter ago', 75],
  ['an hour twenty ago', 80],
  ['1 hour 30 minutes ago', 90],
  ['1 hour, 30 minutes ago', 90],
  ['one hour and thirty minutes ago', 90],
  ['1h30 ago', 90],
  ['1h30m ago', 90],
  ['1,5 hours ago', 90],
  ['1.5 hours ago', 90],
  ['.5 hours ago', 30],
  ['1 1/2 hours ago', 90],
  ['1½ hours ago', 90],
  ['20m ago', 20],
  ['20 min. ago', 20],
  ['2 hours-ago', 120],
  ['1/2 an hour ago', 30],
  ['hour ago', 60],
  ['an hour or so ago', 60],
  ['a few minutes ago', 3],
  ['a couple of hours back', 120],
  ['a day and a half ago', 2160],
])('"%s" is %i minutes ago', (words, minutes) => {
  const at = `${minutes} minutes ago`
  expect(timeIn(`depth ${words}`)).toEqual({ subject: 'depth', at })
  expect(timeAt(words)).toEqual({ at })
  expect(readsFor(`What was the depth ${words}?`)).toEqual([{ path: 'depth', at }])
})

test.each([
  ['in the last hour', 60],
  ['in the last half hour', 30],
  ['over the past twenty five minutes', 25],
  ['in the last hour and a half', 90],
  ['in the last 2 hours and 30 minutes', 150],
  ['last 1,5 hours', 90],
  ['last 24h', 1440],
  ['in the last-hour', 60],
  ['last 2-3 hours', 180],
  ['in the last two or three hours', 180],
  ['in the last hour or two', 120],
  ['in the last few days', 4320],
  ['last week', 10_080],
  ['since two hours ago', 120],
])('"%s" is the last %i minutes', (words, minutes) => {
  expect(timeIn(`depth ${words}`)).toEqual({ subject: 'depth', minutes })
  expect(timeAt(words)).toEqual({ minutes })
  expect(readsFor(`depth ${words}`)).toEqual([{ path: 'depth', hours: minutes / 60 }])
})

test.each([
  ['the day before yesterday', '2 days ago'],
  ['yesterday at 14:00', 'yesterday 14:00'],
  ['at 1400 yesterday', 'yesterday 14:00'],
  ['yesterday evening at 8:30', 'yesterday 20:30'],
  ['yesterday afternoon at 3:00', 'yesterday 15:00'],
  ['yesterday afternoon at 12:30', 'yesterday 12:30'],
  ['yesterday morning at 8:30', 'yesterday 8:30'],
  ['yesterday at 8:30 in the evening', 'yesterday 20:30'],
  ['yesterday at 3:00 p.m.', 'yesterday 3:00 pm'],
  ['at 3 p.m. yesterday', 'yesterday 3 pm'],
  ['at 3:00 this afternoon', '15:00'],
  ['last night at 11:00', '23:00'],
  ['last night at 2:00', '2:00'],
  ['at 0300', '03:00'],
  ['at 2pm three days ago', '3 days ago 2pm'],
  ['at 14:00 the day before yesterday', '2 days ago 14:00'],
])('"%s" keeps its day', (words, at) => {
  expect(timeIn(`depth ${words}`)).toEqual({ subject: 'depth', at })
  expect(readsFor(`What was the depth ${words}?`)).toEqual([{ path: 'depth', at }])
})

test('a number or a unit that belongs to something else is left to it', () => {
  expect(timeIn('battery 1 2 hours ago')).toEqual({ subject: 'battery 1', at: '120 minutes ago' })
  expect(timeIn('engine hours an hour ago').subject).toBe('engine hours')
  expect(timeIn('battery 2 an hour ago')).toEqual({ subject: 'battery 2', at: '60 minutes ago' })
  expect(timeIn('depth-2 hours ago').at).toBe('120 minutes ago')
  expect(timeIn('engine 1 hours 30 minutes ago')).toEqual({
    subject: 'engine 1 hours',
    at: '30 minutes ago',
  })
  expect(timeIn('engine 2 hours 3 hours ago')).toEqual({
    subject: 'engine 2 hours',
    at: '180 minutes ago',
  })
  expect(timeIn('revs of the engine 2 hours 30 minutes ago').at).toBe('150 minutes ago')
  expect(timeIn('wind at 12:00 compared to yesterday').at).toBe('12:00')
  for (const subject of [
    'pressure at 1013',
    'engine temperature at 2000',
    'last second engine oil pressure',
    'fuel for 3 hours back to port',
    'Would the house battery last 1,5 hours?',
    'Can our fuel last 2-3 days?',
    'Can the fresh water last a month?',
    'Does the fuel last two days?',
    'enough fuel to last two days',
    'fuel rate at 1800 rpm',
    'depth 20 m back',
    'how long ago did the pump run',
    'how many hours ago did the pump run',
    'will the fuel last two days',
  ]) {
    expect.soft(timeIn(subject)).toEqual({ subject })
  }
})

test.each([
  ['Will you show battery voltage for last 3 hours?', 'battery voltage', 3],
  ['Will you tell me the max wind last hour?', 'wind speed', 1],
  ['Was there enough wind last 3 hours?', 'wind speed', 3],
  ['Did we have enough solar power last week?', 'solar power', 168],
  ['Was the battery charged enough in last 24 hours?', 'battery charged', 24],
  ['Can I see the wind last 3 hours?', 'wind speed', 3],
  ["What's last week's max wind?", 'wind speed', 168],
])('"last" is no verb in "%s"', (question, path, hours) => {
  expect(readsFor(question)).toEqual([{ path, hours }])
})

test('each reading of a question keeps its own time', () => {
  expect(readsFor('What was the depth an hour ago and the wind speed two hours ago?')).toEqual([
    { path: 'depth', at: '60 minutes ago' },
    { path: 'wind speed', at: '120 minutes ago' },
  ])
  expect(readsFor('Yesterday, what was the depth at 14:00?')).toEqual([
    { path: 'depth', at: 'yesterday 14:00' },
  ])
})

test('the skipper hears of the time that was meant, or that it could not be told', async () => {
  const boat = await rememberingBoat()
  const valuesAt = (minutes) => ({ 'environment.depth.belowKeel': 5 + minutes / 10 })
  await sail(boat, 180, valuesAt, { everyS: 60 })
  boat.send(valuesAt(180))

  const unread = /^Purser cannot tell what time ".*" is\. Give one time/
  for (const [words, said] of [
    ['twenty five minutes ago', /^At 14:35 UTC, depth below keel was 20.5 m/],
    ['an hour and a half ago', /^At 13:30 UTC, depth below keel was 14.0 m/],
    ['last 2-3 hours', /In the last 3 h/],
    ['yesterday at 14:00', /^Nothing was recorded .* 14:00 UTC yesterday/],
    ['the day before yesterday', /^Nothing was recorded .* 24 h from 00:00 UTC on Saturday/],
    ['2-3 hours ago', unread],
    ['between 2 and 3 hours ago', unread],
    ['an hour or two ago', unread],
    ['1,500 minutes ago', unread],
    ['1:30 hours ago', unread],
    ['2-and-a-half hours ago', unread],
    ['hours ago', unread],
    ['a while ago', unread],
    ['the night before last', unread],
    ['fourty five minutes ago', unread],
    ['2 hours earlier than 14:00', unread],
    ['a week ago yesterday', unread],
    ['more than an hour ago', unread],
    ['yesterday night at 2:00', unread],
  ]) {
    for (const args of [{ path: `depth ${words}` }, { path: 'depth', at: words }]) {
      expect.soft((await boat.call('get_history', args)).display, words).toMatch(said)
    }
    expect.soft((await askAboard(boat, `depth ${words}`)).text, words).toMatch(said)
  }
  const both = await boat.call('get_history', { path: 'depth', at: 'last 2 hours', minutes: 30 })
  expect(both.minutes).toBe(120)
  expect((await askAboard(boat, 'What happened a while ago?')).text).toMatch(
    /may not cover "a while ago"/,
  )
})
