import { DEPTH_INPUTS } from '../../readings/depth-facts.ts'
import { depthSentence, depthsOf } from '../../readings/depth.ts'
import { derive, NOT_FITTED, withheld, worked } from './derivation.ts'

/** The path matcher leads here when it is asked for this depth, and the boat publishes another. */
export const UNDER_THE_KEEL = derive({
  path: 'depth.belowKeel',
  label: 'depth below keel',
  unit: 'm',
  inputs: DEPTH_INPUTS,
  asked: [],
  isFitted: (boat) => depthsOf(boat)[0].reading.status !== 'ok',
  work(boat) {
    const [keel, ...others] = depthsOf(boat)
    const fitted = others.map(({ reading }) => reading).filter(({ status }) => status !== 'absent')
    const live = fitted.filter(({ status }) => status === 'ok')
    if (keel.metres !== null) return worked(keel.metres, live, depthSentence(boat, keel))
    // With a live sounder, it is the offset that the boat lacks.
    const [dead] = live.length > 0 ? [] : fitted
    const why = dead && boat.describe(dead)
    return withheld(dead ?? NOT_FITTED, 'The depth below the keel is not known.', why)
  },
})
