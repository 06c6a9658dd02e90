import { MINUTE_MS } from '../../base/time.ts'
import { gapsIn, thinned, type Point } from '../../history/point.ts'
import type { Chart } from '../../readings/fact.ts'
import { inOneTurn } from './level.ts'
import type { Notation } from './notation.ts'
import type { Telling } from './telling.ts'

/** With a null for each gap, a chart stays within its 120 points. */
const STEPS = 58

/** The line shows the extreme that was asked for, or the least depth, which a line of means would hide. */
export function lineOf(telling: Telling, { number, symbol }: Notation): Chart | undefined {
  const { points, head, tail, subject, want, voice } = telling
  const stepMs = Math.max(MINUTE_MS, (tail.to - head.from) / STEPS)
  const steps = thinned(points, subject.nature, { end: tail.to, stepMs }).slice(-STEPS - 2)
  if (steps.length < 2) return undefined
  const isLeast =
    want === 'lowest' || (want !== 'highest' && subject.path.startsWith('environment.depth.'))
  const valueOf = ({ min, max, mean }: Point): number =>
    want === 'highest' ? max : isLeast ? min : mean
  const stamp = (ms: number): number => Math.round(ms + voice.skewMs)
  const line = steps.map(
    (step) =>
      [stamp((step.from + step.to) / 2), number(inOneTurn(telling, valueOf(step)))] as const,
  )
  const breaks = gapsIn(
    points,
    { from: head.from, to: tail.to },
    Math.max(2 * MINUTE_MS, stepMs),
  ).map(({ from, to }) => [stamp((from + to) / 2), null] as const)
  return { type: 'line', symbol, points: [...line, ...breaks].sort(([a], [b]) => a - b) }
}
