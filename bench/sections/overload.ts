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

export default async function overload() {
  let startMs
  const onStarted = async (boat) => (startMs = await longestHoldUntilIdle(boat))
  await withCrowdedBoat({ onStarted }, async (boat, rest) => {
    report('Cataloguing the remembered paths: longest loop hold ÷ REST GET', startMs / rest)
    await oneByOne(boat, rest)
    await inParallel(boat, rest)
  })
  await withCrowdedBoat({ purser: false }, serverAlone)
}

async function withCrowdedBoat(options, measure) {
  const boat = await startCrowdedBoat({ ...SIZE, ...options })
  try {
    // A route that is still being compiled takes twice as long, which would flatter every ratio.
    const { rest } = await interleave({ rest: () => restGet(boat) }, { warmUp: 5000 })
    await measure(boat, rest)
  } catch (error) {
    throw new Error(`Signal K said:\n${boat.output.slice(-2000)}`, { cause: error })
  } finally {
    await boat.stop()
  }
}

async function call(boat, tool) {
  const { structuredContent: result } = await mcpCall(boat.mcpUrl, tool, HEAVY_CALLS[tool] ?? {})
  if (result.status === 'error') throw new Error(`${tool}: ${result.display}`)
}

async function oneByOne(boat, rest) {
  // The server loads its text decoders for its first POST, whichever route that is for.
  await boat.fetch('/no-such-route', { method: 'POST', body: {} })
  // These compile the server's routes and the SDK's schemas, whatever the tool or the boat.
  const first = await holdOf(boat, async () => {
    for (let calls = 0; calls < 10; calls++) await call(boat, 'get_next_page')
  })
  report('The first requests after a start: longest loop hold ÷ REST GET', first.ms / rest, TARGET)

  const all = [first]
  for (const { name } of READ_TOOLS) {
    const holds = []
    for (let round = 0; round < ROUNDS; round++)
      holds.push(await holdOf(boat, () => call(boat, name)))
    const ratios = holds.map(({ ms }) => ms / rest)
    report(`${name}: longest loop hold ÷ REST GET, median call`, median(ratios), TARGET)
    report(`${name}: the same, worst call`, Math.max(...ratios), TARGET)
    all.push(...holds)
  }
  const worstMs = Math.max(...all.map(({ withoutPausesMs }) => withoutPausesMs))
  report('The worst of all these calls, without garbage collections', worstMs / rest, TARGET)
}

/** What garbage collections cost on this boat anyway. Each report has a turn of the loop to itself. */
async function serverAlone(boat, rest) {
  const reports = fleet(SIZE.targets)
  const { ms } = await holdOf(boat, async () => {
    for (let round = 0; round < ROUNDS; round++)
      for (const delta of reports) await boat.sendDeltas([delta])
  })
  report(`No Purser, ${ROUNDS} reports from each target: longest loop hold ÷ REST GET`, ms / rest)
}

async function inParallel(boat, rest) {
  const restMeanwhile = []
  for (const { name } of READ_TOOLS) {
    // Targets that have gone quiet would make the work lighter.
    await boat.sendDeltas(fleet(SIZE.targets))
    // That held the server so long that it may be closing its idle connections just now.
    dropConnections()
    let isAnswered = false
    const all = Promise.all(Array.from({ length: PARALLEL }, () => call(boat, name)))
    const watching = (async () => {
      while (!isAnswered)
        restMeanwhile.push(
          (await interleave({ rest: () => restGet(boat) }, { rounds: 1, warmUp: 0 })).rest,
        )
    })()
    await Promise.all([all.finally(() => (isAnswered = true)), watching])
  }
  const peak = await boat.inServer(() => process.resourceUsage().maxRSS / 1024)
  report('The REST GET itself, at rest', rest, { unit: 'ms' })
  report('Calls answered, with Signal K still alive', PARALLEL * READ_TOOLS.length)
  report('Its own REST GET meanwhile ÷ at rest, median', median(restMeanwhile) / rest)
  report('Its peak resident memory', Math.round(peak), { unit: 'MiB' })
}
