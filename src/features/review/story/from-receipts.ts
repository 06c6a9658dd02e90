/** The part of a story that the receipts tell: its time, questions, writes, notes and stale readings. */
import { capitalise } from '../../../base/text.ts'
import { DAY_MS } from '../../../base/time.ts'
import { actionById } from '../../../receipts/actions/action-table.ts'
import { duration } from '../../../readings/notation.ts'
import type { Filter, Passage, WriteSummary } from '../api-types.ts'
import { isIncomplete } from '../completeness.ts'
import { passageOf } from '../filter.ts'
import { find, findFirst, type Found } from '../find.ts'
import { modelWordsOf } from '../model-words.ts'
import type { View } from '../view.ts'
import { windowsIn } from '../windows.ts'
import { writeStatus } from '../status-text.ts'
import type { Work } from '../work.ts'
import { upToDate, writeOf } from '../writes.ts'
import { noteMoments } from './from-notes.ts'
import { MAX_MOMENTS, stampOf, timeOf } from './moments.ts'
import { namerOf } from './names.ts'
import { staleSpells } from './stale-spells.ts'
import type { Moment, Range, Story } from './types.ts'

/** Longer than this, a span more likely comes of a wrong clock than of a voyage. */
const LONGEST_MS = 400 * DAY_MS
const TROUBLED = ['unknown', 'pending', 'awaiting_approval', 'failed']

export interface StoryQuery {
  filter: Pick<Filter, 'passage' | 'since' | 'from' | 'to' | 'during'>
  now: number
  /** Without it, a position in a note is masked. */
  withTrack?: boolean
}

function* spanOf(view: View, { filter, now }: StoryQuery, passage?: Passage): Work<Range> {
  const before = passageOf(view.db, { passage: filter.since })
  const times = (stamps: (string | null | undefined)[]): number[] =>
    stamps.flatMap((stamp) => (stamp ? Date.parse(stamp) : []))
  const starts = times([
    passage?.started_at,
    before && (before.ended_at ?? stampOf(now)),
    filter.from,
  ])
  const to = Math.min(now, ...times([passage?.ended_at, filter.to]))
  if (starts.length === 0) {
    const first = yield* findFirst(view, { filter }, 1)
    starts.push(Math.min(to - DAY_MS, ...first.map(timeOf)))
  }
  return { from: Math.min(to, Math.max(to - LONGEST_MS, ...starts)), to }
}

function questionOf(found: Found, staleRuns: ReadonlySet<string>): Moment {
  const { seq, run_id: run, error_class, output_summary: summary } = found.receipt
  const hadStale = staleRuns.has(run)
  const hasFailed = summary.status === 'error'
  const isWithheld = hasFailed || summary.status === 'replaced'
  return {
    id: `question-${seq}`,
    lane: 'questions',
    at: timeOf(found),
    title: summary.question ?? 'A question whose words were not kept',
    status: summary.status,
    standsOut: hadStale || isWithheld,
    receipts: { run },
    answer: {
      said: summary.display ?? 'No answer is on record.',
      warnings: summary.warnings ?? [],
      understoodAs: summary.understood_as ?? [],
      modelWords: modelWordsOf({ ...summary, model_text: undefined }),
      // Words that were given are kept too, if Purser took markup out of them.
      model_text: isWithheld ? (summary.model_text ?? null) : null,
      failure: hasFailed ? (summary.failure ?? error_class ?? '') : null,
      isReported: summary.reported === true,
      hadStale,
    },
  }
}

/** In the skipper's words and units while the write is kept, and else as its receipt has it. */
function writeTitle(view: View, { action_id: id, path, value }: WriteSummary): string {
  const action = id === null ? undefined : actionById(view.db, { id })
  if (action) return `${capitalise(action.label)} → ${action.valueText}`
  return (
    capitalise(namerOf(view)(path ?? '')) +
    (value === undefined ? '' : ` → ${JSON.stringify(value)}`)
  )
}

