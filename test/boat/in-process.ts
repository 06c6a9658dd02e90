// The test boat without its process or its network: Signal K's own model, metadata, unit
// preferences and NMEA 0183 parser, with the plugin's adapter and real SQLite, on a hand-moved clock.
import { EventEmitter } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { InProcessVessel } from '../../plugin/vessel.ts'
import { createLog } from '../../src/base/log.ts'
import { notes } from '../../src/features/notes/index.ts'
import { watches } from '../../src/features/watches/index.ts'
import { Watches } from '../../src/features/watches/watches.ts'
import { openRecords, startPurser } from '../../src/host/purser.ts'
import { handClock } from '../support/clock.ts'
import { SELF, SERVER } from './config.ts'
import { receiptsIn } from './receipts.ts'

const fromServer = createRequire(join(SERVER, 'package.json'))
const { FullSignalK, getSourceId } = fromServer('@signalk/server-api')
const { getMetadata, metadataRegistry } = fromServer('@signalk/path-metadata')
const preferences = fromServer('./dist/unitpreferences')

/** The members of the server that Purser uses. A test may replace any, or add an API. */
function serverApp() {
  const signalk = new FullSignalK(SELF.replace('vessels.', ''))
  return Object.assign(new EventEmitter(), {
    signalk,
    selfContext: SELF,
    getMetadata,
    getPath: (path) => path.split('.').reduce((node, key) => node?.[key], signalk.retrieve()),
    getCourse: async () => ({ activeRoute: null, nextPoint: null, previousPoint: null }),
    convertToDisplayUnits(path, value) {
      const meta = getMetadata(`vessels.self.${path}`) ?? {}
      const units = preferences.resolvePathDisplayUnits(path, meta)
      return units ? preferences.convertWithDisplayUnits(units, value) : undefined
    },
  })
}

/** A login from which the ACLs hide whatever `hides(path, source, context)` picks. */
export function restrictedCaller(hides) {
  const acl = { allows: (_operation, context, path, source) => !hides(path, source, context) }
  return { name: 'guest', account: 'guest', principal: 'guest', mayWrite: false, acl }
}

/**
 * Metadata is global to a process, so a test file has one of these at a time. Call `stop`.
 * `withWatches` adds the plugin's watches and notes. `boat.notified` then holds what they raise, and
 * `boat.logins` the present rights of any principal that has not all. `prepare` is given the database's
 * path before Purser first opens it.
 */
export async function startInProcessBoat({
  clock = handClock(),
  parent = tmpdir(),
  withWatches = false,
  prepare = undefined,
  ...options
} = {}) {
  const dir = mkdtempSync(join(parent, 'purser-in-process-'))
  metadataRegistry.reset()
  preferences.setApplicationDataPath(dir)
  preferences.loadAll()
  const app = serverApp()
  const log = createLog({ write: (line) => process.stderr.write(line) }, 'error')
  const dbFile = join(dir, 'purser.sqlite')
  prepare?.(dbFile)
  let parser

  function notify(name, value) {
    boat.notified.push({ name, ...value })
    boat.send({ [`notifications.purser.${name}`]: value }, { source: 'signalk-purser' })
  }

  async function start() {
    const vessel = new InProcessVessel({ app, clock, log })
    const records = openRecords({ file: dbFile }, clock)
    const policy = { backoffMs: 1, timeoutMs: 60_000, ...options.policy }
    const loginOf = (principal) =>
      boat.logins.has(principal)
        ? boat.logins.get(principal)
        : { name: 'crew', account: 'crew', mayWrite: true }
    const kept = new Watches({ ...records, vessel, notify, clock, log, loginOf })
    // Saving the history takes a thread, so only the tests that ask for it keep one.
    const purser = await startPurser({
      keepHistory: false,
      ...options,
      ...(withWatches && {
        extraFeatures: [watches(kept), notes(records), ...(options.extraFeatures ?? [])],
      }),
      ...records,
      vessel,
      clock,
      log,
      policy,
    })
    Object.assign(boat, records, { vessel, purser, gate: purser.gate, watches: kept })
  }

  async function halt() {
    await boat.purser.stop()
    boat.vessel.stop()
  }

  const boat = {
    app,
    clock,
    dir,
    dbFile,
    notified: [],
    logins: new Map(),

    /** Fills in what the server does for a delta that leaves it out. */
    sendDeltas(deltas) {
      for (const { context = SELF, updates } of deltas) {
        const filled = updates.map((update) => ({
          ...update,
          $source: update.$source ?? (update.source ? getSourceId(update.source) : 'test'),
          timestamp: update.timestamp ?? new Date(clock.wall()).toISOString(),
        }))
        app.signalk.addDelta({
          context: context === 'vessels.self' ? SELF : context,
          updates: filled,
        })
      }
    },

    send(values, { source = 'test', timestamp, context } = {}) {
      const pairs = Object.entries(values).map(([path, value]) => ({ path, value }))
      boat.sendDeltas([{ context, updates: [{ $source: source, timestamp, values: pairs }] }])
    },

    sendMeta: (path, value) => boat.sendDeltas([{ updates: [{ meta: [{ path, value }] }] }]),

    /** Sentences go through the server's own parser. */
    sendNmea0183(sentences, label = 'nmea') {
      parser ??= new (fromServer('@signalk/nmea0183-signalk'))()
      for (const delta of sentences.map((sentence) => parser.parse(sentence)).filter(Boolean)) {
        for (const update of delta.updates) update.source = { ...update.source, label }
        boat.sendDeltas([delta])
      }
    },

    /** As when a plugin stops: the server drops the source's values, and sends no delta. */
    removeSource: (sourceRef) =>
      app.emit('serverevent', { type: 'SOURCEEVICTED', data: { sourceRef } }),

    inServer: async (work, argument) => work(app, argument),

    /** The gate's whole answer. `more` may hold a `caller`, `runId` or `signal`. */
    callRaw(tool, args = {}, more) {
      const caller = { name: 'crew', account: 'crew', mayWrite: false }
      return boat.gate.call({ tool, arguments: args, caller, ...more })
    },
    call: async (tool, args, more) => (await boat.callRaw(tool, args, more)).result,
    read: (path, more) => boat.call('read_sensor', { path }, more),
    receipts: () => receiptsIn(dbFile),

    /** Restarts Purser on the same files. With `empty`, the server's model is lost as well. */
    async restart({ empty = false } = {}) {
      await halt()
      if (empty) Object.assign(app, (({ signalk, getPath }) => ({ signalk, getPath }))(serverApp()))
      await start()
    },

    async stop() {
      await halt()
      rmSync(dir, { recursive: true, force: true })
    },
  }
  boat.send(
    { '': { name: 'Test boat', uuid: SELF.replace('vessels.', '') } },
    { source: 'defaults' },
  )
  await start()
  return boat
}
