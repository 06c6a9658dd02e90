import * as z from 'zod'
import { figure } from '../../gate/schema.ts'
import type { Point, Range } from '../../history/point.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Subject } from '../../past/provider-table.ts'
import type { SeriesRecord } from '../../past/record.ts'
import type { Voice } from '../../past/voice.ts'

const time = z.string().nullable()
const POINTS = 8

/** In the SI unit that `unit` names. */
export const figures = z.object({
  unit: z.string().nullable(),
  min: figure,
  min_at: time,
  max: figure,
  max_at: time,
  mean: figure,
  trend: z.enum(['rising', 'falling', 'steady']).nullable(),
  trend_since: time,
  change: figure,
  value: figure,
  amount: figure,
  runs: figure,
  coverage: figure,
  points: z.array(z.object({ time: z.string(), value: z.number() })),
  track: z
    .array(z.object({ time: z.string(), latitude: z.number(), longitude: z.number() }))
    .optional(),
})
export type Figures = z.input<typeof figures>

export const NO_FIGURES: Figures = {
  ...{ unit: null, min: null, min_at: null, max: null, max_at: null, mean: null },
  ...{ trend: null, trend_since: null, change: null },
  ...{ value: null, amount: null, runs: null, coverage: null, points: [] },
}

/** One series with at least one point, and all that is needed to put it into words. */
export interface Telling extends SeriesRecord {
  boat: Boat
  voice: Voice
  subject: Subject
  range: Range
  label: string
  text: (value: number) => string
  head: Point
  tail: Point
  /** The record reaches the present, so its end may be called "now". */
  isCurrent: boolean
  /** For a switch: it is on at this moment. */
  isOn: boolean
}

export interface Told extends Partial<Figures> {
  /** The answer in one sentence, which is all that is said of one reading among several. */
  headline: string
  details?: string
}

/** Stored values have seven digits. */
export const significant = (value: number): number => Number(value.toPrecision(7))

/** A few items, evenly spread, with the first and the last among them. */
export function someOf<Item>(all: readonly Item[]): Item[] {
  const step = Math.max(1, (all.length - 1) / (POINTS - 1))
  return Array.from({ length: POINTS }, (_, n) => all[Math.round(n * step)]).filter(
    (item) => item !== undefined,
  )
}
