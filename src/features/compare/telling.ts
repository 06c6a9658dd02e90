// What every comparison needs in order to say itself.
import type { Boat } from '../../readings/boat.ts'
import { about, type About, type Chart } from '../../readings/fact.ts'
import { signedAngle } from '../../readings/notation.ts'
import { UNITS, write, writeIn } from '../../readings/unit-table.ts'
import { unitOf, type Side } from './side.ts'

export const TESTS = ['above', 'below', 'difference', 'highest', 'lowest'] as const
export type Test = (typeof TESTS)[number]

const MAX_BARS = 12

/** 1 if the first is the greater, -1 if it is the less, and 0 if only rounding parts them. */
export function orderOf(one: number, other: number): number {
  return Math.abs(one - other) <= 1e-9 * Math.abs(other) ? 0 : Math.sign(one - other)
}

/** Whether what a side leaves uncounted cannot change which way it lies. */
export function isSettled({ mayBe }: Side, order: number): boolean {
  return (
    mayBe === undefined || (mayBe === 'higher' && order > 0) || (mayBe === 'lower' && order < 0)
  )
}

/** In SI, without a sign. Two directions are never more than half a turn apart. */
export function gapBetween(side: Side, other: number): number {
  const gap = side.value - other
  return Math.abs(unitOf(side) === 'rad' ? signedAngle(gap) : gap)
}

/** A period's energy is written in kWh from 1 kWh up. */
function energyGapText(boat: Boat, one: number, other: number): string {
  const { size } = UNITS.kilowattHour
  const written = (joules: number): number =>
    joules < size ? joules : (Math.round((10 * joules) / size) * size) / 10
  const gap = Math.abs(written(one) - written(other))
  return Math.min(one, other) < size && gap < size
    ? boat.units.of('energy', gap)
    : writeIn(UNITS.kilowattHour, gap)
}

/** Between the two figures as they are written, so that the three add up. */
export function differenceText(boat: Boat, side: Side, other: number): string {
  const { measured, value, period } = side
  const unit = unitOf(side)
  if (period && unit === 'J') return energyGapText(boat, value, other)
  const [one, two] = [value, other].map((each) => boat.units.shown(measured, each))
  if (!one || one.symbol !== two?.symbol || unit === 'rad' || unit === 's')
    return boat.units.text(measured, gapBetween(side, other))
  const gap = Number(one.value.toFixed(one.decimals)) - Number(two.value.toFixed(two.decimals))
  const symbol = one.symbol === '%' ? 'percentage points' : one.symbol
  return write(Math.abs(gap), Math.max(one.decimals, two.decimals), symbol)
}

export function barsOf(boat: Boat, sides: readonly Side[]): Chart | undefined {
  const [first] = sides
  if (!first) return undefined
  const shown = (value: number) => boat.units.shown(first.measured, value)
  const bars = sides.slice(0, MAX_BARS).map(({ label, period, value }) => ({
    label: period ?? label,
    value: Number((shown(value)?.value ?? value).toPrecision(5)),
  }))
  return { type: 'bars', symbol: shown(first.value)?.symbol ?? unitOf(first) ?? '', bars }
}

export function sayAbout(side: Side, more: Partial<About>): ReturnType<typeof about> {
  const { subject, label, value, text, period } = side
  const quantity = { value, unit: unitOf(side), text }
  const standing = period ? 'past' : 'current'
  return about({ kind: 'comparison', subject, label, standing, quantity, ...more })
}
