import { dig } from '../src/base/json.ts'
import { messageOf } from '../src/base/text.ts'
import { isTooOldForPlugin, OLDEST_SERVER } from '../src/base/version.ts'
import { notifyThrough } from './notify.ts'
import { startRuntime, type Runtime } from './runtime.ts'
import { parseSettings } from './settings.ts'
import type { App } from './signalk.ts'
import { UnkeptNotice } from './unkept-notice.ts'

const STOPPED = 'Purser is stopped. Enable it in Signal K under Plugin Config.'
const RESTARTING = 'Purser is restarting. Try again in a few seconds.'

function checkServer({ config: { version } }: App): void {
  if (!isTooOldForPlugin(version)) return
  throw new Error(`Purser needs Signal K ${OLDEST_SERVER} or later; this is ${version}.`)
}

/** The server does not await `start`, and may call `stop` twice, so the steps queue up here. */
export class Lifecycle {
  readonly #app: App
  readonly #unkept: UnkeptNotice
  #state: Promise<Runtime | string> = Promise.resolve(STOPPED)
  #stopping = new AbortController()

  constructor(app: App) {
    this.#app = app
    this.#unkept = new UnkeptNotice(notifyThrough(app))
  }

  /** The running plugin, or else the reason why it is not. Waits out a start or stop. */
  readonly current = (): Promise<Runtime | string> => this.#state

  /** Fires when the plugin that is running now begins to stop. */
  readonly stopSignal = (): AbortSignal => this.#stopping.signal

  start(saved: unknown): void {
    this.#state = this.stop()
      .then(async () => {
        checkServer(this.#app)
        this.#stopping = new AbortController()
        const runtime = await startRuntime(this.#app, parseSettings(saved))
        this.#unkept.clear()
        return runtime
      })
      .catch((error: unknown) => {
        this.#app.setPluginError(messageOf(error))
        this.#unkept.raise()
        return `Purser could not start. ${messageOf(error)}`
      })
  }

  async stop(why?: string): Promise<void> {
    // The server saves the settings first, so a plugin that is still enabled will start again.
    const reason = dig(this.#app.readPluginOptions(), 'enabled') === true ? RESTARTING : STOPPED
    this.#state = this.#state.then(async (runtime) => {
      if (typeof runtime === 'string') return reason
      this.#stopping.abort()
      await runtime.stop().catch((error: unknown) => this.#app.error(messageOf(error)))
      this.#unkept.remember(runtime.watches)
      if (reason === STOPPED || why === 'disable') this.#unkept.raise()
      return reason
    })
    await this.#state
  }
}
