import type { VNode } from 'preact'
import { DAY_MS } from '../../../../src/base/time.ts'
import { percentOf } from '../../../../src/features/review/story/layout.ts'
import type { Chart, Fact } from '../../../../src/readings/fact.ts'
import { withSymbol } from '../../../../src/readings/unit-table.ts'
import { dayAndMinute, minute, rounded } from '../../lib/format.ts'

type Kind<Type> = Extract<Chart, { type: Type }>

function Line({ chart, fact }: { chart: Kind<'line'>; fact: Fact }): VNode | null {
  const { points, symbol } = chart
  const values = points.flatMap(([, value]) => value ?? [])
  if (values.length < 2) return null
  const [low, high] = [Math.min(...values), Math.max(...values)]
  // Deeper is further down, as on a sounder.
  const [top, foot] = fact.subject?.startsWith('environment.depth') ? [low, high] : [high, low]
  const span = { from: points[0]?.[0] ?? 0, to: points.at(-1)?.[0] ?? 0 }
  const heightOf = (value: number): number =>
    low === high ? 50 : percentOf({ from: top, to: foot }, value)
  const path = points.map(([at, value], place) => {
    if (value === null) return ''
    const isFirst = (points[place - 1]?.[1] ?? null) === null
    // The "h0" draws a lone point between two gaps as a dot.
    return `${isFirst ? 'M' : 'L'}${percentOf(span, at)} ${heightOf(value)}${isFirst ? 'h0' : ''}`
  })
  const text = (value: number): string => withSymbol(rounded(value, high - low), symbol)
  const time = span.to - span.from < DAY_MS / 2 ? minute : dayAndMinute
  const name = `${fact.label ?? 'The reading'} over time, between ${text(low)} and ${text(high)}`
  return (
    <div class="line-chart" role="img" aria-label={name}>
      <div class={low === high ? 'plot-scale level' : 'plot-scale'}>
        <span>{text(top)}</span>
        {low !== high && <span>{text(foot)}</span>}
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="grid" d="M0 0H100M0 100H100" />
        <path d={path.join('')} />
      </svg>
      <div class="axis">
        <span>{time(span.from)}</span>
        <span>{time(span.to)}</span>
      </div>
    </div>
  )
}

/** Bars start at zero, so that their lengths compare as their figures do. */
function Bars({ chart: { bars, symbol } }: { chart: Kind<'bars'> }): VNode {
  const values = bars.map(({ value }) => value)
  const scale = { from: Math.min(0, ...values), to: Math.max(0, ...values) }
  const spread = Math.max(...values) - Math.min(...values)
  return (
    <dl class="bar-chart">
      {bars.map(({ label, value }, place) => {
        const left = percentOf(scale, Math.min(0, value))
        const width = percentOf(scale, Math.max(0, value)) - left
        return (
          <div key={place}>
            <dt>{label}</dt>
            <dd class="track" aria-hidden="true">
              <i style={{ left: `${left}%`, width: `${width}%` }} />
            </dd>
            <dd>{withSymbol(rounded(value, spread), symbol)}</dd>
          </div>
        )
      })}
    </dl>
  )
}

export function FactChart({ chart, fact }: { chart: Chart; fact: Fact }): VNode {
  return chart.type === 'line' ? <Line chart={chart} fact={fact} /> : <Bars chart={chart} />
}
