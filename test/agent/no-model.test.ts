// Questions that once got a true answer to another question, from words to text, with no model.
import { describe, expect, it } from 'vitest'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { Fault } from '../../src/base/fault.ts'
import { META } from '../../src/mcp/call.ts'
import { answerFrom } from '../../src/mcp/client.ts'
import { asking } from './asking.ts'

const wordsIn = (text) => text.split(' ').length

describe('on a fitted boat', () => {
  const ship = asking('fitted')
  const textFor = async (...args) => (await ship.ask(...args)).text

  it.each(['mayday what is our position', 'man overboard', 'oh god we are sinking what do I do'])(
    '"%s" gets our position first, and once',
    async (question) => {
      const { text, shown } = await ship.ask(question)
      expect(shown[0].sentence).toContain('Our position is 59°54')
      expect(text.match(/59°54/g)).toHaveLength(1)
      expect(text).toContain('Purser has called nobody')
    },
  )

  it('a cry for help gets our position even if the look for dangers fails', async () => {
    const { gate } = ship.boat
    const timeout = new Fault('timeout', 'Signal K did not answer.')
    const service = {
      call: (call) =>
        call.tool === 'get_active_alarms' ? gate.refuse(call, timeout) : gate.call(call),
    }
    expect(await textFor('mayday', { service })).toMatch(/59°54.*could not look for dangers/)
  })

  it('a plugin that sends no facts is named, and not answered with silence', async () => {
    const reply = { result: { structuredContent: {}, _meta: { [META.toolCallId]: '1' } } }
    const service = { call: async () => answerFrom(reply) }
    expect(await textFor('Is anything wrong?', { service })).toMatch(/Update the plugin\.$/)
  })

  it.each(['What’s it blowing out there?', "What's the wind doing?"])(
    '"%s" gets the true wind first',
    async (question) => {
      const { text, shown } = await ship.ask(question)
      expect(shown[0].sentence).toMatch(/true wind/i)
      expect(text).not.toContain('Silver Tern')
    },
  )

  it('a dictated list gets all of its parts, or says what was left out', async () => {
    const { text } = await ship.ask(
      'right were leaving at ten give me fuel water batteries and wind',
    )
    const hasAll = [/diesel|fuel/i, /water/i, /battery/i, /wind/i].every((part) => part.test(text))
    expect(hasAll, text).toBe(true)
  })

  it('an order that no tool carries out gets a plain no, and no reading', async () => {
    const text = await textFor('Start the engine now!')
    expect(text).toMatch(/^Not done: "Start the engine now"\. Purser cannot .* by hand\.$/)
  })

  it('the boat next to us is not ourselves', async () => {
    expect(await textFor('What’s the boat next to us called?')).toContain('Silver Tern')
  })

  it('a general question does not get our own reading', async () => {
    const answer = await ship.ask('What temperature should a freezer be?')
    expect(answer.text).toBe('I did not understand "What temperature should a freezer be?".')
  })

  it('a whole question inherits nothing', async () => {
    const after = await ship.ask('What is the wind?')
    expect(await textFor('How fast is she going?', { after })).not.toMatch(/wind/i)
  })

  it('a tank’s level can be had in litres, and in total', async () => {
    const after = await ship.ask('How full is the port diesel tank?')
    expect(await textFor('And in litres?', { after })).toMatch(/^Port diesel.*\d+ L\b/)
    const again = await ship.ask('How full is the port diesel tank?')
    expect(await textFor('And in total?', { after: again })).toMatch(/^(?!I did not|Port).*\d/)
  })

  it.each(['what can you do', 'flurble the wibble', 'is the watermaker zorping'])(
    '"%s" gets questions that work here',
    async (question) => {
      const { text, suggestions } = await ship.ask(question)
      expect([text, suggestions.length]).toEqual([expect.not.stringContaining('English'), 3])
      for (const suggestion of suggestions) {
        expect(await ship.ask(suggestion)).toMatchObject({
          unanswered: [],
          shown: expect.arrayContaining([expect.objectContaining({ standing: 'current' })]),
        })
      }
    },
  )

  it('thanks get a short reply, and a follow-up still reaches past them', async () => {
    const after = await ship.ask('How deep is it?')
    expect(await textFor('thanks', { after })).toBe('At your service.')
    expect(await textFor('And in feet?', { after })).toMatch(/\d ft/)
  })

  it('a follow-up to a question that was not understood does not reach past it', async () => {
    const after = await ship.ask('How deep is it?')
    await ship.ask('How long is the flurble?', { after })
    expect(await textFor('And in feet?', { after })).toMatch(/^I did not understand/)
  })

  it('battery levels are a line for each bank', async () => {
    const text = await textFor('battery levels')
    expect(wordsIn(text), text).toBeLessThan(60)
    expect(text).toMatch(/house.*start/is)
  })

  it('what was not understood comes first, and then what was', async () => {
    expect(await ship.ask('How deep is it? Is the flurble wibbling?')).toMatchObject({
      text: expect.stringMatching(/^I did not understand "Is the flurble wibbling\?"\. Depth/),
      unanswered: ['Is the flurble wibbling?'],
    })
  })

  it('the words are a sailor’s', async () => {
    const texts = await Promise.all(
      ['engine rpm', 'fuel rate', 'inverter', 'fuel in gallons'].map((question) =>
        textFor(question),
      ),
    )
    expect(texts.join(' ')).not.toMatch(/\d\.0 rpm|acin|0\.0000|did not understand/)
    expect(texts.at(-1)).toMatch(/US|imp/i)
  })
})

describe('with 0.1 m under the keel', () => {
  const ship = asking(async () => {
    const boat = await startStateInProcess('anchored')
    boat.send({ 'environment.depth.belowKeel': 0.1 })
    return boat
  })

  it('the danger of running aground gets the depth', async () => {
    const { text } = await ship.ask('Any danger of running aground?')
    expect(text).toContain('0.1 m')
    expect(text).not.toMatch(/No alarms/)
  })

  it('another vessel’s dragging is not answered with our anchor', async () => {
    const { shown } = await ship.ask('is Blue Lagoon dragging')
    const answers = shown.filter(({ role }) => role === 'answer')
    expect(answers[0].standing).toMatch(/missing|unrecognised/)
    expect(answers.map(({ subject }) => subject)).not.toContain('anchor')
  })
})

describe('with dangers aboard', () => {
  const ship = asking('alarmed')

  it('a question about something else gets them first, without the rest of the round', async () => {
    const { shown } = await ship.ask('What is the apparent wind speed?')
    expect(shown.map(({ role }) => role).join()).toMatch(/^(danger,)+answer$/)
  })

  it.each(['Any alarms?', 'Is the anchor holding? Any alarms?', 'How is the boat?'])(
    '"%s" gets each of them once',
    async (question) => {
      const { text } = await ship.ask(question)
      expect(text.match(/High water in the aft bilge/g), text).toHaveLength(1)
      expect(text.match(/The anchor is dragging"/g), text).toHaveLength(1)
    },
  )
})
