import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import {
  CHAT_OR_MCP,
  chatSetups,
  clientSetups,
  TOKEN_PLACEHOLDER,
} from '../../../src/features/connect/clients.ts'
import { Facts } from '../parts/card.tsx'
import { Copyable } from '../parts/copyable.tsx'
import { ClientSettings } from './connect/client-settings.tsx'
import type { NewToken } from './connect/device-tokens.ts'
import { ModelCard } from './connect/model.tsx'
import { NoTokens, Tokens } from './connect/tokens.tsx'
import type { ViewProps } from './view.ts'

export function Connect({ address: { query }, status }: ViewProps): VNode {
  const [shown, setShown] = useState<NewToken>()
  const token = status.security ? (shown?.token ?? TOKEN_PLACEHOLDER) : undefined
  const access = { url: location.origin, token }
  const isLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)
  const elsewhere = isLoopback && (
    <small>From another computer, put this one’s address in place of {location.hostname}.</small>
  )
  return (
    <>
      <div class="columns">
        <ClientSettings
          title="Ask from a chat program"
          setups={chatSetups(access)}
          query={query}
          parameter="chat"
        >
          <p>{CHAT_OR_MCP}</p>
          {elsewhere}
        </ClientSettings>
        {status.security ? <Tokens shown={shown} onShow={setShown} /> : <NoTokens />}
      </div>
      <ClientSettings
        title="Tools for an MCP client"
        setups={clientSetups(access)}
        query={query}
        parameter="client"
      >
        <Copyable text={location.origin + status.endpoint} label="the endpoint" />
        {elsewhere}
        <Facts of={{ Writes: status.writes_enabled ? 'Only to the listed paths' : 'Off' }} />
      </ClientSettings>
      <ModelCard />
    </>
  )
}
