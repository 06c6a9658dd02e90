// A newcomer with a browser and nothing else: Purser is freshly installed, and security is on.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startScriptedModel } from '../agent/scripted-model.ts'
import { freePort, startBoat } from '../boat/boat.ts'
import { PASSWORD } from '../boat/config.ts'
import { install, ROOT } from '../boat/package.ts'
import { axeFindings, CHROMIUM, launch, PHONE, watch } from '../page/browser.ts'

const SHOTS = join(ROOT, '.cache/screenshots')
const DEVICES = '/skServer/security/devices'

describe.skipIf(!CHROMIUM)('from the Webapps list', () => {
  let folder, boat, model, browser, page, mishaps, settings

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'purser-first-use-'))
    const sensor = { clientId: 'bilge-sensor', description: 'Bilge', permissions: 'readwrite' }
    boat = await startBoat({ purser: install(folder), security: { devices: [sensor] } })
    model = await startScriptedModel({ models: ['small:3b', '<b>large</b>:30b'] })
    browser = await launch()
    const permissions = ['clipboard-read']
    page = await (await browser.newContext({ viewport: PHONE, permissions })).newPage()
    page.setDefaultTimeout(60_000)
    mkdirSync(SHOTS, { recursive: true })
  })
  afterAll(async () => {
    await Promise.all([browser?.close(), boat?.stop(), model?.stop()])
    rmSync(folder, { recursive: true, force: true })
  })

  const card = (name) => page.getByRole('region', { name })
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  const follow = (name) => page.getByRole('link', { name, exact: true }).click()
  const textOf = (locator) => expect.poll(() => locator.innerText())
  const shoot = (name) => page.screenshot({ path: join(SHOTS, `${name}.png`), fullPage: true })
  const devices = async () => (await boat.fetch(DEVICES)).json()

  async function makeToken(name) {
    await page.getByLabel('Name of the client').fill(name)
    await press('Make a token')
  }

  async function findModels(address) {
    await page.getByLabel('Model server').fill(address)
    await press('Find models')
  }

  test('an admin signs in, opens Purser, and gets a true answer with nothing set up', async () => {
    await page.goto(`${boat.url}/admin/#/login`)
    await page.locator('[name=username]').fill('admin')
    await page.locator('[name=password]').fill(PASSWORD)
    await page.keyboard.press('Enter')
    await page.locator('[name=password]').waitFor({ state: 'detached' })
    await page.goto(`${boat.url}/admin/#/webapps`)
    await page.getByRole('link', { name: /Purser/ }).click()
    await page.waitForURL(/\/signalk-purser\//)
    mishaps = watch(page, boat.url)

    await page.getByLabel('Your question').fill('How deep is it?')
    await boat.send({ 'environment.depth.belowKeel': 4.3 })
    await page.keyboard.press('Enter')
    await textOf(card('How deep is it?')).toMatch(/4\.3 m/)
  })

  test('a named token is filled into settings that work as they are copied', async () => {
    await follow('More')
    await page.getByRole('link', { name: /^Connect/ }).click()
    await makeToken(' ')
    await textOf(card('Token').getByRole('alert')).toContain('Name the client')
    await makeToken('Åsa’s <laptop>')
    await textOf(card('Token')).toMatch(/token for Åsa’s <laptop>[^]*Read-only/)
    await follow('ollmcp (Ollama)')
    await press('Copy the settings for ollmcp (Ollama)')
    settings = JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).mcpServers
      .purser
    await shoot('connect-token')
    expect(await axeFindings(page)).toEqual([])

    const client = await boat.connect({ user: null, url: settings.url, headers: settings.headers })
    expect((await client.read('name')).value).toBe('Test boat')
    await expect.poll(() => boat.receipts().at(-1).caller).toMatch(/^purser-asa-s-laptop-\w+$/)
    const { permissions, tokenExpiry } = (await devices()).at(-1)
    expect([permissions, tokenExpiry]).toEqual(['readonly', undefined])
    expect((await client.call('get_active_alarms')).alarms).toEqual([])
  })

  test('the token is shown once, and stops working when it is revoked', async () => {
    const token = settings.headers.Authorization.replace('Bearer ', '')
    await page.reload()
    await press('Revoke Åsa’s <laptop>')
    const kept = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))
    expect((await page.content()) + kept).not.toContain(token)
    // The boat's own sensors are not this page's to cut off.
    expect(await card('Token').innerText()).not.toContain('Bilge')
    await shoot('connect-revoke')

    await press('Revoke it')
    await textOf(card('Token')).toContain('No device has a token')
    const reply = await fetch(settings.url, { method: 'POST', headers: settings.headers })
    expect(reply.status).toBe(401)
    expect((await devices()).map(({ clientId }) => clientId)).toEqual(['bilge-sensor'])
  })

  test('where Signal K takes no new devices, the page names the setting', async () => {
    const security = await (await boat.fetch('/skServer/security/config')).json()
    const body = { ...security, allowDeviceAccessRequests: false }
    await boat.fetch('/skServer/security/config', { method: 'PUT', body })
    await makeToken('Tablet')
    await textOf(card('Token').getByRole('alert')).toContain('Allow New Device Registration')
  })

  test('a model is found, saved beside the other settings, and removed', async () => {
    await boat.configure({ retentionDays: 123 })
    await page.reload()
    const modelCard = card('A model for Ask')
    await findModels('ftp://127.0.0.1')
    await textOf(modelCard.getByRole('alert')).toContain('is not a model server')
    const nobody = `127.0.0.1:${await freePort()}`
    await findModels(nobody)
    await textOf(modelCard.getByRole('alert')).toContain(nobody)

    await findModels(new URL(model.url).host)
    await press('<b>large</b>:30b')
    await press('Save')
    await textOf(modelCard).toContain(`Ask uses <b>large</b>:30b at ${model.url}`)
    const saved = await (await boat.fetch('/plugins/signalk-purser/config')).json()
    expect(saved).toMatchObject({
      enabled: true,
      configuration: { retentionDays: 123, modelUrl: model.url, modelName: '<b>large</b>:30b' },
    })
    await shoot('connect-model')
    expect(await axeFindings(page)).toEqual([])

    await press('Use no model')
    await textOf(modelCard).toContain('No model is set')
    expect(mishaps).toEqual([])
  })
})
