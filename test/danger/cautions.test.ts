// A figure that is true, and would still reassure if it were heard alone.
import { expect, test } from 'vitest'
import { restrictedCaller } from '../boat/in-process.ts'
import { saying } from '../tools/aboard.ts'
import { ALL_CLEAR, alarm, atSea, off, place } from './scene.ts'

test('a reading is told with the alarms on its equipment, and with no others', async () => {
  const boat = await atSea()
  boat.send({
    'electrical.switches.bilgePump.state': 0,
    'electrical.batteries.house.capacity.stateOfCharge': 0.95,
    'electrical.batteries.starter.voltage': 12.7,
    'environment.depth.belowKeel': 0.4,
    'propulsion.port.temperature': 368,
    'propulsion.starboard.temperature': 353,
    'notifications.bilge.highWater': alarm('alarm', 'High water'),
    'notifications.electrical.batteries.house.voltage': alarm('alarm', 'Low voltage'),
    'notifications.environment.depth.belowKeel': alarm('warn', 'Shallow'),
    'notifications.propulsion.port.overTemperature': alarm('emergency', 'Too hot'),
  })
  for (const [tool, args, said] of [
    ['read_sensor', { path: 'is the bilge pump running' }, /^Alarm.*High water.*switch is off/],
    ['read_sensor', { path: 'engine temperature' }, /^Emergency.*Too hot.*94.9 °C/],
    ['get_subtree', { path: 'propulsion.port' }, /^Emergency.*Too hot/],
    ['battery_state', {}, /95%.*Alarm.*Low voltage/],
    ['depth_state', {}, /^Depth below keel is 0.4 m.*Warning.*Shallow/],
    ['read_sensor', { path: 'sensors.depth' }, /^Depth below keel is 0.4 m.*Warning.*Shallow/],
    ['read_sensor', { path: 'starboard engine temperature' }, /^Starboard engine [^"]*°C\.$/],
    ['battery_state', { bank: 'starter' }, /^Starter battery: 12.70 V\.$/],
  ]) {
    expect.soft((await boat.call(tool, args)).display).toMatch(said)
  }

  const caller = restrictedCaller((path) => path.startsWith('notifications'))
  expect((await boat.call('battery_state', {}, { caller })).display).not.toContain('Low voltage')
  boat.send({ 'notifications.bilge.highWater': alarm('normal', 'Dry') })
  expect((await boat.read('bilge pump')).display).toBe('Bilge pump switch is off.')
})

test('what needs no alarm to be wrong is told with the reading too', async () => {
  const boat = await atSea(1)
  boat.send({ 'design.draft': { maximum: 1.9 } }, { source: 'defaults' })
  boat.send({
    'environment.depth.belowSurface': 1.7,
    'propulsion.main.temperature': 377.15,
    'navigation.anchor.position': place(off(-0.05)),
    'navigation.anchor.maxRadius': 50,
  })
  for (const [words, said] of [
    ['depth', /^The keel may be touching.*1.7 m/],
    ['depth below keel', /^The keel may be touching.*Depth below keel is -0.2 m, derived/],
    ['is the engine overheating', /Main engine is hot/],
    ['anchor', /may be dragging/],
    ['are we holding', /^The boat is outside/],
  ]) {
    expect.soft((await boat.read(words)).display).toMatch(said)
  }
})

test('a battery that is nearly flat gets no all-clear', async () => {
  const boat = await atSea()
  boat.send({ 'electrical.batteries.house.capacity.stateOfCharge': 0.03 })
  for (const { display } of [await boat.alarms(), await boat.status()])
    expect(display).toMatch(/^House battery is nearly flat \(3%\)(?!.*No alarm)/)
  boat.send({ 'electrical.batteries.house.capacity.stateOfCharge': 0.3 })
  expect((await boat.alarms()).display).toMatch(ALL_CLEAR)
})

test('a ship that is about to hit us comes before a distant beacon', async () => {
  const boat = await atSea()
  boat.hear(974000001, { at: off(30), sog: 0, cog: 0 })
  boat.hear(235000001, { name: 'BIG', at: off(4), sog: 18, cog: 180 })
  expect(await boat.kinds()).toEqual(['distress', 'collision'])
  boat.clock.pass(525)
  boat.sail()
  boat.hear(235000001, { name: 'BIG', at: off(0.5), sog: 18, cog: 180 })
  for (const display of await boat.told()) expect(display).toMatch(/^Collision risk.*Distress/)
})

test('words of danger point to get_active_alarms, and deny nothing', async () => {
  const boat = await atSea()
  for (const words of [
    'mayday',
    'collision risk',
    'pan pan',
    'is there a fire',
    'is anything wrong',
    'are we going to hit anything',
  ]) {
    const { value, display } = await boat.read(words)
    expect.soft([value, display]).toEqual([null, saying('Call get_active_alarms')])
    expect.soft(display).not.toMatch(/not available|publishes nothing|not recognised/)
  }
  expect((await boat.read('man overboard')).display).toContain('does not mean that all are aboard')
})
