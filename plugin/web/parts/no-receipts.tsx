import type { VNode } from 'preact'
import { linkTo } from '../lib/address.ts'
import { ALL_TIME } from '../lib/filter.ts'
import { Empty } from './states.tsx'

/** `hasAny` tells a filter that matches nothing from a record that holds nothing. */
export function NoReceipts({ hasAny, view }: { hasAny: boolean; view: string }): VNode {
  return hasAny ? (
    <Empty icon="search" title="No receipts here">
      <p>There are some at other times, or under other filters.</p>
      <a class="button" href={linkTo(view, ALL_TIME)}>
        Show everything
      </a>
    </Empty>
  ) : (
    <Empty icon="anchor" title="No receipts yet">
      <p>Each time the boat is asked something, a receipt appears here.</p>
      <a class="button primary" href={linkTo('ask')}>
        Ask the boat
      </a>
    </Empty>
  )
}
