import { expect, test } from 'vitest'
import { under } from '../fixtures/fitted-boat.ts'
import { inProcessBoat } from '../tools/aboard.ts'

const BANK = 'electrical.batteries.house'
const DISCHARGING = { voltage: 12.5, current: -8, 'capacity.stateOfCharge': 0.6 }

async function everythingSaid(values, meta) {
  const boat = await inProcessBoat()
  boat.send(under(BANK, { ...DISCHARGING, ...values }))
  if (meta) boat.sendMeta(`${BANK}.capacity.nominal`, meta)
  const results = [
    await boat.read(`${BANK}.capacity.nominal`),
    await boat.read('amp hours left'),
    await boat.read('how long will the battery last'),
    await boat.call('battery_state'),
    await boat.call('vessel_status'),
  ]
  return results.map(({ display }) => display)
}

test.each([
  [900, '900 Wh', '540 Wh', 'shorter'],
  [1200, '1200.0 Ah', '720.0 Ah', 'longer'],
])(
  '%i × 3,600 may be joules or coulombs, and every figure says so',
  async (size, whole, left, way) => {
    expect(await everythingSaid({ 'capacity.nominal': size * 3600 })).toEqual([
      expect.stringContaining(`may instead be ${whole}`),
      expect.stringContaining(`may instead be ${left}`),
      expect.stringContaining(`12 or more times ${way}`),
      expect.stringContaining(`12 or more times ${way}`),
      expect.stringContaining('12 or more times out'),
    ])
  },
)

test.each([
  ['NMEA 2000 sent it', { 'capacity.nominal': 1200 * 3600, peukertExponent: 1.05 }],
  ['its sender declares joules', { 'capacity.nominal': 900 * 3600 }, { units: 'J' }],
  ['no bank holds so many amp-hours', { 'capacity.nominal': 4800 * 3600 }],
])('a capacity is not doubted where %s', async (_, values, meta) => {
  expect((await everythingSaid(values, meta)).join(' ')).not.toMatch(/may instead|assumed/)
})
