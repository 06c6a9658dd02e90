// What is wrong with the equipment that a reading belongs to. A figure heard without it would reassure.
import type { Boat } from '../../readings/boat.ts'
import { about, type Fact } from '../../readings/fact.ts'
import { concern, type Concern } from '../round/check.ts'
import { keelConcern } from '../round/checks/depth.ts'
import { engineConcern } from '../round/checks/engines.ts'
import { activeAlarms, alarmSentence, isGrave } from './alarms.ts'
import { judgeAnchor } from './anchor.ts'
import { engineAt } from './engines.ts'

const SPOKEN_ALARMS = 2

/** Makers file alarms about these anywhere, so they are known by a word. */
const BY_WORD: readonly (readonly [word: RegExp, equipment: string])[] = [
  [/bilge|flood/i, 'bilge'],
  [/depth(?!Of)|shallow/i, 'depth'],
  [/autopilot/i, 'autopilot'],
]
const DEVICE =
  /^(propulsion\.[^.]+|(electrical(?!\.switches)|tanks)\.[^.]+\.[^.]+|navigation\.anchor\b)/

function equipmentOf(path: string): string {
  const own = path
    .replace(/^derived\.(?=batteries)/, 'electrical.')
    .replace(/^derived\.(?=anchor)/, 'navigation.')
    .replace(/^derived\./, '')
  return BY_WORD.find(([word]) => word.test(own))?.[1] ?? DEVICE.exec(own)?.[0] ?? own
}

/** What Purser sees for itself, since few boats set zones. */
function concernAbout(boat: Boat, equipment: string): Concern | undefined {
  const [branch, id] = equipment.split('.')
  if (branch === 'propulsion' && id !== undefined) return engineConcern(boat, engineAt(boat, id))
  if (equipment === 'depth') return keelConcern(boat)
  if (equipment !== 'navigation.anchor') return undefined
  const { verdict, display } = judgeAnchor(boat)
  return verdict === 'outside' ? concern('anchor', display, { isGrave: true }) : undefined
}

/**
 * The alarms and concerns about the equipment at these paths. The grave ones are dangers, with the
 * subjects that the round gives them, and the rest are caveats.
 */
export async function cautionsAbout(boat: Boat, paths: readonly string[]): Promise<Fact[]> {
  const equipment = new Set(
    paths.filter((path) => !path.startsWith('notifications.')).map(equipmentOf),
  )
  const isRelated = (path: string): boolean =>
    equipment.has(equipmentOf(path.replace(/^notifications\./, '')))
  // Only an alarm that is about to be spoken is confirmed with the server.
  const known = (await activeAlarms(boat, isRelated)).slice(0, SPOKEN_ALARMS)
  if (known.length > 0) await boat.refresh(...known.map(({ path }) => path))
  const alarms = known.length > 0 ? await activeAlarms(boat, isRelated) : []
  const concerns = [
    ...alarms
      .slice(0, SPOKEN_ALARMS)
      .map((alarm) =>
        concern(alarm.key, alarmSentence(alarm), { kind: 'alarm', isGrave: isGrave(alarm) }),
      ),
    ...[...equipment].flatMap((each) => concernAbout(boat, each) ?? []).slice(0, SPOKEN_ALARMS),
  ]
  const hasMore = alarms.length > SPOKEN_ALARMS
  return [
    ...concerns.flatMap(({ kind, key, isGrave, sentence }) =>
      about({ kind, subject: key })[isGrave ? 'danger' : 'caveat'](sentence),
    ),
    ...about({ kind: 'alarm' }).caveat(hasMore && 'There are more alarms about it.'),
  ]
}
