import { sentences } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { judgeAnchor, type AnchorJudgement } from '../danger/anchor.ts'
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

/** The verdict, with the subtraction done. */
export function anchorSentence(boat: Boat, judgement: AnchorJudgement): string {
  const { verdict, distanceM, limitM, display } = judgement
  if (verdict === 'not_set') {
    return `${display} The anchor alarm is not set, so Signal K cannot tell if the boat drags.`
  }
  if (distanceM === null || limitM === null) return display
  const gap = boat.units.of('length', Math.abs(distanceM - limitM))
  return sentences(
    display,
    verdict === 'outside' && distanceM > limitM && `She is outside it by ${gap}.`,
    verdict === 'inside' && distanceM > NEAR_LIMIT * limitM && `She is only ${gap} from the limit.`,
    verdict === 'inside' && 'The anchor watch is set.',
  )
}

export function hasAnchorWatch(boat: Boat): boolean {
  const isAlarm = boat.read('notifications.navigation.anchor').status !== 'absent'
  return isAlarm || boat.childrenOf('navigation.anchor').length > 0
}

function verdictOf(boat: Boat): Figure<string> {
  const judgement = anchorWatch(boat)
  const sentence = anchorSentence(boat, judgement)
  if (!hasAnchorWatch(boat)) return withheld(NOT_FITTED, sentence)
  if (judgement.verdict === 'unknown') return withheld(NO_FIGURE, sentence)
  return worked(judgement.verdict, [], sentence)
}

export const ANCHOR = derive({
  path: 'anchor.verdict',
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
