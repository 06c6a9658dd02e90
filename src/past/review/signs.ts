// The signs of trouble in cold stores, pumps, tanks and sensors.
import { counted } from '../../base/text.ts'
import { DAY_MS, HOUR_MS } from '../../base/time.ts'
import { INSTRUMENTS } from '../../history/kept.ts'
import { thinned, total } from '../../history/point.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import type { Tank } from '../../seamanship/derived/tanks.ts'
import { nameOf } from '../subject.ts'
import { isByVolume } from '../totals/gauges.ts'
import { isWaste } from '../totals/tallies.ts'
import { median } from '../trend.ts'
import { lasting } from '../voice.ts'
import type { Sign } from './change.ts'
import { meanOf, type Hour, type Hours } from './hours.ts'

/** A rise of this share of a tank in an hour is a refill. */
const REFILL = 0.03
/** A sound fridge may warm by this share of what the air around it does. */
const HEAT_LET_IN = 0.15

/** What any sign of one reading is called, and how its figures are written. */
export function readingSign(
  boat: Boat,
  path: string,
): Pick<Sign, 'subject' | 'gear' | 'label' | 'text'> {
  const reading = boat.read(path)
  const label = nameOf(boat, reading)
  const device = deviceAt(path)
  const gear = device ? boat.labelOf(device.path) : label.replace(/ temperature$/, '')
  return { subject: path, gear, label, text: (value) => boat.units.text(reading, value) }
}

/** In spells of six hours, which a door left open hardly moves. A hot day is allowed for. */
export async function coldStoreSigns(hours: Hours, path: string): Promise<Sign[]> {
  const air = await hours.air()
  const usualAir = median(air.map(({ mean }) => mean))
  const steps = { end: hours.range.to, stepMs: 6 * HOUR_MS }
  const spells = thinned(await hours.list(path), 'level', steps)
  const samples = spells
    .filter(({ seenMs }) => seenMs >= 2 * HOUR_MS)
    .map(({ from, to, mean }) => {
      const heat = meanOf(air.filter((hour) => hour.to > from && hour.from < to)) - usualAir
      return { from, to, actual: mean, value: mean - (heat > 0 ? HEAT_LET_IN * heat : 0) }
    })
  const about = readingSign(hours.boat, path)
  return [{ ...about, samples, worse: 1, least: () => 1.8, lasting: 6, brief: 2 }]
}

export async function bilgeLevelSigns(hours: Hours, path: string): Promise<Sign[]> {
  const samples = hours.daily(await hours.list(path), meanOf, 6)
  const least = (usual: number): number => Math.max(0.05, usual)
  return [
    {
      ...readingSign(hours.boat, path),
      samples,
      worse: 1,
      least,
      lasting: 3,
      brief: 3,
      passing: 2,
    },
  ]
}

const perDay = (some: readonly Hour[], of: (hour: Hour) => number): number =>
  (DAY_MS * total(some, of)) / total(some, ({ seenMs }) => seenMs)

/**
 * A bilge takes more water under way, so each kind of hour is judged against its own kind. Any other
 * pump runs as the crew please by day, and is judged by the nights at rest.
 */
export async function pumpSigns(hours: Hours, path: string, isBilge: boolean): Promise<Sign[]> {
  const [all, underWay] = [await hours.list(path), await hours.underWay()]
  const atRest = all.filter(({ place }) => !underWay.has(place))
  const about = readingSign(hours.boat, path)
  const starts = (
    some: Hour[],
    condition: string,
    leastHours: number,
    leastMore: number,
  ): Sign => ({
    ...about,
    label: `${about.label} use`,
    condition,
    text: (value) => `${counted(Number(value.toFixed(value < 3 ? 1 : 0)), 'run')} a day`,
    samples: hours.daily(some, (day) => perDay(day, ({ amount }) => amount), leastHours),
    ...{ worse: 1, least: (usual) => Math.max(leastMore, usual), lasting: 3, brief: 5, passing: 3 },
  })
  const runLength: Sign = {
    ...about,
    label: `${about.label} running time`,
    text: (value) => `${lasting(value)} a run`,
    samples: hours.daily(
      all,
      (day) =>
        total(day, ({ mean, seenMs }) => mean * seenMs) /
          Math.max(
            1,
            total(day, ({ amount }) => amount),
          ) || undefined,
    ),
    ...{ worse: 1, least: (usual) => Math.max(20_000, usual), lasting: 3, brief: 10 },
  }
  if (!isBilge)
    return [
      starts(
        atRest.filter((hour) => hours.isNight(hour)),
        'at night',
        3,
        20,
      ),
      runLength,
    ]
  const moving = all.filter(({ place }) => underWay.has(place))
  return [starts(atRest, 'at rest', 6, 3), starts(moving, 'under way', 6, 12), runLength]
}

