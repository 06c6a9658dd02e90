import { expect, onTestFinished, test } from 'vitest'
import { openDatabase } from '../../src/db/database-file.ts'
import { changeParticulars } from '../../src/features/particulars/change.ts'
import { particularsView } from '../../src/features/particulars/view.ts'
import { storyFromReceipts } from '../../src/features/review/story/from-receipts.ts'
import { viewOf } from '../../src/features/review/view.ts'
import { Boat } from '../../src/readings/boat.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { VICTRON_BOAT } from '../fixtures/victron-boat.ts'
import { finish } from '../review/logbook.ts'
import { boatWith, engine, hours } from '../sums/boats.ts'
import { near, saying } from '../tools/aboard.ts'

const BANK = 'electrical.batteries.288'

async function ownedBoat(values) {
  const boat = await boatWith(values)
  const seen = () =>
    new Boat({ ...boat, caller: { name: 'admin' }, signal: new AbortController().signal })
  boat.give = (change) => changeParticulars(boat, seen(), 'admin', change)
  boat.view = () => particularsView(seen())
  boat.device = async (path) => (await boat.view()).devices.find((one) => one.path === path)
  return boat
}

test('a name is used in sentences and in matches, outlasts a restart, and has a receipt', async () => {
  const boat = await ownedBoat(VICTRON_BOAT)
  expect((await boat.read('house battery')).display).toContain('name it on Purser’s Sensors tab')
  expect(await boat.give({ path: BANK, name: 'House' })).toBe('Battery 288: name "House".')
  await boat.give({ path: 'electrical.switches.venus-0', name: 'Bilge pump' })
  for (const step of [() => undefined, () => boat.restart()]) {
    await step()
    expect((await boat.read('house battery')).display).toBe(
      'House battery: 71%, 13.40 V, charging at 29.0 A.',
    )
    expect((await boat.read('bilge pump')).display).toBe('Bilge pump is off.')
    expect((await boat.call('battery_state', { bank: 'service' })).banks).toMatchObject([
      { bank: '288' },
    ])
  }
  expect((await boat.receipts()).find(({ tool }) => tool === 'purser.particulars')).toMatchObject({
    caller: 'admin',
    output_summary: { path: BANK, display: 'Battery 288: name "House".' },
  })

  await boat.give({ path: BANK, name: null })
  expect((await boat.read(`${BANK}.voltage`)).display).toBe('Battery 288 voltage is 13.40 V.')
  expect((await boat.read('house battery')).value).toBeNull()
})

test('a capacity settles a bank’s endurance, in amp-hours or in kilowatt-hours', async () => {
  const boat = await ownedBoat(
    under(BANK, {
      voltage: 12,
      current: -12,
      'capacity.stateOfCharge': 0.5,
      'capacity.nominal': 960 * 3600,
    }),
  )
  expect((await boat.device(BANK)).capacity).toEqual({ given: null, default: '960 Wh' })
  for (const [capacity, time] of [
    ['960 Ah', 40],
    ['2.88 kWh', 10],
  ]) {
    await boat.give({ path: BANK, capacity })
    const { value, display } = await boat.read('how long will the battery last')
    expect(value).toEqual(near(hours(time)))
    expect(display).not.toContain('Sensors tab')
  }
  expect((await boat.read('battery capacity')).display).toContain('2880 Wh')
})

test('a tank takes a capacity, and is a duplicate or not as the owner says', async () => {
  const tank = (id) => under(`tanks.fuel.${id}`, { currentLevel: 0.5, capacity: 0.2 })
  const boat = await ownedBoat(tank(0))
  boat.send(tank(20), { source: 'venus' })
  const path = 'tanks.fuel.20'
  expect((await boat.device(path)).is_duplicate).toEqual({ given: null, default: true })

  await boat.give({ path, is_duplicate: false })
  expect((await boat.read('total fuel')).value).toEqual(near(0.2, 5))
  await boat.give({ path, is_duplicate: true })
  await boat.give({ path: 'tanks.fuel.0', capacity: '100 imperial gallons' })
  expect((await boat.read('total fuel')).display).toMatch(
    /^Total fuel is 227 L, 50% full\. Fuel tank 0 holds/,
  )
  expect((await boat.read('fuel level')).path).toBe('tanks.fuel.0.currentLevel')
  expect((await boat.read('tanks.fuel.0.capacity')).display).toContain('owner’s capacity, 455 L')
  await expect(boat.give({ path: 'tanks.fuel.0', is_duplicate: true })).rejects.toThrow(
    'No other tank',
  )
})

