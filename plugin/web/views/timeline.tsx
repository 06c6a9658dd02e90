import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Outcome, SummaryReply } from '../../../src/features/review/api-types.ts'
import { OUTCOMES } from '../../../src/features/review/outcome.ts'
import { DAY_MS, MINUTE_MS } from '../../../src/base/time.ts'
import { duration } from '../../../src/readings/notation.ts'
import { linkTo, type Query } from '../lib/address.ts'
import { barsOf, type Bar } from '../lib/bars.ts'
import { opens } from '../lib/counts.ts'
import { dayAndMinute, figure, many, minute, second, span } from '../lib/format.ts'
import { Badge, lookOf } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'

/** Any thinner, and a finger would open the wrong bar. */
const BAR_PX = 34

function Axis({ start, length }: { start: number; length: number }): VNode {
  const label = length > DAY_MS ? dayAndMinute : length > 10 * MINUTE_MS ? minute : second
  return (
    <div class="axis">
      {[0, 0.5, 1].map((part) => (
        <span key={part}>{label(start + part * length)}</span>
      ))}
    </div>
  )
}

/** A lane for each outcome, on one scale. In a stack, one failure would hide under a hundred answers. */
export function Timeline({ summary, range }: { summary: SummaryReply; range: Query }): VNode {
  const { timeline, outcomes } = summary
  const ruler = useRef<HTMLDivElement>(null)
  const [most, setMost] = useState(8)
  useLayoutEffect(() => {
    const fit = (): void =>
      setMost(Math.max(1, Math.floor((ruler.current?.offsetWidth ?? 0) / BAR_PX)))
    fit()
    addEventListener('resize', fit)
    return () => removeEventListener('resize', fit)
  }, [])
  const lanes = OUTCOMES.filter((outcome) => outcomes[outcome] > 0).map((outcome) => ({
    outcome,
    bars: barsOf(timeline, outcome, most),
  }))
  const tallest = Math.max(1, ...lanes.flatMap(({ bars }) => bars.map(({ count }) => count)))
  const slots = lanes[0]?.bars ?? []
  const barMs = slots[0] ? slots[0].end - slots[0].start : 0

  function bar(outcome: Outcome, one: Bar): VNode {
    const { start, end, count } = one
    if (count === 0) return <span key={start} />
    return (
      <a
        key={start}
        tabIndex={-1}
        href={linkTo('search', { ...range, range: undefined, ...opens.bar(outcome, one, range) })}
        title={`${span(start, end)}: ${figure(count)} ${outcome}`}
      >
        <i style={{ height: `${(100 * count) / tallest}%` }} />
      </a>
    )
  }

  return (
    <Card
      title="Calls over time"
      aside={
        barMs > 0 && (
          <small>
            Up to {figure(tallest)} in {duration(barMs / 1000)}
          </small>
        )
      }
    >
      <div class="timeline">
        {lanes.map(({ outcome, bars }) => (
          <div key={outcome} class={`lane ${lookOf(outcome)[2]}`}>
            <a class="lane-name" href={linkTo('search', { ...range, ...opens.outcome(outcome) })}>
              <Badge status={outcome} /> <b>{figure(outcomes[outcome])}</b>
            </a>
            <div class="bars" aria-hidden="true">
              {bars.map((one) => bar(outcome, one))}
            </div>
          </div>
        ))}
        <div class="under-bars" ref={ruler}>
          {slots[0] && <Axis start={slots[0].start} length={slots.length * barMs} />}
        </div>
      </div>
      {timeline.off_chart > 0 && (
        <small>
          Not drawn: {many(timeline.off_chart, 'call')} stamped while the clock was far out.
        </small>
      )}
    </Card>
  )
}
