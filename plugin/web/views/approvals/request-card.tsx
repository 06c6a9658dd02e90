import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { sentences } from '../../../../src/base/text.ts'
import { writeStatus } from '../../../../src/features/review/status-text.ts'
import type { ActionRecord } from '../../../../src/receipts/actions/record.ts'
import type { Age } from '../../lib/use-age.ts'
import { Badge } from '../../parts/badge.tsx'
import { Icon } from '../../parts/icon.tsx'
import { titleOf } from '../../parts/write.tsx'
import { Account, isFramedByStranger, OwnTabLink } from './account.tsx'
import { useDecision, type Decision } from './use-decision.ts'
import { useSteady } from './use-steady.ts'

const NOUNS = { approve: 'approval', reject: 'rejection' }

function waitingText({ expires_in_s }: ActionRecord, decision: Decision, age: Age): string {
  const { verb, isSending, error } = decision
  if (verb && isSending) return `Sending your ${NOUNS[verb]}…`
  if (error && error.status !== 0) return error.message
  const unanswered = verb && error && `No answer came to your ${NOUNS[verb]}.`
  if (age.silence) {
    return sentences(unanswered, `Not known whether it is still waiting: ${age.silence}.`)
  }
  const left = expires_in_s === null ? null : Math.max(0, Math.round(expires_in_s - age.seconds))
  return sentences(
    unanswered ? `${unanswered} It is still waiting.` : 'Nothing is sent unless you approve.',
    left !== null && `Lapses in ${left} s.`,
  )
}

function decidedText({ status, display }: ActionRecord, { verb }: Decision): string {
  const isTooLate = verb === 'reject' && status !== 'refused'
  return sentences(isTooLate && 'Your rejection came too late.', display)
}

function Buttons({ decision }: { decision: Decision }): VNode {
  const row = useRef<HTMLDivElement>(null)
  const mayApprove = useSteady(row) && !decision.isSending
  return (
    <div class="decision" ref={row}>
      <button onClick={() => decision.send('reject')}>
        <Icon name="cross" /> Reject
      </button>
      <button
        class="primary"
        aria-disabled={!mayApprove}
        onClick={() => mayApprove && decision.send('approve')}
      >
        <Icon name="tick" /> Approve
      </button>
    </div>
  )
}

/** A write that is or was waiting for approval. Its height is fixed, whatever it comes to say. */
export function RequestCard(props: {
  action: ActionRecord
  age: Age
  onChange: () => void
}): VNode {
  const { action: listed, age, onChange } = props
  const decision = useDecision(listed.action_id, onChange)
  // The reply to a decision can get through while the list does not.
  const action = (listed.status === 'awaiting_approval' && decision.reply) || listed
  const isWaiting = action.status === 'awaiting_approval'
  const isInDoubt = age.silence && (isWaiting || action.status === 'pending')
  const status = isWaiting && decision.isSending ? 'sending' : isInDoubt ? 'not_known' : undefined
  return (
    <section class={`card request ${isWaiting ? 'urgent' : ''}`} aria-label={titleOf(action)}>
      <div class="entry">
        <div class="spread">
          <h2>{titleOf(action)}</h2> <Badge status={status ?? writeStatus(action)} />
        </div>
        {/* A screen reader would speak the countdown without end. */}
        <p role="status" aria-live={decision.verb || !isWaiting ? 'polite' : 'off'}>
          {isWaiting ? waitingText(action, decision, age) : decidedText(action, decision)}
        </p>
        <Account action={action} />
      </div>
      {isWaiting && (isFramedByStranger() ? <OwnTabLink /> : <Buttons decision={decision} />)}
    </section>
  )
}
