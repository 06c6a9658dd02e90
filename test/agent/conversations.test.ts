// Conversations are receipts: what they keep, whose they are, and how a follow-up leans on them.
import { expect, it } from 'vitest'
import { ChainConversations } from '../../src/features/ask/chain-conversations.ts'
import { Mask } from '../../src/receipts/mask.ts'
import { asking, CREW } from './asking.ts'
import { planning } from './scripted-model.ts'

const ship = asking('crossing')

it('a follow-up goes on from a planned turn, with no model and after a restart', async () => {
  const after = await ship.hear(
    'Wie tief',
    planning([['read_sensor', { path: 'depth below keel' }]]),
  )
  await ship.boat.restart()
  expect(await ship.ask('And in feet?', { after })).toMatchObject({
    verdict: 'boat_only',
    text: expect.stringMatching(/190(\.\d)? ft/),
  })
})

it('the wait for a yes is in the chain, so it outlasts a restart', async () => {
  const after = await ship.hear(
    'Wann sind wir da',
    planning([['work_out', { sum: 'passage_time', speed: '5 knots' }]]),
  )
  await ship.boat.restart()
  expect([after.pending, (await ship.ask('yes', { after })).text]).toEqual([
    expect.stringContaining('5 kn'),
    expect.stringMatching(/At 5(\.0)? kn/i),
  ])
})

it('"she" stays the same ship, although no receipt names her', async () => {
  for (const question of ['Where is Baltic Carrier?', 'Any risk of collision?']) {
    const after = await ship.ask(question)
    const { text } = await ship.ask('How fast is she going?', { after })
    expect(text, question).toMatch(/Baltic Carrier.*14(\.0)? kn/)
    expect(text).not.toContain('Girl Rona')
  }
  expect(JSON.stringify(ship.boat.receipts())).not.toMatch(/Baltic|235999012/)
})

it('with keepAnswers off no words are kept, and a follow-up has the calls', async () => {
  const { ledger } = ship.boat
  const { mask } = ledger
  ledger.mask = new Mask({ keepAnswers: false })
  const plan = planning([['read_sensor', { path: 'depth below keel' }]], {
    english: 'Zorping',
    wants_comment: true,
  })
  const after = await ship.hear('Zorpen wir', [plan, 'No zorp.'])
  await ship.hear('Und blat', planning([]), { after })
  ledger.mask = mask
  expect(ship.prompts()[0]).toMatch(/\(not kept\).*depth below keel/)
  expect(JSON.stringify(ship.boat.receipts())).not.toMatch(/zorp/i)
})

it('a turn of an earlier version still shows, but not to a login that may be a namesake', async () => {
  const conversation_id = 'b'.repeat(24)
  const lookups = [{ tool: 'read_sensor', path: 'environment.depth.belowKeel' }]
  await ship.boat.ledger.recordOwn({
    ...{ name: 'answer', status: 'ok', runId: 'old', caller: CREW.name },
    facts: { status: 'checked', conversation_id, lookups },
    words: { question: 'Deep?', display: 'It is 58 m.', model_text: 'Deep enough.' },
  })
  const find = (login) => new ChainConversations(ship.boat, CREW.name, login).find(conversation_id)
  const conversation = await find({ stamp: 'admin', ownsUnstamped: true })
  expect(conversation.turns).toMatchObject([
    { run_id: 'old', verdict: 'checked', text: 'It is 58 m.', comment: null },
  ])
  expect((await ship.ask('And in feet?', { conversation })).text).toMatch(/\d ft/)
  expect(await find({ stamp: 'reader', ownsUnstamped: false })).toBeUndefined()
})

it('a question that is stopped at once keeps its conversation', async () => {
  const leaving = new AbortController()
  const after = await ship.ask('How deep is it?', {
    signal: leaving.signal,
    onEvent: () => leaving.abort(),
  })
  const { turns } = await new ChainConversations(ship.boat, CREW.name).find(
    after.events[0].conversation_id,
  )
  expect([after.code, turns]).toMatchObject(['cancelled', [{ run_id: after.events[0].run_id }]])
})

it('a fault of Purser’s own leaves a receipt', async () => {
  const service = { call: () => Promise.reject(new Error('bug')) }
  expect((await ship.ask('How deep is it?', { service })).code).toBe('internal_error')
  expect(ship.boat.receipts().at(-1)).toMatchObject({
    tool: 'purser.answer',
    error_class: 'internal_error',
  })
})
