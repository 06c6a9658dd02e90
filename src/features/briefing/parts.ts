// The things that a briefing can tell. Each reads a boat that the round has already refreshed.
import { HOUR_MS } from '../../base/time.ts'
import type { Period } from '../../language/times/index.ts'
import { eventFacts } from '../../past/events/event-facts.ts'
import type { PastContext } from '../../past/period.ts'
import { brief, firstOf } from '../../readings/brief.ts'
import { depthFacts } from '../../readings/depth-facts.ts'
import { about, inRole, type Fact } from '../../readings/fact.ts'
import { compass } from '../../readings/notation.ts'
import { quantityOf } from '../../readings/reading-facts.ts'
import { currentNumber } from '../../readings/reading.ts'
import { banksOf } from '../../seamanship/derived/banks.ts'
import { figureFacts, type Figure } from '../../seamanship/derived/derivation.ts'
import { machinesOf } from '../../seamanship/derived/machines.ts'
import { loadsOf } from '../../seamanship/derived/shore-power.ts'
import { solarTotal } from '../../seamanship/derived/solar.ts'
import { mainBanks } from '../../seamanship/derived/supply.ts'
import { tankKinds } from '../../seamanship/derived/tanks.ts'
import { glanceAt } from '../../seamanship/glance.ts'
import type { Topic } from '../../seamanship/round/check.ts'
import { checkFacts } from '../../seamanship/round/round-facts.ts'
import type { Round } from '../../seamanship/round/round.ts'
import { progressFacts } from '../../seamanship/route/progress-facts.ts'
import { progressOf } from '../../seamanship/route/progress.ts'
import { apparentWindFacts, trueWindFacts } from '../../seamanship/wind-facts.ts'

/** The usual length of a watch. */
const LATELY_MS = 4 * HOUR_MS
const MOST_DEVICES = 4

export interface Scene extends PastContext {
  readonly round: Round
  readonly period?: Period | undefined
  /** The facts of another read tool, which the host has handed in. */
  call(tool: string, input: object): Promise<readonly Fact[]>
}

/** An answer whose verdict is false is trouble: its part is told first, and there is no all-clear. */
export type Part = (scene: Scene) => readonly Fact[] | Promise<readonly Fact[]>

const isFitted = ({ standing }: Fact): boolean => standing !== 'missing'

/** Told only where the boat has what it needs. */
export const ifFitted =
  (part: Part): Part =>
  async (scene) => {
    const facts = await part(scene)
    return facts.some((fact) => fact.role === 'answer' && isFitted(fact)) ? facts : []
  }

const isKnown = (facts: readonly Fact[]): boolean =>
  ['current', 'predicted'].includes(facts.find(({ role }) => role === 'answer')?.standing ?? '')

/** Told only where it has a figure. */
export const ifKnown =
  (part: Part): Part =>
  async (scene) => {
    const facts = await part(scene)
    return isKnown(facts) ? facts : []
  }

/** Where a sum cannot be worked out, that is said after the reading that it would rest on. */
export const orElse =
  (sum: Part, reading: Part): Part =>
  async (scene) => {
    const facts = await sum(scene)
    if (isKnown(facts)) return facts
    const [why, ...remedies] = facts
    const read = await reading(scene)
    return why && read.length > 0 ? [...read, why, ...inRole('detail', remedies)] : read
  }

export const folded =
  (part: Part): Part =>
  async (scene) =>
    inRole('detail', await part(scene))

export const underWay =
  (part: Part): Part =>
  (scene) =>
    scene.round.judgement.traffic.isUnderWay ? part(scene) : []

export const atRest =
  (part: Part): Part =>
  (scene) =>
    scene.round.judgement.traffic.isUnderWay ? [] : part(scene)

export const tool =
  (name: string, input: object): Part =>
  (scene) =>
    scene.call(name, input)

/** The figures of one check of the round. What it cannot see is told at the end, with the rest. */
export const check =
  (topic: Topic): Part =>
  ({ round }) =>
    round.checks
      .filter((each) => each.topic === topic)
      .flatMap(checkFacts)
      .filter(({ standing, verdict }) => standing === 'current' && verdict !== false)

