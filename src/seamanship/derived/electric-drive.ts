// How long an electric drive's batteries last.
import type { Boat } from '../../readings/boat.ts'
import { currentNumber } from '../../readings/reading.ts'
import { banksOf, converted, leftIn, type Bank } from './banks.ts'
import { timeUntil } from './batteries.ts'
import { NO_FIGURE, NOT_FITTED, roughly, withheld, worked, type Figure } from './derivation.ts'
import { burnsFuel, machinesOf, type Machine } from './machines.ts'

const NAMED_FOR_DRIVING = /motor|propuls|traction|drive/i
/** No bank for lights and pumps alone stands this high. */
const DRIVING_V = 40
/** A 12 V "motor battery" only starts a diesel. */
const STARTER_V = 18

export interface ElectricDrive {
  readonly motors: readonly Machine[]
  /** The banks that feed the motors. Empty if that cannot be told. */
  readonly banks: readonly Bank[]
}

/** Undefined unless electric motors drive the boat. Refresh `MACHINE_INPUTS`, `BANKS` and `tanks` first. */
export async function electricDriveOf(boat: Boat): Promise<ElectricDrive | undefined> {
  const [machines, all] = [await machinesOf(boat), await banksOf(boat)]
  const gauged = all.filter(({ charge }) => charge.status !== 'absent')
  const above = (volts: number): Bank[] =>
    gauged.filter(({ voltage }) => Number(voltage.value ?? voltage.lastValue) > volts)
  const named = above(STARTER_V).filter(({ names }) =>
    names.some((name) => NAMED_FOR_DRIVING.test(name)),
  )
  const driving = named.length > 0 ? named : above(DRIVING_V)
  // A motor that gives only its speed is known by its bank, on a boat with no sign of fuel.
  const isFuelless =
    driving.length > 0 &&
    boat.childrenOf('tanks.fuel').length === 0 &&
    !machines.some(({ path, kind }) => kind !== 'generator' && burnsFuel(boat, path))
  const motors = machines.filter(
    ({ kind }) => kind === 'electric' || (isFuelless && kind === 'engine'),
  )
  if (motors.length === 0) return undefined
  return { motors, banks: driving.length === 0 && gauged.length === 1 ? gauged : driving }
}

/** Joules in all the banks, or null if one of them cannot tell. */
function energyIn(boat: Boat, banks: readonly Bank[]): number | null {
  let joules = 0
  for (const bank of banks) {
    const left = leftIn(boat, bank)
    const energy = 'why' in left ? null : converted(bank, left, 'energy')
    if (energy === null) return null
    joules += energy
  }
  return joules
}

/**
 * Seconds of motoring: until the first bank is empty, and never more than the motors' own draw allows,
 * since solar or a generator may stop. Where there is no figure, `sentence` is a clause that says why.
 */
export function driveTimeOf(
  boat: Boat,
  { motors, banks }: ElectricDrive,
): Figure & { assumes?: string } {
  if (banks.length === 0) return withheld(NOT_FITTED, 'nothing says which battery feeds the motor')
  if (!motors.some(({ isRunning }) => isRunning)) {
    const gauges = motors.flatMap(({ revolutions, power }) => [revolutions, ...power.from])
    return withheld(
      gauges.find(({ status }) => status === 'ok') ?? NO_FIGURE,
      'no motor is running',
    )
  }
  const watts = motors.reduce((sum, { power }) => sum + Math.abs(power.watts ?? 0), 0)
  const joules = energyIn(boat, banks)
  const times = banks.map((bank) => ({ bank, time: timeUntil(boat, bank, 'empty') }))
  const isBlind = times.some(({ bank }) => currentNumber(bank.charge) === null)
  const estimates = times.flatMap(({ bank, time }) =>
    time.value === null
      ? []
      : [{ seconds: time.value, until: `until the ${bank.label} is empty at this load`, time }],
  )
  if (joules !== null && watts > 0) {
    const until = `${boat.units.of('energy', joules)} at ${boat.units.of('power', watts)}`
    const from = [
      ...banks.map(({ charge }) => charge),
      ...motors.flatMap(({ power }) => power.from),
    ]
    estimates.push({ seconds: joules / watts, until, time: worked(joules / watts, from) })
  }
  const [least] = estimates.sort((a, b) => a.seconds - b.seconds)
  if (!least || isBlind)
    return withheld(NO_FIGURE, 'the motor’s battery has no known time to empty')
  const { seconds, until, time } = least
  const assumes = `${until}, with no reserve`
  const sentence = `The battery lasts about ${roughly(seconds)} of motoring: ${assumes}.`
  const doubts = times.find((each) => each.time.isUnitAssumed)?.time.caveats ?? time.caveats ?? []
  return { ...worked(seconds, time.from, sentence, ...doubts), assumes }
}
