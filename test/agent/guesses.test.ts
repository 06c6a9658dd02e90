// What Ask does where the grammar's calls are a guess, or less than was asked.
import { describe, expect, it } from 'vitest'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { asking } from './asking.ts'

describe('on a boat that is dragging', () => {
  const ship = asking('alarmed')

  it('gives no all-clear on the depth', async () => {
    const { text } = await ship.ask('Any danger of running aground?')
    expect(text).toContain('may be set into shallower water')
    expect(text).not.toContain('water enough')
  })
})

describe('with no model', () => {
  const ship = asking('motoring')

  it('tries a name as a ship and as a place', async () => {
    expect((await ship.ask('Where is Cowes?')).text).toContain('48.0 nmi')
    expect((await ship.ask('How far is Normandie?')).text).toContain('3.6 nmi')
  })

  it('does not take just any word for a ship that is not heard', async () => {
    expect((await ship.ask('Where is the torch?')).unanswered).toEqual(['Where is the torch?'])
  })

  it('opens by saying that a bare figure is no verdict', async () => {
    const { text } = await ship.ask('Is the wind too strong?')
    expect(text).toMatch(/^I give the reading, and leave you to judge it\./)
  })

  it('owns up to a question that came with a cry for help', async () => {
    const { text, unanswered } = await ship.ask('someone fell overboard what do I throw')
    expect(text).toContain('VHF channel 16')
    expect(unanswered).toHaveLength(1)
  })
})

describe('on a boat that was under way when Purser started', () => {
  const ship = asking(() => startStateInProcess('fitted', { keepHistory: true }))

  it('does not take that moment for the start of the trip', async () => {
    const { text } = await ship.ask('How far have we come?')
    expect(text).toContain('did not see her leave')
  })
})
