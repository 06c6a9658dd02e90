// The one reader of times and periods. The expected instants were worked out from the tz rules alone.
import { describe, expect, test } from 'vitest'
import * as times from '../../src/language/times/index.ts'
import { timeAmong } from '../../src/past/subject-words.ts'
import { BoatTime } from '../../src/readings/boat-time.ts'

const PLYMOUTH = { 'navigation.position': { latitude: 50.35, longitude: -4.14 } }
const aboardAt = (stamp, values = PLYMOUTH) =>
  new BoatTime(
    () => Date.parse(stamp),
    (path) => ({ value: values[path] }),
  )
const utc = (ms) => new Date(ms).toISOString().slice(5, 16)
const endsOf = ({ from, to }) => `${utc(from)} ${utc(to)}`

/** 15:00 on a Wednesday, in British summer time. */
const JUNE = aboardAt('2026-06-10T14:00Z')

test.each([
  ['today', '06-09T23:00 06-10T14:00'],
  ['so far today', '06-09T23:00 06-10T14:00'],
  ['since midnight', '06-09T23:00 06-10T14:00'],
  ['yesterday', '06-08T23:00 06-09T23:00'],
  ['since yesterday', '06-08T23:00 06-10T14:00'],
  ['the day before yesterday', '06-07T23:00 06-08T23:00'],
  ['two days ago', '06-07T23:00 06-08T23:00'],
  ['on Monday', '06-07T23:00 06-08T23:00'],
  ['8 June', '06-07T23:00 06-08T23:00'],
  ['last Wednesday', '06-02T23:00 06-03T23:00'],
  ['last night', '06-09T17:00 06-10T07:00'],
  ['overnight', '06-09T17:00 06-10T07:00'],
  ['during the night', '06-09T17:00 06-10T07:00'],
  ['the night before last', '06-08T17:00 06-09T07:00'],
  ['this morning', '06-09T23:00 06-10T11:00'],
  ['yesterday afternoon', '06-09T11:00 06-09T17:00'],
  ['this week', '06-07T23:00 06-10T14:00'],
  ['last week', '05-31T23:00 06-07T23:00'],
  ['in the last week', '06-03T14:00 06-10T14:00'],
  ['this month', '05-31T23:00 06-10T14:00'],
  ['last month', '04-30T23:00 05-31T23:00'],
  ['since 06:00', '06-10T05:00 06-10T14:00'],
  ['since 16:00', '06-09T15:00 06-10T14:00'],
  ['since two hours ago', '06-10T12:00 06-10T14:00'],
  ['between 2 and 4 last night', '06-10T01:00 06-10T03:00'],
  ['from 22:00 to 04:00', '06-09T21:00 06-10T03:00'],
  ['in the last half hour', '06-10T13:30 06-10T14:00'],
  ['over the past twenty five minutes', '06-10T13:35 06-10T14:00'],
  ['in the last 2 hours and 30 minutes', '06-10T11:30 06-10T14:00'],
  ['last 1,5 hours', '06-10T12:30 06-10T14:00'],
  ['last 24h', '06-09T14:00 06-10T14:00'],
  ['last 2-3 hours', '06-10T11:00 06-10T14:00'],
  ['in the last hour or two', '06-10T12:00 06-10T14:00'],
  ['in the last few days', '06-07T14:00 06-10T14:00'],
])('"%s" is %s in UTC', (words, ends) => {
  expect([times.isPeriod(words), times.isPastMoment(words)]).toEqual([true, false])
  expect(endsOf(times.periodOf(words, JUNE))).toBe(ends)
})

test.each([
  ['Twenty five minutes ago', '06-10T13:35'],
  ['a hundred and ten minutes ago', '06-10T12:10'],
  ['2 and a quarter hours ago', '06-10T11:45'],
  ['three quarters of an hour ago', '06-10T13:15'],
  ['half-an-hour ago', '06-10T13:30'],
  ['an hour twenty ago', '06-10T12:40'],
  ['1 hour, 30 minutes ago', '06-10T12:30'],
  ['1h30m ago', '06-10T12:30'],
  ['1 1/2 hours ago', '06-10T12:30'],
  ['1½ hours ago', '06-10T12:30'],
  ['20m ago', '06-10T13:40'],
  ['20 min. ago', '06-10T13:40'],
  ['an hour or so ago', '06-10T13:00'],
  ['a couple of hours back', '06-10T12:00'],
  ['a day and a half ago', '06-09T02:00'],
  ['at 0300', '06-10T02:00'],
  ['at 14:15 UTC', '06-09T14:15'],
  ['at 1400 yesterday', '06-09T13:00'],
  ['yesterday evening at 8:30', '06-09T19:30'],
  ['yesterday afternoon at 12:30', '06-09T11:30'],
  ['yesterday at 8:30 in the evening', '06-09T19:30'],
  ['at 3 p.m. yesterday', '06-09T14:00'],
  ['last night at 11:00', '06-09T22:00'],
  ['last night at 2:00', '06-10T01:00'],
  ['at 2pm three days ago', '06-07T13:00'],
  ['2026-06-01 17:15', '06-01T16:15'],
])('"%s" was at %s in UTC', (words, at) => {
  expect([times.isPastMoment(words), times.isPeriod(words)]).toEqual([true, false])
  expect(utc(times.pastOf(words, JUNE).at)).toBe(at)
})

