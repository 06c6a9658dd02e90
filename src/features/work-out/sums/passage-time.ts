import { capitalise } from '../../../base/text.ts'
import { Unanswerable } from '../../../gate/verdict.ts'
import { bestTime } from '../../../readings/best-time.ts'
import type { MaybeSentence } from '../../../readings/fact.ts'
import { duration } from '../../../readings/notation.ts'
import { worked } from '../../../seamanship/derived/derivation.ts'
import { arrivalMs } from '../../../seamanship/route/progress-facts.ts'
import { legOf, passageOver, type Leg } from '../passage.ts'
import { sumFacts, type Job, type Sum } from '../sum.ts'

/** How a passage at the asker's speed differs from one as she is going, if she is going. */
function againstPresent(job: Job, leg: Leg | undefined, seconds: number): MaybeSentence {
  const { speed, ...inputs } = job.inputs
  if (speed === undefined) return false
  try {
    const present = passageOver({ ...job, inputs }, leg)
    const pace = `the present ${job.boat.units.of('speed', present.metres / present.value)}`
    const later = seconds - present.value
    return (
      Math.abs(later) >= 60 &&
      `That is ${duration(Math.abs(later))} ${later > 0 ? 'later' : 'sooner'} than at ${pace}${leg?.steered ? ' made good' : ''}.`
    )
  } catch (error) {
    if (error instanceof Unanswerable) return false
    throw error
  }
}

export const passageTime: Sum = {
  label: 'the time of arrival',
  takes: ['distance', 'to', 'speed'],
  reads: ['navigation'],
  async work(job) {
    const { boat } = job
    const leg = await legOf(job)
    const { value: seconds, text, from, caveats } = passageOver(job, leg)
    const arrival = boat.time.at(arrivalMs(boat, seconds))
    const figure = worked(
      seconds,
      from,
      `${capitalise(text)} takes ${duration(seconds)}: from now, that is ${arrival}.`,
      againstPresent(job, leg, seconds),
      ...caveats,
      bestTime(boat, boat.clock).doubt,
    )
    return sumFacts(job, figure, {
      quantity: { value: seconds, unit: 's', text: duration(seconds) },
    })
  },
}
