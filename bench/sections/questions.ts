// The wait for each kind of answer, through each interface, on a small boat and on a very large one.
import { copyFileSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { startBoat } from '../../test/boat/boat.ts'
import { connectBy } from '../../test/boat/routes.ts'
import { fleet } from '../../test/fixtures/crowded-boat.ts'
import { FITTED_BOAT, FITTED_META } from '../../test/fixtures/fitted-boat.ts'
import { historyFile } from '../../test/history/passage.ts'
import { longestHold, untilIdle } from '../loop-hold.ts'
import { interleave, mcpCall, median, restGet } from '../measure.ts'
import { sailPassage } from '../passage.ts'

const BOATS = {
  small: { paths: 0, targets: 5 },
  large: { paths: 5000, targets: 2000 },
}
const DAYS = 30
const ROUNDS = { rounds: 3, warmUp: 1 }

/** Each question, with the one call that an MCP client would make for it. */
const QUESTIONS = [
  ['How fast are we going?', 'read_sensor', { path: 'speed over ground' }],
  ['Is all well?', 'get_active_alarms', {}],
  ['Is the wind over 20 knots?', 'compare', { subject: 'wind', test: 'above', to: '20 knots' }],
  ['Which fuel tank is lowest?', 'compare', { subject: 'fuel tanks', test: 'lowest' }],
  [
    'Did we make more solar today than yesterday?',
    'compare',
    { subject: 'solar', test: 'above', period: 'today', other_period: 'yesterday' },
  ],
  ['Do we have enough fuel for 150 miles?', 'work_out', { sum: 'reach', distance: '150 miles' }],
  ['How long will the water last?', 'work_out', { sum: 'time_to_level', subject: 'fresh water' }],
  [
    'How much fuel did we use in the last 30 days?',
    'get_history',
    { path: 'fuel', want: 'total', period: 'the last 30 days' },
  ],
  ['What happened in the last 30 days?', 'get_events', { period: 'the last 30 days' }],
  ['Where is the nearest ship?', 'get_nearby_vessels', { vessel: 'nearest' }],
  ['Give me a handover', 'get_briefing', { kind: 'handover' }],
  [
    'Anything odd in the last 7 days?',
    'get_briefing',
    { kind: 'review', period: 'the last 7 days' },
  ],
]

/** Thousands of paths that share their words with the questions. */
const FILLERS = [
  (n) => `electrical.batteries.cell${n}.voltage`,
  (n) => `environment.inside.zone${n}.temperature`,
  (n) => `electrical.switches.bank.${n >> 4}.${n % 16}.state`,
  (n) => `sensors.probe${n}.speed`,
]

async function launch({ paths, targets }, passage) {
  const boat = await startBoat({
    prepare({ dataDir }) {
      mkdirSync(dataDir)
      copyFileSync(historyFile(passage), join(dataDir, 'history.sqlite'))
    },
  })
  // Satellite time bears the clock out, so that the passage's record is joined to this run.
  await boat.send({ 'navigation.datetime': new Date().toISOString() })
  const own = Object.entries(FITTED_BOAT).filter(([path]) => !/anchor\.|datetime/.test(path))
  const meta = own.map(([path]) => ({ path, value: { ...FITTED_META[path], timeout: 3600 } }))
  await boat.send(Object.fromEntries(own))
  await boat.send({ 'navigation.position': { latitude: 60, longitude: 24 } })
  await boat.sendDeltas([{ updates: [{ meta }] }])
  const filler = (_, n) => [FILLERS[n % FILLERS.length](n >> 2), n % 4 === 1 ? 290 : 1]
  await boat.send(Object.fromEntries(Array.from({ length: paths }, filler)))
  return { boat, sendTargets: () => boat.sendDeltas(fleet(targets)) }
}

function interfacesTo(boat, direct, [question, tool, given]) {
  const post = (path, body) =>
    boat.fetch(`/plugins/signalk-purser${path}`, { method: 'POST', body })
  const check = (result) => {
    if (result.status === 'error') throw new Error(`${tool}: ${result.display}`)
  }
  return {
    async ask() {
      const lines = (await (await post('/api/ask', { question })).text()).trim().split('\n')
      const last = JSON.parse(lines.at(-1))
      if (last.type !== 'answer' || last.unanswered.length > 0)
        throw new Error(`${question} ${lines.at(-1)}`)
    },
    async chat() {
      const messages = [{ role: 'user', content: question }]
      const reply = await post('/v1/chat/completions', { model: 'purser', messages })
      if (!(await reply.json()).choices) throw new Error(`${question}: HTTP ${reply.status}`)
    },
    mcp: async () => check((await mcpCall(boat.mcpUrl, tool, given)).structuredContent),
    direct: async () => check(await direct.call(tool, given)),
  }
}

const row = (label, cells) =>
  console.log(`  ${label.padEnd(48)}${cells.map((cell) => String(cell).padStart(9)).join('')}`)

export default async function questions() {
  const passage = await sailPassage(DAYS)
  await passage.purser.stop()
  for (const [name, size] of Object.entries(BOATS)) {
    const { boat, sendTargets } = await launch(size, passage)
    const direct = await connectBy('direct', boat)
    await untilIdle(boat)
    const { rest } = await interleave({ rest: () => restGet(boat) })
    console.log(
      `  The ${name} boat, ÷ a REST GET of ${rest.toFixed(2)} ms. A hold is Ask's longest.`,
    )
    row('', ['Ask', 'chat', 'MCP', 'direct', 'hold'])
    for (const asked of QUESTIONS) {
      await sendTargets()
      await untilIdle(boat)
      const interfaces = interfacesTo(boat, direct, asked)
      const ms = await interleave(interfaces, ROUNDS)
      const holds = []
      for (let round = 0; round < 3; round++) holds.push(await longestHold(boat, interfaces.ask))
      row(
        asked[0],
        [...Object.values(ms), median(holds)].map((each) => Math.round(each / rest)),
      )
    }
    await boat.stop()
  }
  await passage.stop()
}
