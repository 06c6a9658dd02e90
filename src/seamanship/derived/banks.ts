import { mapInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import { firstOf } from '../../readings/brief.ts'
import { absent, currentNumber, type Reading } from '../../readings/reading.ts'
import { UNITS } from '../../readings/unit-table.ts'
import { faultOf, NOT_FITTED, type Cause, type Thing } from './derivation.ts'
import { nameAt } from './total.ts'

export const BANKS = 'electrical.batteries'

const SIZES = new Map<string | null, { kind: Store['kind']; factor: number }>([
  ['J', { kind: 'energy', factor: 1 }],
  ['Wh', { kind: 'energy', factor: UNITS.wattHour.size }],
  ['kWh', { kind: 'energy', factor: UNITS.kilowattHour.size }],
  ['C', { kind: 'charge', factor: 1 }],
  ['Ah', { kind: 'charge', factor: UNITS.ampHour.size }],
])

export interface Bank extends Thing {
  readonly path: string
  /** "house battery" */
  readonly label: string
  /** What the owner calls it. */
  readonly name: string | undefined
  readonly charge: Reading
  readonly voltage: Reading
  readonly current: Reading
}

/** What a bank holds: joules of energy, or coulombs of charge, whichever the boat publishes. */
export interface Store {
  readonly kind: 'energy' | 'charge'
  readonly amount: number
  readonly reading: Reading
}

export function bankAt(boat: Boat, id: string): Bank {
  const path = `${BANKS}.${id}`
  const name = nameAt(boat, path)
  return {
    id,
    path,
    label: boat.labelOf(path),
    name,
    names: name === undefined ? [id] : [id, name],
    charge: firstOf(boat, `${path}.capacity.stateOfCharge`, `${path}.stateOfCharge`),
    voltage: boat.read(`${path}.voltage`),
    current: boat.read(`${path}.current`),
  }
}

export function banksOf(boat: Boat): Promise<Bank[]> {
  return mapInSlices(boat.childrenOf(BANKS), (id) => bankAt(boat, id))
}

/** One of a bank's `capacity` figures. The reading already tells joules from coulombs. */
export function storeOf(boat: Boat, { id }: Bank, name: string): Store | undefined {
  const reading = boat.read(`${BANKS}.${id}.capacity.${name}`)
  const value = currentNumber(reading)
  const size = SIZES.get(reading.unit)
  if (value === null || value < 0 || !size) return undefined
  return { kind: size.kind, amount: value * size.factor, reading }
}

/** An amount in another kind of unit, at the bank's present voltage. Null if that is not known. */
export function converted(
  { voltage }: Bank,
  { kind, amount }: Omit<Store, 'reading'>,
  wanted: Store['kind'],
): number | null {
  if (kind === wanted) return amount
  const volts = currentNumber(voltage)
  if (!volts) return null
  return wanted === 'energy' ? amount * volts : amount / volts
}

/** What is left in a bank, or why that is unknown. `reading` is the capacity that it comes from. */
export type Left =
  | (Store & { full: number | null; from: Reading[]; basis: string })
  | { cause: Cause; why: string }

/** The capacity that the owner has given. No reading stands behind it. */
export function givenCapacity(boat: Boat, { path }: Bank): Store | undefined {
  const { capacity, energy } = boat.particulars.devices.get(path) ?? {}
  const reading = absent(path)
  if (capacity !== undefined) return { kind: 'charge', amount: capacity, reading }
  return energy === undefined ? undefined : { kind: 'energy', amount: energy, reading }
}

export function publishedCapacity(boat: Boat, bank: Bank): Store | undefined {
  return ['actual', 'nominal'].map((name) => storeOf(boat, bank, name)).find((size) => size?.amount)
}

export function capacityOf(boat: Boat, bank: Bank): Store | undefined {
  return givenCapacity(boat, bank) ?? publishedCapacity(boat, bank)
}

/** The state of charge times the owner's capacity, or the monitor's own figure, or Signal K's capacity. */
export function leftIn(boat: Boat, bank: Bank): Left {
  const fraction = currentNumber(bank.charge)
  const full = capacityOf(boat, bank)
  const isGiven = givenCapacity(boat, bank) !== undefined && fraction !== null
  const own = storeOf(boat, bank, 'remaining')
  if (own && !isGiven) {
    const whole = fraction ? own.amount / fraction : full && converted(bank, full, own.kind)
    return { ...own, full: whole ?? null, from: [own.reading], basis: 'by its own monitor' }
  }
  if (!full) {
    const remaining = boat.read(`${BANKS}.${bank.id}.capacity.remaining`)
    if (remaining.status === 'absent')
      return { cause: NOT_FITTED, why: 'its capacity is not known' }
    return { cause: remaining, why: `its monitor ${faultOf(boat, remaining)}` }
  }
  if (fraction === null) {
    return { cause: bank.charge, why: `its state of charge ${faultOf(boat, bank.charge)}` }
  }
  const { kind, amount, reading } = full
  const basis = `from ${boat.units.of('percentage', fraction)} of its ${boat.units.of(kind, amount)}`
  return { kind, amount: fraction * amount, reading, full: amount, from: [bank.charge], basis }
}
