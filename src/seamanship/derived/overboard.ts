import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { judgeDangers } from '../danger/judgement.ts'
import type { Position } from '../../readings/plausibility.ts'
import { derive, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'

const MAX_SPOKEN = 3

async function placeOf(boat: Boat): Promise<Figure<Position>> {
  const { dangers, counts } = await judgeDangers(boat)
  const signals = dangers.filter(({ kind }) => kind === 'man_overboard').slice(0, MAX_SPOKEN)
  if (signals.length === 0) {
    const seer = boat.isRestricted || boat.isFilteredUnseen ? 'This login sees' : 'Signal K holds'
    return withheld(
      NOT_FITTED,
      `${seer} no man-overboard alarm or beacon, which does not mean that all are aboard.`,
      'A plotter may keep its own mark.',
    )
  }
  const sentence = sentences(
    ...signals.map(({ display }) => display),
    counts.man_overboard > signals.length &&
      `There are ${counts.man_overboard - signals.length} more such signals.`,
  )
  const position = signals.find((signal) => signal.position)?.position
  return position ? worked(position, [], sentence) : withheld(NO_FIGURE, sentence)
}

/** It surveys all the traffic for beacons, so no listing works it out. */
export const OVERBOARD = derive({
  path: 'manOverboard.position',
  label: 'man overboard',
  unit: null,
  inputs: [],
  isListed: false,
  asked: [
    'mob|overboard|casualty man|person|crew|position|location|where|bearing|range|distance|far|away|mark|beacon|alarm|any|anyone|went?',
  ],
  work: placeOf,
})
