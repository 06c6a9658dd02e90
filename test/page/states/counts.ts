import { beforeAll, expect, test } from 'vitest'
import { DEPTH, sailTwoPassages } from './two-passages.ts'

export function counts(at) {
  beforeAll(() => sailTwoPassages(at.boat.dbFile))
  const told = () => expect.poll(() => at.page.locator('.told').allInnerTexts())
  const found = () => expect.poll(() => at.page.locator('.receipt').count())
  const follow = (name, within = at.page) => within.getByRole('link', { name }).first().click()

  test('only what the model got is shown as told, in Search and in the report', async () => {
    const page = await at.open('search?call=recovered')
    await told().toEqual(['Wind is 12 kn.'])
    const retry = page.locator('.receipt').last()
    await retry.locator('summary').click()
    await at
      .textOf(retry)
      .toMatch(/Not told to the model: the call was tried again\.\s+No answer 1/)

    await at.show('search?path=tide')
    await at.textOf().toMatch(/Abandoned[^]*Not told to the model: it had stopped waiting/)
    await told().toEqual([])

    const report = await at.boat.fetch(
      '/plugins/signalk-purser/api/export?format=html&call=recovered',
    )
    const reader = await page.context().newPage()
    await reader.setContent(await report.text())
    expect(await reader.locator('#receipts td:last-child').allInnerTexts()).toEqual([
      expect.stringMatching(/^\[Not told to the model.*No answer 1/),
      expect.stringMatching(/^\[Not told to the model.*No answer 2/),
      'Wind is 12 kn.',
    ])
  })

  test('a stale depth inside an overview counts, rescued is not missed, and a cut list says so', async () => {
    await at.open('summary?passage=1')
    await at.textOf(at.card('Stale when asked for')).toContain(DEPTH)
    await at.textOf(at.card('Calls over time')).toMatch(/Rescued\s+3\s+Missing\s+16/)
    await at.textOf(at.card('Guessed and rescued')).toMatch(/dpth\s+3×/)
    const missed = at.card('Guessed and missed')
    await at.textOf(missed).toContain('5 of 15')
    await at.press('Show more', missed)
    expect(await missed.getByRole('listitem').count()).toBe(15)
  })

  test('a count opens just what it counted, and a bar is wide enough for a finger', async () => {
    const page = await at.open('summary?passage=1')
    const bar = page.locator('.lane', { hasText: 'Failed' }).locator('.bars a')
    expect((await bar.boundingBox()).width).toBeGreaterThan(30)
    for (const [link, count] of [
      [at.card('Guessed and missed').getByRole('link', { name: 'depth 2×' }), 2],
      [page.getByRole('link', { name: 'Failed 3' }), 3],
      [bar, 3],
      [page.getByRole('link', { name: '6 retries' }), 6],
      [page.getByRole('link', { name: '1 question' }), 1],
      [page.getByRole('link', { name: '34 calls' }), 34],
    ]) {
      await link.click()
      await found().toBe(count)
      await page.goBack()
    }
  })

  test('what is said of a part of a passage is not said of the whole', async () => {
    await at.open('summary?passage=1&from=2026-06-14T00:00:00Z&to=2026-06-14T09:00:00Z')
    await at.textOf(at.card('Writes')).toContain('It switched nothing in this time.')
  })

  test('where receipts were lost, nothing is said not to have happened', async () => {
    await at.open('summary?from=2026-06-09T00:00:00Z&to=2026-06-11T00:00:00Z')
    await at.textOf().toMatch(/pruned or lost[^]*Writes\s+None is on record/)
    expect(await at.page.getByRole('main').innerText()).not.toMatch(/No (sensor|guess|breaker)/)
  })

  test('older receipts are shown without the claim that nothing was stale', async () => {
    await at.open('summary?passage=2')
    await at.textOf().toContain('An earlier Purser recorded 560 of these calls')
    await at.textOf(at.card('Stale when asked for')).toContain('None is on record.')
  })

  test('a run is counted within its passage, titled by its question, and gives its true total', async () => {
    await at.open('runs?passage=1')
    await at.textOf().toMatch(/15 Jun.*07:30\s+3 calls[^]*Is the kedge holding\?\s+1 call/)
    await follow('3 calls')
    await found().toBe(3)
    await follow('Show the whole run')
    await at
      .textOf(at.page.locator('.card-head').first())
      .toContain('563 calls, 563 receipts; the first 500')
    await at.page.getByText('Show later calls').click()
    await found().toBe(563)
  })

  test('a typed time stays in the passage, and finds every night that fits', async () => {
    const page = await at.open('summary?passage=1')
    async function ask(time) {
      await page.getByLabel('Around').fill(time)
      await at.press('Find')
    }
    const soundings = (...times) => told().toEqual(times.map((time) => `Sounding of ${time}.`))
    await ask('07:00')
    await soundings('15 07:00', '14 07:00')
    await ask('21:00')
    await soundings('14 21:00', '13 21:00')
    await ask('05:10+02:00')
    await soundings('15 03:10', '14 03:10')

    await page.locator('.range > summary').click()
    await page.getByLabel('From').fill('20:30')
    await page.getByLabel('To', { exact: true }).fill('04:00')
    await at.press('Show')
    await soundings('15 03:10', '14 21:00', '14 03:10', '13 21:00')
    await at.textOf(page.locator('.range > summary')).toMatch(/Passage 1.*each of 2 days/)

    await at.show('search?passage=2')
    await ask('03:10')
    await at.textOf(page.getByRole('alert')).toContain('That time is not in Passage 2')

    await at.show('search?range=all&words=sounding')
    await ask('21:00')
    await soundings('14 21:00', '13 21:00')
  })

  test('Back from a run returns to the same place in a long list', async () => {
    const page = await at.open('runs?passage=2')
    const runs = page.getByRole('list', { name: 'Runs' }).getByRole('link')
    for (const count of [40, 60, 71]) {
      await at.press('Show older runs')
      await expect.poll(() => runs.count()).toBe(count)
    }
    const place = async () => [await runs.count(), await page.evaluate(() => scrollY)]
    await runs.nth(65).scrollIntoViewIfNeeded()
    const left = await place()
    for (const back of [() => page.goBack(), () => follow('All runs')]) {
      await runs.nth(65).dispatchEvent('click')
      await found().toBe(1)
      await back()
      await expect.poll(place).toEqual(left)
    }
  })

  test('a search takes words as the page writes them, and drops nothing that was typed', async () => {
    const page = await at.open('search?passage=1')
    async function search(fields, button = 'Apply') {
      await at.show('search?passage=1')
      await page.getByText('More filters').click()
      for (const [label, text] of Object.entries(fields))
        await page.getByLabel(label, { exact: true }).fill(text)
      await at.press(button)
    }
    for (const fields of [{ About: 'Stale' }, { Status: 'Stale' }, { Tool: 'Vessel_Status' }]) {
      await search(fields)
      await told().toEqual(['Calm.'])
    }
    await search({ Status: 'Timed out' })
    await found().toBe(8)
    await search({ About: '03:10', Tool: 'read_sensor' })
    await found().toBe(2)
    await search({ About: 'guess13' }, 'Missing')
    await found().toBe(1)
    await search({ About: 'KEDGE' }, 'Live')
    await at.textOf().toMatch(/Passage 1[^]*is over[^]*Is the kedge holding/)
  })

  test('a search goes on by itself until it finds a word, or knows that it is nowhere', async () => {
    await at.open('search?words=bilge')
    await told().toEqual(['The bilge is wet.'])
    await at.show('search?words=kraken')
    await at.textOf().toContain('No receipts here')
  })
}
