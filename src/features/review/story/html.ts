/** The story at the head of the HTML report. With no script there, its charts are plain SVG. */
import { h, type ComponentChildren } from 'preact'
import type { LocalTime } from '../../../base/time.ts'
import { findFirst } from '../find.ts'
import { table } from '../markup.ts'
import { modelWordsOf } from '../model-words.ts'
import { resultText, toldText } from '../report.ts'
import type { View } from '../view.ts'
import type { Work } from '../work.ts'
import { callsHeading, verdictText } from './answer-wording.ts'
import { isWithin, LANES, percentOf, scaleOf, ticksOf } from './layout.ts'
import { drawTrack, SHEET } from './track-drawing.ts'
import type { Answer, Chart, Moment, Readings, Sample, Story, Track } from './types.ts'

const MAX_CALLS = 50

/** With what the instruments read at each question, by its id. */
export interface ReportedStory extends Story {
  readings: Record<string, Readings>
}

export const STORY_STYLE = `
#story { max-width: 56rem } #story h3 { font-size: .9rem; margin: .8rem 0 .1rem } #story small { font-weight: 400; color: #55636f }
.figures { display: flex; flex-wrap: wrap; gap: .5rem 2.5rem } .figures dd { margin: 0; font-size: 1.5rem; font-weight: 700 }
#story svg { display: block; height: 5rem; border: 0; overflow: visible; font-size: 11px; fill: #55636f }
#story svg.track { height: auto; max-width: 32rem; overflow: hidden; background: #eef4f8 } #story svg.lane { height: 1rem }
#story text { paint-order: stroke; stroke: #fff; stroke-width: 3 }
#story path { fill: none; stroke: #14568a; stroke-width: 1.5; stroke-linecap: round; stroke-linejoin: round; vector-effect: non-scaling-stroke }
#story .band { fill: #14568a22; stroke: none } #story .grid { stroke: #d5dde3; stroke-width: 1 } #story path.unseen { stroke-dasharray: 1 5 }
#story rect.unseen { fill: #00000012 } #story a { fill: #14568a; stroke: #14568a; stroke-width: 3 } #story a.out { fill: #b3261e; stroke: #b3261e }
#story details, #story .moment { padding: .3rem .5rem; margin: 0; border-top: 1px solid #ddd; overflow-wrap: anywhere }
#story :is(details, .moment).out { border-left: 4px solid #b3261e } #story :target { background: #fff6d8 }`

const note = (text: string): ComponentChildren => h('p', null, h('small', null, text))

function trackSvg(track: Track): ComponentChildren {
  const { grid, labels, line, unseen, start, end, scale } = drawTrack(track)
  const [right, foot] = [SHEET.width - 10, SHEET.height - 10]
  const viewBox = `0 0 ${SHEET.width} ${SHEET.height}`
  return [
    h(
      'svg',
      { class: 'track', role: 'img', 'aria-label': 'The track, north up', viewBox },
      h('path', { class: 'grid', d: grid }),
      labels.map(({ x, y, text }) => h('text', { x, y }, text)),
      h('path', { class: 'unseen', d: unseen }),
      h('path', { d: line }),
      h('path', { d: `M${right} ${foot}h-${scale.length}` }),
      h('circle', { cx: start.x, cy: start.y, r: 4, fill: '#fff', stroke: '#14568a' }),
      h('circle', { cx: end.x, cy: end.y, r: 4 }),
      h('text', { x: right, y: foot - 5, 'text-anchor': 'end' }, scale.text),
    ),
    note('From ○ to ●, north up. Dots cross any time with no fix. Not for navigation.'),
  ]
}

function chartSvg(chart: Chart, { span, unseen }: Story): ComponentChildren {
  const [low, high] = scaleOf(chart)
  const [top, foot] = chart.quantity === 'Depth' ? [low, high] : [high, low]
  const spots = (samples: Sample[], column: 1 | 2 | 3): string =>
    samples
      .map((one) => `${percentOf(span, one[0])} ${percentOf({ from: top, to: foot }, one[column])}`)
      .join('L')
  const bands = chart.stretches.map((some) => `M${spots(some, 3)}L${spots(some.toReversed(), 2)}Z`)
  const lines = chart.stretches.map((some) => `M${spots(some, 1)}`)
  const shades = unseen.map(({ from, to }) => {
    const [x, end] = [percentOf(span, from), percentOf(span, to)]
    return h('rect', { class: 'unseen', x, width: (end - x).toFixed(2), height: 100 })
  })
  return [
    h('h3', null, `${chart.label} `, h('small', null, chart.extremes)),
    h(
      'svg',
      { role: 'img', 'aria-label': `${chart.label} over time` },
      h(
        'svg',
        { viewBox: '0 0 100 100', preserveAspectRatio: 'none' },
        shades,
        h('path', { class: 'grid', d: 'M0 0H100M0 100H100' }),
        h('path', { class: 'band', d: bands.join('') }),
        h('path', { d: lines.join('') }),
      ),
      h('text', { y: 11 }, `${top} ${chart.symbol}`),
      h('text', { y: '97%' }, foot),
    ),
  ]
}

