import { describe, expect, test, vi } from 'vitest'
import { listingsFor } from '../../src/mcp/listing.ts'
import { aisReport, underWay } from '../fixtures/traffic.ts'
import { saying } from '../tools/aboard.ts'
import { DEPTH, KNOT, SKIPPER, watchedBoat, WIND } from './watch-keeper.ts'

const INSTRUMENTS = {
  [WIND]: 18 * KNOT,
  [DEPTH]: 9,
  'navigation.headingTrue': 1,
  'electrical.batteries.house.voltage': 12.6,
  'electrical.batteries.house.capacity.stateOfCharge': 0.8,
}
const OVER_25 = { when: 'above', subject: 'wind', level: '25 knots' }
const SHALLOW = { when: 'below', subject: 'depth', level: '3 m' }

test.each([
  [{ ...OVER_25, via: 'text' }, 'no_such_channel', 'cannot text, email or phone'],
  [{ ...OVER_25, level: undefined }, 'unrecognised', 'at what level'],
  [{ ...OVER_25, level: 'quite a lot' }, 'unrecognised', 'not a level'],
  [{ ...OVER_25, level: '25 volts' }, 'unwatchable', 'not measured in that unit'],
  [{ ...OVER_25, level: '900 knots' }, 'unwatchable', 'can never be'],
  [{ ...OVER_25, time: 'after midnight' }, 'unwatchable', 'cannot start or end at a time'],
  [{ ...OVER_25, subject: 'flux capacitor' }, 'unrecognised', 'cannot tell what to watch'],
  [{ when: 'above', subject: 'engine temperature', level: '95' }, 'missing', 'cannot see that'],
  [{ when: 'above', subject: 'heading', level: '200' }, 'unwatchable', 'compass direction'],
  [{ when: 'below', subject: 'battery', level: '12' }, 'ambiguous', '12 volts or 12%'],
  [{ when: 'on', subject: 'depth' }, 'unwatchable', 'on or off'],
  [{ when: 'changes', subject: 'depth' }, 'unwatchable', 'by how much'],
  [{ when: 'vessel_within', level: '2 miles' }, 'unwatchable', 'no current position'],
  [{ when: 'vessel_within', level: '2 miles', subject: 'ferry' }, 'unwatchable', 'all vessels'],
  [{ when: 'danger', subject: 'anchor' }, 'unwatchable', 'no anchor position'],
  [{ when: 'danger', subject: 'pirates' }, 'unrecognised', 'not a danger'],
  [{ when: 'time', time: 'when the cows come home' }, 'time', 'cannot tell what time'],
])('%j is refused plainly, and nothing is set', async (request, reason, words) => {
  const boat = await watchedBoat(INSTRUMENTS)
  const result = await boat.set(request)
  expect(result).toMatchObject({ status: 'refused', reason, display: saying(words) })
  expect(result.display).toMatch(/^No watch is set: /)
  expect(boat.watches.known).toEqual([])
})

test('a smoke alarm that "goes off" is not watched for the opposite, and fire is among the dangers', async () => {
  const smoke = 'environment.inside.smoke'
  const boat = await watchedBoat({ [smoke]: false })
  expect((await boat.set({ when: 'off', subject: 'smoke alarm' })).status).toBe('refused')
  expect((await boat.set({ when: 'danger', subject: 'flooding' })).display).toBe(
    'No watch is set: no working sensor shows water in the bilge.',
  )
  expect((await boat.set({ when: 'danger', subject: 'fire' })).status).toBe('set')
  await boat.run(4, { [smoke]: true })
  expect(boat.soundings()).toEqual([expect.stringContaining('Smoke or fire')])
})

test('a sensor that is already stale cannot be watched', async () => {
  const boat = await watchedBoat(INSTRUMENTS)
  boat.clock.pass(60)
  expect((await boat.set(OVER_25)).display).toMatch(/^No watch is set: .* is stale/)
})

test('there are 50 at most, even if more are asked for at once, and a list of them fits', async () => {
  const boat = await watchedBoat(INSTRUMENTS)
  const message = '帆'.repeat(200)
  const results = await Promise.all(
    Array.from({ length: 55 }, () => boat.set({ ...OVER_25, message })),
  )
  expect(results.filter(({ reason }) => reason === 'too_many')).toHaveLength(5)
  expect(await boat.list()).toMatchObject({ status: 'ok', count: 50, display: saying(', 50.') })
  expect((await boat.cancel({ watch: 'all' })).ids).toHaveLength(50)
})

