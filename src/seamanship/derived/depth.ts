import { depthSentence, depthsOf, keelCaution } from '../../readings/depth.ts'
import { derive, withheld, worked } from './derivation.ts'

/** The path matcher leads here when it is asked for this depth, and the boat publishes another. */
export const UNDER_THE_KEEL = derive({
  path: 'depth.belowKeel',
  label: 'depth below keel',
  unit: 'm',
  inputs: ['environment.depth', 'design.draft'],
  asked: [],
  isFitted: (boat) => depthsOf(boat)[0].basis !== undefined,
  work(boat) {
    const depths = depthsOf(boat)
    const [keel, ...others] = depths
    const measured = others.filter(({ metres, basis }) => metres !== null && !basis)
    const from = measured.map(({ reading }) => reading)
    return keel.metres === null
      ? withheld(keel.reading, 'The depth below the keel is not known.')
      : worked(keel.metres, from, depthSentence(boat, keel), keelCaution(boat, depths))
  },
})
