import { expect, test } from 'vitest'
import { READ_TOOLS } from '../../src/host/features.ts'
import { INSTRUCTIONS } from '../../src/gate/instructions.ts'
import { FITTED_BOAT, under } from '../fixtures/fitted-boat.ts'
import { bytes } from '../tools/aboard.ts'
import { boatWith, engine, litres, TWO_TANKS } from './boats.ts'

const CRUISER = {
  ...TWO_TANKS,
  ...engine('main', 1800, 3.2),
  ...under('tanks.freshWater', { '0.currentVolume': litres(100), '1.currentVolume': litres(60) }),
  ...under('electrical.batteries.house', {
    voltage: 12.5,
    current: -8,
    'capacity.stateOfCharge': 0.6,
    'capacity.nominal': 5000 * 3600,
  }),
  ...under('electrical.solar', { 'arch.panelPower': 312, 'bimini.panelPower': 148 }),
}

test('vessel_status speaks the totals and the endurance', async () => {
  const boat = await boatWith(CRUISER)
  expect((await boat.call('vessel_status')).display).toContain(
    'Fuel total 141 L, about 44 h at 3.2 L/h, no reserve. House battery lasts about 30 h at this load. Fresh water total 160 L. Solar 460 W.',
  )
  boat.loseOnly('tanks.fuel.1.currentLevel', 'electrical.solar.arch.panelPower')
  expect((await boat.call('vessel_status')).display).toMatch(
    /Fuel at least 124 L \(not all counted\), at least 39 h.*Solar at least 148 W/,
  )
})

test('a fully fitted catamaran still hears of her fuel within 1,500 bytes', async () => {
  const result = await (await boatWith(FITTED_BOAT)).call('vessel_status')
  // 234 L at twice 2.484 L/h.
  expect(result.display).toContain('234 L, about 47 h')
  expect(bytes(result)).toBeLessThanOrEqual(1500)
})

test('the instructions name only tools that exist', () => {
  const named = INSTRUCTIONS.match(/\b[a-z]+(_[a-z]+)+\b/g)
  expect(READ_TOOLS.map(({ name }) => name)).toEqual(expect.arrayContaining(named))
})
