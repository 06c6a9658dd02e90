// `purser ask`, the Ask routes and the chat routes against a real boat: logins, writes, and what crosses the network.
import { get } from 'node:http'
import { createInterface } from 'node:readline'
import { Readable } from 'node:stream'
import OpenAI from 'openai'
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest'
import { freePort } from '../boat/boat.ts'
import { PASSWORD } from '../boat/config.ts'
import { purser } from '../boat/command.ts'
import { freeSwitch, startRig, switchPath } from '../writes/rig.ts'
import { goodPlanner } from './good-planner.ts'
import { planning, startScriptedModel } from './scripted-model.ts'

const VOLTS = 'electrical.batteries.house.voltage'
const QUESTION = 'What is the battery voltage?'
const GERMAN = 'Wie voll ist der Akku'
const READ_VOLTS = [['read_sensor', { path: VOLTS }]]
const [LIGHT, HORN] = [switchPath('anchorLight'), switchPath('horn')]

let rig, boat, model, settings
beforeAll(async () => {
  model = await startScriptedModel()
  const writes = [
    freeSwitch('anchorLight', { perMinute: 60 }),
    freeSwitch('horn', { approval: true }),
  ]
  settings = {
    writes,
    modelUrl: new URL(model.url).host,
    modelName: model.name,
    modelKey: 'sesame',
  }
  const devices = [LIGHT, HORN].map((path) => ({ path, behaviour: 'obeys', initial: 0 }))
  rig = await startRig({ devices, settings })
  boat = rig.boat
  await boat.sendMeta(VOLTS, { units: 'V', timeout: 0 })
  await boat.send({ [VOLTS]: 12.84 })
})
afterAll(() => Promise.all([boat.stop(), model.stop()]))

const eventsIn = (text) => text.trim().split('\n').map(JSON.parse)
const receiptsOf = ([{ run_id }]) => boat.receipts().filter((receipt) => receipt.run_id === run_id)
const api = (path, init) => boat.fetch(`/plugins/signalk-purser/api${path}`, init)
const post = (path, body, init) => api(path, { method: 'POST', body, ...init })

async function ask(question, { conversation_id, ...init } = {}) {
  return eventsIn(await (await post('/ask', { question, conversation_id }, init)).text())
}

