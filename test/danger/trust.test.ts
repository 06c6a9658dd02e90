import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { underWay } from '../fixtures/traffic.ts'
import { inProcessBoat, saying } from '../tools/aboard.ts'
import { HOME, nmea, place } from './scene.ts'

const QUALITY = 'navigation.gnss.methodQuality'
const FROM_A_FIX = ['position', 'speedOverGround', 'courseOverGroundTrue', 'datetime'].map(
  (name) => `navigation.${name}`,
)
const receiver = (boat, at, more) => ({
  ...underWay(at, 5, 90),
  'navigation.datetime': new Date(boat.clock.wall()).toISOString(),
  ...more,
})

const FAULTS = [
  ['no GPS', { [QUALITY]: 'no GPS' }],
  ['dead reckoning', { [QUALITY]: 'Estimated (DR) mode' }],
  ['a simulation', { [QUALITY]: 'Simulator mode' }],
  ['no fix in any constellation', { [QUALITY]: { GPS: 'No Valid Fix', GLONASS: 'No Valid Fix' } }],
  ['that it is not valid', { 'navigation.gnss.status': 'Not Valid' }],
  ['0,0', { 'navigation.position': place([0, 0]) }],
  ['the year 1980', { 'navigation.datetime': '1980-01-06T00:00:12Z' }],
  ['the year 2080', { 'navigation.datetime': '2080-01-06T00:00:12Z' }],
  ['month zero', { 'navigation.datetime': '2026-00-00T10:15:00Z' }],
]

test.each(FAULTS)(
  'a receiver that reports %s gives no position, course, speed or time',
  async (_, fault) => {
    const boat = await inProcessBoat()
    boat.send(receiver(boat, HOME, fault))
    for (const path of FROM_A_FIX) {
      expect(await boat.read(path)).toMatchObject({
        status: 'no_value',
        value: null,
        display: saying('no fix'),
      })
    }
    expect(await boat.call('vessel_status')).toMatchObject({
      position: null,
      motion: { sog_kn: null, cog_deg: null },
      display: expect.stringMatching(/no fix(?!.*No alarms are active)/),
    })
    expect(await boat.call('get_local_time')).toMatchObject({ time_source: 'system', zone: null })
    expect((await boat.call('get_nearby_vessels')).status).toBe('no_position')
    boat.clock.pass(120)
    expect(await boat.read('navigation.position')).toMatchObject({
      status: 'stale',
      display: expect.not.stringContaining('°'),
    })
  },
)

test.each([...FAULTS, ['a week rollover', { 'navigation.datetime': '2006-10-16T12:00:00Z' }]])(
  'a sound receiver wins over a later one that reports %s',
  async (_, fault) => {
    const boat = await inProcessBoat()
    boat.send(receiver(boat, HOME, { [QUALITY]: 'GNSS Fix' }), { source: 'sound' })
    boat.send(receiver(boat, [51, -5], fault), { source: 'faulty' })
    for (const path of FROM_A_FIX) {
      expect(await boat.read(path)).toMatchObject({
        status: 'ok',
        source: 'sound',
        display: expect.not.stringContaining('disagree'),
      })
    }
  },
)

test('void sentences through the server’s parser give no position, until the fix returns', async () => {
  const boat = await inProcessBoat()
  boat.sendNmea0183([
    nmea('GPRMC,101500,V,5000.000,N,00400.000,W,0.0,0.0,261226,,,N'),
    nmea('GPGGA,101500,5000.000,N,00400.000,W,0,00,99.9,0.0,M,0.0,M,,'),
  ])
  expect(await boat.read('navigation.position')).toMatchObject({
    status: 'no_value',
    display: saying('no fix'),
  })
  boat.sendNmea0183([nmea('GPGGA,101501,5000.000,N,00400.000,W,1,08,0.9,0.0,M,0.0,M,,')])
  expect(await boat.read('navigation.position')).toMatchObject({ status: 'ok', value: place(HOME) })
})

test('a receiver with no fix is not a clock', async () => {
  const boat = await inProcessBoat()
  boat.send({ 'navigation.datetime': '2026-03-01T08:00:00Z', [QUALITY]: 'no GPS' })
  expect(await boat.call('get_local_time')).toMatchObject({
    utc: '2026-06-01T12:00:00Z',
    time_source: 'system',
    display: saying('no fix'),
  })
})

test('past its week rollover a lone receiver still gives the position, but not the time', async () => {
  const boat = await inProcessBoat()
  boat.send(receiver(boat, HOME, { 'navigation.datetime': '2006-10-16T12:00:00Z' }))
  expect((await boat.read('navigation.position')).status).toBe('ok')
  expect(await boat.read('navigation.datetime')).toMatchObject({
    status: 'no_value',
    display: saying('2006-10-16'),
  })
})

test('one constellation with a fix is enough, and an old "no GPS" does not outlive its sentence', async () => {
  const boat = await inProcessBoat()
  boat.send(receiver(boat, HOME, { [QUALITY]: { GPS: 'No Valid Fix', GLONASS: 'Autonomous' } }))
  expect((await boat.read('navigation.position')).status).toBe('ok')
  boat.send({ [QUALITY]: 'no GPS' })
  boat.clock.pass(90)
  boat.send(receiver(boat, HOME))
  expect((await boat.read('navigation.position')).status).toBe('ok')
})

test('an ACL that hides the receiver’s status does not make it trusted', async () => {
  const boat = await inProcessBoat()
  boat.send(receiver(boat, HOME, { [QUALITY]: 'no GPS' }))
  const caller = restrictedCaller((path) => path.includes('gnss'))
  expect((await boat.read('navigation.position', { caller })).status).toBe('no_value')
})
