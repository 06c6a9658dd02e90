// `npm run docs`: asks a real server for an example of each tool, and writes docs/tools.md.
import { writeFileSync } from 'node:fs'
import { packAndInstall } from '../boat/package.ts'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { provideHistory } from '../fixtures/history-provider.ts'
import { aisReport } from '../fixtures/traffic.ts'
import { freeSwitch, startRig } from '../writes/rig.ts'
import { NOTES } from './notes.ts'
import { PAGE, render, TOOLS } from './render.ts'

async function setScene(boat) {
  await boat.send({ 'navigation.position': { latitude: 59.93, longitude: 23.54 } })
  await boat.inServer((app) =>
    app.courseApi.destination({ position: { latitude: 59.84, longitude: 23.36 } }),
  )
  const samples = Array.from({ length: 1080 }, (_, n) => 101_680 - Math.round(n / 3))
  await provideHistory(boat, { samples, seconds: 3 * 3600 })
  const message = 'Water in the aft bilge'
  await boat.send({ 'notifications.bilge.aft': { state: 'warn', method: ['visual'], message } })
  await boat.sendDeltas([
    aisReport(230999001, { name: 'TERN', at: [59.91, 23.51], sog: 5, cog: 60 }),
    aisReport(230999002, { name: 'NORTHERN TRADER', at: [59.885, 23.34], sog: 14, cog: 88 }),
  ])
}

packAndInstall()
const light = freeSwitch('anchorLight')
const { boat } = await startRig({
  security: false,
  devices: [{ path: light.path, behaviour: 'obeys', initial: 0 }],
  settings: { writes: [light] },
})
try {
  await setScene(boat)
  const client = await boat.connect()
  const examples = {}
  for (const { name } of TOOLS) {
    await boat.send({ ...FITTED_BOAT, 'navigation.datetime': new Date().toISOString() })
    const { search_id, cursor } = examples.start_search?.result ?? {}
    const { action_id } = examples.set_value?.result ?? {}
    const following = { get_next_page: { search_id, cursor }, check_action: { action_id } }
    const args = following[name] ?? NOTES[name].example ?? {}
    const result = await client.call(name, args)
    if (!['ok', 'done', 'set', 'cancelled', 'saved'].includes(result.status))
      throw new Error(`${name} gave no example: ${result.display}`)
    examples[name] = { args, result }
  }
  writeFileSync(PAGE, await render(examples))
  console.log('Wrote docs/tools.md')
} finally {
  await boat.stop()
}
