// Chromium from the PATH, and pages that keep note of all that they should never do.
import { accessSync, constants } from 'node:fs'
import { delimiter, join } from 'node:path'
import axe from 'axe-core'
import { chromium } from 'playwright-core'

export const PHONE = { width: 390, height: 844 }
export const DESKTOP = { width: 1280, height: 800 }
const INSTALL = 'Chromium is not on the PATH. Run: sudo apt-get install chromium-headless-shell'

function isExecutable(file) {
  try {
    accessSync(file, constants.X_OK)
    return true
  } catch {
    return false
  }
}

/** The shell is the same engine without a browser's windows, and opens a page much sooner. */
export const CHROMIUM = ['chromium-headless-shell', 'chromium']
  .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
  .find(isExecutable)

if (!CHROMIUM) console.warn(INSTALL)

export function launch() {
  const off = ['gpu', 'quic', 'background-networking', 'component-update', 'sync', 'lcd-text']
  const args = ['--no-first-run', ...off.map((feature) => `--disable-${feature}`)]
  return chromium.launch({ executablePath: CHROMIUM, args })
}

/** Collects uncaught errors, breaches of the page's policy, and requests beyond `origin`. */
export function watch(page, origin) {
  const mishaps = []
  page.on('pageerror', (error) => mishaps.push(error.stack))
  page.on('console', (message) => {
    if (/Content Security Policy|Trusted/.test(message.text())) mishaps.push(message.text())
  })
  page.on('request', (request) => {
    if (!request.url().startsWith(`${origin}/`)) mishaps.push(`asked for ${request.url()}`)
  })
  return mishaps
}

/** The review page in a fresh profile, signed in as `user` unless that is null. */
export async function openReview(browser, boat, options = {}) {
  const { at = 'summary', user = 'admin', theme, clock, ...settings } = options
  const context = await browser.newContext({ viewport: PHONE, locale: 'en-GB', ...settings })
  context.setDefaultTimeout(30_000)
  const token = await boat.token(user)
  if (token) await context.addCookies([{ name: 'JAUTHENTICATION', value: token, url: boat.url }])
  if (theme) await context.addInitScript((name) => (localStorage['purser.theme'] = name), theme)
  // It runs as a real one does, and a test can also move it on.
  if (clock) await context.clock.install()
  const page = await context.newPage()
  const mishaps = watch(page, boat.url)

  /** Goes to a view, and waits until all of it has loaded. */
  async function show(address) {
    await page.goto(`${boat.url}/signalk-purser/#/${address}`)
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
    await page.locator('main:not(:has(.loading))').waitFor()
  }
  await show(at)
  return { page, show, mishaps }
}

/** What axe-core finds in a page or frame, one line for each element. */
export async function axeFindings(frame) {
  if (!(await frame.evaluate(() => 'axe' in globalThis))) await frame.evaluate(axe.source)
  const violations = await frame.evaluate(async () => {
    const found = await globalThis.axe.run({ preload: false, resultTypes: ['violations'] })
    return found.violations
  })
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** How many of a screenshot's pixels hold any green or blue, and how many any red. */
export async function lightIn(browser, png) {
  const page = await browser.newPage()
  const light = await page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))
    const image = await createImageBitmap(new Blob([bytes]))
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    const { data } = canvas.getImageData(0, 0, image.width, image.height)
    const counts = { red: 0, other: 0 }
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 0) counts.red++
      if (data[at + 1] + data[at + 2] > 0) counts.other++
    }
    return counts
  }, png.toString('base64'))
  await page.close()
  return light
}
