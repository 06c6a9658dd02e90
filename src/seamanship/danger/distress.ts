import { dig } from '../../base/json.ts'
import { identity, sentences } from '../../base/text.ts'
import { activeState } from '../../signalk/alarm-state.ts'
import type { Boat } from '../../readings/boat.ts'
import { instantOf } from '../../readings/boat-time.ts'
import { nameOf } from '../traffic/contact-text.ts'
import { DISTRESS_PATH } from '../traffic/distress-call.ts'
import { legBetween } from '../navigation/geodesy.ts'
import type { Fix } from '../navigation/motion.ts'
import { rangeText } from '../navigation/range-text.ts'
import type { Contact } from '../traffic/traffic.ts'
import { isNullIsland } from '../../readings/trusted-fix.ts'
import { ago, compass, coordinates } from '../../readings/notation.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { alarmMessage } from '../../readings/value-text.ts'
import { isBoatsOwn, isSerious, type Alarm } from './alarms.ts'
import type { Danger } from './danger.ts'

/** A head in the water is looked for in metres, not in tenths of a mile. */
const IN_SIGHT_M = 926
/** A beacon reports each minute. An older position has its age spoken. */
const WORTH_DATING_MS = 90_000

const OVERBOARD_PATH = /\.(mob|pob|(man|person|crew)[_-]?over[_-]?board)(\.|$)/i
const OVERBOARD_WORDS = /\b(man|person|crew)[ -]over ?board\b|^MOB\W*$/i
const ONLY_OVERBOARD = /^(MOB|(man|person|crew)[ -]over ?board)\W*$/i
const BEACON_PATH = /\.(sart|epirb)(\.|$)/i

/** Range and bearing where we have a fix, and always the place itself. */
function placeText(boat: Boat, own: Fix | null, position: Position): string {
  if (!own) return `at ${coordinates(position)} (range unknown)`
  const { distance, bearing } = legBetween(own.position, position)
  const range = rangeText(boat, distance, IN_SIGHT_M)
  return `${range} away, bearing ${compass(bearing, 'true')}, at ${coordinates(position)}`
}

/** The server's own MOB alarm has `position`. Plotters put it under `data`. */
function positionIn(value: unknown): Position | undefined {
  const places = [dig(value, 'position'), dig(value, 'data', 'position'), dig(value, 'data')]
  return places.filter(isPosition).find((place) => !isNullIsland(place))
}

function kindOfAlarm(alarm: Alarm): Danger['kind'] | undefined {
  const { path, message } = alarm
  if (!isBoatsOwn(alarm)) return undefined
  // A warning below `mob` that says anything more is about the equipment, such as a tag's battery.
  const isWhole = /\.mob(\.[\da-f-]{36})?$/i.test(path) || ONLY_OVERBOARD.test(message ?? '')
  if (!isSerious(alarm) && !isWhole) return undefined
  if (OVERBOARD_PATH.test(path)) return 'man_overboard'
  if (DISTRESS_PATH.test(path) || BEACON_PATH.test(path)) return 'distress'
  return OVERBOARD_WORDS.test(message ?? '') ? 'man_overboard' : undefined
}

/** The danger that one of the own boat's alarms stands for, if it is one. */
export function dangerInAlarm(boat: Boat, own: Fix | null, alarm: Alarm): Danger | undefined {
  const kind = kindOfAlarm(alarm)
  if (!kind) return undefined
  const { path, message, handled, raisedBy } = alarm
  const title = kind === 'distress' ? 'Distress call' : 'Man overboard'
  // A second device that repeats the alarm must not lose the place that the first one marked.
  const raised = [raisedBy, ...boat.sourcesOf(path)].filter(({ value }) => activeState(value))
  const position = raised.map(({ value }) => positionIn(value)).find(Boolean)
  const ageMs = boat.clock.wall() - (instantOf(dig(raisedBy.value, 'createdAt')) ?? NaN)
  const said =
    message && (kind === 'distress' ? identity(message, 160) : alarmMessage(path, message))
  const notes = [ageMs >= 0 && `raised ${ago(ageMs)}`, handled].filter(Boolean).join(', ')
  const display = sentences(
    `${title}${notes && ` (${notes})`}${said ? `: ${said}` : ''}.`,
    position ? `It was marked ${placeText(boat, own, position)}.` : 'The alarm gives no position.',
  )
  return { kind, key: path, alarm, display, headline: `${title}.`, position }
}

export const isInDistress = ({ target: { beacon, call } }: Contact): boolean =>
  call !== undefined || beacon?.isTest === false

export const isOverboard = ({ target }: Contact): boolean =>
  target.beacon?.type === 'man-overboard beacon'

function callTitle({ target }: Contact): string {
  const { call, kind } = target
  const when = typeof call?.ageMs === 'number' ? ago(call.ageMs) : 'time unknown'
  // In a relay, the server takes the kind of call for the nature of the distress.
  if (kind === 'station') return `Distress call (DSC, ${when}) passed on by ${nameOf(target)}`
  return `Distress call (DSC, ${call?.nature ? `${call.nature}, ` : ''}${when}) from ${nameOf(target)}`
}

/** A beacon that has fallen silent is still a danger: it has sunk, run down or been left behind. */
export function dangerInContact(boat: Boat, own: Fix | null, contact: Contact): Danger {
  const { target } = contact
  const { position, lost, ageMs, beacon, other } = target
  const kind = isOverboard(contact) ? 'man_overboard' : 'distress'
  const label = kind === 'distress' ? 'Distress' : 'Man overboard'
  const isLiveBeacon = beacon?.isTest === false
  const title = isLiveBeacon
    ? `${label}: ${nameOf(target)} ${lost ? 'was transmitting and is now lost' : 'is transmitting'}`
    : callTitle(contact)
  const isDated = lost || (ageMs ?? 0) > WORTH_DATING_MS
  const where = position
    ? placeText(boat, own, position) + (isDated ? `, as of ${ago(ageMs)}` : '')
    : `with no position${isLiveBeacon ? ' yet, so it may be close by' : ''}`
  const headline = `${label}: ${nameOf(target)}.`
  return {
    kind,
    key: `${kind} ${other.context}`,
    display: `${title}, ${where}.`,
    headline,
    position: position ?? undefined,
  }
}
