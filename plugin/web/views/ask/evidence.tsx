import type { VNode } from 'preact'
import type { CallEvent } from '../../../../src/features/ask/events.ts'
import { linkTo } from '../../lib/address.ts'
import type { Exchange } from '../../lib/conversation.ts'
import { Badge } from '../../parts/badge.tsx'

function Call({ call, isAdmin }: { call: CallEvent; isAdmin: boolean }): VNode {
  const lines = (
    <>
      <span class="spread">
        <span>
          <b>{call.tool}</b> <code class="quiet">{call.arguments !== '{}' && call.arguments}</code>
        </span>
        <Badge status={call.status} />
      </span>
      {!call.recorded && <small class="warn">This call left no receipt.</small>}
    </>
  )
  return call.recorded && isAdmin ? (
    <a class="entry" href={linkTo('search', { call: call.tool_call_id })}>
      {lines}
    </a>
  ) : (
    <span class="entry">{lines}</span>
  )
}

/** The calls behind an answer. */
export function Evidence({ exchange, isAdmin }: { exchange: Exchange; isAdmin: boolean }): VNode {
  const { calls, runId } = exchange
  return (
    <>
      <h3>What was read</h3>
      <ol class="list" aria-label="What was read">
        {calls.map((call, index) => (
          <li key={index}>
            <Call call={call} isAdmin={isAdmin} />
          </li>
        ))}
      </ol>
      {isAdmin && <a href={linkTo('runs', { id: runId })}>Receipts</a>}
    </>
  )
}
