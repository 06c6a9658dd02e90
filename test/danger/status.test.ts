import { expect, test } from 'vitest'
import { FITTED_BOAT, under } from '../fixtures/fitted-boat.ts'
import { bytes, inProcessBoat, near, saying } from '../tools/aboard.ts'
import { alarm, atSea } from './scene.ts'

async function fitted(values) {
  const boat = await atSea()
  boat.send({ ...FITTED_BOAT, ...values })
  return boat
}

test('a fully fitted boat is summed up in 1,500 bytes, with nothing left out', async () => {
  const result = await (await fitted()).status()
  expect(result).toMatchObject({
    status: 'ok',
    dangers: [],
    position: { latitude: 59.9021, longitude: 23.4812 },
    motion: { sog_kn: 6.5, cog_deg: 225.2, stw_kn: 6.2, heading_deg: 221.2, heading_ref: 'true' },
    wind: { aws_kn: 16.3, awa_deg: 39, tws_kn: 12.2, twd_deg: 279 },
    depth: { depth_m: 17.4, below: 'keel' },
    engines: [{ engine: 'port', rpm: 1800 }, { rpm: 1830 }],
    alarms: [],
    quiet: [],
    omitted: 0,
  })
  expect(result.batteries[0]).toEqual({
    bank: 'house',
    soc_fraction: 0.84,
    voltage: 13.28,
    current: 14.6,
  })
  expect(result.tanks).toContainEqual({ tank: 'freshWater.0', level_fraction: 0.47 })
  expect(result.display).toMatch(/Depth below keel 17\.4 m\..*No alarms are active\. Checked/)
  expect(bytes(result)).toBeLessThanOrEqual(1500)
})

test('what has gone quiet is named, not given, and is noted in the receipt', async () => {
  const boat = await fitted()
  const quiet = [
    'navigation.speedOverGround',
    'navigation.headingTrue',
    'electrical.batteries.house.voltage',
    'environment.inside.freezer.temperature',
  ]
  for (const path of quiet) boat.sendMeta(path, { timeout: 1 })
  boat.clock.pass(2)
  const result = await boat.status()
  expect(result.motion).toMatchObject({
    sog_kn: null,
    heading_deg: near(212.6),
    heading_ref: 'magnetic',
  })
  expect(result.quiet[0]).toBe(quiet[0])
  expect(result.display).toMatch(
    /Speed over ground stale.*house at 84% \(voltage stale\).*Gone quiet: speed over ground/,
  )
  await expect.poll(() => boat.receipts()).toHaveLength(1)
  expect(boat.receipts()[0].output_summary.stale).toEqual(
    expect.arrayContaining([quiet[0], quiet[2]]),
  )
})

test('a tachometer that was steady and has stopped is not a running engine', async () => {
  const boat = await atSea()
  for (let beat = 0; beat < 12; beat++) {
    boat.send({ 'propulsion.main.revolutions': 30, 'electrical.batteries.house.current': 40 })
    boat.clock.pass(0.2)
  }
  boat.clock.pass(62)
  boat.sail()
  expect(await boat.status()).toMatchObject({
    engines: [{ rpm: null }],
    batteries: [{ current: null }],
    display: saying('Batteries: house stale. Engines: main stale.'),
  })
})

test('a running engine’s temperature and oil pressure are given, and first if they are bad', async () => {
  const boat = await atSea()
  const engine = (values) => boat.send(under('propulsion.main', values))
  engine({ revolutions: 35, temperature: 355.15, oilPressure: 320_000 })
  expect(await boat.status()).toMatchObject({
    engines: [{ rpm: 2100, temperature_c: 82, oil_bar: 3.2 }],
    display: expect.stringMatching(
      /main at 2100 rpm 82 °C oil 3\.2 bar\. No alarms are active\. Checked/,
    ),
  })
  engine({ temperature: 377.15, oilPressure: 60_000 })
  for (const { display } of [await boat.status(), await boat.alarms()]) {
    expect(display).toMatch(
      /^Main engine is hot \(104\.0 °C\) and has low oil pressure \(0\.6 bar\)\.(?!.*No alarm)/,
    )
  }
  engine({ revolutions: 0, temperature: 293.15, oilPressure: 0 })
  expect((await boat.status()).display).toMatch(/main at 0 rpm\. No alarms are active\. Checked/)
})

