import { describe, expect, test } from 'vitest'
import { deltasIn } from '../fixtures/recordings.ts'
import { aisReport, underWay } from '../fixtures/traffic.ts'
import { inProcessBoat, near, OWNER, saying } from '../tools/aboard.ts'
import { ALL_CLEAR, atSea, HOME, metresOff, off, place, SENTENCES } from './scene.ts'

const MOORED = { 'navigation.state': 'moored' }
const find = (boat, keyword) => boat.call('start_search', { keyword, scope: 'vessels' })

test('without a position of our own, vessels are listed with no range, and there is no all-clear', async () => {
  const boat = await inProcessBoat()
  boat.send({ 'environment.depth.belowKeel': 20 })
  boat.sendDeltas([aisReport(230000001, { name: 'AURORA', at: off(1), sog: 9, cog: 180 })])
  expect(await boat.call('get_nearby_vessels')).toMatchObject({
    status: 'no_position',
    vessels: [{ name: 'AURORA', range_nm: null, cpa_nm: null }],
    display: saying('unknown without a current position'),
  })
  expect((await boat.call('get_active_alarms')).display).toMatch(
    /^Collision risk is unknown(?!.*No alarms are active)/,
  )
})

test('with no AIS heard, traffic is unknown rather than absent', async () => {
  const boat = await atSea()
  expect(await boat.traffic()).toMatchObject({
    status: 'absent',
    display: saying('traffic is unknown'),
  })
})

test('a mark, a base station and an aircraft show that the receiver works, and are no vessels', async () => {
  const boat = await atSea()
  boat.sendNmea0183([SENTENCES.mark, SENTENCES.baseStation, SENTENCES.aircraft])
  const { status, vessels, display } = await boat.traffic()
  expect([status, vessels, await boat.kinds()]).toEqual(['ok', [], []])
  expect(display).toMatch(/\(navigation mark: .*danger\), 0\.3 nmi away, bearing 000°/)
  expect(display).toMatch(/\(shore station\)/)
  expect(display).toMatch(/\(search-and-rescue aircraft\)/)
  expect(display).not.toContain('receiver')
  expect((await find(boat, 'mark')).match_count).toBe(1)
})

test('the NMEA 2000 parser’s contexts for them are heard too', async () => {
  const boat = await atSea()
  for (const group of ['shore.basestations', 'sar']) {
    boat.send({ 'navigation.position': place(off(4)) }, { context: `${group}.urn:mrn:imo:mmsi:1` })
  }
  expect((await boat.traffic()).display).toMatch(/aircraft.*shore station/)
})

describe('in a seaway', () => {
  async function seaway() {
    const boat = await atSea()
    boat.hear(230000001, { name: 'AURORA', at: off(3), sog: 12, cog: 180 })
    boat.hear(230000002, { name: 'TERN@@@', at: off(0, -1), sog: 5, cog: 270 })
    boat.hear(230000003, { name: 'FAR AWAY', at: off(0, 30), sog: 0, cog: 0 })
    boat.hear(230000004, { name: 'SHY' })
    boat.hear(230000005, { at: [91, 181] })
    return boat
  }

  test('ships come nearest first, and the one on a collision course is spoken first', async () => {
    const boat = await seaway()
    const result = await boat.traffic()
    expect(result).toMatchObject({
      vessels: [
        { mmsi: '230000002', name: 'TERN', range_nm: near(1, 2), bearing_deg: 270, tcpa_min: 0 },
        { range_nm: near(3, 2), bearing_deg: 0, cpa_nm: 0, tcpa_min: near(10, 0), lost: false },
      ],
      unlocated: 2,
    })
    expect(result.display).toMatch(
      /nearest is “TERN”, 1\.0 nmi away, bearing 270° true \(W\), not closing/,
    )
    for (const display of await boat.told())
      expect(display).toMatch(/^Collision risk: “AURORA”, 3\.0 nmi away/)
    expect((await boat.traffic({ range_nm: 31 })).count).toBe(3)
    expect(await boat.traffic({ range_nm: '0.5' })).toMatchObject({
      vessels: [],
      display: expect.stringMatching(/^Collision risk: “AURORA”.*nearest beyond that is “TERN”/),
    })
  })

  test('a search finds a vessel by name, MMSI, call sign or type, located or not', async () => {
    const boat = await seaway()
    const more = {
      'communication.callsignVhf': 'OJAB',
      'design.aisShipType': { id: 80, name: 'Tanker' },
    }
    boat.hear(230000003, { more })
    for (const keyword of ['away far', '230000003', 'ojab', 'tanker']) {
      expect((await find(boat, keyword)).items).toMatchObject([{ name: 'FAR AWAY' }])
    }
    expect((await find(boat, 'shy')).items).toMatchObject([{ name: 'SHY' }])
    expect((await find(boat, 'test boat')).items).toEqual([])
    expect((await find(boat, 'tern')).display).toMatch(/^Collision risk: “AURORA”.*not closing/)
  })

  test('receipts name none of them', async () => {
    const boat = await seaway()
    await boat.told()
    await expect.poll(() => boat.receipts().length).toBe(3)
    const told = boat.receipts().map(({ output_summary }) => output_summary.display)
    expect(told.join()).toContain('The nearest is [vessel]')
    expect(told.join()).not.toMatch(/AURORA|TERN|FAR AWAY|2300000/)
  })
})

