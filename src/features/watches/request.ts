/** Reads `set_watch`'s arguments into a condition, or refuses them. */
import * as z from 'zod'
import { quoted } from '../../base/text.ts'
import { DAY_MS } from '../../base/time.ts'
import { Declined } from '../../gate/effect.ts'
import { amountOf } from '../../language/figures/index.ts'
import { futureTimeOf } from '../../language/times/index.ts'
import type { Boat } from '../../readings/boat.ts'
import { toSi, UNITS } from '../../readings/unit-table.ts'
import type { DangerKind } from '../../seamanship/danger/danger.ts'
import type { Lookout } from './lookout.ts'
import { momentOf } from './reminder.ts'
import { guardKindOf } from './rests-on.ts'
import { readSensorRequest, unrecognised, unwatchable } from './sensor-request.ts'
import { blindnessTo } from './survey-signs.ts'
import type { Watch } from './watch.ts'

const words = z.string().max(200).optional()

export const watchRequest = z.object({
  when: z.enum([
    'above',
    'below',
    'changes',
    'on',
    'off',
    'vessel_within',
    'cpa_within',
    'danger',
    'time',
    'test',
  ]),
  subject: words.describe('The reading; for danger, optionally anchor or collision'),
  level: words.describe('As said: "25 knots", "2 miles"'),
  time: words.describe('As said: "at 06:00", "in 20 minutes"'),
  message: words.describe('What to be reminded of'),
  via: z
    .enum(['alarm', 'text', 'email', 'phone', 'other'])
    .optional()
    .describe('How the asker wants to be told, if they said'),
})

export type WatchRequest = z.output<typeof watchRequest>
type Watched = Pick<Watch, 'condition' | 'origins'>

const POSITION = 'navigation.position'
/** ACLs name other vessels by a pattern, so one that nobody has stands for them all. */
const ANY_VESSEL = { context: 'vessels.urn:mrn:imo:mmsi:000000000', path: POSITION, source: null }
const MAX_RANGE_M = toSi(UNITS.nauticalMile, 100)
const MAX_REMINDER_MS = 366 * DAY_MS

const NO_PREDICTED_RANGE =
  'Purser cannot watch for a closest approach of your choosing. Say "tell me if there is a risk of collision", which looks ahead, or "tell me if a vessel comes within 2 miles", which goes by her present range.'

const DANGERS: readonly (readonly [RegExp, DangerKind | null])[] = [
  [/^(any ?(danger|thing)?|all|dangers?)?$/, null],
  [/^(anchor( drag(s|ging)?)?|drag(s|ging)?( anchor)?)$/, 'anchor'],
  [/^(collisions?( risk)?|risk of collision|traffic)$/, 'collision'],
  [/^(man[ _-]?overboard|mob)$/, 'man_overboard'],
  [/^(distress( call| signal)?|mayday)$/, 'distress'],
]

/** These are watched as any danger, but only on a boat with a working sensor for them. */
const SENSED_DANGERS = [
  { words: /^(flood(s|ing)?|leaks?|sinking)$/, seen: 'bilge', lack: 'water in the bilge' },
  { words: /^(fire|smoke)$/, seen: 'smoke', lack: 'smoke or fire' },
  { words: /^(grounding|(running )?aground)$/, seen: 'depth', lack: 'the depth' },
]

const tidied = (subject: string): string =>
  subject
    .toLowerCase()
    .replace(/^\s*(the|a|our) /, '')
    .trim()

/** Null for any danger, and undefined if the words name none. */
export function dangerNamed(subject: string): DangerKind | null | undefined {
  return DANGERS.find(([pattern]) => pattern.test(tidied(subject)))?.[1]
}

const ownFix = (boat: Boat): Watch['origins'][number] => ({
  path: POSITION,
  source: boat.read(POSITION).source,
})

