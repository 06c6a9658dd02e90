// One side of a comparison: a reading now, what a tank or a bank holds, or a figure over a period.
import type { Boat } from '../../readings/boat.ts'
import { about, inRole, standingOf, type Fact } from '../../readings/fact.ts'
import { ago, signedAngle } from '../../readings/notation.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { siUnitOf, type Measured } from '../../readings/units.ts'
import { isSided, valueText } from '../../readings/value-text.ts'
import { caveatsOf } from '../../seamanship/derived/derivation.ts'
import type { Supply } from '../../seamanship/derived/supply.ts'

export interface Side {
  /** "true wind speed", "solar yield yesterday" */
  readonly label: string
  readonly subject: string | undefined
  /** In SI. */
  readonly value: number
  readonly measured: Measured
  readonly text: string
  /** For a figure over a period, its name in a chart. */
  readonly period?: string | undefined
  /** The true figure may be higher than this, or lower. */
  readonly mayBe?: 'higher' | 'lower' | 'either' | undefined
  /** Its caveats and details. */
  readonly facts: readonly Fact[]
}

/** Where there is no figure, the facts say why. */
export type MaybeSide = Side | { readonly label: string; readonly facts: readonly Fact[] }

export const isKnown = (side: MaybeSide): side is Side => 'value' in side

export const unitOf = ({ measured }: Side): string | null => siUnitOf(measured)

/** Heel and wind angle go by their size, whichever side they are on. */
export function sideOfReading(boat: Boat, reading: Reading): MaybeSide {
  const [label, facts, value] = [
    boat.labelOf(reading),
    boat.factsOf(reading),
    currentNumber(reading),
  ]
  if (value === null) return { label, facts }
  const age = reading.isDated && !reading.facts && `The ${label} is from ${ago(reading.ageMs)}.`
  return {
    label,
    subject: reading.path,
    value: isSided(reading) ? Math.abs(reading.unit === 'rad' ? signedAngle(value) : value) : value,
    measured: reading,
    text: valueText(reading, value, boat.units),
    mayBe: reading.isPartial ? 'higher' : undefined,
    facts: [
      ...about({ kind: 'comparison', subject: reading.path }).caveat(age),
      ...facts.filter(({ role }) => role !== 'answer'),
      // A derived reading's own answer says what it rests on.
      ...inRole(reading.isPartial ? 'caveat' : 'detail', reading.facts?.slice(0, 1) ?? []),
    ],
  }
}

export function sideOfSupply(boat: Boat, supply: Supply): MaybeSide {
  const { subject, value, measured, isPartial, tanks = [] } = supply
  const label = tanks.length > 1 ? `total ${supply.label}` : supply.label
  const say = about({ kind: 'comparison', subject, label, standing: standingOf(supply) })
  if (value === null)
    return {
      label,
      facts: say.answer(`The amount of ${supply.label} is unknown: ${supply.sentence}.`),
    }
  const text = boat.units.of(measured, value)
  const mayBe = isPartial ? 'higher' : undefined
  return { label, subject, value, measured, text, mayBe, facts: say.caveat(...caveatsOf(supply)) }
}