describe('collision risk', () => {
  test('a near miss in 14 minutes comes before a wide pass in 6, and three are named', async () => {
    const boat = await atSea()
    boat.hear(230000001, { name: 'TRAWLER', at: off(1, 0.45), sog: 4, cog: 180 })
    boat.hear(230000002, { name: 'SHIP', at: off(5.6, 0.005), sog: 18, cog: 180 })
    expect((await boat.traffic()).display).toMatch(
      /^Collision risk: “SHIP”.* in 14 min\. Collision risk: “TRAWLER”/,
    )
    for (const n of [3, 4, 5])
      boat.hear(230000000 + n, { name: `N${n}`, at: off(6, n / 15), sog: 18, cog: 180 })
    expect((await boat.traffic()).display).toMatch(
      /^Collision risk: “SHIP”.*“N3”.*“N4”.* Also 2 more collision risks\./,
    )
  })

  test('a tanker that will hit us in 34 minutes is named, though the nearest is not closing', async () => {
    const boat = await atSea()
    boat.hear(230000001, { name: 'TERN', at: off(0, -1), sog: 5, cog: 270 })
    boat.hear(230000002, { name: 'TANKER', at: off(13.6, 0.008), sog: 18, cog: 180 })
    expect((await boat.traffic()).display).toMatch(
      /^Close pass to come: “TANKER”.* in 34 min.*“TERN”/,
    )
    expect(await boat.kinds()).toEqual([])
  })

  test.each([
    [
      'a moored neighbour, while our receiver wanders',
      0.1,
      { at: metresOff(44), sog: 0, cog: 0, more: MOORED },
      false,
    ],
    ['a neighbour whose receiver wanders', 0, { at: metresOff(20), sog: 0.3, cog: 180 }, false],
    [
      'a moored ship that surges',
      0,
      { at: metresOff(90), sog: 0.8, cog: 180, more: MOORED },
      false,
    ],
    ['a ferry that passes our berth at 0.2 nmi', 0, { at: off(1, 0.2), sog: 12, cog: 180 }, false],
    [
      'a ship that bears down on us while we lie still',
      0.2,
      { at: off(2, 0.05), sog: 12, cog: 180 },
      true,
    ],
    [
      'a ship at 12 kn that still says she is moored',
      0,
      { at: off(2), sog: 12, cog: 180, more: MOORED },
      true,
    ],
    ['a drifting boat near our track', 6, { at: off(2, 0.3), sog: 0, cog: 0 }, true],
    [
      'an anchored ship right ahead',
      6,
      { at: off(2, 0.03), sog: 0, more: { 'navigation.state': 'anchored' } },
      true,
    ],
    [
      'a ship anchored alone, 0.3 nmi off our track',
      6,
      { at: off(2, 0.3), sog: 0, more: { 'navigation.state': 'anchored' } },
      true,
    ],
    ['a ship at a quay that we pass', 4, { at: metresOff(500, 80), sog: 0, more: MOORED }, false],
    ['a ship that overtakes from astern', 6, { at: off(-3, 0.1), sog: 20, cog: 0 }, true],
    ['a ship alongside that edges in', 6, { at: off(0, 0.1), sog: 6, cog: 358.6 }, true],
    ['a yacht that sails in company', 6, { at: off(-0.1, 0.3), sog: 7, cog: 0 }, false],
    ['a ship that has passed', 6, { at: off(-0.2), sog: 20, cog: 180 }, false],
  ])('%s', async (_, knots, report, isRisk) => {
    const boat = await atSea(knots)
    boat.hear(230000001, report)
    expect(await boat.kinds()).toEqual(isRisk ? ['collision'] : [])
    expect((await boat.traffic()).display.includes('Collision risk:')).toBe(isRisk)
  })

  test('a marina ahead is no emergency, but the ferry coming out of it is a risk', async () => {
    const boat = await atSea(4)
    for (let n = 0; n < 40; n++)
      boat.hear(230000100 + n, { at: metresOff(600 + n * 5, n * 6 - 120), sog: 0.1, cog: n * 9 })
    expect(await boat.kinds()).toEqual([])
    expect((await boat.traffic()).display).toContain('40 vessels lie at rest near our track')
    expect((await boat.alarms()).display).toMatch(
      /^“MMSI 2300001\d\d” lies at rest dead ahead.*40 vessels lie at rest/,
    )
    boat.hear(230000001, { name: 'FERRY', at: metresOff(700), sog: 8, cog: 180 })
    expect((await boat.alarms()).dangers).toMatchObject([{ display: saying('FERRY') }])
  })

  test.each([
    ['we swing with no anchor watch', 0.7, { sog: 0.1, cog: 0 }],
    ['a neighbour’s receiver wanders towards us', 0.1, { sog: 0.6, cog: 180 }],
    ['a neighbour gives no speed', 0, {}],
  ])('a harbour earns an all-clear though %s', async (_, knots, motion) => {
    const boat = await atSea(knots)
    for (const n of [1, 2, 3])
      boat.hear(230000100 + n, { at: metresOff(40 + n * 30, n * 30), sog: 0 })
    boat.hear(230000001, { at: metresOff(40), ...motion })
    expect((await boat.alarms()).display).toMatch(/^No alarms are active/)
  })

  test('a fishing fleet that lies stopped ahead is no harbour', async () => {
    const boat = await atSea()
    const more = { 'navigation.state': 'fishing' }
    for (const n of [0, 1, 2])
      boat.hear(230000100 + n, { at: metresOff(900 + n * 100, n * 60), sog: 0.2, cog: 10, more })
    expect(await boat.kinds()).toContain('collision')
  })

  test('sheering about at anchor is not being under way', async () => {
    const boat = await atSea(1.2)
    boat.send({
      'navigation.anchor.position': place(metresOff(20)),
      'navigation.anchor.maxRadius': 40,
    })
    boat.hear(230000001, { at: metresOff(90), sog: 0.1, cog: 0 })
    expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
  })

  test('a ship that was closing and is lost leaves no all-clear, until she must have gone by', async () => {
    const boat = await atSea()
    boat.hear(230000001, { name: 'GHOST', at: off(4), sog: 15, cog: 180 })
    boat.clock.pass(240)
    boat.sail()
    for (const display of await boat.told())
      expect(display).toMatch(/^Collision risk is unknown for 1 vessel: “GHOST”, lost/)
    boat.clock.pass(1800)
    boat.sail()
    expect((await boat.alarms()).display).toMatch(/^Nothing heard on AIS for 34 min/)
  })
})

