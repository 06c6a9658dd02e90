// What goes through the real server's parsers, notification manager and REST API.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { startBoat } from '../boat/boat.ts'
import { connectBy } from '../boat/routes.ts'
import { underWay } from '../fixtures/traffic.ts'
import { saying } from '../tools/aboard.ts'
import { ALL_CLEAR, alarm, deltasOf, HOME, nmea, off, place, SENTENCES } from './scene.ts'

const receiver = createServer()
let boat, clients, wire
beforeAll(async () => {
  await once(receiver.listen(0, '127.0.0.1'), 'listening')
  const connected = once(receiver, 'connection')
  const subOptions = { type: 'tcp', host: '127.0.0.1', port: receiver.address().port }
  const input = { type: 'providers/simple', options: { type: 'NMEA0183', subOptions } }
  boat = await startBoat({ server: { pipedProviders: [{ id: 'gps', pipeElements: [input] }] } })
  ;[wire] = await connected
  clients = [await connectBy('plugin', boat), await connectBy('direct', boat)]
})
afterAll(() => {
  wire.destroy()
  receiver.close()
  return boat.stop()
})

async function expectOfBoth(tool, expected, args = {}) {
  for (const client of clients) {
    await boat.send(underWay(HOME, 6, 0))
    expect(await client.call(tool, args)).toMatchObject(expected)
  }
}

test('a void RMC sentence on a real connection is no fix, until the fix returns', async () => {
  async function positionsAfter(flag) {
    wire.write(`${nmea(`GPRMC,120000,${flag},5000.000,N,00400.000,W,6.0,0.0,010626,,`)}\r\n`)
    const reads = clients.map((client) => client.call('read_sensor', { path: 'position' }))
    return (await Promise.all(reads)).map(({ status }) => status)
  }
  await expect.poll(() => positionsAfter('V')).toEqual(['no_value', 'no_value'])
  await expect.poll(() => positionsAfter('A')).toEqual(['ok', 'ok'])
  await boat.fetch('/skServer/removeSource?sourceRef=gps.GP', { method: 'DELETE' })
})

test('marks, base stations and aircraft are heard in each parser’s contexts', async () => {
  await boat.sendDeltas(deltasOf([SENTENCES.mark, SENTENCES.baseStation, SENTENCES.aircraft]))
  for (const group of ['shore.basestations', 'sar']) {
    await boat.send(
      { 'navigation.position': place(off(9)) },
      { context: `${group}.urn:mrn:imo:mmsi:002320099` },
    )
  }
  const display = expect.stringMatching(
    /navigation mark.*nearest of 2 shore stations.*nearest of 2 aircraft/,
  )
  await expectOfBoth('get_nearby_vessels', { status: 'ok', vessels: [], display })
})

test('the server keeps an alarm for each source, and the worst is told', async () => {
  const path = 'notifications.bilge.highWater'
  await boat.send({ [path]: alarm('emergency', 'Flooding') }, { source: 'forward' })
  await boat.send({ [path]: alarm('normal', 'Dry') }, { source: 'aft' })
  await expectOfBoth('get_active_alarms', { alarms: [{ path, state: 'emergency' }] })
  await boat.fetch('/skServer/removeSource?sourceRef=forward', { method: 'DELETE' })
  await expectOfBoth('get_active_alarms', { display: expect.stringMatching(ALL_CLEAR) })
})

test('a person overboard stays a danger once acknowledged, until the alarm is cleared', async () => {
  const api = '/signalk/v2/api/notifications'
  const { id } = await (await boat.fetch(`${api}/mob`, { method: 'POST', body: {} })).json()
  await boat.fetch(`${api}/${id}/acknowledge`, { method: 'POST' })
  await expectOfBoth('get_active_alarms', {
    dangers: [{ kind: 'man_overboard' }],
    count: 1,
    display: expect.stringMatching(
      /^Man overboard \(raised .* ago, acknowledged\).* at 50°00\.000'N/,
    ),
  })
  await boat.fetch(`${api}/${id}`, { method: 'DELETE' })
  await expectOfBoth('get_active_alarms', { dangers: [], alarms: [] })
})

test('a beacon and a DSC call open the overview', async () => {
  await boat.sendDeltas(deltasOf([SENTENCES.sinking, SENTENCES.liveBeacon]))
  await expectOfBoth('vessel_status', {
    dangers: [
      { kind: 'man_overboard', display: saying('bearing 180° true') },
      { kind: 'distress', display: saying('sinking') },
    ],
  })
})

test('a receiver with no fix gives no position, even to a bridge that asks only for that', async () => {
  await boat.sendDeltas(
    deltasOf([nmea('GPGGA,101500,5100.000,N,00400.000,W,0,00,99.9,0.0,M,0.0,M,,')]),
  )
  await boat.send({ 'navigation.position': null })
  for (const client of clients) {
    expect(await client.read('navigation.position')).toMatchObject({
      status: 'no_value',
      display: saying('no fix'),
    })
  }
})

test('a fire that another alarm has overwritten on its path is still told', async () => {
  const api = '/signalk/v2/api/notifications'
  const raise = async (state, message) => {
    const body = { state, message, path: 'engineRoom' }
    return (await (await boat.fetch(api, { method: 'POST', body })).json()).id
  }
  const clear = (id) => boat.fetch(`${api}/${id}`, { method: 'DELETE' })
  const fire = await raise('alarm', 'Fire')
  await clear(await raise('warn', 'Door open'))
  const expected = {
    alarms: [{ message: 'Fire' }],
    display: expect.stringMatching(/Alarm \(engine room\): "Fire"/),
  }
  await expectOfBoth('get_active_alarms', expected)
  await expectOfBoth('vessel_status', expected)
  await clear(fire)
  await expectOfBoth('get_active_alarms', { alarms: [] })
})

test('every weather provider is asked, and Open-Meteo’s lack of warnings is no failure', async () => {
  await boat.inServer((app) => {
    const register = (id, getWarnings) => {
      const none = async () => []
      const methods = { getObservations: none, getForecasts: none, getWarnings }
      app.weatherApi.register(id, { name: id, methods })
    }
    register('open-meteo', () => {
      throw new Error('open-meteo')
    })
    register('met', async () => [{ type: 'Gale', details: 'Soon' }])
  })
  const display = expect.stringMatching(/Weather warning in force: "Gale"(?!.*did not answer)/)
  await expectOfBoth('get_active_alarms', { display }, { topic: 'weather' })
})

test('a void RMC gives no position', async () => {
  const sentence = nmea('GPRMC,120000,V,5000.000,N,00400.000,W,6.0,10.0,010626,,')
  await boat.fetch('/skServer/removeSource?sourceRef=test', { method: 'DELETE' })
  for (const client of clients) {
    // The server's NMEA 0183 input emits each sentence on both, before it parses it.
    await boat.inServer((app, line) => {
      for (const emitter of [app, app.signalk]) emitter.emit('nmea0183', line)
    }, sentence)
    await boat.send({ 'navigation.position': place(HOME) }, { source: 'serial.GP' })
    expect(await client.call('read_sensor', { path: 'navigation.position' })).toMatchObject({
      status: 'no_value',
      display: saying('no fix'),
    })
  }
})
