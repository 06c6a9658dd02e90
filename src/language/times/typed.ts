// Times as they are typed into the page and the commands, which have a time zone but no boat.
import { readPhrase } from './phrase.ts'
import { place, type Calendar } from './place.ts'
import { writtenPeriod, type Period, type Reference } from './written-date.ts'

export { isBareTime, type Period, type Reference } from './written-date.ts'

/** A search finds a time of day on each day that it shows, and a date to the millisecond. */
const AS_WRITTEN = ['clock', 'date', 'landmark', 'next']

/** The stretch of time that the text names, both ends included. Throws if it names none, and says why. */
export function typedPeriod(typed: string, reference: Reference): Period {
  const phrase = readPhrase(typed)
  if (!phrase || AS_WRITTEN.includes(phrase.kind)) return writtenPeriod(typed, reference)
  const { time, now } = reference
  const calendar: Calendar = { ...time, now: () => now, at: () => '', sunTimes: () => [] }
  const { from, to } = place(phrase, calendar, -1)
  return { from, to: Math.max(from, to - 1) }
}
