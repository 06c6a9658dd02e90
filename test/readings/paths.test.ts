import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { inProcessBoat, saying } from '../tools/aboard.ts'

const KEEL = 'environment.depth.belowKeel'

test('a sentence from a sounder is read in the skipper’s units, until the sounder stops', async () => {
  const boat = await inProcessBoat()
  boat.sendNmea0183(['$IIDBT,034.25,f,010.44,M,005.64,F*27', '$IIVHW,,T,,M,06.11,N,11.31,K*51'])
  expect(await boat.read('navigation.speedThroughWater')).toMatchObject({
    display: saying('6.1 kn'),
  })
  boat.clock.pass(600)
  expect(await boat.read('environment.depth.belowTransducer')).toMatchObject({ status: 'stale' })
})

test.each([`${KEEL} `, ` ${KEEL}`, `${KEEL}\u200b`, `${KEEL}\n`])(
  '%j is another path',
  async (odd) => {
    const boat = await inProcessBoat()
    boat.send({ [KEEL]: 2 })
    boat.send({ [odd]: 40 })
    expect(await boat.read(KEEL)).toMatchObject({ status: 'ok', value: 2 })
  },
)

test('a remembered path is stale after a restart, unless an ACL hides it', async () => {
  const boat = await inProcessBoat()
  boat.send({ [KEEL]: 2 })
  await boat.restart({ empty: true })
  expect(await boat.read(KEEL)).toMatchObject({ status: 'stale' })
  const caller = restrictedCaller((path) => path === KEEL)
  expect(await boat.read(KEEL, { caller })).toMatchObject({ status: 'absent' })
})
