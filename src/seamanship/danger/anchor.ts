import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import { legBetween, type Leg } from '../navigation/geodesy.ts'
import { doubtAboutFix, ownFix } from '../navigation/motion.ts'
import { rangeText } from '../navigation/range-text.ts'
import { isNullIsland } from '../../readings/trusted-fix.ts'
import { isPosition, type Position } from '../../readings/plausibility.ts'
import { currentNumber } from '../../readings/reading.ts'
import { alarmOn, isSerious } from './alarms.ts'
import { zoneOf } from './anchor-zone.ts'

export const ANCHOR_VERDICTS = ['not_set', 'inside', 'outside', 'unknown'] as const

export interface AnchorJudgement {
  verdict: (typeof ANCHOR_VERDICTS)[number]
  /** From the anchor to the boat. Null without a current, trusted position. */
  distanceM: number | null
  /** The radius of the circle or sector. Null if none is set, and for a polygon. */
  limitM: number | null
  /** Where the anchor lies, if that is published. */
  position: Position | null
  /** The verdict and its grounds, safe to hear alone. */
  display: string
}

const ANCHOR = 'navigation.anchor'
/** Further off than this, she has more likely sailed away. */
const LEFT_ON_M = METRES_PER_MILE
const NOTHING = { distanceM: null, limitM: null, position: null }

/** Raising the anchor sets its position to null, or its state to "off". A radius alone is a setting. */
function isSet(boat: Boat): boolean {
  const [position, state] = [boat.read(`${ANCHOR}.position`), boat.read(`${ANCHOR}.state`)]
  const isPlaced = isPosition(position.value ?? position.lastValue)
  // With two anchor plugins installed, the idle one says "off" while the other keeps watch.
  if (state.value === 'off') return isPlaced && state.source !== position.source
  if (isPlaced || state.value === 'on') return true
  const radius = boat.read(`${ANCHOR}.currentRadius`)
  return position.status !== 'no_value' && (radius.value ?? radius.lastValue) !== null
}

/** From the anchor to the boat, by each receiver whose position differs, the chosen one first. */
function legsFrom(boat: Boat, anchor: Position): Leg[] {
  const { value, dissent } = boat.read('navigation.position')
  const positions = [value, ...dissent.map((other) => other.value)]
  return positions.filter(isPosition).map((position) => legBetween(anchor, position))
}

function measure(boat: Boat): AnchorJudgement {
  const metres = (value: number): string => rangeText(boat, value, METRES_PER_MILE)
  const dropped = boat.read(`${ANCHOR}.position`)
  const position = isPosition(dropped.value) && !isNullIsland(dropped.value) ? dropped.value : null
  const zone = zoneOf(
    boat.read(`${ANCHOR}.watchZone`).value,
    currentNumber(boat.read(`${ANCHOR}.maxRadius`)),
  )
  const known = { position, limitM: zone?.radiusM ?? null }
  const unknown = (why: string | undefined, distanceM: number | null = null): AnchorJudgement => {
    const display = sentences('Whether the boat is inside her anchor circle is unknown.', why)
    return { ...known, verdict: 'unknown', distanceM, display }
  }
  if (dropped.status === 'stale' && dropped.lastValue)
    return unknown('The anchor watch has stopped.')
  if (!ownFix(boat)) return unknown(doubtAboutFix(boat))

  // The plugin measures too, perhaps from another receiver. The worse figure counts.
  const published = currentNumber(boat.read(`${ANCHOR}.currentRadius`))
  const [leg, ...rivals] = position ? legsFrom(boat, position) : []
  if (!leg && published === null) return unknown('Her distance from the anchor is not current.')
  const distanceM = Math.max(leg?.distance ?? 0, published ?? 0)
  const lies = `${metres(distanceM)} from the anchor`
  if (!zone)
    return unknown(`She is ${lies}, but no limit is set, so no alarm will sound.`, distanceM)
  if (!leg && zone.shape !== 'circle')
    return unknown('The anchor’s position is not known.', distanceM)

  const limit = zone.radiusM === null ? '' : `, and the limit is ${metres(zone.radiusM)}`
  const figures = `${lies}${zone.shape === 'sector' && distanceM <= (zone.radiusM ?? 0) ? '' : limit}`
  const doubt = rivals.length > 0 && doubtAboutFix(boat)
  if (!zone.holds({ distance: distanceM, bearing: leg?.bearing ?? 0 })) {
    const display = sentences(
      `The boat is outside her anchor ${zone.shape}, and may be dragging: ${figures}.`,
      distanceM > LEFT_ON_M && 'If she has weighed anchor, the watch was left on.',
      doubt && 'Position sources disagree.',
    )
    return { ...known, verdict: 'outside', distanceM, display }
  }
  if (!rivals.every(zone.holds)) return unknown(doubtAboutFix(boat), distanceM)
  const display = `The boat is inside her anchor ${zone.shape}: ${figures}.`
  return { ...known, verdict: 'inside', distanceM, display }
}

/** Await `boat.refresh` of `navigation` and `notifications` before this. */
export function judgeAnchor(boat: Boat): AnchorJudgement {
  const alarm = alarmOn(boat, `notifications.${ANCHOR}`)
  const none = boat.isRestricted ? 'This login sees no anchor watch.' : 'No anchor watch is set.'
  const measured: AnchorJudgement = isSet(boat)
    ? measure(boat)
    : { ...NOTHING, verdict: 'not_set', display: none }
  if (!alarm || !isSerious(alarm) || ['outside', 'unknown'].includes(measured.verdict))
    return measured
  const { distanceM } = measured
  const display = sentences(
    'While the anchor alarm stands, whether the anchor holds is unknown.',
    distanceM !== null && `The boat is now ${rangeText(boat, distanceM, METRES_PER_MILE)} from it.`,
  )
  return { ...measured, verdict: 'unknown', display }
}
