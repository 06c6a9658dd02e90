import type { VNode } from 'preact'
import { request } from '../lib/api.ts'
import { useTask } from '../lib/use-request.ts'
import { AdminLink } from '../parts/admin-link.tsx'
import { Field, Form, type Values } from '../parts/form.tsx'
import { Empty, Problem } from '../parts/states.tsx'

/** Signal K's own login, from our form: its page is white, which would spoil a night watch. */
export function SignIn({ onSignedIn }: { onSignedIn: () => void }): VNode {
  const signIn = useTask(async (body: Values) => {
    await request('/signalk/v1/auth/login', { body })
    onSignedIn()
  })
  const back = encodeURIComponent(location.pathname + location.hash)

  return (
    <Empty icon="anchor" title="Sign in to Signal K">
      <p>
        Anyone with a login can ask the boat and hear her watches. Only an admin can read receipts
        and approve writes.
      </p>
      <Form class="stack" onSend={signIn.run}>
        <Field label="User name" name="username" autocomplete="username" />
        <Field label="Password" name="password" autocomplete="current-password" />
        <Problem error={signIn.error} />
        <button class="primary" aria-disabled={signIn.isBusy}>
          Sign in
        </button>
      </Form>
      <AdminLink href={`/admin/#/login?redirect=${back}`}>Use Signal K’s login page</AdminLink>
    </Empty>
  )
}
