// Signal K, in a 512 MB heap, under 200 parallel calls of every tool on a boat that has a
// 50,000-point value, 20,000 targets and 20,000 remembered paths.
import { READ_TOOLS } from '../../src/host/features.ts'
import { fleet, HEAVY_CALLS, startCrowdedBoat } from '../../test/fixtures/crowded-boat.ts'
import { holdOf, longestHoldUntilIdle } from '../loop-hold.ts'
import { dropConnections, interleave, mcpCall, median, report, restGet } from '../measure.ts'

const SIZE = { points: 50_000, targets: 20_000, remembered: 20_000 }
const PARALLEL = 200
const ROUNDS = 5
const TARGET = { atMost: 30 }
const LIGHT = 'electrical.switches.deckLight.state'
const TOOLS = [...READ_TOOLS.map(({ name }) => name), 'set_value', 'check_action']

export default async function overload() {
  const restAlone = await withCrowdedBoat({ purser: false }, serverAlone)
  const settings = { writes: [{ path: LIGHT, values: [0, 1], approval: false, perMinute: 1000 }] }
  let startMs
  const onStarted = async (boat) => (startMs = await longestHoldUntilIdle(boat))
  await withCrowdedBoat({ settings, onStarted }, async (boat) => {
    await boat.inServer(fitRelay, LIGHT)
    const holds = await oneByOne(boat)
    // After the calls, since each GET leaves 8 KB of garbage whose collection they would be charged.
    const rest = Math.min(restAlone, await timeRest(boat))
    report('The REST GET itself, on the quicker of the two servers', rest, { unit: 'ms' })
    report('Cataloguing the remembered paths: longest loop hold ÷ REST GET', startMs / rest, TARGET)
    reportCalls(holds, rest)
    await inParallel(boat, rest)
  })
}

async function withCrowdedBoat(options, measure) {
  const boat = await startCrowdedBoat({ ...SIZE, ...options, nodeFlags: ['--expose-gc'] })
  try {
    await settle(boat)
    return await measure(boat)
  } catch (error) {
    throw new Error(`Signal K said:\n${boat.output.slice(-2000)}`, { cause: error })
  } finally {
    await boat.stop()
  }
}

/** Finishes the work that the set-up has left, which would otherwise fall into the first calls. */
async function settle(boat) {
  await longestHoldUntilIdle(boat)
  // Moving the new targets to the old generation takes 15 to 20 ms, even without Purser. No full collection is made.
  await boat.inServer(() => [1, 2].forEach(() => globalThis.gc({ type: 'minor' })))
  // It loads its text decoders for its first POST, and compiles its routes' patterns for the second.
  for (let posts = 0; posts < 2; posts++)
    await boat.fetch('/no-such-route', { method: 'POST', body: {} })
}

const allAtOnce = (request) => Promise.all(Array.from({ length: PARALLEL }, request))
/** Opens fresh connections, so that the requests of the next burst do arrive together. */
async function reconnect(boat) {
  dropConnections()
  await allAtOnce(() => restGet(boat))
}

const longest = (holds, key) => Math.max(...holds.map((hold) => hold[key]))

/** A route that is still being compiled takes twice as long, which would flatter every ratio. */
async function timeRest(boat) {
  return (await interleave({ rest: () => restGet(boat) }, { warmUp: 5000 })).rest
}

/** Reports how long the server holds its own loop, and gives the time of its REST GET. */
async function serverAlone(boat) {
  const rest = await timeRest(boat)
  const bursts = []
  for (let round = 0; round < TOOLS.length; round++) {
    await reconnect(boat)
    bursts.push(await holdOf(boat, () => allAtOnce(() => restGet(boat))))
  }
  reportBursts(`No Purser, ${PARALLEL} GETs at once`, bursts, rest)

  const reports = fleet(SIZE.targets)
  const { pauseMs } = await holdOf(boat, async () => {
    for (let round = 0; round < ROUNDS; round++)
      for (const delta of reports) await boat.sendDeltas([delta])
  })
  report('No Purser, the targets reporting: longest collection ÷ REST GET', pauseMs / rest)
  return rest
}

