// Days and times of day on a local clock, right across a change to or from summer time.
import { DAY_MS, MINUTE_MS } from '../../base/time.ts'

interface Zone {
  /** How far the clock is ahead of UTC at an instant, in milliseconds. */
  offsetAt(ms: number): number
}

/** The local day of an instant, counted from 1 January 1970. */
export const dayAt = (ms: number, zone: Zone): number =>
  Math.floor((ms + zone.offsetAt(ms)) / DAY_MS)

/** The instants at which the clock shows `wall`, a reading held as if it were UTC: none or two as it changes. */
export function instantsAt(wall: number, zone: Zone): number[] {
  const offsets = new Set([zone.offsetAt(wall - DAY_MS), zone.offsetAt(wall + DAY_MS)])
  return [...offsets].map((offset) => wall - offset).filter((at) => at + zone.offsetAt(at) === wall)
}

/** When a local day begins, or reaches so many minutes. Where the clock skips that time, it is as it changes. */
export function startOf(day: number, zone: Zone, minutes = 0): number {
  const wall = day * DAY_MS + minutes * MINUTE_MS
  return instantsAt(wall, zone)[0] ?? wall - zone.offsetAt(wall - DAY_MS)
}

/** 0 for Sunday. */
export const weekdayOf = (day: number): number => new Date(day * DAY_MS).getUTCDay()

/** The first day of the week, month or year that is `back` before this day's. A week starts on Monday. */
export function firstDayOf(unit: 'week' | 'month' | 'year', day: number, back: number): number {
  if (unit === 'week') return day - ((weekdayOf(day) + 6) % 7) - 7 * back
  const date = new Date(day * DAY_MS)
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth()]
  return (unit === 'month' ? Date.UTC(year, month - back) : Date.UTC(year - back, 0)) / DAY_MS
}
