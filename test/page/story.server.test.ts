import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { purser } from '../review/command.ts'
import { startBoatAfter } from '../review/long-passage.ts'
import { axeFindings, CHROMIUM, launch, lightIn, openReview } from './browser.ts'

const SHOAL_HOUR = 13

describe.skipIf(!CHROMIUM)('the story of a day at sea', () => {
  let boat, browser
  beforeAll(async () => {
    ;[boat, browser] = await Promise.all([startBoatAfter(24, { shoalHour: SHOAL_HOUR }), launch()])
  })
  afterAll(() => Promise.all([boat?.stop(), browser?.close()]))

  test('it says what was not seen, and a question opens on what was said, told and read', async () => {
    const { page, mishaps } = await openReview(browser, boat, { user: null })
    const story = page.getByRole('region', { name: 'The story' })
    await story.getByRole('button', { name: /How deep.*Replaced/ }).click()
    await story.getByText('Means of that minute').waitFor()
    await story.locator('.told').waitFor()
    const text = await story.innerText()
    expect(text).toMatch(/Distance\s+at least\s+[\d.]+ nmi\s+Under way\s+24 h/)
    expect(text).toContain('no record of 3 h')
    expect(text).toMatch(/High water in the bilge/)
    expect(text).toMatch(/not given\s+It is 25 m deep[^]*is stale[^]*kn\s+Depth\s+no reading/)
    expect(await story.locator('canvas').count()).toBe(4)
    expect(await axeFindings(page)).toEqual([])
    expect(mishaps).toEqual([])
  })

  test('at night its track and charts are red on black, and fit a small phone', async () => {
    const viewport = { width: 320, height: 2400 }
    const { page } = await openReview(browser, boat, { user: null, theme: 'night', viewport })
    await page.getByRole('button', { name: /How deep.*Replaced/ }).click()
    await page.getByText('Means of that minute').waitFor()
    expect((await lightIn(browser, await page.screenshot())).other).toBe(0)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  })

  test('a shoal of 18 s and its gust are on the line and under a finger, and a finger zooms', async () => {
    const { page, mishaps } = await openReview(browser, boat, { user: null, hasTouch: true })
    const plot = (name) => page.locator('.plot', { hasText: name })
    const touch = await page.context().newCDPSession(page)
    async function stroke(name, ...hours) {
      const area = plot(name).locator('canvas')
      await area.evaluate((canvas) => canvas.scrollIntoView({ block: 'center' }))
      const { x, y, width } = await area.boundingBox()
      for (const [place, hour] of hours.entries()) {
        const touchPoints = [{ x: x + (width * hour) / 24, y: y + 30 }]
        await touch.send('Input.dispatchTouchEvent', {
          type: place ? 'touchMove' : 'touchStart',
          touchPoints,
        })
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
    }
    const readout = (name) => expect.poll(() => plot(name).locator('small').innerText())
    await stroke('Depth', SHOAL_HOUR + 0.2)
    await readout('Depth').toMatch(/^least 2\.1 m/)
    await stroke('wind', SHOAL_HOUR - 0.2)
    await readout('wind').toMatch(/gust 34\b/)

    // The band is faint, so a strong pixel near the surface can only be the line.
    const strongest = await plot('Depth')
      .locator('canvas')
      .evaluate((canvas, hour) => {
        const x = Math.round((canvas.width * hour) / 24)
        const { data } = canvas.getContext('2d').getImageData(x - 3, 0, 7, 6)
        return Math.max(...data.filter((_, place) => place % 4 === 3))
      }, SHOAL_HOUR)
    expect(strongest).toBeGreaterThan(128)

    await stroke('Depth', 10, 12, 14, 16)
    await page.getByRole('heading', { name: 'Part of Hanko to Bornholm' }).waitFor()
    await page.getByRole('link', { name: 'Show all of it' }).click()
    await page.getByRole('heading', { name: 'Hanko to Bornholm', exact: true }).waitFor()
    expect(mishaps).toEqual([])
  })

  test('a question about the past is answered with its chart', async () => {
    const { page } = await openReview(browser, boat, { at: 'ask', user: null })
    await page.getByLabel('Your question').fill('What was the strongest wind in the last 24 hours?')
    await page.keyboard.press('Enter')
    const chart = page.getByRole('img', { name: /wind.* over time, between .* and 34 kn/i })
    // The pen lifts over the hours when Purser was off.
    expect(await chart.locator('path').last().getAttribute('d')).toMatch(/^M.*L.*M.*L/)
    expect(await axeFindings(page)).toEqual([])
  })

  test('by --url, exports name the boat, and hold the track only when asked', async () => {
    const run = async (...args) => (await purser(['receipts', ...args, '--url', boat.url])).stdout
    const report = ['export', '--passage', 'last', '--format', 'html']
    const plain = await run(...report)
    expect(plain).toMatch(/<h1>.+: Purser receipts[^]*Hanko to Bornholm[^]*It is 25 m deep/)
    expect(plain).not.toContain('class="track"')
    expect(await run(...report, '--track')).toContain('class="track"')
    const [heading] = (await run('export', '--format', 'jsonl')).split('\n')
    expect(JSON.parse(heading)).toMatchObject({ version: 1, boat: expect.any(String) })
    expect(await run('verify')).toContain('intact')
  })
})
