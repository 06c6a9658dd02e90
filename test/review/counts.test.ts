import { join } from 'node:path'
import * as fc from 'fast-check'
import { describe, expect, it, onTestFinished } from 'vitest'
import { listsOf, opens } from '../../plugin/web/lib/counts.ts'
import { filter as apiFilter } from '../../plugin/api/filter.ts'
import { filterOf } from '../../plugin/web/lib/filter.ts'
import { openDatabase } from '../../src/db/database-file.ts'
import { OUTCOMES } from '../../src/features/review/outcome.ts'
import { receiptsPage, runsPage } from '../../src/features/review/pages.ts'
import { storyFromReceipts } from '../../src/features/review/story/from-receipts.ts'
import { summarise } from '../../src/features/review/summary.ts'
import { viewOf } from '../../src/features/review/view.ts'
import { ownReceipt } from '../../src/receipts/own-receipt.ts'
import { scratchDir } from '../support/scratch.ts'
import { append, draft, finish, START } from './logbook.ts'
import { barsOf } from '../../plugin/web/lib/bars.ts'

const iso = (minute) => new Date(START + minute * 60_000).toISOString()
const DEPTH = 'environment.depth.belowKeel'
const TIMEOUT = { status: 'timeout', result: 'error', error_class: 'timeout' }

function logbook(all) {
  const db = openDatabase(join(scratchDir(), 'purser.sqlite'))
  onTestFinished(() => db.close())
  append(db, all)
  return db
}
const summaryOf = (db, filter = {}, top) => finish(summarise(viewOf(db), { filter, top }))

/** All that Search lists at an address. */
function listedAt(db, query) {
  const filter = apiFilter.parse(filterOf(query))
  const found = []
  let before
  do {
    const page = receiptsPage(viewOf(db), { filter, before, limit: 40 })
    found.push(...page.receipts.map((receipt, at) => ({ ...receipt, ...page.marks[at] })))
    before = page.next ?? undefined
  } while (before)
  return found
}
const callsIn = (found) => found.reduce((sum, one) => sum + (one.output_summary.count ?? 1), 0)

/** Each way in which a call can go: its receipts, and the outcome that the skipper should read. */
const STORIES = {
  answered: () => ['answered', {}],
  stale: () => ['stale', { result: 'stale' }],
  overview: () => [
    'stale',
    { tool: 'vessel_status', subject: null, summary: { stale: [DEPTH, 'depth'] } },
  ],
  missed: () => ['missing', { result: 'absent', summary: { rescued: false } }],
  rescued: () => ['rescued', { result: 'absent', summary: { rescued: true } }],
  oldMiss: () => ['missing', { result: 'absent', summary: { stale: undefined } }],
  retried: () => ['answered', { ...TIMEOUT, summary: { untold: 'retried' } }, {}],
  oldRetries: () => ['failed', TIMEOUT, TIMEOUT, { ...TIMEOUT, summary: { breaker_opened: 'x' } }],
  abandoned: () => ['failed', { summary: { untold: 'abandoned' } }],
  flood: () => ['failed', { status: 'terminal_error', result: 'error', summary: { count: 7 } }],
  posing: () => ['failed', { tool: 'purser.answer', status: 'terminal_error', result: 'error' }],
  refused: () => ['refused', { tool: 'set_value', status: 'terminal_error', result: 'refused' }],
  approved: (step) => ['answered', step('awaiting_approval'), step('pending'), step('done')],
  lapsed: (step) => ['refused', step('awaiting_approval'), step('refused', 'terminal_error')],
  unknown: (step) => ['unknown', step('unknown', 'unknown')],
  question: () => [null, { tool: 'purser.answer', summary: { fields: [], question: 'Depth?' } }],
  gap: () => [null, { tool: 'purser.gap', summary: { fields: [] } }],
}

