/** Dates as people type them. One that could mean two things is refused, never guessed. */
import { Temporal } from '@js-temporal/polyfill'
import type { ParsedComponents } from 'chrono-node'
import { casual, GB } from 'chrono-node/en'
import { quoted } from '../text.ts'

const EXAMPLES = 'Write it as 2026-06-14, "14 June 03:10", "yesterday 18:00" or "2 hours ago"'
/** Two numbers that lead a date and are not part of a time or of 2026-06-14. */
const DAY_AND_MONTH = /(?<![\d:./-])(\d{1,2})([./-])(\d{1,2})(?:\2\d{2,4})?(?![\d:])/
const PART_OF_DAY = /morning|noon|evening|night/i
const UNITS = ['year', 'month', 'day', 'hour', 'minute', 'second', 'millisecond'] as const

export interface Reference {
  zone: string
  now: number
}

function componentsOf(text: string, { zone, now }: Reference): ParsedComponents {
  const [, first = 0, , second = 0] = DAY_AND_MONTH.exec(text)?.map(Number) ?? []
  if (first !== second && Math.max(first, second) <= 12 && Math.min(first, second) > 0) {
    throw new Error('could have the day or the month first')
  }
  const here = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(zone)
  const reference = { instant: new Date(now), timezone: here.offsetNanoseconds / 60e9 }
  const [result] = (first > 12 ? GB : casual).parse(text, reference)
  // The parser picks dates out of prose, so a typo would leave it with only a part.
  if (
    !result ||
    text
      .replace(result.text, '')
      .replace(/^(at|on)\b/i, '')
      .trim() !== ''
  ) {
    throw new Error('is not a date')
  }
  // It would also mend 2026-13-01 by swapping the month and the day.
  if (Number(/^\d{4}[./ -](\d\d)\b/.exec(text)?.[1]) > 12) throw new Error('is not a date')
  if (result.end) throw new Error('is a range, and each end has its own option')
  return result.start
}

/** The stretch of time that the text names: a date is its whole day, and 03:10 that whole minute. */
function spanOf(text: string, reference: Reference): [Temporal.Instant, Temporal.Instant] {
  const parts = componentsOf(text, reference)
  const get = (unit: (typeof UNITS)[number]): number => parts.get(unit) ?? 0
  const isTimed = parts.isCertain('hour')
  if (!isTimed && PART_OF_DAY.test(text)) throw new Error('has no exact time')
  const isDay = parts.isCertain('day') || parts.isCertain('weekday')
  const unit = UNITS.findLast((one) => parts.isCertain(one) || (one === 'day' && isDay)) ?? 'day'
  const fields = UNITS.slice(0, UNITS.indexOf(unit) + 1).map((one) => [one, get(one)] as const)
  let local = Temporal.PlainDateTime.from({
    year: 1970,
    month: 1,
    day: 1,
    ...Object.fromEntries(fields),
  })

  // Receipts lie in the past, whereas the parser takes the nearest Friday or June.
  const today = Temporal.Instant.fromEpochMilliseconds(reference.now).toZonedDateTimeISO(
    reference.zone,
  )
  if (!parts.isCertain('year') && Temporal.PlainDate.compare(local, today) > 0) {
    local = local.subtract(parts.isCertain('month') ? { years: 1 } : { weeks: 1 })
  }
  const hasOffset = isTimed && parts.isCertain('timezoneOffset')
  const instantOf = (time: Temporal.PlainDateTime): Temporal.ZonedDateTime =>
    hasOffset
      ? time.subtract({ minutes: parts.get('timezoneOffset') ?? 0 }).toZonedDateTime('UTC')
      : time.toZonedDateTime(reference.zone)
  const start = instantOf(local)
  if (isTimed && !hasOffset) {
    const earlier = local.toZonedDateTime(reference.zone, { disambiguation: 'earlier' })
    const later = local.toZonedDateTime(reference.zone, { disambiguation: 'later' })
    if (!earlier.equals(later)) {
      throw new Error(`falls in a change of the clocks in ${reference.zone}, so it needs an offset`)
    }
  }
  return [start.toInstant(), start.add({ [`${unit}s`]: 1 }).toInstant()]
}

function stampOf(end: 'from' | 'to', text: string, reference: Reference): string {
  try {
    const [start, next] = spanOf(text.trim(), reference)
    const at = end === 'from' ? start.epochMilliseconds : next.epochMilliseconds - 1
    return new Date(at).toISOString()
  } catch (cause) {
    const fault = cause instanceof RangeError ? 'is not a date' : (cause as Error).message
    throw new Error(`--${end} ${quoted(text, 60)} ${fault}. ${EXAMPLES}.`, { cause })
  }
}

/** Gives stamps in the form that receipts have. Both ends are included. */
export function parseRange(
  typed: { from?: string | undefined; to?: string | undefined },
  reference: Reference,
): { from?: string; to?: string } {
  const from = typed.from === undefined ? undefined : stampOf('from', typed.from, reference)
  const to = typed.to === undefined ? undefined : stampOf('to', typed.to, reference)
  if (from && to && from > to) throw new Error(`--from (${from}) is later than --to (${to}).`)
  return { from, to }
}
