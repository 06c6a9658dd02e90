import * as z from 'zod'
import { figure } from '../../gate/schema.ts'
import type { Point } from '../../history/point.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Chart, Fact, MaybeSentence } from '../../readings/fact.ts'
import type { Measured } from '../../readings/units.ts'
import type { Subject } from '../provider-table.ts'
import type { SeriesRecord } from '../record.ts'
import type { Want } from '../subject-words.ts'
import type { Span, Voice } from '../voice.ts'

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
  range: Span
  /** Left out, it is the mean and both extremes. */
  want: Want | undefined
  label: string
  text: (value: number) => string
  head: Point
  tail: Point
  /** The record reaches the present, so its end may be called "now". */
  isCurrent: boolean
  /** For a switch: it is on at this moment. */
  isOn: boolean
}

export interface Question {
  voice: Voice
  range: Span
  /** Asks for the value at this time, which lies in the range. */
  moment?: number | undefined
  want?: Want | undefined
  /** The unit to answer in, in the asker's words. */
  unit?: string | undefined
}

/** The one figure that was asked for. */
export interface PastFigure {
  /** In SI. */
  readonly value: number
  readonly measured: Measured
  readonly text: string
  /** What it is a figure of: "fresh water used", "true wind speed". */
  readonly label: string
  readonly want: Want
  /** The record has gaps, or lacks one of the devices. */
  readonly isPartial: boolean
}

/** What there is to say of one series. */
export interface Told extends Partial<Figures> {
  answers: MaybeSentence[]
  caveats?: MaybeSentence[]
  details?: MaybeSentence[]
  /** The figure in the first answer. */
  asked?: Pick<PastFigure, 'value' | 'text'> & Partial<Pick<PastFigure, 'measured'>>
  chart?: Chart | undefined
}

/** The past of one reading or one total. */
export interface Past {
  path: string
  status: 'ok' | 'no_value' | 'absent' | 'group' | 'no_provider'
  figures?: Partial<Figures>
  figure?: PastFigure | undefined
  facts: readonly Fact[]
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
