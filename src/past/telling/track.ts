/** Where the boat was, and how far she ran. */
import { total, type Point } from '../../history/point.ts'
import { legBetween } from '../../seamanship/navigation/geodesy.ts'
import { compass, coordinates } from '../../readings/notation.ts'
import { ofTrack, type Fix } from '../totals/pieces.ts'
import { significant, someOf, type Telling, type Told } from './telling.ts'

/** `telling` is of the latitude. */
export function tellTrack(telling: Telling, fixes: ReadonlyMap<Point, Fix>): Told | undefined {
  const { boat, voice, points, provided, range } = telling
  const all = [...fixes.values()]
  const [first, last] = [all[0], all.at(-1)]
  if (!first || !last) return undefined
  const metres = total(ofTrack(fixes, provided), ({ amount }) => amount)
  const { distance, bearing } = legBetween(first, last)
  const length = (value: number): string => boat.units.of('distance', Math.round(value))
  const place = (fix: Fix): string =>
    `${coordinates(fix)} at ${voice.at(Math.min(fix.at, voice.now))}`
  const during = voice.during(points, range)
  const apart =
    distance < 1
      ? 'the same place'
      : `${length(distance)} from there, bearing ${compass(bearing, 'true')}`
  return {
    amount: Math.round(metres),
    track: someOf(all).map(({ at, latitude, longitude }) => ({
      time: voice.stamp(at),
      latitude: significant(latitude),
      longitude: significant(longitude),
    })),
    answers: [
      all.length > 1
        ? `The boat ${metres > 0 ? `ran ${length(metres)} over the ground` : 'made no way'} ${during}.`
        : `The boat was at ${place(last)}.`,
    ],
    details: [all.length > 1 && `She was at ${place(first)}, and at ${place(last)}: ${apart}.`],
  }
}
