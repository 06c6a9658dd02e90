import { statSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { outcomeOf, OUTCOMES } from '../../src/features/review/outcome.ts'
import { receiptsPage, runsPage } from '../../src/features/review/pages.ts'
import { summarise } from '../../src/features/review/summary.ts'
import { chainState, viewOf } from '../../src/features/review/view.ts'
import { MAX_WINDOWS } from '../../src/features/review/windows.ts'
import { exportReceipts } from '../../src/features/review/export.ts'
import { sectionsOf } from '../../src/features/review/report.ts'
import { localTime } from '../../src/base/time.ts'
import { ownReceipt } from '../../src/receipts/own-receipt.ts'
import { actionOperations } from '../../src/receipts/actions/action-table.ts'
import { openDatabase } from '../../src/db/database-file.ts'
import { pruningOperations } from '../../src/receipts/pruning.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { scratchDir } from '../support/scratch.ts'
import { append, draft, drafts, finish, START, write } from './logbook.ts'

function logbook(all, driver) {
  const file = join(scratchDir(), 'purser.sqlite')
  const db = openDatabase(file, driver)
  onTestFinished(() => db.close())
  append(db, all)
  return { db, file }
}

const iso = (minute) => new Date(START + minute * 60_000).toISOString()
const pick = (options, n) => options[n % options.length]

describe.each(['better-sqlite3', 'node:sqlite'])('on %s', (driver) => {
  it('any search, paged either way, finds what a plain scan finds', () => {
    const vary = (n) => ({
      tool: pick(['read_sensor', 'get_subtree', 'depth_state'], n),
      caller: pick(['skipper', 'mate'], n >> 3),
      subject: pick(['environment.Depth.belowKeel', 'sensors.depth', null, 'wind', '100%_'], n),
      status: pick(['ok', 'ok', 'ok', 'timeout', 'ok', 'unknown', 'terminal_error'], n),
      result: pick(['ok', 'absent', 'stale', 'refused', 'error'], n >> 1),
      told: pick([undefined, 'Bound for Åland.', 'Tank [a]* is full.', 'a'], n >> 2),
      run_id: `run-${(n >> 4) % 40}`,
      // The clock goes back to 1970 for a while, and later repeats a day.
      ...(n > 900 && n < 1100 && { at: n * 1000 }),
      ...(n > 2600 && { at: START + (n - 1440) * 60_000 }),
    })
    const { db, file } = logbook(drafts(3270, vary), driver)
    pruningOperations.prune.run(db, { throughSeq: 300, reason: 'of a test', at: iso(0) })
    pruningOperations.tidy.run(db, null)
    append(db, drafts(40, vary))
    const all = receiptsIn(file, driver).filter(({ seq }) => seq > 300)
    const tests = {
      tool: (one, tool) => one.tool === tool,
      caller: (one, caller) => one.caller === caller,
      status: (one, status) => [one.status, one.output_summary.status].includes(status),
      outcome: (one, outcome) => outcomeOf(one) === outcome,
      path: (one, path) => one.subject?.toLowerCase().includes(path.toLowerCase()),
      words: ({ tool, subject, output_summary }, words) =>
        words
          .toLowerCase()
          .split(' ')
          .every((word) =>
            [tool, subject, output_summary.display].join(' ').toLowerCase().includes(word),
          ),
      run: (one, run) => one.run_id === run,
      call: (one, call) => one.tool_call_id.startsWith(call),
      from: (one, from) => one.started_at >= from,
      to: (one, to) => one.started_at <= to,
    }
    const choices = {
      tool: fc.constantFrom('read_sensor', 'depth_state', 'nothing'),
      caller: fc.constantFrom('skipper', 'mate'),
      status: fc.constantFrom('ok', 'timeout', 'absent'),
      outcome: fc.constantFrom(...OUTCOMES),
      path: fc.constantFrom('DEPTH', 'wind', '%'),
      words: fc.constantFrom('STATE depth', 'åland', '[a]*', '?', '4.2 wind'),
      run: fc.constantFrom('run-1', 'run-39'),
      call: fc.constantFrom(all[5].tool_call_id, all.at(-1).tool_call_id.slice(0, 8)),
      from: fc.integer({ min: -5, max: 2700 }).map(iso),
      to: fc.integer({ min: -5, max: 2700 }).map(iso),
    }
    const filters = fc
      .tuple(fc.record(choices), fc.subarray(Object.keys(choices), { maxLength: 3 }))
      .map(([values, names]) => Object.fromEntries(names.map((name) => [name, values[name]])))

    function paged(filter, cursor, next) {
      const seqs = []
      do {
        const page = receiptsPage(viewOf(db), { filter, [cursor]: next, limit: 170 })
        seqs.push(...page.receipts.map(({ seq }) => seq))
        next = page.next
      } while (next !== null)
      return seqs
    }
    const property = fc.property(filters, (filter) => {
      const wanted = all
        .filter((one) => Object.entries(filter).every(([name, value]) => tests[name](one, value)))
        .map(({ seq }) => seq)
      expect(paged(filter, 'after', 0)).toEqual(wanted)
      expect(paged(filter, 'before', undefined)).toEqual(wanted.reverse())
    })
    fc.assert(property, { seed: 6, numRuns: 80 })
  })
})

it('a lone receipt writes under 18 KB, its share of the index included', () => {
  const { db, file } = logbook(drafts(5000))
  db.exec('PRAGMA wal_checkpoint(TRUNCATE); PRAGMA wal_autocheckpoint = 0')
  for (const one of drafts(256)) append(db, [one])
  // Each page goes to the card twice: into the WAL, and at worst once more at a checkpoint.
  expect((2 * statSync(`${file}-wal`).size) / 256).toBeLessThan(18_000)
})

it('a stamp from 1970 does not drag its neighbours into every search by time', () => {
  const { db } = logbook(drafts(600, (n) => n === 200 && { at: 0 }))
  const early = db.all('SELECT first_seq, last_seq FROM receipt_spans WHERE earliest < ?', iso(0))
  expect(early).toEqual([{ first_seq: 201, last_seq: 201 }])
})

it('many clock jumps do not cut a page short', () => {
  const vary = (n) => ({ subject: `sensors.probe${n % 9}`, ...(n % 10 === 0 && { at: n }) })
  const { db } = logbook(drafts(640, vary))
  const filter = { to: '1971-01-01T00:00:00.000Z', status: 'ok' }
  const { receipts, next } = receiptsPage(viewOf(db), { filter, limit: 100 })
  expect(receipts.map(({ seq }) => seq)).toEqual(Array.from({ length: 64 }, (_, n) => 631 - 10 * n))
  expect(next).toBeNull()
})

it('a search for a rare word reads only so much for one page, and misses nothing', () => {
  const { db } = logbook(drafts(6000, (n) => n === 9 && { told: 'The bilge is wet.' }))
  const query = { filter: { words: 'bilge' }, limit: 50 }
  const first = receiptsPage(viewOf(db), query)
  expect(first).toMatchObject({ receipts: [], next: expect.any(Number) })
  const second = receiptsPage(viewOf(db), { ...query, before: first.next })
  expect(second).toMatchObject({ receipts: [{ seq: 10 }], next: null })
})

it('a path is found whether the model or the skipper wrote it with slashes', () => {
  const subjects = ['environment/depth', 'environment.depth', 'environment.wind']
  const { db } = logbook(subjects.map((subject) => draft({ subject })))
  for (const path of subjects.slice(0, 2)) {
    const { receipts } = receiptsPage(viewOf(db), { filter: { path }, limit: 9 })
    expect(receipts.map(({ seq }) => seq)).toEqual([2, 1])
  }
})

it('runs that overlap are each listed once, across pages', () => {
  const { db } = logbook(drafts(600, (n) => ({ run_id: n % 2 ? 'display' : `ask-${n >> 5}` })))
  const runs = []
  let before
  do {
    const page = finish(runsPage(viewOf(db), { filter: {}, before, limit: 4 }))
    runs.push(...page.runs)
    before = page.next
  } while (before !== null)
  const asks = Array.from({ length: 19 }, (_, n) => `ask-${18 - n}`)
  expect(runs.map(({ run_id }) => run_id)).toEqual(['display', ...asks])
  expect(runs[0]).toMatchObject({ calls: 300, first_seq: 2, last_seq: 600, truncated: false })
})

describe('a summary', () => {
  const summaryOf = (db, filter = {}) => finish(summarise(viewOf(db), { filter }))

  it('counts a call once, by how it ended', () => {
    const timeout = { status: 'timeout', result: 'error', error_class: 'timeout' }
    const { db } = logbook([
      draft({ ...timeout, tool_call_id: 'a', duration_ms: 2000 }),
      draft({ ...timeout, tool_call_id: 'b' }),
      draft({ tool_call_id: 'a', attempt: 2 }),
      draft({ ...timeout, tool_call_id: 'b', attempt: 2, summary: { breaker_opened: 'Signal K' } }),
      ...drafts(3, () => ({ result: 'absent', subject: 'navigation.headingTrue' })),
      draft({ result: 'absent', subject: 'sensors.depth' }),
      draft({ result: 'stale', subject: null, tool: 'depth_state' }),
      draft({ status: 'terminal_error', result: 'error', summary: { count: 40 } }),
    ])
    const summary = summaryOf(db)
    expect(summary).toMatchObject({
      receipts: 10,
      retries: 2,
      calls: 47,
      outcomes: { answered: 1, failed: 41, missing: 4, stale: 1 },
      breaker_openings: { count: 1, latest: [{ seq: 4, breaker: 'Signal K' }] },
      missed: [{ path: 'navigation.headingTrue', count: 3 }, { path: 'sensors.depth' }],
      stale: [{ path: 'depth_state', count: 1 }],
    })
    expect(summary.latency_ms.p50).toBeCloseTo(2.5, 1)
    expect(summary.latency_ms.max).toBeCloseTo(2000, -1)
  })

  it('gives each write once, and unresolved ones whatever the filter', () => {
    const { db } = logbook([])
    const changes = [write('a', 'unknown'), write('b', 'unknown'), write('a', 'done', 2)]
    actionOperations.saveActions.run(db, changes)
    expect(summaryOf(db)).toMatchObject({
      calls: 2,
      retries: 0,
      outcomes: { answered: 1, unknown: 1 },
      writes: { count: 2, latest: [{ action_id: 'b' }, { action_id: 'a', status: 'done' }] },
    })
    expect(summaryOf(db, { tool: 'depth_state' })).toMatchObject({
      calls: 0,
      latency_ms: null,
      timeline: { buckets: [] },
      unresolved: [{ action_id: 'b', status: 'unknown' }],
    })
  })

  it('dates a write when it was asked for, and gives what the crew found in harbour', () => {
    const { db } = logbook([])
    const settled = write('a', 'done', 2)
    settled.receipt.started_at = iso(600)
    actionOperations.saveActions.run(db, [write('a', 'unknown'), settled])
    for (const filter of [{}, { to: iso(60) }]) {
      expect(summaryOf(db, filter).writes.latest).toMatchObject([{ at: iso(0), status: 'done' }])
    }
    expect(summaryOf(db, { from: iso(60) }).writes).toEqual({ count: 0, latest: [] })
  })

  it('lists a write that timed out once', () => {
    const { db } = logbook([])
    actionOperations.saveActions.run(db, [write('a', 'unknown'), write('b', 'done')])
    const sections = sectionsOf(summaryOf(db), localTime('UTC'))
    const writesIn = (title) =>
      sections.find((one) => one.title.startsWith(title)).rows.map((row) => row.at(-1))
    expect([writesIn('Unresolved'), writesIn('Other writes')]).toEqual([['a'], ['b']])
  })

  it('knows when a gap began without reading its sentence', () => {
    const gap = { name: 'gap', at: iso(20), status: 'terminal_error', facts: { since: iso(10) } }
    const { db } = logbook([ownReceipt(gap)])
    expect([5, 15].map((minute) => summaryOf(db, { to: iso(minute) }).incomplete)).toEqual([
      false,
      true,
    ])
  })

  it('finds a model’s words, and shows them as its own', () => {
    const words = {
      display: 'Wind 25 kn.',
      plan: { english: 'gusts' },
      comment: 'Reef <now>',
      translation: 'Tuuli 25 kn.',
    }
    const { db } = logbook([ownReceipt({ name: 'answer', at: iso(0), status: 'ok', words })])
    for (const word of ['gusts', 'reef', 'tuuli'])
      expect(summaryOf(db, { words: word }).questions).toBe(1)
    const report = [...exportReceipts(viewOf(db), { format: 'html', filter: {} })]
      .map(({ text }) => text)
      .join('')
    expect(report).toContain('[The model’s own comment, unchecked: &quot;Reef &lt;now>&quot;]')
  })

  it('searches one time of day on each day of two years', () => {
    const { db } = logbook(drafts(1400, (n) => ({ at: START + n * 12 * 3600_000 })))
    expect(summaryOf(db, { during: `${iso(0)}/${iso(20)}*${MAX_WINDOWS}` }).calls).toBe(700)
    expect(chainState(viewOf(db)).earliest).toBe(iso(0))
  })

  it('lists a write that was refused before it became an action', () => {
    const refused = { tool: 'set_value', status: 'terminal_error', result: 'refused' }
    const { db } = logbook([draft({ ...refused, subject: 'steering.rudderAngle' })])
    expect(summaryOf(db).writes.latest).toMatchObject([
      { action_id: null, path: 'steering.rudderAngle', status: 'refused' },
    ])
  })

  it('charts the passage, not the 56 years since a clock that was unset', () => {
    const { db } = logbook(drafts(5003, (n) => n < 3 && { at: n * 1000 }))
    const { buckets, bucket_s, off_chart } = summaryOf(db).timeline
    expect([bucket_s, off_chart, buckets.length]).toEqual([3600, 3, 84])
    expect(buckets[0]).toMatchObject({ at: iso(0), answered: 57 })
    expect(buckets.reduce((sum, { answered }) => sum + answered, 0)).toBe(5000)
  })
})
