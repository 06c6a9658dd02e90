import { expect, test } from 'vitest'
import { ANCHOR_LIGHT } from '../night-passage.ts'

export function trouble(at) {
  test('while the link hangs no sensor is called live, and the page recovers unaided', async () => {
    const page = await at.open('sensors', { clock: true })
    const report = () => at.boat.send({ 'environment.outside.pressure': 101_300 })
    const pressure = page.getByRole('listitem').filter({ hasText: 'outside.pressure' })
    await report()
    await page.clock.fastForward(3000)
    await at.textOf(pressure).toMatch(/Live|ago/)

    await page.route('**/api/**', () => {})
    for (const ms of [10_000, 15_000]) await page.clock.fastForward(ms)
    await at.textOf().toMatch(/The link to the boat is down[^]*no word from the boat for \d+ s/)
    expect(await pressure.innerText()).toMatch(/^Last heard: [^]*Not known/)

    await page.unroute('**/api/**')
    await report()
    for (const ms of [11_000, 6000]) await page.clock.fastForward(ms)
    await expect.poll(() => page.getByRole('alert').count()).toBe(0)
    expect(await pressure.innerText()).toMatch(/Live|ago/)
  })

  test('a link that drops leaves the view as it was, and says that it may be out of date', async () => {
    const page = await at.open('summary?passage=1', { clock: true })
    await page.context().setOffline(true)
    await page.clock.fastForward(10_000)
    await at.textOf().toMatch(/The link to the boat is down[^]*may be out of date[^]*34 calls/)
  })

  test('a forgotten sensor stays gone when the settings are saved, unless it has reported again', async () => {
    const [gone, back] = ['environment.water.temperature', 'environment.outside.temperature']
    await at.boat.send({ [gone]: 290, [back]: 290 })
    await at.boat.restart()
    await at.open('sensors')
    await at
      .textOf(at.page.getByRole('listitem').filter({ hasText: gone }))
      .toMatch(/last heard at \d\d:\d\d/)
    for (const path of [gone, back]) await at.press(`Forget ${path}`)
    await expect.poll(() => at.page.getByRole('main').getByRole('status').count()).toBe(2)
    await at.boat.send({ [back]: 291 })
    await at.boat.configure({})
    await at.boat.restart()
    await at.page.reload()
    await at.textOf().toContain(back)
    expect(await at.page.getByRole('main').innerText()).not.toContain(gone)
  })

  test('a bad entry under writes is named, a stray space is trimmed, and reads go on', async () => {
    const writes = [{ path: `${ANCHOR_LIGHT} `, values: [0, 1] }, { path: 'steering.rudderAngle' }]
    await at.boat.configure({ writes })
    const page = await at.open('approvals')
    await at.textOf(page.getByRole('alert').last()).toMatch(/refused[^]*writes\[1\].*rudderAngle/)
    const client = await at.boat.connect({ user: 'writer' })
    expect((await client.read('name')).status).toBe('ok')
    const asked = await client.call('set_value', { path: ANCHOR_LIGHT, value: 'on' })
    expect(asked.status).toBe('awaiting_approval')
  })

  test('a typo under the allowed origins is named, and Ask goes on', async () => {
    await at.boat.configure({ allowedOrigins: ['htp:/chart table'] })
    await at.open('ask')
    await at.textOf(at.page.getByRole('alert')).toMatch(/refused[^]*allowedOrigins/)
    await at.press('Is anything wrong?')
    await at.card('Is anything wrong?').locator('.fact').first().waitFor()
  })

  test('a stopped plugin says so, and one with no writes says that writing is off', async () => {
    const page = await at.open('record', { clock: true })
    await at.boat.configure({}, { enabled: false })
    await page.clock.fastForward(5000)
    await at.textOf().toContain('Purser is not running')
    await at.boat.configure({})
    const none = { json: { actions: [] } }
    await page.route('**/api/actions', (route) => route.fulfill(none))
    await page.clock.fastForward(5000)
    await at.show('approvals')
    await at.textOf().toContain('Writing is off')
  })
}
