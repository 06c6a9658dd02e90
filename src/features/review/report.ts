/** A summary in words, for the terminal and the HTML report alike. */
import { counted, quoted, sentences } from '../../base/text.ts'
import { duration } from '../../readings/notation.ts'
import type { Latest, Marks, Passage, Receipt, SummaryReply, WriteSummary } from './api-types.ts'
import { modelWordsOf } from './model-words.ts'
import { OUTCOMES } from './outcome.ts'
import {
  INCOMPLETE,
  isReadForAsk,
  lackingDetailText,
  otherWrites,
  READ_FOR_ASK,
  statusOf,
  untoldText,
  writeStatus,
} from './status-text.ts'
import type { LocalTime } from '../../base/time.ts'

export interface Section {
  title: string
  rows: string[][]
  /** What to say in place of "none", where the receipts cannot vouch for that. */
  none?: string
}

const UNSURE = { none: 'none on record' }

export function milliseconds(ms: number): string {
  return ms < 1000 ? `${ms.toFixed(ms < 10 ? 1 : 0)} ms` : duration(ms / 1000)
}

/** The result's status, or what went wrong in its place. */
export function resultText(receipt: Receipt): string {
  const { status: result, count } = receipt.output_summary
  const text = result === 'error' ? (receipt.error_class ?? receipt.status) : statusOf(receipt)
  return count !== undefined && count > 1 ? `${text} ×${count}` : text
}

/** A receipt's sentences, marked unless they are what the model was told. */
export function toldText(receipt: Receipt, marks: Marks): string {
  const { display, question, failure, warnings = [] } = receipt.output_summary
  const caution = isReadForAsk(receipt, marks) ? READ_FOR_ASK : untoldText(marks)
  return sentences(
    marks.kind === 'question' && question !== undefined && `Asked ${quoted(question, 2000)}.`,
    caution && `[${caution}]`,
    ...warnings.map((warning) => `[Warning: ${warning}]`),
    display ?? failure,
    ...modelWordsOf(receipt.output_summary).map(
      ({ label, text }) => `[${label}: ${quoted(text, 2000)}]`,
    ),
  )
}

export function passageText(passage: Passage, time: LocalTime): string {
  const { started_at, ended_at, duration_s, interrupted } = passage
  if (ended_at === null) return `under way since ${time.format(started_at)}`
  const end = `${interrupted ? 'at least ' : ''}${time.format(ended_at)}`
  return `${time.format(started_at)} to ${end}${duration_s ? ` (${duration(duration_s)})` : ''}`
}

function overview(summary: SummaryReply, time: LocalTime): string[][] {
  const { passage, first_at, last_at, outcomes, latency_ms: latency } = summary
  const byOutcome = OUTCOMES.flatMap((name) => (outcomes[name] ? `${outcomes[name]} ${name}` : []))
  const rows = [
    passage && ['Passage', `${passage.name ?? passage.id}, ${passageText(passage, time)}`],
    first_at && last_at && ['Time', `${time.format(first_at)} to ${time.format(last_at)}`],
    ['Receipts', `${summary.receipts}, with ${counted(summary.retries, 'retry', 'retries')}`],
    ['Calls', [summary.calls, byOutcome.join(', ')].filter((part) => part !== '').join(': ')],
    summary.questions > 0 && ['Questions', String(summary.questions)],
    summary.lacking_detail > 0 && ['Note', lackingDetailText(summary.lacking_detail)],
    summary.incomplete && ['Note', INCOMPLETE],
    latency && [
      'Latency',
      Object.entries(latency)
        .map(([name, ms]) => `${name} ${milliseconds(ms)}`)
        .join(', '),
    ],
  ]
  return rows.filter((row) => Array.isArray(row))
}

function sectionOf<Item>(
  title: string,
  { count, latest }: Latest<Item>,
  row: (item: Item) => string[],
): Section {
  const more = count > latest.length ? ` (the latest ${latest.length} of ${count})` : ''
  return { title: title + more, rows: latest.map(row) }
}

/** What needs the skipper comes first. */
export function sectionsOf(summary: SummaryReply, time: LocalTime): Section[] {
  const write = ({
    at,
    status,
    reason,
    path,
    value,
    caller,
    approver,
    action_id,
  }: WriteSummary): string[] => [
    time.format(at),
    writeStatus({ status, reason }),
    (path ?? '') + (value === undefined ? '' : ` = ${JSON.stringify(value)}`),
    approver === null ? caller : `${caller}, approver ${approver}`,
    action_id ?? '',
  ]
  const tallied = (tallies: SummaryReply['missed']): string[][] =>
    tallies.map(({ count, path, last_at }) => [`${count}×`, path, `last ${time.format(last_at)}`])
  const frequent = (
    title: string,
    key: keyof SummaryReply['distinct'],
    rows: string[][],
  ): Section => {
    const all = summary.distinct[key]
    const more = all > rows.length ? ` (the ${rows.length} most frequent of ${all})` : ''
    return { title: title + more, rows }
  }
  const unsure = summary.lacking_detail > 0 && UNSURE
  const others = otherWrites(summary)
  const inTime: Section[] = [
    { title: 'Overview', rows: overview(summary, time) },
    sectionOf(others.count < summary.writes.count ? 'Other writes' : 'Writes', others, write),
    sectionOf('Breaker openings', summary.breaker_openings, ({ at, breaker, error_class }) => [
      time.format(at),
      breaker,
      error_class ?? '',
    ]),
    frequent('Guessed and missed', 'missed', tallied(summary.missed)),
    { ...frequent('Guessed and rescued', 'rescued', tallied(summary.rescued)), ...unsure },
    { ...frequent('Stale when asked for', 'stale', tallied(summary.stale)), ...unsure },
    frequent(
      'Tools',
      'tools',
      summary.tools.map(({ count, tool }) => [`${count}×`, tool]),
    ),
    frequent(
      'Callers',
      'callers',
      summary.callers.map(({ count, caller }) => [`${count}×`, caller]),
    ),
    sectionOf('Gaps, recoveries and prunings', summary.events, ({ at, event, display }) => [
      time.format(at),
      display ?? event,
    ]),
  ]
  return [
    { title: 'Unresolved writes, at any time', rows: summary.unresolved.map(write) },
    ...inTime.map((section) => (summary.incomplete ? { ...section, ...UNSURE } : section)),
  ]
}
