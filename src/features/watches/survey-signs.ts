/** How the traffic and the dangers stand against a watch's condition. */
import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import type { DangerKind } from '../../seamanship/danger/danger.ts'
import type { Round } from '../../seamanship/round/round.ts'
import { contactText } from '../../seamanship/traffic/contact-text.ts'
import type { Contact, Traffic } from '../../seamanship/traffic/traffic.ts'
import type { Sign } from './alarm.ts'
import { START_UP_MS } from './sensor.ts'
import { STALE_MS } from './sensor-signs.ts'
import type { Level, SurveyCondition } from './watch.ts'

/** A vessel is well clear beyond this share of the range. */
export const NEAR_SHARE = 1.1
/** In a crowded harbour, only this many of the nearest are told apart. */
const MOST_VESSELS = 100

export const DANGER_NAMES: Record<DangerKind | 'any', string> = {
  any: 'a danger',
  man_overboard: 'a man-overboard signal',
  distress: 'a distress signal',
  collision: 'a risk of collision',
  anchor: 'a dragging anchor',
}

/** Reports can be minutes apart, so she counts from where she was or where she should be by now. */
export function rangeOf({ leg, approach }: Contact): number {
  return Math.min(leg?.distance ?? Infinity, approach?.separation ?? Infinity)
}

const blind = (trouble: string): Sign => ({
  key: 'blind',
  kind: 'blind',
  afterMs: STALE_MS,
  startUpMs: START_UP_MS,
  words: () => trouble,
})

const timeText = ({ time }: Boat): string => time.at(time.now())

export function vesselSigns(
  boat: Boat,
  level: Level,
  { traffic, contacts }: { traffic: Traffic; contacts: readonly Contact[] },
): Sign[] {
  if (!traffic.own) return [blind('Our own position is lost, so other vessels cannot be watched.')]
  return contacts
    .filter((contact) => rangeOf(contact) <= level.value * NEAR_SHARE)
    .sort((a, b) => rangeOf(a) - rangeOf(b))
    .slice(0, MOST_VESSELS)
    .map((contact) => ({
      key: contact.target.other.context,
      kind: rangeOf(contact) <= level.value && !contact.target.lost ? 'met' : 'near',
      words() {
        const which = boat.isRestricted ? '' : `: ${contactText(boat, contact)}`
        return `A vessel was within ${level.text} at ${timeText(boat)}${which}.`
      },
    }))
}

/** Why a danger of this kind could go unseen just now, if it could. */
export function blindnessTo(
  { kind, needsFix }: Extract<SurveyCondition, { when: 'danger' }>,
  { judgement: { anchor, traffic } }: Round,
): string | undefined {
  if (anchor.verdict === 'unknown' && (kind === 'anchor' || kind === null)) {
    return 'Whether the anchor holds cannot be seen.'
  }
  if (kind === 'anchor') {
    const isSet = anchor.verdict === 'inside' || anchor.verdict === 'outside'
    return isSet ? undefined : 'No anchor position is set in Signal K, so dragging cannot be seen.'
  }
  if (needsFix && !traffic.own)
    return 'We have no current position, so collision risk cannot be seen.'
  return needsFix && kind === 'collision' && !traffic.own?.velocity
    ? 'Our own speed and course are not current, so collision risk cannot be seen.'
    : undefined
}

export function dangerSigns(
  boat: Boat,
  condition: Extract<SurveyCondition, { when: 'danger' }>,
  round: Round,
): Sign[] {
  const { kind } = condition
  const keys = round.judgement.dangers.filter((one) => one.kind === kind).map(({ key }) => key)
  const signs = round.dangers
    .filter(({ key }) => kind === null || keys.includes(key))
    .map(({ key, sentence }): Sign => ({
      key,
      kind: 'met',
      words: () =>
        boat.isRestricted
          ? `${capitalise(DANGER_NAMES[kind ?? 'any'])} was seen at ${timeText(boat)}. Ask Purser what is wrong.`
          : `At ${timeText(boat)}: ${sentence}`,
    }))
  const trouble = blindnessTo(condition, round)
  return trouble === undefined ? signs : [...signs, blind(trouble)]
}
