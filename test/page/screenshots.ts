// Retakes docs/screenshots/ from real calls on the real server: node test/page/screenshots.ts
// It needs pngquant, since the pictures ship in the package and boats pay for data.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startState } from '../../bench/eval/states.ts'
import { packAndInstall, ROOT } from '../boat/package.ts'
import { startBoatAfter } from '../review/long-passage.ts'
import { DESKTOP, launch, openReview, PHONE } from './browser.ts'
import {
  ANCHOR_LIGHT,
  API,
  instruments,
  sailThroughTheNight,
  startFittedBoat,
  ZONE,
} from './night-passage.ts'
import { embedPanel } from './panel-host.ts'

async function save(name, target) {
  const input = await target.screenshot()
  const small = execFileSync('pngquant', ['--nofs', '--strip', '--speed=1', '64', '-'], { input })
  writeFileSync(join(ROOT, 'docs/screenshots', `${name}.png`), small)
}

packAndInstall()
const [boat, browser] = await Promise.all([startFittedBoat({ keepHistory: false }), launch()])
const sailed = await startBoatAfter(72, { everyS: 30, verdict: 'boat_only' })
const cruiser = await startState('cruiser', { now: Date.now() })
try {
  const asking = await openReview(browser, cruiser, { at: 'ask', theme: 'day', viewport: DESKTOP })
  async function ask(question) {
    await asking.page.getByLabel('Your question').fill(question)
    await asking.page.keyboard.press('Enter')
    await asking.page.getByRole('region', { name: question }).getByText('Details').waitFor()
    await asking.page.getByRole('button', { name: 'Stop' }).waitFor({ state: 'detached' })
  }
  const body = { when: 'above', subject: 'true wind', level: '25 knots' }
  await cruiser.fetch(`${API}/watches`, { method: 'POST', body })
  await ask('Did we make more solar today than yesterday?')
  await ask('What was the strongest wind last night?')
  await asking.page.getByRole('region', { name: 'Watches' }).waitFor()
  await save('ask', asking.page)

  const viewport = { ...DESKTOP, height: 1100 }
  const story = await openReview(browser, sailed, { user: null, theme: 'day', viewport })
  await save('summary', story.page)

  const { client, passage } = await sailThroughTheNight(boat)
  const named = { method: 'POST', body: { name: 'Hanko to Mariehamn' } }
  await boat.fetch(`${API}/passages/${passage.id}`, named)

  async function shoot(name, options) {
    const { page } = await openReview(browser, boat, { timezoneId: ZONE, ...options })
    await page.getByText('Chain intact').waitFor()
    // A button that has just appeared is drawn as not yet ready.
    await page.locator('main:not(:has([aria-disabled=true]))').waitFor()
    await save(name, page)
  }
  await shoot('run', { at: 'runs?id=watch-190', theme: 'dark', viewport: DESKTOP })
  await client.call('set_value', { path: ANCHOR_LIGHT, value: 'on' })
  await shoot('night', { at: 'approvals', theme: 'night', viewport: PHONE, deviceScaleFactor: 2 })

  const page = await browser.newPage({ viewport: { width: 640, height: 600 } })
  const { frame, deliver } = await embedPanel(page, client)
  await boat.send(instruments(), { source: 'n2k' })
  await deliver(await client.callRaw('vessel_status', {}))
  await frame.locator('.dials').waitFor()
  await save('panel', page.locator('iframe'))
} finally {
  await Promise.all([boat.stop(), sailed.stop(), cruiser.stop(), browser.close()])
}