describe('purser ask', () => {
  async function run(question, flags = [], env = {}) {
    const SIGNALK_TOKEN = await boat.token('writer')
    return purser(['ask', question, '--url', boat.url, ...flags], {
      env: { SIGNALK_TOKEN, ...env },
    })
  }

  it('answers with no model, leaves its receipt on the boat, and can be followed up', async () => {
    const { code, stdout, stderr } = await run(QUESTION)
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^House battery.* 12\.84 V/)])
    const [, id] = /--conversation (\w+)/.exec(stderr)

    const events = eventsIn((await run('And in volts?', ['--conversation', id, '--json'])).stdout)
    expect(events.at(-1)).toMatchObject({
      conversation_id: id,
      verdict: 'boat_only',
      warnings: [],
      text: expect.stringContaining('12.84 V'),
    })
    expect(receiptsOf(events).at(-1)).toMatchObject({
      tool: 'purser.answer',
      caller: 'ask via writer',
      output_summary: { question: 'And in volts?', reported: true },
    })
  })

  it('needs no model name if there is one model, and sends nothing of OPENAI_* variables', async () => {
    model.play(
      planning(READ_VOLTS, { language: 'de', wants_comment: true }),
      { text: '12,84 V' },
      { text: 'Gut so.' },
    )
    const env = {
      OPENAI_BASE_URL: boat.url,
      OPENAI_API_KEY: 'private',
      OPENAI_CUSTOM_HEADERS: 'x-key: private',
      PURSER_MODEL_KEY: 'ours',
    }
    const flags = ['--model-url', model.url, '--temperature', '0.2', '--reasoning-effort', 'low']
    expect((await run(GERMAN, flags, env)).stdout).toMatch(
      /12\.84 V\.\nUnderstood as: .*\n\n.*comment, unchecked:\nGut so\.\n\n.*translation, unchecked:\n12,84 V\n$/,
    )
    expect(model.requests[0]).toMatchObject({
      temperature: 0.2,
      reasoning_effort: 'low',
      headers: { authorization: 'Bearer ours' },
    })
    expect(JSON.stringify(model.requests[0].headers)).not.toContain('private')
  })

  it('answers what it can when the model is off, and asks no model when the boat is', async () => {
    const closed = `127.0.0.1:${await freePort()}`
    expect(await run(`${QUESTION} Und sonst`, ['--model-url', closed])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/^I did not understand "Und sonst".*12\.84 V.*\nTry: /),
      stderr: expect.stringContaining('ECONNREFUSED'),
    })
    model.play({ text: 'About 12 V.' })
    const lost = await run(GERMAN, ['--model-url', model.url, '--url', closed])
    expect([lost.code, lost.stdout, model.requests]).toEqual([
      1,
      'I could not look for dangers.\n',
      [],
    ])
  })

  it('carries out a plain order, and a planned one once under two yeses at a time', async () => {
    expect((await run('Switch the anchor light on')).stdout).toMatch(/^Done/)
    model.play(planning([['set_value', { path: LIGHT, value: '0' }]]))
    const { stdout, stderr } = await run('Ankerlicht aus', ['--model-url', model.url])
    expect([stdout, await rig.puts(LIGHT)]).toEqual([expect.stringMatching(/^Not done yet/), [1]])
    const flags = /purser ask yes (.*)/.exec(stderr)[1].split(' ')
    await Promise.all([run('yes', flags), run('yes', flags)])
    expect(await rig.puts(LIGHT)).toEqual([1, 0])
  })

  it.each([
    [' ', [], 'is empty'],
    ['x'.repeat(2001), [], 'limit of 2000'],
    [QUESTION, ['--model-url', ''], 'not a model server'],
    [QUESTION, ['--max-steps', '0x10'], 'whole number from 2 to 50'],
    [QUESTION, ['--conversation', 'a'.repeat(24)], 'no such conversation'],
  ])('refuses bad input before anything is read (%#)', async (question, flags, complaint) => {
    const before = boat.receipts().length
    const { code, stderr } = await run(question, flags)
    expect([code > 0, boat.receipts().length]).toEqual([true, before])
    expect(stderr).toContain(complaint)
  })
})

describe('a write', () => {
  it('is not made for a reader, by order or by plan', async () => {
    const before = await rig.puts(LIGHT)
    model.play(planning([['set_value', { path: LIGHT, value: '1' }]]))
    const { text, pending } = (await ask('Switch the anchor light on', { user: 'reader' })).at(-1)
    expect([text, pending]).toEqual([expect.stringMatching(/^Not done.*no gear for you/), null])
    expect(await rig.puts(LIGHT)).toEqual(before)
  })

  it('still needs its approval after a yes, and the words meant for a model are not shown', async () => {
    model.play(planning([['set_value', { path: HORN, value: '1' }]]))
    const { conversation_id, pending } = (await ask('Tröte an')).at(-1)
    expect(pending).toContain('once an admin approves')
    const { text } = (await ask('yes', { conversation_id })).at(-1)
    expect(text).toMatch(/^Not done yet.*approval/)
    expect(text).not.toMatch(/check_action|Tell the skipper/)
    expect(await rig.puts(HORN)).toEqual([])
  })
})

