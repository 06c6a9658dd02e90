import { describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { KNOT, radians } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, PLYMOUTH, TIDE, told, withTideTable } from './boats.ts'

const lying = (latitude, longitude) => ({ 'navigation.position': { latitude, longitude } })
const HERE = { 'navigation.position': PLYMOUTH }
const inHours = (count) =>
  new Date(Date.parse('2026-06-01T12:00:00Z') + count * 3.6e6).toISOString()
const secondsFrom = (stamp, expected) =>
  Math.abs(Date.parse(stamp) - Date.parse(`2026-${expected}Z`)) / 1000

describe('the sun', () => {
  // The expected times are PyEphem's, for the sun's centre at 0.833°, 6° and 12° below the horizon.
  test.each([
    ['Plymouth', 50.36, -4.14, '06-02T04:10:03', '06-01T20:18:37', '06-01T21:02:07', '21:18 local'],
    [
      'just west of the antimeridian',
      -16.8,
      179.99,
      '06-01T18:22:21',
      '06-02T05:33:28',
      '06-02T05:56:47',
      '17:33 local',
    ],
    [
      'just east of it',
      -16.8,
      -179.99,
      '06-01T18:22:17',
      '06-02T05:33:23',
      '06-02T05:56:42',
      '17:33 local',
    ],
  ])('at %s', async (_, latitude, longitude, rise, set, dusk, local) => {
    const boat = await boatWith(lying(latitude, longitude))
    for (const [words, expected] of [
      ['sunrise', rise],
      ['when is sunset', set],
      ['when does it get dark', dusk],
    ]) {
      expect(secondsFrom((await boat.read(words)).value, expected), words).toBeLessThan(20)
    }
    expect((await boat.call('get_outlook')).display).toContain(`sunset at ${local}`)
  })

  test('in polar day it does not set, and in polar night there is still twilight', async () => {
    const boat = await boatWith(lying(69.65, 18.96))
    expect(await boat.read('sunset')).toMatchObject({
      status: 'no_value',
      value: null,
      display: saying('polar day'),
    })
    expect(await boat.call('get_outlook')).toMatchObject({
      sun: { sunset: null, dusk: null },
      display: saying('polar day'),
    })
    boat.clock.pass(86_400 * 200)
    boat.send(lying(69.65, 18.96))
    expect(await boat.call('get_outlook')).toMatchObject({
      sun: { sunrise: null, dusk: expect.any(String) },
      display: saying('polar night'),
    })
  })

  test('the last sunshine before polar night is not called polar day', async () => {
    const boat = await boatWith({})
    // At Tromsø the sun last shows on 27 November, for a few minutes around 10:32 UTC.
    boat.clock.pass((Date.parse('2026-11-27T10:32:00Z') - boat.clock.wall()) / 1000)
    boat.send(lying(69.65, 18.96))
    expect((await boat.read('sunset')).status).toBe('ok')
    expect((await boat.read('sunrise')).display).toContain('polar night')
  })

  test('just after sunset, that is said', async () => {
    const boat = await boatWith(HERE)
    boat.clock.pass(8.5 * 3600)
    boat.send(HERE)
    expect((await boat.read('sunset')).display).toMatch(
      /at 21:19 local tomorrow.*The last was at 21:18 local\./,
    )
  })

  test('a plugin’s time wins while it lies ahead, and without either there is none', async () => {
    const boat = await boatWith({
      ...HERE,
      'environment.sunlight.times.sunset': new Date('2026-06-01T20:20:00Z'),
      'environment.sunlight.times.sunrise': new Date('2026-06-01T04:11:00Z'),
    })
    expect((await boat.call('get_outlook')).sun).toMatchObject({
      sunset: '2026-06-01T20:20:00Z',
      sunrise: '2026-06-02T04:10:00Z',
    })
    boat.clock.pass(3600)
    expect(await boat.read('sunset')).toMatchObject({ status: 'stale', value: null })
  })
})

