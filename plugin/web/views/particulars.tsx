import type { VNode } from 'preact'
import { capitalise } from '../../../src/base/text.ts'
import type {
  DeviceView,
  Particular,
  ParticularsChange,
  ParticularsReply,
} from '../../../src/features/particulars/api-types.ts'
import { apiUrl, post } from '../lib/api.ts'
import { useGet, useTask } from '../lib/use-request.ts'
import { Field, Form, type Values } from '../parts/form.tsx'
import { Icon } from '../parts/icon.tsx'
import { Path } from '../parts/path.tsx'
import { Loaded, Problem } from '../parts/states.tsx'

const ROUTE = '/sensors/particulars'

const TEXTS = {
  name: 'Name',
  capacity: 'Capacity',
  bow_height: 'Bow roller above the water',
  chain_length: 'Chain and rope aboard',
}
const MARKS = {
  is_generator: 'Is it a generator?',
  is_duplicate: 'Is it another tank’s duplicate?',
}

type Subject = { path?: string; label?: string } & Partial<
  Record<keyof typeof TEXTS, Particular<string>>
> &
  Partial<Record<keyof typeof MARKS, Particular<boolean>>>

function Mark(props: {
  question: string
  mark: Particular<boolean>
  onChange: (given: boolean | null) => void
}): VNode {
  const { question, mark, onChange } = props
  const choices = [
    ['Yes', true],
    ['No', false],
    [`Guess: ${mark.default ? 'yes' : 'no'}`, null],
  ] as const
  return (
    <div class="row" role="group" aria-label={question}>
      <small>{question}</small>
      <span class="chips">
        {choices.map(([word, given]) => (
          <button
            key={word}
            class="chip"
            aria-pressed={given === mark.given}
            onClick={() => onChange(given)}
          >
            {word}
          </button>
        ))}
      </span>
    </div>
  )
}

/** The particulars of one device, or of the boat herself. A default shows greyed in its empty field. */
function Editor({ subject, onSaved }: { subject: Subject; onSaved: () => void }): VNode {
  const save = useTask(async (change: ParticularsChange) => {
    const { display } = await post<{ display: string }>(ROUTE, { path: subject.path, ...change })
    onSaved()
    return display
  })
  const textOf = (name: string): Particular<string> | undefined =>
    subject[name as keyof typeof TEXTS]
  function send(values: Values): void {
    // A size is shown rounded, so one that was not touched must not be saved again.
    const changes = Object.entries(values)
      .map(([name, text]) => [name, text.trim() || null] as const)
      .filter(([name, given]) => given !== textOf(name)?.given)
    if (changes.length > 0) save.run(Object.fromEntries(changes))
  }
  return (
    <div class="stack">
      <Form class="inline-form" onSend={send}>
        {Object.entries(TEXTS).map(([name, label]) => {
          const text = textOf(name)
          const placeholder = text?.default ?? (name === 'name' ? subject.label : 'not known')
          return (
            text && (
              <Field key={name} initial={text.given ?? ''} {...{ name, label, placeholder }} />
            )
          )
        })}
        <button aria-disabled={save.isBusy}>Save</button>
      </Form>
      {Object.entries(MARKS).map(([name, question]) => {
        const mark = subject[name as keyof typeof MARKS]
        const onChange = (given: boolean | null): void => save.run({ [name]: given })
        return mark && <Mark key={name} {...{ question, mark, onChange }} />
      })}
      <Problem error={save.error} />
      {save.result && <small role="status">{save.result}</small>}
    </div>
  )
}

function remarksOn({ capacity, is_generator, is_duplicate }: DeviceView): string {
  const isSo = (mark?: Particular<boolean>): boolean => mark?.given ?? mark?.default ?? false
  const remarks = [
    capacity?.given ?? capacity?.default,
    isSo(is_generator) && 'generator',
    isSo(is_duplicate) && 'duplicate, not counted',
  ]
  return remarks.filter(Boolean).join(', ')
}

function Device({ device, onSaved }: { device: DeviceView; onSaved: () => void }): VNode {
  return (
    <details class="device">
      <summary>
        <span class="entry">
          <span>
            <b>{capitalise(device.label)}</b> <small>{remarksOn(device)}</small>
          </span>
          <small>
            <Path path={device.path} />
          </small>
        </span>
        <Icon name="down" />
      </summary>
      <Editor subject={device} onSaved={onSaved} />
    </details>
  )
}

/** What an admin can tell Purser once, so that it need not guess. */
export function Particulars(): VNode {
  const reply = useGet<ParticularsReply>(apiUrl(ROUTE))
  return (
    <details class="range">
      <summary>
        <Icon name="note" />
        <span>
          <b>Names and sizes</b> <small>Tell Purser about her gear</small>
        </span>
        <Icon name="down" />
      </summary>
      <div class="stack">
        <Loaded from={reply}>
          {({ devices, bow_height, chain_length }) => (
            <ul class="list">
              <li>
                <Editor subject={{ bow_height, chain_length }} onSaved={reply.reload} />
              </li>
              {devices.map((device) => (
                <li key={device.path}>
                  <Device device={device} onSaved={reply.reload} />
                </li>
              ))}
            </ul>
          )}
        </Loaded>
        <small>Empty a field to go back to what Signal K says.</small>
      </div>
    </details>
  )
}
