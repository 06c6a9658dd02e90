/** Where the boat was, and how far she ran. */
import { sentences } from '../../base/text.ts'
import { total, type Point } from '../../history/point.ts'
import { legBetween } from '../../seamanship/navigation/geodesy.ts'
import { compass, coordinates } from '../../readings/notation.ts'
import type { Position } from '../../readings/plausibility.ts'
import { significant, someOf, type Telling, type Told } from './telling.ts'

export type Fix = Position & { at: number }

/** Between a provider's fixes, a slower speed in m/s than this is the wander of a boat at rest. */
const LEAST_SPEED = 0.26

/** Pairs each latitude with the longitude of the same time. */
export function fixesOf(north: readonly Point[], east: readonly Point[]): Map<Point, Fix> {
  const longitudes = new Map(east.map(({ from, last }) => [from, last]))
  return new Map(
    north.flatMap((point) => {
      const longitude = longitudes.get(point.from)
      return longitude === undefined
        ? []
        : [[point, { at: point.to, latitude: point.last, longitude }] as const]
    }),
  )
}

function metresAlong(fixes: readonly Fix[]): number {
  return total([...fixes.slice(1).entries()], ([place, fix]) => {
    const before = fixes[place] ?? fix
    const { distance } = legBetween(before, fix)
    return distance / ((fix.at - before.at) / 1000) >= LEAST_SPEED ? distance : 0
  })
}

/** `telling` is of the latitude. */
export function tellTrack(telling: Telling, fixes: ReadonlyMap<Point, Fix>): Told | undefined {
  const { boat, voice, points, provided, range } = telling
  const all = [...fixes.values()]
  const [first, last] = [all[0], all.at(-1)]
  if (!first || !last) return undefined
  const fromProviders = [...provided].flatMap((point) => fixes.get(point) ?? [])
  const metres = total(points, ({ amount }) => amount) + metresAlong(fromProviders)
  const { distance, bearing } = legBetween(first, last)
  const length = (value: number): string => boat.units.of('distance', Math.round(value))
  const place = (fix: Fix): string =>
    `${coordinates(fix)} at ${voice.at(Math.min(fix.at, voice.now))}`
  const during = voice.during(points, range)
  return {
    amount: Math.round(metres),
    track: someOf(all).map(({ at, latitude, longitude }) => ({
      time: voice.stamp(at),
      latitude: significant(latitude),
      longitude: significant(longitude),
    })),
    headline:
      all.length > 1
        ? `The boat ${metres > 0 ? `ran ${length(metres)} over the ground` : 'made no way'} ${during}.`
        : `The boat was at ${place(last)}.`,
    details: sentences(
      all.length > 1 && `She was at ${place(first)}, and at ${place(last)}:`,
      all.length > 1 &&
        (distance < 1
          ? 'the same place.'
          : `${length(distance)} from there, bearing ${compass(bearing, 'true')}.`),
    ),
  }
}
