// The record hour by hour, and the ways to make daily figures of it.
import { HOUR_MS } from '../../base/time.ts'
import { LATITUDE } from '../../history/kept.ts'
import { total, type Point, type Range } from '../../history/point.ts'
import { daysOf } from '../../language/times/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { skewOf, type PastContext } from '../period.ts'
import { median } from '../trend.ts'
import type { Sample } from './change.ts'

/** In m/s. A boat at rest does not average this over an hour. */
const UNDER_WAY = 0.5
const SPEEDS = ['navigation.speedOverGround', 'navigation.speedThroughWater']
const AIRS = ['environment.inside.temperature', 'environment.outside.temperature']
/** The small hours, in which the crew draw no water and little power. */
const NIGHT_ENDS_MS = 5 * HOUR_MS

/** One hour of one series, with the hour before it if that was recorded. */
export interface Hour extends Point {
  /** The same for every series. */
  readonly place: number
  readonly before: Point | undefined
}

export class Hours {
  readonly boat: Boat
  readonly range: Range
  /** Why some of the record could not be read, if it could not. */
  trouble: string | undefined
  readonly #context: PastContext
  readonly #days: Range[]
  readonly #read = new Map<string, Promise<Map<number, Hour>>>()

  constructor(context: PastContext, range: Range) {
    const { boat } = context
    const skewMs = skewOf(boat)
    this.boat = boat
    this.range = range
    this.#context = context
    this.#days = daysOf({ from: range.from + skewMs, to: range.to + skewMs }, boat.time).map(
      ({ from, to }) => ({ from: from - skewMs, to: to - skewMs }),
    )
  }

  /** By place. One series is read at a time, as a month of many would hold the event loop on its way here. */
  of(path: string): Promise<Map<number, Hour>> {
    const hours = this.#read.get(path) ?? this.#load(path)
    this.#read.set(path, hours)
    return hours
  }

  async list(path: string): Promise<Hour[]> {
    return [...(await this.of(path)).values()]
  }

  /** Some series in steps of a few minutes, for a short stretch. */
  async finely(
    range: Range,
    paths: readonly string[],
    stepMs: number,
  ): Promise<Map<string, Point[]>> {
    const maxPoints = Math.ceil((range.to - range.from) / stepMs)
    const { series } = await this.#context.history.series(range, { paths, maxPoints })
    return new Map(series.map(({ path, points }) => [path, points]))
  }

  /** The places of the hours in which the boat was under way. */
  async underWay(): Promise<Set<number>> {
    const places = (await this.list(LATITUDE)).filter(
      ({ amount }) => amount > (UNDER_WAY * HOUR_MS) / 1000,
    )
    for (const path of SPEEDS)
      places.push(...(await this.list(path)).filter(({ mean }) => mean > UNDER_WAY))
    return new Set(places.map(({ place }) => place))
  }

  /** The temperature around the gear: the cabin's, or else that outside. */
  async air(): Promise<Hour[]> {
    const path = AIRS.find((air) => this.boat.read(air).status !== 'absent')
    return path === undefined ? [] : this.list(path)
  }

  isNight({ from, to }: Range): boolean {
    const middle = (from + to) / 2
    const day = this.#days.findLast((each) => each.from <= middle)
    return day !== undefined && day !== this.#days[0] && middle - day.from < NIGHT_ENDS_MS
  }

  /** One sample for each of the boat's days that gives a figure. */
  daily<Item extends Range>(
    items: readonly Item[],
    figureOf: (items: Item[]) => number | Pick<Sample, 'value' | 'actual'> | undefined,
    leastItems = 1,
  ): Sample[] {
    const byDay = Map.groupBy(items, ({ from, to }) =>
      this.#days.findLast((day) => day.from <= (from + to) / 2),
    )
    return [...byDay].flatMap(([day, some]) => {
      const found = some.length >= leastItems ? figureOf(some) : undefined
      const figure = typeof found === 'number' ? { value: found } : found
      return day && figure && Number.isFinite(figure.value) ? [{ ...day, ...figure }] : []
    })
  }

  async #load(path: string): Promise<Map<number, Hour>> {
    const { from, to } = this.range
    const maxPoints = Math.ceil((to - from) / HOUR_MS) + 1
    const { series, trouble } = await this.#context.history.series(this.range, {
      paths: [path],
      maxPoints,
    })
    this.trouble ??= trouble
    const points = series[0]?.points ?? []
    // Another sensor need not agree with the present one.
    const source = points.at(-1)?.source
    const hours = new Map<number, Hour>()
    for (const point of points.filter((each) => each.source === source || path === LATITUDE)) {
      const place = -Math.max(1, Math.ceil((to - point.from) / HOUR_MS))
      hours.set(place, { ...point, place, before: hours.get(place - 1) })
    }
    return hours
  }
}

export const meanOf = (points: readonly Point[]): number =>
  total(points, ({ mean, seenMs }) => mean * seenMs) / total(points, ({ seenMs }) => seenMs)

/** A measurement, and the condition that it depends on, such as the revolutions. */
export interface Pair extends Range {
  given: number
  value: number
}

/** What the earliest days gave in about the same condition, by a line through the nearest of them. */
function expectedAt(given: number, early: readonly Pair[], near: number): number | undefined {
  const around = early.filter((pair) => Math.abs(pair.given - given) <= 4 * near)
  const givens = around.map((pair) => pair.given)
  const [low, high] = [Math.min(...givens), Math.max(...givens)]
  if (given < low - near || given > high + near) return undefined
  const [x, y] = [
    total(givens, Number) / around.length,
    total(around, ({ value }) => value) / around.length,
  ]
  const spread = total(givens, (each) => (each - x) ** 2)
  const slope =
    high - low > near ? total(around, (pair) => (pair.given - x) * (pair.value - y)) / spread : 0
  return y + slope * (given - x)
}

/** Daily figures that can be compared, whatever the condition was. `near` is how far two conditions may differ. */
export function likeForLike(
  hours: Hours,
  pairs: readonly Pair[],
  near: (given: number) => number,
): Sample[] {
  const days = hours.daily(pairs, () => 0)
  const earlyEnds =
    days[Math.min(days.length, Math.max(3, Math.ceil(days.length / 3))) - 1]?.to ?? 0
  const early = pairs.filter(({ from }) => from < earlyEnds)
  const typical = median(early.map(({ value }) => value))
  // A few from each day are as good as all, and far quicker.
  const few = <Item>(items: readonly Item[], most: number): Item[] =>
    items.filter((_, place) => place % Math.ceil(items.length / most) === 0)
  const known = few(early, 200)
  return hours.daily(pairs, (some) => {
    const compared = few(some, 9).flatMap(({ given, value }) => {
      const expected = expectedAt(given, known, near(given))
      return expected ? [{ value: (typical * value) / expected, actual: value }] : []
    })
    return compared.sort((a, b) => a.value - b.value)[compared.length >> 1]
  })
}
