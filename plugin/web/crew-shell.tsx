import type { VNode } from 'preact'
import { capitalise } from '../../src/base/text.ts'
import { Heading } from './heading.tsx'
import { useAddress } from './lib/address.ts'
import { useGet } from './lib/use-request.ts'
import { SignOut } from './parts/sign-out.tsx'
import { Loaded } from './parts/states.tsx'
import { TopBar } from './parts/top-bar.tsx'
import { Sounding } from './sounding.tsx'
import { Tabs } from './tabs.tsx'
import { Ask } from './views/ask.tsx'
import { SignIn } from './views/sign-in.tsx'
import { useCrewProps } from './views/view.ts'
import { Watches } from './views/watches.tsx'
import { LinkDown } from './warnings.tsx'

/** With read-only access allowed, this is Signal K's name for everyone without a login. */
const GUEST = 'AUTO'

function CrewViews({ user, isCutOff }: { user: string; isCutOff: boolean }): VNode {
  const asked = useAddress()
  const address = { ...asked, view: asked.view === 'watches' ? 'watches' : 'ask' }
  const props = useCrewProps(false)
  return (
    <div class="with-tabs">
      <Sounding hasWatches={Boolean(props.watches.data?.watches.length)} />
      <TopBar />
      <Tabs address={address} isAdmin={false} />
      <main class="stack">
        <Heading title={capitalise(address.view)} address={address} />
        {isCutOff && <LinkDown />}
        {address.view === 'watches' ? <Watches {...props} /> : <Ask {...props} />}
        <SignOut user={user} />
      </main>
    </div>
  )
}

/** For whoever is not an admin: Ask and the watches if they are signed in, and else the way in. */
export function CrewShell(props: { isCutOff: boolean; onSignedIn: () => void }): VNode {
  const { isCutOff, onSignedIn } = props
  const login = useGet<{ username?: string; userLevel?: string }>('/skServer/loginStatus', 5000)
  const { username = GUEST, userLevel } = login.data ?? {}
  if (username !== GUEST && userLevel !== 'admin')
    return <CrewViews key={username} user={username} isCutOff={isCutOff} />

  function refresh(): void {
    login.reload()
    onSignedIn()
  }
  return (
    <div>
      <TopBar />
      <main class="stack">
        <h1 class="unseen">Purser</h1>
        {isCutOff && <LinkDown />}
        {/* A refresh that fails is the link's fault, which the page already shows. */}
        <Loaded from={login.data ? { ...login, error: undefined } : login}>
          {() => <SignIn onSignedIn={refresh} />}
        </Loaded>
      </main>
    </div>
  )
}
