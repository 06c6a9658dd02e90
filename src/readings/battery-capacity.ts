// The specification has a battery's capacity in joules, and plugins follow it. The server labels the
// same paths as coulombs, which is what its NMEA 2000 parser sends. Joules taken for coulombs make a
// 12 V bank twelve times too large, so where nothing tells them apart, joules are assumed.
import type { BoatReader } from './boat-reader.ts'
import type { Particulars } from '../signalk/particulars.ts'
import type { Reading } from './reading.ts'
import { toSi, UNITS } from './unit-table.ts'

const CAPACITY =
  /^(electrical\.batteries\.[^.]+)\.capacity\.(nominal|actual|remaining|dischargeLimit)$/
/** Only NMEA 2000's battery configuration message, PGN 127513, carries these. */
const NMEA_2000_ONLY = ['batteryType', 'supportsEqualization', 'peukertExponent']
/** No boat's bank holds less than 30 Ah at 12 V. */
const LEAST_JOULES = toSi(UNITS.wattHour, 360)
/** No yacht's bank holds 4,000 Ah. */
const MOST_COULOMBS = toSi(UNITS.ampHour, 4000)
/** Half way, as a ratio, between a figure in coulombs and the same in joules at 12 V. */
const NEARER_JOULES = Math.sqrt(12)
/** Nearer to full than this, the charge that was drawn says too little of the bank's size. */
const WELL_DRAWN = 0.95

interface Evidence {
  readonly particulars: Particulars
  sourcesOf(path: string): readonly { source: string | null; value: unknown }[]
}

/** The reading, with its true unit or else the safer one, if it could be in joules or in coulombs. */
export function withCapacityUnit(reading: Reading, boat: Evidence): Reading {
  const [, bank, leaf] = (reading.unit === 'C' && CAPACITY.exec(reading.path)) || []
  if (!bank) return reading
  const isFromNmea2000 = NMEA_2000_ONLY.some((name) =>
    boat.sourcesOf(`${bank}.${name}`).some(({ source }) => source === reading.source),
  )
  if (isFromNmea2000) return reading

  const latest = (name: string): number => {
    const value = boat.sourcesOf(`${bank}.capacity.${name}`).at(-1)?.value
    return typeof value === 'number' ? Math.abs(value) : 0
  }
  const [own, share] = [Number(reading.value ?? reading.lastValue), latest('stateOfCharge')]
  const wholeByShare = leaf === 'remaining' && share > 0 ? own / share : 0
  const whole = leaf === 'nominal' || leaf === 'actual' ? own : wholeByShare || latest('nominal')
  const byMonitor = share > 0 && share <= WELL_DRAWN ? latest('consumedCharge') / (1 - share) : 0
  const coulombs = boat.particulars.devices.get(bank)?.capacity ?? byMonitor
  if (coulombs > 0 && whole > 0)
    return { ...reading, unit: whole > NEARER_JOULES * coulombs ? 'J' : 'C' }
  if (whole > 0 && whole < LEAST_JOULES) return reading
  return { ...reading, unit: 'J', isUnitAssumed: Math.max(whole, own) <= MOST_COULOMBS }
}

/** What an amount that comes from this capacity would be, if joules were assumed wrongly. */
export function doubtAboutCapacity(
  { isUnitAssumed }: Reading,
  amount: unknown,
  boat: BoatReader,
): string | false {
  if (!isUnitAssumed || typeof amount !== 'number' || amount === 0) return false
  return `That may instead be ${boat.units.of('charge', amount)}, as its capacity’s unit is unclear: give the capacity ${boat.whereToSettle}.`
}