function reportBursts(what, holds, rest, target) {
  const medianMs = median(holds.map(({ ms }) => ms))
  report(`${what}: longest loop hold ÷ REST GET, median`, medianMs / rest, target)
  report(`${what}: the same, worst`, longest(holds, 'ms') / rest, target)
}

/** Runs in the server. */
function fitRelay(app, path) {
  app.registerActionHandler('vessels.self', path, 'relay', (_context, _path, value) => {
    app.handleMessage('relay', { updates: [{ values: [{ path, value }] }] })
    return { state: 'COMPLETED', statusCode: 200 }
  })
}

let writes = 0
let lastAction
let lastSearch
const writeOutcomes = []

function argumentsOf(tool) {
  if (tool === 'set_value') return { path: LIGHT, value: String(writes++ % 2) }
  if (tool === 'get_next_page' && lastSearch) return { search_id: lastSearch, cursor: 5000 }
  return tool === 'check_action' ? { action_id: lastAction } : (HEAVY_CALLS[tool] ?? {})
}

async function call(boat, tool) {
  const { structuredContent: result } = await mcpCall(boat.mcpUrl, tool, argumentsOf(tool))
  if (result.status === 'done') lastAction = result.action_id
  if (tool === 'start_search') lastSearch = result.search_id
  if (tool === 'set_value') writeOutcomes.push(result.reason ?? result.status)
  if (result.status === 'error') throw new Error(`${tool}: ${result.display}`)
}

async function oneByOne(boat) {
  // These compile the code that every call runs, whatever the tool or the boat.
  const first = await holdOf(boat, async () => {
    for (let calls = 0; calls < 10; calls++) await call(boat, 'get_next_page')
  })
  const byTool = new Map(TOOLS.map((name) => [name, []]))
  for (const [name, holds] of byTool) {
    for (let round = 0; round < ROUNDS; round++)
      holds.push(await holdOf(boat, () => call(boat, name)))
  }
  return { first, byTool }
}

function reportCalls({ first, byTool }, rest) {
  report('The first requests after a start: longest loop hold ÷ REST GET', first.ms / rest, TARGET)
  for (const [name, holds] of byTool) {
    const ratios = holds.map(({ ms }) => ms / rest)
    report(`${name}: longest loop hold ÷ REST GET, median call`, median(ratios), TARGET)
    report(`${name}: the same, worst call`, Math.max(...ratios), TARGET)
  }
}

async function inParallel(boat, rest) {
  const [bursts, restMeanwhile] = [[], []]
  for (const name of TOOLS) {
    // Targets that have gone quiet would make the work lighter.
    await boat.sendDeltas(fleet(SIZE.targets))
    await longestHoldUntilIdle(boat)
    // That held the server so long that it may be closing its idle connections just now.
    await reconnect(boat)
    let isAnswered = false
    const answering = holdOf(boat, () => allAtOnce(() => call(boat, name)))
    const watching = (async () => {
      while (!isAnswered)
        restMeanwhile.push(
          (await interleave({ rest: () => restGet(boat) }, { rounds: 1, warmUp: 0 })).rest,
        )
    })()
    const [hold] = await Promise.all([answering.finally(() => (isAnswered = true)), watching])
    bursts.push(hold)
    report(`${name}, ${PARALLEL} at once: longest loop hold ÷ REST GET`, hold.ms / rest)
  }
  const peak = await boat.inServer(() => process.resourceUsage().maxRSS / 1024)
  report('Calls answered, with Signal K still alive', PARALLEL * TOOLS.length)
  for (const [outcome, all] of Map.groupBy(writeOutcomes, String))
    report(`  of all calls of set_value: ${outcome}`, all.length)
  reportBursts(`${PARALLEL} calls at once`, bursts, rest, TARGET)
  report('The longest collection meanwhile ÷ REST GET', longest(bursts, 'pauseMs') / rest)
  report('Its own REST GET meanwhile ÷ at rest, median', median(restMeanwhile) / rest)
  report('Its peak resident memory', Math.round(peak), { unit: 'MiB' })
}
