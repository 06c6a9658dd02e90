import { statSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { createLog } from '../../src/base/log.ts'
import { openRecords } from '../../src/host/purser.ts'
import { PassageWatch } from '../../src/features/passages/passage-watch.ts'
import { PathIndex } from '../../src/signalk/path-index.ts'
import { handClock } from '../support/clock.ts'
import { scratchDir } from '../support/scratch.ts'
import { draft } from './logbook.ts'
import { receiptOperations } from '../../src/receipts/receipts.ts'

const KNOT = 0.514

/** Her clock starts at noon on 1 June 2026. */
async function launch() {
  const file = join(scratchDir(), 'purser.sqlite')
  const clock = handClock()
  const { store, ledger, reader } = openRecords({ file }, clock)
  let index, watch
  onTestFinished(async () => {
    watch.stop()
    await reader.stop()
    await store.close()
  })
  const send = (path, value, $source = 'test') =>
    index.hear({ updates: [{ $source, values: [{ path, value }] }] })
  const boat = {
    clock,
    written: () => statSync(`${file}-wal`).size,
    passages: async () => (await reader.run('passages', null)).reverse(),
    ask: () => store.run(receiptOperations.appendReceipts, [draft({ at: clock.wall() })]),
    powerCut(minutes) {
      watch?.stop()
      clock.pass(minutes * 60)
      index = new PathIndex({ clock, selfContext: 'vessels.us', meta: () => ({}) })
      watch = new PassageWatch({ index, store, ledger, clock, log: createLog({ write() {} }) })
      watch.start()
      return watch.look()
    },
    state(value, source) {
      send('navigation.state', value, source)
      return watch.look()
    },
    /** `knots` is null for a GPS that is off. */
    async go(knots, minutes) {
      for (let look = 0; look < minutes * 4; look++) {
        if (knots !== null) send('navigation.speedOverGround', knots * KNOT)
        await watch.look()
        clock.pass(15)
      }
    },
  }
  await boat.powerCut(0)
  return boat
}

it('follows navigation.state, and holds the receipts between', async () => {
  const boat = await launch()
  await boat.state('moored')
  await boat.ask()
  await boat.state('motoring')
  await boat.ask()
  await boat.go(5, 10)
  await boat.state('sailing')
  await boat.state('aground')
  await boat.ask()
  await boat.state('anchored')
  await boat.ask()
  expect(await boat.passages()).toMatchObject([
    { detected_by: 'state', first_seq: 2, last_seq: 3, receipts: 2, duration_s: 600 },
  ])
})

it('follows motion, from when it began to when it ceased, and writes only then', async () => {
  const boat = await launch()
  await boat.go(0.1, 5)
  await boat.go(4, 1)
  await boat.ask()
  await boat.go(5, 4)
  const written = boat.written()
  await boat.go(0, 15)
  await boat.go(5, 20)
  await boat.go(null, 30)
  await boat.go(5, 15)
  expect(boat.written()).toBe(written)
  await boat.go(0.2, 5)
  await boat.ask()
  await boat.go(0.2, 20)
  expect(await boat.passages()).toMatchObject([
    {
      detected_by: 'motion',
      started_at: '2026-06-01T12:05:00.000Z',
      ended_at: '2026-06-01T13:30:00.000Z',
      first_seq: 1,
      last_seq: 1,
    },
  ])
})

it('swinging at anchor is no passage', async () => {
  const boat = await launch()
  const written = boat.written()
  for (let gust = 0; gust < 10; gust++) {
    await boat.go(1.4, 0.75)
    await boat.go(0.3, 1)
  }
  expect([await boat.passages(), boat.written()]).toEqual([[], written])
})

it('an AIS set left on "moored" hides nothing, across a restart either', async () => {
  const boat = await launch()
  await boat.state('moored')
  await boat.go(6, 10)
  await boat.powerCut(2)
  await boat.go(6, 0.25)
  await boat.state('moored')
  await boat.go(6, 10)
  expect(await boat.passages()).toMatchObject([{ detected_by: 'motion', ended_at: null }])
})

it('an AIS set left on "motoring" does not make one passage of a season', async () => {
  const boat = await launch()
  for (let weekend = 0; weekend < 2; weekend++) {
    await boat.state('motoring')
    await boat.go(0, 5)
    await boat.go(6, 10)
    await boat.powerCut(7 * 24 * 60)
  }
  expect(await boat.passages()).toMatchObject([{ interrupted: true }, { ended_at: null }])
})

it('two sources that disagree do not start a passage with every delta', async () => {
  const boat = await launch()
  for (let round = 0; round < 10; round++) {
    await boat.state('moored', 'ais')
    await boat.state('sailing', 'autostate')
  }
  expect(await boat.passages()).toMatchObject([{ ended_at: null }])
})

it.each([0, 20, -56])('goes on through a power cut and a clock step of %i years', async (years) => {
  const boat = await launch()
  await boat.go(5, 10)
  await boat.ask()
  boat.clock.step(years)
  await boat.powerCut(90)
  await boat.go(null, 3)
  await boat.go(5, 10)
  await boat.ask()
  await boat.go(0, 25)
  expect(await boat.passages()).toMatchObject([
    { receipts: 2, interrupted: false, duration_s: years === 0 ? 6780 : null },
  ])
})

it.each([20, -56])('keeps its length when the clock steps %i years under way', async (years) => {
  const boat = await launch()
  await boat.state('sailing')
  await boat.ask()
  boat.clock.step(years)
  await boat.go(5, 30)
  await boat.ask()
  await boat.state('moored')
  expect(await boat.passages()).toMatchObject([{ receipts: 2, duration_s: 1800 }])
})

it.each([
  ['lying still', (boat) => boat.go(0, 3)],
  ['moored', (boat) => boat.state('moored')],
])(
  'one switched off on arrival ends at its last receipt, once she is found %s',
  async (_, wake) => {
    const boat = await launch()
    await boat.go(5, 10)
    await boat.ask()
    await boat.go(5, 10)
    await boat.powerCut(7 * 24 * 60)
    await boat.ask()
    await wake(boat)
    await boat.go(5, 5)
    expect(await boat.passages()).toMatchObject([
      { ended_at: '2026-06-01T12:10:00.000Z', last_seq: 1, interrupted: true },
      { ended_at: null, first_seq: 3 },
    ])
  },
)

it('a passage whose speed data is lost has no known end', async () => {
  const boat = await launch()
  await boat.go(6, 30)
  await boat.go(null, 70)
  expect(await boat.passages()).toMatchObject([{ interrupted: true }])
})
