import { setImmediate } from 'node:timers/promises'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { Boat } from '../../src/readings/boat.ts'
import { mapInSlices, sortInSlices } from '../../src/base/slices.ts'
import { MAX_RUNNING, MAX_WAITING_PER_ACCOUNT } from '../../src/gate/load/calls.ts'
import { longTrack, oddPaths } from '../fixtures/crowded-boat.ts'
import { callerNamed, inProcessPurser } from '../support/in-process.ts'
import { inProcessBoat, saying } from '../tools/aboard.ts'

/** A Purser whose Signal K answers only when told to. */
async function heldUp() {
  const purser = await inProcessPurser()
  const { promise, resolve: release } = Promise.withResolvers()
  const asked = []
  purser.vessel.refresh = ([path]) => (asked.push(path), promise)
  const read = (path, more) => purser.call('read_sensor', { path }, more)
  return { ...purser, asked, release, read }
}

/** A list that counts how many of its items have been looked at. */
function watched(items) {
  const seen = { count: 0 }
  const get = (list, key) => (seen.count++, list[key])
  return [new Proxy(items, { get }), seen]
}

describe('the calls in flight', () => {
  test('are bounded, and past the queue a call is refused, on record', async () => {
    const { asked, release, read, receipts } = await heldUp()
    const room = MAX_RUNNING + MAX_WAITING_PER_ACCOUNT
    const calls = Array.from({ length: room }, () => read('a.b'))
    expect((await read('a.b')).result).toMatchObject({
      error_class: 'overloaded',
      retry_after_s: 1,
      display: saying('not run'),
    })
    expect(asked).toHaveLength(MAX_RUNNING)
    release()
    expect((await Promise.all(calls)).filter(({ errorClass }) => errorClass)).toEqual([])
    expect(await receipts()).toHaveLength(room + 1)
  })

  test('of one caller’s flood wait behind another caller’s question', async () => {
    const { asked, release, read } = await heldUp()
    const flood = Array.from({ length: 50 }, () => read('a.flood'))
    const question = read('a.skipper', { caller: callerNamed('skipper') })
    await setImmediate()
    release()
    await Promise.all([...flood, question])
    expect(asked.indexOf('a.skipper')).toBe(MAX_RUNNING)
  })

  test('leave the queue when they are cancelled, and are never run', async () => {
    const { asked, release, read } = await heldUp()
    const running = Array.from({ length: MAX_RUNNING }, () => read('a.b'))
    const leaving = new AbortController()
    const waiting = read('a.left', { signal: leaving.signal })
    leaving.abort()
    expect((await waiting).errorClass).toBe('cancelled')
    release()
    await Promise.all(running)
    expect(asked).not.toContain('a.left')
  })
})

describe('a 50,000-point value', () => {
  async function withTrack() {
    const boat = await inProcessBoat()
    const [coordinates, seen] = watched(longTrack(50_000)['navigation.track'].coordinates)
    boat.send({ 'navigation.track': { coordinates }, 'navigation.speedOverGround': 3 })
    seen.count = 0
    return { boat, seen }
  }

  test('is read no further than the pager keeps, and hides no instrument', async () => {
    const { boat, seen } = await withTrack()
    const result = await boat.call('get_subtree', { path: 'navigation' })
    expect(result.display).toContain('at least')
    expect(result.readings).toHaveProperty(['navigation.speedOverGround'])
    expect(seen.count).toBeLessThan(50_000)
  })

  test('is read no further once the call is cancelled', async () => {
    const { boat, seen } = await withTrack()
    const leaving = new AbortController()
    const call = boat.callRaw('get_subtree', { path: 'navigation' }, { signal: leaving.signal })
    while (seen.count < 1000) await setImmediate()
    leaving.abort()
    const seenByThen = seen.count
    expect((await call).errorClass).toBe('cancelled')
    for (let turn = 0; turn < 20; turn++) await setImmediate()
    expect(seen.count).toBe(seenByThen)
  })
})

test('a silent boat’s remembered paths are not read to learn that it is silent', async () => {
  let lookUps = 0
  const { vessel, meta, clock } = await inProcessPurser()
  for (const path of oddPaths(5000)) vessel.index.remember(`a.${path}`, 'test')
  meta.get = () => void lookUps++
  const boat = new Boat({ vessel, clock, caller: {}, signal: new AbortController().signal })
  expect(boat.silence()).toContain('No instrument data')
  expect(lookUps).toBeLessThan(100)
})

describe('slices', () => {
  test('let the event loop turn, however many short lists share the work', async () => {
    let turns = 0
    let isDone = false
    const counting = (async () => {
      for (; !isDone; turns++) await setImmediate()
    })()
    const takesHalfASlice = () => {
      for (const until = performance.now() + 0.5; performance.now() < until;);
    }
    await Promise.all(
      Array.from({ length: 30 }, async () => {
        await mapInSlices([1, 2], takesHalfASlice)
      }),
    )
    isDone = true
    await counting
    expect(turns).toBeGreaterThan(10)
  })

  test('sort as toSorted does', async () => {
    const lists = fc.array(fc.record({ key: fc.nat(20) }), { maxLength: 3000, size: 'max' })
    const byKey = (a, b) => a.key - b.key
    const isSame = async (list) => {
      const sorted = await sortInSlices(list, byKey)
      return (
        list.toSorted(byKey).every((item, n) => item === sorted[n]) && sorted.length === list.length
      )
    }
    await fc.assert(fc.asyncProperty(lists, isSame), { seed: 1, numRuns: 15 })
  })
})
