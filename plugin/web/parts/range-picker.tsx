import type { VNode } from 'preact'
import type { Passage, PassagesReply } from '../../../src/features/review/api-types.ts'
import { HOUR_MS } from '../../../src/base/time.ts'
import { duration } from '../../../src/readings/notation.ts'
import { goTo, linkTo, queryString, type Address, type Query } from '../lib/address.ts'
import { post } from '../lib/api.ts'
import { ALL_TIME, passageName, passageTimes, rangeOf, timesOf, withRange } from '../lib/filter.ts'
import { many, ZONE } from '../lib/format.ts'
import { useTask, type Loading } from '../lib/use-request.ts'
import { between, onShowIn } from '../lib/when.ts'
import { Field, Form } from './form.tsx'
import { Icon } from './icon.tsx'
import { Loaded, Problem } from './states.tsx'

const RECENT_HOURS = { 'Last hour': 1, 'Last 24 hours': 24, 'Last 7 days': 168 }

function Rename({ passage, onRenamed }: { passage: Passage; onRenamed: () => void }): VNode {
  const rename = useTask((body: object) => post(`/passages/${passage.id}`, body).then(onRenamed))
  return (
    <>
      <Form class="inline-form" onSend={rename.run}>
        <Field
          label="Name of this passage"
          name="name"
          initial={passage.name ?? ''}
          placeholder="Hanko to Tallinn"
        />
        <button aria-disabled={rename.isBusy}>Save</button>
      </Form>
      <Problem error={rename.error} />
    </>
  )
}

function PassageList(props: {
  passages: Passage[]
  chosen?: Passage
  link: (range: Query) => string
}): VNode {
  if (props.passages.length === 0) {
    return <p class="quiet">No passage yet. One begins by itself when the boat gets under way.</p>
  }
  return (
    <ul class="list passages" aria-label="Passages">
      {props.passages.map((passage) => (
        <li key={passage.id}>
          <a
            class="entry"
            href={props.link({ passage: String(passage.id) })}
            aria-current={passage === props.chosen}
          >
            <span class="spread">
              <b>{passageName(passage)}</b>
              <small>{many(passage.receipts, 'receipt')}</small>
            </span>
            <small>
              {passageTimes(passage)}
              {passage.duration_s !== null && ` · ${duration(passage.duration_s)}`}
            </small>
          </a>
        </li>
      ))}
    </ul>
  )
}

/** Says which stretch of time a view covers, and opens to change it. */
export function RangePicker(props: { address: Address; passages: Loading<PassagesReply> }): VNode {
  const {
    address: { view, query },
    passages,
  } = props
  const onShow = onShowIn(query, passages.data?.passages)
  const chosen = query.passage ? onShow.passage : undefined
  const link = (range: Query): string => linkTo(view, withRange(query, range))
  const choose = (range: Query): void => goTo(view, withRange(query, range))
  const since = (hours: number): Query => ({
    from: new Date(Date.now() - hours * HOUR_MS).toISOString(),
  })
  const id = query.passage ?? query.since
  const passage = onShow.passage ? passageName(onShow.passage) : id && `Passage ${id}`
  const name = query.since ? `Since ${passage ?? ''}` : passage
  const times = timesOf(query) ?? (chosen && passageTimes(chosen))

  return (
    <details class="range" key={queryString(rangeOf(query))}>
      <summary>
        <Icon name="clock" />
        <span>
          <b>{name || times || 'All time'}</b> {name && <small>{times}</small>}
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack">
        {chosen && <Rename passage={chosen} onRenamed={passages.reload} />}
        <Loaded from={passages}>
          {(reply) => <PassageList passages={reply.passages} chosen={chosen} link={link} />}
        </Loaded>
        <div class="chips">
          <a class="chip" href={link(ALL_TIME)} aria-current={!name && !times}>
            All time
          </a>
          {Object.entries(RECENT_HOURS).map(([label, hours]) => (
            <a key={label} class="chip" href={link(since(hours))}>
              {label}
            </a>
          ))}
        </div>
        <Form
          class="inline-form"
          onSend={({ from = '', to = '' }) => choose(between(from, to, onShow))}
        >
          <Field label="From" name="from" placeholder="22:00" />
          <Field label="To" name="to" placeholder="now" />
          <button>Show</button>
        </Form>
        <small>Times are in this device’s zone, {ZONE}.</small>
      </div>
    </details>
  )
}
