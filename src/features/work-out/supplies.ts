// The tanks or banks that a sum is about, and amounts of what they hold.
import { notUnderstood, Unanswerable } from '../../gate/verdict.ts'
import { amountOf } from '../../language/figures/index.ts'
import { resolveSubject } from '../../language/subjects/resolve.ts'
import { about } from '../../readings/fact.ts'
import { converted } from '../../seamanship/derived/banks.ts'
import { NOT_FITTED } from '../../seamanship/derived/derivation.ts'
import {
  isSupplyLevel,
  lackOfCapacity,
  mainBanks,
  suppliesAt,
  type Supply,
} from '../../seamanship/derived/supply.ts'
import { lacking, type Job } from './sum.ts'

/** A supply whose amount is known. */
export type Known = Supply & { readonly value: number }

/** "The batteries" are those that the boat lives on, and not the bow thruster's. */
function mainOf(supplies: readonly Supply[]): Supply[] {
  const main = mainBanks(supplies.flatMap(({ bank }) => bank ?? []))
  return supplies.filter(({ bank }) => !bank || main.includes(bank))
}

/** The supplies that the words name. Empty if they name some other reading. */
export async function suppliesNamed({ boat }: Job, words: string): Promise<Supply[]> {
  const found = await resolveSubject(boat, words, isSupplyLevel)
  if (!('readings' in found)) throw new Unanswerable(found.facts)
  return mainOf(await suppliesAt(boat, found.readings))
}

/** For a sum that takes just one. */
export function theOnly(job: Job, supplies: readonly Supply[]): Supply {
  const [only, other] = supplies
  if (!only) throw lacking(job, NOT_FITTED, 'no gauge shows how much that holds')
  if (!other) return only
  const choices = supplies.slice(0, 8).map(({ label }) => label)
  const say = about({ kind: 'sum', standing: 'ambiguous', choices })
  throw new Unanswerable(say.answer(`Which do you mean: ${choices.join(' or ')}?`))
}

export function known(job: Job, supply: Supply): Known {
  if (supply.value !== null) return { ...supply, value: supply.value }
  throw lacking(job, supply, supply.sentence, ...(supply.caveats ?? []))
}

export function lackingCapacity(job: Job, supply: Supply): Unanswerable {
  return lacking(job, NOT_FITTED, ...lackOfCapacity(job.boat, supply))
}

/** An amount or a rate of one kind in the supply's own measure. Null if it cannot be converted. */
export function inMeasureOf(
  supply: Supply,
  kind: Supply['measured'],
  amount: number,
): number | null {
  const { measured, full, bank } = supply
  if (kind === measured) return amount
  if (kind === 'percentage') return full === null ? null : amount * full
  if (!bank || kind === 'volume' || measured === 'volume' || measured === 'percentage') return null
  return converted(bank, { kind, amount }, measured)
}

/** An amount that the asker gave, as a share or in the supply's units. A bare number is a percentage. */
export function givenAmount(
  job: Job,
  supply: Supply,
  words: string,
): { value: number; text: string; isShare: boolean } {
  for (const kind of [
    'percentage',
    ...(supply.bank ? (['charge', 'energy'] as const) : (['volume'] as const)),
  ] as const) {
    const amount = amountOf(words, kind, job.boat.units)
    if (!amount || amount.value < 0 || (kind === 'percentage' && amount.value > 1)) continue
    const value = inMeasureOf(supply, kind, amount.value)
    if (value === null) throw lackingCapacity(job, supply)
    return { value, text: amount.text, isShare: kind === 'percentage' }
  }
  throw notUnderstood(words, `an amount for the ${supply.label}`)
}
