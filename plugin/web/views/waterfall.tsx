import type { VNode } from 'preact'
import type { ReceiptsReply, SummaryReply } from '../../../src/features/review/api-types.ts'
import { statusOf } from '../../../src/features/review/status-text.ts'
import { linkTo, type Address } from '../lib/address.ts'
import { apiUrl } from '../lib/api.ts'
import { burstsOf, startOf, type Burst } from '../lib/bursts.ts'
import { useCallerName } from '../lib/callers.ts'
import { filterOf, rangeOf } from '../lib/filter.ts'
import { dayAndMinute, elapsed, figure, many } from '../lib/format.ts'
import { usePages } from '../lib/use-pages.ts'
import { LONG_WORK_MS, useGet } from '../lib/use-request.ts'
import { backIfCameFrom } from '../lib/visit.ts'
import { lookOf } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'
import { Exports } from '../parts/exports.tsx'
import { Icon } from '../parts/icon.tsx'
import { More } from '../parts/more.tsx'
import { ReceiptEntry, receiptsIn, type MarkedReceipt } from '../parts/receipt.tsx'
import { Empty, Loaded } from '../parts/states.tsx'

function Ruler({ scaleMs }: { scaleMs: number }): VNode {
  return (
    <div class="ruler">
      <span class="timing">
        <span class="axis">
          <span>0</span> <span>{elapsed(scaleMs / 2)}</span> <span>{elapsed(scaleMs)}</span>
        </span>
      </span>
    </div>
  )
}

function Attempts({ burst, scaleMs }: { burst: Burst<MarkedReceipt>; scaleMs: number }): VNode {
  const { pauseMs, start, receipts } = burst
  const share = (ms: number): string => `${(100 * ms) / scaleMs}%`
  return (
    <>
      {pauseMs !== null && (
        <p class="pause">{pauseMs < 0 ? 'The clock was set back' : `${elapsed(pauseMs)} later`}</p>
      )}
      <ol class="list">
        {receipts.map((receipt) => (
          <li key={receipt.seq}>
            <ReceiptEntry receipt={receipt}>
              <span class="timing">
                <span class={`track ${lookOf(statusOf(receipt))[2]}`}>
                  <i
                    style={{
                      left: share(startOf(receipt) - start),
                      width: share(receipt.duration_ms),
                    }}
                  />
                </span>
                <small>{elapsed(receipt.duration_ms)}</small>
              </span>
            </ReceiptEntry>
          </li>
        ))}
      </ol>
    </>
  )
}

function Waterfall(props: { receipts: MarkedReceipt[]; totals?: SummaryReply }): VNode {
  const { receipts, totals } = props
  const nameOf = useCallerName()
  const [first] = receipts
  if (!first) {
    return (
      <Empty icon="runs" title="This run has no receipts">
        <p>It called no tool, or its receipts are past keeping and were pruned.</p>
      </Empty>
    )
  }
  // A question lasts as long as the model thinks, and on the time axis would dwarf its calls.
  const questions = receipts.filter(({ marks }) => marks.kind === 'question')
  const bursts = burstsOf(receipts.filter((receipt) => !questions.includes(receipt)))
  const scaleMs = Math.max(1, ...bursts.map(({ start, end }) => end - start))
  const opening = `${dayAndMinute(first.started_at)} · ${nameOf(first.caller)}`
  const question = questions[0]?.output_summary.question
  const size = totals && (
    <small>
      {many(totals.calls, 'call')}, {many(totals.receipts, 'receipt')}
      {totals.receipts > receipts.length && `; the first ${figure(receipts.length)} are shown`}
    </small>
  )
  return (
    <Card title={question ?? opening} aside={size}>
      {question && <small>{opening}</small>}
      {questions.map((receipt) => (
        <ReceiptEntry key={receipt.seq} receipt={receipt} />
      ))}
      <div class="waterfall">
        {bursts.length > 0 && <Ruler scaleMs={scaleMs} />}
        {bursts.map((burst, index) => (
          <Attempts key={index} burst={burst} scaleMs={scaleMs} />
        ))}
      </div>
    </Card>
  )
}

/** A run's receipts in the time on show, which is what the list of runs counted. */
export function RunView({
  id,
  address: { query, visit },
}: {
  id: string
  address: Address
}): VNode {
  const range = rangeOf(query)
  const filter = { ...filterOf(range), run: id }
  const oldestFirst = { ...filter, limit: '500' }
  const pages = usePages<ReceiptsReply>({
    path: '/receipts',
    query: oldestFirst,
    visit,
    cursor: 'after',
  })
  const totals = useGet<SummaryReply>(apiUrl('/summary', filter), undefined, {
    deadlineMs: LONG_WORK_MS,
  })
  const list = linkTo('runs', range)
  return (
    <>
      <p class="spread">
        <a href={list} onClick={(event) => backIfCameFrom(event, list)}>
          <Icon name="back" />
          All runs
        </a>
        <code class="quiet">{id}</code>
      </p>
      {Object.keys(filter).length > 1 && (
        <small>
          Only what falls in the {range.passage ? 'passage' : 'time'} on show.{' '}
          <a href={linkTo('runs', { id })}>Show the whole run</a>
        </small>
      )}
      <Loaded from={pages}>
        {(all) => <Waterfall receipts={receiptsIn(all)} totals={totals.data} />}
      </Loaded>
      <More task={pages.more} label="Show later calls" />
      <Exports query={filter} />
    </>
  )
}
