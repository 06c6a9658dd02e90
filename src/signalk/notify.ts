export interface Notification {
  /** `normal` ends it. */
  state: 'normal' | 'alert' | 'warn' | 'alarm' | 'emergency'
  /** A display or a speaker makes a noise only for `sound`. */
  method: readonly ('visual' | 'sound')[]
  message: string
}

/** Raises, changes or ends `notifications.purser.NAME` in Signal K. It never throws. */
export type Notify = (name: string, notification: Notification) => void

/** Where Purser's own notifications lie, which are no alarms of the boat's. */
export const OWN_NOTIFICATIONS = 'notifications.purser.'
