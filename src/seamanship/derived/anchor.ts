import type { Boat } from '../../readings/boat.ts'
import { METRES_PER_MILE } from '../../readings/brief.ts'
import type { MaybeSentence } from '../../readings/fact.ts'
import { judgeAnchor, type AnchorJudgement } from '../danger/anchor.ts'
import { rangeText } from '../navigation/range-text.ts'
import { derive, NO_FIGURE, NOT_FITTED, withheld, worked, type Figure } from './derivation.ts'

export const ANCHOR_INPUTS = ['navigation', 'notifications']
/** Past this share of the limit, the next swing may take the boat outside. */
const NEAR_LIMIT = 0.9

/** A watch that this login cannot see is not thereby off. */
export function anchorWatch(boat: Boat): AnchorJudgement {
  const judgement = judgeAnchor(boat)
  if (judgement.verdict !== 'not_set' || !boat.hidesAnyOf('navigation.anchor')) return judgement
  const display = 'This login may not read the anchor watch, so whether it is set is unknown.'
  return { ...judgement, verdict: 'unknown', display }
}

/** The verdict with the subtraction done, and a caveat. The figures of a drag are told as a danger. */
export function anchorSentences(boat: Boat, judgement: AnchorJudgement): [string, MaybeSentence] {
  const { verdict, distanceM, limitM, display } = judgement
  if (verdict === 'not_set') return [display, 'Signal K can’t tell if the boat drags.']
  const spare = distanceM === null || limitM === null ? undefined : limitM - distanceM
  const gap = rangeText(boat, Math.abs(spare ?? 0), METRES_PER_MILE)
  if (verdict === 'outside') {
    const how = (spare ?? 0) < 0 ? `${gap} past` : 'outside'
    return [`The anchor may be dragging: she is ${how} the limit.`, false]
  }
  if (verdict === 'unknown') return [display, false]
  const isNear = spare !== undefined && spare < (1 - NEAR_LIMIT) * (limitM ?? 0)
  return [`${display} The anchor watch is set.`, isNear && `She is only ${gap} from the limit.`]
}

export function hasAnchorWatch(boat: Boat): boolean {
  const isAlarm = boat.read('notifications.navigation.anchor').status !== 'absent'
  return isAlarm || boat.childrenOf('navigation.anchor').length > 0
}

function verdictOf(boat: Boat): Figure<string> {
  const judgement = anchorWatch(boat)
  const said = anchorSentences(boat, judgement)
  if (!hasAnchorWatch(boat)) return withheld(NOT_FITTED, ...said)
  if (judgement.verdict === 'unknown') return withheld(NO_FIGURE, ...said)
  return worked(judgement.verdict, [], ...said)
}

export const ANCHOR = derive({
  path: 'anchor.verdict',
  label: 'anchor watch',
  unit: null,
  isFinal: true,
  inputs: ANCHOR_INPUTS,
  asked: [
    'drag|dragging|dragged anchor|alarm?',
    'anchor holding|hold|holds|watch|alarm|status|ok|okay|safe set|armed|active|off|state|running?',
    'anchor set|armed',
    'we holding',
    'inside|outside|within circle anchor|swing|swinging?',
  ],
  work: verdictOf,
})
