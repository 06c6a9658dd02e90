import { expect, it } from 'vitest'
import { countingSleep } from '../../src/bridge/waking-clock.ts'
import { handClock } from '../support/clock.ts'

it('a laptop’s sleep counts towards a value’s age, and a step of its wall clock does not', () => {
  const machine = handClock()
  const clock = countingSleep(machine)
  const start = clock.now()

  machine.pass(5)
  machine.sleep(3600)
  expect(clock.now() - start).toBe(3_605_000)
  for (const years of [12, -30]) {
    machine.step(years)
    expect(clock.now() - start).toBe(3_605_000)
  }
})
