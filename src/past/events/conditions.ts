/** What the readings did in a period, which leaves no event. What is marked is an answer. */
import { capitalise } from '../../base/text.ts'
import { LATITUDE } from '../../history/kept.ts'
import { merged, total, type Point, type Range, type Series } from '../../history/point.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { labelOf } from '../../readings/labels.ts'
import { toSi, UNITS } from '../../readings/unit-table.ts'
import { HOT_K as HOT_ENGINE_K } from '../../seamanship/danger/engines.ts'
import { BANKS } from '../../seamanship/derived/banks.ts'
import { FLAT_VOLTS, HOT_K, LOW_CHARGE } from '../../seamanship/round/checks/power.ts'
import { BAROMETER, QUICK_PA, TENDENCY_MS, tendencyOf } from '../barometer.ts'
import type { PastContext } from '../period.ts'
import { Voice } from '../voice.ts'

const WINDS = ['environment.wind.speedTrue', 'environment.wind.speedApparent']
const DEPTHS = ['Keel', 'Transducer', 'Surface'].map((from) => `environment.depth.below${from}`)
/** Force 6. */
const STRONG_WIND = toSi(UNITS.knot, 22)
/** A shoal is less than this, and less than half the mean depth. */
const SHOAL_M = 15
const THIN_WATER_M = 1
/** A tenth of a mile. Less is no news. */
const LEAST_RUN_M = 185
const MOST_DEVICES = 12
const MOST_TROUBLES = 4

const say = about({ kind: 'history', standing: 'past' })

/** A series as one point, with its extremes in words: "34.0 kn, at 03:10 local". */
interface Summary extends Point {
  path: string
  highest: string
  lowest: string
}

function summaryOf(boat: Boat, series: Series | undefined): Summary | undefined {
  const [head, ...rest] = series?.points ?? []
  if (!series || !head) return undefined
  const { path, unit, nature } = series
  const whole = merged([head, ...rest], nature)
  const text = (value: number, at: number, usual: number | undefined): string =>
    `${boat.units.ofPath(path, unit, value)}, ${usual === undefined ? '' : 'in one sample '}at ${new Voice(boat).at(at)}`
  return {
    ...whole,
    path,
    highest: text(whole.max, whole.maxAt, whole.usualMax),
    lowest: text(whole.min, whole.minAt, whole.usualMin),
  }
}

/** The present tendency if it is marked, and the quickest change before it. */
async function barometerFacts({ boat, history }: PastContext, range: Range): Promise<Fact[]> {
  const voice = new Voice(boat)
  const from = Math.min(range.from, range.to - TENDENCY_MS)
  const { series } = await history.series({ from, to: range.to }, { paths: [BAROMETER] })
  const points = series[0]?.points ?? []
  const upTo = (end: number): ReturnType<typeof tendencyOf> =>
    tendencyOf(
      boat,
      points.filter((point) => point.from >= end - TENDENCY_MS && point.from < end),
      end,
    )
  const present = voice.isUpToNow(range) ? upTo(range.to) : undefined
  const [quickest] = points
    .filter(({ to }) => !present?.isMarked || to <= range.to - TENDENCY_MS)
    .map(({ to }) => ({ to: Math.min(to, range.to), change: upTo(to)?.change ?? 0 }))
    .filter(({ change }) => Math.abs(change) >= QUICK_PA)
    .sort((a, b) => Math.abs(b.change) - Math.abs(a.change))
  return say.answer(
    quickest &&
      `The barometer ${quickest.change > 0 ? 'rose' : 'fell'} ${boat.units.of('pressure', Math.abs(quickest.change))} in the 3 h to ${voice.at(quickest.to)}.`,
    present?.isMarked && present.display,
  )
}

/** The wind, the depth, the barometer and the distance run. */
export async function conditionFacts(context: PastContext, range: Range): Promise<Fact[]> {
  const { boat, history } = context
  const paths = [...WINDS, ...DEPTHS, LATITUDE]
  const { series } = await history.series(range, { paths, maxPoints: 12 })
  const firstOf = (some: readonly string[]): Series | undefined =>
    some.flatMap((path) => series.find((one) => one.path === path) ?? [])[0]
  const [wind, depth] = [WINDS, DEPTHS].map((some) => summaryOf(boat, firstOf(some)))
  const track = firstOf([LATITUDE])?.points ?? []
  const metres = total(track, ({ amount }) => amount)
  const windText = wind && `The highest ${labelOf(wind.path)} recorded was ${wind.highest}.`
  const isStrong = wind !== undefined && wind.max >= STRONG_WIND
  return [
    ...say.answer(
      isStrong && windText,
      depth &&
        depth.min < Math.max(THIN_WATER_M, Math.min(SHOAL_M, depth.mean / 2)) &&
        `The least ${labelOf(depth.path)} was ${depth.lowest}.`,
    ),
    ...(await barometerFacts(context, range)),
    ...say.detail(
      !isStrong && windText,
      metres >= LEAST_RUN_M &&
        `The boat ran ${boat.units.of('distance', metres)} ${new Voice(boat).during(track, range)}.`,
    ),
  ]
}

/** By the limits of the round of checks. A lone sample, or the dip of a starter motor, is no trouble. */
function troubleIn(boat: Boat, device: string, series: Series): string | false {
  const whole = summaryOf(boat, series)
  if (!whole) return false
  const name = capitalise(boat.labelOf(device))
  if (series.path.endsWith('emperature')) {
    const limit = device.startsWith(BANKS) ? HOT_K : HOT_ENGINE_K
    return (whole.usualMax ?? whole.max) >= limit && `${name} was hot: ${whole.highest}.`
  }
  const isLow = series.path.endsWith('.voltage')
    ? series.points.some(({ mean }) => FLAT_VOLTS.some(({ from, to }) => mean > from && mean < to))
    : (whole.usualMin ?? whole.min) < LOW_CHARGE
  return isLow && `${name} was low: ${whole.lowest}.`
}

const GAUGES = {
  propulsion: ['temperature', 'coolantTemperature'],
  [BANKS]: ['temperature', 'capacity.stateOfCharge', 'voltage'],
}

/** An engine that ran hot, and unless `enginesOnly`, a battery that was hot or low. */
export async function gearFacts(
  { boat, history }: PastContext,
  range: Range,
  { enginesOnly }: { enginesOnly: boolean },
): Promise<Fact[]> {
  const devices = Object.entries(GAUGES)
    .filter(([group]) => !enginesOnly || group !== BANKS)
    .flatMap(([group, gauges]) =>
      boat
        .childrenOf(group)
        .slice(0, MOST_DEVICES)
        .map((id) => ({
          device: `${group}.${id}`,
          paths: gauges.map((gauge) => `${group}.${id}.${gauge}`),
        })),
    )
  if (devices.length === 0) return []
  const { series } = await history.series(range, { paths: devices.flatMap(({ paths }) => paths) })
  const troubles = devices.flatMap(({ device, paths }) =>
    paths
      .flatMap((path) => series.find((one) => one.path === path) ?? [])
      .map((one) => troubleIn(boat, device, one))
      .filter(Boolean)
      .slice(0, 1),
  )
  const untold = troubles.length - MOST_TROUBLES
  return say.answer(
    ...troubles.slice(0, MOST_TROUBLES),
    untold > 0 && `That leaves ${untold} more that ran hot or low.`,
  )
}
