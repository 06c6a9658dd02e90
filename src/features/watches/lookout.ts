import type { Caller } from '../../base/caller.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Reading } from '../../readings/reading.ts'
import { makeRound, type Round } from '../../seamanship/round/round.ts'
import {
  nearer,
  surveyTraffic,
  type Contact,
  type Traffic,
} from '../../seamanship/traffic/traffic.ts'
import type { Sign } from './alarm.ts'
import { failureSigns, guardsOf, isAnyDanger, restingOn } from './rests-on.ts'
import { readSensor } from './sensor.ts'
import { signOf } from './sensor-signs.ts'
import { dangerSigns, NEAR_SHARE, rangeOf, vesselSigns } from './survey-signs.ts'
import type { Sensor, SensorCondition, SurveyCondition } from './watch.ts'

export interface Vessels {
  traffic: Traffic
  /** Those within the range that was asked for, and perhaps some beyond it. In no order. */
  contacts: Contact[]
  nearest: Contact | undefined
}

/** One look at the boat with one login's rights. What several watches need is found only once. */
export class Lookout {
  readonly boat: Boat
  readonly caller: Caller
  readonly #readings = new Map<string, Promise<Reading>>()
  #round: Promise<Round> | undefined
  #guards: Promise<Reading[]> | undefined
  #vessels: Promise<Vessels> | undefined
  #reachM = 0

  constructor(boat: Boat, caller: Caller) {
    this.boat = boat
    this.caller = caller
  }

  read(sensor: Sensor): Promise<Reading> {
    const reading = this.#readings.get(sensor.path) ?? readSensor(this.boat, sensor)
    this.#readings.set(sensor.path, reading)
    return reading
  }

  round(): Promise<Round> {
    return (this.#round ??= makeRound(this.boat, { topics: ['depth', 'bilge', 'traffic'] }))
  }

  guards(): Promise<Reading[]> {
    return (this.#guards ??= guardsOf(this.boat))
  }

  /** The same condition, resting also on any sensor that it needs and has now heard. */
  async restingOn(condition: SurveyCondition): Promise<SurveyCondition> {
    const guards = isAnyDanger(condition) ? await this.guards() : []
    return restingOn(this.boat, condition, guards)
  }

  /** The survey starts after this turn, and reaches as far as any caller in it has asked. */
  vessels(metres: number): Promise<Vessels> {
    this.#reachM = Math.max(this.#reachM, metres)
    return (this.#vessels ??= this.#survey())
  }

  async #survey(): Promise<Vessels> {
    await this.boat.refresh('navigation')
    const contacts: Contact[] = []
    let nearest: Contact | undefined
    const see = (contact: Contact): void => {
      if (contact.target.kind !== 'vessel' || !contact.leg) return
      if (rangeOf(contact) <= this.#reachM) contacts.push(contact)
      if (!contact.target.lost) nearest = nearer(nearest, contact)
    }
    const traffic = await surveyTraffic(this.boat, { see })
    return { traffic, contacts, nearest }
  }
}

export async function signsOf(
  lookout: Lookout,
  condition: SensorCondition | SurveyCondition,
): Promise<Sign[]> {
  const { boat } = lookout
  if (!('sensors' in condition)) {
    const seen =
      condition.when === 'danger'
        ? dangerSigns(boat, condition, await lookout.round())
        : vesselSigns(
            boat,
            condition.level,
            await lookout.vessels(condition.level.value * NEAR_SHARE),
          )
    return [...seen, ...failureSigns(boat, condition)]
  }
  const signs = condition.sensors.map(async (sensor) =>
    signOf(boat, condition, sensor, await lookout.read(sensor)),
  )
  return (await Promise.all(signs)).flatMap((sign) => sign ?? [])
}
