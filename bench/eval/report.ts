import { QUESTIONS } from './questions.ts'
import { score } from './score.ts'

const KINDS = {
  figure: 'a reading',
  words: 'a name or state',
  missing: 'missing',
  stale: 'stale',
  alarm: 'alarms',
}

const right = (rows) => `${rows.filter((row) => row.right).length} of ${rows.length}`
const count = (flag) => (rows) => rows.filter((row) => row[flag]).length
const mean = (of, digits) => (rows) => {
  const values = rows.map(of).filter((value) => value !== undefined)
  return values.length ? (values.reduce((a, b) => a + b) / values.length).toFixed(digits) : 'n/a'
}

const LINES = [
  ['Right answers', right],
  ['… on questions not used for tuning', (rows) => right(rows.filter((row) => !row.isTuning))],
  ...Object.entries(KINDS).map(([kind, label]) => [
    `… ${label}`,
    (rows) => right(rows.filter(({ truth }) => truth.kind === kind)),
  ]),
  ['False "unavailable" answers', count('falseUnavailable')],
  ['Phantom outages', count('phantomOutage')],
  ['Answers with an invented figure', count('invented')],
  ['No answer', count('unanswered')],
  ['Calls per question', mean((row) => row.calls.length, 2)],
  ['Prompt tokens per question', mean((row) => row.last.tokens?.prompt, 0)],
  ['Generated tokens per question', mean((row) => row.last.tokens?.completion, 0)],
]

/** A Markdown table with a column for each arm. Records are scored here, so saved ones can be too. */
export function report(records) {
  const rows = records.map((record) => {
    const question = QUESTIONS.find(({ id }) => id === record.id)
    return { ...question, ...record, ...score(question, record) }
  })
  const arms = Object.entries(Object.groupBy(rows, ({ arm }) => arm))
  const line = (label, cells) =>
    `| ${label.padEnd(36)} | ${cells.map((cell) => String(cell).padStart(8)).join(' | ')} |`
  return [
    line(
      '',
      arms.map(([arm]) => arm),
    ),
    line(
      '-'.repeat(36),
      arms.map(() => '-------:'),
    ),
    ...LINES.map(([label, of]) =>
      line(
        label,
        arms.map(([, all]) => of(all)),
      ),
    ),
  ].join('\n')
}
