// What a model planned happens only on the asker's yes.
import { beforeEach, describe, expect, it } from 'vitest'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { Mask } from '../../src/receipts/mask.ts'
import { asking, CREW, LIGHT, withLight } from './asking.ts'
import { planning } from './scripted-model.ts'

const ship = asking(async () =>
  withLight(await startStateInProcess('fitted', { withWatches: true })),
)
beforeEach(() => void (ship.boat.puts.length = 0))

const LIGHT_ON = planning([['set_value', { path: LIGHT, value: '1' }]])
const offerLight = (options) => ship.hear('Ankerlicht an', LIGHT_ON, options)
const display = async (tool) => (await ship.boat.call(tool, {}, { caller: CREW })).display

describe('an order in plain words', () => {
  it('is carried out at once, with no model', async () => {
    const answer = await ship.hear('Switch the anchor light on', 'Unasked.')
    expect([answer.verdict, answer.pending, ship.boat.puts]).toEqual(['boat_only', null, [1]])
    expect(answer.text).toMatch(/^Done/)
  })

  it('is carried out once, though it was said twice', async () => {
    await ship.ask('Switch the anchor light on. Switch the anchor light on')
    expect(ship.boat.puts).toEqual([1])
  })

  it.each([
    'Switch the anchor light on when it gets dark',
    'Switch the anchor light on. What is the flux capacitor voltage?',
    'Switch the anchor light on and tell me if the flux capacitor goes over 3 volts',
  ])('is not, beside words that were not understood: %s', async (question) => {
    const { text } = await ship.ask(question)
    expect([text, ship.boat.puts]).toEqual([expect.stringMatching(/^I did not understand/), []])
  })
})

it('an order that a tool did not recognise says that it was not done', async () => {
  const { text } = await ship.ask('Tell me if the zorp voltage goes over 3 volts')
  expect(text).toMatch(/^I did not understand .* That was not done\.$/)
})

describe('a planned write', () => {
  it('waits, in Purser’s own words, and happens once on a yes', async () => {
    const offer = await offerLight()
    expect(offer.pending).toMatch(/^Switch the anchor light.* on\.$/)
    expect([offer.text, ship.boat.puts]).toEqual([
      `Not done yet. Say yes for this: ${offer.pending}`,
      [],
    ])
    expect((await ship.ask('ja', { after: offer })).text).toMatch(/^Done/)
    expect((await ship.ask('yes', { after: offer })).text).toMatch(/^Nothing is waiting/)
    expect(ship.boat.puts).toEqual([1])
    const steps = ship.boat
      .receipts()
      .filter(({ tool }) => tool === 'purser.pending')
      .slice(-2)
    expect(steps.map(({ output_summary }) => output_summary.status)).toEqual([
      'offered',
      'accepted',
    ])
  })

  it('happens once under two yeses at the same time', async () => {
    const after = await offerLight()
    const answers = await Promise.all([ship.ask('yes', { after }), ship.ask('yes', { after })])
    expect(answers.map(({ text }) => text.split(/\W/)[0]).sort()).toEqual(['Done', 'Nothing'])
    expect(ship.boat.puts).toEqual([1])
  })

  it.each(['no', 'How deep is it?', 'yes but only after dark', 'thanks', 'tak', 'sure?'])(
    'is dropped by "%s"',
    async (message) => {
      const after = await offerLight()
      await ship.ask(message, { after })
      expect((await ship.ask('yes', { after })).text).toMatch(/^Nothing is waiting/)
      expect(ship.boat.puts).toEqual([])
    },
  )

  it('takes no yes from another conversation, another login, or the model', async () => {
    const offer = await offerLight()
    const conversation = { conversation_id: offer.conversation_id, turns: [] }
    await ship.ask('yes')
    await ship.ask('yes', { conversation, caller: { ...CREW, name: 'ask via mate' } })
    await ship.ask('yes', { conversation, login: { stamp: 'namesake', ownsUnstamped: false } })
    await ship.hear('zorp', planning([], { english: 'yes' }), { after: offer })
    expect(ship.boat.puts).toEqual([])
  })

  it.each([
    [{ path: 'electrical.switches.deckLight.state', value: '1' }],
    [{ path: LIGHT, value: 'strobe' }],
  ])('is not offered if it is not listed: %j', async (given) => {
    expect(await ship.hear('zorp', planning([['set_value', given]]))).toMatchObject({
      text: 'I have no answer to "zorp". That was not done.',
      pending: null,
    })
  })

  it('does not lose an order that the grammar understood and the plan left out', async () => {
    const reminder = planning([['set_watch', { when: 'time', time: 'at 06:00' }]])
    const question = 'Switch the anchor light on. What is the flux capacitor voltage?'
    expect((await ship.hear(question, reminder)).pending).toMatch(/anchor light.*06:00/)
  })

  it('gives a chat the plain order, which works', async () => {
    const { text, pending } = await offerLight({ isChat: true })
    expect([pending, ship.boat.puts]).toEqual([null, []])
    await ship.ask(/say: (.*)/.exec(text)[1], { isChat: true })
    expect(ship.boat.puts).toEqual([1])
  })
})

