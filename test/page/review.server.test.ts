import { readFileSync } from 'node:fs'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { CHROMIUM, launch, openReview, PHONE } from './browser.ts'
import {
  ANCHOR_LIGHT,
  DEPTH,
  PUMP,
  putsOn,
  sailThroughTheNight,
  startFittedBoat,
  ZONE,
} from './night-passage.ts'

describe.skipIf(!CHROMIUM)('the morning after a night passage', () => {
  let boat, browser, client, passage, review

  beforeAll(async () => {
    ;[boat, browser] = await Promise.all([
      // With a history of its own, Purser would answer in spite of the failing provider.
      startFittedBoat({ keepHistory: false }),
      launch(),
    ])
    ;({ client, passage } = await sailThroughTheNight(boat))
  })
  afterAll(() => Promise.all([boat?.stop(), browser?.close()]))
  afterEach(async () => {
    await review.page.context().close()
    expect(review.mishaps).toEqual([])
  })

  async function open(at, options) {
    review = await openReview(browser, boat, { at, timezoneId: ZONE, ...options })
    return review.page
  }
  const card = (name) => review.page.getByRole('region', { name, exact: true })
  const press = (name, within = review.page) =>
    within.getByRole('button', { name, exact: true }).click()
  const textOf = (locator) => expect.poll(() => locator.innerText())
  const told = () => expect.poll(() => review.page.locator('.told').allInnerTexts())

  test('the summary opens on the passage, with the unknown write first', async () => {
    const page = await open('summary')
    expect(page.url()).toContain(`passage=${passage.id}`)
    await textOf(page.locator('.range > summary')).toMatch(/21:30 – .* 06:00/)
    await textOf(page.locator('.card').first()).toMatch(
      /1 write is unresolved[^]*Bilge pump switch → on[^]*Unknown/,
    )
    expect(await card('Writes').innerText()).not.toContain('Bilge pump')
    await textOf(card('Writes')).toMatch(/Navigation lights switch → on[^]*Done/)
    await textOf(card('Stale when asked for')).toContain(DEPTH)
    await textOf(card('Guessed and rescued').locator('li').first()).toContain('sensors.depth')
    await textOf(card('Breaker openings')).toMatch(/history[^]*03:24/i)
    await textOf(card('Latency')).toMatch(/Median\s+[\d.]+ m?s/)
    await textOf(page.getByRole('banner')).toContain('Chain intact')

    await card('Stale when asked for')
      .getByRole('link', { name: /belowKeel/ })
      .click()
    await told().toContainEqual(expect.stringContaining('Depth below keel is stale'))
  })

  test('what was it told about the depth at 03:10? The keyboard alone finds out', async () => {
    const page = await open('summary')
    const focused = () => page.evaluate(() => document.activeElement.name)
    for (let presses = 0; presses < 25 && (await focused()) !== 'words'; presses++)
      await page.keyboard.press('Tab')
    await page.keyboard.type('depth')
    await page.keyboard.press('Tab')
    await page.keyboard.type('03:10\n')

    await told().toContainEqual(expect.stringMatching(/stale.*last read 4\.6 m, 4 min ago/))
    const found = await card('Receipts').innerText()
    // depth_state takes no path, and counts all the same.
    expect(found).toMatch(/03:06:\d\d\s+depth_state/)
    expect(found).not.toContain('speedOverGround')

    await page.locator('.receipt summary').first().press('Enter')
    await page.getByRole('link', { name: 'watch-190' }).press('Enter')
    await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe('Runs')
  })

  test('a run is a waterfall, in which each retry starts after the last', async () => {
    const page = await open('runs')
    await page.getByRole('link', { name: /03:10/ }).click()
    await page.locator('.waterfall').waitFor()
    const receipts = boat.receipts().filter(({ run_id }) => run_id === 'watch-190')
    const answers = new Map(receipts.map((it) => [it.tool_call_id, it.output_summary.display]))
    await page.locator('.receipt').evaluateAll((all) => all.forEach((it) => (it.open = true)))
    const whole = async () => (await page.locator('.told').allInnerTexts()).sort()
    await expect.poll(whole).toEqual([...answers.values()].sort())
    expect(await page.getByText('the call was tried again').count()).toBe(2)

    const bars = await page
      .locator('.receipt', { hasText: 'get_history' })
      .locator('.track i')
      .all()
    const [first, second] = await Promise.all(bars.map((bar) => bar.boundingBox()))
    expect(second.x).toBeGreaterThan(first.x + first.width)
  })

  test('each filter finds its receipts, and lives in the address', async () => {
    const page = await open('search')
    const all = boat.receipts()
    const { tool_call_id } = all.at(-1)
    const searches = [
      ['Tool', 'battery_state', (it) => it.tool === 'battery_state'],
      ['Status', 'retryable_error', (it) => it.status === 'retryable_error'],
      ['Path', 'wind.gust', (it) => it.subject?.includes('wind.gust')],
      ['Run id', 'watch-260', (it) => it.run_id === 'watch-260'],
      ['Call id', tool_call_id, (it) => it.tool_call_id === tool_call_id],
    ]
    for (const [label, value, isMatch] of searches) {
      await page.getByText('More filters').click()
      await page.getByLabel(label, { exact: true }).fill(value)
      await press('Apply')
      const shown = () =>
        page.locator('.receipt time').evaluateAll((all) => all.map((it) => it.dateTime))
      const wanted = all.filter(isMatch).map((it) => it.started_at)
      await expect.poll(shown).toEqual(wanted.reverse())
      expect(page.url()).toContain(value)
      await page.getByRole('link', { name: 'Remove the filter' }).click()
      await expect.poll(shown).toHaveLength(50)
    }
    await press('Look further back')
    await expect.poll(() => page.locator('.receipt').count()).toBe(all.length)

    await review.show('search?caller=guest')
    await textOf(page.getByRole('main')).toContain('No receipts here')
  })

  test('the passage gets a name, any range can be typed, and a bad time is refused', async () => {
    const page = await open('summary')
    const picker = page.locator('.range > summary')
    await picker.click()
    await page.getByLabel('Name of this passage').fill('Hanko to Tallinn')
    await press('Save')
    await textOf(picker).toContain('Hanko to Tallinn')
    await textOf(card('The story').getByRole('heading')).toBe('Hanko to Tallinn')

    await page.getByLabel('From').fill('the middle watch')
    await press('Show')
    await textOf(page.getByRole('alert')).toContain('"the middle watch" is not a date or a time')
    const date = passage.ended_at.slice(0, 10)
    await page.getByLabel('From').fill(`${date} 03:00`)
    await page.getByLabel('To', { exact: true }).fill(`${date} 03:15`)
    await press('Show')
    await textOf(card('What was it told?')).toContain('5 calls')
    await textOf(card('Writes')).toContain('It switched nothing in this time.')
  })

  test('an export holds what the search shows, and a backup is a database', async () => {
    const page = await open('search?tool=get_history')
    const names = []
    async function download(name) {
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('link', { name }).click(),
      ])
      names.push(file.suggestedFilename())
      return readFileSync(await file.path(), 'utf8')
    }
    const csv = await download('CSV')
    const exported = boat
      .receipts()
      .filter(({ input_hash, hash }) => csv.includes(input_hash) && csv.includes(hash))
    expect(exported).toEqual(boat.receipts().filter(({ tool }) => tool === 'get_history'))
    expect(await download('Report')).toContain(ZONE)

    await review.show(`search?passage=${passage.id}`)
    await download('CSV')
    expect(new Set(names).size).toBe(3)

    await page.getByRole('link', { name: 'Chain intact' }).click()
    await textOf(card('Chain')).toContain(boat.receipts().at(-1).hash)
    expect(await download('Back up')).toMatch(/^SQLite format 3/)
  })

  test('the report fits a phone', async () => {
    await open('summary')
    const page = await review.page.context().newPage()
    const report = await boat.fetch('/plugins/signalk-purser/api/export?format=html')
    await page.setContent(await report.text())
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width)
  })

  test('the live tail shows a call as it is made', async () => {
    const page = await open('search?path=rudder')
    await press('Live')
    await page.getByText('Listening for the next call').waitFor()
    await client.read('steering.rudderAngle')
    await told().toEqual([expect.stringContaining('Rudder angle')])
  })

  test('one write is rejected and one approved, and only that one reaches the relay', async () => {
    const page = await open('approvals')
    const anchorPuts = async () => (await putsOn(boat)).filter(([path]) => path === ANCHOR_LIGHT)
    await client.call('set_value', { path: ANCHOR_LIGHT, value: 'off' })
    await textOf(page.getByRole('link', { name: /^Approvals/ })).toMatch(/2$/)
    await press('Reject')
    await textOf(card(/Anchor light switch → off/)).toContain('admin rejected it')

    await client.call('set_value', { path: ANCHOR_LIGHT, value: 'on' })
    await page.getByRole('button', { name: 'Approve' }).waitFor()
    expect(await anchorPuts()).toEqual([])
    await press('Approve')
    await textOf(card(/Anchor light switch → on/)).toMatch(/Done[^]*approved by admin/)
    expect(await anchorPuts()).toEqual([[ANCHOR_LIGHT, 1]])
  })

  test('the crew’s note settles the unknown write with a new receipt', async () => {
    const page = await open('approvals')
    const before = boat.receipts()
    expect(
      await page
        .getByRole('main')
        .getByText(/Bilge pump switch → on/)
        .count(),
    ).toBe(1)
    // Enter alone does not say what was found.
    await page.getByLabel('What the crew found').fill('Running, bilge dry')
    await page.keyboard.press('Enter')
    await press('It did not')
    await textOf(card(/Bilge pump/)).toMatch(/Failed[^]*Running, bilge dry/)
    expect(boat.receipts()).toEqual([...before, expect.objectContaining({ subject: PUMP })])

    await review.show('summary')
    await page.getByText('No write is unresolved').waitFor()
    await textOf(card('Writes')).toMatch(/Bilge pump switch → on\s+Failed\s+.* 04:20/)
  })

  test('a write that was refused outright leads to its receipt', async () => {
    await client.call('set_value', { path: 'steering.rudderAngle', value: 1 })
    await open('summary?range=all')
    await card('Writes')
      .getByRole('link', { name: /rudderAngle/ })
      .click()
    await told().toEqual([expect.stringContaining('Nothing was sent')])
  })

  test('sensors show how fresh they are, those not current first, and a dead one is forgotten', async () => {
    const page = await open('sensors')
    await boat.send(
      { 'electrical.batteries.house.voltage': 12.4, 'environment.water.temperature': null },
      { source: 'n2k' },
    )
    await textOf(page.locator('.card').first()).toMatch(/^Not current[^]*Sea temperature/)
    await page.getByRole('textbox').fill('house voltage')
    await textOf(page.locator('.card li')).toMatch(/12\.4\d? V\.\s+(Live|.* ago)/)

    await page.getByRole('textbox').fill('forestay')
    await press('Forget rigging.forestay.tension')
    await textOf(page.locator('.card li')).toMatch(/Stale[^]*will be gone once Signal K restarts/)
  })

  test('a long overview shows the lines that were sought, cut between words, until it is opened', async () => {
    const page = await open('search?tool=vessel_status&words=depth')
    const answer = page.locator('.told').first()
    await textOf(answer).toMatch(/^… Depth below keel 17\.4 m\..* …$/)
    const excerpt = (await answer.innerText()).slice(2, -1)
    await answer.click()
    await textOf(answer).toBe(
      boat.receipts().findLast(({ tool }) => tool === 'vessel_status').output_summary.display,
    )
    expect(await answer.innerText()).toContain(excerpt)
  })

  test('Connect copies settings that work', async () => {
    const page = await open('connect', { permissions: ['clipboard-read'] })
    await textOf(card('Token')).toMatch(/Required[^]*No device has a token yet/)
    await page.getByRole('link', { name: 'ollmcp' }).click()
    await press('Copy the settings for ollmcp (Ollama)')
    const copied = await page.evaluate(() => navigator.clipboard.readText())
    const { url, headers } = JSON.parse(copied.replace('YOUR_TOKEN', await boat.token('reader')))
      .mcpServers.purser
    const pasted = await boat.connect({ user: null, url, headers })
    expect((await pasted.read('name')).value).toBe('Test boat')
  })
})
