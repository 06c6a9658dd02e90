import { coordinates } from '../../../readings/notation.ts'
import { isPosition } from '../../../readings/plausibility.ts'
import { currentNumber } from '../../../readings/reading.ts'
import { firstOf } from '../../../readings/brief.ts'
import { concern, fine, notFitted, notSeen, silent, type Check } from '../check.ts'

export const position: Check = {
  topic: 'position',
  label: 'the position',
  alarms: /gnss|gps|position|heading|compass/i,
  whenFine: 'The fix is sound.',
  look({ boat }) {
    const fix = boat.read('navigation.position')
    const heading = firstOf(boat, 'navigation.headingTrue', 'navigation.headingMagnetic')
    const compass =
      heading.status !== 'absent' && currentNumber(heading) === null && silent('heading', heading)
    if (fix.status === 'absent')
      return [notFitted('position', 'Nothing gives a position.'), compass]
    if (fix.status === 'no_value') return [notSeen('position', boat.describe(fix)), compass]
    if (!isPosition(fix.value)) return [silent('position', fix), compass]
    return [
      fix.dissent.length > 0
        ? concern('position', boat.describe(fix), { headline: 'Position is in doubt.' })
        : fine('position', `Position is ${coordinates(fix.value)}.`),
      compass,
    ]
  },
}
