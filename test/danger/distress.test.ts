import { describe, expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { bytes, saying } from '../tools/aboard.ts'
import { alarm, atSea, HOME, metresOff, nmea, off, place, SENTENCES } from './scene.ts'

const MOB = 'notifications.mob.11111111-2222-4333-8444-555555555555'
const LIVE = { 'navigation.state': 'ais-sart' }

async function expectEveryToolToOpenWith(boat, pattern) {
  for (const display of await boat.told()) {
    expect(display).toMatch(pattern)
    expect(display).not.toMatch(/no alarm/i)
  }
}

describe('a DSC call', () => {
  test('of distress opens every answer, with its nature, range, bearing and age', async () => {
    const boat = await atSea()
    boat.sendNmea0183([SENTENCES.sinking])
    await expectEveryToolToOpenWith(
      boat,
      /^Distress call \(DSC, sinking, 0 s ago\) from “MMSI 235999001”, 2\.0 nmi away, bearing 000° true/,
    )
    expect(await boat.alarms()).toMatchObject({
      dangers: [{ kind: 'distress' }],
      alarms: [],
      count: 0,
    })
    boat.clock.pass(20 * 60)
    boat.sail()
    await expectEveryToolToOpenWith(boat, /^Distress call \(DSC, sinking, 20 min ago\)/)
  })

  test.each([
    [
      'with no position',
      '12,2359990010,12,01,00,9999999999,8888,,,S,E',
      /flooding.*with no position/,
    ],
    ['with no category', '12,2359990010,,00,00,1500200400,1015,,,S,E', /fire or explosion/],
    [
      'relayed by a coast station',
      '16,0023200140,12,12,00,1500200400,1015,2359990010,05,S,',
      /ago\) passed on by .*shore station/,
    ],
  ])('%s is still a distress call', async (_, fields, said) => {
    const boat = await atSea()
    boat.sendNmea0183([nmea(`CDDSC,${fields}`)])
    expect((await boat.alarms()).dangers).toEqual([
      { kind: 'distress', display: expect.stringMatching(said) },
    ])
  })

  test('of urgency is spoken for an hour, and is no distress', async () => {
    const boat = await atSea()
    boat.sendNmea0183([nmea('CDDSC,16,2359990010,10,00,26,9000169000,1015,,,S,E')])
    for (const display of await boat.told())
      expect(display).toMatch(/^Urgency call \(DSC Pan-Pan, 0 s ago\) from “MMSI 235999001”/)
    expect(await boat.alarms()).toMatchObject({
      dangers: [],
      display: expect.not.stringContaining('No alarm'),
    })
    boat.clock.pass(3601)
    boat.sail()
    expect((await boat.alarms()).display).not.toContain('Urgency')
  })

  test('that is routine is no danger', async () => {
    const boat = await atSea()
    boat.sendNmea0183([
      nmea('CDDSC,20,2359990010,00,21,26,1502000400,1015,,,B,E'),
      nmea('CDDSC,16,2359990020,08,00,26,9000169000,1015,,,S,E'),
    ])
    expect(await boat.kinds()).toEqual([])
  })

  test('is placed by its coordinates when we have no fix', async () => {
    const boat = await atSea()
    boat.send({ 'navigation.position': null })
    boat.sendNmea0183([SENTENCES.sinking])
    await expectEveryToolToOpenWith(
      boat,
      /^Distress call.* at 50°02\.000'N 004°00\.000'W \(range unknown\)/,
    )
  })

  test('is hidden by an ACL, with no all-clear, and is masked in receipts', async () => {
    const boat = await atSea()
    boat.sendNmea0183([SENTENCES.sinking])
    const caller = restrictedCaller((_path, _source, context) => context.includes('mmsi'))
    for (const display of await boat.told({ caller }))
      expect(display).toMatch(/^(?!.*235999001).*may hide/)
    await boat.told()
    await expect.poll(() => boat.receipts().length).toBe(6)
    expect(JSON.stringify(boat.receipts())).not.toMatch(/235999001|50°02/)
  })
})

describe('a beacon', () => {
  test('on a person astern opens every answer', async () => {
    const boat = await atSea()
    boat.sendNmea0183([SENTENCES.liveBeacon])
    await expectEveryToolToOpenWith(
      boat,
      /^Man overboard: .* is transmitting, 222 m away, bearing 180° true/,
    )
    expect(await boat.kinds()).toEqual(['man_overboard'])
  })

  test('under test is called a test, and is no danger until it goes live', async () => {
    const boat = await atSea()
    boat.sendNmea0183([SENTENCES.testBeacon])
    const [alarms, , traffic] = await boat.told()
    expect(alarms).toMatch(/^No alarms are active\..* Only a test: /)
    expect(traffic).toContain('Only a test: “MMSI 972000003” (man-overboard beacon under test)')
    expect(traffic).not.toMatch(/distress|is transmitting/i)
    boat.hear(972000003, { more: LIVE })
    expect(await boat.kinds()).toEqual(['man_overboard'])
  })

  test.each([
    ['a SART', 970000001, { at: off(3), more: LIVE }, 'distress', 'search-and-rescue beacon'],
    ['an EPIRB that gives no status', 974000001, { at: off(30) }, 'distress', 'EPIRB'],
    [
      'a ship’s MMSI with a beacon’s status',
      235000001,
      { at: off(3), more: LIVE },
      'distress',
      'beacon',
    ],
    ['one with no fix yet', 972000001, { more: LIVE }, 'man_overboard', 'no position yet'],
    ['one that sends 91° 181°', 972000001, { at: [91, 181] }, 'man_overboard', 'no position yet'],
    [
      'one alongside, at our own speed',
      972000001,
      { at: HOME, sog: 6, cog: 0 },
      'man_overboard',
      '0 m away',
    ],
  ])('is a danger: %s', async (_, mmsi, report, kind, said) => {
    const boat = await atSea()
    boat.hear(mmsi, report)
    expect((await boat.alarms()).dangers).toEqual([{ kind, display: saying(said) }])
    expect((await boat.traffic()).display).toContain(said)
  })

  test('that falls silent is still a danger, with the age of its position', async () => {
    const boat = await atSea()
    boat.sendNmea0183([SENTENCES.liveBeacon])
    boat.clock.pass(600)
    boat.sail()
    await expectEveryToolToOpenWith(boat, /^Man overboard: .*now lost.*as of 10 min ago/)
  })

  test('is named in the traffic with every other, though a ship is nearer', async () => {
    const boat = await atSea()
    const beacons = [972000001, 972000002, 972000003, 970000004, 974000005, 972000006]
    boat.hear(230000001, { at: off(0, 1), sog: 5, cog: 90 })
    beacons.forEach((mmsi, n) => boat.hear(mmsi, { at: off(-2 - n), more: LIVE }))
    const { display } = await boat.traffic()
    for (const mmsi of beacons) expect(display).toContain(String(mmsi))
  })
})

