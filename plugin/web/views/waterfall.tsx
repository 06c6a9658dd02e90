import type { VNode } from 'preact'
import type { Receipt, ReceiptsReply } from '../../../src/review/api-types.ts'
import { linkTo, type Query } from '../lib/address.ts'
import { burstsOf, startOf, type Burst } from '../lib/bursts.ts'
import { rangeOf } from '../lib/filter.ts'
import { dayAndMinute, elapsed, many } from '../lib/format.ts'
import { usePages } from '../lib/use-pages.ts'
import { lookOf } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'
import { Exports } from '../parts/exports.tsx'
import { Icon } from '../parts/icon.tsx'
import { More } from '../parts/more.tsx'
import { ReceiptEntry, statusOf } from '../parts/receipt.tsx'
import { Empty, Loaded } from '../parts/states.tsx'

function Attempts({ burst, scaleMs }: { burst: Burst; scaleMs: number }): VNode {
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

function Waterfall({ receipts }: { receipts: Receipt[] }): VNode {
  const [first] = receipts
  if (!first) {
    return (
      <Empty icon="runs" title="This run has no receipts">
        <p>It called no tool, or its receipts are past keeping and were pruned.</p>
      </Empty>
    )
  }
  const bursts = burstsOf(receipts)
  const scaleMs = Math.max(1, ...bursts.map(({ start, end }) => end - start))
  const calls = new Set(receipts.map(({ tool_call_id }) => tool_call_id)).size
  return (
    <Card
      title={`${dayAndMinute(first.started_at)} · ${first.caller}`}
      aside={
        <small>
          {many(calls, 'call')}, {many(receipts.length, 'receipt')} · a full bar is{' '}
          {elapsed(scaleMs)}
        </small>
      }
    >
      <div class="waterfall">
        {bursts.map((burst, index) => (
          <Attempts key={index} burst={burst} scaleMs={scaleMs} />
        ))}
      </div>
    </Card>
  )
}

export function RunView({ id, query }: { id: string; query: Query }): VNode {
  const pages = usePages<ReceiptsReply>(`/runs/${encodeURIComponent(id)}`, {}, 'after')
  return (
    <>
      <p class="spread">
        <a href={linkTo('runs', rangeOf(query))}>
          <Icon name="back" />
          All runs
        </a>
        <code class="quiet">{id}</code>
      </p>
      <Loaded from={pages}>
        {(all) => <Waterfall receipts={all.flatMap(({ receipts }) => receipts)} />}
      </Loaded>
      <More task={pages.more} label="Show later calls" />
      <Exports query={{ run: id }} />
    </>
  )
}
