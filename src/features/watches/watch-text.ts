/** A watch in words, for one caller. */
import { capitalise, quoted } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { duration } from '../../readings/notation.ts'
import { legText, nameOf as vesselName } from '../../seamanship/traffic/contact-text.ts'
import type { Lookout } from './lookout.ts'
import { momentOf, msLeft, type Reminder } from './reminder.ts'
import { isAboutEngines, nameOf } from './sensor.ts'
import { isAtEnd } from './sensor-signs.ts'
import { blindnessTo, DANGER_NAMES } from './survey-signs.ts'
import type { Condition, SensorCondition, Watch } from './watch.ts'

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' })

export function happening(condition: SensorCondition): string {
  switch (condition.when) {
    case 'on':
      return isAboutEngines(condition) ? 'starts' : 'comes on'
    case 'off':
      return isAboutEngines(condition) ? 'stops' : 'goes off'
    case 'changes':
      return condition.level ? `changes by ${condition.level.text}` : 'changes'
    default: {
      const { when, level } = condition
      if (isAtEnd(condition)) return `reaches ${level.text}`
      return `goes ${when === 'above' ? 'over' : 'under'} ${level.text}`
    }
  }
}

function dueText(boat: Boat, reminder: Reminder): string {
  const leftMs = msLeft(reminder, momentOf(boat))
  const at = `at ${boat.time.at(boat.time.now() + leftMs + 1000)}`
  return leftMs > 0 ? `${at}, in ${duration(Math.ceil(leftMs / 1000))}` : at
}

/** To follow "sounds": "if true wind speed goes over 25 kn", "at 06:00 local tomorrow, in 7 h". */
export function whenText(boat: Boat, condition: Condition): string {
  switch (condition.when) {
    case 'test':
      return 'now, as a test'
    case 'time':
      return dueText(boat, condition.reminder)
    case 'danger':
      return `for ${condition.kind ? DANGER_NAMES[condition.kind] : 'any danger that Purser can see'}`
    case 'vessel_within':
      return `if a vessel on AIS comes within ${condition.level.text}`
    default: {
      const names = condition.sensors.map((sensor) => nameOf(boat, sensor, condition))
      return `if ${either.format(names)} ${happening(condition)}`
    }
  }
}

/** The same in full: with `more` of what sounds it, and then the owner's own words. */
export function watchText(
  boat: Boat,
  { condition, message }: Pick<Watch, 'condition' | 'message'>,
  more = '',
): string {
  const way = 'isEitherWay' in condition && condition.isEitherWay ? ' either way' : ''
  return (
    whenText(boat, condition) +
    way +
    more +
    (message === null ? '' : `, saying ${quoted(message, message.length)}`)
  )
}

/** For a list: "If true wind speed goes over 25 kn". */
export const titleOf = (boat: Boat, watch: Watch): string => capitalise(watchText(boat, watch))

/** What a watch looks at, as it stands for this caller. */
export async function nowFacts(lookout: Lookout, condition: Condition): Promise<Fact[]> {
  const { boat } = lookout
  const say = about({ kind: 'watch' })
  if ('sensors' in condition) {
    const readings = await Promise.all(condition.sensors.map((sensor) => lookout.read(sensor)))
    return readings.flatMap((reading) => boat.factsOf(reading))
  }
  if (condition.when === 'danger') {
    const round = await lookout.round()
    const anchor = condition.kind === 'anchor' && round.judgement.anchor.display
    return say.answer(blindnessTo(condition, round) ?? anchor)
  }
  if (condition.when !== 'vessel_within') return []
  const { traffic, nearest } = await lookout.vessels(0)
  if (!traffic.own) return say.answer('We have no current position.')
  return say.answer(
    nearest?.leg
      ? `The nearest is ${vesselName(nearest.target)}, ${legText(boat, nearest.leg)}.`
      : 'No vessel is heard on AIS now.',
  )
}