const call = fc.record({
  story: fc.constantFrom(...Object.keys(STORIES)),
  tool: fc.constantFrom('read_sensor', 'Read_Sensor', 'depth', ''),
  subject: fc.constantFrom(DEPTH, 'depth', 'Depth', 'the depth', '*', '', null),
  caller: fc.constantFrom('skipper', 'Skipper', 'mate'),
  run_id: fc.constantFrom('a', 'b', 'c'),
  minute: fc.integer({ min: 0, max: 300 }),
  /** Between its receipts, so that they fall among those of other calls and across any edge. */
  pause: fc.integer({ min: 0, max: 40 }),
})

function receiptsOf({ story, minute, pause, ...fields }, n) {
  const action = { action_id: `action-${n}`, value: 1, observed: null, approver: null }
  const step = (result, status = 'ok') => ({ tool: 'set_value', result, status, action })
  const [outcome, ...steps] = STORIES[story](step)
  const standing = steps[0].action ? 0 : steps.length - 1
  return steps.map((one, at) => ({
    outcome: at === standing ? outcome : null,
    draft: draft({
      ...{ ...fields, ...one, tool_call_id: `call-number-${n}`, attempt: at + 1 },
      at: START + (minute + at * pause) * 60_000,
    }),
  }))
}

it('every count on the Summary is what happened, and opens exactly what it counted', () => {
  const range = fc.constantFrom(
    {},
    { passage: '1' },
    { since: '1' },
    { from: iso(47), to: iso(203) },
    { passage: '1', during: `${iso(10)}/${iso(77)},${iso(130)}/${iso(190)}` },
  )
  const calls = fc.array(call, { minLength: 20, maxLength: 120, size: 'max' })
  const property = fc.property(calls, range, (made, range) => {
    const all = made.flatMap(receiptsOf)
    all.sort((a, b) => a.draft.started_at.localeCompare(b.draft.started_at))
    const db = logbook(all.map((one) => one.draft))
    const last = Math.ceil(all.length * 0.7)
    db.run("INSERT INTO passages VALUES (1, NULL, ?, ?, 4, ?, 1, 'state', 0)", iso(0), iso(9), last)
    const summary = summaryOf(db, apiFilter.parse(range), 500)
    const opened = (filter) => listedAt(db, { ...range, ...filter })

    const inRange = opened({})
    expect(inRange).toHaveLength(summary.receipts)
    for (const outcome of OUTCOMES) {
      const truly = inRange.filter(({ seq }) => all[seq - 1].outcome === outcome)
      expect(opened(opens.outcome(outcome)), outcome).toEqual(truly)
      expect(summary.outcomes[outcome], outcome).toBe(callsIn(truly))
      for (const bar of barsOf(summary.timeline, outcome, 9)) {
        if (bar.count > 0) expect(callsIn(opened(opens.bar(outcome, bar, range)))).toBe(bar.count)
      }
    }
    for (const name of ['calls', 'retries', 'questions']) {
      expect(callsIn(opened(opens[name])), name).toBe(summary[name])
    }
    for (const [name, { rows, total }] of Object.entries(listsOf(summary))) {
      expect(rows, name).toHaveLength(total)
      for (const row of rows) expect(callsIn(opened(row.opens)), row.name).toBe(row.count)
    }
    expect(opened(opens.events)).toHaveLength(summary.events.count)
    expect(opened(opens.breakers)).toHaveLength(summary.breaker_openings.count)
    const writes = new Set(
      opened(opens.writes)
        .filter(({ kind }) => kind === 'call')
        .map(({ tool_call_id }) => tool_call_id),
    )
    expect(writes.size).toBe(summary.writes.count)

    const { runs } = finish(runsPage(viewOf(db), { filter: apiFilter.parse(range), limit: 9 }))
    for (const run of runs) {
      expect(callsIn(opened({ ...opens.calls, run: run.run_id }))).toBe(run.calls)
    }
    expect(runs.reduce((sum, run) => sum + run.calls, 0)).toBe(summary.calls)
  })
  fc.assert(property, { seed: 16, numRuns: 25 })
})

