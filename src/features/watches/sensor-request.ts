/** Reads a request to watch a reading, and refuses one that could never sound. */
import { quoted } from '../../base/text.ts'
import { Declined } from '../../gate/effect.ts'
import { isSwitch } from '../../history/kept.ts'
import { amountOf, readFigure } from '../../language/figures/index.ts'
import { resolveSubject, whichOf } from '../../language/subjects/resolve.ts'
import type { Boat } from '../../readings/boat.ts'
import type { Fact } from '../../readings/fact.ts'
import { isPlausible } from '../../readings/plausibility.ts'
import type { Reading } from '../../readings/reading.ts'
import { isCompassDirection, isSided } from '../../readings/value-text.ts'
import { detectorKindOf } from '../../seamanship/round/checks/bilge.ts'
import { ENGINE_RUNNING, isOn, isSound, startUpMsOf } from './sensor.ts'
import { isOnlyIdle, marginOf } from './sensor-signs.ts'
import type { Level, Sensor, SensorCondition, Watch } from './watch.ts'

type When = SensorCondition['when']

const MAX_SENSORS = 6
const BATTERY_FLOW = /^electrical\.batteries\.[^.]+\.(current|power)$/

export const unrecognised = (message: string): Declined =>
  new Declined('unrecognised', message, { standing: 'unrecognised' })

export const unwatchable = (message: string, facts: readonly Fact[] = []): Declined =>
  new Declined('unwatchable', message, { facts })

const isSwitchLike = ({ path, value, lastValue }: Reading): boolean =>
  isSwitch(path) ||
  ENGINE_RUNNING.test(path) ||
  (typeof (value ?? lastValue) !== 'number' && isOn(path, value ?? lastValue) !== undefined)

/** Whether a reading is of the sort that the request is about. It picks "battery" beside "12 volts". */
function suits(boat: Boat, reading: Reading, when: When, level: string | undefined): boolean {
  const value = reading.value ?? reading.lastValue
  if (when === 'on' || when === 'off')
    return isSwitchLike(reading) || (reading.unit === null && isOn('', value) !== undefined)
  if (level === undefined)
    return isSwitchLike(reading) || typeof value === 'string' || typeof value === 'boolean'
  const isNumber = value === null || typeof value === 'number'
  return isNumber && amountOf(level, reading, boat.units) !== undefined
}

function whyUnsuited(name: string, when: When, level: string | undefined): string {
  if (when === 'on' || when === 'off') return `${name} is not something that is on or off.`
  return level === undefined
    ? `${name} is a measurement, so say by how much it must change.`
    : `${name} is not measured in that unit.`
}

async function readingsFor(
  boat: Boat,
  words: string,
  accepts: (reading: Reading) => boolean,
): Promise<readonly Reading[]> {
  const subject = await resolveSubject(boat, words, accepts)
  if (!('readings' in subject)) {
    const { kind, facts } = subject
    const why = kind === 'missing' ? 'Purser cannot see that.' : 'Purser cannot tell what to watch.'
    throw new Declined(kind, why, { standing: kind, facts })
  }
  const { readings } = subject
  if (readings.length <= MAX_SENSORS && new Set(readings.map(({ unit }) => unit)).size === 1) {
    return readings
  }
  const facts = whichOf(boat, readings)
  throw new Declined('ambiguous', 'that fits several readings.', { standing: 'ambiguous', facts })
}

/** A switch that is sent only when it changes, or an engine that is off, has nothing to say yet. */
function maySayNothing(reading: Reading, when: When): boolean {
  if (when === 'on' && ENGINE_RUNNING.test(reading.path)) return true
  return (when === 'on' || when === 'off') && reading.remembered === true && isSwitch(reading.path)
}

/** The published path that holds a reading, which may be one field of its value. */
function leafOf(boat: Boat, path: string): string {
  const isLeaf = !path.includes('.') || boat.read(path).status !== 'absent'
  return isLeaf ? path : leafOf(boat, path.slice(0, path.lastIndexOf('.')))
}

