import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { writeStatus } from '../../../../src/features/review/status-text.ts'
import type { ActionRecord } from '../../../../src/receipts/actions/record.ts'
import { post } from '../../lib/api.ts'
import { useTask } from '../../lib/use-request.ts'
import { Badge } from '../../parts/badge.tsx'
import { Card } from '../../parts/card.tsx'
import { Field, Form, type Values } from '../../parts/form.tsx'
import { Icon } from '../../parts/icon.tsx'
import { Notice } from '../../parts/states.tsx'
import { titleOf } from '../../parts/write.tsx'
import { Account, isFramedByStranger, OwnTabLink } from './account.tsx'
import { useSteady } from './use-steady.ts'

const FINDINGS = { done: 'It happened', failed: 'It did not', unclear: 'Can’t tell' }

interface Props {
  action: ActionRecord
  onChange: () => void
}

function FindingForm({ action, onChange }: Props): VNode {
  const send = useTask(({ found, note }: Values) => {
    const path = `/actions/${encodeURIComponent(action.action_id)}/note`
    return post(path, { found, note: note?.trim() || undefined }).finally(onChange)
  })
  const row = useRef<HTMLDivElement>(null)
  const maySend = useSteady(row) && !send.isBusy
  const { error } = send
  if (isFramedByStranger()) return <OwnTabLink />
  return (
    <Form class="stack" onSend={(values) => maySend && send.run(values)}>
      <Field label="What the crew found" name="note" placeholder="A note, if you like" />
      {/* Enter presses a form's first button. That must not settle a write. */}
      <button hidden disabled />
      <div class="decision" ref={row}>
        {Object.entries(FINDINGS).map(([found, label]) => (
          <button key={found} aria-disabled={!maySend} name="found" value={found}>
            {label}
          </button>
        ))}
      </div>
      {send.isBusy && <small role="status">Sending…</small>}
      {error && (
        <Notice>
          {error.status === 0 ? 'No answer came, so the note may not be saved.' : error.message}
        </Notice>
      )}
    </Form>
  )
}

/** A write that is or was unknown. The form outlasts that, so no news can take a half-typed note. */
export function FindingCard({ action, onChange }: Props): VNode {
  return (
    <Card
      title={titleOf(action)}
      isUrgent={action.status === 'unknown'}
      aside={<Badge status={writeStatus(action)} />}
    >
      {action.disputed && <Notice>The device’s late reply goes against the crew’s finding.</Notice>}
      <p role="status">{action.display}</p>
      <div class="entry">
        <Account action={action} />
      </div>
      <FindingForm action={action} onChange={onChange} />
    </Card>
  )
}

/** For a write that was unknown once, and has been settled since. */
export function Correction(props: Props): VNode {
  return (
    <details class="more-filters">
      <summary>
        {props.action.note ? 'Correct the finding' : 'Add what the crew found'} <Icon name="down" />
      </summary>
      <FindingForm {...props} />
    </details>
  )
}
