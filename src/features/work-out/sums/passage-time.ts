import { capitalise } from '../../../base/text.ts'
import { bestTime } from '../../../readings/best-time.ts'
import { duration } from '../../../readings/notation.ts'
import { worked } from '../../../seamanship/derived/derivation.ts'
import { arrivalMs } from '../../../seamanship/route/progress-facts.ts'
import { legOf, passageOver } from '../passage.ts'
import { sumFacts, type Sum } from '../sum.ts'

export const passageTime: Sum = {
  label: 'the time of arrival',
  takes: ['distance', 'to', 'speed'],
  reads: ['navigation'],
  async work(job) {
    const { boat } = job
    const { value: seconds, text, from, caveats } = passageOver(job, await legOf(job))
    const arrival = boat.time.at(arrivalMs(boat, seconds))
    const figure = worked(
      seconds,
      from,
      `${capitalise(text)} takes ${duration(seconds)}: from now, that is ${arrival}.`,
      ...caveats,
      bestTime(boat, boat.clock).doubt,
    )
    return sumFacts(job, figure, {
      quantity: { value: seconds, unit: 's', text: duration(seconds) },
    })
  },
}