test.each([
  ['at 06:00', '06-11T05:00'],
  ['at six', '06-10T17:00'],
  ['at oh six hundred', '06-11T05:00'],
  ['tomorrow at six', '06-11T05:00'],
  ['tomorrow at 6 pm', '06-11T17:00'],
  ['at a quarter to five', '06-10T15:45'],
  ['at two tonight', '06-11T01:00'],
  ['at midnight', '06-10T23:00'],
  ['in 20 minutes', '06-10T14:20'],
  ['in an hour and a half', '06-10T15:30'],
  ['on Friday at noon', '06-12T11:00'],
])('"%s" will be at %s in UTC', (words, at) => {
  expect(times.isFutureTime(words)).toBe(true)
  expect(utc(times.futureTimeOf(words, JUNE).at)).toBe(at)
})

test.each([
  ...['2-3 hours ago', 'between 2 and 3 hours ago', 'an hour or two ago', '1,500 minutes ago'],
  ...['1:30 hours ago', 'hours ago', 'a while ago', 'fourty five minutes ago', 'at 25:00'],
  ...['2 hours earlier than 14:00', 'more than an hour ago', 'before yesterday', 'teatime'],
  ...[
    '20 m',
    'at 1800 rpm',
    'yesterday and today',
    'since we had lunch',
    '99999999999 days ago',
    '01/02/2026',
    '',
  ],
])('"%s" is refused', (words) => {
  const tests = ['isPeriod', 'isPastMoment', 'isFutureTime', 'isComingPeriod', 'isLength']
  expect(tests.filter((name) => times[name](words))).toEqual([])
  expect(times.pastOf(words, JUNE).refusal.standing).toBe('unrecognised')
})

test('a time that lies the wrong way is understood, and refused', () => {
  expect(times.periodOf('this evening', JUNE).refusal).toMatchObject({
    standing: 'no_value',
    sentence: 'That time is still to come: it is now 15:00 local.',
  })
  expect(times.futureTimeOf('today at 09:00', JUNE).refusal.standing).toBe('no_value')
})

test('in the small hours, last night and tonight are both the night that is going on', () => {
  const time = aboardAt('2026-06-10T02:00Z')
  for (const words of ['last night', 'tonight'])
    expect(endsOf(times.periodOf(words, time))).toBe('06-09T17:00 06-10T02:00')
})

describe('across a change of the clocks', () => {
  test('a day has 23 hours in March and 25 in October', () => {
    const yesterdayAt = (stamp) => endsOf(times.periodOf('yesterday', aboardAt(stamp)))
    expect(yesterdayAt('2026-03-30T12:00Z')).toBe('03-29T00:00 03-29T23:00')
    expect(yesterdayAt('2026-10-26T12:00Z')).toBe('10-24T23:00 10-26T00:00')
  })

  test('tomorrow at six is by tomorrow’s clock', () => {
    const { at } = times.futureTimeOf('tomorrow at six', aboardAt('2026-03-28T20:00Z'))
    expect(utc(at)).toBe('03-29T05:00')
  })

  test('a time that the clocks skipped, or showed twice, is refused', () => {
    for (const stamp of ['2026-03-29T12:00Z', '2026-10-25T12:00Z'])
      expect(times.pastOf('at 01:30', aboardAt(stamp)).refusal.standing).toBe('no_value')
  })
})

test.each([
  [{ 'environment.time.timezoneRegion': 'Europe/Berlin' }, '06-09T22:00'],
  [{ 'environment.time.timezoneOffset': -330 }, '06-10T03:30'],
  [
    { 'environment.time.timezoneRegion': 'Atlantis', 'environment.time.timezoneOffset': 7 },
    '06-09T23:00',
  ],
])('on a boat that publishes %j, today began at %s in UTC', (published, from) => {
  const time = aboardAt('2026-06-10T14:00Z', { ...PLYMOUTH, ...published })
  expect(utc(times.periodOf('today', time).from)).toBe(from)
})

test('a number or a unit that belongs to the subject is left to it', () => {
  expect(timeAmong('battery 1 2 hours ago')).toEqual({ subject: 'battery 1', when: '2 hours ago' })
  expect(timeAmong('battery 2 yesterday')).toEqual({ subject: 'battery 2', when: 'yesterday' })
  expect(timeAmong('battery 2 an hour ago').subject).toBe('battery 2')
  expect(timeAmong('engine hours an hour ago').subject).toBe('engine hours')
  expect(timeAmong('yesterday’s solar').subject).toBe('solar')
  for (const subject of [
    'pressure at 1013',
    'fuel rate at 1800 rpm',
    'last second engine oil pressure',
  ])
    expect(timeAmong(subject)).toEqual({ subject })
})

test('just after midnight, a time "tomorrow" is not put off by a whole day in silence', () => {
  const late = aboardAt('2026-06-09T23:10Z')
  expect(times.futureTimeOf('tomorrow at six', late).refusal.sentence).toMatch(/past midnight/)
  expect(utc(times.futureTimeOf('at 06:00', late).at)).toBe('06-10T05:00')
  expect(utc(times.futureTimeOf('Thursday at six', late).at)).toBe('06-11T05:00')
})