test('a ship that was leaving and is lost is no cause for doubt', async () => {
  const boat = await atSea()
  boat.hear(230000001, { at: off(-6), sog: 15, cog: 180 })
  boat.clock.pass(240)
  boat.sail()
  expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
})

test.each([992351234, 111232001, 2320014])(
  'a ship with the wrong MMSI %d is still a risk',
  async (mmsi) => {
    const boat = await atSea()
    boat.hear(mmsi, { at: off(2), sog: 15, cog: 180 })
    expect(await boat.kinds()).toEqual(['collision'])
  },
)

test('nothing is "not closing" while our receivers disagree, and an old report is dated', async () => {
  const boat = await atSea()
  boat.hear(230000001, { at: off(0, -1), sog: 5, cog: 270 })
  boat.clock.pass(150)
  boat.sail()
  expect((await boat.traffic()).display).toMatch(/as of 3 min ago, not closing/)
  boat.send(underWay(HOME, 6, 20), { source: 'plotter' })
  for (const display of await boat.told())
    expect(display).toMatch(/^Collision risk is in doubt(?!.*(not closing|No alarms))/)
})

test.each([
  ['ahead', { at: off(2, 2), sog: 12, cog: 270 }],
  ['astern', { at: off(0.3, 2), sog: 12, cog: 270 }],
  ['to starboard', { at: off(3, 1), sog: 12, cog: 180 }],
  ['to port', { at: off(-3, -1), sog: 18, cog: 0 }],
])('a named ship is described, and passes %s', async (passing, report) => {
  const boat = await atSea()
  const more = {
    'design.aisShipType': { id: 80, name: 'Tanker' },
    'design.length': { overall: 240 },
    'design.beam': 42,
    'navigation.destination.commonName': 'ROTTERDAM@@',
  }
  boat.hear(230000001, { name: 'AURORA', ...report, more })
  const { items, display } = await find(boat, 'aurora')
  expect(items).toMatchObject([
    { type: 'Tanker', length_m: 240, destination: 'ROTTERDAM', passing },
  ])
  expect(display).toContain(`passing ${passing}`)
  expect(display).toMatch(/tanker, 240\.0 m long, 42\.0 m wide, making .* bound for “ROTTERDAM”/)
  expect((await boat.traffic()).display).toMatch(/240\.0 m long/)
})