async function readDanger(lookout: Lookout, subject = ''): Promise<Watched> {
  const sensed = SENSED_DANGERS.find(({ words: pattern }) => pattern.test(tidied(subject)))
  const kind = sensed ? null : dangerNamed(subject)
  if (kind === undefined) {
    throw unrecognised(
      `${quoted(subject, 60)} is not a danger that Purser can watch for. It knows a dragging anchor, collision, man overboard, distress, or any danger.`,
    )
  }
  const round = await lookout.round()
  if (sensed && !(await lookout.guards()).some((reading) => guardKindOf(reading) === sensed.seen))
    throw unwatchable(`no working sensor shows ${sensed.lack}.`)
  const hasFix = lookout.boat.read(POSITION).status !== 'absent'
  const needsFix = kind === 'collision' || (kind === null && hasFix)
  const condition = { when: 'danger', kind, needsFix } as const
  const trouble = blindnessTo(condition, round)
  if (trouble !== undefined) throw unwatchable(trouble.charAt(0).toLowerCase() + trouble.slice(1))
  const own = needsFix || kind === 'anchor' ? [ownFix(lookout.boat)] : []
  const isAboutOthers = kind === 'collision' || kind === 'distress'
  const origins = isAboutOthers ? [...own, ANY_VESSEL] : own
  return { condition: await lookout.restingOn(condition), origins }
}

async function readRange(lookout: Lookout, level: string | undefined): Promise<Watched> {
  const { boat } = lookout
  if (level === undefined) throw unrecognised('say within what range.')
  const amount = amountOf(level, 'distance', boat.units)
  if (!amount) throw unrecognised(`${quoted(level, 60)} is not a range that Purser can read.`)
  const { value, text } = amount
  if (value <= 0 || value > MAX_RANGE_M) {
    throw unwatchable(
      `the range must be above 0 and at most ${boat.units.of('distance', MAX_RANGE_M)}.`,
    )
  }
  const { traffic } = await lookout.vessels(0)
  if (!traffic.own) throw unwatchable('we have no current position to measure a range from.')
  const condition = await lookout.restingOn({ when: 'vessel_within', level: { value, text } })
  return { condition, origins: [ownFix(boat), ANY_VESSEL] }
}

function readReminder(boat: Boat, time: string | undefined): Watched {
  if (time === undefined) throw unrecognised('say at what time, or after how long.')
  if (/\b(every|each|hourly|daily)\b/i.test(time))
    throw unwatchable('a reminder sounds once, and cannot repeat. Ask for one time.')
  const due = futureTimeOf(time, boat.time)
  if ('refusal' in due) {
    const { standing } = due.refusal
    throw new Declined('time', 'that time will not do.', { standing, facts: [due.refusal] })
  }
  const set = momentOf(boat)
  if (due.at - set.ms > MAX_REMINDER_MS)
    throw unwatchable('a reminder can be a year ahead at most.')
  const reminder = { kind: due.isAfterLength ? 'in' : 'at', set, dueMs: due.at } as const
  return { condition: { when: 'time', reminder }, origins: [] }
}

/** A part of the request that would be dropped, so that the watch would not be the one asked for. */
function refuseStrays({ when, subject, level, time, via = 'alarm' }: WatchRequest): void {
  if (via !== 'alarm') {
    const message =
      'Purser cannot text, email or phone anyone. It can only raise a Signal K alarm aboard, so ask for that instead.'
    throw new Declined('no_such_channel', message)
  }
  if (time !== undefined && when !== 'time') {
    throw unwatchable('a watch cannot start or end at a time. It runs until it is cancelled.')
  }
  if (level !== undefined && ['on', 'off', 'danger', 'time'].includes(when)) {
    throw unrecognised('that kind of watch takes no level.')
  }
  const isAnyVessel =
    /^(an?y? ?)?(other )?(ais )?(vessel|ship|boat|target|traffic|thing|one|ais)s?$/i
  if (when === 'vessel_within' && subject !== undefined && !isAnyVessel.test(subject.trim())) {
    throw unwatchable('a range is watched for all vessels alike, and not for one or for one type.')
  }
}

export async function readRequest(lookout: Lookout, request: WatchRequest): Promise<Watched> {
  refuseStrays(request)
  await lookout.boat.refresh('')
  const { when, subject, level, time } = request
  switch (when) {
    case 'test':
      return { condition: { when }, origins: [] }
    case 'time':
      return readReminder(lookout.boat, time)
    case 'danger':
      return readDanger(lookout, subject)
    case 'cpa_within':
      throw new Declined('predicted_range', NO_PREDICTED_RANGE)
    case 'vessel_within':
      return readRange(lookout, level)
    default:
      return readSensorRequest(lookout.boat, { when, subject, level })
  }
}
