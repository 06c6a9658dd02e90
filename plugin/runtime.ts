import { join } from 'node:path'
import type { Logger } from 'pino'
import { Actions } from '../src/features/writes/actions.ts'
import { systemClock as clock } from '../src/base/clock.ts'
import type { Gate } from '../src/gate/gate.ts'
import { BodyBudget } from '../src/gate/load/body-budget.ts'
import { ReadLine } from '../src/gate/load/read-line.ts'
import type { History } from '../src/history/history.ts'
import { createLog } from '../src/base/log.ts'
import { createEndpoint, type McpEndpoint } from '../src/mcp/http.ts'
import { openRecords, startPurser, type Records } from '../src/host/purser.ts'
import { shore } from '../src/features/shore/index.ts'
import { writes } from '../src/features/writes/index.ts'
import type { PathMemory } from '../src/host/remembered-paths.ts'
import type { Vessel } from '../src/signalk/vessel.ts'
import { notes } from '../src/features/notes/index.ts'
import { watches } from '../src/features/watches/index.ts'
import { Watches } from '../src/features/watches/watches.ts'
import { loginOf } from './access.ts'
import { InProcessActuator } from './actuator.ts'
import { announceApprovals } from './approval-notice.ts'
import { notifyThrough } from './notify.ts'
import type { Settings } from './settings.ts'
import type { App } from './signalk.ts'
import { ForwardingStatus, showStatus } from './status.ts'
import { InProcessVessel } from './vessel.ts'

/** All that exists between one start of the plugin and its stop. */
export interface Runtime extends Records {
  readonly app: App
  readonly settings: Settings
  readonly log: Logger
  readonly vessel: Vessel
  readonly gate: Gate
  readonly pathMemory: PathMemory
  readonly history: History
  readonly actions: Actions
  readonly watches: Watches
  readonly endpoint: McpEndpoint
  readonly bodyBudget: BodyBudget
  readonly readLine: ReadLine
  stop(): Promise<void>
}

/** Lines go to the server's own log: warnings always, the rest with the plugin's debug switch. */
function serverLog(app: App): Logger {
  const write = (line: string): void => {
    if (/^\{"level":"(warn|error|fatal)"/.test(line)) app.error(line.trimEnd())
    else app.debug(line.trimEnd())
  }
  return createLog({ write }, app.debug.enabled ? 'debug' : 'info')
}

export async function startRuntime(app: App, settings: Settings): Promise<Runtime> {
  const log = serverLog(app)
  const records = openRecords({ file: join(app.getDataDirPath(), 'purser.sqlite') }, clock)
  const vessel = new InProcessVessel({ app, clock, log })
  const actions = new Actions({
    rules: settings.writes,
    timeoutMs: settings.writeTimeoutSeconds * 1000,
    actuator: new InProcessActuator(app),
    store: records.store,
    ledger: records.ledger,
    vessel,
    clock,
    log,
  })
  const notify = notifyThrough(app)
  announceApprovals(app, actions, notify)
  const forwarding = new ForwardingStatus()
  const kept = new Watches({
    ...records,
    vessel,
    notify,
    clock,
    log,
    loginOf: (principal) => loginOf(app, principal),
  })
  const extraFeatures = [
    watches(kept),
    notes(records),
    writes(actions),
    shore({ ...settings, onStatus: forwarding.set }),
  ]
  const purser = await startPurser({
    ...settings,
    ...records,
    extraFeatures,
    vessel,
    notify,
    clock,
    log,
  })
  const { gate, history, pathMemory } = purser
  const endpoint = createEndpoint({ service: gate, policy: settings, log })
  const readLine = new ReadLine(gate.tools)
  const status = showStatus(app, { ledger: records.ledger, history, forwarding }, settings)
  log.info({ database: records.store.file }, 'started')

  async function stop(): Promise<void> {
    status.hide()
    await actions.stop()
    await readLine.drain()
    await purser.stop()
    vessel.stop()
    await endpoint.close()
    log.info('stopped')
  }
  return {
    ...records,
    app,
    settings,
    log,
    vessel,
    gate,
    history,
    pathMemory,
    actions,
    watches: kept,
    endpoint,
    bodyBudget: new BodyBudget(),
    readLine,
    stop,
  }
}
