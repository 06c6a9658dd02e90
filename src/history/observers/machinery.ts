import { NEVER } from '../../base/clock.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import type { EventKind } from '../event.ts'
import { isSwitch, switchState } from '../kept.ts'
import { Room } from '../room.ts'
import { SwitchMeter } from '../switch-meter.ts'
import type { Observer, ObserverContext } from './observer.ts'

const ENGINE = /^propulsion\.([^.]+)\.(state|revolutions)$/
const MAX_SWITCHES = 100
/** A switch is sent only when it changes, so its last state holds only while the bus is alive. */
const DEAD_BUS_MS = 5 * MINUTE_MS

interface Machine {
  meter: SwitchMeter
  path: string
  /** Whether it is on, if that is known, and the reading that says so. */
  judge(now: number): [state: number | undefined, reading: Reading]
  /** Undefined for a switch whose changes are no news. */
  kind(reading: Reading): EventKind | undefined
}

/** Meters switches, pumps and engines, and notes the runs of the last two. */
export function observeMachinery(context: ObserverContext): Observer {
  const { index, events, boat, addMeter, onReport } = context
  const room = new Room(MAX_SWITCHES)
  const machines = new Map<string, Machine>()

  const switchAt = (path: string): Omit<Machine, 'meter'> => ({
    path,
    judge(now) {
      const reading = boat().read(path)
      const busQuietMs = index.instrumentsHeardAt === NEVER ? 0 : now - index.instrumentsHeardAt
      const quietMs = Math.min(busQuietMs, reading.ageMs ?? Infinity)
      return [quietMs < DEAD_BUS_MS ? switchState(reading.value) : undefined, reading]
    },
    kind: (reading) => (/pump|bilge/i.test(boat().labelOf(reading)) ? 'pump' : undefined),
  })

  const engineAt = (branch: string): Omit<Machine, 'meter'> => ({
    path: `${branch}.state`,
    judge() {
      const [speed, state] = [boat().read(`${branch}.revolutions`), boat().read(`${branch}.state`)]
      const turning = currentNumber(speed)
      if (turning !== null) return [turning === 0 ? 0 : 1, speed]
      // An engine's gateway dies with the ignition, and leaves "started" behind.
      const said = switchState(state.value)
      const isLeftOver =
        said === 1 &&
        (speed.ageMs ?? Infinity) <= (state.ageMs ?? Infinity) + 5000 &&
        speed.status === 'stale' &&
        !speed.remembered
      return said === undefined || isLeftOver
        ? [undefined, speed.status === 'absent' ? state : speed]
        : [said, state]
    },
    kind: () => 'engine',
  })

  function check(machine: Machine, now: number): void {
    const { meter, path } = machine
    const [state, reading] = machine.judge(now)
    const before = meter.state
    if (state !== undefined) meter.origin = { path: reading.path, source: reading.source }
    if (state === before) return
    meter.set(state, now)
    const kind = machine.kind(reading)
    if (!kind) return
    if (state !== 1) {
      const wentSilent = state === undefined
      events.end(
        { kind, subject: path },
        {
          wentSilent,
          agoMs: wentSilent && kind === 'engine' ? (reading.ageMs ?? 0) : 0,
        },
      )
      return
    }
    events.begin({
      kind,
      subject: path,
      origins: [meter.origin],
      wasFound: before === undefined,
    })
  }

  return {
    meet({ path }, now) {
      const engine = ENGINE.exec(path)?.[1]
      if (engine === undefined && !isSwitch(path)) return
      const made = engine === undefined ? switchAt(path) : engineAt(`propulsion.${engine}`)
      let machine = machines.get(made.path)
      if (!machine) {
        if (!room.admits(made.path)) {
          context.turnAway(made.path)
          return
        }
        machines.set(made.path, (machine = { ...made, meter: new SwitchMeter(made.path) }))
        addMeter(machine.meter)
      }
      const met = machine
      check(met, now)
      onReport(path, (value, _source, at) => {
        const state = typeof value === 'number' ? Number(value !== 0) : switchState(value)
        if (state !== met.meter.state) check(met, at)
      })
    },

    look(now) {
      for (const machine of machines.values()) check(machine, now)
    },
  }
}
