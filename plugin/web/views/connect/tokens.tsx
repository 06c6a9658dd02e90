import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { useGet, useTask } from '../../lib/use-request.ts'
import { AdminLink } from '../../parts/admin-link.tsx'
import { Badge } from '../../parts/badge.tsx'
import { Card } from '../../parts/card.tsx'
import { Copyable } from '../../parts/copyable.tsx'
import { Field, Form } from '../../parts/form.tsx'
import { Loaded, Problem } from '../../parts/states.tsx'
import {
  createToken,
  DEVICES_URL,
  isPursers,
  revokeToken,
  type Device,
  type NewToken,
} from './device-tokens.ts'

const SECURITY_URL = '/admin/#/security/settings'
const ACCESS: Record<string, string> = { readonly: 'Read-only', readwrite: 'Can ask for writes' }

function TokenRow({ device, onRevoked }: { device: Device; onRevoked: () => void }): VNode {
  const { clientId, description, permissions } = device
  const name = description || clientId
  const [isAsking, setAsking] = useState(false)
  const revoke = useTask(() => revokeToken(clientId).then(onRevoked))
  return (
    <li class="stack">
      <span class="spread">
        <span class="entry">
          <b>{name}</b>
          <small>
            {ACCESS[permissions] ?? permissions}, on receipts as {clientId}
          </small>
        </span>
        <button
          aria-label={`${isAsking ? 'Keep' : 'Revoke'} ${name}`}
          onClick={() => setAsking(!isAsking)}
        >
          {isAsking ? 'Keep' : 'Revoke'}
        </button>
      </span>
      {isAsking && (
        <span class="row">
          Its client will be cut off at once.
          <button class="primary" onClick={() => revoke.run()} aria-disabled={revoke.isBusy}>
            Revoke it
          </button>
        </span>
      )}
      <Problem error={revoke.error} />
    </li>
  )
}

export function Tokens(props: {
  /** The token that was just made. Nothing but this view holds it. */
  shown: NewToken | undefined
  onShow: (token: NewToken | undefined) => void
}): VNode {
  const { shown, onShow } = props
  const devices = useGet<Device[]>(DEVICES_URL, 10_000)
  const create = useTask(async (name: string, form: HTMLFormElement) => {
    onShow(await createToken(name).finally(devices.reload))
    form.reset()
  })
  function forget({ clientId }: Device): void {
    if (clientId === shown?.clientId) onShow(undefined)
    devices.reload()
  }
  return (
    <Card title="Token" aside={<Badge status="ok" label="Required" />}>
      {shown ? (
        <>
          <p role="status">
            This is the read-only token for <b>{shown.name}</b>. It is filled into the settings on
            this page. Copy them now: it is shown only this once.
          </p>
          <Copyable text={shown.token} label="the token" />
          <div class="row">
            <button onClick={() => onShow(undefined)}>Hide it</button>
          </div>
        </>
      ) : (
        <Form class="inline-form" onSend={({ name = '' }, form) => create.run(name.trim(), form)}>
          <Field label="Name of the client" name="name" placeholder="Chart table laptop" />
          <button class="primary" aria-disabled={create.isBusy}>
            Make a token
          </button>
        </Form>
      )}
      <Problem error={create.error} />
      {create.error?.status === 403 && (
        <AdminLink href={SECURITY_URL}>Open the Security settings</AdminLink>
      )}
      <Loaded from={devices}>
        {(all) =>
          all.some(isPursers) ? (
            <ul class="list" aria-label="Tokens">
              {all.filter(isPursers).map((device) => (
                <TokenRow key={device.clientId} device={device} onRevoked={() => forget(device)} />
              ))}
            </ul>
          ) : (
            <small>No device has a token yet from Purser.</small>
          )
        }
      </Loaded>
      <small>
        To let a client ask for writes, set watches or add notes, give it read/write under{' '}
        <AdminLink href="/admin/#/security/devices">Signal K’s devices</AdminLink>.
      </small>
    </Card>
  )
}

export function NoTokens(): VNode {
  return (
    <Card title="Token" aside={<Badge status="warning" label="None needed" />}>
      <p>
        Signal K’s security is off, so anyone on the boat’s network can connect and can read this
        page, and no write can be approved.
      </p>
      <AdminLink href={SECURITY_URL}>Turn security on</AdminLink>
    </Card>
  )
}
