import { capitalise, plain } from '../base/text.ts'
import { doubtAboutCapacity } from './battery-capacity.ts'
import type { BoatReader } from './boat-reader.ts'
import { doubtAboutDepth } from './depth.ts'
import { deviceAt } from './device.ts'
import { about, standingOf, type Fact, type MaybeSentence, type Quantity } from './fact.ts'
import { ago } from './notation.ts'
import { isPlausible, isPosition } from './plausibility.ts'
import { currentNumber, type Reading } from './reading.ts'
import type { Units } from './units.ts'
import { valueText } from './value-text.ts'

/** A number with a name like this is no count, so it should have had a unit. */
const MEASURED =
  /(temp(erature)?|pressure|speed|volt(age|s)?|current|power|level|volume|depth|distance|angle|humidity|flow|rate|load|tension|rotation|height|length|weight)$/i
const FLOW = /flow(\.?rate)?$/i
/** A flow that is given in litres or gallons is a far larger number than this. */
const LARGEST_SI_FLOW = 0.001
const SKY_TIME = /^environment\.(sunlight|moon)\.times\./
const RESTS_ON_CAPACITY = /\.(capacity|nominal|actual|remaining|currentVolume)$/
const MAX_DISSENTERS = 3

const sourceName = (source: string | null): string => plain(source ?? 'an unnamed source', 40)

function current(reading: Reading, label: string, units: Units): string {
  const { path, unit, value, ageMs, isDated } = reading
  const text = valueText(reading, value, units)
  const age = isDated ? `, as of ${ago(ageMs)}` : ''
  // It may be told just after the position of a person overboard, or of a vessel in distress.
  const name = path === 'navigation.position' ? 'Our position' : label
  return isPlausible(path, unit, value)
    ? `${name} is ${text}${age}.`
    : `${label} reads ${text}${age}, which is implausible. Do not rely on it.`
}

function quiet(reading: Reading, label: string, units: Units): string {
  if (reading.remembered) {
    const heard =
      reading.timestamp && `last heard at ${units.time.at(Date.parse(reading.timestamp))},`
    return `${label} is stale: it was ${heard ?? 'known'} before the last restart and has not been heard since.`
  }
  const { path, unit, lastValue, ageMs } = reading
  const when = ago(ageMs)
  if (lastValue === null) return `${label} is stale: it went quiet ${when}, with no value.`
  const doubt = isPlausible(path, unit, lastValue) ? '' : ' (implausible)'
  const last = valueText(reading, lastValue, units) + doubt
  return `${label} is stale: it has gone quiet. It last read ${last}, ${when}; that is not current.`
}

/** Each kind of nothing has its own wording. */
function sentenceFor(reading: Reading, label: string, units: Units): string {
  switch (reading.status) {
    case 'ok':
      return current(reading, label, units)
    case 'stale':
      return quiet(reading, label, units)
    case 'no_value':
      if (SKY_TIME.test(reading.path))
        return `${label} has no time: it may not happen here that day.`
      return `${label} is fitted, but its sensor reports ${reading.flaw ?? 'no value'}.`
    case 'absent':
      return `${label} is not published on this boat.`
  }
}

function disagreement(reading: Reading, units: Units): MaybeSentence {
  const others = reading.dissent
    .slice(0, MAX_DISSENTERS)
    .map((other) => `${sourceName(other.source)} says ${valueText(reading, other.value, units)}`)
  return (
    others.length > 0 &&
    `Sources disagree: that is ${sourceName(reading.source)}; ${others.join('; ')}.`
  )
}

/** A published size, or a volume that rests on one, is overruled by the owner's. */
function overruling(boat: BoatReader, path: string): MaybeSentence {
  const device = RESTS_ON_CAPACITY.test(path) ? deviceAt(path) : undefined
  const { capacity, energy } = boat.particulars.devices.get(device?.path ?? '') ?? {}
  const kind = device?.kind === 'tank' ? 'volume' : capacity ? 'charge' : 'energy'
  const size = capacity ?? energy
  return size !== undefined && `Purser goes by the owner’s capacity, ${boat.units.of(kind, size)}.`
}

/** What speaks against a reading's value, whether in itself or in the boat's other readings. */
function doubtsAbout(boat: BoatReader, reading: Reading): MaybeSentence[] {
  const { path, status, unit, value, lastValue } = reading
  const unitDoubt = doubtAboutCapacity(reading, value ?? lastValue, boat)
  if (status !== 'ok') return [unitDoubt]
  const isNullIsland = isPosition(value) && value.latitude === 0 && value.longitude === 0
  const lacksUnit =
    unit === null &&
    typeof value === 'number' &&
    MEASURED.test(path) &&
    /\d$/.test(valueText(reading, value, boat.units))
  return [
    isNullIsland && 'A receiver without a fix often reports exactly this.',
    lacksUnit && 'Its unit is not known.',
    lacksUnit &&
      FLOW.test(path) &&
      Math.abs(value) < LARGEST_SI_FLOW &&
      `In Signal K’s usual unit, that is ${boat.units.of('flow', value)}.`,
    disagreement(reading, boat.units),
    doubtAboutDepth(boat, reading)?.sentence,
    overruling(boat, path) || unitDoubt,
  ]
}

/** Undefined unless the reading holds a current and plausible number. */
export function quantityOf(reading: Reading, units: Units): Quantity | undefined {
  const value = currentNumber(reading)
  if (value === null) return undefined
  return { value, unit: reading.unit, text: valueText(reading, value, units) }
}

/** A reading as one answer, and then any caveats. An implausible value stands as `no_value`. */
export function factsOf(boat: BoatReader, reading: Reading, label: string): Fact[] {
  const { path, status, unit, value } = reading
  const isImplausible = status === 'ok' && !isPlausible(path, unit, value)
  const say = about({
    kind: 'reading',
    subject: path,
    label,
    standing: isImplausible ? 'no_value' : standingOf(reading),
    quantity: quantityOf(reading, boat.units),
  })
  return [
    ...say.answer(sentenceFor(reading, capitalise(label), boat.units)),
    ...say.caveat(...doubtsAbout(boat, reading)),
  ]
}
