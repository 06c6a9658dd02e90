import { getPosition, getTimes } from 'suncalc'
import { DAY_MS, HOUR_MS } from '../../base/time.ts'
import { instantOf } from '../../readings/boat-time.ts'
import type { Boat } from '../../readings/boat.ts'
import { doubtAboutFix, ownFix } from '../navigation/motion.ts'
import { bestTime } from '../../readings/best-time.ts'
import { duration } from '../../readings/notation.ts'
import type { Position } from '../../readings/plausibility.ts'
import { derive, NO_FIGURE, withheld, worked, type Figure } from './derivation.ts'

/** signalk-derived-data publishes today's times here, and tomorrow's under `.1`. */
const PUBLISHED = 'environment.sunlight.times'
/** A day and a little, since each sunset may come later than the one before. */
const AHEAD_MS = 26 * HOUR_MS
/** Whoever asks for sunset just after it wants to hear that it has passed. */
const JUST_PAST_MS = 3 * HOUR_MS
export const SUN_INPUTS = ['navigation', PUBLISHED]

const RISE = {
  above: 'It is polar day: the sun stays up.',
  below: 'It is polar night: the sun stays down.',
  degrees: -0.833,
}
const twilight = (degrees: number): typeof RISE => ({
  above: 'It does not get that dark.',
  below: 'It does not get that light.',
  degrees,
})

const EVENTS = {
  sunrise: {
    label: 'sunrise',
    ...RISE,
    asked: ['sunrise|sunup tomorrow|morning?', 'sun rise|rises|up come|comes?'],
  },
  sunset: { label: 'sunset', ...RISE, asked: ['sunset|sundown', 'sun set|sets|down go|goes?'] },
  dawn: {
    label: 'civil dawn (first light)',
    ...twilight(-6),
    asked: ['dawn|daybreak civil|tomorrow?', 'first light', 'morning twilight civil?'],
  },
  dusk: {
    label: 'civil dusk (last light)',
    ...twilight(-6),
    asked: [
      'dusk|nightfall|twilight civil|evening|end?',
      'last light',
      'dark when|until|time|get|gets',
      'daylight left much?',
    ],
  },
  nauticalDawn: {
    label: 'nautical dawn',
    ...twilight(-12),
    asked: ['nautical dawn', 'morning nautical twilight'],
  },
  nauticalDusk: {
    label: 'nautical dusk',
    ...twilight(-12),
    asked: ['nautical dusk|twilight evening|end?'],
  },
}

export type SunEvent = keyof typeof EVENTS

/** From yesterday's to the day after tomorrow's, since the boat's date is not the date in UTC. */
function computedTimes(event: SunEvent, { latitude, longitude }: Position, now: number): number[] {
  return [-1, 0, 1, 2].flatMap(
    (day) => getTimes(new Date(now + day * DAY_MS), latitude, longitude)[event]?.getTime() ?? [],
  )
}

/** The next time of an event, as an ISO 8601 string. */
export function nextSun(boat: Boat, event: SunEvent): Figure<string> {
  const { label, above, below, degrees } = EVENTS[event]
  const { ms: now, doubt } = bestTime(boat, boat.clock)
  const isNext = (ms: number): boolean => ms > now && ms < now + AHEAD_MS
  const say = (
    times: number[],
    from: Figure['from'],
    basis: string | undefined,
  ): Figure<string> | undefined => {
    const next = times.find(isNext)
    const last = times.find((ms) => ms <= now && ms > now - JUST_PAST_MS)
    if (next === undefined) return undefined
    return worked(
      new Date(next).toISOString(),
      from,
      `The next ${label} is at ${boat.time.at(next)}, in ${duration((next - now) / 1000)}${basis ?? ''}.`,
      last !== undefined && `The last was at ${boat.time.at(last)}.`,
      doubt,
    )
  }

  const position = boat.read('navigation.position')
  const fix = ownFix(boat)
  const own = [PUBLISHED, `${PUBLISHED}.1`].map((day) => boat.read(`${day}.${event}`))
  const published = say(
    own.flatMap(({ value }) => instantOf(value) ?? []),
    [],
    undefined,
  )
  if (published) return published
  if (!fix) {
    const sentence = `The time of ${label} is unknown without a current position.`
    return withheld(position, sentence, position.status !== 'absent' && doubtAboutFix(boat))
  }
  const computed = say(
    computedTimes(event, fix.position, now),
    [position],
    ', worked out for the present position',
  )
  if (computed) return computed
  // The sun may be up just now on the last day before polar night, so its mean height decides.
  const { latitude, longitude } = fix.position
  const heightAt = (ms: number): number => getPosition(new Date(ms), latitude, longitude).altitude
  const altitude = (heightAt(now) + heightAt(now + DAY_MS / 2)) / 2
  const sentence = `There is no ${label} here in the next 24 hours.`
  return withheld(NO_FIGURE, sentence, altitude > degrees ? above : below, doubt)
}

export const SUN = (Object.keys(EVENTS) as SunEvent[]).map((event) =>
  derive({
    path: `sun.${event}`,
    unit: null,
    inputs: SUN_INPUTS,
    asked: EVENTS[event].asked.map(
      (phrase) => `${phrase} next|time|today|tonight|long|until|local?`,
    ),
    work: (boat) => nextSun(boat, event),
  }),
)
