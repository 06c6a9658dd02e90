import { gzipSync } from 'node:zlib'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { axeFindings, CHROMIUM, DESKTOP, launch, lightIn, openReview } from './browser.ts'
import { ANCHOR_LIGHT, instruments, PUMP, startFittedBoat } from './night-passage.ts'

const MARKUP = '<img src=x onerror=alert(1)>'
const CALLER = '<u>mate</u>'
const RUN = '<u>watch</u>/1?'
/** Each view, and the strangers' text that it must show letter for letter. */
const VIEWS = {
  summary: [MARKUP, CALLER],
  runs: [MARKUP, CALLER],
  [`runs?id=${encodeURIComponent(RUN)}`]: [MARKUP, CALLER, RUN, `Bilge ${MARKUP}`],
  'search?words=img': [MARKUP, `Bilge ${MARKUP}`],
  approvals: [CALLER],
  sensors: [`Bilge ${MARKUP}`, `sensors.${MARKUP}`],
  ask: [`Bilge ${MARKUP}`, `Look ${MARKUP}`],
  watches: [`Look ${MARKUP}`],
  more: [],
  connect: [],
  record: [],
}

describe.skipIf(!CHROMIUM)('every view, on a boat where everything has markup in its name', () => {
  let boat, browser, client
  const _meta = { 'purser/run_id': RUN, 'purser/caller': CALLER }
  const call = (name, args = {}) => client.callRaw(name, args, { _meta })

  beforeAll(async () => {
    ;[boat, browser] = await Promise.all([startFittedBoat(), launch()])
    client = await boat.connect({ user: 'writer' })
    const alarm = { state: 'alarm', method: [], message: `Bilge ${MARKUP} 🟢` }
    const few = Object.entries(instruments()).filter(([path]) =>
      path.startsWith('environment.depth'),
    )
    await boat.send({
      ...Object.fromEntries(few),
      'notifications.bilge': alarm,
      [`sensors.${MARKUP}`]: 1,
      'sensors.dead': null,
    })
    for (const path of [`${MARKUP}.${'long'.repeat(40)}`, 'sensors.dead', 'name', 'sensors.depth'])
      await call('read_sensor', { path })
    await call('get_active_alarms')
    await call('set_watch', { when: 'time', time: 'in 2 hours', message: `Look ${MARKUP}` })
    await call('read_sensor', { path: 'x'.repeat(300) })
    await call('set_value', { path: PUMP, value: 'on' })
    await call('set_value', { path: PUMP, value: 'sideways' })
  })
  afterAll(() => Promise.all([boat?.stop(), browser?.close()]))

  /** Visits each view with all that folds away unfolded. */
  async function tour(options, inspect) {
    await call('set_value', { path: ANCHOR_LIGHT, value: 'on' })
    const { page, show, mishaps } = await openReview(browser, boat, { at: 'ask', ...options })
    await page.getByRole('button', { name: 'Is anything wrong?' }).click()
    await page.getByRole('region', { name: 'Is anything wrong?' }).getByText('Details').waitFor()
    await page.getByRole('button', { name: 'Stop' }).waitFor({ state: 'detached' })
    for (const view of Object.keys(VIEWS)) {
      await show(view)
      await page
        .locator('details')
        .evaluateAll((all) => all.slice(0, 3).forEach((it) => (it.open = true)))
      await inspect(page, view)
    }
    expect(mishaps).toEqual([])
    await page.context().close()
  }

  test('by day, markup stays text, nothing overflows a small phone, and axe finds nothing', () =>
    tour({ theme: 'day', viewport: { width: 320, height: 640 } }, async (page, view) => {
      const text = await page.getByRole('main').textContent()
      for (const written of VIEWS[view]) expect(text, view).toContain(written)
      expect(await page.locator('img, u').count(), view).toBe(0)
      expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(320)
      expect(await axeFindings(page), view).toEqual([])
    }))

  test('in the dark, on a desktop, axe finds nothing', () =>
    tour({ colorScheme: 'dark', viewport: DESKTOP }, async (page, view) => {
      expect(await page.locator('html').getAttribute('data-theme')).toBe('dark')
      expect(await axeFindings(page), view).toEqual([])
    }))

  test('at night no pixel has green or blue in it, and axe finds nothing', () =>
    tour({ theme: 'night', viewport: { width: 390, height: 2400 } }, async (page, view) => {
      const { red, other } = await lightIn(browser, await page.screenshot())
      expect(other, view).toBe(0)
      expect(red, view).toBeGreaterThan(1000)
      // axe cannot judge contrast through the red filter, which changes no colour of ours.
      await page.evaluate(() => {
        const sheet = new CSSStyleSheet()
        sheet.replaceSync(':root::after { display: none }')
        document.adoptedStyleSheets = [sheet]
      })
      expect(await axeFindings(page), view).toEqual([])
      await page.evaluate(() => (document.adoptedStyleSheets = []))
    }))

  test('each outcome has a word and a shape of its own', async () => {
    const { page } = await openReview(browser, boat)
    const marks = await page
      .locator('.lane .badge')
      .evaluateAll((all) =>
        all.map((it) => [it.textContent, it.querySelector('path').getAttribute('d')]),
      )
    expect(new Set(marks.map(([word]) => word)).size).toBe(7)
    expect(new Set(marks.map(([, shape]) => shape)).size).toBe(7)
    await page.context().close()
  })

  test('the first load is under 200 KB compressed, and the theme outlasts a reload', async () => {
    const { page } = await openReview(browser, boat, { at: 'record' })
    await page.getByRole('button', { name: 'Night red' }).click()
    const paths = new Set()
    page.on('request', (request) => paths.add(request.url().slice(boat.url.length)))
    await page.reload()
    await page.getByRole('region', { name: 'Chain' }).waitFor()
    const bodies = await Promise.all(
      [...paths].map(async (path) => (await boat.fetch(path)).arrayBuffer()),
    )
    const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)
    expect(bytes).toBeGreaterThan(10_000)
    expect(bytes).toBeLessThan(200_000)
    expect(await page.locator('meta[name=theme-color]').getAttribute('content')).toMatch(/^#0+$/)
    await page.context().close()
  })
})
