/**
 * Series as they cross from the history's thread. V8 reads a message in one go, and is slow over
 * hundreds of objects. One array of numbers takes it next to no time.
 */
import type { Point, Series } from './point.ts'

export interface PackedSeries extends Omit<Series, 'points'> {
  numbers: Float64Array
}

const FIELDS = [
  'from',
  'to',
  'seenMs',
  'mean',
  'first',
  'last',
  'min',
  'max',
  'minAt',
  'maxAt',
  'amount',
] as const

export function packed({ points, ...rest }: Series): PackedSeries {
  const numbers = points.flatMap((point) => FIELDS.map((field) => point[field]))
  return { ...rest, numbers: Float64Array.from(numbers) }
}

export function unpacked({ numbers, ...rest }: PackedSeries): Series {
  const points: Point[] = []
  let at = 0
  const next = (): number => numbers[at++] ?? NaN
  // The fields are in the order of FIELDS.
  while (at < numbers.length) {
    points.push({
      from: next(),
      to: next(),
      seenMs: next(),
      mean: next(),
      first: next(),
      last: next(),
      min: next(),
      max: next(),
      minAt: next(),
      maxAt: next(),
      amount: next(),
    })
  }
  return { ...rest, points }
}
