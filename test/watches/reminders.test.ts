import { describe, expect, test } from 'vitest'
import { msLeft, onThisClock } from '../../src/features/watches/reminder.ts'
import { saying } from '../tools/aboard.ts'
import { watchedBoat } from './watch-keeper.ts'

const HOUR = 1 / (365 * 24)
const HOUR_MS = 3_600_000

/** The boat's clock starts at 12:00 UTC. */
async function reminded(time, readings) {
  const boat = await watchedBoat(readings)
  expect((await boat.set({ when: 'time', time, message: 'reef' })).status).toBe('set')
  return boat
}

/** It is silent for so many minutes less a few seconds, and then sounds. */
async function expectDueIn(boat, minutes) {
  await boat.run(1)
  boat.clock.pass(minutes * 60 - 5)
  await boat.run(1)
  expect(boat.notified).toEqual([])
  await boat.run(4)
  expect(boat.soundings()).toEqual([
    expect.stringMatching(/^Watch 1: Reminder for \d\d:\d\d UTC\. "reef"$/),
  ])
}

test.each([0, 3 * HOUR, -3 * HOUR, 12, -56])(
  '"in 20 minutes" is 20 minutes, though the clock steps by %d years and Purser restarts',
  async (years) => {
    const boat = await reminded('in 20 minutes')
    boat.clock.step(years)
    await boat.reboot()
    await expectDueIn(boat, 20)
  },
)

test.each([
  ['not at all', 0, 18],
  ['forward 2 h', 2 * HOUR, 16],
  ['back 2 h', -2 * HOUR, 20],
  ['back to before six that morning', -7 * HOUR, 1],
  ['forward by years and 3 h', 12 + 3 * HOUR, 15],
  ['back by years', -5, 18],
])('"at 06:00" is the next 06:00 when the clock steps %s', async (_step, years, hours) => {
  const boat = await reminded('at 06:00')
  boat.clock.step(years)
  await expectDueIn(boat, hours * 60)
  expect(boat.soundings()).toEqual([saying('06:00 UTC')])
})

test('a clock that steps over the time raises it late, and does not put it off for a day', async () => {
  const boat = await reminded('at 12:30')
  boat.clock.step(HOUR)
  await boat.run(1)
  expect(boat.soundings()).toEqual([saying('Reminder for 12:30 UTC, 30 min late')])
})

test('one that fell due while Purser was down is raised late, and says so', async () => {
  const boat = await reminded('in 20 minutes')
  boat.watches.stop()
  boat.clock.pass(3600)
  await boat.reboot()
  await boat.run(1)
  expect(boat.soundings()).toEqual([saying('Reminder for 12:20 UTC, 40 min late')])
})

test('it keeps satellite time when the receiver falls silent and the computer is hours out', async () => {
  const boat = await watchedBoat()
  boat.send({ 'navigation.datetime': new Date(boat.clock.wall() - 5 * HOUR_MS).toISOString() })
  await boat.set({ when: 'time', time: 'at 09:00' })
  await boat.run(60)
  boat.clock.pass(7100)
  await boat.run(1)
  expect(boat.notified).toEqual([])
  await boat.run(45)
  expect(boat.state()).toBe('alarm')
})

test('it sounds until it is acknowledged, and is then gone for good', async () => {
  const boat = await reminded('in 1 minute')
  await boat.run(600)
  expect(boat.state()).toBe('alarm')
  boat.acknowledge(1)
  await boat.run(1)
  expect(boat.state()).toBe('normal')
  await boat.reboot()
  expect(await boat.list()).toMatchObject({
    status: 'none',
    display: 'No watch or reminder is set.',
  })
})

test('a test sounds for ten seconds, and is not kept', async () => {
  const boat = await watchedBoat()
  expect((await boat.set({ when: 'test' })).display).toContain('A test alarm is sounding now')
  expect(boat.notified).toMatchObject([{ name: 'watch.test', state: 'alarm' }])
  await boat.run(10)
  expect([boat.state(), (await boat.list()).count]).toEqual(['normal', 0])
})

describe('after the machine has rebooted', () => {
  const set = { ms: 100 * HOUR_MS, isBySatellite: false, boot: 'first', upMs: 50 * HOUR_MS }
  const reminder = { kind: 'at', set, dueMs: 102 * HOUR_MS }
  const leftAt = (hour, upHours) => {
    const now = { ...set, ms: hour * HOUR_MS, boot: 'second', upMs: upHours * HOUR_MS }
    return msLeft(onThisClock(reminder, now), now) / HOUR_MS
  }

  test('the clock says how long is left, or how late it is', () => {
    expect([leftAt(101, 0.1), leftAt(105, 0.1)]).toEqual([1, -3])
  })

  test('a clock that has come up in 1970 delays it by no more than its own length', () => {
    expect([leftAt(0, 0.5), leftAt(2, 2)]).toEqual([1.5, 0])
  })
})
