// Questions whose answer could be true, and yet be the answer to another question.
import { describe, expect, it } from 'vitest'
import { startStateInProcess } from '../../bench/eval/states.ts'
import { unusedFigures } from '../../src/features/ask/own-words.ts'
import { meaningOf, rows } from '../grammar/meaning.ts'
import { asking } from './asking.ts'
import { planning } from './scripted-model.ts'

const textOf = async (answer) => (await answer).text

describe('a thing with an alarm and no reading', () => {
  const ship = asking('sparse')

  it.each([
    ['bilge', 'bilge.aft', 'alarm', 'water in the bilge', 'Nothing measures water'],
    ['bilge', 'smoke.galley', 'normal', 'smoke or fire', 'Nothing detects smoke'],
    ['tanks', 'tanks.fuel.0.low', 'normal', 'a tank', 'No tank has a gauge'],
  ])('is not called unsensed: %s, %s', async (topic, path, state, what, denial) => {
    const check = () => textOf(ship.hear('zorp', planning([['get_active_alarms', { topic }]])))
    expect(await check()).toContain(denial)
    ship.boat.send({ [`notifications.${path}`]: { state, method: [], message: 'Sensor' } })
    expect(await check()).toContain(`There is an alarm for ${what}, but no reading.`)
    expect(await check()).not.toContain(denial)
  })
})

describe('on passage among ships', () => {
  const ship = asking(() => startStateInProcess('crossing', { withWatches: true }))

  it.each([
    "Warn me if any ship's going to come within a mile of us.",
    'Wake me if anything will pass closer than half a mile',
    'Set a CPA alarm for 1 mile',
  ])('sets no watch on the present range for "%s"', async (order) => {
    expect(await textOf(ship.ask(order))).toMatch(
      /No watch is set: .*risk of collision.*present range/,
    )
  })

  it('has a boat that is dead astern on neither side', async () => {
    for (const vessel of ['to starboard', 'to port', 'on the port quarter']) {
      const plan = planning([['get_nearby_vessels', { vessel, want: 'identity' }]])
      expect(await textOf(ship.hear('zorp', plan))).not.toMatch(/“Girl Rona” reports/)
    }
  })

  it('gives the leg after the next waypoint', async () => {
    expect(await textOf(ship.ask("What's the course after the next waypoint?"))).toContain(
      'The leg after that point is 270° true (W) for 24.0 nmi, to "Falmouth".',
    )
  })

  it.each([
    [5, '1 h later'],
    [10, '2 h sooner'],
  ])('says what %d knots changes', async (knots, change) => {
    expect(await textOf(ship.ask(`When do we arrive at ${knots} knots?`))).toContain(
      `That is ${change} than at the present 6.0 kn made good.`,
    )
  })
})

describe('at anchor', () => {
  const ship = asking('anchored')

  it('counts the draft and the bow’s height that the asker gives', async () => {
    const inputs = { sum: 'chain', scope: '4 to 1', draft: '1.8', bow_height: '1.2 m' }
    const question = 'zorp 4 to 1, we draw 1.8 and the bow is 1.2 m up'
    expect(await textOf(ship.hear(question, planning([['work_out', inputs]])))).toBe(
      'A scope of 4:1 needs 39 m of chain, for 6.4 m of water + 1.2 m to the bow + 2.1 m of rising tide.',
    )
  })
})

describe('on a racer', () => {
  const ship = asking('racer')

  it.each(['upwind', 'downwind'])('gives her target when asked for the %s one', async (leg) => {
    expect(await textOf(ship.ask(`${leg} target speed`))).toContain(
      `no ${leg} target speed reading. Performance target speed is 6.8 kn. This is the target for the present wind`,
    )
  })
})

describe('a figure that no planned call used', () => {
  const ship = asking('fitted')
  const under = (to, more) =>
    planning([['compare', { subject: 'air height', test: 'below', to }]], more)
  const english = 'Will we get under a 21 metre bridge with half a metre to spare?'

  it.each([
    [english, {}],
    ['Passen wir mit einem halben Meter Luft unter 21 m durch?', { language: 'de', english }],
  ])('is named first, and leaves no verdict: %s', async (question, more) => {
    const { text, shown } = await ship.hear(question, [under('21 m', more), 'Übersetzt.'])
    expect(text).toMatch(/^I did not take 0.5 m into account, so what follows does not settle/)
    expect(shown.filter(({ verdict }) => verdict !== undefined)).toEqual([])
  })

  it('leaves a yes alone where there is none', async () => {
    expect(await textOf(ship.hear('zorp that one 21 metre bridge', under('21 m')))).toMatch(/^Yes/)
  })

  it.each([
    ['in by five?', '17:00'],
    ['in by seven thirty?', '07:30'],
    ['does it last half an hour?', '30 minutes'],
  ])('is not found in "%s"', (question, used) =>
    expect(unusedFigures(question, [used], true)).toEqual([]),
  )
})

it.each(
  rows(`
    If we slow to 6 knots how much later do we get there? → work_out(sum=passage_time, speed=6 knots)
    Can we last another week without topping up the water? → work_out(sum=time_to_level, subject=fresh water, by=7 days)
    At the rate the battery is dropping, when will it reach 40%? → work_out(sum=time_to_level, subject=battery, level=40%)
    Is there less wind than an hour ago? → read_sensor(wind speed) get_history(wind speed, at=an hour ago)
    Will the ferry pass clear or should I alter course? → get_nearby_vessels(vessel=ferry, want=risk)
    How much chain for 4:1 if we draw 2 metres? → work_out(sum=chain, scope=4:1, draft=2 metres)`),
)('understands "%s"', (question, meaning) => expect(meaningOf(question)).toBe(meaning))
