import { RequestError } from './request-error.ts'

export const MINUTE_MS = 60_000
export const HOUR_MS = 60 * MINUTE_MS
export const DAY_MS = 24 * HOUR_MS

/** A boat may be laid up this long. A wider gap between two readings of the clock is a jump. */
export const LONGEST_LAY_UP_MS = 300 * DAY_MS

export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')

/** `Sunday 2026-06-21`, for a time that is already shifted into its zone. */
export function dayText(localMs: number): string {
  const date = new Date(localMs)
  return `${WEEKDAYS[date.getUTCDay()] ?? ''} ${date.toISOString().slice(0, -14)}`
}

/** Writes stamps as a ship's clock in one time zone would show them. */
export interface LocalTime {
  readonly zone: string
  /** `2026-06-14 03:10:07`. Text that is no stamp comes back as it is. */
  format(stamp: string): string
  /** How far that clock is ahead of UTC at an instant, in milliseconds. */
  offsetAt(at: number): number
}

/** In the machine's own zone unless one is named. Throws if there is no such zone. */
export function localTime(zone?: string): LocalTime {
  let formatter: Intl.DateTimeFormat
  try {
    // Swedish is the locale that writes dates as ISO 8601 does.
    const style = { dateStyle: 'short', timeStyle: 'medium', timeZone: zone } as const
    formatter = new Intl.DateTimeFormat('sv-SE', style)
  } catch {
    throw new RequestError(
      400,
      `"${zone ?? ''}" is not a time zone. Use a name such as Europe/Helsinki or UTC.`,
    )
  }
  return {
    // A TZ variable that names no zone leaves this unset, and the time in UTC.
    zone: formatter.resolvedOptions().timeZone || 'UTC',
    format(stamp) {
      const at = Date.parse(stamp)
      return Number.isNaN(at) ? stamp : formatter.format(at)
    },
    offsetAt: (at) =>
      Date.parse(`${formatter.format(at).replaceAll('-', '/')} UTC`) - Math.floor(at / 1000) * 1000,
  }
}
