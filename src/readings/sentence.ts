import { capitalise, plain } from '../base/text.ts'
import { labelOf } from './labels.ts'
import { ago } from './notation.ts'
import { isPlausible, isPosition } from './plausibility.ts'
import type { Reading } from './reading.ts'
import type { Units } from './units.ts'
import { valueText } from './value-text.ts'

/** A number with a name like this is no count, so it should have had a unit. */
const MEASURED =
  /(temp(erature)?|pressure|speed|volt(age|s)?|current|power|level|volume|depth|distance|angle|humidity|flow|rate|load|tension|rotation|height|length|weight)$/i
const SKY_TIME = /^environment\.(sunlight|moon)\.times\./
const MAX_DISSENTERS = 3

const sourceName = (source: string | null): string => plain(source ?? 'an unnamed source', 40)

function current(reading: Reading, label: string, units: Units): string {
  const { path, unit, value, ageMs, isDated, dissent } = reading
  const text = valueText(reading, value, units)
  const age = isDated ? `, as of ${ago(ageMs)}` : ''
  const sentences = [
    isPlausible(path, unit, value)
      ? `${label} is ${text}${age}.`
      : `${label} reads ${text}${age}, which is implausible. Do not rely on it.`,
  ]
  if (isPosition(value) && value.latitude === 0 && value.longitude === 0) {
    sentences.push('A receiver without a fix often reports exactly this.')
  }
  if (unit === null && typeof value === 'number' && MEASURED.test(path) && /\d$/.test(text)) {
    sentences.push('Its unit is not known.')
  }
  if (dissent.length > 0) {
    const others = dissent
      .slice(0, MAX_DISSENTERS)
      .map((other) => `${sourceName(other.source)} says ${valueText(reading, other.value, units)}`)
    sentences.push(`Sources disagree: that is ${sourceName(reading.source)}; ${others.join('; ')}.`)
  }
  return sentences.join(' ')
}

function quiet(reading: Reading, label: string, units: Units): string {
  if (reading.remembered) {
    return `${label} is stale: it was known before the last restart and has not been heard since.`
  }
  const { path, unit, lastValue, ageMs } = reading
  const when = ago(ageMs)
  if (lastValue === null) return `${label} is stale: it went quiet ${when}, with no value.`
  const doubt = isPlausible(path, unit, lastValue) ? '' : ' (implausible)'
  const last = valueText(reading, lastValue, units) + doubt
  return `${label} is stale: it has gone quiet. It last read ${last}, ${when}; that is not current.`
}

/** One reading in words that are true on their own. Each kind of nothing has its own wording. */
export function sentenceFor(reading: Reading, units: Units, deviceName?: string): string {
  if (reading.sentence !== undefined) return reading.sentence
  const label = capitalise(labelOf(reading.path, reading.meta, deviceName))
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
