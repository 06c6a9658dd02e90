// Ask and the watches on a phone. The boat starts with nothing, and gains her instruments as it goes.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { planning, startScriptedModel } from '../agent/scripted-model.ts'
import { axeFindings, CHROMIUM, launch, lightIn, openReview } from './browser.ts'
import { API, DEPTH, instruments, LIGHTS, putsOn, startFittedBoat } from './night-passage.ts'

const WIND = 'environment.wind.speedTrue'
const MARKUP = '<img src=x onerror=alert(1)>'
/** Words that the grammar does not know, so that they go to the model. */
const [FINNISH, WELSH] = ['Kuinka syvää täällä on?', 'Pa mor gryf ydy hi heno?']
const depthPlan = (more) => planning([['read_sensor', { path: 'depth below keel' }]], more)

describe.skipIf(!CHROMIUM)('Ask, on a phone', () => {
  let boat, browser, model, page, mishaps, show
  beforeAll(async () => {
    model = await startScriptedModel()
    ;[boat, browser] = await Promise.all([
      startFittedBoat({ modelUrl: model.url, modelName: model.name }),
      launch(),
    ])
  })
  afterAll(() => Promise.all([boat?.stop(), browser?.close(), model?.stop()]))
  afterEach(async () => {
    await page.context().close()
    expect(mishaps).toEqual([])
  })

  async function open(options) {
    ;({ page, mishaps, show } = await openReview(browser, boat, {
      at: '',
      hasTouch: true,
      ...options,
    }))
  }
  const card = (name) => page.getByRole('region', { name, exact: true }).first()
  const button = (name, within = page) => within.getByRole('button', { name, exact: true })
  const tap = (name, within) => button(name, within).tap()
  const textOf = (locator = page.getByRole('main')) => expect.poll(() => locator.innerText())
  const report = (values) => boat.send(instruments(values), { source: 'n2k' })
  const conversations = async () =>
    (await (await boat.fetch(`${API}/conversations`)).json()).conversations
  async function ask(question) {
    await page.getByLabel('Your question').fill(question)
    await tap('Ask')
    return card(question)
  }

  test('an empty install opens on Ask with five tabs, asks nothing by itself, and answers a tap', async () => {
    await open()
    const tabs = await page.getByRole('navigation').getByRole('link').allInnerTexts()
    expect(tabs).toEqual(['Ask', 'Watches', 'Summary', 'Approvals', 'More'])
    await card('Now').locator('.fact').first().waitFor()
    expect(await button('How deep is it?').count()).toBe(0)

    await boat.send({ [DEPTH]: 4.3, [WIND]: 6 })
    await page.reload()
    await textOf(card('Now')).toContain('4.3 m')
    expect(boat.receipts().filter(({ tool }) => !tool.startsWith('purser.'))).toEqual([])
    expect(await conversations()).toEqual([])
    // Nothing is on record yet, so no question about the past is offered.
    expect(await page.getByRole('group', { name: 'Questions to try' }).innerText()).toMatch(
      /wind doing/,
    )
    await tap('How deep is it?')
    await textOf(card('How deep is it?').locator('.figure b').first()).toBe('4.3 m')
    expect(model.requests).toEqual([])

    await page.getByRole('link', { name: 'More' }).tap()
    await page
      .getByRole('main')
      .getByRole('link', { name: /^Sensors/ })
      .tap()
    await page.getByLabel('Find a sensor').waitFor()
  })

  test('a danger comes first, a comparison has its bars, and a choice is a button', async () => {
    await open({ theme: 'night', clock: true, viewport: { width: 320, height: 1600 } })
    const fire = (state) => ({ 'notifications.fire': { state, method: [], message: 'Fire aft' } })
    await report()
    await (await ask('How deep is it?')).locator('.figure').waitFor()
    await report(fire('emergency'))
    await page.clock.fastForward(10_000)
    await textOf(page.locator('.fact').first()).toContain('Fire aft')

    const compared = await ask('Which fuel tank has more?')
    await textOf(compared.locator('.fact').first()).toMatch(/Danger:[^]*Fire aft/)
    await textOf(compared.locator('.bar-chart')).toMatch(/Port diesel[^]*Starboard diesel/i)
    expect((await lightIn(browser, await page.screenshot())).other).toBe(0)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)

    await report(fire('normal'))
    const order = await ask('Tell me if the temperature goes over 30 degrees')
    await tap('sea temperature', order.getByRole('group', { name: 'Which one?' }))
    await textOf(card('Watches')).toMatch(/sea temperature goes over 30/i)
    await ask('Cancel all watches')
    await card('Watches').waitFor({ state: 'detached' })
  })

  test('a model’s reading of the question is shown, its words are set apart, and only the boat’s are read aloud', async () => {
    await open({ at: 'watches' })
    // Chromium here has no voices, so these stand in for a phone's.
    await page.evaluate(() => {
      const voices = [false, true].map((localService) => ({ lang: 'en-GB', localService }))
      globalThis.heard = []
      globalThis.SpeechSynthesisUtterance = function (text) {
        this.text = text
      }
      speechSynthesis.getVoices = () => voices
      speechSynthesis.speak = ({ text, voice }) => globalThis.heard.push([text, voice.localService])
    })
    await show('ask')
    await report()
    model.play(depthPlan({ wants_comment: true }), { text: `The tide adds 731 cm. ${MARKUP}` })
    const answer = await ask(FINNISH)
    await textOf(answer).toMatch(
      /17\.4 m[^]*understood this as: .*depth[^]*own comment, unchecked\s+The tide adds 731 cm\. <img/i,
    )
    expect(await answer.locator('.fact-list').innerText()).not.toContain('731')
    expect(await axeFindings(page)).toEqual([])

    await tap('Read aloud', answer)
    const heard = await page.evaluate(() => globalThis.heard)
    expect(heard).toContainEqual([expect.stringContaining('17.4 metres'), true])
    expect(heard.join()).not.toContain('731')

    await show('summary?range=all')
    await card('The story')
      .getByRole('button', { name: /Kuinka.*Planned/ })
      .tap()
    await textOf(card('The story')).toMatch(
      /A model chose the calls[^]*The model’s plan[^]*read_sensor[^]*own comment, unchecked\s+The tide/,
    )
  })

  test('an order that a model planned waits for Yes, and happens once', async () => {
    await open({ user: 'writer' })
    model.play(planning([['set_value', { path: LIGHTS, value: 'on' }]]))
    const declined = await ask('Valot päälle')
    await tap('No', declined)
    await textOf(declined).toContain('no longer waits')

    const order = await ask('Kulkuvalot päälle')
    await textOf(order).toMatch(/navigation lights.* on/i)
    expect(await putsOn(boat)).toEqual([])
    await tap('Yes', order)
    await expect.poll(() => putsOn(boat)).toEqual([[LIGHTS, 1]])
    expect(await button('Yes').count()).toBe(0)
  })

  test('a stopped first question keeps its conversation, and a failing model says so', async () => {
    await open()
    await report()
    model.play({ then: 'hang' })
    const stopped = await ask(WELSH)
    await expect.poll(() => model.open).toBe(1)
    await tap('Stop')
    await textOf(stopped).toMatch(/You stopped this question[^]*may still have been carried out/)
    await expect.poll(() => model.open).toBe(0)

    model.play({ error: { status: 404, message: "model 'scripted' not found" } })
    const failed = await ask(FINNISH)
    await textOf(failed.getByRole('alert')).toContain('scripted')
    await failed.getByRole('group', { name: 'Questions that work' }).waitFor()
    const questions = async () => (await conversations())[0].turns.map(({ question }) => question)
    await expect.poll(questions).toEqual([WELSH, FINNISH])

    await show('summary?range=all')
    const story = card('The story')
    for (const more of await page.getByRole('button', { name: /^Show all \d/ }).all())
      await more.tap()
    await story.getByRole('button', { name: /Kuinka.*Error/ }).tap()
    await textOf(story).toMatch(/The question failed\..*scripted[^]*What was read[^]*Read for Ask/)
  })

  test('a second question is answered while a model works, and New conversation is not undone', async () => {
    await open()
    await report()
    const { promise: hold, resolve: release } = Promise.withResolvers()
    model.play({ ...depthPlan(), hold })
    const slow = await ask(FINNISH)
    await expect.poll(() => model.open).toBe(1)
    await textOf(await ask('What is the barometer?')).toContain('1013')
    await tap('New conversation')
    release()
    await textOf(slow).toContain('17.4 m')
    await button('Stop').waitFor({ state: 'detached' })
    expect(await button('New conversation').count()).toBe(0)
  })

  test('after a reload, answers come a page at a time, lead to their receipts, and can be followed up', async () => {
    await report()
    for (const question of ['Where are we?', 'What is the barometer?'])
      await (await boat.fetch(`${API}/ask`, { method: 'POST', body: { question } })).text()
    await open()
    await textOf().toMatch(/\[position\].* stand in their place[^]*Where are we\?[^]*\[position\]/)
    expect(await page.getByRole('heading', { name: 'How deep is it?' }).count()).toBe(0)
    await tap('Show older questions')
    await page.getByRole('heading', { name: 'How deep is it?' }).first().waitFor()

    await button('Follow up').first().tap()
    await textOf().toContain('Following “What is the barometer?”')
    await page.keyboard.type('And in psi?\n')
    await textOf(card('And in psi?')).toMatch(/1[45](\.7)? psi/)
    await page.getByRole('link', { name: 'Receipts' }).first().tap()
    await textOf().toMatch(/read_sensor[^]*1013/)
  })

  test('a warning beside an answer outlasts a reload', async () => {
    await open()
    model.play(depthPlan({ wants_comment: true }), {
      error: { status: 500, message: 'out of memory' },
    })
    const warning = (await ask('Onko tässä hyvä ankkuroida?')).locator('.ask-caution')
    const text = await warning.innerText()
    await page.reload()
    await textOf(page.locator('.ask-turn .ask-caution').first()).toBe(text)
  })

  test('a watch is set, sounds over any view with a noise, is silenced, and is cancelled', async () => {
    await open({ at: 'watches' })
    await page.evaluate(() => {
      const { start, stop } = AudioBufferSourceNode.prototype
      const playing = new Set()
      globalThis.isNoisy = () => [...playing].some(({ context }) => context.state === 'running')
      AudioBufferSourceNode.prototype.start = function () {
        start.call(playing.add(this) && this)
      }
      AudioBufferSourceNode.prototype.stop = function () {
        stop.call(playing.delete(this) && this)
      }
    })
    const isNoisy = () => expect.poll(() => page.evaluate(() => globalThis.isNoisy()))
    await report()
    await page.getByLabel('Reading').fill('true wind')
    await page.getByLabel('Level').fill('plenty')
    await tap('Set')
    await textOf(card('New watch').getByRole('alert')).toContain('No watch is set')
    await page.getByLabel('Level').fill('25 knots')
    await tap('Set')
    await textOf(card('Set now')).toMatch(/wind.* over 25 kn/i)
    await show('ask')
    await textOf(card('Watches')).toMatch(/wind.* over 25 kn/i)

    await show('record')
    await report({ [WIND]: 16 })
    const banner = page.getByRole('complementary', { name: 'Sounding watches' })
    await textOf(banner).toContain('25 kn')
    await isNoisy().toBe(true)
    expect(await axeFindings(page)).toEqual([])
    await tap('Silence')
    await isNoisy().toBe(false)
    await textOf(banner).toContain('Silenced.')

    await show('watches')
    await page.getByRole('button', { name: /^Cancel .*wind/i }).tap()
    await banner.waitFor({ state: 'detached' })
    await textOf(card('New watch')).not.toContain('is set')
    await tap('Test the alarm')
    await isNoisy().toBe(true)
  })

  test('read-only crew hear a watch but cannot change it, and their old answer says how old it is', async () => {
    await open({ user: 'reader', clock: true })
    await boat.fetch(`${API}/watches/test`, { method: 'POST', body: {} })
    await tap('Silence')
    await textOf(page.getByRole('complementary', { name: 'Sounding watches' })).toContain(
      'Silenced',
    )
    await page.getByRole('navigation').getByRole('link', { name: 'Watches' }).tap()
    await textOf().toContain('you need a read/write login')
    expect(await page.getByRole('main').getByRole('button').allInnerTexts()).toEqual(['Sign out'])

    await show('ask')
    await report()
    const answer = await ask('How deep is it?')
    await answer.locator('.figure').first().waitFor()
    await page.clock.fastForward('02:00:00')
    await textOf(answer).toMatch(/As it was 2 h ago[^]*depth[^]*Ask again/i)
    expect(await answer.locator('.figure').first().isVisible()).toBe(false)

    await page.context().clearCookies()
    await page.clock.fastForward(6000)
    await page.getByLabel('Password').waitFor()
  })

  test('an admin names a tank, sizes it and marks a generator, and Ask uses their words', async () => {
    await report()
    await open({ at: 'sensors' })
    await page.getByText('Names and sizes').tap()
    async function opened(path) {
      const device = page.locator('.device', { hasText: path })
      await device.locator('summary').tap()
      return device
    }
    const tank = await opened('tanks.blackWater.0')
    await tank.getByLabel('Name').fill('Aft heads')
    await tank.getByLabel('Capacity').fill('a lot')
    await tap('Save', tank)
    await tank.getByRole('alert').waitFor()
    await tank.getByLabel('Capacity').fill('100 litres')
    await tap('Save', tank)
    await textOf(tank.locator('summary')).toMatch(/Aft heads.* 100 L/)
    const engine = await opened('propulsion.starboard')
    await tap('Yes', engine)
    await textOf(engine.locator('summary')).toContain('generator')
    await page.getByLabel('Chain and rope aboard').fill('60 m')
    await page.keyboard.press('Enter')
    await textOf(page.getByRole('status').first()).toMatch(/60(\.0)? m/)
    expect(await axeFindings(page)).toEqual([])

    await show('ask')
    await textOf(await ask('How full is the holding tank?')).toMatch(/Aft heads[^]*21 L/)
    await textOf(await ask('Note: pumped out at the fuel dock')).toMatch(/pumped out[^]*Details/i)
    await show('summary?range=all')
    await page.getByRole('button', { name: /^Show all \d/ }).tap()
    await textOf(page.locator('.moment:has(.icon-note)')).toContain('pumped out at the fuel dock')
  })

  test('Connect gives a chat program’s settings first, and tests the model that is typed, with its key', async () => {
    const other = await startScriptedModel({ models: ['typed:30b'], script: [depthPlan()] })
    await open({ at: 'connect' })
    await textOf(page.locator('.card').first()).toContain(`${boat.url}/plugins/signalk-purser/v1`)
    model.play()
    await page.getByLabel('Model server').fill(other.url)
    await page.getByLabel('Its key').fill('sesame')
    await tap('Test the model')
    await textOf(page.getByRole('list', { name: 'Checks' })).toMatch(
      /planned \d+ of \d+ known questions rightly, in a median of [\d.]+ s/,
    )
    expect(other.requests[0].headers.authorization).toBe('Bearer sesame')
    expect(model.requests).toEqual([])

    const saved = async () =>
      (await (await boat.fetch('/plugins/signalk-purser/config')).json()).configuration
    async function choose(name) {
      await tap('Find models')
      await tap(name)
      await tap('Save')
      await textOf().toContain(`Ask uses ${name}`)
    }
    await choose('typed:30b')
    expect((await saved()).modelKey).toBe('sesame')
    await page.getByLabel('Model server').fill(model.url)
    await choose('scripted')
    expect((await saved()).modelKey).toBe('')
    await other.stop()
  })
})
