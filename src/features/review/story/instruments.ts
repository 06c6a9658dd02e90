/** The instruments' record as a story shows it: four charts, and the readings of one minute. */
import { mapInSlices } from '../../../base/slices.ts'
import { capitalise } from '../../../base/text.ts'
import { MINUTE_MS } from '../../../base/time.ts'
import { gapsIn, total, type Point, type Series } from '../../../history/point.ts'
import type { HistoryView } from '../../../history/view.ts'
import type { Boat } from '../../../readings/boat.ts'
import type { Kind } from '../../../readings/units.ts'
import type { Chart, Readings, Sample } from './types.ts'

const LEAST_GAP_MS = 2 * MINUTE_MS
const MAX_BANKS = 8

export const HISTORY_OFF =
  'Purser’s history is turned off, so the track, the instruments and the alarms are not known.'

/** The past and the present, as one caller may see them. */
export interface Sources {
  history: HistoryView
  boat: Boat
}

interface Quantity {
  name: Chart['quantity']
  /** The best first. */
  paths: string[]
}

const KIND_BY_UNIT: Record<string, Kind> = {
  'm/s': 'speed',
  m: 'depth',
  Pa: 'pressure',
  ratio: 'percentage',
  V: 'voltage',
}

export function quantitiesOf(boat: Boat): Quantity[] {
  const isHouse = (bank: string): number => Number(/house|service|domestic/i.test(bank))
  const banks = boat
    .childrenOf('electrical.batteries')
    .sort((a, b) => isHouse(b) - isHouse(a))
    .slice(0, MAX_BANKS)
  const under = (branch: string, ...leaves: string[]): string[] =>
    leaves.map((leaf) => `${branch}.${leaf}`)
  return [
    {
      name: 'Wind',
      paths: under('environment.wind', 'speedTrue', 'speedOverGround', 'speedApparent'),
    },
    {
      name: 'Depth',
      paths: under('environment.depth', 'belowKeel', 'belowTransducer', 'belowSurface'),
    },
    { name: 'Pressure', paths: ['environment.outside.pressure'] },
    {
      name: 'Battery',
      paths: banks.flatMap((bank) =>
        under(`electrical.batteries.${bank}`, 'capacity.stateOfCharge', 'stateOfCharge', 'voltage'),
      ),
    },
  ]
}

/** The best path, unless another was seen for over twice as long. */
function bestOf(found: readonly Series[], paths: readonly string[]): Series | undefined {
  const seen = ({ points }: Series): number => total(points, ({ seenMs }) => seenMs)
  const all = paths.flatMap((path) => found.find((one) => one.path === path) ?? [])
  return all.find((one) => 2 * seen(one) >= Math.max(...all.map(seen)))
}

/** Splits things, one for each point, wherever the record has a gap. */
export function atGaps<Item>(points: readonly Point[], items: readonly Item[]): Item[][] {
  const range = { from: points[0]?.from ?? 0, to: points.at(-1)?.to ?? 0 }
  const gaps = gapsIn(points, range, LEAST_GAP_MS)
  const gapsBefore = (_item: Item, place: number): number =>
    gaps.findLastIndex(({ to }) => to <= (points[place]?.from ?? 0))
  return [...Map.groupBy(items, gapsBefore).values()]
}

export async function chartOf(
  boat: Boat,
  found: readonly Series[],
  { name, paths }: Quantity,
): Promise<Chart[]> {
  const series = bestOf(found, paths)
  const kind = KIND_BY_UNIT[series?.unit ?? '']
  if (!series || !kind) return []
  const { path, unit, points } = series
  const plotted = (value: number): number =>
    Number(boat.units.plotted(kind, value, path).value.toPrecision(6))
  const steps = await mapInSlices(
    points,
    ({ from, to, mean, min, max }) => ({
      from,
      to,
      values: [plotted(mean), plotted(min), plotted(max)] as const,
    }),
    boat.signal,
  )
  // A stretch reaches from the start of its first step to the end of its last, however short it is.
  const stretches = atGaps(points, steps).map((some) =>
    some.flatMap(({ from, to, values }, place) =>
      [place === 0 ? from : (from + to) / 2, ...(place === some.length - 1 ? [to] : [])].map(
        (at): Sample => [Math.round(at), ...values],
      ),
    ),
  )
  const ends = [
    Math.min(...points.map(({ min }) => min)),
    Math.max(...points.map(({ max }) => max)),
  ]
  const extremes = [...new Set(ends.map((value) => boat.units.ofPath(path, unit, value)))].join(
    ' to ',
  )
  const { symbol } = boat.units.plotted(kind, 0, path)
  return [{ quantity: name, label: capitalise(boat.labelOf(path)), symbol, extremes, stretches }]
}

export async function readingsAt({ history, boat }: Sources, moment: number): Promise<Readings> {
  if (!history.isKept) return { values: [], note: HISTORY_OFF }
  const quantities = [
    ...quantitiesOf(boat),
    { name: 'Speed', paths: ['navigation.speedOverGround'] },
  ]
  const { series, trouble } = await history.at(
    moment,
    quantities.flatMap(({ paths }) => paths),
  )
  if (series.length === 0) {
    const note = trouble
      ? `The history cannot be read: ${trouble}.`
      : 'No instrument was recorded at that minute.'
    return { values: [], note }
  }
  const values = quantities.map(({ name, paths }) => {
    const one = paths.flatMap((path) => series.find((it) => it.path === path) ?? [])[0]
    const point = one?.points[0]
    if (!one || !point) return { label: name, text: null }
    const value = name === 'Depth' ? Math.min(...one.points.map(({ min }) => min)) : point.mean
    return {
      label: capitalise(boat.labelOf(one.path)),
      text: boat.units.ofPath(one.path, one.unit, value),
    }
  })
  const isCoarse = series.some(({ points }) =>
    points.some(({ from, to }) => to - from > LEAST_GAP_MS),
  )
  const note = isCoarse
    ? 'Means of that hour, and its least depth, since its minutes are no longer kept.'
    : 'Means of that minute, and its least depth.'
  return { values, note }
}
