import { Unanswerable } from '../../../gate/verdict.ts'
import { extremeWater, reaches, watersAhead } from '../../../seamanship/derived/tide-table.ts'
import {
  depthAtTide as depthAt,
  LOW_WATER_INPUTS,
  THIN_MARGIN_M,
  waterName,
} from '../../../seamanship/derived/tide.ts'
import { withCaveats } from '../../../seamanship/derived/derivation.ts'
import { deadlineOf } from '../deadline.ts'
import { given, sumFacts, type Sum } from '../sum.ts'

/** At the next high or low water. With `by`, at the highest or the lowest up to that time. */
export const depthAtTide: Sum = {
  label: 'the depth on the tide',
  takes: ['tide', 'depth', 'by'],
  reads: LOW_WATER_INPUTS,
  async work(job) {
    const { boat, inputs } = job
    const which = inputs.tide === 'high' ? 'High' : 'Low'
    const depth = given(job, 'depth', 'depth')
    const until = inputs.by === undefined ? undefined : deadlineOf(job, inputs.by)
    const waters = until ? await watersAhead(boat) : []
    const water = until && extremeWater(waters, which, until.at)

    const figure = withCaveats(
      depthAt(boat, which, { water, sounding: depth && { metres: depth.value, from: [] } }),
      until &&
        water &&
        !reaches(waters, which, until.at) &&
        `A later ${waterName(which)} before ${until.text} is not known, and may be ${which.toLowerCase()}er.`,
    )
    const label = `depth at ${waterName(which)}`
    if (figure.value === null) throw new Unanswerable(sumFacts({ ...job, label }, figure))
    const quantity = { value: figure.value, unit: 'm', text: boat.units.of('depth', figure.value) }
    return sumFacts(job, figure, {
      label,
      subject: waterName(which),
      quantity,
      verdict: figure.value < THIN_MARGIN_M ? false : undefined,
    })
  },
}
