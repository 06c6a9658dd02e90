// The signs of trouble in batteries.
import { HOUR_MS } from '../../base/time.ts'
import { total } from '../../history/point.ts'
import type { Bank } from '../../seamanship/derived/banks.ts'
import { median } from '../trend.ts'
import type { Sign } from './change.ts'
import { likeForLike, meanOf, type Hour, type Hours } from './hours.ts'
import { readingSign } from './signs.ts'

/** States of charge within this of each other are the same. */
export const SAME_CHARGE = 0.04
/** A 12 V battery above this is being charged. */
const CHARGING_VOLTS = 13.1
/** A voltmeter that never shows less than this is too slow to catch the starter motor. */
const CRANKING_VOLTS = 11.8

export const share =
  (of: number) =>
  (usual: number): number =>
    of * Math.abs(usual)
const lowest = (day: readonly Hour[]): number => Math.min(...day.map(({ mean }) => mean))
export const highest = (day: readonly Hour[]): number => Math.max(...day.map(({ max }) => max))

/** A bank with a monitor is judged in the hours in which it was discharging. */
async function monitoredSigns(hours: Hours, bank: Bank): Promise<Sign[]> {
  const { boat } = hours
  const [volts, amps] = [await hours.of(bank.voltage.path), await hours.of(bank.current.path)]
  const [charges, underWay] = [await hours.list(bank.charge.path), await hours.underWay()]
  const isDraining = (place: number): boolean => (amps.get(place)?.max ?? -1) <= 0
  const draining = charges.filter(
    ({ place, mean, before }) => before && mean < before.mean && isDraining(place),
  )
  const pairs = draining.flatMap(({ from, to, place, mean }) => {
    const value = volts.get(place)?.mean
    // Under way, the autopilot and the instruments pull the voltage down.
    return value === undefined || underWay.has(place) ? [] : [{ from, to, given: mean, value }]
  })
  const drawn = draining.flatMap((hour) => {
    const [now, before] = [amps.get(hour.place), amps.get(hour.place - 1)]
    if (!now || !before || before.max > 0 || Math.min(now.seenMs, before.seenMs) < 0.9 * HOUR_MS)
      return []
    return [
      {
        ...hour,
        ampHours: -(now.mean + before.mean) / 2,
        fall: (hour.before?.mean ?? 0) - hour.mean,
      },
    ]
  })
  const nights = [...amps.values()].filter(
    (hour) => hour.max < 0 && hours.isNight(hour) && !underWay.has(hour.place),
  )
  return [
    {
      ...readingSign(boat, bank.voltage.path),
      condition: 'at the same charge',
      samples: likeForLike(hours, pairs, () => SAME_CHARGE),
      ...{ worse: -1, least: share(0.012), lasting: 3, brief: 3 },
    },
    {
      ...readingSign(boat, bank.charge.path),
      label: `${bank.label} capacity`,
      condition: 'by how fast its charge falls',
      text: (ampHours) => `${Math.round(ampHours)} Ah`,
      samples: hours.daily(
        drawn,
        (day) => total(day, ({ ampHours }) => ampHours) / total(day, ({ fall }) => fall),
        4,
      ),
      ...{ worse: -1, least: share(0.18), lasting: 3 },
    },
    {
      ...readingSign(boat, bank.current.path),
      label: `${bank.label} drain`,
      condition: 'at night at rest',
      samples: hours.daily(nights, (night) => -meanOf(night), 3),
      ...{ worse: 1, least: (usual) => Math.max(1.5, 0.5 * usual), lasting: 3 },
    },
  ]
}

/** A bank with a voltmeter alone is judged at rest, as the engine cranks, and as it is charged. */
async function unmonitoredSigns(
  hours: Hours,
  bank: Bank,
  running: ReadonlySet<number>,
): Promise<Sign[]> {
  const volts = await hours.list(bank.voltage.path)
  const blocks = Math.max(1, Math.round(median(volts.map(({ mean }) => mean)) / 13))
  const resting = volts.filter(
    ({ place, max }) => !running.has(place) && max < CHARGING_VOLTS * blocks,
  )
  const starting = volts.filter(({ place }) => running.has(place) && !running.has(place - 1))
  const charging = volts.filter(({ place }) => running.has(place))
  const about = { ...readingSign(hours.boat, bank.voltage.path), worse: -1, lasting: 3 } as const
  const dip = (day: Hour[]): number | undefined => {
    const least = Math.min(...day.map(({ min }) => min))
    return least < CRANKING_VOLTS * blocks ? least : undefined
  }
  return [
    {
      ...about,
      condition: 'at its lowest of the day',
      samples: hours.daily(resting, lowest, 3),
      least: share(0.022),
      brief: 3,
    },
    {
      ...about,
      condition: 'as the engine starts',
      samples: hours.daily(starting, dip),
      least: share(0.06),
    },
    {
      ...about,
      condition: 'with the engine running',
      samples: hours.daily(charging, highest),
      least: share(0.045),
    },
  ]
}

export async function bankSigns(
  hours: Hours,
  bank: Bank,
  running: ReadonlySet<number>,
): Promise<Sign[]> {
  const path = `${bank.path}.temperature`
  const warmth: Sign = {
    ...readingSign(hours.boat, path),
    samples: hours.daily(await hours.list(path), highest, 6),
    ...{ worse: 1, least: () => 10, lasting: 2, brief: 1.5 },
  }
  const isMonitored = bank.charge.status !== 'absent'
  return [
    ...(await (isMonitored ? monitoredSigns(hours, bank) : unmonitoredSigns(hours, bank, running))),
    warmth,
  ]
}
