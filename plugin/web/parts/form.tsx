// No select or date input is used: a phone draws their pickers itself, in white.
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { messageOf } from '../../../src/base/text.ts'
import { Notice } from './states.tsx'

export type Values = Record<string, string>

/**
 * `onSend` gets each named field's text, and the name and value of the button that was pressed.
 * What it throws is shown below the form.
 */
export function Form(props: {
  class?: string
  onSend: (values: Values, form: HTMLFormElement) => void
  children: ComponentChildren
}): VNode {
  const [objection, setObjection] = useState<string>()
  function send(form: HTMLFormElement, button: HTMLElement | null): void {
    setObjection(undefined)
    try {
      props.onSend(Object.fromEntries(new FormData(form, button)) as Values, form)
    } catch (error) {
      setObjection(messageOf(error))
    }
  }
  return (
    <>
      <form
        class={props.class}
        noValidate
        onSubmit={(event) => {
          event.preventDefault()
          send(event.currentTarget, event.submitter)
        }}
      >
        {props.children}
      </form>
      {objection && <Notice>{objection}</Notice>}
    </>
  )
}

export function Field(props: {
  label: string
  name: string
  /** What it holds at first. Typing survives a refresh of the view. */
  initial?: string
  placeholder?: string | undefined
  autocomplete?: 'username' | 'current-password' | 'new-password'
  onType?: (text: string) => void
}): VNode {
  const { label, name, initial, placeholder, autocomplete = 'off', onType } = props
  return (
    <label class="field">
      <span>{label}</span>
      <input
        key={initial}
        {...(autocomplete.endsWith('password') ? { type: 'password' } : { type: 'text' })}
        {...{ name, placeholder, autocomplete }}
        defaultValue={initial}
        autocapitalize="none"
        spellcheck={false}
        onInput={(event) => onType?.(event.currentTarget.value)}
      />
    </label>
  )
}
