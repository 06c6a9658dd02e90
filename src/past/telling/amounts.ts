/** Series for which a mean says nothing: a counter has an amount, and a switch has runs. */
import { capitalise } from '../../base/text.ts'
import { merged, total, type Point } from '../../history/point.ts'
import { significant, someOf, type Figures, type Telling, type Told } from './telling.ts'
import { ofCounter } from '../totals/pieces.ts'
import { lasting, times } from '../voice.ts'

const RUNS = /pump|propulsion|generator|watermaker/i

function commonFigures({ points, head, voice, subject }: Telling): Partial<Figures> {
  const { min, max, minAt, maxAt } = merged([head, ...points.slice(1)], subject.nature)
  const mean =
    total(points, (point) => point.mean * point.seenMs) / total(points, ({ seenMs }) => seenMs)
  return {
    ...{ min: significant(min), max: significant(max), mean: significant(mean) },
    ...{ min_at: voice.stamp(minAt), max_at: voice.stamp(maxAt) },
    points: someOf(points).map((point) => ({
      time: voice.stamp(point.from),
      value: significant(point.mean),
    })),
  }
}

/** A counter goes on counting through a gap in the record, so the amount is of the whole span. */
export function tellCounter(telling: Telling): Told {
  const { points, head, tail, subject, label, text, voice } = telling
  const { pieces, resets } = ofCounter(points, subject.unit)
  const amount = total(pieces, (piece) => piece.amount)
  const span = voice.between({ from: head.from, to: Math.min(tail.to, voice.now) })
  const change = amount > 0 ? `went up by ${text(amount)}` : 'did not go up'
  return {
    ...commonFigures(telling),
    amount: significant(amount),
    change: significant(tail.last - head.min),
    trend: amount > 0 ? 'rising' : 'steady',
    answers: [`${capitalise(label)} ${change} ${span}, and then read ${text(tail.last)}.`],
    details: [resets > 0 && `It was reset or jumped ${times(resets)}, which is not counted.`],
  }
}

/** A provider's interval says only that it was on at some time, so this is the fewest runs that fit. */
function fewestRuns(points: readonly Point[]): number {
  let [runs, mayGoOn] = [0, false]
  for (const { min, max } of points) {
    const isNew: boolean = max >= 0.5 && !mayGoOn
    if (isNew) runs++
    mayGoOn = isNew || min >= 0.5
  }
  return runs
}

export function tellSwitch(telling: Telling): Told {
  const { points, provided, head, tail, label, voice, range, isCurrent } = telling
  const own = points.filter((point) => !provided.has(point))
  const wasOnAtFirst = !provided.has(head) && head.max >= 0.5 && head.amount === 0
  const runs = total(own, ({ amount }) => amount) + Number(wasOnAtFirst) + fewestRuns([...provided])
  const onMs = total(points, ({ mean, seenMs }) => mean * seenMs)
  const on = points.filter(({ max }) => max >= 0.5)
  const [first, last] = [on[0], on.at(-1)]
  const name = capitalise(label)
  const asked = { value: runs, text: times(runs), measured: { path: '', unit: null } }
  const figures = { ...commonFigures(telling), runs, amount: Math.round(onMs / 1000), asked }
  if (!first || !last)
    return { ...figures, answers: [`${name} stayed off ${voice.during(points, range)}.`] }

  const often = `${provided.size > 0 ? 'at least ' : ''}${times(runs)}`
  const isStillOn = last === tail && isCurrent && telling.isOn
  return {
    ...figures,
    answers: [
      `${name} ${RUNS.test(telling.subject.path) ? 'ran' : 'was on'} ${often} ${voice.during(points, range)}, for ${lasting(onMs)} in all.`,
      isStillOn && 'It is on now.',
    ],
    details: [
      wasOnAtFirst
        ? `It was already on at ${voice.at(head.from)}.`
        : `It first came on at ${voice.at(first.maxAt)}.`,
      !isStillOn &&
        last !== first &&
        `It was last on at about ${voice.at(Math.min(voice.now, (last.from + last.to) / 2))}.`,
    ],
  }
}
