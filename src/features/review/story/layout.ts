/** Where things go on a story's time line, and what they are called, for the page and the report. */
import { DAY_MS, HOUR_MS, MINUTE_MS, type LocalTime } from '../../../base/time.ts'
import type { Chart, Lane, Moment, Range } from './types.ts'

export const LANES: readonly (readonly [Lane, string])[] = [
  ['alarms', 'Alarms'],
  ['questions', 'Questions'],
  ['writes', 'Writes'],
  ['notes', 'Notes'],
  ['stale', 'Stale'],
  ['events', 'Events'],
]

const TICKS_MS = [
  ...[1, 5, 15, 30].map((minutes) => minutes * MINUTE_MS),
  ...[1, 2, 3, 6, 12].map((hours) => hours * HOUR_MS),
  ...[1, 2, 7, 14, 30, 100].map((days) => days * DAY_MS),
]
const DAY_NAME = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'short',
  timeZone: 'UTC',
})

/** How far along the span a time lies, from 0 to 100. */
export function percentOf({ from, to }: Range, at: number): number {
  return Number(Math.min(100, Math.max(0, (100 * (at - from)) / (to - from || 1))).toFixed(2))
}

/** A moment that was stamped while the clock was wrong has no place on the time line. */
export const isWithin = ({ from, to }: Range, { at, until = at }: Moment): boolean =>
  at <= to && until >= from

/** Round local times, at most `most` of them. A midnight is named by its date. */
export function ticksOf(
  span: Range,
  time: LocalTime,
  most: number,
): { at: number; text: string }[] {
  const step = TICKS_MS.find((ms) => (span.to - span.from) / ms <= most) ?? Infinity
  const ticks = []
  for (
    let local = Math.ceil((span.from + time.offsetAt(span.from)) / step) * step;
    ;
    local += step
  ) {
    const at = local - time.offsetAt(local - time.offsetAt(span.from))
    if (!(at <= span.to)) return ticks
    const text =
      local % DAY_MS === 0 ? DAY_NAME.format(local) : new Date(local).toISOString().slice(11, 16)
    ticks.push({ at, text })
  }
}

/** The least of 1, 2, 5, 10, 20… times a power of ten that is not below `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least))
  return Number((([1, 2, 5].find((times) => times * power >= least) ?? 10) * power).toPrecision(1))
}

/** A chart's foot and top. Wind and depth start at zero, so that their size shows. */
export function scaleOf({ quantity, stretches }: Chart): [number, number] {
  const samples = stretches.flat()
  const least = Math.min(...samples.map(([, , min]) => min))
  const low = quantity === 'Wind' || quantity === 'Depth' ? Math.min(0, least) : least
  const high = Math.max(...samples.map(([, , , max]) => max))
  const step = roundStep(Math.max(high - low, Math.abs(high) / 200, 0.01) / 5)
  const foot = Math.floor(low / step)
  const top = Math.max(Math.ceil(high / step), foot + 1)
  return [Number((foot * step).toPrecision(6)), Number((top * step).toPrecision(6))]
}
