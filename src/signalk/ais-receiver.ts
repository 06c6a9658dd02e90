import { NEVER } from '../base/clock.ts'

/** Stands for the receiver among the remembered paths, since it publishes none of its own. */
export const AIS_RECEIVER = 'AIS'

/** What is known of the boat's AIS receiver, which shows itself only by other vessels' reports. */
export class AisReceiver {
  /** Monotonic time at which any other vessel's position last arrived. */
  heardAt = NEVER
  /** It has been heard, now or before a restart, and has not been forgotten since. */
  isFitted = false
  /** Is told when it is first heard. */
  onFound: (() => void) | undefined

  hear(now: number): void {
    this.heardAt = now
    if (this.isFitted) return
    this.isFitted = true
    this.onFound?.()
  }
}
