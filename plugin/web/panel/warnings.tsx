import type { VNode } from 'preact'
import { capitalise, counted } from '../../../src/base/text.ts'
import type { Overview } from '../../../src/features/overview/overview-fields.ts'
import { words } from '../../../src/readings/labels.ts'

const LESSER = new Map([
  ['warn', 'Warning'],
  ['alert', 'Alert'],
])

/** Dangers, then alarms, then cautions. A bridge may relay an older plugin, which has no dangers. */
export function Warnings({ boat }: { boat: Partial<Overview> }): VNode | null {
  const { dangers = [], alarms = [], more_alarms: more = 0, cautions = [] } = boat
  if (dangers.length + alarms.length + cautions.length === 0) return null
  return (
    <ul class="warnings">
      {dangers.map(({ display }) => (
        <li key={display} class="danger">
          {display}
        </li>
      ))}
      {alarms.map(({ path, state, message }) => (
        <li key={path} class={LESSER.has(state) ? 'wary' : undefined}>
          <b>{LESSER.get(state) ?? capitalise(state)}</b>{' '}
          {message ?? words(path.replace(/^notifications\./, ''))}
        </li>
      ))}
      {more > 0 && (
        <li>
          <b>{counted(more, 'more alarm')}</b> not shown
        </li>
      )}
      {cautions.map((caution) => (
        <li key={caution} class="wary">
          <b>Caution</b> {caution}
        </li>
      ))}
    </ul>
  )
}
