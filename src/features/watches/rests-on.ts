/** The sensors without which a watch on dangers or vessels is blind. */
import type { Boat } from '../../readings/boat.ts'
import { depthsOf } from '../../readings/depth.ts'
import type { Reading } from '../../readings/reading.ts'
import { detectorKindOf, detectorsOf } from '../../seamanship/round/checks/bilge.ts'
import { aisSilence, isAisHeard } from '../../seamanship/traffic/contact-text.ts'
import { LOST_SLOW_MS } from '../../seamanship/traffic/target.ts'
import type { Sign } from './alarm.ts'
import { isSound, readPublished, startUpMsOf } from './sensor.ts'
import { blindSign, STALE_MS } from './sensor-signs.ts'
import type { Sensor, SurveyCondition } from './watch.ts'

const MOST_SENSORS = 40

export const isAnyDanger = (condition: SurveyCondition): boolean =>
  condition.when === 'danger' && condition.kind === null

export const needsAis = (condition: SurveyCondition): boolean =>
  condition.when === 'vessel_within' || condition.kind === null || condition.kind === 'collision'

/** The sounder and the bilge, fire and gas sensors that are working now. */
export async function guardsOf(boat: Boat): Promise<Reading[]> {
  const sounder = depthsOf(boat).find(({ metres }) => metres !== null)
  return [...(sounder ? [sounder.reading] : []), ...(await detectorsOf(boat))].filter(isSound)
}

/** What one of those senses. */
export const guardKindOf = (guard: Reading): string => detectorKindOf(guard) ?? 'depth'

/**
 * A watch rests on each sensor from when it first hears it, so it can be set with the sounder off
 * or on an empty sea. It is the same object unless a sensor has been added.
 */
export function restingOn(
  boat: Boat,
  condition: SurveyCondition,
  guards: readonly Reading[],
): SurveyCondition {
  const { restsOn = [], hasHeardAis = false } = condition
  const added = guards
    .filter(({ path }) => !restsOn.some((known) => known.path === path))
    .slice(0, MOST_SENSORS - restsOn.length)
    .map((reading): Sensor => {
      const { path, unit } = reading
      const label = boat.labelOf(reading)
      return { path, unit, label, leaf: path, startUpMs: startUpMsOf([reading]) }
    })
  const hearsAis = hasHeardAis || (needsAis(condition) && isAisHeard(boat))
  if (added.length === 0 && hearsAis === hasHeardAis) return condition
  return { ...condition, restsOn: [...restsOn, ...added], hasHeardAis: hearsAis }
}

/** One for each of those sensors that has failed. */
export function failureSigns(boat: Boat, { restsOn = [], hasHeardAis }: SurveyCondition): Sign[] {
  const signs = restsOn.flatMap((sensor) => {
    const reading = readPublished(boat, sensor)
    const name = (): string => (reading.status === 'absent' ? sensor.label : boat.labelOf(reading))
    return isSound(reading) ? [] : blindSign(name, sensor, reading)
  })
  if (!hasHeardAis || isAisHeard(boat)) return signs
  const words = (): string => aisSilence(boat.ais.ageMs)
  const waits = { afterMs: STALE_MS, startUpMs: LOST_SLOW_MS }
  return [...signs, { key: 'blind AIS', kind: 'blind', ...waits, words }]
}
