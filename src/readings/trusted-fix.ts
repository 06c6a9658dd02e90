import { isRecord } from '../base/json.ts'
import type { Entry } from '../signalk/entry.ts'
import type { PathIndex } from '../signalk/path-index.ts'
import { isPosition } from './plausibility.ts'
import { readingOf, type Reading } from './reading.ts'
import type { Sample } from '../signalk/sample.ts'

const POSITION = 'navigation.position'
const DATETIME = 'navigation.datetime'

/** What a satellite receiver can know only while it has a fix. */
export const FROM_A_FIX: ReadonlySet<string> = new Set([
  POSITION,
  DATETIME,
  'navigation.speedOverGround',
  'navigation.courseOverGroundTrue',
  'navigation.courseOverGroundMagnetic',
])

/** Purser is younger than this, so an earlier date is a dead clock or a GPS week rollover. */
export const EARLIEST = Date.UTC(2025, 0, 1)
/** Until it hears a satellite, a receiver counts from 1970, 1980 (read as 2080), 1999 or 2000. */
const POSSIBLE_DATES = { from: Date.UTC(2001, 0, 1), to: Date.UTC(2070, 0, 1) }
/** What a receiver said of its fix this long before a value no longer describes that value. */
const SAME_FIX_MS = 60_000

/** The words of the server's NMEA 0183 and NMEA 2000 parsers, and what each is short of a fix. */
const QUALITIES: readonly (readonly [RegExp, string])[] = [
  [/^(no|not)[ _-]?(gps|gnss|fix|valid)|^(error|invalid|none)$/i, 'no fix'],
  [/^estimated/i, 'no fix, only dead reckoning'],
  [/^manual/i, 'no fix, only a position entered by hand'],
  [/^simulat/i, 'no fix, only a simulation'],
]

export function isNullIsland(value: unknown): boolean {
  return isPosition(value) && Math.hypot(value.latitude, value.longitude) < 1e-6
}

function qualityFlaw(quality: unknown): string | undefined {
  if (typeof quality === 'string') return QUALITIES.find(([words]) => words.test(quality))?.[1]
  // A GNS sentence gives one mode for each constellation, and one with a fix is enough.
  const flaws = isRecord(quality) ? Object.values(quality).filter(Boolean).map(qualityFlaw) : []
  return flaws.every(Boolean) ? flaws[0] : undefined
}

interface Distrust {
  /** Ends the sentence "Its sensor reports …". */
  flaw: string
  /** The value is used if no sound receiver has one. */
  isLastResort?: boolean
}

/** Judges a value by what the same source says of its own fix, position and date. */
function distrustOf(
  path: string,
  sample: Sample,
  index: PathIndex,
  now: number,
): Distrust | undefined {
  const ageOf = (each: Sample): number => each.ageMs(now, SAME_FIX_MS) ?? Infinity
  const alsoSaid = (other: string): unknown => {
    const said = index.branch(other)?.entry?.samples.find(({ source }) => source === sample.source)
    const applies =
      said && said.retired !== 'withdrawn' && ageOf(said) <= ageOf(sample) + SAME_FIX_MS
    return applies ? said.value : undefined
  }
  const flaw =
    qualityFlaw(alsoSaid('navigation.gnss.methodQuality')) ??
    qualityFlaw(alsoSaid('navigation.gnss.status'))
  if (flaw) return { flaw }
  if (index.voidFixes.has(sample.source, alsoSaid(POSITION))) return { flaw: 'no fix' }
  if (isNullIsland(alsoSaid(POSITION))) return { flaw: 'no fix, only zero latitude and longitude' }

  const date = alsoSaid(DATETIME)
  if (typeof date !== 'string' || !/^\d{4}-/.test(date)) return undefined
  const ms = Date.parse(date)
  if (!(ms >= POSSIBLE_DATES.from && ms < POSSIBLE_DATES.to)) {
    return { flaw: 'an impossible date, so it has no fix' }
  }
  if (ms >= EARLIEST) return undefined
  // Past its week rollover, or in a replayed log, a receiver has the date wrong and the place right.
  const day = new Date(ms).toISOString().slice(0, 10)
  return { flaw: `a date too early to be right (${day})`, isLastResort: path !== DATETIME }
}

/**
 * The reading of one of `FROM_A_FIX`, from the receivers that have a fix. The evidence comes from
 * the whole index, so that an ACL which hides a receiver's status cannot make it trusted.
 */
export function trustedReading(
  entry: Entry,
  samples: readonly Sample[],
  index: PathIndex,
  now: number,
): Reading {
  const distrust = new Map(samples.map((each) => [each, distrustOf(entry.path, each, index, now)]))
  const sound = readingOf(
    entry,
    samples.filter((each) => !distrust.get(each)),
    now,
  )
  if (sound.status === 'ok') return sound

  const usable = samples.filter((each) => !distrust.get(each) || distrust.get(each)?.isLastResort)
  const best = readingOf(entry, usable, now)
  if (best.status === 'ok' || usable.length === samples.length) return best

  const refused = samples.filter((each) => !usable.includes(each))
  const reading = { ...readingOf(entry, refused, now), value: null, lastValue: null, dissent: [] }
  if (reading.status === 'stale') return usable.length > 0 ? best : reading
  const speaker = refused.find(({ source }) => source === reading.source)
  return { ...reading, status: 'no_value', flaw: speaker && distrust.get(speaker)?.flaw }
}