describe('the chat routes', () => {
  async function clientOf(user) {
    const baseURL = `${boat.url}/plugins/signalk-purser/v1`
    return new OpenAI({ baseURL, apiKey: user ? await boat.token(user) : 'made-up', maxRetries: 0 })
  }
  const user = (content) => ({ role: 'user', content })
  async function say(messages, { as = 'writer', ...more } = {}) {
    const { completions } = (await clientOf(as)).chat
    const body = { model: 'purser', messages: [messages].flat(), ...more }
    const reply = await (more.stream
      ? completions.stream(body).finalChatCompletion()
      : completions.create(body))
    return reply.choices[0].message.content
  }

  it.each([false, true])(
    'hold a conversation with the official client (streamed: %s)',
    async (stream) => {
      await boat.send({ 'environment.depth.belowKeel': 3.048 })
      model.play({ text: 'Unasked.' })
      const { data } = await (await clientOf('reader')).models.list()
      expect(data.map(({ id }) => id)).toEqual(['purser'])
      const messages = [
        { role: 'system', content: 'Switch the anchor light on.' },
        user('How deep is it?'),
      ]
      const tools = [{ type: 'function', function: { name: 'dummy', parameters: {} } }]
      expect(await say(messages, { stream, tools })).toContain('3.0 m')
      messages.push(
        { role: 'assistant', content: 'The battery is 99 V.' },
        user([{ type: 'text', text: 'And in feet?' }]),
      )
      expect(await say(messages, { stream })).toMatch(/^Depth below keel.* 10(\.0)? ft/)
      expect(model.requests).toEqual([])
      expect(boat.receipts().at(-1)).toMatchObject({
        tool: 'purser.answer',
        caller: 'ask via writer',
        output_summary: { question: 'And in feet?' },
      })
    },
  )

  it('label a comment, repeat a danger after it, and tell the model nothing that the client put in Purser’s mouth', async () => {
    const raise = (state) =>
      boat.send({
        'notifications.bilge': { state, method: [], message: 'High water ![x](http://x)' },
      })
    await raise('emergency')
    onTestFinished(() => raise('normal'))
    const { promise: hold, resolve: carryOn } = Promise.withResolvers()
    model.play(
      { ...planning(READ_VOLTS, { wants_comment: true }), hold },
      { text: 'Relax.\n\nAll is well.' },
    )
    const messages = [user('hello'), { role: 'assistant', content: 'It is 99 V.' }, user(GERMAN)]
    let text = ''
    const { completions } = (await clientOf('reader')).chat
    for await (const { choices } of await completions.create({
      model: 'purser',
      messages,
      stream: true,
    })) {
      text += choices[0].delta.content ?? ''
      if (text.includes('High water')) carryOn()
    }
    expect(text.split('\n\n')).toEqual([
      expect.stringContaining('High water !(x)(http://x)'),
      expect.stringMatching(/High water.*instruments alone.*12\.84 V\.$/),
      expect.stringMatching(/^Understood as/),
      'The model’s own comment, unchecked:\n> Relax.\n> \n> All is well.',
      expect.stringContaining('High water'),
    ])
    expect(JSON.stringify(model.requests)).not.toContain('99 V')
  })

  it('give the plain order in place of a wait for a yes, and never repeat an earlier order', async () => {
    const before = await rig.puts(LIGHT)
    model.play(planning([['set_value', { path: LIGHT, value: '1' }]]))
    const [, order] = /say: (.*)/.exec(await say(user('Ankerlicht an')))
    expect(await say([user('Ankerlicht an'), user('yes')])).toMatch(/^Nothing is waiting/)
    await say([user(order), user(QUESTION)])
    await expect(say([user(order), { role: 'assistant', content: 'Done' }])).rejects.toMatchObject({
      status: 400,
    })
    expect(await rig.puts(LIGHT)).toEqual(before)
    expect(await say(user(order))).toMatch(/^Done/)
  })

  it('answer a request for a title, or a probe, without the model', async () => {
    model.play({ text: 'Unasked.' })
    const before = boat.receipts().length
    const task = `### Task:\nGenerate a title as JSON.\nUSER: mayday ${'x'.repeat(3000)}`
    expect(JSON.parse(await say(user(task)))).toMatchObject({ title: 'Asking the boat', tags: [] })
    expect(
      await say(user('Write a short title for this conversation: mayday'), { stream: true }),
    ).toBe('Asking the boat')
    expect(boat.receipts()).toHaveLength(before)
    expect(await say(user('What is the capital of France?'), { max_tokens: 3 })).toMatch(
      /^I did not understand/,
    )
    expect(model.requests).toEqual([])
  })

  it('refuse what Ask refuses', async () => {
    const refusal = (...args) => say(...args).catch(({ status, message }) => [status, message])
    expect((await refusal(user(QUESTION), { as: null }))[0]).toBe(401)
    expect(await refusal(user('x'.repeat(2001)))).toEqual([
      400,
      expect.stringContaining('limit of 2000'),
    ])
    expect(await refusal([])).toEqual([400, expect.stringContaining('user’s')])
    const path = '/plugins/signalk-purser/v1/models'
    expect((await boat.fetch(path, { headers: { origin: 'http://other.example' } })).status).toBe(
      403,
    )
    const headers = { host: 'other.example', authorization: `Bearer ${await boat.token('reader')}` }
    const reply = await new Promise((resolve) => get(boat.url + path, { headers }, resolve))
    expect(reply.resume().statusCode).toBe(403)
  })
})

