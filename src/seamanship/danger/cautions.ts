// What is wrong with the equipment that a reading belongs to. A figure heard without it would reassure.
import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { activeAlarms, alarmOn, alarmSentence, isSerious } from './alarms.ts'
import { engineConcern, keelConcern } from './all-clear.ts'
import { judgeAnchor } from './anchor.ts'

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
  const own = path.replace(/^derived\.(?=batteries)/, 'electrical.').replace(/^derived\./, '')
  return BY_WORD.find(([word]) => word.test(own))?.[1] ?? DEVICE.exec(own)?.[0] ?? own
}

/** What Purser sees for itself, since few boats set zones. */
function concernAbout(boat: Boat, equipment: string): string | undefined {
  const [branch, id] = equipment.split('.')
  if (branch === 'propulsion' && id !== undefined) return engineConcern(boat, id)?.display
  if (equipment === 'depth') return keelConcern(boat)?.display
  if (equipment !== 'navigation.anchor') return undefined
  const { verdict, display } = judgeAnchor(boat)
  return verdict === 'outside' ? display : undefined
}

/** `display`, led by the serious alarms on the equipment at these paths, and followed by the rest. */
export async function withCautions(
  boat: Boat,
  paths: readonly string[],
  display: string,
): Promise<string> {
  const equipment = new Set(
    paths.filter((path) => !path.startsWith('notifications.')).map(equipmentOf),
  )
  const related = await activeAlarms(boat, (path) =>
    equipment.has(equipmentOf(path.replace(/^notifications\./, ''))),
  )
  // Only an alarm that is about to be spoken costs a bridge a request.
  const spoken = related.slice(0, SPOKEN_ALARMS).map(({ path }) => path)
  if (spoken.length > 0) await boat.refresh(...spoken)
  const alarms = spoken.flatMap((path) => alarmOn(boat, path) ?? [])
  const concerns = [...equipment]
    .flatMap((each) => concernAbout(boat, each) ?? [])
    .filter((concern) => !display.includes(concern))
  return sentences(
    ...alarms.filter(isSerious).map(alarmSentence),
    display,
    ...concerns.slice(0, SPOKEN_ALARMS),
    ...alarms.filter((alarm) => !isSerious(alarm)).map(alarmSentence),
    related.length > spoken.length && 'There are more alarms in get_active_alarms.',
  )
}
