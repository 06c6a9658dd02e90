// Writes figures of the past in the unit that was asked for, or else in the asker's own.
import { quoted } from '../../base/text.ts'
import { unitFor } from '../../language/figures/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { fromSi, writeIn } from '../../readings/unit-table.ts'
import type { Measured } from '../../readings/units.ts'

export interface Notation {
  readonly text: (value: number) => string
  /** For a chart: the number in the unit that `symbol` names. */
  readonly number: (value: number) => number
  readonly symbol: string
}

/** Undefined if the words name no unit that fits. */
export function notationOf(
  { units }: Boat,
  measured: Measured,
  unitWords: string | undefined,
  usual = (value: number): string => units.text(measured, value),
): Notation | undefined {
  const short = (value: number): number => Number(value.toPrecision(5))
  if (!unitWords) {
    const number = (value: number): number => short(units.shown(measured, value)?.value ?? value)
    return { text: usual, number, symbol: units.shown(measured, 1)?.symbol ?? '' }
  }
  const unit = unitFor(unitWords, measured, units)
  return (
    unit && {
      text: (value) => writeIn(unit, value),
      number: (value) => short(fromSi(unit, value)),
      symbol: unit.symbol,
    }
  )
}

export function unfitUnitFacts(label: string, unitWords = ''): Fact[] {
  const say = about({ kind: 'history', standing: 'unrecognised', label })
  return say.answer(`Purser cannot give ${label} in ${quoted(unitWords, 40)}.`)
}
