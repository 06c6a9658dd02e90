/** Ranges of time as people type them, for the page and the commands alike. */
import { DAY_MS, MINUTE_MS } from '../../base/time.ts'
import { isBareTime, typedPeriod, type Period, type Reference } from '../../language/times/typed.ts'
import { MAX_WINDOWS, type TimeWindow } from './windows.ts'

export interface TypedRange {
  from?: string | undefined
  to?: string | undefined
}

/** Gives stamps in the form that receipts have. An end without a day goes by the other end. */
export function parseRange(
  typed: TypedRange,
  reference: Reference,
): { from?: string; to?: string } {
  const end = (text: string | undefined, latest = reference.latest): Period | undefined =>
    text === undefined ? undefined : typedPeriod(text, { ...reference, latest })
  const isToBare = isBareTime(typed.to, reference)
  const from = end(typed.from, isToBare ? undefined : end(typed.to)?.to)?.from
  const to = end(typed.to, from === undefined ? undefined : from + DAY_MS - 1)?.to
  if (from !== undefined && to !== undefined && from > to) {
    throw new Error('That range ends before it starts.')
  }
  const stamp = (at: number | undefined): string | undefined =>
    at === undefined ? undefined : new Date(at).toISOString()
  return { from: stamp(from), to: stamp(to) }
}

/**
 * Each stretch that the typed ends can mean and that touches `shown`, oldest first. Times without
 * a day fit every day of it. An end that is left out is that of `shown`.
 */
export function windowsWithin(
  typed: TypedRange,
  shown: Period,
  reference: Reference,
): TimeWindow[] {
  const ends = [typed.from, typed.to].filter((end) => end !== undefined)
  const isDaily = ends.length > 0 && ends.every((end) => isBareTime(end, reference))
  const [first, last] = [new Date(shown.from).toISOString(), new Date(shown.to).toISOString()]
  const windows: TimeWindow[] = []
  let latest = shown.to
  do {
    const range = parseRange(typed, { ...reference, latest })
    const { from = first, to = last } = range
    // 22:00 on the eve of a passage is no part of it, though all that follows is.
    if ((range.to ?? range.from ?? last) >= first && from <= last) windows.unshift({ from, to })
    if (windows.length > MAX_WINDOWS) throw new Error('That time fits too many days. Add a date.')
    // A minute back, since a typed minute lasts until its end.
    latest = Date.parse(range.from ?? to) - MINUTE_MS
  } while (isDaily && latest >= shown.from)
  // With one end open, the widest stretch holds all the others.
  if (typed.to === undefined) return windows.slice(0, 1)
  return typed.from === undefined ? windows.slice(-1) : windows
}
