import { isRecord } from '../base/json.ts'

export interface Position {
  latitude: number
  longitude: number
}

const within = (value: unknown, limit: number): boolean =>
  typeof value === 'number' && Math.abs(value) <= limit

export function isPosition(value: unknown): value is Position {
  return isRecord(value) && within(value.latitude, 90) && within(value.longitude, 180)
}

/** NMEA 2000 marks "not available" with the largest number that a field can hold, or one just below. */
const FULL_32_BIT_FIELDS = [2.147483646, 4.294967294]
/** A full 16-bit field is often a possible value too, so only these count, in SI units. */
const FULL_16_BIT_FIELDS = new Map<string | null, readonly number[]>([
  ['K', [655.35, 6553.5]],
  ['V', [327.67, 655.35, 6553.5]],
  ['A', [3276.7, 6553.5]],
  ['m/s', [327.67, 655.35]],
  ['Pa', [6_553_500, 65_535_000]],
  ['Hz', [65_535 / 4 / 60]],
  ['s', [65_535 * 60]],
])

/** As a share of a full signed 16-bit field, with room for rounding. */
const ONE_STEP = 3.1e-5

function isNotAvailableCode(unit: string | null, value: number): boolean {
  // A gateway may turn the sign round, or send a signed field's lowest number.
  const size = Math.abs(value)
  if (size < 200) return false
  const digits = size / 10 ** Math.floor(Math.log10(size))
  if (FULL_32_BIT_FIELDS.some((code) => Math.abs(digits - code) < 2.5e-9)) return true
  return FULL_16_BIT_FIELDS.get(unit)?.some((code) => Math.abs(size / code - 1) < ONE_STEP) ?? false
}

/** A part of an object value that says nothing. */
export function isBlank(part: unknown): boolean {
  if (part instanceof Date) return Number.isNaN(part.getTime())
  if (typeof part === 'number') return !Number.isFinite(part)
  return part === null || part === undefined || part === '' || part === 'NaN'
}

/** Why a value is no reading at all, as the end of "… reports ", or undefined if it is one. */
export function flawOf(path: string, unit: string | null, value: unknown): string | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return 'something that is not a number'
  if (typeof value === 'number' && isNotAvailableCode(unit, value)) return 'a not-available code'
  if (isBlank(value)) return 'no value'
  if (value instanceof Date) return undefined
  const hasCoordinate = isRecord(value) && ('latitude' in value || 'longitude' in value)
  if (path === 'navigation.position' || hasCoordinate) {
    if (isPosition(value)) return undefined
    const isWhole =
      isRecord(value) && Number.isFinite(value.latitude) && Number.isFinite(value.longitude)
    return isWhole ? 'an impossible position' : 'an incomplete position'
  }
  if (isRecord(value)) {
    return Object.values(value).every(isBlank) ? 'no value' : undefined
  }
  const wantsNumber = unit !== null && !/RFC|ISO|bool/.test(unit)
  return wantsNumber && typeof value !== 'number' ? 'something that is not a number' : undefined
}

type Range = readonly [low: number, high: number]

/** A little over a turn, because instruments round 360° up. */
const TURN = 2 * Math.PI + 0.01

/** In SI units. Wide on purpose: they catch wrong units and error codes, not bad weather. */
const RANGES_BY_PATH: readonly (readonly [RegExp, Range])[] = [
  [/^environment\.depth\.belowKeel$/, [-10, 11_000]],
  [/^environment\.depth\.below/, [0, 11_000]],
  [/^environment\.depth\./, [-30, 30]],
  [/^navigation\.speedOverGround$/, [0, 52]],
  [/^navigation\.speedThroughWater/, [-15, 52]],
  [/^environment\.wind\.(speed|gust$|average)/, [0, 115]],
  [/^environment\.water\.temperature$/, [268, 312]],
  [/^environment\.outside\.temperature$/, [200, 335]],
  [/^environment\.outside\.pressure$/, [60_000, 110_000]],
  [/\.(stateOfCharge|currentLevel|relativeHumidity|humidity|cloudCover)$/i, [0, 1.05]],
  [/\.(stateOfHealth|engineLoad|chargeCurrentLimit)$/i, [0, 1.3]],
  // 1,800 L/h. The NMEA 2000 parser gives a trip's rates per hour, where per second is meant.
  [/^propulsion\..*\.(fuel\.rate|fuelRate\.\w+)$/, [-5e-4, 5e-4]],
  [/^electrical\.batteries\..*\.voltage$/, [0, 1000]],
  [/^propulsion\..*\.revolutions$/, [-200, 200]],
  [/^electrical\.batteries\..*\.current$/, [-5000, 5000]],
  [/^propulsion\..*[pP]ressure$/, [-110_000, 3e8]],
  [/^tanks\..*\.(currentVolume|capacity|remaining)$/, [0, 5000]],
  // Half way round the world.
  [/\.nextPoint\.distance$/, [0, 2.1e7]],
  [/^steering\.rudderAngle$/, [-TURN / 4, TURN / 4]],
  [/\.(runTime|timeToGo|timeRemaining)$|^navigation\.(trip\.)?log$/, [0, Infinity]],
]

const RANGES_BY_UNIT = new Map<string | null, Range>([
  ['rad', [-TURN, TURN]],
  ['K', [150, 1500]],
  ['W', [-1e8, 1e8]],
])

/** False for a number outside what the quantity can physically be. */
export function isPlausible(path: string, unit: string | null, value: unknown): boolean {
  if (typeof value !== 'number') return true
  const range = RANGES_BY_PATH.find(([pattern]) => pattern.test(path))?.[1]
  const [low, high] = range ?? RANGES_BY_UNIT.get(unit) ?? [-Infinity, Infinity]
  return value >= low && value <= high
}