test('a dry run does nothing, and gives the call that then does what it said', async () => {
  const boat = await watchedBoat(INSTRUMENTS)
  const proposed = await boat.set({ ...OVER_25, dry_run: true })
  expect(proposed).toMatchObject({
    status: 'proposed',
    display: saying('Set a watch that sounds if true wind speed goes over 25 kn.'),
    confirm: OVER_25,
  })
  expect(boat.watches.known).toEqual([])
  await boat.set(proposed.confirm)
  const cancel = await boat.cancel({ watch: 'wind', dry_run: true })
  await boat.set({ ...OVER_25, level: '30' })
  expect((await boat.cancel(cancel.confirm)).ids).toEqual(['1'])

  const reminder = await boat.set({ when: 'time', time: 'at 12:01', dry_run: true })
  boat.clock.pass(90)
  expect((await boat.set(reminder.confirm)).display).toContain('That time has passed')
})

describe('cancelling', () => {
  async function fourWatches() {
    const boat = await watchedBoat(INSTRUMENTS)
    await boat.set(OVER_25)
    await boat.set(SHALLOW)
    await boat.set({ when: 'time', time: 'at 18:00', message: 'call the harbour' })
    await boat.set({ when: 'time', time: 'in 20 minutes' })
    return boat
  }

  test.each([
    ['2', ['2']],
    ['watch 1 and 3', ['1', '3']],
    ['the depth alarm', ['2']],
    ['my 18:00 reminder', ['3']],
    ['the harbour reminder', ['3']],
    ['all reminders', ['3', '4']],
    ['all', ['1', '2', '3', '4']],
    ['the reminder', []],
    ['the alarm', []],
    ['1, 9', []],
    ['all battery watches', []],
    ['all but the wind', []],
  ])('"%s" cancels %j, for good', async (watch, ids) => {
    const boat = await fourWatches()
    expect(await boat.cancel({ watch })).toMatchObject({
      ids,
      status: ids[0] ? 'cancelled' : 'refused',
    })
    await boat.reboot()
    expect((await boat.list()).count).toBe(4 - ids.length)
  })

  test('leaves the review’s writes and troubles alone, whatever is refused or sounds', async () => {
    const boat = await fourWatches()
    await boat.cancel({ watch: '9' })
    await boat.run(1, { [DEPTH]: 2 })
    await boat.ledger.flush()
    expect(await boat.reader.run('summary', { filter: {} })).toMatchObject({
      outcomes: { refused: 1 },
      writes: { count: 0 },
      events: { count: 0 },
    })
  })

  test('without a name ends the one that is sounding, and each step has left a receipt', async () => {
    const boat = await fourWatches()
    await boat.run(1, { [DEPTH]: 2 })
    expect((await boat.cancel({})).display).toBe(
      'Cancelled watch 2 (if depth below keel goes under 3 m).',
    )
    expect(boat.notified.at(-1)).toMatchObject({ name: 'watch.2', state: 'normal' })
    await boat.ledger.flush()
    expect(boat.receipts().slice(3)).toMatchObject([
      { tool: 'set_watch', status: 'ok' },
      { tool: 'purser.watch', output_summary: { status: 'sounded', display: saying('2.0 m') } },
      { tool: 'cancel_watch', status: 'ok' },
    ])
  })
})

test('watches that are idle, or that go on sounding, write nothing', async () => {
  const boat = await watchedBoat({ ...INSTRUMENTS, ...underWay([60, 24], 0, 0) })
  const others = [
    { when: 'danger' },
    { when: 'time', time: 'at 06:00' },
    { ...OVER_25, level: '5' },
  ]
  for (const request of [OVER_25, ...others]) await boat.set(request)
  await boat.run(2)
  await boat.ledger.flush()
  const run = vi.spyOn(boat.store, 'run')
  await boat.run(300)
  await boat.ledger.flush()
  const written = run.mock.calls.flatMap(([{ name, writes }]) => (writes ? name : []))
  expect(boat.watches.known).toHaveLength(4)
  expect(written.filter((name) => /^(watches|receipts)\./.test(name))).toEqual([])
})

