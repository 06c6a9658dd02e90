import { capitalise } from '../../base/text.ts'
import type { Placed } from '../../language/times/place.ts'
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { figureFacts, type Figure } from '../../seamanship/derived/derivation.ts'
import { nextSun, sunDuring, sunLabel, type SunEvent } from '../../seamanship/derived/sun.ts'

export const SUN_EVENTS = ['sunrise', 'sunset', 'dawn', 'dusk'] as const

const SUN = { kind: 'forecast', subject: 'sun' } as const

export function sunTime(boat: Boat, event: SunEvent, day: Placed | undefined): Figure<string> {
  return day ? sunDuring(boat, event, day) : nextSun(boat, event)
}

export function sunEventFacts(boat: Boat, event: SunEvent, day: Placed | undefined): Fact[] {
  return figureFacts(sunTime(boat, event, day), { ...SUN, label: sunLabel(event) })
}

/** The sun's four times in one sentence, and why it does not rise or set, if it doesn't. */
export function sunFacts(boat: Boat, day: Placed | undefined): Fact[] {
  const events = SUN_EVENTS.map((event) => ({ event, time: sunTime(boat, event, day).value }))
  const times = events
    .flatMap(({ event, time }) => (time === null ? [] : { event, at: Date.parse(time) }))
    .toSorted((a, b) => a.at - b.at)
    .map(({ event, at }) => `${sunLabel(event)} at ${boat.time.at(at)}`)
    .join(', ')
  const lacking = events.slice(0, 2).findLast(({ time }) => time === null)
  return [
    ...(lacking ? sunEventFacts(boat, lacking.event, day).slice(0, 1) : []),
    ...about({ ...SUN, label: 'sunrise and sunset' }).answer(
      times && (day ? `${capitalise(times)}.` : `Next come ${times}.`),
    ),
  ]
}
