// What drives the boat, and how fast it is used up under way.
import type { Boat } from '../../readings/boat.ts'
import { UNITS } from '../../readings/unit-table.ts'
import { converted } from '../../seamanship/derived/banks.ts'
import { burnOf } from '../../seamanship/derived/burn.ts'
import { faultOf, NO_FIGURE, NOT_FITTED } from '../../seamanship/derived/derivation.ts'
import {
  driveTimeOf,
  electricDriveOf,
  type ElectricDrive,
} from '../../seamanship/derived/electric-drive.ts'
import { supplyOfBank, supplyOfKind, type Supply } from '../../seamanship/derived/supply.ts'
import { tankKinds } from '../../seamanship/derived/tanks.ts'
import { ownFlow } from './flow.ts'
import { lacking, type Input, type Job } from './sum.ts'
import { known, lackingCapacity, suppliesNamed, theOnly, type Known } from './supplies.ts'

const GIVE_BURN = 'Give a burn, such as "at 4 litres an hour".'

export interface Drive {
  readonly supply: Known
  /** What she uses of it each second, as she is going now. */
  use(): Input | Promise<Input>
  /** Whether going faster uses it faster. The house bank of a boat under sail does not care. */
  readonly isMotor: boolean
}

async function fuelBurn(job: Job): Promise<Input> {
  const burn = await burnOf(job.boat)
  if (burn.value === null) throw lacking(job, burn, burn.sentence, GIVE_BURN)
  if (burn.isIdling) throw lacking(job, NO_FIGURE, 'the engine is at idle or in neutral', GIVE_BURN)
  return { value: burn.value, text: burn.text ?? '', from: burn.from, caveats: [burn.caution] }
}

/** The banks of an electric drive together, in joules. */
function storeOfDrive(job: Job, { banks }: ElectricDrive): Known {
  const { boat } = job
  const each = banks.map((bank) => {
    const supply = known(job, supplyOfBank(boat, bank))
    if (supply.measured !== 'charge' && supply.measured !== 'energy')
      throw lackingCapacity(job, supply)
    const joules = converted(bank, { kind: supply.measured, amount: 1 }, 'energy')
    if (joules === null)
      throw lacking(job, bank.voltage, `the ${bank.label}’s voltage ${faultOf(boat, bank.voltage)}`)
    return { supply, joules }
  })
  const [first] = each
  if (!first) throw lacking(job, NOT_FITTED, 'nothing says which battery feeds the motor')
  const total = (of: (supply: Known) => number | null): number =>
    each.reduce((sum, { supply, joules }) => sum + (of(supply) ?? NaN) * joules, 0)
  return {
    ...first.supply,
    label: each.length > 1 ? 'motor batteries' : first.supply.label,
    measured: 'energy',
    value: total(({ value }) => value),
    floor: total(({ floor }) => floor),
    full: total(({ full }) => full) || null,
    from: each.flatMap(({ supply }) => supply.from),
    caveats: each
      .flatMap(({ supply }) => supply.caveats ?? [])
      .filter(Boolean)
      .slice(0, 1),
  }
}

function electric(job: Job, drive: ElectricDrive): Drive {
  const supply = storeOfDrive(job, drive)
  job.boat.units.prefer('energy', UNITS.kilowattHour)
  job.boat.units.prefer('power', UNITS.kilowatt)
  const use = (): Input => {
    const time = driveTimeOf(job.boat, drive)
    if (!time.value) throw lacking(job, time, time.sentence, 'Give a draw, such as "at 3 kW".')
    const value = (supply.value - supply.floor) / time.value
    // With several banks, that is no draw that a meter shows.
    const isOne = drive.banks.length === 1
    return {
      value,
      text: `the present ${isOne ? job.boat.units.of('power', value) : 'load'}`,
      from: time.from,
      caveats: [!isOne && 'That goes by the battery that will be empty first.'],
    }
  }
  return { supply, use, isMotor: true }
}

async function fuelOf(boat: Boat): Promise<Supply[]> {
  const fuel = (await tankKinds(boat)).find(({ id }) => id === 'fuel')
  return fuel ? [supplyOfKind(boat, fuel)] : []
}

/** The supply that the asker names, or else the fuel, or else the batteries of an electric drive. */
export async function driveOf(job: Job): Promise<Drive> {
  const { boat, inputs } = job
  const motors = await electricDriveOf(boat)
  const supplies =
    inputs.subject === undefined ? await fuelOf(boat) : await suppliesNamed(job, inputs.subject)
  const isForBanks =
    inputs.subject === undefined ? supplies.length === 0 : supplies.some(({ bank }) => bank)
  if (motors && isForBanks) return electric(job, motors)
  if (supplies.length === 0)
    throw lacking(job, NOT_FITTED, `a fuel tank’s level ${faultOf(boat, boat.read('tanks.fuel'))}`)
  const supply = known(job, theOnly(job, supplies))
  if (supply.measured === 'percentage') throw lackingCapacity(job, supply)
  if (supply.kind === 'fuel') return { supply, use: () => fuelBurn(job), isMotor: true }
  const use = async (): Promise<Input> => {
    const flow = await ownFlow(job, supply, { isLasting: true })
    if (flow.value < 0 && !flow.isHopeful) return { ...flow, value: -flow.value }
    throw lacking(
      job,
      NO_FIGURE,
      `nothing shows how fast the ${supply.label} is used`,
      'Give a rate.',
    )
  }
  return { supply, use, isMotor: false }
}