function timeLine(story: Story, time: LocalTime): ComponentChildren {
  const { span, moments } = story
  const lanes = LANES.map(([lane, name]) => {
    const marks = moments.map((moment, place) => {
      if (moment.lane !== lane || !isWithin(span, moment)) return null
      const [x, end] = [percentOf(span, moment.at), percentOf(span, moment.until ?? moment.at)]
      const width = `${Math.max(0.2, end - x).toFixed(2)}%`
      return h(
        'a',
        { href: `#moment-${place}`, class: moment.standsOut ? 'out' : '' },
        h('title', null, moment.title),
        h('rect', { x: `${x}%`, y: 2, width, height: 10 }),
      )
    })
    return marks.some(Boolean) && [h('h3', null, name), h('svg', { class: 'lane' }, marks)]
  })
  const rows = [...story.charts.map((chart) => chartSvg(chart, story)), ...lanes]
  const ticks = ticksOf(span, time, 6).map(({ at, text }) =>
    h('text', { x: `${percentOf(span, at)}%`, y: 14, 'text-anchor': 'middle' }, text),
  )
  return rows.some(Boolean) && [rows, h('svg', { class: 'lane' }, ticks)]
}

function* questionParts(
  view: View,
  { at, status = '', receipts = {}, answer }: Moment & { answer: Answer },
  readings?: Readings,
): Work<ComponentChildren> {
  const calls = yield* findFirst(view, { filter: { ...receipts, only: 'calls' } }, MAX_CALLS)
  const told = calls.map(({ receipt, marks }) => [
    receipt.subject ?? receipt.tool,
    resultText(receipt),
    toldText(receipt, marks),
  ])
  // A run can hold several questions, so the time picks this one.
  const stamp = new Date(at).toISOString()
  const filter = { ...receipts, from: stamp, to: stamp, only: 'questions' } as const
  const [question] = yield* findFirst(view, { filter }, 1)
  const modelWords = question ? modelWordsOf(question.receipt.output_summary) : []
  return [
    h('h3', null, 'What was said'),
    answer.warnings.map((warning) => h('p', null, h('b', null, `Warning: ${warning}`))),
    h('p', null, `${answer.said} `, h('small', null, verdictText(status, answer))),
    modelWords.map(({ label, text }) => [h('h3', null, label), h('p', null, text)]),
    h('h3', null, callsHeading(status)),
    told.length > 0 ? table(told) : h('p', null, 'No call is on record.'),
    readings && [
      h('h3', null, 'What the instruments read'),
      table(readings.values.map(({ label, text }) => [label, text ?? 'no reading'])),
      note(readings.note),
    ],
  ]
}

export function* storySection(
  view: View,
  story: ReportedStory,
  time: LocalTime,
): Work<ComponentChildren> {
  const minute = (at: number): string => time.format(new Date(at).toISOString()).slice(0, -3)
  const log: ComponentChildren[] = []
  for (const [place, moment] of story.moments.entries()) {
    const { at, title, status, standsOut, answer } = moment
    const badges = [status?.replaceAll('_', ' '), answer?.hadStale && 'stale reading']
      .filter(Boolean)
      .join(', ')
    const line = [h('small', null, minute(at)), ` ${title} `, h('b', null, badges)]
    const [id, out] = [`moment-${place}`, standsOut ? 'out' : '']
    if (!answer) log.push(h('p', { id, class: `moment ${out}` }, line))
    else {
      // A link to something inside a closed <details> opens it.
      const parts = yield* questionParts(view, { ...moment, answer }, story.readings[moment.id])
      log.push(h('details', { class: out }, h('summary', null, line), h('div', { id }, parts)))
    }
  }
  const figures = story.figures.map(({ label, text }) =>
    h('div', null, h('dt', null, label), h('dd', null, text)),
  )
  const times = `${minute(story.span.from)} to ${minute(story.span.to)}`
  return h(
    'section',
    { id: 'story' },
    h('h2', null, `${story.title} `, h('small', null, times)),
    h('dl', { class: 'figures' }, figures),
    story.notes.map((text) => h('p', null, text)),
    story.track && trackSvg(story.track),
    timeLine(story, time),
    log.length > 0 && [h('h2', null, 'What happened'), log],
  )
}
