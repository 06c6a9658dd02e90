import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { axeFindings, CHROMIUM, launch, PHONE } from './browser.ts'
import { embedPanel } from './panel-host.ts'

describe.skipIf(!CHROMIUM)('the instrument panel, in a host with MCP Apps', () => {
  let boat, browser, client
  beforeAll(async () => {
    ;[boat, browser] = await Promise.all([startBoat(), launch()])
    client = await boat.connect()
  })
  afterAll(() => Promise.all([boat?.stop(), browser?.close()]))

  async function open(values, theme) {
    const page = await browser.newPage({ viewport: PHONE })
    const panel = await embedPanel(page, client, theme)
    await boat.send({ ...FITTED_BOAT, ...values })
    const result = await client.callRaw('vessel_status', {})
    const dial = (label) =>
      panel.frame.locator('.dials > div', { hasText: label }).locator('dd').innerText()
    return { page, result, dial, ...panel }
  }

  test('it is small, shows the boat, takes the room it needs and leaves when asked', async () => {
    const { page, frame, resource, result, deliver, dial } = await open()
    expect(resource.mimeType).toBe('text/html;profile=mcp-app')
    expect(resource.text.length).toBeLessThan(25_000)
    await deliver(result)

    expect(await dial('Depth')).toBe('17.4 m\nbelow keel')
    expect(await dial('Speed over ground')).toBe('6.5 kn\n6.2 kn through water')
    expect(await dial('Apparent wind')).toBe('16.3 kn\n39° to starboard')
    expect(await frame.locator('li', { hasText: 'House battery' }).innerText()).toContain('84%')
    const height = await frame.evaluate(() => document.body.offsetHeight)
    await expect
      .poll(() => page.locator('iframe').evaluate((it) => it.offsetHeight))
      .toBeGreaterThanOrEqual(height)
    expect(await page.evaluate(() => window.bridge.teardownResource({}))).toEqual({})
  })

  test('a sounder with no bottom shows no depth, from the text of the result alone', async () => {
    const depths = Object.keys(FITTED_BOAT).filter((path) => path.includes('depth.below'))
    const { result, deliver, dial } = await open(
      Object.fromEntries(depths.map((path) => [path, null])),
    )
    await deliver({ content: result.content })
    expect(await dial('Depth')).toBe('–\nno current reading')
  })

  test('an alarm comes first and stays text, in both of the host’s themes', async () => {
    const message = '<img src=x onerror=alert(1)><b>Bilge</b>'
    const { page, frame, result, deliver } = await open({
      'notifications.bilge': { state: 'alarm', method: [], message },
    })
    await deliver(result)
    expect(await frame.locator('h1 + *').innerText()).toBe(`Alarm ${message}`)
    expect(await frame.locator('img').count()).toBe(0)

    const background = () => frame.evaluate(() => getComputedStyle(document.body).backgroundColor)
    expect(await background()).toBe('rgb(255, 255, 255)')
    expect(await axeFindings(frame)).toEqual([])
    await page.evaluate(() => window.bridge.setHostContext({ theme: 'dark' }))
    await expect.poll(background).toBe('rgb(18, 29, 40)')
    expect(await axeFindings(frame)).toEqual([])
  })

  test('dangers, five alarms, stand-in figures and the boat’s own names are all shown', async () => {
    const { frame, deliver, dial, result } = await open()
    const { structuredContent: sound } = result
    const alarms = [1, 2, 3, 4, 5].map((n) => ({
      path: `notifications.n${n}`,
      state: 'warn',
      message: `Hatch ${n}`,
    }))
    const structuredContent = {
      ...sound,
      dangers: [{ kind: 'distress', display: 'Distress call from “TERN”.' }],
      alarms,
      more_alarms: 2,
      omitted: 2,
      cautions: ['Depth below keel: sources disagree.'],
      motion: { ...sound.motion, cog_deg: null, cog_magnetic_deg: 57.3 },
      tanks: [{ tank: 'fuel.7', name: 'Day tank', level_fraction: null, volume_l: 120 }],
      engines: [{ engine: '0', name: 'Yanmar', rpm: null, state: 'started', temperature_c: 82 }],
      display: '',
    }
    await deliver({ content: [], structuredContent })
    expect(await dial('Course over ground')).toBe('057°\nmagnetic')
    expect(await frame.locator('.warnings li').allInnerTexts()).toEqual([
      'Distress call from “TERN”.',
      ...alarms.map(({ message }) => `Warning ${message}`),
      '2 more alarms not shown',
      'Caution Depth below keel: sources disagree.',
    ])
    expect(await frame.locator('.gauges').innerText()).toMatch(
      /Day fuel tank\s120 L\sYanmar engine\sstarted · 82 °C/,
    )
    expect(await axeFindings(frame)).toEqual([])
  })

  test('a failed call shows its reason and no dials', async () => {
    const { frame, deliver } = await open()
    const failure = await client.callRaw('vessel_status', { padding: 'x'.repeat(20_000) })
    await deliver(failure)
    expect(await frame.getByRole('alert').innerText()).toBe(
      JSON.parse(failure.content[0].text).display,
    )
    expect(await frame.locator('.dials').count()).toBe(0)
  })
})
