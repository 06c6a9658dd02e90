import { sentences } from '../base/text.ts'
import { doubtAboutCapacity } from './battery-capacity.ts'
import { doubtAboutDepth } from './depth.ts'
import { deviceNameOf } from './device-name.ts'
import type { BoatReader } from './boat-reader.ts'
import type { Reading } from './reading.ts'
import { sentenceFor } from './sentence.ts'

/** A reading's sentence, with what the boat's other readings add: its device's name, and doubts. */
export function describe(boat: BoatReader, reading: Reading): string {
  const sentence = sentenceFor(reading, boat.units, deviceNameOf(boat, reading.path))
  if (reading.sentence !== undefined) return sentence
  const unitDoubt = doubtAboutCapacity(reading, reading.value ?? reading.lastValue, boat.units)
  if (reading.status !== 'ok') return sentences(sentence, unitDoubt)
  const isRelabelled = reading.unit === 'J' && reading.meta.units === 'C'
  return sentences(
    sentence,
    doubtAboutDepth(boat, reading)?.sentence,
    unitDoubt || (isRelabelled && 'That takes it as joules, as the Signal K specification does.'),
  )
}
