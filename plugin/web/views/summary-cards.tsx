import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SummaryReply } from '../../../src/features/review/api-types.ts'
import { lackingDetailText } from '../../../src/features/review/status-text.ts'
import type { ActionRecord } from '../../../src/receipts/actions/record.ts'
import { otherWrites } from '../../../src/features/review/status-text.ts'
import { linkTo, type Query } from '../lib/address.ts'
import { useCallerName } from '../lib/callers.ts'
import { listsOf, opens, type CountedList } from '../lib/counts.ts'
import { dayAndMinute, elapsed, figure, many } from '../lib/format.ts'
import { Card } from '../parts/card.tsx'
import { Path } from '../parts/path.tsx'
import { WriteLine } from '../parts/write.tsx'

const FIRST_ROWS = 5
const NONE_ON_RECORD = 'None is on record.'

export interface CardProps {
  summary: SummaryReply
  range: Query
  actions: ActionRecord[]
}

/** That nothing happened can be said only of a time whose receipts are all there. */
function noneText({ incomplete }: SummaryReply, claim: string): string {
  return incomplete ? NONE_ON_RECORD : claim
}

/** A card of rows that each lead somewhere, or of one sentence if there are none. */
function ListCard<Item>(props: {
  title: string
  items: Item[]
  /** How many there are in all, and where to find those that the server left off. */
  total: number
  allHref: string
  none: string
  href: (item: Item) => string
  children: (item: Item) => ComponentChildren
}): VNode {
  const { items, total } = props
  const [isWhole, setWhole] = useState(false)
  const shown = isWhole ? items : items.slice(0, FIRST_ROWS)
  const isCut = total > shown.length
  return (
    <Card
      title={props.title}
      aside={isCut && <small>{`${shown.length} of ${figure(total)}`}</small>}
    >
      {total === 0 ? (
        <p class="quiet">{props.none}</p>
      ) : (
        <ul class="list">
          {shown.map((item, index) => (
            <li key={index}>
              <a class="entry" href={props.href(item)}>
                {props.children(item)}
              </a>
            </li>
          ))}
        </ul>
      )}
      {shown.length < items.length ? (
        <button onClick={() => setWhole(true)}>Show more</button>
      ) : (
        isCut && <a href={props.allHref}>Find the rest in Search</a>
      )}
    </Card>
  )
}

export function Writes(props: CardProps & { title?: string }): VNode {
  const { summary, range, actions, title = 'Writes' } = props
  const bounds = Object.keys(range)
    .filter((key) => key !== 'range')
    .join()
  const when = bounds === 'passage' ? ' on this passage' : bounds && ' in this time'
  const { latest, count } = otherWrites(summary)
  const hasUnresolved = count < summary.writes.count
  return (
    <ListCard
      title={title}
      items={latest}
      total={count}
      allHref={linkTo('search', { ...range, ...opens.writes })}
      none={
        hasUnresolved
          ? 'Only what is listed above as unresolved.'
          : noneText(summary, `It switched nothing${when}.`)
      }
      href={({ action_id: action, tool_call_id: call }) =>
        linkTo('search', action ? { action } : { call })
      }
    >
      {(write) => <WriteLine write={write} actions={actions} />}
    </ListCard>
  )
}

function CountsCard(props: {
  title: string
  list: CountedList
  range: Query
  none: string
  /** The default is for paths. */
  name?: (name: string) => string
}): VNode {
  const { title, list, range, none, name } = props
  const search = (filter: Query): string => linkTo('search', { ...range, ...filter })
  return (
    <ListCard
      {...{ title, none }}
      items={list.rows}
      total={list.total}
      allHref={search(list.all)}
      href={(row) => search(row.opens)}
    >
      {(row) => (
        <>
          <span class="spread">
            {name ? <span>{name(row.name)}</span> : <Path path={row.name} />}
            <b>{figure(row.count)}×</b>
          </span>
          {row.lastAt && <small>Last at {dayAndMinute(row.lastAt)}</small>}
        </>
      )}
    </ListCard>
  )
}

/** What the model asked for and did not simply get. */
export function Shortfalls({ summary, range }: CardProps): VNode {
  const { stale, missed, rescued } = listsOf(summary)
  const isUnsure = summary.lacking_detail > 0
  return (
    <>
      {isUnsure && <small role="note">{lackingDetailText(summary.lacking_detail)}</small>}
      <div class="columns">
        <CountsCard
          title="Stale when asked for"
          list={stale}
          range={range}
          none={
            isUnsure ? NONE_ON_RECORD : noneText(summary, 'No sensor was stale when asked for.')
          }
        />
        <CountsCard
          title={isUnsure ? 'Guessed, and not on the boat' : 'Guessed and missed'}
          list={missed}
          range={range}
          none={noneText(summary, 'No guess went without an answer.')}
        />
        {rescued.total > 0 && (
          <CountsCard title="Guessed and rescued" list={rescued} range={range} none="" />
        )}
      </div>
    </>
  )
}

/** How Purser itself fared, and who used it. */
export function Details({ summary, range }: CardProps): VNode {
  const search = (filter: Query): string => linkTo('search', { ...range, ...filter })
  const receiptLink = ({ seq }: { seq: number }): string => linkTo('search', { seq: String(seq) })
  const { latency_ms: latency, retries, breaker_openings: openings, events } = summary
  const { tools, callers } = listsOf(summary)
  return (
    <div class="columns">
      <CountsCard title="Tools" list={tools} range={range} none={NONE_ON_RECORD} name={String} />
      <CountsCard
        title="Callers"
        list={callers}
        range={range}
        none={NONE_ON_RECORD}
        name={useCallerName()}
      />
      <ListCard
        title="Breaker openings"
        items={openings.latest}
        total={openings.count}
        allHref={search(opens.breakers)}
        none={noneText(summary, 'No breaker opened.')}
        href={receiptLink}
      >
        {({ at, breaker, error_class }) => (
          <>
            <b>{breaker}</b>
            <small>
              {dayAndMinute(at)}
              {error_class && ` · after ${error_class}`}
            </small>
          </>
        )}
      </ListCard>
      {latency && (
        <Card
          title="Latency"
          aside={
            retries > 0 && <a href={search(opens.retries)}>{many(retries, 'retry', 'retries')}</a>
          }
        >
          <dl class="figures">
            {Object.entries({
              Median: latency.p50,
              '95%': latency.p95,
              '99%': latency.p99,
              Slowest: latency.max,
            }).map(([label, ms]) => (
              <div key={label}>
                <dt>{label}</dt>
                <dd>{elapsed(ms)}</dd>
              </div>
            ))}
          </dl>
        </Card>
      )}
      {events.count > 0 && (
        <ListCard
          title="Purser’s own notes"
          items={events.latest}
          total={events.count}
          allHref={search(opens.events)}
          none=""
          href={receiptLink}
        >
          {({ at, event, display }) => (
            <>
              {display ?? event} <small>{dayAndMinute(at)}</small>
            </>
          )}
        </ListCard>
      )}
    </div>
  )
}
