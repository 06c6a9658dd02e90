import { eachInSlices } from '../../base/slices.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Fix } from '../navigation/motion.ts'
import {
  select,
  surveyTraffic,
  type Contact,
  type SurveyOptions,
  type Traffic,
} from '../traffic/traffic.ts'
import { activeAlarms, type Alarm } from './alarms.ts'
import { judgeAnchor, type AnchorJudgement } from './anchor.ts'
import {
  collisionDanger,
  isImminent,
  judgeCollisions,
  mayCollide,
  type Risks,
} from './collision.ts'
import { DANGER_KINDS, type Danger, type DangerKind } from './danger.ts'
import { dangerInAlarm, dangerInContact, isInDistress, isOverboard } from './distress.ts'
import { Harbours } from './harbours.ts'

/** More than any answer has room for. The rest are only counted. */
const WORDED_OF_A_KIND = 20
const URGENT_FOR_MS = 3_600_000
/** Another vessel's distress can wait until we have turned away. */
const COLLISION_IMMINENT = ['man_overboard', 'collision', 'distress', 'anchor'] as const

/** All that is wrong around the boat at one moment, as far as one caller may see. */
export interface Judgement {
  /** Worst first. */
  dangers: Danger[]
  /** How many there are of each kind, worded or not. */
  counts: Record<DangerKind, number>
  /** The own boat's active alarms, worst first. One that is a danger too has its path as its key. */
  alarms: Alarm[]
  anchor: AnchorJudgement
  traffic: Traffic
  /** The targets that were weighed as a possible danger, in no order. */
  contacts: Contact[]
  risks: Risks
  /** Beacons under test, which are no danger. Nearest first. */
  tests: Contact[]
  /** Stations that made a DSC urgency call in the last hour. Nearest first. */
  urgent: Contact[]
}

const isUnderTest = ({ target }: Contact): boolean => !!target.beacon?.isTest && !target.call

const isUrgent = ({ target: { urgencyAgeMs: age } }: Contact): boolean =>
  age !== undefined && (age ?? 0) < URGENT_FOR_MS

/** The one judgement of danger, for every tool and for the recorder. It refreshes what it reads. */
export async function judgeDangers(
  boat: Boat,
  options: Omit<SurveyOptions, 'isAnchored'> = {},
): Promise<Judgement> {
  await boat.refresh('navigation', 'notifications')
  const anchor = judgeAnchor(boat)
  const contacts: Contact[] = []
  const harbours = new Harbours()
  const see = (contact: Contact, own: Fix | null): void => {
    const isCalling = isInDistress(contact) || isUnderTest(contact) || isUrgent(contact)
    if (isCalling || mayCollide(contact, own)) contacts.push(contact)
    harbours.see(contact)
    options.see?.(contact, own)
  }
  const isAnchored = anchor.verdict === 'inside'
  const traffic = await surveyTraffic(boat, { ...options, isAnchored, see })
  const { own } = traffic
  const alarms = await activeAlarms(boat)
  const risks = await judgeCollisions(boat, { own, contacts, harbours })

  const dangers: Danger[] = []
  const counts = { man_overboard: 0, distress: 0, collision: 0, anchor: 0 }
  const add = (kind: DangerKind, word: () => Danger): void => {
    if (counts[kind]++ < WORDED_OF_A_KIND) dangers.push(word())
  }
  const each = <Item>(items: Item[], visit: (item: Item) => void): Promise<void> =>
    eachInSlices(items, visit, boat.signal)

  await each(alarms, (alarm) => {
    const danger = dangerInAlarm(boat, own, alarm)
    if (danger) add(danger.kind, () => danger)
  })
  await each(await select(boat, contacts, isInDistress), (contact) =>
    add(isOverboard(contact) ? 'man_overboard' : 'distress', () =>
      dangerInContact(boat, own, contact),
    ),
  )
  await each(risks.collisions, (contact) => add('collision', () => collisionDanger(boat, contact)))
  if (anchor.verdict === 'outside') {
    const headline = 'The anchor may be dragging.'
    add('anchor', () => ({ kind: 'anchor', key: 'anchor', display: anchor.display, headline }))
  }
  const order = risks.collisions.slice(0, 1).some(isImminent) ? COLLISION_IMMINENT : DANGER_KINDS
  dangers.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))
  const tests = await select(boat, contacts, isUnderTest)
  const urgent = await select(boat, contacts, isUrgent)
  return { dangers, counts, alarms, anchor, traffic, contacts, risks, tests, urgent }
}
