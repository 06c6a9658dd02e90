// What an engine shows when it is warm and steady, against what it showed at the same revolutions.
import { giveWay } from '../../base/slices.ts'
import { HOUR_MS, MINUTE_MS } from '../../base/time.ts'
import type { Point, Range } from '../../history/point.ts'
import type { Sign } from './change.ts'
import { likeForLike, type Hour, type Hours, type Pair } from './hours.ts'
import { readingSign } from './signs.ts'

const STEP_MS = 5 * MINUTE_MS
const WARM_MS = 15 * MINUTE_MS
/** Revolutions within this share of each other are the same. */
const SAME = 0.06
/** Runs are read in stretches of up to this long, and no more than so many of them. */
const STRETCH_MS = 3 * HOUR_MS
const MOST_STRETCHES = 60
const LEAST_SETTLED_DAYS = 5

type Rule = Pick<Sign, 'worse' | 'least' | 'lasting' | 'brief'>

const hotter = (kelvins: number): Rule => ({
  worse: 1,
  least: () => kelvins,
  lasting: 2,
  brief: 1.5,
})
const byShare = (worse: 1 | -1, share: number, lasting = 2): Rule => ({
  ...{ worse, least: (usual: number) => share * usual, lasting },
  ...(lasting === 2 && { brief: 1.5 }),
})

const PARTS: Record<string, Rule> = {
  temperature: hotter(4),
  coolantTemperature: hotter(4),
  oilTemperature: hotter(6),
  exhaustTemperature: { ...hotter(0), least: (usual) => Math.max(8, 0.12 * (usual - 273)) },
  'transmission.oilTemperature': hotter(8),
  oilPressure: byShare(-1, 0.12),
  'transmission.oilPressure': byShare(-1, 0.15),
  alternatorVoltage: byShare(-1, 0.035),
  // A head sea also raises the burn, but not for run after run.
  'fuel.rate': byShare(1, 0.15, 3),
}
const SPEED = 'navigation.speedThroughWater'
/** A fouled hull or propeller. */
const SLOWER = byShare(-1, 0.15, 4)

function stretchesOf(revolutions: readonly Hour[]): Range[] {
  const stretches: Range[] = []
  for (const { from, to } of revolutions.filter(({ max }) => max > 0)) {
    const last = stretches.at(-1)
    if (last && from - last.to < STEP_MS && to - last.from <= STRETCH_MS) last.to = to
    else stretches.push({ from, to })
  }
  const every = Math.ceil(stretches.length / MOST_STRETCHES)
  return stretches.filter((_, place) => (stretches.length - 1 - place) % every === 0)
}

/** The steps in which the engine had been running for a while, at revolutions that had not just changed. */
function steadySteps(steps: readonly Point[]): Point[] {
  let startedAt = Infinity
  return steps.filter((step, place) => {
    const before = steps[place - 1]
    const isUnbroken = before !== undefined && step.from - before.to < STEP_MS
    startedAt = step.min <= 0 ? Infinity : isUnbroken ? Math.min(startedAt, step.from) : step.from
    return (
      isUnbroken &&
      step.from - startedAt >= WARM_MS &&
      Math.abs(step.mean / before.mean - 1) <= SAME
    )
  })
}

export async function engineSigns(hours: Hours, engine: string): Promise<Sign[]> {
  const { boat } = hours
  const turning = `${engine}.revolutions`
  const rules = [
    ...Object.entries(PARTS).map(([part, rule]) => [`${engine}.${part}`, rule] as const),
    [SPEED, SLOWER] as const,
  ].filter(([path]) => boat.read(path).status !== 'absent')
  const pairs = new Map(rules.map(([path]) => [path, [] as (Pair & { drift: number })[]]))
  for (const { from, to } of stretchesOf(await hours.list(turning))) {
    const stretch = { from: from - WARM_MS - STEP_MS, to }
    const series = await hours.finely(stretch, [turning, ...pairs.keys()], STEP_MS)
    for (const step of steadySteps(series.get(turning) ?? [])) {
      for (const [path, found] of pairs) {
        const points = series.get(path) ?? []
        const place = points.findIndex((each) => each.to > step.from && each.from < step.to)
        const [value = 0, before = NaN] = [points[place]?.mean, points[place - 1]?.mean]
        // An engine that only charges the batteries drives the boat at no speed.
        if (value > (path === SPEED ? 1 : 0))
          found.push({
            from: step.from,
            to: step.to,
            given: step.mean,
            value,
            drift: value - before,
          })
      }
    }
  }
  const signs: Sign[] = []
  for (const [path, rule] of rules) {
    await giveWay(boat.signal)
    const all = pairs.get(path) ?? []
    // A short run never gets as warm as a long one, so it counts only if there are few others.
    const settled = all.filter(({ value, drift }) => Math.abs(drift) < rule.least(value) / 8)
    const isEnough = hours.daily(settled, () => 0).length >= LEAST_SETTLED_DAYS
    const samples = likeForLike(hours, isEnough ? settled : all, (given) => SAME * given)
    const gear = boat.labelOf(engine)
    signs.push({
      ...readingSign(boat, path),
      gear,
      samples,
      condition: 'at the same revolutions',
      ...rule,
    })
  }
  return signs
}
