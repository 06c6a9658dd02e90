// What Purser costs the boat: the instruments' throughput, memory, card wear and download.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { startBoat } from '../../test/boat/boat.ts'
import { INSTALLED, ROOT, TARBALL } from '../../test/boat/package.ts'
import { aisReport } from '../../test/fixtures/traffic.ts'
import { mcpCall, median, report, restGet, untilUnderWay } from '../measure.ts'

const MIB = 1024 * 1024
const BURSTS = 40
/** V8 compiles the plugin's code anew after each of its starts. */
const WARM_UP_BURSTS = 10
const ROUNDS = 5
const SPEED = { path: 'navigation.speedOverGround' }

/** One round differs from the next, so this gives the median of several, and their range. */
async function reportRounds(label, measure, { unit, ...target }) {
  const values = []
  for (let round = 0; round < ROUNDS; round++) values.push(await measure())
  report(label, median(values), { unit, ...target })
  report(`The least of ${ROUNDS} rounds`, Math.min(...values), { unit })
  report(`The most of ${ROUNDS} rounds`, Math.max(...values), { unit })
}

/** Milliseconds that the server takes over a burst of deltas: mostly own instruments, some AIS. */
function deltaBurst(app) {
  const own = (n) => [
    { path: 'navigation.speedOverGround', value: n % 7 },
    { path: `electrical.batteries.${n % 20}.voltage`, value: 12 + (n % 10) / 10 },
  ]
  const start = performance.now()
  for (let n = 1; n <= 2000; n++) {
    const isAis = n % 11 === 0
    const context = isAis ? `vessels.urn:mrn:imo:mmsi:${230000000 + (n % 200)}` : undefined
    const values = isAis
      ? [{ path: 'navigation.position', value: { latitude: 60, longitude: 24 } }]
      : own(n)
    app.handleMessage('bench', { context, updates: [{ $source: 'bench', values }] })
  }
  return performance.now() - start
}

/** Two servers take bursts in turn, so that a slow moment of the machine hits both. */
async function throughputRatio(plain, fitted) {
  await Promise.all([plain.configure({}, { enabled: false }), fitted.configure({})])
  await setTimeout(700)
  const ratios = []
  for (let burst = -WARM_UP_BURSTS; burst < BURSTS; burst++) {
    const ms = new Map()
    for (const boat of burst % 2 ? [plain, fitted] : [fitted, plain])
      ms.set(boat, await boat.inServer(deltaBurst))
    if (burst >= 0) ratios.push(ms.get(plain) / ms.get(fitted))
  }
  return median(ratios)
}

/** In each round the servers swap roles, since one process can be faster than its twin. */
async function throughput() {
  const [one, other] = await Promise.all([startBoat(), startBoat()])
  const round = async () =>
    Math.sqrt((await throughputRatio(one, other)) * (await throughputRatio(other, one)))
  await reportRounds('Delta throughput with the plugin recording ÷ without it', round, {
    atLeast: 0.93,
  })
  await Promise.all([one.stop(), other.stop()])
}

async function setWatch(boat, request) {
  const { status, display } = (await mcpCall(boat.mcpUrl, 'set_watch', request)).structuredContent
  if (status !== 'set') throw new Error(display)
}

/** Fifty watches that stay quiet: most on paths that every burst sends, and some on the traffic. */
async function setWatches(boat) {
  const own = { 'navigation.position': { latitude: 59, longitude: 22 } }
  await boat.send(own)
  await boat.inServer(deltaBurst)
  const banks = Array.from({ length: 20 }, (_, n) => `electrical.batteries.${n}.voltage`)
  for (const path of [...Object.keys(own), SPEED.path, ...banks]) {
    await boat.sendMeta(path, { timeout: 3600 })
  }
  const requests = [
    ...banks.map((subject) => ({ when: 'above', subject, level: '15 V' })),
    ...banks.map((subject) => ({ when: 'below', subject, level: '11 V' })),
    ...[20, 21, 22, 23, 24].map((knots) => ({
      when: 'above',
      subject: SPEED.path,
      level: `${knots} kn`,
    })),
    ...[1, 2, 3].map((miles) => ({ when: 'vessel_within', level: `${miles} nmi` })),
    { when: 'danger' },
    { when: 'time', time: 'in 6 hours' },
  ]
  for (const request of requests) await setWatch(boat, request)
}

/** The share of one core that a server takes while it is sent nothing. */
async function idleShare(boat) {
  const usedMs = () =>
    boat.inServer(() => (({ user, system }) => (user + system) / 1000)(process.cpuUsage()))
  const before = await usedMs()
  await setTimeout(20_000)
  return ((await usedMs()) - before) / 20_000
}

