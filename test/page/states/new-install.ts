import { expect, test } from 'vitest'
import { PASSWORD } from '../../boat/config.ts'
import { axeFindings } from '../browser.ts'

export function newInstall(at) {
  test('each view says what to do next', async () => {
    const page = await at.open('summary')
    const hints = {
      summary: 'Ask the boat',
      runs: 'No receipts yet',
      'runs?id=gone': 'This run has no receipts',
      search: 'No receipts yet',
      'search?passage=9': 'There is no passage 9.',
      approvals: 'Nothing is waiting',
      bilge: 'There is no such view',
    }
    for (const [view, hint] of Object.entries(hints)) {
      await at.show(view)
      await at.textOf().toContain(hint)
    }
    expect(await axeFindings(page)).toEqual([])
  })

  test('a user who is no admin gets Ask and the watches, signs out, and an admin gets the view asked for', async () => {
    const page = await at.open('connect', { user: null })
    async function signIn(user, password) {
      await page.getByLabel('User name').fill(user)
      await page.getByLabel('Password').fill(password)
      await page.keyboard.press('Enter')
    }
    await at.textOf().toContain('Sign in to Signal K')
    expect(await axeFindings(page)).toEqual([])
    await signIn('admin', 'wrong')
    await at.textOf().toMatch(/invalid/i)

    await signIn('writer', PASSWORD)
    await at.textOf().toContain('Signed in as writer')
    await page.getByLabel('Your question').waitFor()
    expect(await page.getByRole('navigation').getByRole('link').allInnerTexts()).toEqual([
      'Ask',
      'Watches',
    ])
    await at.press('Sign out')
    await signIn('admin', PASSWORD)
    await at.textOf().toContain(at.boat.mcpUrl)
    await at.press('Sign out')
    await at.textOf().toContain('Sign in to Signal K')
  })

  test('with security off, Connect says who can connect, and asks for no token', async () => {
    const page = await at.open('summary')
    const status = await (await at.boat.fetch('/plugins/signalk-purser/api/status')).json()
    const json = { ...status, security: false, user: null }
    await page.route('**/api/status', (route) => route.fulfill({ json }))
    await page.reload()
    await at.show('connect')
    await at.textOf().toContain('anyone on the boat’s network can connect')
    expect(await page.getByRole('main').innerText()).not.toMatch(/YOUR_TOKEN|Sign out/)
  })

  test('at night a link to the admin pages warns first', async () => {
    const page = await at.open('record', { theme: 'night' })
    await page.getByRole('link', { name: 'Settings' }).click()
    await at.textOf(page.getByRole('dialog')).toContain('night vision')
    await at.press('Stay here')
    expect(page.url()).toContain('#/record')
  })

  test.each(['page.js', 'page.*'])('if %s fails to load, a dark message says so', async (lost) => {
    const page = await at.open('record', { colorScheme: 'light' })
    await page.route(`**/${lost}`, (route) => route.abort())
    await page.reload()
    await at.textOf(page.locator('body')).toContain('did not load')
    const scheme = await page.evaluate(() => {
      document.body.style.color = 'Canvas'
      return getComputedStyle(document.body).color
    })
    expect(Math.max(...scheme.match(/\d+/g).map(Number))).toBeLessThan(30)
  })
}
