import type { Boat } from '../../readings/boat.ts'
import { depthSentence, depthsOf } from '../../readings/depth.ts'
import { spoken } from '../../seamanship/derived/derivation.ts'
import { fromApparent, WIND_INPUTS } from '../../seamanship/derived/wind.ts'
import type { Miss } from '../../language/subjects/lookup.ts'

const UNDER_THE_KEEL = /keel|\b(ukc|dbk)\b/i
const TRUE_WIND = /true|\btws\b/i

/** What was asked for, where the boat does not publish it but it follows from the closest reading. */
export async function workedOutInstead(boat: Boat, miss: Miss): Promise<string | false> {
  const closest = miss.why === 'missing' ? (miss.suggestions[0]?.path ?? '') : ''
  if (closest.startsWith('environment.depth.below') && UNDER_THE_KEEL.test(miss.path)) {
    await boat.refresh('environment.depth', 'design.draft')
    const [keel] = depthsOf(boat)
    return keel.basis !== undefined && depthSentence(boat, keel)
  }
  if (closest === 'environment.wind.speedApparent' && TRUE_WIND.test(miss.path)) {
    await boat.refresh(...WIND_INPUTS)
    const wind = fromApparent(boat)
    return !!wind && spoken({ ...wind, sentence: `There is ${wind.sentence}.` })
  }
  return false
}
