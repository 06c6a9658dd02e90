// Words that come close to a template, and ask something else.
import { describe, expect, it } from 'vitest'
import { understand } from '../../src/language/grammar/index.ts'
import { meaningOf, rows } from './meaning.ts'

const NOT_UNDERSTOOD = {
  'knowledge of the world': `
    What temperature should a freezer be?
    What is leeway?
    what does SOG mean
    what's the difference between true and apparent wind
    what's the normal oil pressure for a diesel
    how long does diesel last
    What's our maximum speed?
    What engine do we have?
    compare lithium and AGM
    how many litres in a gallon`,
  'another place, time or boat': `
    what's the depth in the marina
    what's the depth at the next waypoint
    what's the depth ahead
    what heading for the next leg
    how do I start the engine
    should I drop the anchor
    when is high tide at Dover
    what will the depth be tomorrow
    what was the wind when the anchor alarm went off`,
  'a word that changes the question': `
    is the wind not dropping
    isn't the fridge on
    how much water is in the fuel tank
    are we going fast enough
    how many engine hours until the next service
    is the bilge pump running more than usual
    how much longer is the fridge on
    if we drop back to 7 knots how much later do we run out of fuel
    can we go another week without filling the holding tank
    is there more wind now than there will be tonight
    have we got enough diesel to motor the rest of the way if the wind dies
    what's the depth alarm`,
  'a clause that hangs on one that is not understood': `
    if we slow down, when do we arrive
    Suppose we leave at dawn. When do we arrive?
    What's the depth, if the tide drops?
    At the harbour entrance, how deep is it?
    have we got enough diesel to get there and back`,
  'an order that is not plain': `
    should I turn on the anchor light
    anchor light on
    check the anchor light's on please
    the anchor light's on, thanks
    don't turn on the anchor light
    turn on the anchor light at sunset
    turn on the anchor light if it is dark
    turn on the anchor light, maybe
    turn on the anchor light. No, wait
    I wonder whether to turn on the anchor light
    is the anchor light on >> turn it on
    wake me if the wind goes over 25 and stays there
    remind me to check the anchor every hour
    Write a log entry for today
    yes and turn on the anchor light`,
  'a follow-up to nothing that it fits': `
    and in litres?
    what's her call sign
    wind and depth >> is it rising
    when is sunset >> and in feet?
    wake me if the wind goes over 25 >> again`,
  'another language': `
    Wie tief ist es?
    Position und Kurs bitte`,
}

describe.each(Object.entries(NOT_UNDERSTOOD))('%s', (_, table) => {
  it.each(rows(table))('%s', (question) => expect(meaningOf(question)).toBe('?'))
})

it.each(
  rows(`
    turn on the light
    turn on the pump
    turn on the ankor light
    set the heating to high
    start the generator
    charge the batteries
    fill the water tank`),
)('refuses an order for no one listed path: %s', (order) =>
  expect(meaningOf(order)).toMatch(/^(cannot|\?)$/),
)

it('leaves out a reading that may share the time of the next', () => {
  expect(meaningOf("what's the wind and tide doing tomorrow")).toBe(
    '? get_outlook(about=tide, day=tomorrow)',
  )
})

it('takes no order that hangs on a question', () => {
  expect(meaningOf('Are the batteries low? Then switch the deck light off')).toBe(
    'battery_state() ?',
  )
})

it('takes no order to switch without a list of what may be set', () => {
  expect(understand('turn on the anchor light').clauses[0].meaning).toEqual({ kind: 'cannot' })
})

describe('a cry for help', () => {
  it.each(
    rows(`
      mayday what is our position
      MAN OVERBOARD
      oh god someone fell overboard what do I do
      Someone's fallen in! Which way do I go?
      help we're sinking
      this is not a drill, man overboard
      mayday, I pressed the MOB button
      Help!
      there's a fire in the galley
      Mann über Bord`),
  )('is heard in "%s"', (words) => expect(understand(words).isCryForHelp).toBe(true))

  it.each(
    rows(`
      help
      what does mayday mean
      I need help with the batteries
      are we sinking?
      we are doing a man overboard drill
      Tell me if there is a man overboard`),
  )('is not heard in "%s"', (words) => expect(understand(words).isCryForHelp).toBe(false))
})
