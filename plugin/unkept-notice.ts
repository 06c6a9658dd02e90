import { counted } from '../src/base/text.ts'
import { ALL_WATCHES, KEPT_AGAIN, type Watches } from '../src/features/watches/watches.ts'
import type { Notify } from '../src/signalk/notify.ts'

/** Tells the crew when Purser has stopped for good while watches were set. It outlives each runtime. */
export class UnkeptNotice {
  readonly #notify: Notify
  #left: Watches['known'] = []
  #isRaised = false

  constructor(notify: Notify) {
    this.#notify = notify
  }

  /** Call when the plugin has stopped, for whatever reason. */
  remember(watches: Watches): void {
    this.#left = watches.known
  }

  raise(): void {
    // Once `stop` has resolved, the server drops every value that the plugin has sent.
    setImmediate(() => {
      // Nothing else could end these now. They sound again at the next start.
      for (const kept of this.#left) if (kept.watch.sounding) kept.hush()
      const count = this.#left.filter(({ watch }) => !watch.sounding?.isLast).length
      if (count === 0) return
      this.#isRaised = true
      const message = `Purser has stopped, so ${counted(count, 'watch is', 'watches are')} not being kept. Check it in Signal K’s Plugin Config.`
      this.#notify(ALL_WATCHES, { state: 'alarm', method: ['visual', 'sound'], message })
    })
  }

  /** Call when the plugin has started. */
  clear(): void {
    if (this.#isRaised) this.#notify(ALL_WATCHES, KEPT_AGAIN)
    this.#isRaised = false
    this.#left = []
  }
}