describe('rights', () => {
  const login = (name, hides = () => false) => ({
    name,
    account: name,
    principal: name,
    mayWrite: true,
    acl: { allows: (_operation, context, path) => !hides(path, context) },
  })

  async function annsWatch(request = SHALLOW, readings = INSTRUMENTS) {
    const boat = await watchedBoat(readings)
    boat.logins.set('ann', login('ann'))
    expect((await boat.set(request, login('ann'))).status).toBe('set')
    return boat
  }

  test('a read-only login is not shown the effects, and is refused them', async () => {
    const boat = await watchedBoat(INSTRUMENTS)
    const reader = { ...SKIPPER, mayWrite: false }
    const shown = async (caller) =>
      (await listingsFor(boat.gate, caller))
        .filter(({ name }) => /watch|note/.test(name))
        .map(({ name, annotations }) => [
          name,
          annotations.readOnlyHint,
          annotations.destructiveHint,
        ])
    expect((await shown(reader)).map(([name]) => name)).toEqual(['list_watches', 'find_notes'])
    expect(await shown(SKIPPER)).toEqual([
      ['set_watch', false, false],
      ['list_watches', true, false],
      ['cancel_watch', false, true],
      ['add_note', false, false],
      ['find_notes', true, false],
    ])
    await boat.set(OVER_25)
    const results = [
      boat.set(SHALLOW, reader),
      boat.cancel({ watch: 'all' }, reader),
      boat.note({ text: 'x' }, reader),
    ]
    for (const result of results) expect(await result).toMatchObject({ reason: 'read_only' })
    expect((await boat.list(reader)).count).toBe(1)
  })

  test.each([
    ['is deleted', undefined],
    ['is made read-only', { ...login('ann'), mayWrite: false }],
    ['may no longer read the depth', login('ann', (path) => path === DEPTH)],
  ])('a watch sounds a last time when its owner %s', async (_how, ann) => {
    const boat = await annsWatch()
    boat.logins.set('ann', ann)
    await boat.run(5, { [DEPTH]: 1.7 })
    expect(boat.soundings()).toEqual([saying('This watch has ended')])
    boat.acknowledge(1)
    await boat.run(1)
    expect(boat.watches.known).toEqual([])
  })

  test('a watch on a derived figure ends when its owner loses an input', async () => {
    const tanks = { 'tanks.fuel.0.currentVolume': 0.1, 'tanks.fuel.1.currentVolume': 0.1 }
    const boat = await annsWatch(
      { when: 'below', subject: 'total fuel', level: '50 litres' },
      tanks,
    )
    boat.logins.set(
      'ann',
      login('ann', (path) => path.startsWith('tanks.fuel.1')),
    )
    await boat.run(1)
    expect(boat.soundings()).toEqual([saying('This watch has ended')])
  })

  test('a value reaches nobody from whom the ACLs hide it, by the list or by the alarm', async () => {
    const boat = await annsWatch()
    const bob = login('bob', (path) => path === DEPTH)
    await boat.run(1, { [DEPTH]: 1.7 })
    expect(boat.soundings()).toEqual(['Watch 1: Depth below keel went under 3 m at 12:00 UTC.'])
    expect((await boat.list(login('ann'))).display).toContain('1.7 m')
    expect(await boat.list(bob)).toMatchObject({
      watches: [],
      display: '1 watch is set on what this login may not read.',
    })
    expect((await boat.cancel({ watch: 'all' }, bob)).status).toBe('refused')
  })

  test('a login that may not see other vessels cannot watch for them', async () => {
    const boat = await watchedBoat(underWay([60, 24], 0, 0))
    boat.sendDeltas([aisReport(230000001, { name: 'TERN', at: [60.01, 24] })])
    const bob = login('bob', (_path, context) => context !== 'vessels.self')
    boat.logins.set('bob', bob)
    const { display } = await boat.set({ when: 'vessel_within', level: '2 miles' }, bob)
    expect(display).toBe('No watch is set: this login may not read all that it would need.')
  })
})
