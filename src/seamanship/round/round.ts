import { dig } from '../../base/json.ts'
import type { Boat } from '../../readings/boat.ts'
import { deviceAt } from '../../readings/device.ts'
import type { Reading } from '../../readings/reading.ts'
import { alarmSentence, alarmTopics, isGrave, type Alarm } from '../danger/alarms.ts'
import type { Danger } from '../danger/danger.ts'
import { judgeDangers, type Judgement } from '../danger/judgement.ts'
import { machineAt } from '../derived/machines.ts'
import type { SurveyOptions } from '../traffic/traffic.ts'
import { concern, isConcern, OUTCOMES, silent, TOPICS } from './check.ts'
import type { Check, Concern, Finding, Outcome, Past, Scene, Topic } from './check.ts'
import { anchor } from './checks/anchor.ts'
import { bilge } from './checks/bilge.ts'
import { depth } from './checks/depth.ts'
import { engines } from './checks/engines.ts'
import { position } from './checks/position.ts'
import { power } from './checks/power.ts'
import { tanks } from './checks/tanks.ts'
import { traffic } from './checks/traffic.ts'
import { weather } from './checks/weather.ts'

/** In the order in which their concerns are told. */
const CHECKS = [bilge, depth, anchor, traffic, position, engines, weather, power, tanks]
/** The topics whose checks can find a danger of their own. */
export const GRAVE_TOPICS = CHECKS.filter(({ mayBeGrave }) => mayBeGrave).map(({ topic }) => topic)
/** More than any answer has room for. The rest are only counted. */
const WORDED_ALARMS = 40
/** What the checks name when it goes quiet. */
const CHECKED_PATHS =
  /^environment\.(depth|wind)\.|^tanks\..*\.current|^electrical\.batteries\..*\.(voltage|current|stateOfCharge)$|^propulsion\.[^.]+\.(revolutions|temperature|oilPressure)$/

const TOPICS_OF_DANGER: Record<Danger['kind'], Topic[]> = {
  man_overboard: [],
  distress: [],
  collision: ['traffic'],
  anchor: ['anchor'],
}

export interface Checked extends Pick<Check, 'topic' | 'label' | 'whenFine'> {
  readonly outcome: Outcome
  /** Its own findings, after the dangers and the server's alarms that are about its topic. */
  readonly findings: readonly Finding[]
}

/** All that was looked at aboard and around the boat, at one moment, as one caller may see it. */
export interface Round {
  readonly judgement: Judgement
  /** What must be said before any answer, worst first, whichever topics were asked for. */
  readonly dangers: readonly Concern[]
  /** The other alarms and concerns of the topics that were asked for, alarms first. */
  readonly concerns: readonly Concern[]
  /** How many alarms there are beyond those in `dangers` and `concerns`. */
  readonly unwordedAlarms: number
  /** The checks that were asked for. */
  readonly checks: readonly Checked[]
  /** What those checks found that is no concern. */
  readonly findings: readonly Finding[]
  /** Whether every topic was asked for. */
  readonly isWhole: boolean
  /** No instrument at all is being heard. */
  readonly isSilent: boolean
  /** Access rules apply, so there may be trouble that this caller is not shown. */
  readonly mayHideSome: boolean
}

export interface RoundOptions extends Pick<SurveyOptions, 'see'> {
  /** The default is all. With none, the round finds only the dangers, and never goes online. */
  topics?: readonly Topic[] | undefined
  /** A tool's `history`. Without it, a fault that shows only over time is not found. */
  past?: Past | undefined
}

/** An alarm may be about several topics, or none. */
type Filed = Finding & { topics: readonly Topic[] }

const placeOf = (topic: Topic | undefined): number =>
  topic ? TOPICS.indexOf(topic) : TOPICS.length

function fromDanger({ kind, key, display, headline }: Danger): Filed {
  const found = concern(key, display, { kind: 'danger', headline, isGrave: true })
  return { ...found, topics: TOPICS_OF_DANGER[kind] }
}