/** Before bed, a watch that is not set is news too. */
export const anchorWatch: Part = async (scene) => {
  const { verdict, display } = scene.round.judgement.anchor
  const isUnsaid =
    verdict === 'not_set' &&
    scene.round.checks.some(({ topic, outcome }) => topic === 'anchor' && outcome === 'not_fitted')
  return isUnsaid
    ? about({ kind: 'check', subject: 'anchor', label: 'the anchor', standing: 'missing' }).answer(
        display,
      )
    : check('anchor')(scene)
}

/** The wind and the forecast, without the check's verdict, which a boat with no forecast would pass. */
export const weather: Part = async (scene) =>
  (await check('weather')(scene)).filter(({ verdict }) => verdict === undefined)

export const position: Part = ({ boat }) => boat.factsOf(boat.read('navigation.position'))

/** A course means nothing while she lies still. */
export const motion: Part = ({ boat, round }) => {
  const speed = firstOf(boat, 'navigation.speedOverGround', 'navigation.speedThroughWater')
  const course = firstOf(
    boat,
    'navigation.courseOverGroundTrue',
    'navigation.courseOverGroundMagnetic',
    'navigation.headingTrue',
    'navigation.headingMagnetic',
  )
  const quantity = quantityOf(speed, boat.units)
  const radians = currentNumber(course)
  if (!quantity || radians === null || !round.judgement.traffic.isUnderWay)
    return boat.factsOf(speed)
  const label = boat.labelOf(speed)
  const steering = course.path.includes('heading') ? 'heading' : 'course'
  const north = course.path.endsWith('True') ? 'true' : 'magnetic'
  return about({ kind: 'reading', subject: speed.path, label, quantity }).answer(
    `Making ${brief(boat, speed)}${speed.path.endsWith('Water') ? ' through the water' : ''}, ${steering} ${compass(radians, north)}.`,
  )
}

export const depth: Part = ({ boat }) => depthFacts(boat)

export const wind: Part = ({ boat }) => {
  const facts = trueWindFacts(boat)
  return facts.some(({ quantity }) => quantity) ? facts : [...facts, ...apparentWindFacts(boat)]
}

export const route: Part = async ({ boat }) => {
  const progress = await progressOf(boat)
  return typeof progress === 'string' ? [] : progressFacts(boat, progress)
}

const pathsOf = (devices: readonly { path: string }[]): string[] =>
  devices.slice(0, MOST_DEVICES).map(({ path }) => path)

export const houseBank: Part = async ({ boat }) =>
  glanceAt(boat, pathsOf(mainBanks(await banksOf(boat)).slice(0, 2)))

export const engines: Part = async ({ boat }) => glanceAt(boat, pathsOf(await machinesOf(boat)))

/** Several tanks of one kind are told by their total, where there is one. */
export const tanks =
  (...kinds: string[]): Part =>
  async ({ boat }) => {
    const wanted = (await tankKinds(boat)).filter(({ id }) => kinds.includes(id))
    const each = await Promise.all(wanted.map((kind) => glanceAt(boat, pathsOf(kind.tanks))))
    return each.flatMap((facts) => {
      const totals = facts.filter(({ subject }) => subject?.startsWith('derived.'))
      const lines = facts.filter((fact) => !totals.includes(fact))
      return totals.some(({ quantity }) => quantity)
        ? [...totals, ...inRole('detail', lines)]
        : facts
    })
  }

function watts({ boat }: Scene, label: string, figure: Figure): Fact[] {
  const { value } = figure
  const quantity =
    value === null ? undefined : { value, unit: 'W', text: boat.units.of('power', value) }
  return figureFacts({ ...figure, details: [] }, { label, quantity })
}

export const loads: Part = (scene) => watts(scene, 'electrical load', loadsOf(scene.boat))

export const solar: Part = async (scene) =>
  watts(scene, 'solar power', await solarTotal(scene.boat, 'power'))

export const lately: Part = async (scene) => {
  const to = scene.boat.clock.wall()
  const presentDangers = scene.round.dangers.map(({ key }) => key)
  const { facts } = await eventFacts(scene, {
    ...(scene.period ?? { from: to - LATELY_MS, to }),
    presentDangers,
  })
  return facts
}
