import type { Action } from '../src/receipts/actions/action.ts'
import type { Actions } from '../src/features/writes/actions.ts'
import { plain } from '../src/base/text.ts'
import type { Notification, Notify } from '../src/signalk/notify.ts'
import type { App } from './signalk.ts'
import { callerNameOf } from './logins.ts'

function noticeOf(app: App, [oldest, ...others]: Action[]): Notification {
  if (!oldest) return { state: 'normal', method: [], message: 'No write is waiting for approval.' }
  const more = others.length > 0 ? `, and ${others.length} more waiting` : ''
  // The proven login comes last in a caller's name, after whatever its client claims to be.
  const message =
    `Approve or reject on Purser’s review page: ${plain(callerNameOf(app, oldest.caller), 200)} asks to set ` +
    `${oldest.label} to ${oldest.valueText}${more}.`
  return { state: 'alert', method: ['visual', 'sound'], message }
}

/** Keeps one Signal K notification raised for as long as any write waits for approval. */
export function announceApprovals(app: App, actions: Actions, notify: Notify): void {
  actions.onWaiting((waiting) => notify('approval', noticeOf(app, waiting)))
}
