// The signs of trouble in what charges the batteries: an output that has fallen in like conditions.
import { LATITUDE, LONGITUDE } from '../../history/kept.ts'
import { total } from '../../history/point.ts'
import type { Bank } from '../../seamanship/derived/banks.ts'
import { sunStrength } from '../../seamanship/derived/sun.ts'
import { skewOf } from '../period.ts'
import { highest, SAME_CHARGE, share } from './batteries.ts'
import type { Sample, Sign } from './change.ts'
import { likeForLike, type Hour, type Hours } from './hours.ts'
import { readingSign } from './signs.ts'

/** Above this, a charger or a solar controller holds back. */
const NEARLY_FULL = 0.9
/** A sun that is weaker than this, under 20° up, says little of a panel. */
const LOW_SUN = 0.34

/** The places of the hours in which every monitored bank was too full to take a full charge. */
export async function fullHours(hours: Hours, banks: readonly Bank[]): Promise<Set<number>> {
  const charges = await Promise.all(banks.map(({ charge }) => hours.list(charge.path)))
  const byPlace = Map.groupBy(charges.flat(), ({ place }) => place)
  return new Set(
    [...byPlace].flatMap(([place, all]) =>
      all.every(({ min }) => min > NEARLY_FULL) ? [place] : [],
    ),
  )
}

export async function alternatorSigns(
  hours: Hours,
  path: string,
  running: ReadonlySet<number>,
  full: ReadonlySet<number>,
): Promise<Sign[]> {
  const working = (await hours.list(path)).filter(
    ({ place }) => running.has(place) && !full.has(place),
  )
  const samples = hours.daily(working, highest)
  const condition = 'at its best of the day'
  return [
    {
      ...readingSign(hours.boat, path),
      condition,
      samples,
      worse: -1,
      least: share(0.35),
      lasting: 2,
      brief: 2.5,
    },
  ]
}

/** A charger that is at work, against what it gave a bank that was as full. */
export async function chargerSigns(
  hours: Hours,
  path: string,
  banks: readonly Bank[],
  full: ReadonlySet<number>,
): Promise<Sign[]> {
  const bank = banks.find(({ charge }) => charge.status !== 'absent')
  const charges = bank && (await hours.of(bank.charge.path))
  const pairs = (await hours.list(path)).flatMap(({ from, to, place, max }) => {
    const given = charges?.get(place)?.min
    return given === undefined || max < 1 || full.has(place)
      ? []
      : [{ from, to, given, value: max }]
  })
  if (pairs.length === 0) return []
  return [
    {
      ...readingSign(hours.boat, path),
      condition: 'at the same charge',
      samples: likeForLike(hours, pairs, () => SAME_CHARGE),
      ...{ worse: -1, least: share(0.3), lasting: 2, brief: 2 },
    },
  ]
}

/**
 * Each day's best output for the height of the sun, as it would be at the latest noon. A day on which
 * full batteries held the array back counts only if it was a good one all the same.
 */
async function bestInLikeSun(
  hours: Hours,
  own: readonly Hour[],
  full: ReadonlySet<number>,
): Promise<Sample[]> {
  const [latitudes, longitudes] = [await hours.of(LATITUDE), await hours.of(LONGITUDE)]
  const skewMs = skewOf(hours.boat)
  const sunny = own.flatMap(({ from, to, place, max }) => {
    const [latitude, longitude] = [latitudes.get(place)?.mean, longitudes.get(place)?.mean]
    if (latitude === undefined || longitude === undefined || max <= 0) return []
    const sun = Math.max(
      ...[from, to].map((ms) => sunStrength({ latitude, longitude }, ms + skewMs)),
    )
    return sun > LOW_SUN ? [{ from, to, sun, output: max / sun, isFree: !full.has(place) }] : []
  })
  const noon = Math.max(...sunny.slice(-12).map(({ sun }) => sun))
  const bestOf = (some: typeof sunny): number => Math.max(...some.map(({ output }) => output))
  const good = 0.8 * bestOf(sunny)
  return hours.daily(sunny, (day) =>
    day.filter(({ isFree }) => isFree).length >= 2 || bestOf(day) > good
      ? noon * bestOf(day)
      : undefined,
  )
}

/**
 * Cloud dims every array alike, so one is judged against the others. By itself, it is judged by its
 * best of each day, and only a fall that outlasts most weather counts.
 */
export async function solarSigns(
  hours: Hours,
  path: string,
  others: readonly string[],
  full: ReadonlySet<number>,
  isFullKnown: boolean,
): Promise<Sign[]> {
  const own = await hours.list(path)
  const about = { ...readingSign(hours.boat, path), worse: -1 } as const
  const rest = await Promise.all(others.map((other) => hours.of(other)))
  const shareOfAll = (day: Hour[]): number => {
    const made = total(day, ({ mean }) => mean)
    return (
      made / (made + total(day, ({ place }) => total(rest, (other) => other.get(place)?.mean ?? 0)))
    )
  }
  const peak = (day: Hour[]): number | undefined => {
    const isHeldBack = day.filter(({ place }) => full.has(place)).length > 0.75 * day.length
    return isHeldBack || day.length < 20 ? undefined : highest(day)
  }
  const alone: Sign = {
    ...about,
    condition: 'at its best of the day',
    samples: hours.daily(own, peak),
    least: share(0.4),
    lasting: 6,
    passing: 2,
    brief: 2.4,
    doubt: 'Cloud, shade or full batteries could do that too.',
  }
  if (others.length === 0 && !isFullKnown) return [alone]
  if (others.length === 0) {
    const ceiling: Sign = {
      ...about,
      state: 'at most',
      condition: 'at the same height of the sun',
      samples: await bestInLikeSun(hours, own, full),
      ...{ isCeiling: true, least: share(0.22), lasting: 5 },
      doubt: 'A long dull spell or shade could do that too.',
    }
    return [alone, ceiling]
  }
  const text = (part: number): string => `${Math.round(100 * part)}% of all the solar`
  return [
    { ...about, text, samples: hours.daily(own, shareOfAll, 8), least: share(0.25), lasting: 3 },
  ]
}