test('a ship across the antimeridian is two miles off, not half the world', async () => {
  const boat = await atSea()
  boat.send(underWay([0, 179.99], 0, 0))
  boat.hear(520000001, { at: [0, -179.97], sog: 12, cog: 270 })
  expect((await boat.traffic()).vessels).toMatchObject([
    { range_nm: 2.404, bearing_deg: 90, cpa_nm: 0, tcpa_min: near(12, 0) },
  ])
})

test('motion that is unavailable or left behind gives no closest approach', async () => {
  const boat = await atSea()
  const before = new Date(boat.clock.wall() - 600_000).toISOString()
  boat.hear(230000011, { at: off(1), sog: 102.3, cog: 180 })
  boat.hear(230000012, { at: off(2), sog: 8, cog: 360 })
  boat.hear(230000013, { sog: 8, cog: 180, timestamp: before })
  boat.hear(230000013, { at: off(3) })
  boat.hear(230000014, { at: off(4), sog: 0, cog: 360 })
  const unknown = { range_nm: expect.any(Number), cpa_nm: null, tcpa_min: null, lost: false }
  expect(await boat.traffic()).toMatchObject({
    vessels: [unknown, unknown, unknown, { cpa_nm: 0, tcpa_min: near(40, 0) }],
    display: saying('Collision risk is unknown for 3 vessels'),
  })
  boat.send({ 'navigation.courseOverGroundTrue': null })
  expect(await boat.traffic()).toMatchObject({
    vessels: Array(4).fill(unknown),
    display: saying('Collision risk is unknown: our own speed and course'),
  })
})