function sensorFor(boat: Boat, reading: Reading, when: When): Sensor {
  const { path, unit, value, inputs } = reading
  const label = boat.labelOf(reading)
  if (!isSound(reading) && !isOnlyIdle(reading) && !maySayNothing(reading, when)) {
    throw unwatchable(`${label} cannot be watched until it gives a reading.`, boat.factsOf(reading))
  }
  return {
    path,
    unit,
    label,
    leaf: reading.facts ? null : leafOf(boat, path),
    startUpMs: maySayNothing(reading, when) ? null : startUpMsOf(inputs ?? [reading]),
    ...(when === 'changes' && { from: value }),
  }
}

function levelFor(boat: Boat, reading: Reading, when: When, words: string): Level {
  const use = when === 'above' || when === 'below' ? when : 'change'
  const name = boat.labelOf(reading)
  const amount = amountOf(words, reading, boat.units, use)
  if (!amount) throw unwatchable(whyUnsuited(name, when, words))
  const { value, text } = amount
  const isTurn = reading.unit === 'rad' && value > Math.PI
  if (use === 'change' ? value <= 0 || isTurn : !isPlausible(reading.path, reading.unit, value)) {
    throw unwatchable(`${name} can never ${use === 'change' ? 'change by' : 'be'} ${text}.`)
  }
  if (use !== 'change' && isCompassDirection(reading)) {
    throw unwatchable(`${name} is a compass direction, so say by how much it must change.`)
  }
  return { value, text }
}

/** "The battery below 12" may be its charge or its voltage, and the wrong one would never sound. */
async function refuseBareVolts(
  boat: Boat,
  subject: string,
  level: string,
  { unit }: Reading,
): Promise<void> {
  const { value, units } = readFigure(level) ?? { value: 0, units: [] }
  if (unit !== 'ratio' || units.length > 0) return
  const isNear = (reading: Reading): boolean =>
    reading.unit === 'V' && Math.abs(value / Number(reading.value) - 1) < 0.2
  const other = await resolveSubject(boat, subject, isNear)
  if (!('readings' in other) || !other.readings.some(isNear)) return
  const message = `say whether that is ${value} volts or ${value}%.`
  throw new Declined('ambiguous', message, { standing: 'ambiguous' })
}

export async function readSensorRequest(
  boat: Boat,
  { when, subject, level: said }: { when: When; subject?: string; level?: string },
): Promise<Pick<Watch, 'origins'> & { condition: SensorCondition }> {
  if (subject === undefined) throw unrecognised('say what to watch.')
  const words = when === 'on' || when === 'off' ? undefined : said
  if (words === undefined && (when === 'above' || when === 'below')) {
    throw unrecognised('say at what level it should sound.')
  }
  if (words !== undefined && !readFigure(words)) {
    throw unrecognised(`${quoted(words, 60)} is not a level that Purser can read.`)
  }
  const accepts = (reading: Reading): boolean => suits(boat, reading, when, words)
  const readings = await readingsFor(boat, subject, accepts)
  const [first] = readings
  const unsuited = readings.find((reading) => !accepts(reading))
  if (unsuited || !first) {
    throw unwatchable(whyUnsuited(unsuited ? boat.labelOf(unsuited) : 'that', when, words))
  }

  // An alarm that "goes off" comes on, and a watch for the opposite would fall silent at the fire.
  if (when === 'off' && detectorKindOf(first) && isOn(first.path, first.value) !== true)
    throw unwatchable(
      `${boat.labelOf(first)} is off already. To hear when it trips, ask for when it comes on.`,
    )
  if (words !== undefined) await refuseBareVolts(boat, subject, words, first)
  const sensors = readings.map((reading) => sensorFor(boat, reading, when))
  const origins = readings
    .flatMap((reading) => (reading.facts ? (reading.inputs ?? []) : [reading]))
    .filter(({ facts, status }) => !facts && status !== 'absent')
    .map(({ path, source }) => ({ path: leafOf(boat, path), source }))
  const level = words === undefined ? undefined : levelFor(boat, first, when, words)
  if (when === 'on' || when === 'off') return { origins, condition: { when, sensors } }
  if (when === 'changes' || !level)
    return { origins, condition: { when: 'changes', sensors, level } }
  const hasSign = isSided(first) || (when === 'above' && BATTERY_FLOW.test(first.path))
  const isEitherWay = hasSign && level.value > 0
  const margin = marginOf(first, level.value)
  return { origins, condition: { when, sensors, level, margin, isEitherWay } }
}
