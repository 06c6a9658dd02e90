import { describe, expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { aisReport, KNOT, radians, underWay } from '../fixtures/traffic.ts'
import { bytes, OWNER } from '../tools/aboard.ts'
import {
  boatWith,
  engine,
  HOUSE_BANK,
  PLYMOUTH,
  TIDE,
  told,
  TWO_TANKS,
  withTideTable,
} from './boats.ts'

const WIND = under('environment.wind', { speedTrue: 14 * KNOT, directionTrue: radians(225) })
const SAILING = {
  ...underWay([50, -4], 6, 0),
  ...WIND,
  ...HOUSE_BANK,
  ...TWO_TANKS,
  'environment.depth.belowKeel': 40,
}
const ANCHORED = {
  ...underWay([PLYMOUTH.latitude, PLYMOUTH.longitude], 0, 0),
  ...under('navigation.anchor', { position: PLYMOUTH, maxRadius: 45 }),
  ...WIND,
  ...TIDE,
  ...HOUSE_BANK,
  'environment.depth.belowKeel': 4,
}

async function aboard(values, options) {
  const boat = await boatWith({}, options)
  boat.sendMeta('electrical.batteries.house.capacity.nominal', { units: 'Ah' })
  boat.send(values)
  boat.brief = (kind, more) => told(boat, 'get_briefing', { kind, ...more })
  return boat
}

test('how she is now is short, has a figure for each tile, and says what was checked', async () => {
  const boat = await aboard(SAILING)
  const words = await boat.brief()
  expect(words).toMatch(
    /^Making 6\.0 kn, course 000° true.*Depth.*True wind.*House battery: 80%.*Checked and fine/,
  )
  expect(words.split(' ').length).toBeLessThanOrEqual(50)
  const { facts } = await boat.callRaw('get_briefing')
  expect(facts.filter(({ role, quantity }) => role === 'answer' && quantity)).toHaveLength(4)
})

test('a handover has a ship that will hit in 35 minutes, where we are, and what happened', async () => {
  const boat = await aboard(SAILING, { keepHistory: true })
  for (const state of ['alarm', 'normal']) {
    boat.send({ 'notifications.bilge': { state, method: [], message: 'Water in the bilge' } })
    await boat.purser.history.look()
    boat.clock.pass(120)
    boat.send(SAILING)
    await boat.purser.history.look()
  }
  // Head on at 18 kn together, from 10.5 nmi.
  boat.sendDeltas([
    aisReport('235000001', { name: 'Northern Star', at: [50.175, -4], sog: 12, cog: 180 }),
  ])
  const words = await boat.brief('handover')
  expect(words).toMatch(
    /^Close pass to come: “Northern Star”.* in 35 min.*Our position is 50°00\.000'N.*Making 6\.0 kn, course 000°.*True wind.*"Water in the bilge"/,
  )
  expect(words).not.toContain('No alarms')
})

describe('before bed', () => {
  test('has the anchor, low water, the wind and the battery', async () => {
    const boat = withTideTable(await aboard(ANCHORED))
    expect(await boat.brief('night')).toMatch(
      /^The anchor is holding.*low water, 03:55 local tomorrow, will be about 1\.4 m.*True wind is 14\.0 kn.*the house battery lasts.*No data on: .*forecasts/,
    )
  })

  test.each([
    ['the next low water', 1],
    ['a later and lower one', 2.55],
  ])('opens with going aground at %s, once, and gives no all-clear', async (_, depth) => {
    const boat = withTideTable(await aboard({ ...ANCHORED, 'environment.depth.belowKeel': depth }))
    const words = await boat.brief('night')
    expect(words).toMatch(/^The boat will be aground at low water/)
    expect(words.match(/aground|may touch/g)).toHaveLength(1)
    expect(words).not.toMatch(/fine|No alarms/)
  })

  test('opens with a battery that will not last', async () => {
    const boat = await aboard({ ...ANCHORED, 'electrical.batteries.house.current': -25 })
    const words = await boat.brief('night')
    expect(words).toMatch(/^No, the house battery does not last until 08:00 local tomorrow/)
    expect(words).not.toMatch(/fine|No alarms/)
  })

  test('says what it cannot work out', async () => {
    const boat = await aboard({
      'environment.depth.belowKeel': 4,
      'electrical.batteries.house.voltage': 12.6,
    })
    expect(await boat.brief('night')).toMatch(
      /No anchor watch is set.*depth at low water is unknown.*12\.60 V.*cannot show how much is left/,
    )
  })
})

test('departure has the fuel, the battery, the wind and the tide', async () => {
  const boat = await aboard({ ...ANCHORED, ...TWO_TANKS })
  expect(await boat.brief('departure')).toMatch(
    /^Total fuel: 141 L.*House battery.*True wind.*next low water/,
  )
})

test('a hot engine is said before its figures, and power has the time that is left', async () => {
  const boat = await aboard({
    ...SAILING,
    ...engine('main', 2200, 4),
    'propulsion.main.temperature': 378,
  })
  expect(await boat.brief('engine')).toMatch(/^Main engine is hot.*Total fuel/)
  expect(await boat.brief('power')).toMatch(/House battery is at 80%.*empty in about 32 h/)
})

test('the radio details are ready to read out, are masked in the receipt, and date an old position', async () => {
  const boat = await aboard(underWay([50.36, -4.14], 6, 0))
  boat.send({ '': { mmsi: '235012345', communication: { callsignVhf: 'MQZX7' } } }, OWNER)
  expect(await boat.brief('radio')).toBe(
    `This is "Test boat". Call sign “MQZX7: Mike Quebec Zulu X-ray 7”. MMSI 235012345. Our position is 50°21.600'N 004°08.400'W.`,
  )
  expect(JSON.stringify(boat.receipts())).not.toMatch(/MQZX7|Quebec|235012345|21\.600/)
  boat.clock.pass(600)
  expect(await boat.brief('radio')).toMatch(/stale.*50°21\.600'N.*10 min ago/)
})

test('a period is passed on, refused if it is not understood, and never ignored in silence', async () => {
  const boat = await aboard(SAILING, { keepHistory: true })
  expect(await boat.brief('review', { period: 'this week' })).toContain('unusual this week')
  expect(
    (await boat.callRaw('get_briefing', { kind: 'review', period: 'at Easter' })).facts,
  ).toMatchObject([{ standing: 'unrecognised' }])
  expect(await boat.brief('engine', { period: 'yesterday' })).toMatch(
    /^This briefing is of the boat as she is now/,
  )
})

test('every briefing of a boat in every kind of trouble fits in a result', async () => {
  const long = '嵐'.repeat(300)
  const alarms = Array.from({ length: 60 }, (_, n) => [
    `notifications.a${n}`,
    { state: n % 2 ? 'emergency' : 'warn', method: [], message: n + long },
  ])
  const boat = await aboard(
    { ...SAILING, ...TIDE, ...Object.fromEntries(alarms), 'environment.tide.stationName': long },
    { keepHistory: true },
  )
  await boat.purser.history.look()
  boat.sendDeltas(
    [1, 2, 3, 4].map((n) =>
      aisReport(`23500000${n}`, { name: long, at: [50 + n / 20, -4], sog: 12, cog: 180 }),
    ),
  )
  for (const kind of ['now', 'handover', 'departure', 'night', 'engine', 'power']) {
    const result = await boat.call('get_briefing', { kind })
    expect(result, kind).toMatchObject({
      status: 'ok',
      display: expect.stringContaining('Collision risk'),
    })
    expect(bytes(result)).toBeLessThanOrEqual(4000)
  }
})