test.each([
  ['under way', 6, { at: metresOff(8), sog: 6, cog: 0 }],
  ['at a berth', 0.16, { at: metresOff(0.02), sog: 0, cog: 0 }],
])('our own transponder is left out %s, and proves no receiver', async (_, knots, report) => {
  const boat = await atSea(knots)
  boat.hear(230999999, report)
  expect(await boat.traffic()).toMatchObject({
    vessels: [],
    display: expect.stringMatching(/her own transponder.*traffic is unknown/),
  })
  expect(await boat.kinds()).toEqual([])
})

test('a boat in the next berth is listed, unless she has our MMSI', async () => {
  const boat = await atSea(0)
  boat.hear(230999999, { at: metresOff(8), sog: 0, cog: 0 })
  expect((await boat.traffic()).count).toBe(1)
  boat.send({ '': { mmsi: '230999999' } }, OWNER)
  expect((await boat.traffic()).count).toBe(0)
})

test('a live ship with a slow clock is current; one last heard long ago is lost, and kept', async () => {
  const boat = await atSea()
  const timestamp = new Date(boat.clock.wall() - 6 * 60_000).toISOString()
  boat.hear(230000021, { name: 'OLD', at: off(0.12), sog: 9, cog: 180, timestamp })
  await boat.restart()
  boat.hear(230000022, { at: off(1), timestamp: '2014-08-15T19:00:00Z' })
  expect(await boat.traffic()).toMatchObject({
    vessels: [
      { name: 'OLD', range_nm: 0.12, lost: true, cpa_nm: null, sog_kn: null },
      { lost: false, age_s: 0 },
    ],
    display: saying('“OLD”, lost: last reported'),
  })
})

test('on the recorded passage, traffic is live though stamped 2014, and the boat is not about to hit herself', async () => {
  const boat = await inProcessBoat()
  boat.sendDeltas([...deltasIn('aava', 2000)])
  const { vessels, display } = await boat.call('get_nearby_vessels')
  expect(vessels).toContainEqual(expect.objectContaining({ cpa_nm: expect.any(Number) }))
  expect(vessels[0].range_nm).toBeGreaterThan(0.1)
  expect(display).toContain('“MMSI 230035780”, moves with this boat')
})

test('two thousand targets with outsize names page through in order', async () => {
  const boat = await inProcessBoat()
  boat.send(underWay(HOME, 6, 0))
  const name = `”\n${'船'.repeat(300)}`
  boat.sendDeltas(
    Array.from({ length: 2000 }, (_, n) =>
      aisReport(231000000 + n, { name, at: off(((n * 7) % 2000) / 200 + 0.1) }),
    ),
  )
  const { search_id, vessels: all, ...first } = await boat.call('get_nearby_vessels')
  for (let { cursor } = first; cursor !== null;) {
    boat.clock.pass(1)
    const page = await boat.call('get_next_page', { search_id, cursor })
    all.push(...page.items)
    cursor = page.cursor
  }
  expect(new Set(all.map(({ mmsi }) => mmsi)).size).toBe(2000)
  const ranges = all.map(({ range_nm }) => range_nm)
  expect(ranges).toEqual(ranges.toSorted((a, b) => a - b))
  expect((await find(boat, '船')).match_count).toBe(2000)
})

test('among 20,000 targets, the one beacon and the one risk are found, and all are counted', async () => {
  const boat = await atSea()
  const fleet = Array.from({ length: 19_998 }, (_, n) =>
    aisReport(231000000 + n, {
      at: off((n % 200) / 40, -1 - Math.floor(n / 200) / 20),
      sog: 0,
      cog: 0,
    }),
  )
  boat.sendDeltas(fleet)
  boat.hear(230000001, { name: 'AURORA', at: off(9), sog: 20, cog: 180 })
  boat.hear(972000001, { at: off(-11) })
  expect(await boat.kinds()).toEqual(['man_overboard', 'collision'])
  expect(await boat.traffic()).toMatchObject({
    count: 20_000,
    display: expect.stringMatching(/^Man overboard.*AURORA/),
  })
}, 120_000)
