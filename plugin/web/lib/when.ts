import { GB } from 'chrono-node/en'
import { DAY_MS, MINUTE_MS } from '../../../src/review/time.ts'
import type { Query } from './address.ts'

/** How far either side of a moment its search reaches. */
const AROUND_MS = 10 * MINUTE_MS

export interface Period {
  from: Date
  to: Date
}

/**
 * All the time that a typed date covers: a day, a minute or a second. Receipts lie in the past, so
 * a bare "03:10" or "Friday" is the last one up to `latest`. Throws if it is not a date.
 */
export function periodOf(typed: string, latest = new Date()): Period {
  const text = typed.trim().replace(/^([01]?\d|2[0-3])\.?([0-5]\d)$/, '$1:$2')
  const isBareTime = /^\d{1,2}(:\d\d){0,2} ?([ap]m)?$/i.test(text)
  const now = isBareTime ? latest : new Date()
  const [, first, second] = /^(\d\d?)[./-](\d\d?)\b/.exec(text)?.map(Number) ?? []
  if (first && second && first !== second && Math.max(first, second) <= 12) {
    throw new Error(`“${typed}” could have the day or the month first. Write the month as a word.`)
  }
  const [found] = GB.parse(text, now)
  const isExact = (['hour', 'day', 'weekday'] as const).some((unit) => found?.start.isCertain(unit))
  if (found?.text !== text || found.end || !isExact) {
    throw new Error(`“${typed}” is not a time. Try 03:10, yesterday 18:00 or 14 July 09:30.`)
  }
  const { start } = found
  const from = start.date()
  const hasTime = start.isCertain('hour')
  if (!hasTime) from.setHours(0, 0, 0, 0)
  if (from > now) {
    if (start.isCertain('day'))
      from.setFullYear(from.getFullYear() - (start.isCertain('year') ? 0 : 1))
    else from.setDate(from.getDate() - (start.isCertain('weekday') ? 7 : 1))
  }
  const to = new Date(from)
  if (!hasTime) to.setHours(23, 59, 59, 999)
  else if (start.isCertain('second')) to.setMilliseconds(999)
  else to.setSeconds(59, 999)
  return { from, to }
}

/** The end of the day in which a bare time is sought: the range's last, or the one centred on it. */
function latestFor({ from, to }: Query): Date {
  const end = Date.parse(to ?? '')
  const spare = Math.max(0, DAY_MS - (end - Date.parse(from ?? ''))) || 0
  return new Date(Math.min(end + spare / 2, Date.now()) || Date.now())
}

/** The filter for a typed moment near the range on show. Nobody remembers one to the minute. */
export function around(typed: string, shown: Query): Query {
  const { from, to } = periodOf(typed, latestFor(shown))
  const margin = to.getTime() - from.getTime() < AROUND_MS ? AROUND_MS : 0
  return {
    from: new Date(from.getTime() - margin).toISOString(),
    to: new Date(to.getTime() + margin).toISOString(),
  }
}

/** The filter for two typed ends, either of which may be empty. */
export function between(first: string, last: string): Query {
  const to = last.trim() ? periodOf(last).to : undefined
  const from = first.trim() ? periodOf(first, to).from : undefined
  if (from && to && from > to) throw new Error('That range ends before it starts.')
  return { from: from?.toISOString(), to: to?.toISOString() }
}