describe('what is counted', () => {
  it('a spell of stale readings in the story opens as many calls as it names', () => {
    const paths = fc.uniqueArray(fc.constantFrom(DEPTH, 'wind', 'log'), { minLength: 1 })
    const calls = fc.array(fc.tuple(fc.integer({ min: 1, max: 45 }), paths), { minLength: 1 })
    const property = fc.property(calls, (all) => {
      let at = START
      const db = logbook(
        all.map(([minutes, stale]) => draft({ at: (at += minutes * 60_000), summary: { stale } })),
      )
      const { moments } = finish(storyFromReceipts(viewOf(db), { filter: {}, now: at }))
      expect(moments).not.toEqual([])
      for (const { title, receipts } of moments) {
        expect(title).toContain(`Stale in ${listedAt(db, receipts).length} call`)
      }
    })
    fc.assert(property, { seed: 16, numRuns: 20 })
  })

  it('a time is incomplete if receipts of it were lost or pruned, and not if they were only late', () => {
    const gap = (since, minute, count) => {
      const display = `From ${iso(since)}, receipts could not be saved.`
      const status = 'terminal_error'
      return ownReceipt({ name: 'gap', at: iso(minute), status, display, facts: { count } })
    }
    const db = logbook([draft(), draft({ at: START + 600_000 }), gap(15, 20, 0), gap(30, 90, 5)])
    const isIncomplete = (filter) => summaryOf(db, filter).incomplete
    const around = [{ to: iso(25) }, { to: iso(40) }, {}, { from: iso(91) }]
    expect(around.map(isIncomplete)).toEqual([false, true, true, false])

    db.run('INSERT INTO prunings SELECT seq, hash FROM receipts WHERE seq = 1')
    const ranges = [{ to: iso(25) }, { from: iso(10), to: iso(25) }]
    expect(ranges.map(isIncomplete)).toEqual([true, false])
  })

  it('a path that was stale inside an overview, but not a history that was empty', () => {
    const history = { result: 'no_value', summary: { fields: ['path', 'status', 'min'] } }
    const db = logbook([
      draft({ tool: 'vessel_status', subject: null, summary: { stale: [DEPTH] } }),
      draft({ result: 'no_value' }),
      draft({ ...history, tool: 'get_history', subject: 'navigation.position' }),
    ])
    expect(summaryOf(db).stale).toMatchObject([{ path: DEPTH, count: 2 }])
  })

  it('a cut list says how long it would be', () => {
    const db = logbook(
      Array.from({ length: 15 }, (_, n) => draft({ result: 'absent', subject: `guess${n}` })),
    )
    const { missed, distinct } = summaryOf(db)
    expect([missed.length, distinct.missed]).toEqual([10, 15])
    expect(summaryOf(db, {}, 20).missed).toHaveLength(15)
  })

  it('receipts from before the detail are counted apart', () => {
    const db = logbook([draft({ summary: { stale: undefined } }), draft()])
    expect(summaryOf(db)).toMatchObject({ calls: 2, lacking_detail: 1 })
  })

  it('a question titles its run and is found by its words, and is no call', () => {
    const words = { question: 'Is the kedge holding?', display: 'Yes.', model_text: 'Aye aye' }
    const asked = { name: 'answer', at: iso(1), status: 'ok', runId: 'night-watch', words }
    const db = logbook([draft(), ownReceipt(asked)])
    expect(summaryOf(db)).toMatchObject({ calls: 1, questions: 1, events: { count: 0 } })
    expect(finish(runsPage(viewOf(db), { filter: {}, limit: 9 })).runs).toMatchObject([
      { question: words.question, calls: 1, tools: ['read_sensor'] },
    ])
    for (const word of ['KEDGE', 'aye']) {
      expect(listedAt(db, { words: word })).toMatchObject([{ seq: 2, kind: 'question' }])
    }
  })
})