/** As `throughput`, on boats that keep 50 watches among 2,000 AIS targets. */
async function watchThroughput() {
  const boats = await Promise.all([startBoat(), startBoat()])
  const [one, other] = boats
  const targets = Array.from({ length: 2000 }, (_, n) =>
    aisReport(231000000 + n, { at: [59.3 + (n % 50) / 100, 22 + n / 4000], sog: 8, cog: 0 }),
  )
  const sendTargets = () => Promise.all(boats.map((boat) => boat.sendDeltas(targets)))
  await sendTargets()
  await setWatches(one)
  await setTimeout(5000)
  const [keeping, without] = await Promise.all(boats.map(idleShare))
  report(
    'Share of a core that 50 watches take, among 2,000 AIS targets',
    100 * (keeping - without),
    { unit: '%' },
  )
  await setWatches(other)
  const round = async () => {
    await sendTargets()
    return Math.sqrt((await throughputRatio(one, other)) * (await throughputRatio(other, one)))
  }
  await reportRounds('Delta throughput with the plugin and 50 watches ÷ without it', round, {})
  await Promise.all(boats.map((boat) => boat.stop()))
}

/** Two servers side by side get the same number of requests, and then a rest. */
async function addedMib() {
  // The tests' compile cache stays in memory, and a boat has none.
  const options = {
    recording: 'plaka',
    env: { NODE_DISABLE_COMPILE_CACHE: '1' },
    nodeFlags: ['--expose-gc'],
  }
  const [plain, fitted] = await Promise.all([
    startBoat({ ...options, purser: false }),
    startBoat(options),
  ])
  await Promise.all([plain, fitted].map(untilUnderWay))
  const calls = [
    ['read_sensor', SPEED],
    ['read_sensor', { path: 'how deep is it' }],
    ['vessel_status', {}],
    ['get_local_time', {}],
    ['get_history', { path: 'is the wind building?' }],
    ['get_events', {}],
    ['start_search', { keyword: 'wind' }],
  ]
  for (let n = 0; n < 3000; n++) {
    await restGet(plain)
    await mcpCall(fitted.mcpUrl, ...calls[n % calls.length])
  }
  // The full collection stands in for the one that V8 makes by itself after some idle minutes.
  const atRest = async (boat) => {
    for (let round = 0; round < 6; round++) {
      await boat.inServer(() =>
        globalThis.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' }),
      )
      await setTimeout(3000)
    }
    return boat.inServer(() => process.memoryUsage.rss())
  }
  const [without, withPurser] = await Promise.all([plain, fitted].map(atRest))
  await Promise.all([plain.stop(), fitted.stop()])
  return (withPurser - without) / MIB
}

/** The kernel's count of what the server sent to storage, checkpoints and indexing included. */
async function wear() {
  const boat = await startBoat({ recording: 'plaka', parent: join(ROOT, '.cache') })
  const written = () =>
    Number(/^write_bytes: (\d+)/m.exec(readFileSync(`/proc/${boat.pid}/io`, 'utf8'))[1])
  await untilUnderWay(boat)
  await setWatch(boat, { when: 'above', subject: SPEED.path, level: '30 kn' })
  await setWatch(boat, { when: 'time', time: 'in 6 hours' })
  await setTimeout(20_000)
  const beforeRest = written()
  await setTimeout(30_000)
  report(
    'Bytes written in 30 idle seconds with two watches, between saves',
    written() - beforeRest,
    {
      atMost: 0,
    },
  )

  const beforeCalls = written()
  for (let n = 0; n < 3000; n++) await mcpCall(boat.mcpUrl, 'read_sensor', SPEED)
  report('Written per lone receipt', (written() - beforeCalls) / 3000 / 1000, {
    atMost: 18,
    unit: 'KB',
  })
  await boat.stop()
}

function sizeOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((f) =>
    f.isFile(),
  )
  return files.reduce((sum, { parentPath, name }) => sum + statSync(join(parentPath, name)).size, 0)
}

export default async function footprint() {
  report('Tarball', statSync(TARBALL).size / MIB, { unit: 'MiB' })
  report('Installed, without the optional better-sqlite3', sizeOf(INSTALLED) / MIB, { unit: 'MiB' })
  report('Installed, with it', sizeOf(join(INSTALLED, '..')) / MIB, { unit: 'MiB' })
  await throughput()
  await watchThroughput()
  await reportRounds('Memory added to Signal K, at rest after use', addedMib, {
    unit: 'MiB',
  })
  await wear()
}
