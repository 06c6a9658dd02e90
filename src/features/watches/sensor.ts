import { MINUTE_MS } from '../../base/time.ts'
import type { Boat } from '../../readings/boat.ts'
import { isPlausible } from '../../readings/plausibility.ts'
import { absent, fieldOf, type Reading } from '../../readings/reading.ts'
import { switchState } from '../../history/kept.ts'
import { findDerived } from '../../seamanship/derived/index.ts'
import type { Sensor, SensorCondition } from './watch.ts'

/** An engine's gateway dies with the ignition, so its silence means that the engine is off. */
export const ENGINE_RUNNING = /^propulsion\.[^.]+\.(state|revolutions)$/

/** Instruments get at least this long to report after a restart. */
export const START_UP_MS = MINUTE_MS

/** Null if none of these readings ever goes stale. */
export function startUpMsOf(readings: readonly Reading[]): number | null {
  const limits = readings.map(({ limitMs = Infinity }) => limitMs).filter(Number.isFinite)
  return limits.length === 0 ? null : Math.max(START_UP_MS, ...limits)
}

export const isSound = ({ status, path, unit, value }: Reading): boolean =>
  status === 'ok' && isPlausible(path, unit, value)

/** The steps from a sensor's leaf into its value, such as `roll` of the attitude. */
export const fieldsOf = ({ path, leaf }: Sensor): string[] =>
  path.slice(leaf?.length).split('.').slice(1)

export function readPublished(boat: Boat, sensor: Sensor): Reading {
  const whole = boat.read(sensor.leaf ?? sensor.path)
  return whole.status === 'absent' ? absent(sensor.path) : fieldsOf(sensor).reduce(fieldOf, whole)
}

export async function readSensor(boat: Boat, sensor: Sensor): Promise<Reading> {
  if (sensor.leaf !== null) return readPublished(boat, sensor)
  const { readings = [] } = (await findDerived(boat, sensor.path)) ?? {}
  return readings.find(({ path }) => path === sensor.path) ?? absent(sensor.path)
}

/** It waits for an engine to start or stop. */
export const isAboutEngines = ({ when, sensors }: SensorCondition): boolean =>
  (when === 'on' || when === 'off') && sensors.every(({ path }) => ENGINE_RUNNING.test(path))

/** By its present name, which the owner may have changed since the watch was set. */
export function nameOf(boat: Boat, sensor: Sensor, condition: SensorCondition): string {
  if (isAboutEngines(condition)) return boat.labelOf(sensor.path.replace(/\.[^.]+$/, ''))
  const reading = sensor.leaf === null ? undefined : readPublished(boat, sensor)
  return reading && reading.status !== 'absent' ? boat.labelOf(reading) : sensor.label
}

/** Whether a switch, a pump or an engine is on. Undefined if the value does not say. */
export function isOn(path: string, value: unknown): boolean | undefined {
  if (typeof value === 'number' && path.endsWith('.revolutions')) return value !== 0
  const state = switchState(value)
  return state === undefined ? undefined : state === 1
}
