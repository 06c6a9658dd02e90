// A tank, all the tanks of a kind, or a battery bank, as an amount that is used up or filled.
import { doubtAboutCapacity } from '../../readings/battery-capacity.ts'
import type { Boat } from '../../readings/boat.ts'
import type { MaybeSentence } from '../../readings/fact.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { bankAt, BANKS, converted, leftIn, storeOf, type Bank } from './banks.ts'
import { asFarAsSeen, faultOf, withheld, worked, type Figure } from './derivation.ts'
import { capacityAdvice, tankAt, tankKinds, type Tank, type TankKind } from './tanks.ts'

export const SUPPLY_INPUTS = ['tanks', BANKS]

const TANK =
  /^(?:derived\.)?tanks\.([^.]+)\.(?:total|([^.]+)\.(?:currentLevel|currentVolume|remaining|volume))$/
const BANK =
  /^(?:electrical|derived)\.batteries\.([^.]+)\.(?:capacity\.)?(?:stateOfCharge|remaining|\w+Remaining|timeTo\w+)$/
/** A bare number within this share of a bank's voltage may be meant as one. */
const NEAR_VOLTAGE = 0.15
const HOUSE = /house|service|domestic/i
const WASTE = ['blackWater', 'wasteWater']

/** Its `value` is what it holds. Without one, its `sentence` is a clause that says why. */
export interface Supply extends Figure {
  /** "fresh water", "house battery" */
  readonly label: string
  /** Words or a path by which the record knows it. */
  readonly subject: string
  /** It is a percentage where the gauge works, but the capacity is not known. */
  readonly measured: 'volume' | 'charge' | 'energy' | 'percentage'
  readonly full: number | null
  /** What is left when it counts as empty. */
  readonly floor: number
  /** Signal K's name for what the tanks hold, such as `fuel`. */
  readonly kind?: string
  readonly tanks?: readonly Tank[]
  readonly bank?: Bank
}

export const isWaste = ({ kind = '' }: Supply): boolean => WASTE.includes(kind)

/** Whether a reading tells how much a tank or a bank holds. */
export const isSupplyLevel = ({ path }: Reading): boolean => TANK.test(path) || BANK.test(path)

function byGauge(gauge: Reading, share: number): Figure & Pick<Supply, 'measured' | 'full'> {
  return { ...worked(share, [gauge]), measured: 'percentage', full: 1 }
}

const holding = (
  amount: number,
  from: readonly Reading[],
  ...caveats: MaybeSentence[]
): Figure => ({
  ...worked(amount, from),
  caveats,
})

function ofTank(tank: Tank): Supply {
  const { label, path: subject, kind, amount, from, level, capacity, lack } = tank
  const supply = {
    label,
    subject,
    kind,
    tanks: [tank],
    floor: 0,
    measured: 'volume',
    full: capacity,
  } as const
  if (amount !== null) return { ...supply, ...holding(amount, from, tank.caveat) }
  const share = currentNumber(level)
  return {
    ...supply,
    ...(share === null ? withheld(from[0] ?? level, lack) : byGauge(level, share)),
  }
}

export function supplyOfKind(
  boat: Boat,
  { label, tanks, total, capacity, caveats }: TankKind,
): Supply {
  const { amount, from, lack } = total
  const [first, second] = tanks
  if (first && !second && amount === null) return { ...ofTank(first), label }
  const advice = capacityAdvice(boat, tanks)
  const uncounted = lack && `Not all the ${label} is counted: ${lack}.`
  const figure =
    amount === null
      ? withheld(total, lack, advice)
      : asFarAsSeen(boat, holding(amount, from, uncounted, ...caveats, advice))
  const supply = { label, subject: label, kind: first?.kind ?? '', tanks, floor: 0 }
  return { ...figure, ...supply, measured: 'volume', full: capacity, isPartial: lack !== '' }
}

export function supplyOfBank(boat: Boat, bank: Bank): Supply {
  const supply = { label: bank.label, subject: bank.path, bank, floor: 0 }
  const [left, share] = [leftIn(boat, bank), currentNumber(bank.charge)]
  if ('why' in left) {
    if (share !== null) return { ...supply, ...byGauge(bank.charge, share) }
    const why = `the ${bank.label}’s state of charge ${faultOf(boat, bank.charge)}`
    return { ...supply, ...withheld(bank.charge, why), measured: 'percentage', full: 1 }
  }
  const limit = storeOf(boat, bank, 'dischargeLimit')
  return {
    ...supply,
    ...holding(left.amount, left.from, doubtAboutCapacity(left.reading, left.amount, boat)),
    measured: left.kind,
    full: left.full,
    floor: (limit && converted(bank, limit, left.kind)) ?? 0,
  }
}

/** "fuel tanks", "holding tank", "house battery" */
export function holderOf({ label, tanks = [] }: Supply): string {
  return tanks.length > 1 ? `${label} tanks` : (tanks[0]?.label ?? label)
}

/** "Is the battery above 12" is about its voltage more likely than its percentage. */
export function mayBeVolts(voltage: Reading, number: number): boolean {
  return Math.abs(number / (currentNumber(voltage) ?? NaN) - 1) < NEAR_VOLTAGE
}

/** The house banks, or else those with the fullest set of gauges. */
export function mainBanks(banks: readonly Bank[]): readonly Bank[] {
  const isFitted = ({ status }: Reading): boolean => status !== 'absent'
  const choices = [
    banks.filter(({ names }) => names.some((name) => HOUSE.test(name))),
    banks.filter(({ charge, current }) => isFitted(charge) && isFitted(current)),
    banks.filter(({ charge }) => isFitted(charge)),
  ]
  return choices.find((some) => some.length > 0) ?? banks
}

/** To follow "cannot be worked out:", for a sum that needs more than a percentage. */
export function lackOfCapacity(boat: Boat, supply: Supply): [why: string, remedy: string] {
  return [`the capacity of the ${holderOf(supply)} is not known`, `Give it ${boat.whereToSettle}.`]
}

/** The supplies whose levels these readings are. All the tanks of a kind make one. */
export async function suppliesAt(boat: Boat, readings: readonly Reading[]): Promise<Supply[]> {
  await boat.refresh(...SUPPLY_INPUTS)
  const banks = new Set(readings.flatMap(({ path }) => BANK.exec(path)?.[1] ?? []))
  const named = readings.map(({ path }) => TANK.exec(path)?.slice(1) ?? [])
  const isNamed = (tank: Tank): boolean => named.some(([kind, id]) => tank.id === `${kind}.${id}`)
  const whole = (named.some(([kind]) => kind) ? await tankKinds(boat) : []).filter(
    ({ id, tanks }) => named.some(([kind, one]) => kind === id && !one) || tanks.every(isNamed),
  )
  const others = named.flatMap(([kind, id]) =>
    kind && id && !whole.some(({ tanks }) => tanks[0]?.kind === kind) ? tankAt(boat, kind, id) : [],
  )
  return [
    ...whole.map((kind) => supplyOfKind(boat, kind)),
    ...new Map(others.map((tank) => [tank.path, ofTank(tank)])).values(),
    ...[...banks].map((id) => supplyOfBank(boat, bankAt(boat, id))),
  ]
}
