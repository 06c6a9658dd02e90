import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'
import type { StatusReply } from '../../src/features/review/api-types.ts'
import { CrewShell } from './crew-shell.tsx'
import { apiUrl, type RequestError } from './lib/api.ts'
import { useGet } from './lib/use-request.ts'
import { AdminLink } from './parts/admin-link.tsx'
import { Empty, Waiting } from './parts/states.tsx'
import { TopBar } from './parts/top-bar.tsx'
import { Shell } from './shell.tsx'

function Unavailable({ error }: { error: RequestError }): VNode {
  const isStopped = error.status === 503
  return (
    <Empty icon="warning" title={isStopped ? 'Purser is not running' : 'Purser cannot be reached'}>
      <p role="alert">{error.message}</p>
      {isStopped && <AdminLink class="button">Open Purser’s settings</AdminLink>}
      <small>This page keeps trying.</small>
    </Empty>
  )
}

export function App(): VNode {
  const { data, error, reload } = useGet<StatusReply>(apiUrl('/status'), 5000)
  // Through a break in the Wi-Fi, the page stays as the boat's last answer left it.
  const isCutOff = error?.status === 0
  const refusal = useRef<RequestError | undefined>(undefined)
  if (!isCutOff) refusal.current = error
  if (data && !refusal.current) return <Shell status={data} isCutOff={isCutOff} />
  if (refusal.current?.status === 401) return <CrewShell isCutOff={isCutOff} onSignedIn={reload} />
  return (
    <div>
      <TopBar />
      <main>
        <h1 class="unseen">Purser</h1>
        {error ? <Unavailable error={error} /> : <Waiting />}
      </main>
    </div>
  )
}
