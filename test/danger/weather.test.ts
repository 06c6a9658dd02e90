// The weather in the round. Providers are stand-ins here, since they must be slow or fail on demand.
import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { KNOT } from '../fixtures/traffic.ts'
import { saying } from '../tools/aboard.ts'
import { ALL_CLEAR, atSea } from './scene.ts'

const STORM = { type: 'Storm', details: 'Southwest 10' }
const step = (knots, more) => ({
  date: '2026-06-01T15:00:00Z',
  wind: { speedTrue: knots * KNOT },
  ...more,
})

async function withProviders(...providers) {
  const boat = await atSea()
  const calm = { getForecasts: async () => [step(10)], getWarnings: async () => [] }
  const weatherProviders = new Map(providers.map((each, n) => [`met${n}`, { ...calm, ...each }]))
  boat.app.weatherApi = {
    weatherProviders,
    useProvider: ({ query }) => weatherProviders.get(query.provider),
  }
  return boat
}

test('a second provider’s warning is heard, and the same one from two is told once', async () => {
  const warns = { getWarnings: async () => [STORM] }
  const boat = await withProviders({}, warns, warns)
  for (const { display } of [
    await boat.alarms(),
    await boat.status(),
    await boat.call('get_outlook'),
  ])
    expect(display.match(/Weather warning in force: "Storm"/g)).toHaveLength(1)
  const caller = restrictedCaller((path) => path === 'weather')
  expect((await boat.alarms({ caller })).display).not.toContain('Storm')
})

test('a gale or a heavy swell in any provider’s forecast is a concern', async () => {
  const rough = step(38, { water: { swellHeight: 5 } })
  const boat = await withProviders({}, { getForecasts: async () => [rough] })
  expect((await boat.alarms()).display).toMatch(/^A gale is forecast.*38.* kn.*Seas of 5\.0 m/)
  expect((await boat.call('get_outlook')).display).toContain('Swell reaches 5.0 m')
})

test('Open-Meteo has no warnings to give, and is asked for no more days than are told', async () => {
  const asked = []
  const boat = await withProviders({
    getWarnings() {
      throw new Error('open-meteo')
    },
    getForecasts: async (_, type, { maxCount }) => {
      asked.push([type, maxCount])
      return type === 'daily' ? [step(12)] : []
    },
  })
  expect(await boat.call('get_outlook')).toMatchObject({ warnings_status: 'no_provider' })
  expect(asked).toEqual([
    ['point', 48],
    ['daily', 3],
  ])
  expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
})

test('a provider that fails is not seen, though another lists no warning', async () => {
  const boat = await withProviders({}, { getWarnings: () => Promise.reject(new Error('offline')) })
  expect(await boat.alarms()).toMatchObject({
    checks: { weather: 'not_seen' },
    display: expect.stringMatching(/^One weather provider did not answer/),
  })
})

test('a slow provider holds up no answer, and its late warning serves the next', async () => {
  const late = Promise.withResolvers()
  const boat = await withProviders({ getWarnings: () => late.promise })
  expect((await boat.alarms()).checks.weather).toBe('not_seen')
  late.resolve([STORM])
  expect((await boat.alarms()).display).toContain('Storm')
})

test('the round asks once a minute at most, and a question about the weather asks afresh', async () => {
  let asked = 0
  const boat = await withProviders({ getWarnings: async () => (++asked > 1 ? [STORM] : []) })
  for (let n = 0; n < 3; n++) expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
  boat.clock.pass(61)
  boat.sail()
  await boat.call('get_active_alarms', { topic: 'depth' })
  expect(asked).toBe(1)
  expect(await boat.alarms()).toMatchObject({ display: saying('Storm') })
  await boat.call('get_active_alarms', { topic: 'weather' })
  expect(asked).toBe(3)
})
