/** The story of a passage, or of any other stretch of time. Times are milliseconds since 1970. */
import type { Range } from '../../../history/point.ts'
import type { Filter } from '../api-types.ts'

export type { Range }

export type Lane = 'alarms' | 'questions' | 'writes' | 'notes' | 'stale' | 'events'

/** One thing that happened. */
export interface Moment {
  /** The same in every telling of the story. */
  id: string
  lane: Lane
  at: number
  /** For something that lasted. */
  until?: number
  title: string
  /** A question's verdict or a write's status, or else `danger`, `alarm` or `stale`. */
  status?: string
  /** The skipper should not miss it. */
  standsOut: boolean
  /** Finds its receipts. */
  receipts?: Filter
  answer?: Answer
}

/** What came of a question. */
export interface Answer {
  said: string
  /** What the skipper was told beside it. */
  warnings: string[]
  /** The calls that were run, in Purser's own words. */
  understoodAs: string[]
  /** A model's plan, comment and translation. */
  modelWords: { label: string; text: string }[]
  /** In the receipts of earlier builds: a model's answer that the skipper was not given. */
  model_text: string | null
  /** Why the question failed, if it did. */
  failure: string | null
  /** The words and the verdict came from `purser ask` on another computer. */
  isReported: boolean
  /** A reading that was taken for it was stale. */
  hadStale: boolean
}

/** The mean, least and most of a step of time, in the skipper's unit. */
export type Sample = [at: number, mean: number, min: number, max: number]

export interface Chart {
  quantity: 'Wind' | 'Depth' | 'Pressure' | 'Battery'
  /** Which wind, which depth or which bank. */
  label: string
  symbol: string
  /** The least and most that were recorded. */
  extremes: string
  /** Nothing was recorded between one stretch and the next. */
  stretches: Sample[][]
}

export type Fix = [at: number, latitude: number, longitude: number]

export interface Track {
  /** There was no fix between one stretch and the next. */
  stretches: Fix[][]
  /** The skipper's unit of distance, for the scale. */
  unit: { symbol: string; metres: number }
}

/** What the instruments read at a moment. `GET /story/readings?at` */
export interface Readings {
  /** Null for a quantity that has no record of that moment. */
  values: { label: string; text: string | null }[]
  /** What the figures are, or why there are none. */
  note: string
}

/** `GET /story?passage&since&from&to&during&tz` */
export interface Story {
  boat: string | null
  title: string
  span: Range
  figures: { label: string; text: string }[]
  /** What the story does not know, and why. */
  notes: string[]
  /** When Purser was not running, or its record is gone. */
  unseen: Range[]
  track: Track | null
  charts: Chart[]
  /** Oldest first. */
  moments: Moment[]
}
