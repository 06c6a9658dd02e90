import { dig } from '../base/json.ts'
import { plain } from '../base/text.ts'
import { disagree } from './disagreement.ts'
import type { Fact } from './fact.ts'
import type { Entry } from '../signalk/entry.ts'
import { limitMs, paceByNature, undatedMs } from '../signalk/freshness.ts'
import { lessHopeful } from './less-hopeful.ts'
import type { PathMeta } from '../signalk/model.ts'
import { flawOf, isPlausible } from './plausibility.ts'
import type { Sample } from '../signalk/sample.ts'
import { declaredUnit, standardUnit } from './standard-units.ts'
import { isSecret, withoutSecretFields } from '../signalk/secrets.ts'

export const READING_STATUSES = ['ok', 'stale', 'no_value', 'absent'] as const

/** What is known about one path at one moment. `value` is null unless `status` is `ok`. */
export interface Reading {
  readonly path: string
  readonly status: (typeof READING_STATUSES)[number]
  readonly value: unknown
  readonly lastValue: unknown
  readonly unit: string | null
  readonly meta: PathMeta
  readonly timestamp: string | null
  readonly source: string | null
  readonly ageMs: number | null
  /** False for design data and alarms, and for settings and switches that are sent only on change. */
  readonly ages: boolean
  /** How old it may get before it is stale. */
  readonly limitMs?: number
  /** Still current, but old enough that its age must be said with it. */
  readonly isDated?: boolean
  /** The boat leaves it open which unit the value is in, and `unit` is only the safer. */
  readonly isUnitAssumed?: boolean
  /** Set when the status is `no_value`: what the sensor reports in place of a value. */
  readonly flaw?: string
  /** Set when the path is known only from before the last restart. */
  readonly remembered?: true
  /** Set for a derived reading, which says for itself what it rests on. */
  readonly facts?: readonly Fact[] | undefined
  /** For a derived reading: those that it rests on, or the one whose state leaves it without a value. */
  readonly inputs?: readonly Reading[]
  /** For a derived total: some of it could not be counted, so the whole is at least this. */
  readonly isPartial?: boolean | undefined
  /** Other live sources whose value differs from this one. */
  readonly dissent: readonly { source: string | null; value: unknown }[]
}

export function absent(path: string): Reading {
  return {
    path,
    status: 'absent',
    value: null,
    lastValue: null,
    unit: null,
    meta: {},
    timestamp: null,
    source: null,
    ageMs: null,
    ages: true,
    dissent: [],
  }
}

/** The value, if it is a current and plausible number. Derived figures take nothing else. */
export function currentNumber({ path, unit, value }: Reading): number | null {
  return typeof value === 'number' && isPlausible(path, unit, value) ? value : null
}

/** For a receipt, which lists the stale readings that a result speaks of. */
export function stalePaths(readings: readonly Reading[]): string[] {
  return readings.filter(({ status }) => status === 'stale').map(({ path }) => path)
}

export function unitOf(path: string, meta: PathMeta): string | null {
  const declared = typeof meta.units === 'string' ? plain(meta.units, 20) : ''
  return declared === '' ? standardUnit(path) : declaredUnit(path, declared)
}

function judge(entry: Entry, meta: PathMeta, sample: Sample, now: number): Reading {
  const { path } = entry
  const { value, source, timestamp, retired } = sample
  const unit = unitOf(path, meta)
  // `name` and its kin are bare values with no source, and are no measurements.
  const isBare = source === null && timestamp === null
  const pace = entry.namedPace ?? (isBare ? 'never' : paceByNature(meta, value))
  const limit = limitMs(path, pace, meta, sample.rhythm)
  const ages = limit !== Infinity
  const ageMs = sample.ageMs(now, limit)
  const known = { ...absent(path), unit, meta, source, timestamp, ageMs, ages, limitMs: limit }
  const flaw = flawOf(path, unit, value)

  const isQuiet = ages && (retired === 'timed_out' || ageMs === null || ageMs > limit)
  if (isQuiet || retired === 'withdrawn') {
    return { ...known, status: 'stale', lastValue: flaw === undefined ? value : null }
  }
  const isDated = ageMs !== null && ageMs > undatedMs(path, ages, sample.rhythm)
  return flaw === undefined
    ? { ...known, status: 'ok', value, isDated }
    : { ...known, status: 'no_value', flaw }
}

/**
 * Follows the server, whose latest writer already reflects the owner's source priorities, unless
 * that source is dead, empty or implausible and another is sound, or another gives less to hope for.
 * Values are never combined.
 */
export function readingOf(entry: Entry, samples: readonly Sample[], now: number): Reading {
  const { meta } = entry
  const readings = samples.map((sample) => judge(entry, meta, sample, now)).reverse()
  const [latest] = readings
  if (!latest) {
    return {
      ...absent(entry.path),
      status: 'stale',
      unit: unitOf(entry.path, meta),
      meta,
      remembered: true,
      timestamp: entry.lastHeard === null ? null : new Date(entry.lastHeard).toISOString(),
    }
  }
  if (readings.length === 1 || !latest.ages) return latest

  // What another source said once, long ago, cannot stand in for a heartbeat that has stopped.
  const live = readings.filter(({ status, ages }) => status === 'ok' && ages)
  const [usual, ...sound] = live.filter(({ path, unit, value }) => isPlausible(path, unit, value))
  const chosen =
    (usual && lessHopeful(usual, sound)) ??
    live[0] ??
    readings.find(({ status }) => status === 'no_value') ??
    latest
  const dissent = live.filter((other) => disagree(chosen.unit, chosen.value, other.value))
  return { ...chosen, dissent: dissent.map(({ source, value }) => ({ source, value })) }
}

/** One field of an object value, such as a position's latitude. It is as fresh as the whole. */
export function fieldOf(whole: Reading, key: string): Reading {
  const path = `${whole.path}.${key}`
  const meta = (dig(whole.meta.properties, key) ?? {}) as PathMeta
  const unit = unitOf(path, meta)
  const field = { ...whole, path, meta, unit, dissent: [], facts: undefined }
  if (whole.status !== 'ok') {
    return withoutSecrets({ ...field, lastValue: dig(whole.lastValue, key) ?? null })
  }
  const value = dig(whole.value, key)
  const flaw = flawOf(path, unit, value)
  return withoutSecrets(
    flaw === undefined ? { ...field, value } : { ...field, status: 'no_value', value: null, flaw },
  )
}

/** What has a reading's fields, or would have if the reading held a value. */
function fieldsOf({ value, lastValue, meta }: Reading): object {
  const whole = value ?? lastValue ?? meta.properties
  return typeof whole === 'object' && whole !== null ? whole : {}
}

/** The names of an object's fields. A list has none: its positions could be very many. */
export function fieldNames(reading: Reading): string[] {
  const fields = fieldsOf(reading)
  return Array.isArray(fields) ? [] : Object.keys(fields)
}

export function hasField(reading: Reading, key: string): boolean {
  return Object.prototype.propertyIsEnumerable.call(fieldsOf(reading), key)
}

export function withoutSecrets(reading: Reading): Reading {
  const { path, value, lastValue, dissent } = reading
  if (isSecret(path)) {
    const flaw = 'a secret, which Purser does not pass on'
    return { ...reading, status: 'no_value', value: null, lastValue: null, dissent: [], flaw }
  }
  if (typeof (value ?? lastValue ?? 0) !== 'object') return reading
  return {
    ...reading,
    value: withoutSecretFields(value),
    lastValue: withoutSecretFields(lastValue),
    dissent: dissent.map((other) => ({ ...other, value: withoutSecretFields(other.value) })),
  }
}
