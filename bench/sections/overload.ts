// Signal K, in a 512 MB heap, under 200 parallel calls of every tool on a boat that has a
// 50,000-point value, 20,000 targets and 20,000 remembered paths.
import { READ_TOOLS } from '../../src/host/features.ts'
import { fleet, HEAVY_CALLS, startCrowdedBoat } from '../../test/fixtures/crowded-boat.ts'
import { untilIdle } from '../loop-hold.ts'
import { dropConnections, interleave, mcpCall, median, report, restGet } from '../measure.ts'

const SIZE = { points: 50_000, targets: 20_000, remembered: 20_000 }
const PARALLEL = 200
const LIGHT = 'electrical.switches.deckLight.state'
const TOOLS = [...READ_TOOLS.map(({ name }) => name), 'set_value', 'check_action']

export default async function overload() {
  const settings = { writes: [{ path: LIGHT, values: [0, 1], approval: false, perMinute: 1000 }] }
  const boat = await startCrowdedBoat({ ...SIZE, settings })
  try {
    await boat.inServer(fitRelay, LIGHT)
    await untilIdle(boat)
    await inParallel(boat, (await interleave({ rest: () => restGet(boat) })).rest)
  } catch (error) {
    throw new Error(`Signal K said:\n${boat.output.slice(-2000)}`, { cause: error })
  } finally {
    await boat.stop()
  }
}

const allAtOnce = (request) => Promise.all(Array.from({ length: PARALLEL }, request))
/** Opens fresh connections, so that the requests of the next burst do arrive together. */
async function reconnect(boat) {
  dropConnections()
  await allAtOnce(() => restGet(boat))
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

async function inParallel(boat, rest) {
  const restMeanwhile = []
  for (const name of TOOLS) {
    // Targets that have gone quiet would make the work lighter.
    await boat.sendDeltas(fleet(SIZE.targets))
    await untilIdle(boat)
    // That held the server so long that it may be closing its idle connections just now.
    await reconnect(boat)
    let isAnswered = false
    const start = performance.now()
    const answering = allAtOnce(() => call(boat, name))
    const watching = (async () => {
      while (!isAnswered)
        restMeanwhile.push(
          (await interleave({ rest: () => restGet(boat) }, { rounds: 1, warmUp: 0 })).rest,
        )
    })()
    await Promise.all([answering.finally(() => (isAnswered = true)), watching])
    report(`${name}, ${PARALLEL} at once`, (performance.now() - start) / 1000, { unit: 's' })
  }
  const peak = await boat.inServer(() => process.resourceUsage().maxRSS / 1024)
  report('Calls answered, with Signal K still alive', PARALLEL * TOOLS.length)
  for (const [outcome, all] of Map.groupBy(writeOutcomes, String))
    report(`  of all calls of set_value: ${outcome}`, all.length)
  report('Its own REST GET meanwhile ÷ at rest, median', median(restMeanwhile) / rest)
  report('Its peak resident memory', Math.round(peak), { unit: 'MiB' })
}
