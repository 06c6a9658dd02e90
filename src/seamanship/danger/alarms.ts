import { dig } from '../../base/json.ts'
import { sortInSlices } from '../../base/slices.ts'
import { plain, quoted } from '../../base/text.ts'
import type { Boat, SourceValue } from '../../readings/boat.ts'
import { words } from '../../readings/labels.ts'
import { activeState, rankOf } from '../../signalk/alarm-state.ts'
import { alarmMessage } from '../../readings/value-text.ts'

const TITLES = new Map([
  ['emergency', 'Emergency'],
  ['alarm', 'Alarm'],
  ['warn', 'Warning'],
  ['alert', 'Alert'],
])

/** An active notification of the own boat, as the worst of its sources has it. */
export interface Alarm {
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

/** The server keeps an alarm for each source, so one source's "normal" clears no other's. */
function alarmAt(path: string, sources: readonly SourceValue[]): Alarm | undefined {
  const active = sources.flatMap((raisedBy) => {
    const state = activeState(raisedBy.value)
    return state === undefined ? [] : [{ state, raisedBy }]
  })
  const [worst] = active.toReversed().sort((a, b) => rank(a) - rank(b))
  if (!worst) return undefined
  const { value } = worst.raisedBy
  const said = dig(value, 'message')
  return {
    ...worst,
    path,
    message: (typeof said === 'string' && plain(said, 160)) || null,
    handled: (['acknowledged', 'silenced'] as const).find(
      (flag) => dig(value, 'status', flag) === true,
    ),
    isDisputed: active.length < sources.length,
  }
}

/** The alarm at exactly this path, if one is active. */
export function alarmOn(boat: Boat, path: string): Alarm | undefined {
  return alarmAt(path, boat.sourcesOf(path))
}

/** Worst first. Await `boat.refresh` of `notifications` before this. */
export async function activeAlarms(
  boat: Boat,
  isWanted: (path: string) => boolean = () => true,
): Promise<Alarm[]> {
  const alarms = await boat.mapSources('notifications', (path, sources) => {
    const alarm = alarmAt(path, sources)
    return alarm && isWanted(path) ? alarm : undefined
  })
  if (alarms.length < 2) return alarms
  return sortInSlices(alarms, (a, b) => rank(a) - rank(b), boat.signal)
}

export function alarmSentence({
  path,
  state,
  message,
  handled,
  isDisputed,
}: Pick<Alarm, 'path' | 'state' | 'message'> & Partial<Alarm>): string {
  const title = TITLES.get(state) ?? `Notification in state ${quoted(state)}`
  // The server files some alarms under a UUID, which means nothing when read out.
  const topic = words(path.replace(/^notifications\.?|\.?[\da-f]{8}-[\da-f-]{27}$/g, ''))
  const about = [plain(topic, 60), handled, isDisputed && 'sources disagree']
    .filter(Boolean)
    .join(', ')
  const said = message === null ? '' : `: ${alarmMessage(path, message)}`
  return `${title}${about && ` (${about})`}${said}.`
}