describe('the tide', () => {
  test('high water is a local time, and the station is named', async () => {
    const boat = await boatWith({ ...HERE, ...TIDE })
    expect((await boat.read('high water')).display).toBe(
      'The next high water is at 21:47 local, in 8 h 47 min, with a height of 5.1 m. The tide is a prediction for "Devonport".',
    )
    expect(await boat.call('get_outlook')).toMatchObject({
      tide: {
        station: 'Devonport',
        height_m: 2.9,
        high: { at: '2026-06-01T20:47:00Z', height_m: 5.1 },
        low: { height_m: 0.8 },
      },
      display: expect.stringMatching(
        /^The tide is now falling, 2\.9 m.*low water is at 15:30 local/,
      ),
    })
  })

  test('one that has passed, or a plugin that has stopped, gives no next', async () => {
    const boat = await boatWith({
      ...HERE,
      ...TIDE,
      'environment.depth.belowKeel': 4,
      'environment.tide.timeLow': inHours(-1),
    })
    expect(await boat.read('low tide')).toMatchObject({
      value: null,
      display: saying('last low water was at 12:00 local'),
    })
    expect(await boat.read('depth at low water')).toMatchObject({ value: null })
    boat.loseOnly(...Object.keys(TIDE))
    expect(await boat.call('get_outlook')).toMatchObject({
      tide: { high: null, low: null, height_m: null },
      display: saying('is stale'),
    })
  })

  test('4 m under the keel with 2.1 m to fall leaves 1.9 m, but only by a live sounder', async () => {
    const boat = await boatWith({ ...HERE, ...TIDE, 'environment.depth.belowKeel': 4 })
    expect(await boat.read('depth at low water')).toMatchObject({
      value: near(1.9, 6),
      display: saying('15:30 local, will be about 1.9 m'),
    })
    boat.loseOnly('environment.depth.belowKeel')
    expect(await boat.read('will we go aground at low tide')).toMatchObject({
      status: 'stale',
      value: null,
    })
    boat.send({ 'environment.depth.belowTransducer': 3 })
    expect((await boat.read('depth at low water')).display).toMatch(
      /^Depth below transducer.*0\.9 m.*less than that under the keel/,
    )
  })
})

describe('another day', () => {
  const TOMORROW = { about: 'high_water', day: 'tomorrow' }

  test('tomorrow’s high waters come from the table', async () => {
    const boat = withTideTable(await boatWith({ ...HERE, ...TIDE }))
    expect(await told(boat, 'get_outlook', TOMORROW)).toBe(
      'High water at 10:10 local tomorrow (5.4 m); high water at 22:35 local tomorrow (5.2 m). The tide is a prediction for "Devonport".',
    )
    expect((await boat.call('get_outlook', TOMORROW)).tide.high.at).toBe('2026-06-02T09:10:00Z')
    expect(await told(boat, 'get_outlook', { about: 'tide', day: 'Friday' })).toMatch(
      /^The time of tide on Friday 2026-06-05 is not known/,
    )
  })

  test.each([
    ['no table', (boat) => boat],
    ['another station’s table', (boat) => withTideTable(boat, 'Brest')],
    [
      'a hidden table',
      withTideTable,
      { caller: restrictedCaller((path) => path === 'resources.tides') },
    ],
  ])('with %s, today’s tide is not given for tomorrow’s', async (_, fit, more) => {
    const boat = fit(await boatWith({ ...HERE, ...TIDE }))
    expect(await told(boat, 'get_outlook', TOMORROW, more)).toMatch(
      /^The time of high water tomorrow is not known\. Only the next is known\. The next high water is at 21:47 local,/,
    )
  })

  test('the sun is that day’s, also before dawn and on a winter afternoon', async () => {
    const boat = await boatWith({})
    boat.clock.pass((Date.parse('2026-12-20T03:00:00Z') - boat.clock.wall()) / 1000)
    boat.send(HERE)
    expect(await told(boat, 'get_outlook', { about: 'sunrise', day: 'tomorrow' })).toMatch(
      /^Sunrise is at 08:1\d local tomorrow\.$/,
    )
    expect((await boat.read('sunrise tomorrow')).value).toMatch(/^2026-12-21T08:1/)
    boat.clock.pass(9 * 3600)
    boat.send(HERE)
    expect(await told(boat, 'get_outlook', { about: 'sunset', day: 'tonight' })).toMatch(
      /^Sunset is at 16:1\d local\.$/,
    )
  })

  test('a day that is not understood is not taken for today', async () => {
    const boat = await boatWith({ ...HERE, ...TIDE })
    const { facts } = await boat.callRaw('get_outlook', { day: 'at Easter' })
    expect(facts).toMatchObject([{ standing: 'unrecognised' }])
  })
})

