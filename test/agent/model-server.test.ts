// Model servers as they really behave, and the test that a skipper runs on their own model.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { describe, expect, it, onTestFinished } from 'vitest'
import { checkModel } from '../../src/features/ask/model-checks.ts'
import { ModelSeats } from '../../src/features/ask/model-seats.ts'
import { Model } from '../../src/features/ask/model.ts'
import { listingsFor } from '../../src/mcp/listing.ts'
import { freePort } from '../boat/boat.ts'
import { asking, CREW } from './asking.ts'
import { goodPlanner } from './good-planner.ts'
import { planning, startScriptedModel } from './scripted-model.ts'

const ship = asking('fitted')
const GERMAN = 'Wie tief ist es hier'
const HALF_CLEAR = 'How deep is it? Explain the colregs'
const DEPTH = planning([['depth_state']])
const lastReceipt = () => ship.boat.receipts().at(-1)
const refusing = (status, message) => ({ error: { status, message } })

async function serving(options) {
  const server = await startScriptedModel(options)
  onTestFinished(() => server.stop())
  return server
}

describe('a plan is read', () => {
  it.each([
    ['from LM Studio’s reasoning_content', { reasoning_content: DEPTH.text }],
    [
      'from a fence, where an old Ollama drops the schema',
      `Here:\n\`\`\`json\n${DEPTH.text}\n\`\`\``,
    ],
    ['after thinking in the text', `<think>Perhaps {"calls": []}</think>${DEPTH.text}`],
    ['after thinking that the template opened', `Perhaps {this}</think>${DEPTH.text}`],
    ['in spite of thinking beside it', { ...DEPTH, reasoning: '{"english": "no"}' }],
    [
      'with nulls for what is left out',
      planning([['read_sensor', { path: 'depth below keel', unit: null }]]),
    ],
  ])('%s', async (_how, reply) => {
    expect(await ship.hear(GERMAN, reply)).toMatchObject({
      verdict: 'planned',
      passes: 1,
      text: expect.stringContaining('17.4 m'),
    })
  })

  it.each([
    ['gpt-oss:20b', ['low']],
    ['skipper', ['none', 'low']],
  ])(
    'from gpt-oss, which says nothing at effort none, under the name %s',
    async (name, efforts) => {
      const script = [({ reasoning_effort }) => (reasoning_effort === 'none' ? {} : DEPTH)]
      const server = await serving({ models: [name], script })
      const { text } = await ship.ask(GERMAN, { model: new Model({ url: server.url }) })
      expect(text).toContain('17.4 m')
      expect(server.requests.map(({ reasoning_effort }) => reasoning_effort)).toEqual(efforts)
    },
  )

  it('from a server that refuses a reasoning effort', async () => {
    const picky = (request) =>
      request.reasoning_effort ? refusing(400, 'invalid reasoning value') : DEPTH
    expect((await ship.hear(GERMAN, picky)).verdict).toBe('planned')
  })
})

