// The specification has a battery's capacity in joules, and plugins follow it. The server labels the
// same paths as coulombs, which is what its NMEA 2000 parser sends. Joules taken for coulombs make a
// 12 V bank twelve times too large, so where only its size tells them apart, every figure says so.
import type { PathIndex } from '../signalk/path-index.ts'
import type { Reading } from './reading.ts'
import type { Units } from './units.ts'

const CAPACITY =
  /^(electrical\.batteries\.[^.]+)\.capacity\.(?:nominal|actual|remaining|dischargeLimit)$/
/** Only NMEA 2000's battery configuration message, PGN 127513, carries these. */
const NMEA_2000_ONLY = ['batteryType', 'supportsEqualization', 'peukertExponent']
/** Few banks hold 1,000 Ah, and most hold 1,000 Wh. */
const USUAL_MOST_COULOMBS = 1000 * 3600
/** No yacht's bank holds 4,000 Ah. */
const MOST_COULOMBS = 4000 * 3600

/** The reading, with the likelier unit if it is a capacity that could be in joules or in coulombs. */
export function withCapacityUnit(reading: Reading, index: PathIndex): Reading {
  const bank = reading.unit === 'C' && CAPACITY.exec(reading.path)?.[1]
  if (!bank) return reading
  const alsoSent = (leaf: string): unknown =>
    index.branch(`${bank}.${leaf}`)?.entry?.samples.find(({ source }) => source === reading.source)
      ?.value
  if (NMEA_2000_ONLY.some((leaf) => alsoSent(leaf) !== undefined)) return reading
  const sizes = [reading.value, reading.lastValue, alsoSent('capacity.nominal')]
  const size = Math.max(0, ...sizes.filter((each) => typeof each === 'number'))
  const unit = size > USUAL_MOST_COULOMBS ? 'J' : 'C'
  return { ...reading, unit, isUnitAssumed: size <= MOST_COULOMBS }
}

/** What an amount that comes from this capacity would be, if its unit was assumed wrongly. */
export function doubtAboutCapacity(
  { unit, isUnitAssumed }: Reading,
  amount: unknown,
  units: Units,
): string | false {
  if (!isUnitAssumed || typeof amount !== 'number' || amount === 0) return false
  const other = units.of(unit === 'J' ? 'charge' : 'energy', amount)
  return `That may instead be ${other}: the boat does not say which unit its capacity is in.`
}
