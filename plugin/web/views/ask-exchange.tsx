import type { VNode } from 'preact'
import type { CallEvent, StoredVerdict } from '../../../src/features/ask/events.ts'
import { duration } from '../../../src/readings/notation.ts'
import { linkTo } from '../lib/address.ts'
import type { Exchange } from '../lib/conversation.ts'
import { minute } from '../lib/format.ts'
import { useSecondsSince } from '../lib/use-age.ts'
import { Badge } from '../parts/badge.tsx'
import { Card } from '../parts/card.tsx'
import { Cautions } from '../parts/cautions.tsx'
import { Icon } from '../parts/icon.tsx'
import { Notice } from '../parts/states.tsx'

/** Past this, an answer that is still on the screen must not pass for the present. */
const CURRENT_S = 120

const VERDICTS: Record<StoredVerdict, { status: string; label: string }> = {
  checked: { status: 'ok', label: 'Checked against the boat' },
  replaced: { status: 'ok', label: 'The boat’s own words' },
  boat_only: { status: 'ok', label: 'The boat’s own words' },
  planned: { status: 'ok', label: 'The boat’s own words' },
  unchecked: { status: 'unknown', label: 'Not from the boat, unchecked' },
}

export function VerdictBadge({ verdict }: { verdict: StoredVerdict }): VNode {
  return <Badge {...VERDICTS[verdict]} />
}

function Call({ call, isAdmin }: { call: CallEvent; isAdmin: boolean }): VNode {
  const lines = (
    <>
      <span class="spread">
        <span>
          <b>{call.tool}</b> <code class="quiet">{call.arguments !== '{}' && call.arguments}</code>
        </span>
        <Badge status={call.status} />
      </span>
      <small>{call.display}</small>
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
function Evidence({ exchange, isAdmin }: { exchange: Exchange; isAdmin: boolean }): VNode {
  const { calls, runId } = exchange
  return (
    <details class="ask-evidence">
      <summary>
        What was read <Icon name="down" />
      </summary>
      <ol class="list" aria-label="What was read">
        {calls.map((call, index) => (
          <li key={index}>
            <Call call={call} isAdmin={isAdmin} />
          </li>
        ))}
      </ol>
      {isAdmin && <a href={linkTo('runs', { id: runId })}>Receipts</a>}
    </details>
  )
}

export function ExchangeCard(props: {
  exchange: Exchange
  isAdmin: boolean
  onRetry: (() => void) | undefined
}): VNode {
  const { exchange, isAdmin, onRetry } = props
  const { question, askedAt, calls, facts, answer, failure, isCutShort, stop } = exchange
  const ageS = useSecondsSince(askedAt)
  const needsCrew = calls.some(
    ({ status }) => status === 'awaiting_approval' || status === 'unknown',
  )
  const hasWrite = calls.some(({ tool }) => tool === 'set_value')
  // The boat's sentences get a line each, so that the reading is not lost behind the alarms.
  const lines = !answer || answer.text === facts.join(' ') ? facts : [answer.text]
  const isOld = ageS >= CURRENT_S && lines.length > 0
  return (
    <Card title={question} aside={<time class="quiet">{minute(askedAt)}</time>}>
      {isOld && (
        <p class="ask-caution warn">
          <Icon name="clock" /> As it was {duration(ageS)} ago
        </p>
      )}
      <div class="stack" aria-live="polite">
        {answer && <Cautions warnings={answer.warnings} />}
        {lines.map((line) => (
          <p key={line} class={isOld ? 'answer quiet' : 'answer'}>
            {line}
          </p>
        ))}
        {failure && <Notice>{failure}</Notice>}
        {isCutShort && (
          <small>If you asked to switch something, that may still have happened.</small>
        )}
      </div>
      <div class="ask-actions">
        {answer && <VerdictBadge verdict={answer.verdict} />}
        {!answer && facts.length > 0 && <VerdictBadge verdict="boat_only" />}
        {stop && !answer && (
          <>
            <small role="status">
              {calls.length > 0 ? 'The model is working…' : 'Reading the boat…'}
            </small>
            <button onClick={stop}>Stop</button>
          </>
        )}
        {(failure ?? (isOld && !hasWrite)) && onRetry && (
          <button onClick={onRetry}>Ask again</button>
        )}
        {needsCrew && isAdmin && (
          <a class="button primary" href={linkTo('approvals')}>
            Open Approvals
          </a>
        )}
      </div>
      {calls.length > 0 && <Evidence exchange={exchange} isAdmin={isAdmin} />}
    </Card>
  )
}
