import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { radians } from '../fixtures/traffic.ts'
import { atSea, metresOff, off } from './scene.ts'

const ofType = (id, name, more) => ({ 'design.aisShipType': { id, name }, ...more })
const PILOT = 'vessels.urn:mrn:imo:mmsi:230000001'

/** We head north, among vessels that are all drawing away. */
async function inCompany() {
  const boat = await atSea()
  const pilot = ofType(50, 'Pilot vessel', {
    'communication.callsignVhf': 'MABC7',
    'design.length': { overall: 16 },
    'navigation.destination.commonName': 'PLYMOUTH',
  })
  boat.hear(230000001, { name: 'TAMAR', at: off(1, -1), sog: 15, cog: 300, more: pilot })
  const ferry = ofType(60, 'Passenger ship')
  boat.hear(230000002, { name: 'NORTH STAR', at: off(-3), sog: 18, cog: 180, more: ferry })
  boat.hear(230000003, { name: 'SOUTH STAR', at: off(0, 4), sog: 18, cog: 90, more: ferry })
  boat.hear(230000004, { name: 'BLUE LAGOON', at: off(-0.5, 0.5), sog: 5, cog: 130 })
  boat.hear(230000005, { name: 'FAR', at: off(30), sog: 12, cog: 0, more: ofType(80, 'Tanker') })
  return Object.assign(boat, {
    ask: (args, more) => boat.callRaw('get_nearby_vessels', args, more),
  })
}

const said = ({ facts }, role = 'answer') =>
  facts
    .filter((fact) => fact.role === role)
    .map(({ sentence }) => sentence)
    .join(' ')

test('she is picked by name, number, type or direction', async () => {
  const boat = await inCompany()
  for (const [name, ...ways] of [
    [
      'TAMAR',
      'the pilot boat',
      'on the port bow',
      'to the north-west',
      'mabc7',
      '230000001',
      PILOT,
    ],
    ['NORTH STAR', 'North Star', 'nearest ferry', 'ferry astern', 'the ship behind us'],
    ['SOUTH STAR', 'the ferry to the east', 'starboard beam ferry'],
    ['BLUE LAGOON', 'blue lagoon', 'Lagoon', 'nearest', 'the boat next to us', 'that ship'],
    ['FAR', 'tanker'],
  ]) {
    for (const vessel of ways) {
      const answer = await boat.ask({ vessel })
      expect.soft(said(answer), vessel).toMatch(new RegExp(`^“${name}” is`))
      expect.soft(answer.result.vessels[0].name, vessel).toBe(name)
    }
  }
})

test('what is wanted is the answer, the rest is detail, and her context is the subject', async () => {
  const boat = await inCompany()
  for (const [want, answer, detail] of [
    ['where', /^“TAMAR” is 1\.4 nmi away, bearing 315° true \(NW\), on the port bow/, /MABC7/],
    ['identity', /^“TAMAR” reports type pilot vessel, 16.* long, call sign “MABC7”/, /15\.0 kn/],
    ['motion', /^“TAMAR” is making 15\.0 kn on course 300°.*bound for “PLYMOUTH”/, /MABC7/],
    ['risk', /^“TAMAR” is not closing/, /PLYMOUTH/],
  ]) {
    const told = await boat.ask({ vessel: 'pilot', want })
    expect(told.facts[0].subject).toBe(PILOT)
    expect(said(told)).toMatch(answer)
    expect(said(told, 'detail')).toMatch(detail)
  }
  const unknown = await boat.ask({ vessel: 'Blue Lagoon', want: 'identity' })
  expect(said(unknown, 'caveat')).toMatch(/gives no type, size, call sign or destination/)
})

test('a harmless ship is told after the one that is a risk', async () => {
  const boat = await inCompany()
  boat.hear(230000009, { name: 'BIG', at: off(4), sog: 18, cog: 180 })
  expect((await boat.ask({ vessel: 'pilot' })).result.display).toMatch(/^Collision risk: “BIG”/)
  const { facts } = await boat.ask({ vessel: 'ahead', want: 'risk' })
  expect(facts.map(({ role, verdict }) => [role, verdict]).slice(0, 2)).toEqual([
    ['danger', false],
    ['answer', true],
  ])
})

test('several that fit are listed, with a way to name each', async () => {
  const boat = await inCompany()
  for (const vessel of ['the ferry', 'Star']) {
    const answer = await boat.ask({ vessel })
    expect(answer.facts[0]).toMatchObject({
      standing: 'ambiguous',
      choices: ['NORTH STAR', 'SOUTH STAR'],
    })
    expect(said(answer)).toMatch(/^2 vessels fit: “NORTH STAR” is 3\.0 nmi.*“SOUTH STAR” is 4\.0/)
  }
  expect((await boat.ask({ vessel: 'ferries' })).facts[0].standing).toBe('current')
  expect((await boat.ask({ vessel: 'ferries', range_nm: 3.5 })).result.count).toBe(1)
})

test('one that is not heard is denied without the asker’s words', async () => {
  const boat = await inCompany()
  for (const [vessel, standing, sentence] of [
    ['Marie Celeste', 'missing', 'No vessel of that name is heard on AIS.'],
    ['my hat', 'unrecognised', 'No vessel of that name is heard on AIS.'],
    ['the tug', 'missing', 'No tug is heard on AIS.'],
    ['tanker ahead', 'missing', 'No tanker is heard on AIS ahead within 12.0 nmi.'],
  ]) {
    const { facts, result } = await boat.ask({ vessel })
    expect.soft(facts[0]).toMatchObject({ standing, sentence })
    expect.soft(result).toMatchObject({ status: 'absent', vessels: [] })
  }
  const caller = restrictedCaller((_path, _source, context) => context === PILOT)
  expect(said(await boat.ask({ vessel: 'TAMAR' }, { caller }))).toMatch(/^No vessel of that name/)
})

test('the bow is where the compass points, and at rest without one it is unknown', async () => {
  const boat = await inCompany()
  boat.sail(0)
  expect(said(await boat.ask({ vessel: 'port bow' }))).toMatch(/unknown, as our own heading/)
  boat.send({ 'navigation.headingTrue': radians(180) })
  expect(said(await boat.ask({ vessel: 'ahead' }))).toMatch(/^“NORTH STAR”/)
})

test('all within a range are named', async () => {
  const answer = await (await inCompany()).ask({ range_nm: 3.5 })
  expect(said(answer)).toMatch(/^3 AIS vessels.*BLUE LAGOON.*TAMAR.*NORTH STAR[^“]*$/)
})

test('swinging with no course is lying still, so a ship that heads for us is a risk', async () => {
  const boat = await atSea(0.52)
  boat.send({ 'navigation.courseOverGroundTrue': null })
  boat.hear(230000001, { at: off(1.8), sog: 10, cog: 180 })
  expect((await boat.traffic()).display).toMatch(/^Collision risk: /)
})

test('a far ship is not the closest pass while another lies alongside', async () => {
  const boat = await atSea(0.1)
  boat.hear(230000001, { at: metresOff(111), sog: 0, cog: 0 })
  boat.hear(230000002, { at: off(25, -8), sog: 10, cog: 90 })
  const { display } = await boat.traffic()
  expect(display).toContain('111 m away')
  expect(display).not.toContain('closest pass')
})
