import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Passage, SummaryReply } from '../../../src/features/review/api-types.ts'
import type { Story } from '../../../src/features/review/story/types.ts'
import { INCOMPLETE } from '../../../src/features/review/status-text.ts'
import { linkTo, type Query } from '../lib/address.ts'
import { apiUrl } from '../lib/api.ts'
import { opens } from '../lib/counts.ts'
import { filterOf, passageName, rangeOf } from '../lib/filter.ts'
import { many, ZONE } from '../lib/format.ts'
import { LONG_WORK_MS, useGet, useOnChange, type Loading } from '../lib/use-request.ts'
import { onShowIn, type OnShow } from '../lib/when.ts'
import { Card } from '../parts/card.tsx'
import { Exports } from '../parts/exports.tsx'
import { Icon } from '../parts/icon.tsx'
import { NoReceipts } from '../parts/no-receipts.tsx'
import { RangePicker } from '../parts/range-picker.tsx'
import { Loaded, Waiting } from '../parts/states.tsx'
import { ToldForm } from '../parts/told-form.tsx'
import { WriteLine } from '../parts/write.tsx'
import { StoryCard } from './story/story.tsx'
import { Details, Shortfalls, Writes, type CardProps } from './summary-cards.tsx'
import { Timeline } from './timeline.tsx'
import { SMALL_RECORD, type ViewProps } from './view.ts'

function Unresolved({ summary: { unresolved: writes }, range, actions }: CardProps): VNode {
  if (writes.length === 0) {
    return (
      <p class="all-well good">
        <Icon name="tick" /> No write is unresolved
      </p>
    )
  }
  return (
    <Card title={`${many(writes.length, 'write is', 'writes are')} unresolved`} isUrgent>
      <ul class="list">
        {writes.map((write) => (
          <li key={write.action_id}>
            <a class="entry" href={linkTo('approvals', range)}>
              <WriteLine write={write} actions={actions} />
            </a>
          </li>
        ))}
      </ul>
    </Card>
  )
}

function useSummary(range: Query, props: ViewProps): Loading<SummaryReply> {
  const isSmall = (props.status.chain?.receipts ?? 0) <= SMALL_RECORD
  const url = apiUrl('/summary', { ...filterOf(range), top: '200' })
  return useUpToDate(url, isSmall ? 10_000 : undefined, props)
}

/** Gets `url` again as soon as a write moves on or a passage is renamed, however large the record. */
function useUpToDate<Data>(
  url: string,
  everyMs: number | undefined,
  { actions, passages }: ViewProps,
): Loading<Data> {
  const reply = useGet<Data>(url, everyMs, { deadlineMs: LONG_WORK_MS })
  useOnChange(actions.data?.actions.map((one) => one.action_id + one.status).join(), reply.reload)
  useOnChange(passages.data?.passages.map(({ name }) => name).join(), reply.reload)
  return reply
}

/** The Summary opens on the last passage, which must not hide what has been done in harbour since. */
function SincePassage({ passage, ...props }: ViewProps & { passage: Passage }): VNode {
  const range = { since: String(passage.id) }
  const actions = props.actions.data?.actions ?? []
  return (
    <Loaded from={useSummary(range, props)}>
      {(summary) => (
        <>
          <a class="since" href={linkTo('summary', range)}>
            <Icon name="clock" /> Since {passageName(passage)} ended: {many(summary.calls, 'call')},{' '}
            {many(summary.writes.count, 'write')}
          </a>
          {summary.writes.count > 0 && (
            <Writes title="Writes since this passage" {...{ summary, range, actions }} />
          )}
        </>
      )}
    </Loaded>
  )
}

function Told({ summary, range, onShow }: CardProps & { onShow: OnShow }): VNode {
  const link = (filter: Query, text: string): VNode => (
    <a href={linkTo('search', { ...range, ...filter })}>{text}</a>
  )
  const counts = (
    <span class="row counts">
      {summary.questions > 0 && link(opens.questions, many(summary.questions, 'question'))}
      {link(opens.calls, many(summary.calls, 'call'))}
    </span>
  )
  return (
    <Card title="What was it told?" aside={counts}>
      <ToldForm onShow={onShow} />
    </Card>
  )
}

function RangeSummary(props: ViewProps): VNode {
  const { address, status, passages, actions } = props
  const range = rangeOf(address.query)
  const onShow = onShowIn(range, passages.data?.passages, status.chain?.earliest)
  const last = passages.data?.passages.find(({ receipts }) => receipts > 0)
  const isOutdone =
    range.passage === String(last?.id) &&
    (last?.last_seq ?? Infinity) < (status.chain?.head.seq ?? 0)

  const { passage, since, from, to, during } = range
  const story = useUpToDate<Story>(
    apiUrl('/story', { passage, since, from, to, during, tz: ZONE }),
    60_000,
    props,
  )

  function report(summary: SummaryReply): VNode {
    const cards = { summary, range, actions: actions.data?.actions ?? [] }
    return (
      <>
        {summary.unresolved.length > 0 && <Unresolved {...cards} />}
        <Loaded from={story}>
          {(told) => (
            <StoryCard story={told} range={range} passages={passages.data?.passages ?? []} />
          )}
        </Loaded>
        {summary.unresolved.length === 0 && summary.receipts > 0 && <Unresolved {...cards} />}
        {last && isOutdone && <SincePassage {...props} passage={last} />}
        {summary.incomplete && <small role="note">{INCOMPLETE}</small>}
        {summary.receipts === 0 ? (
          <NoReceipts hasAny={Boolean(status.chain?.receipts)} view="summary" />
        ) : (
          <>
            <div class="columns">
              <Told {...cards} onShow={onShow} />
              <Writes {...cards} />
            </div>
            <Timeline summary={summary} range={range} />
            <Shortfalls {...cards} />
            <Details {...cards} />
          </>
        )}
        {(summary.receipts > 0 || story.data?.track) && (
          <Exports query={range} hasTrack={Boolean(story.data?.track) && !during} />
        )}
      </>
    )
  }
  return (
    <>
      <RangePicker address={address} passages={passages} />
      <Loaded from={useSummary(range, props)}>{report}</Loaded>
    </>
  )
}

/** With no range asked for, this opens the latest passage on which anything was asked. */
export function Summary(props: ViewProps): VNode {
  const { address, passages } = props
  const isChosen = Object.keys(rangeOf(address.query)).length > 0
  const latest = isChosen ? undefined : passages.data?.passages.find(({ receipts }) => receipts > 0)
  useEffect(() => {
    if (latest) location.replace(linkTo('summary', { passage: String(latest.id) }))
  }, [latest])
  const isChoosing = !isChosen && (latest ?? !(passages.data ?? passages.error))
  return isChoosing ? <Waiting /> : <RangeSummary {...props} />
}
