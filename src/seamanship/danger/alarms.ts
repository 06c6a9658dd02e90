import { NEVER } from '../../base/clock.ts'
import { dig } from '../../base/json.ts'
import { mapInSlices, sortInSlices } from '../../base/slices.ts'
import { plain, quoted } from '../../base/text.ts'
import type { Boat, SourceValue } from '../../readings/boat.ts'
import { words } from '../../readings/labels.ts'
import { activeState, rankOf } from '../../signalk/alarm-state.ts'
import { textOrNull } from '../../signalk/model.ts'
import { OWN_NOTIFICATIONS } from '../../signalk/notify.ts'
import { alarmMessage } from '../../readings/value-text.ts'
import { heldAlarms, isRaisedByApi } from './notifications-api.ts'

const NO_SOURCE = { source: null, timestamp: null, retired: undefined, heardAt: NEVER }

const TITLES = new Map([
  ['emergency', 'Emergency'],
  ['alarm', 'Alarm'],
  ['warn', 'Warning'],
  ['alert', 'Alert'],
])

/** The crew's own standing watches. Purser's other notifications are no alarms of the boat's. */
const WATCHES = `${OWN_NOTIFICATIONS}watch.`
/** Anyone on the network can word an access request, and the server raises it as an alert. */
const STRANGERS_TEXT = 'notifications.security.'
const GRAVE_WORDS =
  /\b(fire|smoke|flood(ed|ing)?(?! light)|bilge|high water|leak|sinking|gas|lpg|monoxide|aground|grounding|shallow|depth(?! of)|anchor(?! light)|dragging|collision)\b/i

/** An active notification of the own boat. */
export interface Alarm {
  /** Its path, and for one that was raised through the Notifications API, its id. */
  key: string
  path: string
  state: string
  message: string | null
  /** A silenced or acknowledged alarm is still active: its cause has not gone. */
  handled: 'acknowledged' | 'silenced' | undefined
  /** Another source of the same path says that all is well. */
  isDisputed: boolean
  raisedBy: SourceValue
}

/** Lower is worse. */
export const rank = ({ state }: Pick<Alarm, 'state'>): number => rankOf(state)

/** Worse than a warning. */
export const isSerious = (alarm: Alarm): boolean => rank(alarm) < rank({ state: 'warn' })

/** Whether its words are the boat's own account of what is wrong, and so may be gone by. */
export const isBoatsOwn = ({ path }: Alarm): boolean =>
  !path.startsWith(STRANGERS_TEXT) && !path.startsWith(WATCHES)

/** An emergency, or an alarm about something that can sink the boat or kill her crew. */
export function isGrave(alarm: Alarm): boolean {
  if (!isBoatsOwn(alarm) || !isSerious(alarm)) return false
  const { state, path, message } = alarm
  return state === 'emergency' || GRAVE_WORDS.test(`${words(path)} ${message ?? ''}`)
}

/** The server's id for an alarm, if it has given one. */
const idOf = ({ value }: Pick<SourceValue, 'value'>): unknown => dig(value, 'id')

function alarmFrom(path: string, raisedBy: SourceValue): Alarm | [] {
  const { value } = raisedBy
  const state = activeState(value)
  if (!state || (path.startsWith(OWN_NOTIFICATIONS) && !path.startsWith(WATCHES))) return []
  const [said, id] = [dig(value, 'message'), idOf(raisedBy)]
  return {
    key: isRaisedByApi(value) && typeof id === 'string' ? `${path} ${plain(id, 40)}` : path,
    path,
    state,
    message: (typeof said === 'string' && plain(said, 160)) || null,
    handled: (['acknowledged', 'silenced'] as const).find(
      (flag) => dig(value, 'status', flag) === true,
    ),
    isDisputed: false,
    raisedBy,
  }
}

/** Each source's active alarm at exactly this path, worst first, and of equals the latest. */
function alarmsOn(boat: Boat, path: string): Alarm[] {
  const sources = boat.sourcesOf(path)
  const active = sources.flatMap((raisedBy) => alarmFrom(path, raisedBy))
  const isDisputed = active.length < sources.length
  return active
    .map((alarm) => ({ ...alarm, isDisputed }))
    .reverse()
    .sort((a, b) => rank(a) - rank(b))
}

/** The worst of them. One source's "normal" clears no other's alarm. */
export const alarmOn = (boat: Boat, path: string): Alarm | undefined => alarmsOn(boat, path)[0]

/**
 * Every alarm that the server holds, worst first. Sources that say the same at one path are one
 * alarm. Await `boat.refresh` of `notifications` before this.
 */
export async function activeAlarms(
  boat: Boat,
  isWanted: (path: string) => boolean = () => true,
): Promise<Alarm[]> {
  const paths = await boat.mapSources('notifications', (path) =>
    isWanted(path) ? path : undefined,
  )
  if (paths.length === 0) return []
  const held = Map.groupBy(await heldAlarms(boat), ({ path }) => path)
  const alarms = await mapInSlices(
    paths,
    (path) => {
      const inModel = new Set(boat.sourcesOf(path).map(idOf))
      const overwritten = (held.get(path) ?? [])
        .filter((each) => !inModel.has(idOf(each)))
        .flatMap(({ value }) => alarmFrom(path, { ...NO_SOURCE, value }))
      const [worst, ...others] = alarmsOn(boat, path)
      const rivals = others
        .filter(isSerious)
        .map((alarm, n) => (alarm.key === path ? { ...alarm, key: `${path} ${n + 2}` } : alarm))
      const all = [worst ?? [], rivals, overwritten].flat()
      return [...new Map(all.reverse().map((alarm) => [alarm.message, alarm])).values()]
    },
    boat.signal,
  )
  return sortInSlices(alarms.flat(), (a, b) => rank(a) - rank(b), boat.signal)
}

/** What each of the boat's own alarms is about, whether it is raised or normal, in lower-case words. */
export function alarmTopics(boat: Boat): Promise<string[]> {
  return boat.mapSources('notifications', (path) => {
    if (path.startsWith(OWN_NOTIFICATIONS) || path.startsWith(STRANGERS_TEXT)) return undefined
    const held = boat.sourcesOf(path).filter(({ value }) => value !== null)
    const messages = held.map(({ value }) => textOrNull(dig(value, 'message')) ?? '')
    return held.length > 0
      ? `${words(path)} ${plain(messages.join(' '), 160)}`.toLowerCase()
      : undefined
  })
}

export function alarmSentence({
  path,
  state,
  message,
  handled,
  isDisputed,
}: Pick<Alarm, 'path' | 'state' | 'message'> & Partial<Alarm>): string {
  const said = message === null ? '' : `: ${alarmMessage(path, message)}`
  if (path.startsWith(WATCHES))
    return `A watch is sounding${handled ? ` (${handled})` : ''}${said}.`
  const title = TITLES.get(state) ?? `Notification in state ${quoted(state)}`
  // The server files some alarms under a UUID, which means nothing when read out.
  const topic = words(path.replace(/^notifications\.?|\.?[\da-f]{8}-[\da-f-]{27}$/g, ''))
  const about = [plain(topic, 60), handled, isDisputed && 'sources disagree']
    .filter(Boolean)
    .join(', ')
  return `${title}${about && ` (${about})`}${said}.`
}