describe('a model server', () => {
  it.each([
    ['model_unauthorized', refusing(401, 'Invalid API Key'), /PURSER_MODEL_KEY/],
    ['model_slow', refusing(503, 'Loading model'), /still loading/],
    ['model_no_tools', refusing(400, 'response_format is not supported'), /JSON schema/],
    ['model_failed', refusing(400, 'exceeds the available context size'), /OLLAMA_CONTEXT_LENGTH/],
    ['model_failed', { text: 'The depth is 42 m', then: 'drop' }, /broke off/],
    ['model_failed', { ...DEPTH, isBrokenOff: true }, /broke off/],
    ['model_failed', { text: 'The depth is 42 m' }, /no valid plan/],
    ['model_slow', { text: 'The depth is 42 m', then: 'hang' }, /too slow/],
  ])(
    'fails as %s, and leaves the boat’s answer and a receipt (%#)',
    async (code, turn, message) => {
      const failure = await ship.hear(HALF_CLEAR, turn, {
        deadlineS: turn.then === 'hang' ? 1.5 : 60,
      })
      expect(failure).toMatchObject({
        code,
        message: expect.stringMatching(message),
        text: expect.stringMatching(/^I did not understand "Explain the colregs"\..*17\.4 m/),
        unanswered: ['Explain the colregs'],
      })
      expect(failure.suggestions).toHaveLength(3)
      expect(JSON.stringify(failure.events)).not.toContain('42 m')
      expect(lastReceipt()).toMatchObject({ tool: 'purser.answer', error_class: code })
    },
  )

  it('that quotes its key back does not show it to the asker', async () => {
    ship.server.play(refusing(401, 'Incorrect key: sesame-123'))
    const model = new Model({ url: ship.server.url, key: 'sesame-123' })
    const failure = await ship.ask(GERMAN, { model })
    expect(failure.message).toContain('Incorrect key')
    expect(JSON.stringify([failure, lastReceipt()])).not.toContain('sesame')
  })

  it('that is busy with two questions holds up no third', async () => {
    const seats = new ModelSeats()
    const leaving = new AbortController()
    const hanging = [1, 2].map(() =>
      ship.hear(GERMAN, { then: 'hang' }, { seats, signal: leaving.signal }),
    )
    await expect.poll(() => ship.server.open).toBe(2)
    const model = new Model({ url: ship.server.url })
    expect(await ship.ask('How deep is it?', { model, seats })).toMatchObject({
      verdict: 'boat_only',
    })
    expect(await ship.ask(HALF_CLEAR, { model, seats })).toMatchObject({
      message: expect.stringContaining('busy'),
      text: expect.stringContaining('17.4 m'),
    })

    leaving.abort()
    expect((await Promise.all(hanging)).map(({ code }) => code)).toEqual(['cancelled', 'cancelled'])
    expect(lastReceipt()).toMatchObject({
      error_class: 'cancelled',
      output_summary: { question: GERMAN },
    })
    expect((await ship.hear(GERMAN, DEPTH, { seats })).verdict).toBe('planned')
  })

  async function listening(handler) {
    const server = createServer(handler)
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => server.close().closeAllConnections())
    return `127.0.0.1:${server.address().port}`
  }

  it.each([
    ['nothing on the port', async () => `127.0.0.1:${await freePort()}`],
    ['another server on the port', () => listening((_, response) => response.writeHead(404).end())],
    ['https for http', () => ship.server.url.replace('http:', 'https:')],
    [
      'a redirect',
      () => listening((_, response) => response.writeHead(302, { location: '/login' }).end()),
    ],
    ['silence', () => listening(() => {})],
  ])('at a wrong address is named: %s', async (kind, address) => {
    const model = new Model({ url: await address(), name: 'scripted' })
    const { message } = await ship.ask(GERMAN, { model, deadlineS: kind === 'silence' ? 1.5 : 60 })
    expect(message).toContain(model.url)
    expect(message).toContain('Check the address')
  })

  it('that lacks the model names those it has, and embedding models are none', async () => {
    const { url } = await serving({ models: ['text-embedding-nomic', 'chat'], script: [DEPTH] })
    expect((await ship.ask(GERMAN, { model: new Model({ url }) })).verdict).toBe('planned')
    const lacking = await ship.ask(GERMAN, { model: new Model({ url, name: 'qwen3:30b' }) })
    expect(lacking.message).toMatch(/no model "qwen3:30b".*: chat\./)
  })
})

describe('the model test', () => {
  async function checksOf(options, deadlineS = 60) {
    const { url } = await serving({ script: [{ text: 'Aye' }], ...options })
    const listings = await listingsFor(ship.boat.gate, CREW)
    const checks = await Array.fromAsync(
      checkModel({ model: new Model({ url }), listings, deadlineS }),
    )
    return Object.fromEntries(checks.map((check) => [check.name, check]))
  }

  it.each([
    ['ok', /12 of 12 known questions rightly, in a median of \d+\.\d s/, goodPlanner],
    ['failed', /planned 0 of 12.*missed "Wie warm/, planning([['vessel_status']])],
    ['failed', /planned 0 of 12/, { text: 'I would rather chat.' }],
  ])('finds the planning %s: %s', async (status, detail, line) => {
    const before = ship.boat.receipts().length
    const { Planning } = await checksOf({ script: [line] })
    expect(Planning).toMatchObject({ status, detail: expect.stringMatching(detail) })
    expect(ship.boat.receipts()).toHaveLength(before)
  })

  it('reports what a slow model had time for', async () => {
    const script = [goodPlanner, { then: 'hang' }, { text: 'Aye' }]
    expect((await checksOf({ script }, 2)).Planning).toMatchObject({
      status: 'warning',
      detail: expect.stringMatching(/1 of 1 known question .* too few for all 12/),
    })
  })

  const ollama = (context_length) => ({
    native: { '/api/ps': { models: [{ name: 'scripted:latest', context_length }] } },
  })
  it.each([
    ['warning', /4,096/, ollama(4096)],
    ['ok', /32,768/, ollama(32_768)],
    ['failed', /2,048/, { native: { '/props': { default_generation_settings: { n_ctx: 2048 } } } }],
    ['warning', /roughly 3,700/, { script: [{ text: 'Aye', promptTokens: 3700 }] }],
    ['ok', /whole/, { script: [{ text: 'Aye', promptTokens: 6900 }] }],
  ])('finds the context %s: %s', async (status, detail, options) => {
    const { Context } = await checksOf(options)
    expect(Context).toMatchObject({ status, detail: expect.stringMatching(detail) })
    if (status !== 'ok') expect(Context.fix).toContain('OLLAMA_CONTEXT_LENGTH')
  })
})
