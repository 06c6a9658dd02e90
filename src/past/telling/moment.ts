/** What a reading was at one time. */
import { capitalise } from '../../base/text.ts'
import { MINUTE_MS } from '../../base/time.ts'
import { pointAt, type Point } from '../../history/point.ts'
import { coordinates } from '../../readings/notation.ts'
import type { Fix } from '../totals/pieces.ts'
import { inOneTurn } from './level.ts'
import { significant, type Telling, type Told } from './telling.ts'

/** With no record of that very time, the nearest is given as a caveat, and there are no figures. */
export function tellMoment(
  telling: Telling,
  moment: number,
  fixes: ReadonlyMap<Point, Fix> | undefined,
): Told & { isExact: boolean } {
  const { points, voice, label, subject, head } = telling
  const distance = ({ from }: Point): number => Math.abs(from - moment)
  const exact = pointAt(points, moment)
  const point = exact ?? points.reduce((a, b) => (distance(b) < distance(a) ? b : a), head)
  const text = (value: number): string => telling.text(inOneTurn(telling, value))
  const fix = fixes?.get(point)
  const { mean, min, max } = point
  const isLong = point.to - point.from > 5 * MINUTE_MS
  const when = isLong ? voice.between(point) : `at ${voice.at(point.from)}`
  const spread =
    text(min) === text(max) || subject.nature === 'counter'
      ? ''
      : ` on average, and between ${text(min)} and ${text(max)}`
  const state = min >= 0.5 ? 'on' : max >= 0.5 ? 'on for part of the time' : 'off'
  const said = fix
    ? `The boat was at ${coordinates(fix)} at ${voice.at(isLong ? fix.at : point.from)}.`
    : `${capitalise(when)}, ${label} was ${subject.nature === 'switch' ? state : text(mean) + spread}.`
  if (!exact) {
    const nothing = `Nothing was recorded for ${label} at ${voice.at(moment)}.`
    return { isExact: false, answers: [nothing], caveats: [said] }
  }
  const time = voice.stamp(point.from)
  const told = { isExact: true, answers: [said] }
  if (fix) {
    const [latitude, longitude] = [significant(fix.latitude), significant(fix.longitude)]
    return { ...told, track: [{ time, latitude, longitude }] }
  }
  const figure = (value: number): number => significant(inOneTurn(telling, value))
  const value = figure(mean)
  const figures = { value, mean: value, min: figure(min), max: figure(max) }
  return { ...told, ...figures, points: [{ time, value }], asked: { value, text: text(mean) } }
}
