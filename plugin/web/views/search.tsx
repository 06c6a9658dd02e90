import type { VNode } from 'preact'
import type { Receipt, ReceiptsReply } from '../../../src/features/review/api-types.ts'
import type { Address, Query } from '../lib/address.ts'
import { apiUrl } from '../lib/api.ts'
import { filterOf } from '../lib/filter.ts'
import { day, many } from '../lib/format.ts'
import { usePages } from '../lib/use-pages.ts'
import { useGet } from '../lib/use-request.ts'
import { onShowIn } from '../lib/when.ts'
import { patternsOf } from '../lib/words.ts'
import { Exports } from '../parts/exports.tsx'
import { More } from '../parts/more.tsx'
import { NoReceipts } from '../parts/no-receipts.tsx'
import { RangePicker } from '../parts/range-picker.tsx'
import { ReceiptEntry, receiptsIn } from '../parts/receipt.tsx'
import { Loaded } from '../parts/states.tsx'
import { ToldForm } from '../parts/told-form.tsx'
import { ActiveFilters, filtersFrom, MoreFilters } from './search-filters.tsx'
import type { ViewProps } from './view.ts'

const TAIL_MS = 2000

function Found(props: { pages: ReceiptsReply[]; query: Query; none: VNode | null }): VNode | null {
  const { pages, query } = props
  const words = patternsOf(query.words)
  const found = receiptsIn(pages)
  const isAll = pages.at(-1)?.next === null
  if (found.length === 0) return props.none

  const dayOf = (receipt: Receipt | undefined): string | undefined =>
    receipt && day(receipt.started_at)
  // One receipt can stand for a flood of calls, and the count that led here was of calls.
  const calls = found.reduce((sum, { output_summary }) => sum + (output_summary.count ?? 1), 0)
  const isOfCalls = found.every(({ marks }) => marks.kind === 'call') && calls > found.length
  const count = many(found.length, 'receipt') + (isOfCalls ? ` for ${many(calls, 'call')}` : '')
  return (
    <section class="card" aria-label="Receipts">
      <small role="status">{isAll ? count : `The latest ${count}`}, newest first</small>
      <ol class="list">
        {found.map((receipt, index) => (
          <li key={receipt.seq}>
            {dayOf(receipt) !== dayOf(found[index - 1]) && <h2 class="day">{dayOf(receipt)}</h2>}
            <ReceiptEntry receipt={receipt} words={words} />
          </li>
        ))}
      </ol>
    </section>
  )
}

function Paged({ address, hasAny }: { address: Address; hasAny: boolean }): VNode {
  const { query, visit } = address
  const pages = usePages<ReceiptsReply>({ path: '/receipts', query: filterOf(query), visit })
  const none = pages.more ? null : <NoReceipts hasAny={hasAny} view="search" />
  return (
    <>
      <Loaded from={pages}>{(all) => <Found pages={all} query={query} none={none} />}</Loaded>
      <More task={pages.more} label="Look further back" />
    </>
  )
}

/** Only the newest page is held, so a tail can run all night. */
function Tail({ query, isOver }: { query: Query; isOver: boolean }): VNode {
  const newest = useGet<ReceiptsReply>(
    apiUrl('/receipts', { ...filterOf(query), limit: '100' }),
    TAIL_MS,
  )
  return (
    <Loaded from={newest}>
      {(page) => (
        <>
          <p class="pause" role="status">
            {isOver
              ? 'The time on show is over, so no call can join it'
              : 'Listening for the next call'}
          </p>
          <Found pages={[page]} query={query} none={null} />
        </>
      )}
    </Loaded>
  )
}

export function Search({ address, status, passages }: ViewProps): VNode {
  const { query } = address
  const onShow = onShowIn(query, passages.data?.passages, status.chain?.earliest)
  const ends = [
    query.passage && onShow.passage?.ended_at,
    query.to,
    query.during?.split('/').at(-1),
  ]
  const isOver = ends.some((end) => end && Date.parse(end) < Date.now())
  return (
    <>
      <RangePicker address={address} passages={passages} />
      <div class="card">
        <ToldForm onShow={onShow} filtersFrom={filtersFrom}>
          <MoreFilters query={query} />
        </ToldForm>
      </div>
      <ActiveFilters query={query} />
      {query.live === '1' ? (
        <Tail query={query} isOver={isOver} />
      ) : (
        <Paged address={address} hasAny={Boolean(status.chain?.receipts)} />
      )}
      <Exports query={query} />
    </>
  )
}
