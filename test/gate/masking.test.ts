// What a receipt leaves out, and what not even the model is told.
import { expect, it } from 'vitest'
import { mask, Mask } from '../../src/receipts/mask.ts'
import { viewOf } from '../history/passage.ts'
import { inProcessBoat } from '../tools/aboard.ts'

const SHIP = 'vessels.urn:mrn:imo:mmsi:230123456'
const alarm = (message) => ({ state: 'alarm', method: ['sound'], message })

async function kept(boat) {
  await boat.ledger.flush()
  return JSON.stringify(
    boat.receipts().map(({ subject, output_summary }) => [subject, output_summary]),
  )
}

it.each([
  ['Nearest is “ARGO”, MMSI 230123456.', 'Nearest is [vessel], MMSI [mmsi].'],
  ['MOB at 60.1234, -24.5678!', 'MOB at [position]!'],
  ['MOB at 60.12N 24.56E', 'MOB at [position]'],
  ['MOB at 60 07.40 N, 024 34.07 E', 'MOB at [position]'],
  ...[
    ...['N60.1234 E024.5678', 'N 60 09.500 E 024 57.200', '60,1234 N 24,5678 E'],
    ...['60°09.5N 024°57.2E', '60°09.5’N 024°57.2’E', '6009.500,N,02457.200,E'],
    ...['60.1234 north', '60.123 N'],
  ].map((position) => [`MOB at ${position}.`, 'MOB at [position].']),
  ['lat: -33.85 lon=151.21', 'lat [position] lon [position]'],
  ['lat is 60.1234, longitude of -24.56', 'lat [position], longitude [position]'],
  ["Latitude is 60°05.071'N.", 'Latitude is [position].'],
  ['Alarm: "Lost at 60.1234 and 24.5678".', 'Alarm: "Lost at [position] and [position]".'],
  [
    'Alarm: "Crossing vessel NORDIC STAR 300 m away".',
    'Alarm: "Crossing vessel [vessel] 300 m away".',
  ],
  ['Note: "WiFi password is hunter2".', 'Note: "WiFi password is [withheld]".'],
])('masks %s', (told, masked) => {
  expect(new Mask().display(told)).toBe(masked)
})

it.each([
  'Course is 205° (SSW), 12.50 W, 12.65 V, 1013 mbar, 7.2 m, 21.5 °C, 35° to port.',
  'Set is 2.85082, as of 2026-06-01T12:00:00.123Z. The trip is as long as 12.5 nmi.',
  'Action 0b0e5c1a-7d1e-4c2f-9a3b-a123456789bc is pending.',
  'Alarm: "Target CPA 0.25 nmi, battery 12.650 V".',
])('masks nothing in %s', (told) => {
  expect(new Mask().display(told)).toBe(told)
})

it('keeps no position or MMSI from the path that was asked for', async () => {
  const boat = await inProcessBoat()
  const paths = [
    `${SHIP}.navigation.position`,
    'vessels.230123456.name',
    'ais/230123456',
    'navigation.position.60.1234.24.5678',
    'depth at 60.1234,24.5678',
    'weather/60.1234/24.5678',
  ]
  for (const path of paths) await boat.read(path)
  expect(await kept(boat)).not.toMatch(/230123456|1234|5678/)
  expect(boat.receipts()[1].subject).toBe('vessels.[mmsi].name')
})

it('keeps no ship’s name from an alarm, a path or a question, also after a restart', async () => {
  const boat = await inProcessBoat()
  boat.send({ '': { name: 'NORDIC STAR' } }, { context: SHIP })
  await boat.restart()
  boat.send({ '': { name: 'WIND' } }, { context: `${SHIP.slice(0, -1)}7` })
  boat.send({
    'notifications.traffic': alarm('Nordic Star is closing, and so is WIND'),
    'notifications.gust': alarm('Wind is up: shorten sail before the wind veers'),
  })

  expect((await boat.call('get_active_alarms')).display).toContain('Nordic Star')
  await boat.read('speed of nordic star')
  await boat.ledger.recordOwn({
    name: 'answer',
    status: 'ok',
    words: { question: 'Is Nordic Star near?' },
  })
  const receipts = await kept(boat)
  expect(receipts).not.toMatch(/[Nn]ordic|WIND/)
  expect(receipts).toContain('Wind is up: shorten sail before the wind veers')
})

