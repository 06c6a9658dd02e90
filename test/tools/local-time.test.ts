import { describe, expect, test } from 'vitest'
import { aboard, saying } from './aboard.ts'

describe('get_local_time', () => {
  const ship = aboard('in-process')
  const timeIs = (expected) => ship.expectOf('get_local_time', {}, expected)
  const moveTo = (latitude, longitude) =>
    ship.publish({ 'navigation.position': { latitude, longitude } })

  test('with no position there is UTC but no zone', async () => {
    await timeIs({
      status: 'no_position',
      zone: null,
      local_time: null,
      utc: '2026-06-01T12:00:00Z',
    })
  })

  test('a stale position gives no zone', async () => {
    await moveTo(60, 24)
    await ship.silence('navigation.position')
    await timeIs({ status: 'no_position', zone: null, display: saying('Position is stale') })
  })

  test.each([
    ['Helsinki in summer', 60.16, 24.96, '2051-07-01', 'Europe/Helsinki', '01T15:00', 180],
    ['Helsinki in winter', 60.16, 24.96, '2051-01-01', 'Europe/Helsinki', '01T14:00', 120],
    ['St John’s', 47.56, -52.71, '2051-01-01', 'America/St_Johns', '01T08:30', -210],
    ['Tonga', -21.14, -175.2, '2051-01-01', 'Pacific/Tongatapu', '02T01:00', 780],
    ['mid-Atlantic', 25, -45, '2051-01-01', 'Etc/GMT+3', '01T09:00', -180],
  ])('at noon UTC by satellite in %s', async (_, latitude, longitude, day, zone, local, offset) => {
    await moveTo(latitude, longitude)
    await ship.publish({ 'navigation.datetime': `${day}T12:00:00Z` })
    const { display } = await timeIs({
      zone,
      local_time: saying(local),
      utc_offset_min: offset,
      time_source: 'gnss',
      clock_in_doubt: true,
    })
    expect(display).toContain(`Local time is ${local.slice(3)}`)
    expect(display).toContain('behind satellite time')
    expect(display).not.toContain('GMT+3')
  })

  test('a receiver past its week rollover casts doubt, but does not set the date', async () => {
    await ship.publish({ 'navigation.datetime': '2007-05-11T12:00:00Z' })
    await timeIs({ time_source: 'system', clock_in_doubt: true, display: saying('2007-05-11') })
  })

  test('a clock that the satellites bear out is not doubted; stale satellite time checks nothing', async () => {
    await ship.publish({ 'navigation.datetime': new Date(ship.boat.clock.wall()).toISOString() })
    await timeIs({
      clock_in_doubt: false,
      display: expect.stringMatching(/UTC-03:00\)\. In UTC it is 12:00\.$/),
    })
    await ship.silence('navigation.datetime')
    await timeIs({ clock_in_doubt: false, display: saying('no satellite time to check it') })
  })
})
