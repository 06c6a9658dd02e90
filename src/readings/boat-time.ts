import zoneAt from '@photostructure/tz-lookup'
import { DAY_MS, localTime, type LocalTime } from '../base/time.ts'
import { isPosition } from './plausibility.ts'
import type { Reading } from './reading.ts'

const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ')
const NEAR_DAYS = new Map([
  [-1, ' yesterday'],
  [0, ''],
  [1, ' tomorrow'],
])
/** Without an offset, the text would be read in the machine's own zone. */
const STAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)$/

/** A formatter is slow to make, and there are only a few hundred zones. */
const zones = new Map<string, LocalTime>()

function zoneNamed(name: string): LocalTime {
  // This zone dates from 2025, and the oldest Node that Purser runs on does not know its name.
  const zone =
    zones.get(name) ?? localTime(name === 'America/Coyhaique' ? 'America/Punta_Arenas' : name)
  zones.set(name, zone)
  return zone
}

/** Milliseconds since 1970, if the value is a `Date` or an ISO 8601 time with its offset. */
export function instantOf(value: unknown): number | undefined {
  const isTime = value instanceof Date || (typeof value === 'string' && STAMP.test(value))
  const ms = isTime ? new Date(value).getTime() : NaN
  return Number.isNaN(ms) ? undefined : ms
}

/** `Sunday 2026-06-21`, for a time that is already shifted into its zone. */
export function dayText(localMs: number): string {
  const date = new Date(localMs)
  return `${WEEKDAYS[date.getUTCDay()] ?? ''} ${date.toISOString().slice(0, -14)}`
}

/** `14:05`, for a time that is already shifted into its zone. */
export function minuteText(localMs: number): string {
  return new Date(localMs).toISOString().slice(-13, -8)
}

/** Says times as the boat's own clock shows them: in the zone of her position, or else in UTC. */
export class BoatTime {
  /** Milliseconds since 1970, by satellite where the computer's clock is wrong. */
  readonly now: () => number
  readonly #position: () => Reading | undefined
  #zone: string | null | undefined

  constructor(now: () => number, position: () => Reading | undefined = () => undefined) {
    this.now = now
    this.#position = position
  }

  /** Such as `Europe/Helsinki`. A boat changes zone slowly, so her last position will do. */
  get zone(): string | null {
    if (this.#zone !== undefined) return this.#zone
    const reading = this.#position()
    const at = reading?.value ?? reading?.lastValue
    const isKnown = isPosition(at) && (at.latitude !== 0 || at.longitude !== 0)
    return (this.#zone = isKnown ? zoneAt(at.latitude, at.longitude) : null)
  }

  /** How far the boat's clock is ahead of UTC at an instant, in milliseconds. */
  offsetAt(ms: number): number {
    return this.zone === null ? 0 : zoneNamed(this.zone).offsetAt(ms)
  }

  /** `18:47 local`, `04:12 local tomorrow`, `09:30 UTC on Monday 2026-06-22` */
  at(ms: number, { withDate = false } = {}): string {
    const now = this.now()
    const local = ms + this.offsetAt(ms)
    const days = Math.floor(local / DAY_MS) - Math.floor((now + this.offsetAt(now)) / DAY_MS)
    const day = (withDate ? undefined : NEAR_DAYS.get(days)) ?? ` on ${dayText(local)}`
    return `${minuteText(local)} ${this.zone === null ? 'UTC' : 'local'}${day}`
  }
}
