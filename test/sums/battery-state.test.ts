import { describe, expect, test } from 'vitest'
import { aboard, near, saying } from '../tools/aboard.ts'

const BANKS = 'electrical.batteries'

describe('battery_state', () => {
  const ship = aboard('in-process')
  const banksAre = (bank, expected) => ship.expectOf('battery_state', { bank }, expected)

  test('a boat with her instruments off has no batteries, and says why', async () => {
    const display = saying('No instrument data at all')
    await banksAre(undefined, { status: 'absent', banks: [], choices: [], display })
  })

  test('the only bank is found whatever it is called, and another is not invented', async () => {
    await ship.publish({ [`${BANKS}.service.voltage`]: 12.7 })
    const service = { bank: 'service', soc_fraction: null, voltage: 12.7, current: null }
    await banksAre(undefined, { status: 'ok', banks: [service] })
    const { display } = await banksAre('bow', { status: 'absent', banks: [], choices: ['service'] })
    expect(display).toBe('No battery is called that. Choose from: service battery.')
  })

  test('a tank that is asked for as a bank is pointed to, and is no bank', async () => {
    await ship.publish({ 'tanks.blackWater.0.currentLevel': 0.4 })
    const display = saying('Closest is tanks.blackWater.0.currentLevel')
    await banksAre('holding_tank', { status: 'absent', banks: [], display })
  })

  test('a bank answers to its spellings and to the owner’s name for it', async () => {
    await ship.publish({ [`${BANKS}.1.voltage`]: 25.1, [`${BANKS}.1.name`]: 'Bow thruster' })
    for (const name of ['Service', 'the service battery', `${BANKS}.service`]) {
      await banksAre(name, { banks: [{ bank: 'service' }] })
    }
    for (const name of [1, 'bank 1', 'bow_thruster'])
      await banksAre(name, { banks: [{ bank: '1' }] })
    await banksAre('all', { banks: [{ bank: 'service' }, { bank: '1' }] })
  })

  test('each field has its own freshness, and zero is a value', async () => {
    const charge = `${BANKS}.service.capacity.stateOfCharge`
    await ship.publish({ [charge]: 0.8, [`${BANKS}.service.current`]: -4.2 })
    await banksAre('service', {
      banks: [{ soc_fraction: 0.8, current: near(-4.2) }],
      display: expect.stringMatching(/^Service battery: 80%, 12\.70 V, discharging at 4\.2 A/),
    })
    await ship.silence(charge)
    await ship.publish({ [`${BANKS}.service.current`]: 0 })
    await banksAre('service', {
      banks: [{ soc_fraction: null, voltage: 12.7, current: 0 }],
      display: saying('charge stale (last 80%'),
    })
    await ship.publish({ [charge]: 85 })
    await banksAre('service', { banks: [{ soc_fraction: null }], display: saying('implausible') })
  })

  test('sixty banks with long names continue through a handle', async () => {
    const cells = Array.from({ length: 60 }, (_, n) => `${BANKS}.${n}${'電'.repeat(100)}`)
    await ship.boat.send(
      Object.fromEntries(
        cells.flatMap((at) => [
          [`${at}.voltage`, 3.3],
          [`${at}.name`, '池'.repeat(999)],
        ]),
      ),
    )
    const first = await banksAre(undefined, { search_id: expect.any(String) })
    expect(await ship.allOf(first, first.banks)).toHaveLength(62)
    await banksAre('nothing', { status: 'absent', display: saying('and 50 more') })
  })
})