test.each([
  [
    { temperature: 350, oilPressure: 300_000, runTime: 360_000 },
    /port \(no rpm\) 76\.9 °C oil 3\.0 bar/,
  ],
  [{ runTime: 360_000 }, /port \(no rpm\)/],
])('engine data without a tachometer is not denied (%#)', async (values, said) => {
  const boat = await inProcessBoat()
  boat.send(under('propulsion.port', values))
  const { display } = await boat.call('vessel_status')
  expect(display).toMatch(said)
  expect(display).not.toContain('publishes no')
})

test('whatever the sentence gives in place of the usual figure is a field too', async () => {
  const boat = await inProcessBoat()
  boat.send({
    'navigation.courseOverGroundMagnetic': 1,
    'environment.wind.angleTrueWater': -1,
    'tanks.fuel.7.currentVolume': 0.12,
    'electrical.tanks.7.name': 'Day tank',
    'propulsion.0.state': 'started',
    'propulsion.0.label': 'Yanmar',
    'environment.depth.belowKeel': 4,
  })
  boat.send({ 'environment.depth.belowKeel': 9 }, { source: 'other' })
  expect(await boat.call('vessel_status')).toMatchObject({
    motion: { cog_deg: null, cog_magnetic_deg: 57.3 },
    wind: { twd_deg: null, twa_deg: -57 },
    tanks: [{ name: 'Day tank', level_fraction: null, volume_l: 120 }],
    engines: [{ name: 'Yanmar', rpm: null, state: 'started' }],
    cautions: ['Depth below keel: sources disagree.'],
    display: saying('fuel "Day tank" at 120 L'),
  })
})

test('the emptiest bank and the tank that needs attention come first; a lost name is not a dead sensor', async () => {
  const boat = await fitted()
  await boat.restart({ empty: true })
  boat.send({
    ...FITTED_BOAT,
    'electrical.batteries.2.capacity.stateOfCharge': 0.2,
    'tanks.blackWater.0.currentLevel': 0.95,
  })
  const { batteries, tanks, quiet } = await boat.status()
  expect([batteries[0].bank, tanks[0].tank, tanks[1].tank, quiet]).toEqual([
    '2',
    'blackWater.0',
    'fuel.0',
    [],
  ])
})

test('five alarms are all given, at the cost of the tanks', async () => {
  const five = [1, 2, 3, 4, 5].map((n) => [
    `notifications.deck${n}`,
    alarm('alarm', `Hatch ${n} is open`),
  ])
  const result = await (await fitted(Object.fromEntries(five))).status()
  expect(result.alarms).toHaveLength(5)
  expect(result.display.match(/is open/g)).toHaveLength(5)
  expect(bytes(result)).toBeLessThanOrEqual(1500)
})

test('on a crowded boat in trouble, the overview keeps its size and the worst alarm', async () => {
  const many = Array.from({ length: 80 }, (_, n) => [
    [`notifications.sensor${n}`, alarm('warn', `Sensor ${n} ${'is unwell '.repeat(30)}`)],
    [`electrical.batteries.cell${n}.voltage`, 3.3],
    [`tanks.ballast.${n}.currentLevel`, 0.5],
    [`propulsion.pod${n}.revolutions`, 20],
  ])
  const boat = await fitted(Object.fromEntries(many.flat()))
  boat.send({ 'notifications.fire': alarm('emergency', 'Fire in the engine room') })
  const { search_id, alarms, ...first } = await boat.alarms()
  expect(first).toMatchObject({ count: 81, display: saying('Fire in the engine room') })
  for (let { cursor } = first; cursor !== null;) {
    const page = await boat.call('get_next_page', { search_id, cursor })
    alarms.push(...page.items)
    cursor = page.cursor
  }
  expect(new Set(alarms.map(({ path }) => path)).size).toBe(81)

  const result = await boat.status()
  expect(result.display).toMatch(/^Emergency \(fire\): "Fire.*(78|79|80) more alarms.*Position 59°/)
  expect(result.alarms[0].state).toBe('emergency')
  expect(result.omitted).toBeGreaterThan(300)
  expect(bytes(result)).toBeLessThanOrEqual(1500)
})

test('the longest path and message that there can be are still an answer', async () => {
  const path = `notifications.${'火'.repeat(230)}`
  const boat = await fitted({ [path]: alarm('emergency', '事'.repeat(999)) })
  expect(await boat.alarms()).toMatchObject({ alarms: [{ path }], display: saying('事') })
  expect((await boat.status()).alarms).toMatchObject([{ path }])
})
