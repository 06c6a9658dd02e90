// Figures that are true as sums, and would still reassure wrongly if they were said bare.
import { expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { underWay } from '../fixtures/traffic.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, hours, TIDE, TWO_TANKS } from './boats.ts'

test('a monitor’s ceiling is no estimate, and a hopeful one gives way to the current', async () => {
  // 480 Wh at 120 W.
  const house = (values) => under('electrical.batteries.house', values)
  const boat = await boatWith(
    house({
      'capacity.stateOfCharge': 0.1,
      'capacity.nominal': 17_280_000,
      'capacity.timeRemaining': hours(240),
      voltage: 12,
      current: -10,
    }),
  )
  expect(await boat.read('time to empty')).toMatchObject({ value: near(hours(4)) })
  boat.send(house({ 'capacity.timeRemaining': hours(30) }))
  expect(await boat.read('time to empty')).toMatchObject({
    value: near(hours(4)),
    display: saying('Its monitor says 30 h'),
  })
})

test('an anchored boat that will take the ground gets no all-clear', async () => {
  const boat = await boatWith({
    ...underWay([50, -4], 0, 0),
    ...TIDE,
    'navigation.anchor.position': { latitude: 50.0001, longitude: -4 },
    'navigation.anchor.maxRadius': 50,
    'environment.depth.belowKeel': 1.5,
  })
  for (const tool of ['get_active_alarms', 'vessel_status']) {
    expect((await boat.call(tool)).display).toMatch(
      /^The boat will be aground at low water(?!.*No alarm)/,
    )
  }
})

test('where the server filters unseen, every total says whose view it is', async () => {
  const boat = await boatWith({
    ...TWO_TANKS,
    'electrical.batteries.house.voltage': 12.6,
    'electrical.solar.278.panelPower': 100,
    'electrical.solar.279.panelPower': 50,
  })
  boat.vessel.isFilteredByServer = true
  expect((await boat.call('vessel_status')).display).toContain(
    'Fuel total 141 L (as this login sees it). Solar 150 W (as this login sees it).',
  )
  expect((await boat.call('battery_state')).display).toMatch(/150 W.*only what this login may read/)
})

test('"solar power" is never one array of two', async () => {
  const boat = await boatWith({
    'electrical.solar.278.panelPower': 100,
    'electrical.solar.279.panelPower': 50,
  })
  expect((await boat.read('solar power')).display).toMatch(/100.*50/)
})
