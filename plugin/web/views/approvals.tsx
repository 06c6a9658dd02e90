import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { writeStatus } from '../../../src/features/review/status-text.ts'
import type { ActionRecord } from '../../../src/receipts/actions/record.ts'
import { linkTo } from '../lib/address.ts'
import { opens } from '../lib/counts.ts'
import { useAge, type Age } from '../lib/use-age.ts'
import { AdminLink } from '../parts/admin-link.tsx'
import { Badge } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'
import { Empty, Loaded, Problem } from '../parts/states.tsx'
import { titleOf } from '../parts/write.tsx'
import { Account } from './approvals/account.tsx'
import { Correction, FindingCard } from './approvals/finding.tsx'
import { placesFor } from './approvals/places.ts'
import { RequestCard } from './approvals/request-card.tsx'
import type { ViewProps } from './view.ts'

export function needsCrew({ status }: ActionRecord): boolean {
  return status === 'awaiting_approval' || status === 'unknown'
}

function NothingWaiting({ mayWrite, age }: { mayWrite: boolean; age: Age }): VNode {
  if (age.silence) {
    return (
      <Empty icon="question" title="Not known whether anything is waiting">
        <p>There has been {age.silence}.</p>
      </Empty>
    )
  }
  return mayWrite ? (
    <Empty icon="approvals" title="Nothing is waiting">
      <p>A write that needs your word, or whose outcome is unknown, appears here.</p>
    </Empty>
  ) : (
    <Empty icon="approvals" title="Writing is off">
      <p>A model can switch nothing until you list a path for it.</p>
      <AdminLink class="button">Open Purser’s settings</AdminLink>
    </Empty>
  )
}

function EarlierWrites(props: { actions: ActionRecord[]; onChange: () => void }): VNode {
  return (
    <Card title="Earlier writes" aside={<a href={linkTo('search', opens.writes)}>All writes</a>}>
      <ul class="list">
        {props.actions.map((action) => (
          <li key={action.action_id} class="entry">
            <span class="spread">
              <b>{titleOf(action)}</b> <Badge status={writeStatus(action)} />
            </span>
            {action.display}
            <Account action={action} />
            {action.may_note && <Correction action={action} onChange={props.onChange} />}
          </li>
        ))}
      </ul>
    </Card>
  )
}

export function Approvals({ actions: reply, status }: ViewProps): VNode {
  const age = useAge(reply)
  const shown = useRef({ requests: [] as string[], findings: new Set<string>() }).current
  if (!reply.data) return <Loaded from={reply}>{() => null}</Loaded>

  const { actions } = reply.data
  shown.requests = placesFor(shown.requests, actions)
  for (const { action_id, status } of actions)
    if (status === 'unknown') shown.findings.add(action_id)
  const withIds = (ids: Iterable<string>): ActionRecord[] =>
    [...ids].flatMap((id) => actions.filter(({ action_id }) => action_id === id))
  const requests = withIds(shown.requests)
  const findings = withIds(shown.findings).filter((action) => !requests.includes(action))
  const past = actions.filter((action) => !requests.includes(action) && !findings.includes(action))
  const onChange = reply.reload

  return (
    <>
      {requests.length + findings.length === 0 && (
        <NothingWaiting mayWrite={status.writes_enabled} age={age} />
      )}
      {[...requests, ...findings].map((action) =>
        shown.findings.has(action.action_id) ? (
          <FindingCard key={action.action_id} {...{ action, onChange }} />
        ) : (
          <RequestCard key={action.action_id} {...{ action, age, onChange }} />
        ),
      )}
      {reply.error?.status !== 0 && <Problem error={reply.error} />}
      {past.length > 0 && <EarlierWrites actions={past} onChange={onChange} />}
    </>
  )
}
