import type { ComponentChildren, VNode } from 'preact'
import { TOKEN_PLACEHOLDER, type ClientSetup } from '../../../../src/features/connect/clients.ts'
import { linkTo, type Query } from '../../lib/address.ts'
import { Card } from '../../parts/card.tsx'
import { Copyable } from '../../parts/copyable.tsx'

export function ClientSettings(props: {
  title: string
  setups: readonly ClientSetup[]
  query: Query
  /** The part of the address that says which of them is chosen. */
  parameter: 'chat' | 'client'
  children: ComponentChildren
}): VNode {
  const { title, setups, query, parameter } = props
  const chosen = setups.find(({ id }) => id === query[parameter]) ?? setups[0]
  return (
    <Card title={title}>
      {props.children}
      <div class="chips">
        {setups.map((setup) => (
          <a
            key={setup.id}
            class="chip"
            aria-current={setup === chosen}
            href={linkTo('connect', { ...query, [parameter]: setup.id })}
          >
            {setup.name}
          </a>
        ))}
      </div>
      {chosen && (
        <>
          <p>
            {chosen.where}{' '}
            {chosen.settings.includes(TOKEN_PLACEHOLDER) &&
              `Make a token on this page, and it takes the place of ${TOKEN_PLACEHOLDER}.`}
          </p>
          <Copyable text={chosen.settings} label={`the settings for ${chosen.name}`} />
          {chosen.note && <small>{chosen.note}</small>}
        </>
      )}
    </Card>
  )
}
