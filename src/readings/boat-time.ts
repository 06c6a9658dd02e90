import zoneAt from '@photostructure/tz-lookup'
import { getTimes } from 'suncalc'
import { DAY_MS, dayText, localTime, MINUTE_MS, type LocalTime } from '../base/time.ts'
import { isPosition, type Position } from './plausibility.ts'
import type { Reading } from './reading.ts'

const REGION = 'environment.time.timezoneRegion'
const OFFSET = 'environment.time.timezoneOffset'
/** What the boat's clock rests on. A tool that tells the time or reads a period refreshes these. */
export const TIME_INPUTS = ['navigation.position', 'navigation.datetime', 'environment.time']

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

/** `14:05`, for a time that is already shifted into its zone. */
export function minuteText(localMs: number): string {
  return new Date(localMs).toISOString().slice(-13, -8)
}

/** `+03:00` */
export const offsetText = (ms: number): string => (ms < 0 ? '-' : '+') + minuteText(Math.abs(ms))

type Zone = Pick<LocalTime, 'zone' | 'offsetAt'>

function regionZone(name: unknown): Zone | undefined {
  try {
    return typeof name === 'string' ? zoneNamed(name) : undefined
  } catch {
    return undefined
  }
}

/** Signal K writes an offset as hours and minutes, so -330 is three and a half hours behind UTC. */
function offsetZone(hhmm: unknown): Zone | undefined {
  if (typeof hhmm !== 'number' || Math.abs(hhmm) > 1400) return undefined
  const minutes = hhmm % 100
  if (![0, 30, 45].includes(Math.abs(minutes))) return undefined
  const ms = (Math.trunc(hhmm / 100) * 60 + minutes) * MINUTE_MS
  return { zone: `UTC${offsetText(ms)}`, offsetAt: () => ms }
}

/**
 * Says times as the boat's own clock shows them: in the zone that she publishes, or else in the zone
 * of her position, or else in UTC. A boat changes zone slowly, so an old value will do for either.
 */
export class BoatTime {
  /** Milliseconds since 1970, by satellite where the computer's clock is wrong. */
  readonly now: () => number
  readonly #read: (path: string) => Reading | undefined
  #found: { zone: Zone | undefined; isPublished: boolean } | undefined

  constructor(now: () => number, read: (path: string) => Reading | undefined = () => undefined) {
    this.now = now
    this.#read = read
  }

  /** Such as `Europe/Helsinki`, or `UTC+02:00` if she publishes only an offset. */
  get zone(): string | null {
    return this.#find().zone?.zone ?? null
  }

  /** Whether the zone is one that the boat publishes, and so needs no position. */
  get isPublished(): boolean {
    return this.#find().isPublished
  }

  /** How far the boat's clock is ahead of UTC at an instant, in milliseconds. */
  offsetAt(ms: number): number {
    return this.#find().zone?.offsetAt(ms) ?? 0
  }

  /** When the sun does this at her last position, from two days ago to two days ahead. */
  sunTimes(event: 'sunrise' | 'sunset' | 'dawn' | 'dusk'): number[] {
    const at = this.#position()
    if (!at) return []
    const dates = [-2, -1, 0, 1, 2].map((days) => new Date(this.now() + days * DAY_MS))
    return dates.flatMap(
      (date) => getTimes(date, at.latitude, at.longitude)[event]?.getTime() ?? [],
    )
  }

  /** `18:47 local`, `04:12 local tomorrow`, `09:30 UTC on Monday 2026-06-22` */
  at(ms: number, { withDate = false } = {}): string {
    const now = this.now()
    const local = ms + this.offsetAt(ms)
    const days = Math.floor(local / DAY_MS) - Math.floor((now + this.offsetAt(now)) / DAY_MS)
    const day = (withDate ? undefined : NEAR_DAYS.get(days)) ?? ` on ${dayText(local)}`
    return `${minuteText(local)} ${this.zone === null ? 'UTC' : 'local'}${day}`
  }

  #lastValue(path: string): unknown {
    const reading = this.#read(path)
    return reading?.value ?? reading?.lastValue
  }

  #position(): Position | undefined {
    const at = this.#lastValue('navigation.position')
    return isPosition(at) && (at.latitude !== 0 || at.longitude !== 0) ? at : undefined
  }

  #find(): { zone: Zone | undefined; isPublished: boolean } {
    if (this.#found) return this.#found
    const published = regionZone(this.#lastValue(REGION)) ?? offsetZone(this.#lastValue(OFFSET))
    const at = published ? undefined : this.#position()
    const zone = at ? zoneNamed(zoneAt(at.latitude, at.longitude)) : published
    return (this.#found = { zone, isPublished: published !== undefined })
  }
}
