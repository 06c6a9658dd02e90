import { expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { inProcessBoat, near } from '../tools/aboard.ts'

const BANK = 'electrical.batteries.house'
const DISCHARGING = { voltage: 12, current: -12, 'capacity.stateOfCharge': 0.6 }
const IN_DOUBT = /unclear|assumed/

async function bankWith(values, meta) {
  const boat = await inProcessBoat()
  boat.send(under(BANK, { ...DISCHARGING, ...values }))
  if (meta) boat.sendMeta(`${BANK}.capacity.nominal`, meta)
  const results = [
    await boat.read('how long will the battery last'),
    await boat.read(`${BANK}.capacity.nominal`),
    await boat.read('amp hours left'),
    await boat.call('battery_state'),
  ]
  return { hours: results[0].value / 3600, said: results.map(({ display }) => display) }
}

test('80 Ah in joules could be 960 Ah in coulombs, so the shorter time is given and doubted', async () => {
  const { hours, said } = await bankWith({ 'capacity.nominal': 80 * 12 * 3600 })
  expect(hours).toEqual(near(4))
  for (const text of said)
    expect(text).toMatch(/unclear: give the capacity on Purser’s Sensors tab/)
})

test('what remains of a small bank in joules is not taken for amp-hours', async () => {
  const { hours } = await bankWith({
    'capacity.stateOfCharge': 0.2,
    'capacity.remaining': 16 * 12 * 3600,
  })
  expect(hours).toEqual(near(16 / 12))
})

test.each([
  ['NMEA 2000 sent it', 60, { 'capacity.nominal': 1200 * 3600, peukertExponent: 1.05 }],
  ['its sender declares joules', 3.75, { 'capacity.nominal': 900 * 3600 }, { units: 'J' }],
  ['no bank holds so many amp-hours', 20, { 'capacity.nominal': 4800 * 3600 }],
  ['no bank holds so few watt-hours', 10, { 'capacity.nominal': 200 * 3600 }],
  [
    'the charge that was drawn shows coulombs',
    30,
    { 'capacity.nominal': 600 * 3600, 'capacity.consumedCharge': -240 * 3600 },
  ],
  [
    'the charge that was drawn shows joules',
    4,
    { 'capacity.nominal': 960 * 3600, 'capacity.consumedCharge': -32 * 3600 },
  ],
])('a capacity is not doubted where %s', async (_, expected, values, meta) => {
  const { hours, said } = await bankWith(values, meta)
  expect(hours).toEqual(near(expected))
  expect(said.join(' ')).not.toMatch(IN_DOUBT)
})
