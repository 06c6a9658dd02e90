import { expect, test } from 'vitest'
import { knownWordsIn } from '../../src/language/subjects/known-words.ts'
import { resolveSubject } from '../../src/language/subjects/resolve.ts'
import { Boat } from '../../src/readings/boat.ts'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { SPORTFISHER } from '../fixtures/sportfisher.ts'
import { TRAWLER } from '../fixtures/trawler.ts'
import { VICTRON_BOAT } from '../fixtures/victron-boat.ts'
import { boatWith } from '../sums/boats.ts'

function resolving({ vessel, clock }) {
  const options = { vessel, clock, caller: { name: 'crew' }, signal: new AbortController().signal }
  return (words, accepts) => resolveSubject(new Boat(options), words, accepts)
}

const pathsOf = ({ readings }) => readings.map(({ path }) => path)

test('words give one reading, or the main reading of each device', async () => {
  const resolve = resolving(await boatWith(FITTED_BOAT))
  expect(pathsOf(await resolve('the wind'))).toEqual(['environment.wind.speedTrue'])
  expect(pathsOf(await resolve('motoring range'))).toEqual(['derived.motoring.range'])
  expect(await resolve('fuel tanks')).toMatchObject({
    kind: 'several',
    facts: [
      { standing: 'ambiguous', choices: ['Port diesel tank level', 'Starboard diesel tank level'] },
    ],
  })
  expect(pathsOf(await resolve('house battery', ({ unit }) => unit === 'V'))).toEqual([
    'electrical.batteries.house.voltage',
  ])
  expect((await resolve('generator hours')).kind).toBe('missing')
})

test('a word that is not accounted for is never passed over', async () => {
  const boat = await boatWith(FITTED_BOAT)
  for (const words of [
    'is Blue Lagoon dragging',
    'freezer should be',
    'depth an hour ago',
    'water temperature in miami',
    'fuel price',
    'reset trip log',
    'speed of that ship',
  ]) {
    expect.soft((await resolving(boat)(words)).kind, words).toBe('unrecognised')
    const { facts } = await boat.callRaw('read_sensor', { path: words })
    expect
      .soft(
        facts.map(({ standing }) => standing),
        words,
      )
      .toContain('unrecognised')
  }
})

test('only a hint, or a fact that did not understand, repeats an argument', async () => {
  const boat = await boatWith(FITTED_BOAT)
  for (const path of [
    'electrical.batteries.zork.voltage',
    'zork.speed',
    'rode 5 1 zork',
    'tank 731',
  ]) {
    for (const [tool, args] of [
      ['read_sensor', { path }],
      ['get_subtree', { path }],
      ['list_paths', { prefix: path }],
      ['start_search', { keyword: path }],
      ['battery_state', { bank: path }],
    ]) {
      const { facts } = await boat.callRaw(tool, args)
      const shown = facts.filter(
        ({ role, standing }) => role !== 'hint' && standing !== 'unrecognised',
      )
      expect.soft(JSON.stringify(shown), `${tool} ${path}`).not.toMatch(/zork|731/)
    }
  }
})

test.each([
  ['port engine oil pressure', true, [], []],
  ['time to full', true, [], []],
  ['is Blue Lagoon dragging', true, ['blue', 'lagoon'], []],
  ['freezer should be', true, [], ['should']],
  ['how much is there', false, [], []],
])('without a boat, the words of %j are sorted', (words, namesSomething, unknown, qualifiers) => {
  expect(knownWordsIn(words)).toEqual({ namesSomething, unknown, qualifiers })
})

test.each(Object.entries({ FITTED_BOAT, TRAWLER, SPORTFISHER, VICTRON_BOAT }))(
  'each name in the gear of %s can be asked for',
  async (_, values) => {
    const boat = await boatWith(values)
    const [{ choices }] = (await boat.callRaw('list_paths', { prefix: 'gear' })).facts
    expect(choices.length).toBeGreaterThan(10)
    for (const name of choices)
      expect.soft((await boat.read(name)).status, name).toMatch(/^(ok|group)$/)
  },
)
