import type { Observation } from '../../receipts/actions/action.ts'
import type { Scalar } from '../../receipts/actions/record.ts'
import type { WriteRule } from './rules.ts'

const NUMBER = /^[+-]?(\d+(\.\d+)?|\.\d+)(e[+-]?\d+)?$/
const POSITIONS = new Map([
  ...['on', 'true', '1'].map((word) => [word, true] as const),
  ...['off', 'false', '0'].map((word) => [word, false] as const),
])
const AT_REST = new Set(['standby', 'stop', 'stopped', 'disabled', 'inactive', 'idle', 'neutral'])
/** What a trip through a 32-bit float can do to a number. */
const FLOAT_ERROR = 1e-6
/** A thermostat or a dimmer rounds to its own steps. This much of the range is put down to that. */
const ROUNDING = 0.01

const wordOf = (value: Scalar): string => String(value).trim().toLowerCase()

/** True for on and false for off, however a device spells them. */
export function positionOf(value: Scalar): boolean | undefined {
  return POSITIONS.get(wordOf(value))
}

/** "On" names a value only on a two-way switch: a fan with speeds 0, 1 and 2 has two kinds of on. */
export function isSwitch(values: readonly Scalar[]): boolean {
  return values.every((value) => positionOf(value) !== undefined)
}

/** Off, however the path spells it. For a range that is zero, or its lowest value if that is above zero. */
export function meansOff({ min }: WriteRule, value: Scalar): boolean {
  if (min !== undefined) return value === Math.max(0, min)
  return positionOf(value) === false || AT_REST.has(wordOf(value))
}

/** The allowed value that a model's text means, if it can mean only one. */
export function allowedValue({ values, min, max }: WriteRule, text: string): Scalar | undefined {
  const word = wordOf(text)
  // Adding zero turns -0 into 0.
  const number = NUMBER.test(word) ? Number(word) + 0 : NaN
  if (min !== undefined && max !== undefined) {
    return number >= min && number <= max ? number : undefined
  }
  const readings: ((value: Scalar) => boolean)[] = [
    (value) => String(value) === text,
    (value) => wordOf(value) === word || value === number,
    (value) => isSwitch(values) && positionOf(value) === positionOf(word),
  ]
  const [meant, ...others] =
    readings.map((fits) => values.filter(fits)).find((fit) => fit.length > 0) ?? []
  return others.length === 0 ? meant : undefined
}

export function isSameValue(a: Scalar, b: Scalar): boolean {
  if (a === b) return true
  if (typeof a === 'number' && typeof b === 'number') {
    const isExact = Number.isInteger(a) && Number.isInteger(b)
    return !isExact && Math.abs(a - b) <= FLOAT_ERROR * Math.abs(b)
  }
  return positionOf(a) !== undefined && positionOf(a) === positionOf(b)
}

/** To pass for the value rounded, a reading must also have moved most of the way to it. */
export function matchOf(
  { min, max }: WriteRule,
  { reading, asked, before }: { reading: Scalar; asked: Scalar; before: Scalar | undefined },
): Observation['match'] {
  if (isSameValue(reading, asked)) return 'exact'
  if (min === undefined || max === undefined || typeof asked !== 'number') return 'none'
  if (typeof reading !== 'number' || typeof before !== 'number') return 'none'
  const miss = Math.abs(reading - asked)
  return miss <= ROUNDING * (max - min) && miss < Math.abs(before - asked) / 2 ? 'rounded' : 'none'
}
