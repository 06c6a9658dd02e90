import { scaleOf } from '../../../../src/features/review/story/layout.ts'
import type { Chart, Range, Sample } from '../../../../src/features/review/story/types.ts'
import { withSymbol } from '../../../../src/readings/unit-table.ts'
import { dayAndMinute, rounded } from '../../lib/format.ts'

const leastBy = (samples: Sample[], measure: (sample: Sample) => number): Sample =>
  samples.reduce((best, sample) => (measure(sample) < measure(best) ? sample : best))

/** What a chart read in the time under a finger: the least depth, the worst gust, or else the mean. */
export function readoutOf(chart: Chart, { from, to }: Range): string {
  const middle = (from + to) / 2
  const away = ([at]: Sample): number => Math.abs(at - middle)
  const near = chart.stretches
    .filter((samples) => (samples[0]?.[0] ?? Infinity) <= to && (samples.at(-1)?.[0] ?? 0) >= from)
    .flatMap((samples) => [
      leastBy(samples, away),
      ...samples.filter(([at]) => at >= from && at <= to),
    ])
  if (near.length === 0) return `no reading · ${dayAndMinute(middle)}`

  const [low, high] = scaleOf(chart)
  const number = (value: number): string => rounded(value, high - low)
  const text = (value: number): string => withSymbol(number(value), chart.symbol)
  if (chart.quantity === 'Depth') {
    const [at, , least] = leastBy(near, ([, , min]) => min)
    return `least ${text(least)} · ${dayAndMinute(at)}`
  }
  if (chart.quantity === 'Wind') {
    const [at, mean, , most] = leastBy(near, ([, , , max]) => -max)
    return `${text(mean)}${most > mean ? `, gust ${number(most)}` : ''} · ${dayAndMinute(at)}`
  }
  const [at, mean] = leastBy(near, away)
  return `${text(mean)} · ${dayAndMinute(at)}`
}
