import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { Card } from '../../parts/card.tsx'
import { Field, Form, type Values } from '../../parts/form.tsx'
import { EffectOutcome, useEffectCall } from './effect.tsx'

/** Each of `set_watch`'s arguments that a kind of watch takes, with its label and an example. */
type Fields = Record<string, readonly [label: string, example: string]>

const KINDS = {
  above: ['Goes over', { subject: ['Reading', 'true wind'], level: ['Level', '25 knots'] }],
  below: ['Goes under', { subject: ['Reading', 'depth'], level: ['Level', '3 metres'] }],
  changes: [
    'Changes',
    { subject: ['Reading', 'wind direction'], level: ['By, if measured', '20 degrees'] },
  ],
  on: ['Comes on', { subject: ['Gear', 'bilge pump'] }],
  off: ['Goes off', { subject: ['Gear', 'shore power'] }],
  vessel_within: ['A vessel nears', { level: ['Within', '2 miles'] }],
  danger: ['A danger', { subject: ['Which, or empty for any', 'anchor'] }],
  time: ['Reminder', { time: ['When', 'in 20 minutes'], message: ['Of what', 'check the lines'] }],
} satisfies Record<string, [name: string, Fields]>

type Kind = keyof typeof KINDS

export function NewWatch({ onSet }: { onSet: () => void }): VNode {
  const [when, setWhen] = useState<Kind>('above')
  const set = useEffectCall(onSet)
  function send(values: Values): void {
    const typed = Object.entries(values).filter(([, text]) => text.trim() !== '')
    set.run('/watches', { when, ...Object.fromEntries(typed) })
  }
  const fields: Fields = KINDS[when][1]
  return (
    <Card title="New watch">
      <div class="chips" role="group" aria-label="Kind of watch">
        {Object.entries(KINDS).map(([kind, [name]]) => (
          <button
            key={kind}
            class="chip"
            aria-pressed={kind === when}
            onClick={() => setWhen(kind as Kind)}
          >
            {name}
          </button>
        ))}
      </div>
      <Form key={when} class="inline-form" onSend={send}>
        {Object.entries(fields).map(([name, [label, placeholder]]) => (
          <Field key={name} {...{ name, label, placeholder }} />
        ))}
        <button class="primary" aria-disabled={set.isBusy}>
          Set
        </button>
      </Form>
      <EffectOutcome of={set} />
      <small>Or tell Ask: “Wake me if the wind goes over 25 knots.”</small>
    </Card>
  )
}
