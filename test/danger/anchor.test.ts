import { expect, test } from 'vitest'
import { Boat } from '../../src/readings/boat.ts'
import { judgeAnchor } from '../../src/seamanship/danger/anchor.ts'
import { restrictedCaller } from '../boat/in-process.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { near } from '../tools/aboard.ts'
import { ALL_CLEAR, alarm, atSea, metresOff, place } from './scene.ts'

/** The boat lies so many metres south of her anchor. */
const scope = (metres) => ({ position: place(metresOff(metres)) })
const SOUTH = { type: 'sector', radius: 50, startAngle: 120, endAngle: 240 }
const NORTH = { type: 'sector', radius: 50, startAngle: 300, endAngle: 60 }
const corners = (...distances) => ({
  type: 'polygon',
  vertices: distances.map((distance, n) => ({ bearing: n * 90, distance })),
})

async function atAnchor(values) {
  const boat = await atSea(0)
  boat.send(under('navigation.anchor', values), { source: 'watch' })
  const { signal } = new AbortController()
  const judge = (caller = { name: 'crew' }) =>
    judgeAnchor(new Boat({ vessel: boat.vessel, clock: boat.clock, caller, signal }))
  return Object.assign(boat, { judge })
}

test.each([
  ['nothing published', {}, 'not_set'],
  ['a radius that is only a setting', { maxRadius: 35 }, 'not_set'],
  [
    'raised, with the radius left behind',
    { position: null, maxRadius: 35, currentRadius: 80 },
    'not_set',
  ],
  ['switched off', { ...scope(80), maxRadius: 35, state: 'off' }, 'not_set'],
  ['inside', { ...scope(30), maxRadius: 35 }, 'inside'],
  ['outside', { ...scope(40), maxRadius: 35 }, 'outside'],
  ['outside by our sum only', { ...scope(40), maxRadius: 35, currentRadius: 20 }, 'outside'],
  [
    'outside by the plugin’s sum only',
    { ...scope(20), maxRadius: 35, currentRadius: 40 },
    'outside',
  ],
  ['radii without a position, inside', { maxRadius: 35, currentRadius: 20 }, 'inside'],
  ['radii without a position, outside', { maxRadius: 35, currentRadius: 50 }, 'outside'],
  ['dropped, with no limit yet', { ...scope(20), maxRadius: null }, 'unknown'],
  ['in its sector', { ...scope(30), state: 'on', watchZone: SOUTH, maxRadius: 50 }, 'inside'],
  [
    'swung out of its sector',
    { ...scope(30), state: 'on', watchZone: NORTH, maxRadius: 50 },
    'outside',
  ],
  [
    'in its polygon',
    { ...scope(30), watchZone: corners(10, 10, 40, 10), maxRadius: null },
    'inside',
  ],
  [
    'out of its polygon',
    { ...scope(30), watchZone: corners(90, 90, 20, 90), maxRadius: 90 },
    'outside',
  ],
  [
    'in a shape that we do not know',
    { ...scope(5), watchZone: { type: 'star' }, maxRadius: 90 },
    'unknown',
  ],
])('%s', async (_, values, verdict) => {
  const boat = await atAnchor(values)
  expect(boat.judge().verdict).toBe(verdict)
  const { dangers, display } = await boat.alarms()
  expect(dangers.map(({ kind }) => kind)).toEqual(verdict === 'outside' ? ['anchor'] : [])
  expect(ALL_CLEAR.test(display)).toBe(['inside', 'not_set'].includes(verdict))
})

test('dragging opens every answer, with the distance and the limit', async () => {
  const boat = await atAnchor({ ...scope(62), maxRadius: 35 })
  expect(boat.judge()).toMatchObject({ distanceM: near(62), limitM: 35 })
  for (const display of await boat.told()) {
    expect(display).toMatch(
      /^The boat is outside her anchor circle.*62 m from the anchor, and the limit is 35 m/,
    )
  }
})

test.each([
  ['the position is stale', (boat) => boat.clock.pass(30)],
  ['the receiver has no fix', (boat) => boat.send({ 'navigation.gnss.methodQuality': 'no GPS' })],
  [
    'a second receiver puts her outside',
    (boat) => {
      boat.send({ 'navigation.position': place(metresOff(-400)) }, { source: 'plotter' })
      boat.sail()
    },
  ],
  ['the plugin has stopped', (boat) => boat.removeSource('watch')],
  [
    'the plugin’s own alarm stands',
    (boat) => boat.send({ 'notifications.navigation.anchor': alarm('emergency', 'Dragging') }),
  ],
])('she is never inside when %s', async (_, happen) => {
  const boat = await atAnchor({ ...scope(10), maxRadius: 35, currentRadius: 10 })
  expect(boat.judge().verdict).toBe('inside')
  happen(boat)
  expect(boat.judge()).toMatchObject({
    verdict: 'unknown',
    display: expect.stringContaining('unknown'),
  })
  for (const display of await boat.told())
    expect(display).not.toMatch(/No alarms are active|The boat is inside her anchor circle:/)
})

test('a login that may not see our position learns no distance', async () => {
  const boat = await atAnchor({ ...scope(10), maxRadius: 35 })
  const caller = restrictedCaller((path) => path === 'navigation.position')
  expect(boat.judge(caller)).toMatchObject({ verdict: 'unknown', distanceM: null })
})