describe('the weather', () => {
  const GALE = {
    type: 'Gale',
    details: 'Southwest 8 later',
    startTime: inHours(6),
    endTime: inHours(18),
    source: 'Met',
  }
  const step = (hour, knots, more) => ({
    type: 'point',
    date: inHours(hour),
    wind: { speedTrue: knots * KNOT, directionTrue: radians(225) },
    ...more,
  })

  async function boatWithWeather(provider, options) {
    const boat = await boatWith({ ...HERE, ...TIDE }, options)
    const methods = { getForecasts: async () => [], getWarnings: async () => [], ...provider }
    boat.app.weatherApi = { useProvider: () => methods }
    return boat
  }

  test('a boat with no source is told so', async () => {
    const boat = await boatWith(HERE)
    expect(await boat.call('get_outlook')).toMatchObject({
      status: 'ok',
      tide: null,
      forecast_status: 'no_provider',
      display: expect.stringMatching(
        /no source of weather forecasts.*no source of weather warnings.*no source of tides/,
      ),
    })
  })

  test('the worst warning comes first, then the strongest wind, and one that has ended not at all', async () => {
    const boat = await boatWithWeather({
      getWarnings: async () => [
        { type: 'Fog', details: 'Patches' },
        GALE,
        { ...GALE, type: 'Storm', endTime: inHours(-1) },
      ],
      getForecasts: async () => [
        step(-9, 60),
        step(0, 12),
        step(9, 36, { water: { waveSignificantHeight: 4 } }),
        step(12, 20),
      ],
    })
    const result = await boat.call('get_outlook')
    expect(result).toMatchObject({
      warnings: [{ type: 'Gale' }, { type: 'Fog' }],
      forecast: [{ wind_kn: 12 }, { wind_kn: 36, waves_m: 4 }],
    })
    expect(result.display).toMatch(
      /^Weather warning from 19:00 local until 07:00 local tomorrow: "Gale", "Southwest 8 later"\..*strongest wind forecast is at 22:00 local: wind 36\.0 kn \(force 8\) from 225°.*age of the forecast is unknown.*low water/,
    )
    expect(result.display).not.toContain('Storm')
    expect((await boat.read('any gale warnings?')).display).toMatch(/^Weather warning from 19:00/)
  })

  test('no warning is no all-clear, and a forecast that has run out is no forecast', async () => {
    const boat = await boatWithWeather({ getForecasts: async () => [step(-50, 5)] })
    expect(await boat.call('get_outlook')).toMatchObject({
      forecast_status: 'no_value',
      forecast: [],
      display: expect.stringMatching(/has run out.*may be old/),
    })
  })

  test('a provider with only daily forecasts and no warnings still gives what it has', async () => {
    const unsupported = () => Promise.reject(new Error('Not supported!'))
    const boat = await boatWithWeather({
      getWarnings: unsupported,
      getForecasts: async (_, type) => (type === 'daily' ? [step(-12, 15)] : unsupported()),
    })
    expect(await boat.call('get_outlook')).toMatchObject({
      forecast: [{ wind_kn: 15 }],
      warnings_status: 'no_provider',
    })
  })

  test.each([
    ['fails', () => Promise.reject(new Error('offline'))],
    ['hangs', () => new Promise(() => undefined)],
  ])('a forecast that %s opens its own breaker, and holds back nothing else', async (_, fail) => {
    let asked = 0
    const boat = await boatWithWeather(
      { getForecasts: () => (asked++, fail()), getWarnings: async () => [GALE] },
      { policy: { timeoutMs: 200 } },
    )
    for (let call = 0; call < 6; call++) {
      expect(await boat.call('get_outlook')).toMatchObject({
        status: 'ok',
        forecast_status: 'unavailable',
        warnings: [{ type: 'Gale' }],
        tide: { height_m: 2.9 },
      })
    }
    expect(asked).toBe(3)
    expect((await boat.read('navigation.position')).status).toBe('ok')
  })

  test('the provider is not asked without a position, for a login that may not, or by a listing', async () => {
    let asked = 0
    const boat = await boatWithWeather({ getWarnings: async () => (asked++, [GALE]) })
    const caller = restrictedCaller((path) => path === 'weather')
    expect(await boat.call('get_outlook', {}, { caller })).toMatchObject({
      warnings_status: 'hidden',
    })
    await boat.call('list_paths')
    boat.loseOnly('navigation.position')
    expect(await boat.call('get_outlook')).toMatchObject({
      warnings_status: 'no_position',
      sun: { sunset: null },
    })
    expect(asked).toBe(0)
  })

  test('a flood of long warnings and nonsense still fits in a result', async () => {
    const long = '嵐'.repeat(5000)
    const boat = await boatWithWeather({
      getWarnings: async () =>
        Array.from({ length: 900 }, (_, n) => ({ ...GALE, type: n + long, details: long })),
      getForecasts: async () => [
        null,
        { date: 'soon' },
        ...[10, 50, 20].map((knots, n) => step(n, knots, { description: long })),
        step(5, 9999),
      ],
    })
    boat.send(under('environment.tide', { stationName: long }))
    const result = await boat.call('get_outlook')
    expect(result).toMatchObject({ status: 'ok', display: saying('more warnings') })
    expect(result.display).not.toContain('9999')
  })
})
