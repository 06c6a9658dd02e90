import type { VNode } from 'preact'
import type { StatusReply } from '../../src/features/review/api-types.ts'
import { AdminLink } from './parts/admin-link.tsx'
import { Notice } from './parts/states.tsx'

/** It floats over the page, so that its coming and going moves no button. */
export function LinkDown(): VNode {
  return (
    <div class="floating">
      <Notice>
        The link to the boat is down, so this page may be out of date, and no watch can sound on it.
        It keeps trying.
      </Notice>
    </div>
  )
}

export function Warnings({ status }: { status: StatusReply }): VNode {
  const { trouble, set_aside, settings_problems } = status
  return (
    <>
      {trouble && <Notice>Receipts cannot be saved or read: {trouble}.</Notice>}
      {set_aside && (
        <Notice>
          A corrupt database was set aside as {set_aside}. Earlier receipts are in that file.
        </Notice>
      )}
      {settings_problems.length > 0 && (
        <Notice>
          <p>These settings were refused, and have no effect:</p>
          {settings_problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
          <AdminLink>Open Purser’s settings</AdminLink>
        </Notice>
      )}
    </>
  )
}
