// What the overview's lists add up to, in few words. `read_sensor` has the full sentences.
import { mapInSlices } from '../../base/slices.ts'
import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { banksOf } from '../../seamanship/derived/banks.ts'
import { timeUntil } from '../../seamanship/derived/batteries.ts'
import { roughly, type Figure } from '../../seamanship/derived/derivation.ts'
import { enduranceOf } from '../../seamanship/derived/motoring.ts'
import { solarTotal } from '../../seamanship/derived/solar.ts'
import { tankKinds, type TankKind } from '../../seamanship/derived/tanks.ts'
import { ago } from '../../readings/notation.ts'

const MAX_TOTALS = 6
/** A bank that runs out sooner than this is said before the fuel. */
const SOON_S = 12 * 3600

function ageOf({ from }: Pick<Figure, 'from'>): string {
  const dated = from.find(({ isDated }) => isDated)
  return dated ? ` (${ago(dated.ageMs)})` : ''
}

const seen = (boat: Boat): string => (boat.isFilteredUnseen ? ' (as this login sees it)' : '')

function contents(boat: Boat, { label, total, hasSuspect }: TankKind): string {
  const amount = boat.units.of('volume', total.amount ?? 0)
  const bounded =
    total.lack || hasSuspect
      ? `at least ${amount} (not all counted)`
      : `total ${amount}${seen(boat)}`
  return `${capitalise(label)} ${bounded}${ageOf(total)}`
}

async function fuelTotal(boat: Boat, fuel: TankKind): Promise<string> {
  const { value, burn, bound, isIdling } = await enduranceOf(boat)
  if (value === null || burn === undefined) return `${contents(boat, fuel)}.`
  return `${contents(boat, fuel)}, ${bound ?? ''} ${roughly(value)} at ${boat.units.of('flow', burn)}${isIdling ? ' (idling)' : ''}, no reserve.`
}

/** The bank that will be empty first. */
async function firstEmpty(boat: Boat): Promise<{ seconds: number; text: string } | undefined> {
  const times = await mapInSlices(await banksOf(boat), (bank) => {
    const time = timeUntil(boat, bank, 'empty')
    if (time.value === null) return []
    const doubt = time.isUnitAssumed ? ', or far longer: its capacity’s unit is unclear' : ''
    const text = `${capitalise(bank.label)} lasts about ${roughly(time.value)} at this load${ageOf(time)}${doubt}.`
    return { seconds: time.value, text }
  })
  return times.flat().sort((a, b) => a.seconds - b.seconds)[0]
}

async function solar(boat: Boat): Promise<string | false> {
  const power = await solarTotal(boat, 'power')
  if (power.value === null) return false
  return `Solar ${power.isPartial ? 'at least ' : ''}${boat.units.of('power', power.value)}${seen(boat)}${ageOf(power)}.`
}

/** The most useful first. */
export async function totalsOf(boat: Boat): Promise<string[]> {
  const kinds = (await tankKinds(boat)).filter(({ total }) => total.amount !== null)
  const fuel = kinds.find(({ id }) => id === 'fuel')
  const others = kinds.filter((kind) => kind !== fuel && (kind.tanks.length > 1 || kind.hasSuspect))
  const bank = await firstEmpty(boat)
  const endurance = [fuel && (await fuelTotal(boat, fuel)), bank?.text]
  if (bank && bank.seconds < SOON_S) endurance.reverse()
  return [...endurance, ...others.map((kind) => `${contents(boat, kind)}.`), await solar(boat)]
    .filter((text) => typeof text === 'string')
    .slice(0, MAX_TOTALS)
}
