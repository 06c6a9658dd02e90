import type { Boat } from '../../../readings/boat.ts'
import { firstOf } from '../../../readings/brief.ts'
import { coordinates } from '../../../readings/notation.ts'
import { isPosition } from '../../../readings/plausibility.ts'
import { concern, fine, notFitted, notSeen, silent, unlessHeard } from '../check.ts'
import type { Check, Finding } from '../check.ts'

function fix(boat: Boat): Finding {
  const reading = boat.read('navigation.position')
  const { status, value, dissent } = reading
  if (status === 'absent') return notFitted('position', 'Nothing gives a position.')
  if (status === 'no_value') return notSeen('position', boat.describe(reading))
  if (!isPosition(value)) return silent('position', reading)
  return dissent.length > 0
    ? concern('position', boat.describe(reading), { headline: 'Position is in doubt.' })
    : fine('position', `Position is ${coordinates(value)}.`)
}

export const position: Check = {
  topic: 'position',
  label: 'the position',
  alarms: /gnss|gps|position|heading|compass/i,
  whenFine: 'The fix is sound.',
  look({ boat }) {
    const found = fix(boat)
    const heading = firstOf(boat, 'navigation.headingTrue', 'navigation.headingMagnetic')
    return [
      found,
      // The speed over ground goes with the fix.
      found.outcome !== 'not_seen' &&
        unlessHeard('speed over ground', boat.read('navigation.speedOverGround')),
      unlessHeard('heading', heading),
      unlessHeard('log', boat.read('navigation.speedThroughWater')),
    ]
  },
}
