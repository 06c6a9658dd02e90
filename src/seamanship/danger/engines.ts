import type { Boat } from '../../readings/boat.ts'
import { firstOf } from '../../readings/brief.ts'
import { currentNumber, type Reading } from '../../readings/reading.ts'
import { toSi, UNITS } from '../../readings/unit-table.ts'
import { machineAt } from '../derived/machines.ts'

/** Marine diesels run at 70 to 95 °C, and their makers' alarms sound at about 100. */
export const HOT_K = toSi(UNITS.celsius, 96)
/** Their oil pressure switches close at about 0.5 bar, which a sound engine may near when idling. */
export const LOW_OIL_PA = { idling: 40_000, underLoad: 100_000 }
export const IDLE_HZ = 1200 / 60

export interface Engine {
  id: string
  /** "port engine" */
  name: string
  revolutions: Reading
  state: Reading
  temperature: Reading
  oilPressure: Reading
  /** Undefined if nothing current says whether it runs. */
  isRunning: boolean | undefined
  isHot: boolean
  hasLowOil: boolean
}

/** Most boats set no zones, so Signal K raises no alarm for an engine that is cooking. */
export function engineAt(boat: Boat, id: string): Engine {
  const at = `propulsion.${id}`
  const { label: name, revolutions, state, isRunning } = machineAt(boat, at)
  const temperature = firstOf(boat, `${at}.temperature`, `${at}.coolantTemperature`)
  const oilPressure = boat.read(`${at}.oilPressure`)
  const hertz = currentNumber(revolutions)
  const leastOil = (hertz ?? 0) > IDLE_HZ ? LOW_OIL_PA.underLoad : LOW_OIL_PA.idling
  const isHot = (currentNumber(temperature) ?? 0) >= HOT_K
  const hasLowOil = isRunning === true && (currentNumber(oilPressure) ?? Infinity) < leastOil
  return { id, name, revolutions, state, temperature, oilPressure, isRunning, isHot, hasLowOil }
}
