import { expect, it } from 'vitest'
import { parseRange } from '../../src/features/review/dates.ts'
import { localTime } from '../../src/base/time.ts'

// A Sunday afternoon in Helsinki, which is at UTC+3 in summer and UTC+2 in winter.
const helsinki = { time: localTime('Europe/Helsinki'), now: Date.parse('2026-06-14T12:00:00Z') }
const JUNE_13 = ['2026-06-12T21:00:00.000Z', '2026-06-13T20:59:59.999Z']
const AT_0310 = ['2026-06-14T00:10:00.000Z', '2026-06-14T00:10:59.999Z']

it.each([
  ...[
    ...['2026-06-13', ' 2026/06/13 ', '2026-6-13', '2026.06.13', '13 June', 'June 13, 2026'],
    ...['13/06/2026', '6/13/2026', '13.6.2026', '13-06-26', '13-Jun-2026', '13th June 2026'],
    ...['yesterday', 'Saturday', 'last Saturday', 'Sat 13 June', '1 day ago'],
    ...['20260613', '13.6.', '2026\u201106\u201113', '13\u00a0June'],
  ].map((text) => [text, ...JUNE_13]),
  ...[
    ...['03:10', '3:10am', 'today 03:10', '14 June 03:10', '2026-06-14 03:10', '2026-06-14T03:10'],
    ...['14.6.2026 03:10', '2026-06-14 00:10 UTC', '2026-06-14T02:10+02:00', 'at 3:10'],
    ...['0310', '03.10', '3.10', '14 June 0310', '2026-06-14 03.10', '0010Z', '00:10 Z'],
  ].map((text) => [text, ...AT_0310]),
  ['2026-06-14T00:10:07Z', '2026-06-14T00:10:07.000Z', '2026-06-14T00:10:07.999Z'],
  ['2026-06-14T00:10:07.250Z', '2026-06-14T00:10:07.250Z', '2026-06-14T00:10:07.250Z'],
  ['2026-06-14T00:10:07.250999+00:00', '2026-06-14T00:10:07.250Z', '2026-06-14T00:10:07.250Z'],
  ['20260614T001007Z', '2026-06-14T00:10:07.000Z', '2026-06-14T00:10:07.999Z'],
  ['23:40', '2026-06-13T20:40:00.000Z', '2026-06-13T20:40:59.999Z'],
  ['2015', '2026-06-13T17:15:00.000Z', '2026-06-13T17:15:59.999Z'],
  ['yesterday 2015', '2026-06-13T17:15:00.000Z', '2026-06-13T17:15:59.999Z'],
  ['Sat 13 June 03:10:07.5Z', '2026-06-13T03:10:07.500Z', '2026-06-13T03:10:07.500Z'],
  ['9999-12-31', '9999-12-30T22:00:00.000Z', '9999-12-31T21:59:59.999Z'],
  ['midnight', '2026-06-13T21:00:00.000Z', '2026-06-13T21:00:59.999Z'],
  ['Sunday 23:00', '2026-06-07T20:00:00.000Z', '2026-06-07T20:00:59.999Z'],
  ['14 June 23:00', '2026-06-14T20:00:00.000Z', '2026-06-14T20:00:59.999Z'],
  ['2026-05', '2026-04-30T21:00:00.000Z', '2026-05-31T20:59:59.999Z'],
  ['2025-10-26 03:30 +02:00', '2025-10-26T01:30:00.000Z', '2025-10-26T01:30:59.999Z'],
  ['2 hours ago', '2026-06-14T10:00:00.000Z', '2026-06-14T10:00:00.000Z'],
  ['yesterday noon', '2026-06-13T09:00:00.000Z', '2026-06-13T09:00:59.999Z'],
  ['now', '2026-06-14T12:00:00.000Z', '2026-06-14T12:00:00.000Z'],
  ['Monday', '2026-06-07T21:00:00.000Z', '2026-06-08T20:59:59.999Z'],
  ['1 August', '2025-07-31T21:00:00.000Z', '2025-08-01T20:59:59.999Z'],
  ['May 2026', '2026-04-30T21:00:00.000Z', '2026-05-31T20:59:59.999Z'],
  ['02/02/2026', '2026-02-01T22:00:00.000Z', '2026-02-02T21:59:59.999Z'],
  ['2026-01-05 12:00', '2026-01-05T10:00:00.000Z', '2026-01-05T10:00:59.999Z'],
  ['2026-03-29', '2026-03-28T22:00:00.000Z', '2026-03-29T20:59:59.999Z'],
])('"%s" runs from %s to %s', (text, from, to) => {
  expect(parseRange({ from: text, to: text }, helsinki)).toEqual({ from, to })
})

it.each([
  ['01/02/2026', 'day or the month first'],
  ['1.2.2026 03:10', 'day or the month first'],
  ['01-02-26', 'day or the month first'],
  ['3/4', 'day or the month first'],
  ['2026-02-30', 'not a date'],
  ['2026-13-01', 'not a date'],
  ['14 Jume 03:10', 'not a date'],
  ['2026-06-14 25:10', 'not a date'],
  ['high water', 'not a date'],
  ['', 'not a date'],
  ['25:00', 'not a date'],
  ['03:10 or so', 'not a date'],
  ['2026', 'a year or a time'],
  ['Friday 13 June 2026', 'weekday'],
  ['2026-03-29 03:30', 'change of the clocks'],
  ['13 June evening', 'no exact time'],
  ['13 June to 14 June', 'is a range'],
  ['2025-10-26 03:30', 'change of the clocks'],
])('"%s" is refused: %s', (from, cause) => {
  expect(() => parseRange({ from }, helsinki)).toThrow(cause)
})

it('a range that runs backwards is refused', () => {
  expect(() => parseRange({ from: 'today', to: 'yesterday' }, helsinki)).toThrow('ends before')
})

it.each([
  ['22:00', '04:00', '2026-06-13T19:00', '2026-06-14T01:00'],
  ['14:00', '16:00', '2026-06-14T11:00', '2026-06-14T13:00'],
  ['1 June 22:00', '04:00', '2026-06-01T19:00', '2026-06-02T01:00'],
  ['22:00', '2 June 04:00', '2026-06-01T19:00', '2026-06-02T01:00'],
])('from %s to %s, an end without a day goes by the other', (from, to, start, end) => {
  const range = { from: `${start}:00.000Z`, to: `${end}:59.999Z` }
  expect(parseRange({ from, to }, helsinki)).toEqual(range)
})

it.each([
  ['last night', '2026-06-13T15:00:00.000Z', '2026-06-14T04:59:59.999Z'],
  ['last week', '2026-05-31T21:00:00.000Z', '2026-06-07T20:59:59.999Z'],
])('"%s" means what it does to the tools', (typed, from, to) => {
  expect(parseRange({ from: typed, to: typed }, helsinki)).toEqual({ from, to })
})

it('a day whose midnight the clocks skip begins as they change', () => {
  const santiago = { ...helsinki, time: localTime('America/Santiago') }
  expect(parseRange({ from: '2025-09-07' }, santiago).from).toBe('2025-09-07T04:00:00.000Z')
})
