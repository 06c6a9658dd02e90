import { actionRoutes } from './api/actions.ts'
import { askRoutes } from './api/ask.ts'
import { AskDesk } from './api/asker.ts'
import { chatRoutes } from './api/chat.ts'
import { modelRoutes } from './api/models.ts'
import { mountApi } from './api/mount.ts'
import { describeApi } from './api/openapi.ts'
import { openingRoute } from './api/opening.ts'
import { reviewRoutes } from './api/review.ts'
import { watchRoutes } from './api/watches.ts'
import { Lifecycle } from './lifecycle.ts'
import { mountMcp } from './routes.ts'
import { settingsForm } from './settings.ts'
import type { App, PluginRouter } from './signalk.ts'
import { PLUGIN_ID } from './status.ts'

export interface PurserPlugin {
  id: string
  name: string
  description: string
  schema(): object
  start(settings: unknown): void
  /** Older servers give no reason. */
  stop(why?: { reason?: string }): Promise<void>
  getOpenApi(): object
  registerWithRouter(router: PluginRouter): void
}

export default function purser(app: App): PurserPlugin {
  const lifecycle = new Lifecycle(app)
  const desk = new AskDesk(lifecycle.stopSignal)
  const api = [
    ...reviewRoutes,
    ...actionRoutes,
    ...watchRoutes,
    openingRoute,
    ...modelRoutes(desk),
    ...askRoutes(desk),
    ...chatRoutes(desk),
  ]
  return {
    id: PLUGIN_ID,
    name: 'Purser',
    description: 'Lets a local model read the instruments, with a receipt for every attempt.',
    schema: settingsForm,
    start: (settings) => lifecycle.start(settings),
    stop: (why) => lifecycle.stop(why?.reason),
    getOpenApi: () => describeApi(api),
    registerWithRouter(router) {
      mountMcp(router, lifecycle.current)
      mountApi(router, lifecycle.current, api)
    },
  }
}
