import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { under } from '../fixtures/fitted-boat.ts'
import { near, saying } from '../tools/aboard.ts'
import { boatWith, TIDE } from './boats.ts'

const METRES_A_DEGREE = 111_319.5
const NORMAL = {
  'notifications.navigation.anchor': {
    state: 'normal',
    method: [],
    message: 'Anchor Alarm - Normal',
  },
}

/** The anchor lies on the equator, 10 m west of the antimeridian, and the boat east of both. */
const anchored = (metres) => ({
  ...NORMAL,
  ...under('navigation.anchor', {
    position: { latitude: 0, longitude: 180 - 10 / METRES_A_DEGREE },
    maxRadius: 50,
    rodeLength: 35,
  }),
  'navigation.position': { latitude: 0, longitude: -180 + (metres - 10) / METRES_A_DEGREE },
})

test('at 82 m of 50 she is outside, by 32 m', async () => {
  const boat = await boatWith(anchored(82))
  const display = expect.stringMatching(
    /^The boat is outside her anchor circle.*she is 32 m past the limit/,
  )
  expect(await boat.call('anchor_state')).toMatchObject({
    status: 'ok',
    verdict: 'outside',
    distance_m: 82,
    limit_m: 50,
    display,
  })
  expect(await boat.read('are we dragging?')).toMatchObject({ value: 'outside', display })
})

test('inside, she is told the depth now and at low water', async () => {
  const boat = await boatWith({ ...anchored(47), ...TIDE, 'environment.depth.belowKeel': 4 })
  expect(await boat.call('anchor_state')).toMatchObject({
    verdict: 'inside',
    depth_m: 4,
    low_water_depth_m: near(1.9, 6),
    depth_below: 'keel',
    display: expect.stringMatching(
      /^The boat is inside.*only 3 m from the limit.*bears 270°.*35\.0 m.*keel is 4\.0 m.*about 1\.9 m/,
    ),
  })
})

test('going aground is said before lying inside the circle', async () => {
  const boat = await boatWith({ ...anchored(20), ...TIDE, 'environment.depth.belowKeel': 1.5 })
  expect(await boat.call('anchor_state')).toMatchObject({
    low_water_depth_m: -0.6,
    display: expect.stringMatching(/^The boat will be aground at low water/),
  })
})

test('a watch that is off is not set, though its notification reads as when armed', async () => {
  const boat = await boatWith({
    ...anchored(20),
    ...under('navigation.anchor', { position: null, maxRadius: null }),
  })
  expect(await boat.call('anchor_state')).toMatchObject({
    verdict: 'not_set',
    distance_m: null,
    limit_m: null,
  })
  expect(await boat.read('is the anchor alarm set')).toMatchObject({
    value: 'not_set',
    display: saying('No anchor watch is set'),
  })
})

test('with no current position, or a hidden one, the verdict is unknown', async () => {
  const boat = await boatWith({ ...anchored(20), 'navigation.anchor.currentRadius': 20 })
  const unknown = { status: 'no_position', verdict: 'unknown', distance_m: null }
  const caller = restrictedCaller((path) => path === 'navigation.position')
  expect(await boat.call('anchor_state', {}, { caller })).toMatchObject(unknown)
  boat.loseOnly('navigation.position')
  expect(await boat.call('anchor_state')).toMatchObject(unknown)
  expect(await boat.read('is the anchor holding')).toMatchObject({
    value: null,
    display: saying('unknown'),
  })
})

test('a watch that a login may not read is not called off', async () => {
  const boat = await boatWith(anchored(82))
  const caller = restrictedCaller((path) => path.includes('navigation.anchor'))
  expect(await boat.call('anchor_state', {}, { caller })).toMatchObject({
    verdict: 'unknown',
    distance_m: null,
  })
})

test('a boat with no anchor plugin has no watch', async () => {
  const boat = await boatWith({ 'environment.depth.belowKeel': 4 })
  expect(await boat.call('anchor_state')).toMatchObject({
    status: 'absent',
    verdict: 'not_set',
    display: saying('no source of tides'),
  })
})
