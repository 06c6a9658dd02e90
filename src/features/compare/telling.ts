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

/** A difference has no zero of its own: 2 K is 2 °C. */
export function differenceText(boat: Boat, side: Side, other: number): string {
  const { measured } = side
  const gap = gapBetween(side, other)
  if (side.period && unitOf(side) === 'J' && gap >= UNITS.kilowattHour.size)
    return writeIn(UNITS.kilowattHour, gap)
  const [zero, shown] = [boat.units.shown(measured, 0), boat.units.shown(measured, gap)]
  if (!shown || !zero?.value) {
    const isShare = shown?.symbol === '%'
    return isShare
      ? write(shown.value, shown.decimals, 'percentage points')
      : boat.units.text(measured, gap)
  }
  return write(shown.value - zero.value, shown.decimals, shown.symbol)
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
