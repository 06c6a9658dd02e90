import type { ComponentChildren, VNode } from 'preact'

export function Card(props: {
  title: string
  /** A few words, or a link, across from the title. */
  aside?: ComponentChildren
  isUrgent?: boolean
  children: ComponentChildren
}): VNode {
  return (
    <section class={props.isUrgent ? 'card urgent' : 'card'} aria-label={props.title}>
      <div class="card-head">
        <h2>{props.title}</h2>
        {props.aside}
      </div>
      {props.children}
    </section>
  )
}

/** Labelled values. One that is null or undefined is left out. */
export function Facts({ of }: { of: Record<string, ComponentChildren> }): VNode {
  const known = Object.entries(of).filter(([, value]) => value !== null && value !== undefined)
  return (
    <dl class="facts">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}