describe('a man-overboard alarm', () => {
  const position = place([50.01, -4.01])

  test.each([
    ['the server', MOB, { position }],
    ['a plotter', 'notifications.mob', { data: { position } }],
    ['an NMEA 2000 alert', 'notifications.nmea.emergencyalarm.navigational.5.1', { position }],
  ])('from %s says where the person went in', async (_, path, more) => {
    const boat = await atSea()
    boat.send({ [path]: alarm('emergency', 'Person overboard', more) })
    await expectEveryToolToOpenWith(
      boat,
      /^Man overboard.*0\.7 nmi away, bearing 327° true \(NNW\), at 50°00\.600'N/,
    )
    const { alarms, display } = await boat.alarms()
    expect(alarms).toMatchObject([{ path, state: 'emergency' }])
    expect(display.match(/Person overboard/g)).toHaveLength(1)
  })

  test('says how long ago it was raised, and that it has no position', async () => {
    const boat = await atSea()
    const createdAt = new Date(boat.clock.wall() - 240_000).toISOString()
    boat.send({ [MOB]: alarm('emergency', 'MOB', { createdAt, position: null }) })
    await expectEveryToolToOpenWith(boat, /^Man overboard \(raised 4 min ago\).*gives no position/)
  })

  test('is one at any level, if it says nothing else', async () => {
    const boat = await atSea()
    boat.send({ 'notifications.mob.GPS1': alarm('alert', 'MOB') })
    expect(await boat.kinds()).toEqual(['man_overboard'])
  })

  test('has its place read by words, though a second device repeats it without one', async () => {
    const boat = await atSea()
    expect(await boat.read('man overboard position')).toMatchObject({
      value: null,
      display: expect.stringContaining('no man-overboard alarm'),
    })
    const position = place(off(-0.1))
    boat.send(
      { 'notifications.mob': alarm('emergency', 'MOB', { position }) },
      { source: 'plotter' },
    )
    boat.send({ 'notifications.mob': alarm('emergency', 'MOB') }, { source: 'button' })
    for (const words of [
      'man overboard position',
      'where is the MOB?',
      'bearing to the casualty',
    ]) {
      expect(await boat.read(words)).toMatchObject({
        value: position,
        display: expect.stringMatching(/^Man overboard.*185 m away, bearing 180°/),
      })
    }
  })

  test('is not a warning about a tag’s battery', async () => {
    const boat = await atSea()
    boat.send({ 'notifications.mob.tag1.battery': alarm('warn', 'Man overboard tag battery low') })
    expect(await boat.alarms()).toMatchObject({ dangers: [], count: 1 })
  })
})

test.each(['Name', '船'.repeat(60)])(
  'on the worst of nights every kind is spoken, in order (%#)',
  async (name) => {
    const boat = await atSea()
    boat.send({
      [MOB]: alarm('emergency', name, { position: place(metresOff(-300)) }),
      'notifications.fire': alarm('emergency', 'Fire in the galley'),
      [`notifications.${name}`]: alarm('alarm', name.repeat(9)),
      'navigation.anchor.position': place(off(-1)),
      'navigation.anchor.maxRadius': 40,
      'propulsion.main.temperature': 380,
    })
    for (let n = 0; n < 30; n++) {
      boat.hear(972000000 + n, { name, at: off(-1, n / 10) })
      boat.hear(970000000 + n, {
        name,
        at: off(-2, n / 10),
        more: { 'navigation.state': n % 2 ? 'default' : 'ais-sart' },
      })
      boat.hear(230000000 + n, { name, at: off(2 + n / 10), sog: 12, cog: 180 })
      boat.hear(230000100 + n, { name, at: off(1, n / 10) })
      boat.hear([992350000, 2320000, 111232000][n % 3] + n, { name, at: off(3, 1) })
    }
    const [alarms, status, traffic] = [
      await boat.alarms(),
      await boat.status(),
      await boat.traffic(),
    ]
    for (const { dangers, display } of [alarms, status]) {
      expect([...new Set(dangers.map(({ kind }) => kind))]).toEqual([
        'man_overboard',
        'distress',
        'collision',
        'anchor',
      ])
      expect(display.startsWith(dangers.map((danger) => danger.display).join(' '))).toBe(true)
      expect(display).toContain('Fire in the galley')
    }
    expect(traffic.display).toMatch(
      /^Man overboard.*Distress.*Collision risk.*anchor.*more collision risks/,
    )
    if (name === 'Name') expect(bytes(status)).toBeLessThanOrEqual(1500)
  },
)
