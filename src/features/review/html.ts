/** A report in one file, with no script and nothing to fetch. */
import { h, type ComponentChildren } from 'preact'
import { capitalise, counted } from '../../base/text.ts'
import { duration } from '../../readings/notation.ts'
import type { Filter, SummaryReply } from './api-types.ts'
import { filtersIn } from './filter.ts'
import { find, type Found } from './find.ts'
import { OUTCOMES } from './outcome.ts'
import { milliseconds, resultText, sectionsOf, toldText, type Section } from './report.ts'
import { summarise } from './summary.ts'
import type { LocalTime } from '../../base/time.ts'
import type { View } from './view.ts'
import { fitsChain, verifyDatabase } from './verify.ts'
import { BROKEN, placeOf } from './status-text.ts'
import type { Work } from './work.ts'
import { cells, markup, table } from './markup.ts'
import { STORY_STYLE, storySection, type ReportedStory } from './story/html.ts'

const LIST_LENGTH = 500
const HEADINGS = [
  'Seq',
  'Time',
  'Caller',
  'Tool',
  'Path',
  'Result',
  'Took',
  'The model was told, unless marked',
]

const STYLE = `
body { font: 15px/1.4 system-ui, sans-serif; max-width: 80rem; margin: 1rem auto; padding: 0 1rem }
h2 { font-size: 1.1rem; margin: 1.5rem 0 .25rem }
table { border-collapse: collapse }
th, td { padding: .2rem .6rem .2rem 0; text-align: left; vertical-align: top; border-top: 1px solid #ddd }
code, #receipts td:is(:nth-child(5), :nth-child(8)) { overflow-wrap: anywhere; min-width: 14em }
#receipts td:is(:nth-child(-n+2), :nth-child(6), :nth-child(7)), b { white-space: nowrap }
svg { width: 100%; height: 8rem; fill: currentColor; border-bottom: 1px solid #888 }
.broken { outline: 2px solid #b3261e } .alarm { color: #b3261e; font-weight: 700 }
.rescued { --is: #0b6b75 } .answered { --is: #1a6b3c } .missing { --is: #5b6470 } .stale { --is: #8a5a00 }
.refused { --is: #1f5fa8 } .failed { --is: #b3261e } .unknown { --is: #8327a8 }
rect, b, #receipts td:nth-child(6) { color: var(--is) }
@media (width < 60rem) {
  table, tbody { display: block }
  thead, td:empty { display: none }
  tr { display: flex; flex-wrap: wrap; padding: .3rem 0; border-top: 1px solid #ddd }
  td { padding-block: 0; border: 0; overflow-wrap: anywhere }
}${STORY_STYLE}`

/** The receipts are written as they are read, so the elements around them are opened by hand. */
const OPENING = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${STYLE}</style>
`

function section({ title, rows, none = 'none' }: Section): ComponentChildren {
  return [
    h('h2', null, title),
    rows.length > 0 ? table(rows) : h('p', null, `${capitalise(none)}.`),
  ]
}

function chart(
  { buckets, bucket_s, off_chart }: SummaryReply['timeline'],
  time: LocalTime,
): ComponentChildren {
  const [first] = buckets
  if (!first) return null
  const totals = buckets.map((bucket) => OUTCOMES.reduce((sum, name) => sum + bucket[name], 0))
  const height = Math.max(...totals)
  const bars = buckets.flatMap((bucket, x) => {
    let y = height
    return OUTCOMES.filter((name) => bucket[name] > 0).map((name) => {
      y -= bucket[name]
      return h('rect', { class: name, x, y, width: 0.85, height: bucket[name] })
    })
  })
  const caption =
    `From ${time.format(first.at)}, a bar every ${duration(bucket_s)}; the tallest is ${height}.` +
    (off_chart > 0
      ? ` Not drawn: ${counted(off_chart, 'call')} stamped while the clock was far out.`
      : '')
  const viewBox = `0 0 ${Math.max(buckets.length, 30)} ${height}`
  const label = 'Calls over time, by outcome'
  return [
    h('h2', null, 'Calls over time'),
    h('svg', { role: 'img', 'aria-label': label, viewBox, preserveAspectRatio: 'none' }, bars),
    h(
      'p',
      null,
      caption,
      OUTCOMES.map((name) => [' ', h('b', { class: name }, `■ ${name}`)]),
    ),
  ]
}

function receiptRow(
  view: View,
  { row, receipt, marks }: Found,
  time: LocalTime,
): ComponentChildren {
  const { seq, started_at, caller, tool, subject, duration_ms } = receipt
  const place = placeOf(receipt)
  const result = resultText(receipt) + (marks.now ? `, now ${marks.now}` : '')
  const texts = [seq, time.format(started_at), caller, place ? `${tool} (${place})` : tool]
  const isBroken = !fitsChain(view, row)
  const told = [isBroken && h('span', { class: 'alarm' }, `${BROKEN} `), toldText(receipt, marks)]
  return h(
    'tr',
    isBroken ? { class: 'broken', id: `seq-${seq}` } : { class: marks.outcome ?? marks.kind },
    cells([...texts, subject, result, milliseconds(duration_ms), told]),
  )
}

/** Runs work whose progress is the part from `start` to `end` of the whole. */
function* part<Result>(work: Work<Result>, start: number, end: number): Work<Result> {
  let step = work.next()
  for (; !step.done; step = work.next()) {
    yield { progress: start + (end - start) * (step.value.progress ?? 0) }
  }
  return step.value
}

export function* exportHtml(
  view: View,
  filter: Filter,
  { time, boat, story }: { time: LocalTime; boat: string | null; story: ReportedStory | undefined },
): Work {
  const chain = yield* part(verifyDatabase(view, {}), 0, 0.3)
  const summary = yield* part(summarise(view, { filter, top: LIST_LENGTH }), 0.3, 0.5)
  const sections = sectionsOf(summary, time).map(section)
  sections.splice(2, 0, chart(summary.timeline, time))
  const told = story && (yield* storySection(view, story, time))
  // Only an unresolved write comes before the story.
  sections.splice(summary.unresolved.length > 0 ? 1 : 0, 0, told)
  const title = boat === null ? 'Purser receipts' : `${boat}: Purser receipts`
  const filters = filtersIn(filter).map(([name, value]) => `${name} ${value}`)
  const scope = filters.length > 0 ? `Only ${filters.join(', ')}` : 'All receipts'
  const toBreak = { class: 'alarm', href: `#seq-${chain.first_bad_seq ?? 0}` }
  const front = markup([
    h('h1', null, title),
    h('p', null, `${scope}. Times are in ${time.zone}.`),
    h('p', null, chain.intact ? chain.display : h('a', toBreak, chain.display)),
    h(
      'p',
      null,
      `The head of the chain is seq ${view.head.seq}, `,
      h('code', null, view.head.hash),
      '. ',
      h('code', null, 'purser receipts verify --head'),
      ' checks the database against it.',
    ),
    ...sections,
    h('h2', null, 'Receipts'),
  ])
  const headings = markup([h('thead', null, h('tr', null, cells(HEADINGS, 'th')))])
  yield {
    text: `${OPENING}${markup([h('title', null, title)])}<main>${front}<table id="receipts">${headings}<tbody>\n`,
  }
  for (const { rows, progress } of find(view, { filter, exhaustive: true })) {
    const text = markup(rows.map((found) => receiptRow(view, found, time)))
    yield { text, progress: (1 + progress) / 2 }
  }
  yield { text: '</tbody></table>\n<p>End of the report.</p>\n</main>\n</html>\n' }
}
