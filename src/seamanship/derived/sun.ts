import { getPosition, getTimes } from 'suncalc'
import { capitalise } from '../../base/text.ts'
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
    isMorning: true,
    ...RISE,
    asked: ['sunrise|sunup morning?', 'sun rise|rises|up come|comes?'],
  },
  sunset: {
    label: 'sunset',
    isMorning: false,
    ...RISE,
    asked: ['sunset|sundown', 'sun set|sets|down go|goes?'],
  },
  dawn: {
    label: 'first light',
    isMorning: true,
    ...twilight(-6),
    asked: ['dawn|daybreak civil?', 'first light', 'morning twilight civil?'],
  },
  dusk: {
    label: 'last light',
    isMorning: false,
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
    isMorning: true,
    ...twilight(-12),
    asked: ['nautical dawn', 'morning nautical twilight'],
  },
  nauticalDusk: {
    label: 'nautical dusk',
    isMorning: false,
    ...twilight(-12),
    asked: ['nautical dusk|twilight evening|end?'],
  },
}

export type SunEvent = keyof typeof EVENTS

export const sunLabel = (event: SunEvent): string => EVENTS[event].label

/** The sine of the sun's height, which is the share of its light that a level panel gets. */
export const sunStrength = ({ latitude, longitude }: Position, ms: number): number =>
  Math.sin((getPosition(new Date(ms), latitude, longitude).altitude * Math.PI) / 180)

function computedTime(event: SunEvent, { latitude, longitude }: Position, ms: number): number | [] {
  return getTimes(new Date(ms), latitude, longitude)[event]?.getTime() ?? []
}

function publishedTimes(boat: Boat, event: SunEvent): number[] {
  return [PUBLISHED, `${PUBLISHED}.1`].flatMap(
    (day) => instantOf(boat.read(`${day}.${event}`).value) ?? [],
  )
}

/** Why an event has no time in the day that starts at `ms`. */
function noTime(boat: Boat, event: SunEvent, ms: number, when: string): Figure<never> {
  const { label, above, below, degrees } = EVENTS[event]
  const fix = ownFix(boat)
  if (!fix) {
    const position = boat.read('navigation.position')
    const sentence = `The time of ${label} is unknown without a current position.`
    return withheld(position, sentence, position.status !== 'absent' && doubtAboutFix(boat))
  }
  // The sun may be up just now on the last day before polar night, so its mean height decides.
  const { latitude, longitude } = fix.position
  const heightAt = (at: number): number => getPosition(new Date(at), latitude, longitude).altitude
  const altitude = (heightAt(ms) + heightAt(ms + DAY_MS / 2)) / 2
  const why = altitude > degrees ? above : below
  const { doubt } = bestTime(boat, boat.clock)
  return withheld(NO_FIGURE, `There is no ${label} here ${when}. ${why}`, doubt)
}

/** The next time of an event, as an ISO 8601 string. A plugin's time wins over Purser's own. */
export function nextSun(boat: Boat, event: SunEvent): Figure<string> {
  const { ms: now, doubt } = bestTime(boat, boat.clock)
  const isNext = (ms: number): boolean => ms > now && ms < now + AHEAD_MS
  const [published, fix] = [publishedTimes(boat, event), ownFix(boat)]
  const isComputed = fix !== null && !published.some(isNext)
  // The boat's date is not the date in UTC, so this runs from yesterday to the day after tomorrow.
  const times = isComputed
    ? [-1, 0, 1, 2].flatMap((day) => computedTime(event, fix.position, now + day * DAY_MS))
    : published
  const next = times.find(isNext)
  if (next === undefined) return noTime(boat, event, now, 'in the next 24 hours')
  const last = times.find((ms) => ms <= now && ms > now - JUST_PAST_MS)
  const label = sunLabel(event)
  const name = label.endsWith(' light') ? capitalise(label) : `The next ${label}`
  return worked(
    new Date(next).toISOString(),
    isComputed ? [boat.read('navigation.position')] : [],
    `${name} is at ${boat.time.at(next)}, in ${duration((next - now) / 1000)}.`,
    last !== undefined && `The last was at ${boat.time.at(last)}.`,
    doubt,
  )
}

/** The event of one day. A night has the sunset of the day that it starts on, and the next sunrise. */
export function sunDuring(
  boat: Boat,
  event: SunEvent,
  period: { from: number; to: number; label: string },
): Figure<string> {
  const within = EVENTS[event].isMorning ? period.to - 1 : period.from
  const offset = boat.time.offsetAt(within)
  const noon = (Math.floor((within + offset) / DAY_MS) + 0.5) * DAY_MS - offset
  const published = publishedTimes(boat, event).find((ms) => Math.abs(ms - noon) < DAY_MS / 2)
  const fix = ownFix(boat)
  const at = published ?? (fix && computedTime(event, fix.position, noon))
  if (typeof at !== 'number') return noTime(boat, event, noon, period.label)
  const { ms: now, doubt } = bestTime(boat, boat.clock)
  return worked(
    new Date(at).toISOString(),
    published === undefined ? [boat.read('navigation.position')] : [],
    `${capitalise(sunLabel(event))} ${at < now ? 'was' : 'is'} at ${boat.time.at(at)}.`,
    doubt,
  )
}

function tomorrow(boat: Boat): Parameters<typeof sunDuring>[2] {
  const ms = boat.time.now() + DAY_MS
  return { from: ms, to: ms + 1, label: 'tomorrow' }
}

export const SUN = (Object.keys(EVENTS) as SunEvent[]).flatMap((event) => {
  const { label, asked } = EVENTS[event]
  const declared = { unit: null, inputs: SUN_INPUTS }
  return [
    derive({
      ...declared,
      path: `sun.${event}`,
      label,
      asked: asked.map((phrase) => `${phrase} next|time|today|tonight|long|until|local?`),
      work: (boat) => nextSun(boat, event),
    }),
    derive({
      ...declared,
      path: `tomorrow.${event}`,
      label: `${label} tomorrow`,
      isListed: false,
      asked: asked.map((phrase) => `${phrase} tomorrow time|local?`),
      work: (boat) => sunDuring(boat, event, tomorrow(boat)),
    }),
  ]
})
