// Purser in this process, on real SQLite, for what a real server won't do on demand: fail, or let
// an hour pass.
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { metadataRegistry } from '@signalk/path-metadata'
import { createLog } from '../../src/base/log.ts'
import { openRecords, startPurser } from '../../src/host/purser.ts'
import { PathIndex } from '../../src/signalk/path-index.ts'
import { receiptsIn } from '../boat/receipts.ts'
import { handClock } from './clock.ts'
import { scratchDir } from './scratch.ts'
import { knownPathOperations } from '../../src/host/known-paths-table.ts'

/** Looking up thousands of made-up paths is slow, so tests keep those under `a.`. */
const standardMeta = (path) =>
  path.startsWith('a.') ? {} : metadataRegistry.getMetadata(`vessels.self.${path}`)

export const callerNamed = (name) => ({ name, account: name, mayWrite: false })

export async function inProcessPurser({
  file = join(scratchDir(), 'purser.sqlite'),
  ...options
} = {}) {
  const clock = options.clock ?? handClock()
  const meta = new Map()
  const index = new PathIndex({
    clock,
    selfContext: 'vessels.us',
    meta: (path) => ({ ...standardMeta(path), ...meta.get(path) }),
  })
  const vessel = {
    index,
    refresh: async () => {},
    converter: () => () => undefined,
    others: async () => [],
    ask: async () => undefined,
  }
  const records = openRecords({ file, driver: options.driver }, clock)
  const log = createLog({ write() {} })
  const policy = { backoffMs: 1, timeoutMs: 60_000, ...options.policy }
  // Saving the history takes a thread, so only the tests that ask for it keep one.
  const purser = await startPurser({
    keepHistory: false,
    ...records,
    vessel,
    log,
    ...options,
    clock,
    policy,
  })
  onTestFinished(() => purser.stop())

  const call = (tool, args, more) =>
    purser.gate.call({ tool, arguments: args, caller: callerNamed('crew'), ...more })
  return {
    ...records,
    ...purser,
    clock,
    file,
    vessel,
    meta,
    call,
    read: async (path) => (await call('read_sensor', { path })).result,
    send(values, { source = 'test', timestamp = new Date(clock.wall()).toISOString() } = {}) {
      const pairs = Object.entries(values).map(([path, value]) => ({ path, value }))
      index.hear({ updates: [{ $source: source, timestamp, values: pairs }] })
    },
    /** Waits for the worker first, so that a busy machine cannot hide a receipt. */
    async receipts() {
      await records.store.run(knownPathOperations.knownPaths, null)
      return receiptsIn(file, options.driver)
    },
  }
}
