// `npm start`: the demo boat, and the story that Purser was built for.
import { setTimeout } from 'node:timers/promises'
import { parseArgs } from 'node:util'
import { freePort, startBoat } from './boat.ts'
import { purser } from './command.ts'
import { packAndInstall } from './package.ts'

const GUESSES = ['navigation.headingTrue', 'navigation.headingMagnetic', 'sensors.depth']
const COURSE = 'navigation.courseOverGroundTrue'
const QUESTIONS = [
  'How deep is it, and how fast are we going?',
  'Is it blowing more than a force 5?',
  'Give me a briefing',
  'Wake me if the depth goes under 3 metres',
]

const { values: flags } = parseArgs({ options: { once: { type: 'boolean' } } })

function show({ path, status, value, display }) {
  console.log(`  ${path} → ${status}, value ${JSON.stringify(value)}\n    ${display}`)
}

async function instrumentsAreOn(boat) {
  const isLive = (app) => {
    const { navigation, environment } = app.signalk.self
    return Boolean(navigation?.courseOverGroundTrue && environment?.depth && environment.wind)
  }
  while (!(await boat.inServer(isLive))) await setTimeout(100)
}

console.log('Packing Purser, and starting Signal K with a recorded sail (plaka.log)…')
packAndInstall()
const boat = await startBoat({
  recording: 'plaka',
  port: await freePort(3000).catch(() => freePort()),
})
const leave = () => boat.stop().then(() => process.exit())
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, leave)

await instrumentsAreOn(boat)
console.log(`\nMCP endpoint: ${boat.mcpUrl}`)
const client = await boat.connect()

console.log('\nAsked for the course, a model guesses three paths that this boat lacks:')
for (const result of await Promise.all(GUESSES.map(client.read))) show(result)
console.log('\nNone was an error, so no breaker opened, and its fourth read gets through:')
show(await client.read(COURSE))

console.log('\nEach attempt left a receipt:')
console.log((await purser(['receipts', 'list', '--db', boat.dbFile])).stdout)

for (const question of QUESTIONS) {
  console.log(`With no model set up, purser ask "${question}" answers:`)
  console.log(`  ${(await purser(['ask', question, '--url', boat.url])).stdout}`)
}

if (flags.once) await leave()
console.log(`The boat stays up until Ctrl-C. Point an MCP client at ${boat.mcpUrl}`)
console.log(`Ask your own questions, and review these calls, at ${boat.url}/signalk-purser/`)
console.log(`Signal K's admin UI is at ${boat.url}/admin/`)