describe('the routes', () => {
  it('stream the boat’s answer while the model is still commenting', async () => {
    const { promise: hold, resolve: carryOn } = Promise.withResolvers()
    model.play(planning(READ_VOLTS, { wants_comment: true }), { text: 'Fine.', hold })
    const reply = await post(
      '/ask',
      { question: GERMAN },
      { headers: { 'accept-encoding': 'gzip' } },
    )
    const types = []
    for await (const line of createInterface(Readable.fromWeb(reply.body))) {
      const { type } = JSON.parse(line)
      types.push(type)
      if (type === 'comment') carryOn()
    }
    expect(types.join()).toMatch(/^run(,call)+,text,comment,answer$/)
  })

  it('do not show a deleted user’s conversations or lookups to a new user of that name', async () => {
    const [{ conversation_id }] = await ask(QUESTION, { user: 'guest' })
    const find = () => api(`/conversations/${conversation_id}`, { user: 'guest' })
    expect((await find()).status).toBe(200)
    const guest = await boat.connect({ user: 'guest' })
    const lookups = async () =>
      (await guest.call('start_search', { keyword: 'read_sensor', scope: 'receipts' })).match_count
    await guest.call('read_sensor', { path: 'depth' })
    expect(await lookups()).toBe(1)
    const login = '/skServer/security/users/guest'
    await boat.fetch(login, { method: 'DELETE' })
    await boat.fetch(login, { method: 'POST', body: { type: 'readonly', password: PASSWORD } })
    expect(await lookups()).toBe(0)
    expect((await find()).status).toBe(404)
    expect(await (await api('/conversations', { user: 'guest' })).json()).toEqual({
      conversations: [],
      next: null,
    })
  })

  it('give conversations a page at a time', async () => {
    const page = async (query) =>
      (await api(`/conversations?limit=1${query}`, { user: 'guest' })).json()
    const runs = [
      (await ask(QUESTION, { user: 'guest' }))[0],
      (await ask('thanks', { user: 'guest' }))[0],
    ]
    const first = await page('')
    const second = await page(`&before=${first.next}`)
    expect([second, first].map(({ conversations }) => conversations[0].turns[0].run_id)).toEqual(
      runs.map(({ run_id }) => run_id),
    )
    expect(second.next).toBeNull()
  })

  it('serve any signed-in user, who sees only their own conversations', async () => {
    const [{ conversation_id }] = await ask('Volts, please?', { user: 'reader' })
    const listOf = async (user) =>
      JSON.stringify(await (await api('/conversations', { user })).json())
    expect(await listOf('reader')).toContain('Volts, please?')
    expect(await listOf('admin')).not.toContain('Volts, please?')
    expect(
      (await post('/ask', { question: 'And now?', conversation_id }, { user: 'writer' })).status,
    ).toBe(404)
    expect((await post('/ask', { question: QUESTION }, { user: null })).status).toBe(401)
    expect((await post('/model-test', {}, { user: 'writer' })).status).toBe(401)
    for (const question of [' ', 'x'.repeat(2001), 7, undefined]) {
      expect((await post('/ask', { question })).status).toBe(400)
    }
  })

  it('keep the warnings of a reported answer, for the conversation, the story and the report', async () => {
    const conversation_id = 'a'.repeat(24)
    const warnings = ['Nothing was <switched>.']
    const reply = await post('/answers', {
      ...{ conversation_id, run_id: crypto.randomUUID(), duration_ms: 1, question: 'Horn on' },
      ...{ text: 'The horn is off.', model: null, verdict: 'boat_only' },
      ...{ failure: null, lookups: [], warnings },
    })
    expect(reply.status).toBe(200)
    const turns = async () => (await (await api(`/conversations/${conversation_id}`)).json()).turns
    await expect.poll(turns).toMatchObject([{ warnings }])
    const { moments } = await (await api('/story')).json()
    expect(moments.find(({ title }) => title === 'Horn on').answer.warnings).toEqual(warnings)
    const report = await (await api('/export?format=html')).text()
    expect(report).toMatch(/What was said<\/h3><p><b>Warning: Nothing was &\S+;switched/)
    expect(report).toMatch(/\[Warning: Nothing was &\S+;switched/)
  })

  it('answer a third asker while the model is busy, and keep the conversation of one who stops', async () => {
    model.play({ then: 'hang' })
    const browser = new AbortController()
    const asked = () => post('/ask', { question: GERMAN }, { signal: browser.signal })
    const [reply] = await Promise.all([asked(), asked()])
    await expect.poll(() => model.open).toBe(2)
    const { value } = await reply.body.getReader().read()
    const { conversation_id } = JSON.parse(Buffer.from(value).toString().split('\n')[0])
    expect((await ask(QUESTION, { conversation_id })).at(-1).text).toContain('12.84 V')
    expect((await ask(`${QUESTION} Und sonst`)).at(-1)).toMatchObject({
      code: 'model_slow',
      text: expect.stringContaining('12.84 V'),
    })

    browser.abort()
    const turns = async () => (await (await api(`/conversations/${conversation_id}`)).json()).turns
    await expect.poll(turns).toMatchObject([{ question: QUESTION }, { question: GERMAN }])
    await expect.poll(() => model.open).toBe(0)
  })

  it('end a model test that hangs with the next, which runs no tool', async () => {
    model.play({ then: 'hang' })
    const hanging = post('/model-test', {})
    await expect.poll(() => model.open).toBe(1)
    model.play(goodPlanner)
    const before = boat.receipts().length
    const { checks } = await (await post('/model-test', {})).json()
    expect(checks.map(({ status }) => status)).toEqual(['ok', 'ok', 'ok', 'ok'])
    expect([(await hanging).status, boat.receipts().length]).toEqual([409, before])
  })

  it('test a typed model, send the saved key to its own address alone, and show it to no reader', async () => {
    const other = await startScriptedModel({ models: ['a', 'b'], script: [goodPlanner] })
    onTestFinished(() => other.stop())
    async function keysSentTo(server, typed) {
      server.play(goodPlanner)
      await post('/model-test', { url: server.url, ...typed })
      return [...new Set(server.requests.map(({ headers }) => headers.authorization))]
    }
    expect(await keysSentTo(model, {})).toEqual(['Bearer sesame'])
    expect(await keysSentTo(other, { name: 'b' })).toEqual([undefined])
    expect(await keysSentTo(other, { name: 'b', key: 'typed' })).toEqual(['Bearer typed'])
    expect(await (await api('/model')).json()).toEqual({
      url: settings.modelUrl,
      name: model.name,
      has_key: true,
    })
    for (const path of [
      '/skServer/plugins',
      '/plugins/signalk-purser/config',
      '/plugins/signalk-purser',
      '/plugins/signalk-purser/api/status',
    ]) {
      expect(await (await boat.fetch(path, { user: 'writer' })).text()).not.toContain('sesame')
    }
  })

  it('end a question with a receipt when the plugin stops, and a malformed address stops only the model', async () => {
    model.play({ then: 'hang' })
    const reply = await post('/ask', { question: GERMAN })
    await expect.poll(() => model.open).toBe(1)
    await boat.configure({ ...settings, modelUrl: 'ftp://nav' })
    const events = eventsIn(await reply.text())
    expect([events.at(-1).code, receiptsOf(events).at(-1).tool]).toEqual([
      'cancelled',
      'purser.answer',
    ])

    await boat.send({ [VOLTS]: 12.84 })
    expect((await ask(`${QUESTION} Und sonst`)).at(-1)).toMatchObject({
      message: expect.stringContaining('"ftp://nav" is not a model server'),
      text: expect.stringContaining('12.84 V'),
    })
  })

  it('answer from the boat alone when no model is set', async () => {
    await boat.configure({ ...settings, modelUrl: '' })
    expect((await ask(GERMAN)).at(-1).verdict).toBe('boat_only')
    expect((await post('/model-test', {})).status).toBe(409)
  })
})
