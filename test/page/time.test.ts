import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { burstsOf } from '../../plugin/web/lib/bursts.ts'
import { around, between } from '../../plugin/web/lib/when.ts'
import { windowsIn } from '../../src/features/review/windows.ts'

// In the zone of whoever runs the tests, as the page uses the zone of whoever holds the phone.
const local = (text) => new Date(text)
const stamp = (text) => local(text).toISOString()

const ALL = { query: {} }
const passage = {
  id: 1,
  started_at: stamp('2026-05-30T12:00'),
  ended_at: stamp('2026-06-02T06:00'),
}
const ON_PASSAGE = { query: { passage: '1' }, passage }

beforeAll(() => vi.setSystemTime(local('2026-07-15T09:00:30')))
afterAll(() => vi.useRealTimers())

test('a second search, a little later in the night, stays in that night', () => {
  const shown = { query: { from: stamp('2026-06-02T03:00'), to: stamp('2026-06-02T03:20') } }
  expect(around('03:40', shown).from).toBe(stamp('2026-06-02T03:30'))
  expect(around('23:40', shown).from).toBe(stamp('2026-06-01T23:30'))
  expect(around('23:40', ALL).from).toBe(stamp('2026-07-14T23:30'))
})

test('a bare time falls on each night of the passage on show, with ten minutes either side', () => {
  const night = (day) => `${stamp(`${day}T03:00`)}/${stamp(`${day}T03:20:59.999`)}`
  const during = ['2026-05-31', '2026-06-01', '2026-06-02'].map(night).join()
  expect(around('03:10', ON_PASSAGE)).toEqual({ passage: '1', during })
  expect(around('1 June 03:10', ON_PASSAGE)).toEqual({ passage: '1', during: night('2026-06-01') })
  expect(around('1 July 03:10', ON_PASSAGE)).not.toHaveProperty('passage')
})

test('on All time, a bare time falls on every day since the earliest receipt', () => {
  const { from, during } = around('23:30', { ...ALL, earliest: stamp('2025-07-15T12:00') })
  const starts = windowsIn(during).map((window) => new Date(window.from).toTimeString().slice(0, 5))
  expect(starts).toEqual(Array(365).fill('23:20'))
  expect([from, during.length < 500]).toEqual([undefined, true])
})

test('one typed end leaves the other at the end of the passage', () => {
  const during = (from, to) => `${stamp(from)}/${stamp(to)}`
  expect(between('10:00', '', ON_PASSAGE).during).toBe(
    during('2026-05-31T10:00', '2026-06-02T06:00'),
  )
  expect(between('', '10:00', ON_PASSAGE).during).toBe(
    during('2026-05-30T12:00', '2026-06-01T10:00:59.999'),
  )
})

test('a range runs to the end of its last day, may cross midnight, and cannot run backwards', () => {
  expect(between('', '14 July', ALL).to).toBe(stamp('2026-07-14T23:59:59.999'))
  expect(between('22:00', '04:00', ALL).from).toBe(stamp('2026-07-14T22:00'))
  expect(() => between('14 July', '12 July', ALL)).toThrow('ends before it starts')
})

test('a waterfall keeps a call’s attempts together, and breaks at a pause or a step of the clock', () => {
  const attempt = (tool_call_id, at, duration_ms) => ({
    tool_call_id,
    started_at: new Date(at).toISOString(),
    duration_ms,
  })
  const bursts = burstsOf([
    attempt('quick', 100_010, 5),
    attempt('retried', 100_000, 100),
    attempt('retried', 100_300, 100),
    attempt('later', 160_400, 5),
    attempt('set back', 405, 5),
  ])
  expect(
    bursts.map(({ pauseMs, receipts }) => [pauseMs, ...receipts.map((it) => it.tool_call_id)]),
  ).toEqual([
    [null, 'retried', 'retried', 'quick'],
    [60_000, 'later'],
    [-160_000, 'set back'],
  ])
})
