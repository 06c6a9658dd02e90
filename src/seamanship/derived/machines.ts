// The boat's engines, electric drives and generators, wherever Signal K files them.
import { mapInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import { firstOf } from '../../readings/brief.ts'
import { isGenerator } from '../../readings/device-name.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { powerAt, type Power } from './power.ts'

/** The specification's branch, and the Venus plugin's two. */
const GENERATORS = ['electrical.generators', 'electrical.generator', 'electrical.genset']
const VENUS_DRIVES = 'electrical.motordrive'
export const MACHINE_INPUTS = ['propulsion', VENUS_DRIVES, ...GENERATORS]

/** Only a running engine has this much oil pressure, whatever its tachometer says. */
const RUNNING_OIL_PA = 100_000
/** A controller that is only switched on draws less than this. */
const WORKING_W = 50
const SIGNS_OF_FUEL = ['fuel.rate', 'oilPressure', 'exhaustTemperature', 'alternatorVoltage']
const RUNNING = /^(started|running|warm|cool down)/i
const STOPPED = /^(stopped|off)$/i

export interface Machine {
  readonly path: string
  /** "port engine", "generator" */
  readonly label: string
  readonly kind: 'engine' | 'electric' | 'generator'
  readonly revolutions: Reading
  readonly state: Reading
  /** What an electric drive draws, or a generator makes. */
  readonly power: Power
  /** Undefined if nothing current says whether it runs. */
  readonly isRunning: boolean | undefined
}

/** True or false by the tachometer or the machine's own word, and undefined if neither is given. */
export function runs(revolutions: unknown, state: unknown): boolean | undefined {
  if (typeof revolutions === 'number') return revolutions !== 0
  if (typeof state !== 'string') return undefined
  return RUNNING.test(state) || (STOPPED.test(state) ? false : undefined)
}

export function burnsFuel(boat: Boat, path: string): boolean {
  return SIGNS_OF_FUEL.some((name) => boat.read(`${path}.${name}`).status !== 'absent')
}

function kindAt(boat: Boat, path: string, power: Power): Machine['kind'] {
  if (path.startsWith(VENUS_DRIVES)) return 'electric'
  if (!path.startsWith('propulsion.') || isGenerator(boat, path)) return 'generator'
  const read = (name: string): Reading => boat.read(`${path}.${name}`)
  const types = ['type', 'fuel.type', 'drive.type'].map((name) => read(name).value)
  const isElectric =
    types.some((type) => typeof type === 'string' && /electric/i.test(type)) ||
    (!burnsFuel(boat, path) && power.isFitted)
  return isElectric ? 'electric' : 'engine'
}

export function machineAt(boat: Boat, path: string): Machine {
  const revolutions = firstOf(boat, `${path}.revolutions`, `${path}.engineSpeedHz`)
  const state = boat.read(`${path}.state`)
  const power = powerAt(boat, path)
  const hasOil = (currentNumber(boat.read(`${path}.oilPressure`)) ?? 0) > RUNNING_OIL_PA
  const byPower = power.watts === null ? undefined : Math.abs(power.watts) > WORKING_W
  const isRunning = hasOil || (runs(currentNumber(revolutions), state.value) ?? byPower)
  const kind = kindAt(boat, path, power)
  return { path, label: boat.labelOf(path), kind, revolutions, state, power, isRunning }
}

/** Refresh `MACHINE_INPUTS` first. */
export function machinesOf(boat: Boat): Promise<Machine[]> {
  const paths = MACHINE_INPUTS.flatMap((group) =>
    boat.childrenOf(group).map((id) => `${group}.${id}`),
  )
  return mapInSlices(paths, (path) => machineAt(boat, path))
}