it('tells a secret to no tool, and still tells of an alarm about one', async () => {
  const boat = await inProcessBoat()
  boat.send({
    'network.wifi.password': 'hunter2',
    'network.wifi.ssid': 'Marina',
    'network.modem': { apn: 'internet', login: { apiKey: 'hunter3' } },
    'navigation.passage.name': 'Hanko',
    'notifications.network.tokenExpired': alarm('The weather token has expired'),
  })
  const results = await Promise.all([
    ...[
      'network.wifi.password',
      'wifi password',
      'network.modem',
      'network.modem.login.apiKey',
      'network.wifi.passwd',
    ].map((path) => boat.read(path)),
    boat.call('get_subtree', { path: 'network' }),
    boat.call('list_paths', { prefix: 'network' }),
    boat.call('start_search', { keyword: 'password' }),
    boat.call('get_history', { path: 'network.wifi.password' }),
  ])

  expect(JSON.stringify(results) + (await kept(boat))).not.toContain('hunter')
  expect(results[0]).toMatchObject({ value: null, display: expect.stringContaining('secret') })
  expect(results[2].value.apn).toBe('internet')
  expect((await boat.read('network.wifi.ssid')).value).toBe('Marina')
  expect((await boat.read('navigation.passage.name')).value).toBe('Hanko')
  expect((await boat.call('get_active_alarms')).display).toContain('token has expired')
})

it('tells no secret from behind a long list, or under a path that had to be cleaned', async () => {
  const boat = await inProcessBoat()
  const log = Array.from({ length: 3000 }, (_, line) => line)
  boat.send({ 'network.modem': { log, login: { password: 'hunter2' } } })
  boat.send({ 'network.wifi.psk ': 'hunter3' })
  const results = [
    await boat.read('network.modem'),
    await boat.call('get_subtree', { path: 'network' }),
  ]
  expect(results[0].display).toContain('[withheld]')
  expect(JSON.stringify(results) + (await kept(boat))).not.toContain('hunter')
})

it('keeps no secret in the history', async () => {
  const boat = await inProcessBoat({ keepHistory: true })
  boat.send({
    'notifications.network.reset': alarm('The router was reset, and its password is hunter2'),
    'environment.secret.temperature': 290,
  })
  const view = viewOf(boat)
  const range = { from: boat.clock.wall() - 60_000, to: boat.clock.wall() + 60_000 }
  const record = JSON.stringify([await view.events(range), await view.series(range)])
  expect(record).toContain('password is [withheld]')
  expect(record).not.toMatch(/hunter|secret/)
})

it('keeps no MMSI from the name of a tool that does not exist', async () => {
  const boat = await inProcessBoat()
  await boat.call('locate_230123456')
  await boat.ledger.flush()
  expect(boat.receipts()[0].tool).toBe('locate_[mmsi]')
})

it('tells no secret on a later page of a large value', async () => {
  const boat = await inProcessBoat()
  const log = Array.from({ length: 2100 }, () => 0)
  const buried = [[[[[[log]]]]]]
  boat.send({ 'a.modem': { buried, note: 'x'.repeat(5000), password: 'hunter2' } })
  boat.send({ 'a.router': { log, password: 'hunter3' } })
  const results = [await boat.read('a.modem')]
  let page = await boat.call('get_subtree', { path: 'a.router' })
  const { search_id } = page
  while (page.cursor !== null) {
    page = await boat.call('get_next_page', { search_id, cursor: page.cursor })
    results.push(page)
  }
  expect(JSON.stringify(page)).toContain('password')
  expect(JSON.stringify(results).match(/hunter\d/g)).toBeNull()
})

it.each([
  '50°06 N 004°12 W',
  '5006N 00412W',
  'N50 06 W004 12',
  '50 06.5 north 4 12.3 west',
  '50 degrees 6 minutes north, 4 degrees 12 minutes west',
])('masks a position that is written as %s', (position) => {
  expect(mask(`Meet at ${position} now`)).toBe('Meet at [position] now')
})
