/** How one reading stands against a watch's condition. */
import { dig } from '../../base/json.ts'
import { capitalise } from '../../base/text.ts'
import type { Boat } from '../../readings/boat.ts'
import { signedAngle } from '../../readings/notation.ts'
import type { Reading } from '../../readings/reading.ts'
import { kindOf, type Kind } from '../../readings/units.ts'
import { valueText } from '../../readings/value-text.ts'
import type { Sign } from './alarm.ts'
import {
  ENGINE_RUNNING,
  fieldsOf,
  isAboutEngines,
  isOn,
  isSound,
  nameOf,
  START_UP_MS,
} from './sensor.ts'
import type { Level, Sensor, SensorCondition } from './watch.ts'

/** A source whose plugin restarts is stale for a moment. */
export const STALE_MS = 2000
/** A sounder that loses the bottom in a wake reports nothing usable for a few seconds. */
const UNUSABLE_MS = 10_000

/** How far back from its level a value must go to be well clear: a tenth of the level, but for these. */
const MARGINS: Partial<Record<Kind, (level: number) => number>> = {
  temperature: () => 1,
  pressure: () => 100,
  percentage: () => 0.02,
  voltage: (level) => level / 100,
}

type Verdict = 'met' | 'near' | 'clear'

/** A tank cannot go below empty or above full, so reaching either counts. */
export function isAtEnd(condition: SensorCondition & { level: Level }): boolean {
  const { when, level, sensors } = condition
  return sensors[0]?.unit === 'ratio' && level.value === (when === 'above' ? 1 : 0)
}

/** Undefined for a value of the wrong type. */
function verdictOn(
  condition: SensorCondition,
  sensor: Sensor,
  value: unknown,
): Verdict | undefined {
  const { path, unit, from } = sensor
  switch (condition.when) {
    case 'on':
    case 'off': {
      const state = isOn(path, value)
      if (state === undefined) return undefined
      return state === (condition.when === 'on') ? 'met' : 'clear'
    }
    case 'changes': {
      const { level } = condition
      if (!level)
        return (isOn(path, value) ?? value) === (isOn(path, from) ?? from) ? 'clear' : 'met'
      if (typeof value !== 'number' || typeof from !== 'number') return undefined
      const change = unit === 'rad' ? signedAngle(value - from) : value - from
      return Math.abs(change) >= level.value ? 'met' : 'clear'
    }
    default: {
      if (typeof value !== 'number') return undefined
      const { when, isEitherWay, level } = condition
      const figure = isEitherWay ? Math.abs(unit === 'rad' ? signedAngle(value) : value) : value
      const past = when === 'above' ? figure - level.value : level.value - figure
      if (past > 0 || (past === 0 && isAtEnd(condition))) return 'met'
      return past > -condition.margin ? 'near' : 'clear'
    }
  }
}

export function marginOf({ path, unit }: Pick<Reading, 'path' | 'unit'>, level: number): number {
  const kind = kindOf(path, unit)
  return (kind && MARGINS[kind]?.(Math.abs(level))) ?? Math.abs(level) / 10
}

/** A quick test of a bare value, which runs for each of its deltas. */
export function isWorthALook(
  condition: SensorCondition,
  sensor: Sensor,
): (value: unknown) => boolean {
  const fields = fieldsOf(sensor)
  return (value) =>
    verdictOn(condition, sensor, fields.length === 0 ? value : dig(value, ...fields)) === 'met'
}

/** Whoever may read notifications can read these words, so under ACLs they hold no value. */
function metWords(
  boat: Boat,
  condition: SensorCondition,
  sensor: Sensor,
  reading: Reading,
): string {
  const name = capitalise(nameOf(boat, sensor, condition))
  const value = boat.isRestricted ? undefined : valueText(reading, reading.value, boat.units)
  const at = `at ${boat.time.at(boat.time.now())}`
  switch (condition.when) {
    case 'on':
      return `${name} ${isAboutEngines(condition) ? 'started' : 'came on'} ${at}.`
    case 'off':
      return `${name} ${isAboutEngines(condition) ? 'stopped' : 'went off'} ${at}.`
    case 'changes':
      return `${name} changed${value === undefined ? '' : ` to ${value}`} ${at}.`
    default: {
      const way = condition.when === 'above' ? 'went over' : 'went under'
      return `${name} ${isAtEnd(condition) ? 'reached' : way} ${condition.level.text} ${at}${value === undefined ? '' : `: ${value}`}.`
    }
  }
}

export function blindSign(
  name: () => string,
  sensor: Sensor,
  { status, remembered, ageMs }: Reading,
): Sign {
  const isQuiet = status === 'stale' || status === 'absent'
  const isUnheard = sensor.leaf !== null && (status === 'absent' || remembered === true)
  // Such a silence starts nothing, but neither does it show that what was sounding has cleared.
  if (isUnheard && sensor.startUpMs === null)
    return { key: sensor.path, kind: 'near', words: () => '' }
  const silence = isUnheard ? 'has not reported since the restart' : 'is stale: it has gone quiet'
  const trouble = isQuiet ? silence : 'gives no usable value'
  return {
    key: `blind ${sensor.path}`,
    kind: 'blind',
    afterMs: isQuiet ? STALE_MS : UNUSABLE_MS,
    // One that has spoken and then gone quiet is not starting up.
    startUpMs: isQuiet && ageMs !== null ? STALE_MS : (sensor.startUpMs ?? START_UP_MS),
    words: () => `${capitalise(name())} ${trouble}, so it cannot be watched.`,
  }
}

/** A full battery has no time to empty, though all its sensors are well. */
export const isOnlyIdle = ({ status, inputs = [] }: Reading): boolean =>
  status === 'no_value' && inputs.length > 0 && inputs.every((input) => input.status === 'ok')

/** Undefined while the condition is well clear. A change moves `sensor.from` on. */
export function signOf(
  boat: Boat,
  condition: SensorCondition,
  sensor: Sensor,
  reading: Reading,
): Sign | undefined {
  const { path, status, value } = reading
  const isStillOff = condition.when === 'on' && ENGINE_RUNNING.test(path) && status !== 'ok'
  if (isStillOff || isOnlyIdle(reading)) return undefined
  const verdict = isSound(reading) ? verdictOn(condition, sensor, value) : undefined
  if (verdict === undefined)
    return blindSign(() => nameOf(boat, sensor, condition), sensor, reading)
  if (verdict === 'clear') return undefined
  const isEvent = condition.when === 'changes'
  if (isEvent) sensor.from = value
  const words = (): string => metWords(boat, condition, sensor, reading)
  return { key: sensor.path, kind: verdict, isEvent, words }
}