/** As a share of the tank in a day. A leak runs in every hour, so the worst one is put down to the crew. */
function steadyLoss(day: readonly { lost: number }[]): number {
  const losses = day.map(({ lost }) => lost)
  return (24 * (total(losses, Number) - Math.max(...losses))) / (losses.length - 1)
}

/**
 * What a tank loses while nothing should draw on it: fuel while the boat is at rest with no engine
 * running, and water in the small hours at rest. For a waste tank, it is what it gains.
 */
export async function tankSigns(
  hours: Hours,
  tank: Tank,
  running: ReadonlySet<number>,
): Promise<Sign[]> {
  const { units } = hours.boat
  const byVolume = isByVolume(tank) && tank.capacity !== null
  const all = await hours.list(`${tank.path}.current${byVolume ? 'Volume' : 'Level'}`)
  const underWay = await hours.underWay()
  const isFuel = tank.kind === 'fuel'
  const scale = (isWaste(tank) ? -1 : 1) / (byVolume ? tank.capacity : 1)
  const isQuiet = (place: number): boolean =>
    !underWay.has(place) && !(isFuel && running.has(place))
  const losses = all.flatMap((hour) => {
    const { place, before } = hour
    const isIdle = isQuiet(place) && isQuiet(place - 1)
    if (!before || !isIdle || !(isFuel || (hours.isNight(hour) && hours.isNight(before)))) return []
    const lost = scale * (before.mean - hour.mean)
    // A refill is spread over the means of two hours.
    const isFilling =
      [hour, before].some(({ min, max }) => Math.abs(scale) * (max - min) > 2 * REFILL) && lost < 0
    return lost < -REFILL || isFilling ? [] : [{ ...hour, lost }]
  })
  const text = (share: number): string =>
    tank.capacity === null
      ? units.of('percentage', share)
      : units.of('volume', share * tank.capacity)
  return [
    {
      subject: tank.path,
      gear: tank.label,
      label: `${tank.label} ${isWaste(tank) ? 'gain' : 'loss'}`,
      condition: isFuel ? 'with no engine running' : 'at night',
      text: (share) => `${text(share < 0.001 ? 0 : share)} a day`,
      samples: hours.daily(losses, steadyLoss, isFuel ? 6 : 3),
      ...{ worse: 1, lasting: 3, brief: isFuel ? 6 : 20 },
      least: (usual) => Math.max(isFuel ? 0.005 : 0.02, usual),
    },
  ]
}

/** For how much of a day a sensor was silent or frozen, while the other instruments were heard. */
export async function sensorSigns(
  hours: Hours,
  { path, gear, isOnlyUnderWay }: { path: string; gear: string; isOnlyUnderWay: boolean },
): Promise<Sign[]> {
  const [own, underWay] = [await hours.of(path), await hours.underWay()]
  const [first] = own.keys()
  const heard = (await hours.list(INSTRUMENTS)).filter(
    ({ place, mean }) =>
      mean > 0.9 && place > (first ?? Infinity) && (!isOnlyUnderWay || underWay.has(place)),
  )
  const isDead = ({ place }: Hour): boolean => {
    const hour = own.get(place)
    return (
      !hour ||
      (hour.min === hour.max && hour.before?.min === hour.min && hour.before.max === hour.max)
    )
  }
  const about = readingSign(hours.boat, path)
  return [
    {
      ...about,
      gear,
      label: `${about.label} sensor`,
      state: 'silent or frozen for',
      text: (share) => `${Math.round(100 * share)}% of the time`,
      samples: hours.daily(heard, (day) => day.filter(isDead).length / day.length, 4),
      ...{ worse: 1, least: () => 0.5, lasting: 2, brief: 1.5 },
    },
  ]
}
