import { expect, test } from 'vitest'
import { FITTED_BOAT } from '../fixtures/fitted-boat.ts'
import { boatWith, TIDE } from './boats.ts'

const SUMS = {
  'tanks.fuel.total': ['fuel on board', 'litres of diesel'],
  'tanks.freshWater.total': ['how many litres of water'],
  'motoring.timeRemaining': [
    'how many hours of fuel do we have',
    'how much motoring can we do',
    'how long can we run the engines',
  ],
  'motoring.range': [
    'what’s our range',
    'how far can we go',
    'do we have enough fuel to get there',
    'how far can we go on the fuel we have',
  ],
  'batteries.house.timeToEmpty': [
    'hours to empty',
    'when will the house bank be flat',
    'will the batteries last the night',
  ],
  'batteries.house.timeToFull': ['when will the batteries be full'],
  'wind.beaufort': ['what force is it'],
  'tide.highWater': ['next HW', 'when is high tide'],
  'depth.atLowWater': ['how deep will it be at low water', 'depth at LW'],
  'sun.sunrise': ['when is sunrise'],
  'tomorrow.sunrise': ['sunrise tomorrow'],
  'anchor.verdict': ['is the anchor watch on', 'have we dragged'],
  'route.distance': ['how far to go'],
}
const NOT_SUMS = [
  'left tank diesel',
  'is the battery flat',
  'how charged is the house bank',
  'solar current',
  'high water height',
  'high water alarm',
  'how much water under the keel',
  'distance to waypoint',
  'anchor light',
  'radar range',
]

test('a skipper’s words reach the sum that they mean, and no other words reach one', async () => {
  const boat = await boatWith({
    ...FITTED_BOAT,
    ...TIDE,
    'navigation.datetime': '2026-06-01T12:00:00Z',
    'electrical.batteries.house.capacity.nominal': 400 * 3600,
  })
  for (const [path, phrases] of Object.entries(SUMS)) {
    for (const words of phrases)
      expect.soft((await boat.read(words)).path, words).toBe(`derived.${path}`)
  }
  for (const words of NOT_SUMS)
    expect.soft((await boat.read(words)).path, words).not.toMatch(/^derived/)
  expect((await boat.read('tide times')).display).toMatch(/low water.*high water/)
})
