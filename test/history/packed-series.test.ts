import { expect, test } from 'vitest'
import { minutePoint } from '../../src/history/meter.ts'
import { packed, unpacked } from '../../src/history/packed-series.ts'

test.each([0, 1, 3])('a series of %i points crosses between threads unchanged', (length) => {
  const fields = Object.keys(minutePoint(0))
  // Every number differs, and needs all the precision of a time in milliseconds.
  const points = Array.from({ length }, (_, n) =>
    Object.fromEntries(fields.map((field, at) => [field, 1.8e12 + n * 100 + at + 0.25])),
  )
  const origins = [{ path: 'a.b', source: null }]
  const series = { path: 'a.b', nature: 'level', unit: 'm', origins, points }
  expect(unpacked(structuredClone(packed(series)))).toEqual(series)
})
