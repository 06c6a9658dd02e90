import type { LocalTime } from '../../base/time.ts'
import type { BoatEvent } from '../../history/event.ts'
import type { Boat } from '../../readings/boat.ts'
import { eventText } from './event-text.ts'
import { Voice } from '../voice.ts'

/** For a log that is read later and states its own zone, so that "yesterday" would mislead. */
export function logbookText(event: BoatEvent, boat: Boat, time: LocalTime): string {
  const dayAndMinute = (ms: number): string[] =>
    time.format(new Date(ms).toISOString()).slice(0, -3).split(' ')
  const [ownDay] = dayAndMinute(event.at)
  const voice = new Voice(boat)
  voice.at = (ms) => {
    const [day = '', minute = ''] = dayAndMinute(ms)
    return day === ownDay ? minute : `${minute} on ${day}`
  }
  return eventText(event, boat, voice)
}
