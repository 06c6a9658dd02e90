import type { VNode } from 'preact'
import { ASKING } from '../../../src/base/caller.ts'
import { capitalise } from '../../../src/base/text.ts'
import type { WriteSummary } from '../../../src/features/review/api-types.ts'
import { writeStatus } from '../../../src/features/review/status-text.ts'
import type { ActionRecord } from '../../../src/receipts/actions/record.ts'
import { useCallerName } from '../lib/callers.ts'
import { dayAndMinute } from '../lib/format.ts'
import { Badge } from './badge.tsx'
import { Path } from './path.tsx'

export function titleOf({ label, value_text }: ActionRecord): string {
  return `${capitalise(label)} → ${value_text}`
}

export function Byline({ write }: { write: ActionRecord | WriteSummary }): VNode {
  const { caller, approver } = write
  const at = 'at' in write ? write.at : write.created_at
  const name = useCallerName()(caller)
  return (
    <>
      {dayAndMinute(at)} · asked by{' '}
      {name.startsWith(ASKING) ? `${name.slice(ASKING.length)} on Ask` : name}
      {approver && ` · approved by ${approver}`}
    </>
  )
}

/** In a sailor's words if it is among the recent `actions`, and else as its receipt has it. */
export function WriteLine(props: { write: WriteSummary; actions: ActionRecord[] }): VNode {
  const { write, actions } = props
  const action = actions.find(({ action_id }) => action_id === write.action_id)
  return (
    <>
      <span class="spread">
        {action ? (
          <b>{titleOf(action)}</b>
        ) : (
          <span>
            <Path path={write.path ?? ''} />{' '}
            {write.value !== undefined && <b class="value">→ {JSON.stringify(write.value)}</b>}
          </span>
        )}
        <Badge status={writeStatus(write)} />
      </span>
      <small>
        <Byline write={write} />
      </small>
    </>
  )
}