function fromAlarm(alarm: Alarm): Filed {
  const found = concern(alarm.key, alarmSentence(alarm), { kind: 'alarm', isGrave: isGrave(alarm) })
  const said = `${alarm.path} ${alarm.message ?? ''}`
  const topics = CHECKS.filter(({ alarms }) => alarms.test(said)).map(({ topic }) => topic)
  return { ...found, topics }
}

/** Signal K raises an alarm when a value arrives, so a dead sensor with alarm zones raises none. */
function silentAlarms(boat: Boat): Promise<Filed[]> {
  const unseen = (reading: Reading): Filed | undefined => {
    const device = deviceAt(reading.path)
    const isOff = device?.kind === 'engine' && !machineAt(boat, device.path).isRunning
    if (reading.status === 'ok' || isOff) return undefined
    return { ...silent(boat.labelOf(reading), reading), topics: [] }
  }
  return boat.mapReadings(
    '',
    unseen,
    ({ path, meta }) => !!dig(meta, 'zones', '0') && !CHECKED_PATHS.test(path),
  )
}

async function findingsOf(check: Check, scene: Scene): Promise<Filed[]> {
  if (!check.mayBeGrave && !scene.topics.includes(check.topic)) return []
  const findings = await check.look(scene)
  return findings.flatMap((finding) => (finding ? [{ ...finding, topics: [check.topic] }] : []))
}

/** Makes the round of checks. It refreshes what it reads. */
export async function makeRound(
  boat: Boat,
  { topics = TOPICS, past, see }: RoundOptions = {},
): Promise<Round> {
  await boat.refresh('')
  const judgement = await judgeDangers(boat, { see })
  const { isUnderWay } = judgement.traffic
  const scene = { boat, judgement, isUnderWay, topics, past, heldAlarms: await alarmTopics(boat) }
  const isWhole = TOPICS.every((topic) => topics.includes(topic))
  const isSilent = boat.silence() !== undefined
  const alarms = judgement.alarms.filter(
    (alarm) => !judgement.dangers.some((danger) => danger.alarm === alarm),
  )
  const all = [
    ...judgement.dangers.map(fromDanger),
    ...alarms.slice(0, WORDED_ALARMS).map(fromAlarm),
    ...(await Promise.all(CHECKS.map((check) => findingsOf(check, scene)))).flat(),
    ...(isWhole && !isSilent ? await silentAlarms(boat) : []),
  ]
  const asked = all.filter(
    (finding) => isWhole || finding.topics.some((each) => topics.includes(each)),
  )
  const checks = CHECKS.filter(({ topic }) => topics.includes(topic)).map(
    ({ topic, label, whenFine }) => {
      const findings = all.filter((finding) => finding.topics.includes(topic))
      const worst = OUTCOMES.find((outcome) => findings.some((each) => each.outcome === outcome))
      return { topic, label, whenFine, findings, outcome: worst ?? 'not_fitted' }
    },
  )
  const concernsIn = (some: Finding[]): Concern[] => some.filter(isConcern)
  return {
    judgement,
    dangers: concernsIn(all).filter((each) => each.isGrave),
    concerns: concernsIn(asked).filter((each) => !each.isGrave),
    unwordedAlarms: Math.max(0, alarms.length - WORDED_ALARMS),
    checks: checks.sort((a, b) => placeOf(a.topic) - placeOf(b.topic)),
    findings: asked
      .filter((finding) => !isConcern(finding))
      .sort((a, b) => placeOf(a.topics[0]) - placeOf(b.topics[0])),
    isWhole,
    isSilent,
    // A direct bridge can't tell, so it says so only where that stands in the way of an all-clear.
    mayHideSome: boat.isRestricted || (boat.isFilteredUnseen && !asked.some(isConcern)),
  }
}