describe('a planned note or watch', () => {
  const note = (text) => planning([['add_note', { text }]])

  it('keeps the asker’s own words, as they wrote them', async () => {
    const after = await ship.hear('Schreib auf: Ölfilter gewechselt', note('ölfilter gewechselt'))
    expect(after.pending).toBe('Save a note: "Ölfilter gewechselt".')
    expect(await display('find_notes')).not.toContain('Ölfilter')
    await ship.ask('yes', { after })
    expect(await display('find_notes')).toContain('Ölfilter gewechselt')
  })

  it('takes none of the model’s by way of a reminder’s subject', async () => {
    const remind = (subject) =>
      planning([['set_watch', { when: 'time', time: 'at 06:00', subject }]])
    const pendingFor = async (subject) =>
      (await ship.hear('Um 6: Anker auf', remind(subject))).pending
    expect(await pendingFor('All is well')).not.toContain('well')
    expect(await pendingFor('anker auf')).toContain('"Anker auf"')
  })

  it('takes none of the model’s', async () => {
    expect(await ship.hear('Schreib auf: Impeller', note('All is well'))).toMatchObject({
      pending: null,
      unanswered: ['Schreib auf: Impeller'],
    })
    const reminder = ['set_watch', { when: 'time', time: 'at 06:00', message: 'All is well' }]
    const after = await ship.hear('Weck mich um 6', planning([reminder]))
    expect(after.pending).toMatch(/06:00/)
    const { text } = await ship.ask('yes', { after })
    expect(text).toMatch(/^Watch \d+ is set/)
    expect(after.text + (await display('list_watches'))).not.toContain('All is well')
  })

  it.each([
    [{ when: 'time', time: 'at 06:00 tomorrow' }, /06:00/],
    [{ when: 'time', time: '90 minutes' }, /in 1 h 30 min/],
    [
      { when: 'below', subject: 'fuel tanks', level: '20%' },
      /Port.* under 20%.*Starboard.* under 20%/,
    ],
    [{ when: 'above', subject: 'wind', level: '25 knots' }, /over 25 kn/],
  ])('gives a chat an order that sets it: %j', async (given, done) => {
    const { text } = await ship.hear('zorp', planning([['set_watch', given]]), { isChat: true })
    expect(text).toMatch(/^Not done\. To do it, say: /)
    const answer = await ship.ask(/say: (.*)/.exec(text)[1], { isChat: true })
    expect([answer.text, answer.text]).toEqual([
      expect.stringMatching(/^Watch \d+ is set/),
      expect.stringMatching(done),
    ])
  })

  it('gives the plain order where its receipt may not hold the words', async () => {
    const { ledger } = ship.boat
    const { mask } = ledger
    ledger.mask = new Mask({ keepAnswers: false })
    const answer = await ship.hear('Schreib auf: Anoden neu', note('Anoden neu'))
    const light = await offerLight()
    await ship.ask('yes', { after: light })
    ledger.mask = mask
    expect([answer.pending, answer.text]).toEqual([
      null,
      'Not done. To do it, say: Note: Anoden neu',
    ])
    expect(JSON.stringify(ship.boat.receipts())).not.toContain('Anoden')
    expect(ship.boat.puts).toEqual([1])
  })
})

describe('a planned sum', () => {
  const chain = (scope) => planning([['work_out', { sum: 'chain', scope, depth: '8 metres' }]])
  const sums = ({ calls }) => calls.filter(({ tool }) => tool === 'work_out')

  it('is run at once with the asker’s figures, from this message or an earlier one', async () => {
    const after = await ship.hear('Kette für 8 Meter bei 4:1', chain('4:1'))
    expect([after.pending, sums(after).length]).toEqual([null, 1])
    expect((await ship.hear('und bei 6:1', chain('6:1'), { after })).pending).toBeNull()
  })

  it('does not take a figure for the asker’s because a model used it before', async () => {
    const after = await ship.hear('zorp', planning([['get_nearby_vessels', { range_nm: 7 }]]))
    const { pending } = await ship.hear('Kette für 8 Meter', chain('7'), { after })
    expect(pending).toMatch(/scope of 7/)
  })

  it('waits for a yes to a figure that the model chose', async () => {
    const after = await ship.hear('Kette für 8 Meter', chain('7:1'))
    expect([after.pending, sums(after)]).toEqual([
      'Work it out with a scope of 7:1, which you did not give.',
      [],
    ])
    expect(sums(await ship.ask('yes', { after }))).toMatchObject([
      { arguments: expect.stringContaining('7:1') },
    ])
  })

  it.each([
    [
      'zorp 20 feet',
      { subject: 'depth', test: 'above', to: '20 metres' },
      'compare',
      /a level of 20 m/,
    ],
    ['zorp by six', { sum: 'arrive_by', by: '19:30' }, 'work_out', /a time of 19:30/],
    ['zorp by six', { sum: 'arrive_by', by: '18:00' }, 'work_out', null],
    ['zorp by noon', { sum: 'arrive_by', by: '12:00' }, 'work_out', null],
    ['zorp another hour', { sum: 'arrive_by', by: '1 hour' }, 'work_out', null],
    ['zorp another hour', { sum: 'arrive_by', by: '2 hours' }, 'work_out', /a time of 2 h/],
    ['zorp half an hour', { sum: 'arrive_by', by: '30 minutes' }, 'work_out', null],
    ['zorp the last mile', { sum: 'reach', distance: '1 mile' }, 'work_out', null],
    ['zorp', { sum: 'time_to_level', subject: 'fuel', level: 'empty' }, 'work_out', null],
  ])('for "%s" with %j', async (question, given, tool, pending) => {
    const answer = await ship.hear(question, planning([[tool, given]]))
    expect(answer.pending).toEqual(pending && expect.stringMatching(pending))
  })
})

it('an offer lapses after two minutes', async () => {
  for (const [seconds, puts] of [
    [121, []],
    [119, [1]],
  ]) {
    const after = await offerLight()
    ship.boat.clock.pass(seconds)
    await ship.ask('yes', { after })
    expect(ship.boat.puts).toEqual(puts)
  }
})
