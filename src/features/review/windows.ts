/**
 * The filter `during`: ISO 8601 intervals with commas between them, such as 03:10 of each night.
 * An interval that ends in `*30` stands for that time on 30 days in a row.
 */
import { DAY_MS } from '../../base/time.ts'

/** Two stamps in the form that receipts have. Both ends are included. */
export interface TimeWindow {
  from: string
  to: string
}

/** Two years of days. SQLite takes a condition of at most 1,000 alternatives. */
export const MAX_WINDOWS = 750
/** Fewer days in a row than this are spelt out. */
const LONG_RUN = 8

function daysLater({ from, to }: TimeWindow, days: number): TimeWindow {
  const later = (stamp: string): string => {
    const date = new Date(Date.parse(stamp) + days * DAY_MS)
    return days === 0 || isNaN(date.getTime()) ? stamp : date.toISOString()
  }
  return { from: later(from), to: later(to) }
}

/** It stops soon after `MAX_WINDOWS`, so that a caller can refuse too many without making them all. */
export function windowsIn(during: string): TimeWindow[] {
  const windows: TimeWindow[] = []
  for (const run of during.split(',')) {
    const [interval = '', days = '1'] = run.split(/\*(?=[1-9]\d*$)/)
    const [from = '', to = ''] = interval.split('/')
    for (let day = 0; day < Number(days) && windows.length <= MAX_WINDOWS; day++) {
      windows.push(daysLater({ from, to }, day))
    }
  }
  return windows
}

export function duringOf(windows: readonly TimeWindow[]): string {
  const runs: string[][] = []
  let next: TimeWindow | undefined
  for (const window of windows) {
    if (window.from !== next?.from || window.to !== next.to) runs.push([])
    runs.at(-1)?.push(`${window.from}/${window.to}`)
    next = daysLater(window, 1)
  }
  return runs
    .flatMap((run) => (run.length < LONG_RUN ? run : `${run[0] ?? ''}*${run.length}`))
    .join(',')
}