test('twin tanks that read alike are never passed off as all there is', async () => {
  const full = (id) => under(`tanks.fuel.${id}`, { currentLevel: 1, capacity: 0.2 })
  const boat = await ownedBoat(full(0))
  boat.send(full(1), { source: 'can0.36' })
  expect((await boat.read('total fuel')).display).toMatch(
    /^Total fuel is 200 L.* The 200 L in fuel tank 1 is not counted/,
  )
  expect((await boat.call('vessel_status', {})).display).toContain('Fuel at least 200 L')
  boat.send({ 'tanks.fuel.1.currentLevel': 0.9 }, { source: 'can0.36' })
  expect((await boat.read('total fuel')).display).toMatch(/^Total fuel is 380 L in 2 tanks/)
})

test('the overview goes by the owner’s names and marks', async () => {
  const boat = await ownedBoat({
    ...under('tanks.fuel', { '0.currentLevel': 0.5, '20.currentLevel': 0.5 }),
    ...engine(0, 1800),
    ...engine(1, 1500),
  })
  await boat.give({ path: 'tanks.fuel.0', name: 'Keel' })
  await boat.give({ path: 'tanks.fuel.20', is_duplicate: true })
  await boat.give({ path: 'propulsion.0', name: 'Bertha' })
  await boat.give({ path: 'propulsion.1', is_generator: true })
  expect((await boat.call('vessel_status', {})).display).toContain(
    'Tanks: fuel "Keel" at 50%. Engines: "Bertha" at 1800 rpm, generator 1 at 1500 rpm.',
  )
})

test('the story of a stale reading calls it by the owner’s name', async () => {
  const boat = await ownedBoat({ [`${BANK}.voltage`]: 12.6 })
  await boat.give({ path: BANK, name: 'House' })
  boat.clock.pass(hours(1))
  await boat.read(`${BANK}.voltage`)
  await boat.receipts()
  const query = { filter: {}, now: boat.clock.wall() }
  const db = openDatabase(boat.store.file)
  onTestFinished(() => db.close())
  const { moments } = finish(storyFromReceipts(viewOf(db), query))
  expect(moments).toMatchObject([{ title: 'Stale in 1 call: House battery voltage' }])
})

test('an engine that is marked as a generator is called so, and gives no range', async () => {
  const boat = await ownedBoat({
    ...under('tanks.fuel.0', { currentLevel: 0.5, capacity: 0.2 }),
    'navigation.speedOverGround': 3,
    ...engine(0, 0, 0),
    ...engine(1, 1500, 1),
  })
  await boat.give({ path: 'propulsion.1', is_generator: false })
  expect((await boat.read('motoring range')).value).toEqual(near(hours(100) * 3))
  await boat.give({ path: 'propulsion.1', is_generator: true })
  expect(await boat.read('motoring range')).toMatchObject({
    value: null,
    display: saying('only the generator'),
  })
  expect((await boat.read('generator hours')).path).toBe('propulsion.1.runTime')
  expect((await boat.read('engine hours')).path).toBe('propulsion.0.runTime')
})

test('the bow’s height and the chain’s length default to Signal K’s', async () => {
  const boat = await ownedBoat({ 'design.bowAnchorHeight': 1.5 })
  await boat.give({ chain_length: '200 feet' })
  expect(await boat.view()).toMatchObject({
    bow_height: { given: null, default: '1.5 m' },
    chain_length: { given: '61.0 m', default: null },
  })
})

test('a wrong change is refused with its cause, and changes nothing', async () => {
  const boat = await ownedBoat(VICTRON_BOAT)
  const before = await boat.view()
  for (const [change, status, cause] of [
    [{ path: BANK }, 400, 'Give one of'],
    [{ path: 'tanks.fuel.9', name: 'Day' }, 404, 'no device'],
    [{ path: 'electrical', name: 'All' }, 404, 'no device'],
    [{ path: BANK, is_generator: true }, 400, 'only for an engine'],
    [{ capacity: '200 L' }, 400, 'only for a tank or a battery'],
    [{ path: BANK, name: 'House', capacity: '200 L' }, 400, 'not a size like 400 Ah'],
    [{ path: 'tanks.freshWater.20', capacity: '300 m3' }, 400, 'out of range'],
    [{ bow_height: '-1 m' }, 400, 'out of range'],
    [{ path: BANK, name: 'x'.repeat(31) }, 400, 'the limit is 30'],
    [{ path: BANK, name: '…' }, 400, 'one letter'],
  ])
    await expect.soft(boat.give(change)).rejects.toMatchObject({ status, message: saying(cause) })
  expect(await boat.view()).toEqual(before)
})