function writeMoment(view: View, found: Found): Moment {
  const write = upToDate(view, writeOf(found.receipt))
  return {
    id: `write-${found.receipt.seq}`,
    lane: 'writes',
    at: timeOf(found),
    title: writeTitle(view, write),
    status: writeStatus(write),
    standsOut: TROUBLED.includes(write.status),
    receipts: write.action_id ? { action: write.action_id } : { call: write.tool_call_id },
  }
}

/** A write has a receipt for each of its steps, and the first stands for it. */
function* latestWrites(view: View, filter: Filter): Work<Moment[]> {
  const writes: Moment[] = []
  const selection = {
    filter: { ...filter, tool: 'set_value', only: 'writes' } as const,
    newestFirst: true,
  }
  for (const { rows, progress } of find(view, selection)) {
    for (const found of rows) if (found.marks.kind === 'call') writes.push(writeMoment(view, found))
    if (writes.length > MAX_MOMENTS) break
    yield { progress }
  }
  return writes
}

function titleOf(passage: Passage | undefined, { since, from, to }: Filter): string {
  if (!passage) return since === undefined ? 'The log' : 'Since the passage'
  const name = passage.name ?? `Passage ${passage.id}`
  return (from ?? to) === undefined ? name : `Part of ${name}`
}

function hoursOf(
  passage: Passage | undefined,
  { from, to }: Range,
  isWhole: boolean,
): Story['figures'] {
  const text = (seconds: number): string =>
    seconds < 36_000 ? duration(seconds) : `${Math.round(seconds / 3600)} h`
  if (!passage) return [{ label: 'Time', text: duration((to - from) / 1000) }]
  const seconds = isWhole && passage.ended_at !== null ? passage.duration_s : (to - from) / 1000
  const atLeast = isWhole && passage.interrupted ? 'at least ' : ''
  return [{ label: 'Under way', text: seconds === null ? 'not known' : atLeast + text(seconds) }]
}

/** A story with nothing from the instruments in it yet. */
export function* storyFromReceipts(view: View, query: StoryQuery): Work<Story> {
  // A story is continuous, so it runs from the first of several windows to the last.
  const { during, ...rest } = query.filter
  const windows = during === undefined ? [] : windowsIn(during)
  const filter = { ...rest, from: windows[0]?.from ?? rest.from, to: windows.at(-1)?.to ?? rest.to }
  const passage = passageOf(view.db, filter)
  const span = yield* spanOf(view, { filter, now: query.now }, passage)

  const questions = { ...filter, tool: 'purser.answer', only: 'questions' } as const
  const asked = yield* findFirst(view, { filter: questions, newestFirst: true }, MAX_MOMENTS + 1)
  const askedRuns = new Set(asked.map(({ receipt }) => receipt.run_id))
  const staleRuns = new Set<string>()
  const kinds = Object.entries({
    'spells of stale readings': yield* staleSpells(view, filter, (run) => {
      if (askedRuns.has(run)) staleRuns.add(run)
    }),
    questions: asked.map((found) => questionOf(found, staleRuns)),
    writes: yield* latestWrites(view, filter),
    notes: noteMoments(view, { filter, span, passage, withTrack: query.withTrack ?? false }),
  })
  const notes = kinds.flatMap(([name, all]) =>
    all.length > MAX_MOMENTS ? `Only the latest ${MAX_MOMENTS} ${name} are shown.` : [],
  )
  if (yield* isIncomplete(view, filter)) {
    notes.push('Some of its receipts were pruned or lost, so questions and writes may be missing.')
  }
  return {
    boat: null,
    title: titleOf(passage, filter),
    span,
    figures: hoursOf(passage, span, (filter.from ?? filter.to) === undefined),
    notes,
    unseen: [],
    track: null,
    charts: [],
    moments: kinds
      .flatMap(([, all]) => all.slice(0, MAX_MOMENTS).reverse())
      .sort((a, b) => a.at - b.at),
  }
}
