import { DEPTH_INPUTS } from '../../readings/depth-facts.ts'
import { depthSentence, depthsOf } from '../../readings/depth.ts'
import { derive, withheld, worked } from './derivation.ts'

/** The path matcher leads here when it is asked for this depth, and the boat publishes another. */
export const UNDER_THE_KEEL = derive({
  path: 'depth.belowKeel',
  label: 'depth below keel',
  unit: 'm',
  inputs: DEPTH_INPUTS,
  asked: [],
  isFitted: (boat) => depthsOf(boat)[0].basis !== undefined,
  work(boat) {
    const [keel, ...others] = depthsOf(boat)
    const measured = others.filter(({ metres, basis }) => metres !== null && !basis)
    const from = measured.map(({ reading }) => reading)
    return keel.metres === null
      ? withheld(keel.reading, 'The depth below the keel is not known.')
      : worked(keel.metres, from, depthSentence(boat, keel))
  },
})
