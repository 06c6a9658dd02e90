import { messageOf } from '../src/base/text.ts'
import { OWN_NOTIFICATIONS, type Notify } from '../src/signalk/notify.ts'
import type { App } from './signalk.ts'
import { PLUGIN_ID } from './status.ts'

interface PublishingApp extends App {
  handleMessage(id: string, delta: object): void
}

/** Sends a plain delta, which keeps one id for its path. `notifications.raise` would not. */
export function notifyThrough(app: App): Notify {
  return (name, value) => {
    const delta = { updates: [{ values: [{ path: OWN_NOTIFICATIONS + name, value }] }] }
    try {
      ;(app as PublishingApp).handleMessage(PLUGIN_ID, delta)
    } catch (error) {
      // Other plugins' listeners run inside that call, and their bugs must not become ours.
      app.error(`The ${name} notification failed: ${messageOf(error)}`)
    }
  }
}
