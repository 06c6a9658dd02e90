// Remembered paths are catalogued at the start, before their sensors have said anything.
import { expect, test, vi } from 'vitest'
import { inProcessBoat } from '../tools/aboard.ts'

/** More than a guess rechecks. */
const FILLERS = Object.fromEntries(Array.from({ length: 250 }, (_, n) => [`aux.odd${n}`, 1]))
/** The last by name, and the last to report. */
const LAST = 'zone.last'

/** Resolves once the catalogue has the last of the remembered paths. */
async function restartedWith(values) {
  const boat = await inProcessBoat()
  boat.send({ ...FILLERS, ...values, [LAST]: 1 })
  const lookUp = vi.spyOn(boat.app, 'getMetadata')
  await boat.restart({ empty: true })
  await expect.poll(() => lookUp.mock.calls).toContainEqual([`vessels.self.${LAST}`])
  return { boat, lookUp: lookUp.mockClear() }
}

test('the first guess after a start does not wait for the server to look each one up', async () => {
  const { boat, lookUp } = await restartedWith({ 'environment.water.temperature': 290 })
  const { display } = await boat.read('sea temperature')
  expect(display).toMatch(/sea temperature/i)
  expect(lookUp.mock.calls.filter(([path]) => path.includes('odd'))).toEqual([])
})

test.each([
  {
    what: 'its device’s name',
    values: { 'electrical.batteries.7.voltage': 25, 'electrical.batteries.7.name': 'Sauna' },
    guess: 'sauna voltage',
    value: 25,
  },
  {
    what: 'a field of its value',
    values: { 'sensors.still': { whisky: 3, gin: 4 } },
    guess: 'still gin',
    value: 4,
  },
  ...['displayName', 'longName', 'shortName'].map((title) => ({
    what: `its ${title}`,
    values: { 'sensors.x1': 5 },
    meta: { [title]: 'Davit' },
    guess: 'davit',
    value: 5,
  })),
])('one that has come back is found by $what', async ({ values, meta, guess, value }) => {
  const { boat } = await restartedWith(values)
  boat.send(values)
  if (meta) boat.sendMeta('sensors.x1', meta)
  expect(await boat.read(guess)).toMatchObject({ status: 'ok', value })
})

test('one that stays silent is found by a name that it is given after the start', async () => {
  const { boat } = await restartedWith({ 'sensors.x1': 5 })
  boat.sendMeta('sensors.x1', { displayName: 'Davit' })
  expect(await boat.read('davit')).toMatchObject({ path: 'sensors.x1', status: 'stale' })
})

test.each([
  ['before', false],
  ['after', true],
])(
  'a live reading that is back %s the first guess is found behind its dead twins',
  async (_, isLate) => {
    const voltage = (n) => `electrical.batteries.${n}.voltage`
    const gone = Array.from({ length: 40 }, (_, n) => [voltage(100 + n), 12])
    const { boat } = await restartedWith({ ...Object.fromEntries(gone), [voltage(279)]: 13 })
    if (isLate) await boat.read('battery voltage')
    boat.send({ [voltage(279)]: 12.9 })
    const { suggestions } = await boat.read(voltage(100))
    expect(suggestions.map(({ path }) => path)).toEqual([voltage(279)])
    expect((await boat.read('battery voltage')).display).toMatch(/^Battery 279 voltage is 12.90 V/)
  },
)
