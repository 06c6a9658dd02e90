import type { VNode } from 'preact'
import { capitalise } from '../../src/base/text.ts'
import { linkTo, type Address } from './lib/address.ts'
import { rangeOf } from './lib/filter.ts'
import { Icon } from './parts/icon.tsx'

const CREW_TABS = ['ask', 'watches'] as const
const MAIN_TABS = [...CREW_TABS, 'summary', 'approvals'] as const

/** A wide screen has a tab for each of these, and a phone lists them under More. */
const FURTHER = {
  sensors: 'What the boat publishes, and what her gear is called',
  runs: 'The calls behind each question',
  search: 'Find a receipt',
  connect: 'Chat programs, MCP clients, tokens and the model',
  record: 'Verify and back up the receipts',
}
const FURTHER_TABS = Object.keys(FURTHER) as (keyof typeof FURTHER)[]

type Tab = (typeof MAIN_TABS)[number] | keyof typeof FURTHER | 'more'

export function Tabs(props: {
  address: Address
  isAdmin: boolean
  /** How many writes need the crew. */
  waiting?: number | undefined
}): VNode {
  const { address, isAdmin, waiting = 0 } = props
  const isUnderMore = Object.hasOwn(FURTHER, address.view)
  const tab = (view: Tab, kind?: string): VNode => (
    <a
      key={view}
      class={kind}
      href={linkTo(view, rangeOf(address.query))}
      aria-current={view === address.view ? 'page' : view === 'more' && isUnderMore}
    >
      <Icon name={view} />
      {capitalise(view)}
      {view === 'approvals' && waiting > 0 && <span class="count">{waiting}</span>}
    </a>
  )
  return (
    <nav class="tabs" aria-label="Views">
      {(isAdmin ? MAIN_TABS : CREW_TABS).map((view) => tab(view))}
      {isAdmin && FURTHER_TABS.map((view) => tab(view, 'if-wide'))}
      {isAdmin && tab('more', 'if-narrow')}
    </nav>
  )
}

export function MoreViews({ address }: { address: Address }): VNode {
  return (
    <ul class="card list">
      {FURTHER_TABS.map((view) => (
        <li key={view}>
          <a class="entry" href={linkTo(view, rangeOf(address.query))}>
            <b>
              <Icon name={view} /> {capitalise(view)}
            </b>
            <small>{FURTHER[view]}</small>
          </a>
        </li>
      ))}
    </ul>
  )
}
