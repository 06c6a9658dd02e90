// The one table of units. Purser writes figures with it, and reads the figures that people say.
import { forceOf, lowestSpeedOf } from './beaufort.ts'

export interface Unit {
  /** The SI unit that Signal K keeps such a quantity in. */
  readonly si: string
  readonly symbol: string
  /** One of this unit, in SI. */
  readonly size: number
  /** Its zero, in SI. Only a temperature has one. */
  readonly zero?: number
  readonly decimals: number
  /** What people call it besides its symbol: in lower case, singular, and spelled as in Britain. */
  readonly names: readonly string[]
}

function unit(si: string, symbol: string, size: number, decimals: number, names = ''): Unit {
  return { si, symbol, size, decimals, names: names === '' ? [] : names.split(', ') }
}

const MILE = 1852
const HOUR = 3600
const DEGREE = Math.PI / 180
const US_GALLON = 0.003785411784
const IMPERIAL_GALLON = 0.00454609
const DEGREES = '°, deg, degree'

/** Where two units share a name, the asker's display unit is meant, or else the first. */
export const UNITS = {
  knot: unit('m/s', 'kn', MILE / HOUR, 1, 'kt, knot'),
  metrePerSecond: unit('m/s', 'm/s', 1, 1),
  kilometrePerHour: unit('m/s', 'km/h', 1000 / HOUR, 1, 'kph, kmh'),
  milePerHour: unit('m/s', 'mph', 0.44704, 1, 'mile an hour, mile per hour'),
  /** A force is a band of speeds, so it has no size. */
  beaufort: unit('m/s', 'Bf', NaN, 0, 'bft, beaufort, force, beaufort force, beaufort scale'),

  metre: unit('m', 'm', 1, 1, 'metre'),
  centimetre: unit('m', 'cm', 0.01, 0, 'centimetre'),
  millimetre: unit('m', 'mm', 0.001, 1, 'millimetre'),
  kilometre: unit('m', 'km', 1000, 1, 'kilometre'),
  inch: unit('m', 'inch', 0.0254, 0, 'inches'),
  foot: unit('m', 'ft', 0.3048, 1, "foot, feet, '"),
  yard: unit('m', 'yd', 0.9144, 0, 'yard'),
  fathom: unit('m', 'fathoms', 1.8288, 1, 'fathom, fm'),
  cable: unit('m', 'cables', MILE / 10, 1, 'cable'),
  nauticalMile: unit('m', 'nmi', MILE, 1, 'nm, mile, nautical mile, sea mile'),
  statuteMile: unit('m', 'statute miles', 1609.344, 1, 'mi, mile, statute mile'),

  celsius: {
    ...unit('K', '°C', 1, 1, `${DEGREES}, c, celsius, centigrade`),
    zero: 273.15,
  },
  fahrenheit: { ...unit('K', '°F', 5 / 9, 1, `${DEGREES}, f, fahrenheit`), zero: 459.67 / 1.8 },
  kelvin: unit('K', 'K', 1, 1, 'kelvin'),

  millibar: unit('Pa', 'mbar', 100, 0, 'mb, millibar'),
  hectopascal: unit('Pa', 'hPa', 100, 0, 'hectopascal'),
  pascal: unit('Pa', 'Pa', 1, 0, 'pascal'),
  kilopascal: unit('Pa', 'kPa', 1000, 1, 'kilopascal'),
  bar: unit('Pa', 'bar', 1e5, 1),
  psi: unit('Pa', 'psi', 6894.757, 0),
  inchOfMercury: unit('Pa', 'inHg', 3386.389, 2, 'inches of mercury, inches'),
  millimetreOfMercury: unit('Pa', 'mmHg', 133.3224, 0),

  degree: unit('rad', '°', DEGREE, 0, DEGREES),
  radian: unit('rad', 'rad', 1, 2, 'radian'),
  degreeOfArc: unit('deg', '°', 1, 1, DEGREES),
  degreePerSecond: unit('rad/s', '°/s', DEGREE, 1),

  litre: unit('m3', 'L', 0.001, 1, 'litre, ltr'),
  usGallon: unit('m3', 'US gal', US_GALLON, 1, 'gal, gallon, us gallon, american gallon'),
  imperialGallon: unit(
    'm3',
    'imp gal',
    IMPERIAL_GALLON,
    1,
    'gal, gallon, imp gallon, imperial gallon, uk gallon, british gallon',
  ),
  cubicMetre: unit('m3', 'm³', 1, 3, 'm3, cubic metre'),
  litrePerHour: unit('m3/s', 'L/h', 0.001 / HOUR, 1, 'lph'),
  litrePerMinute: unit('m3/s', 'L/min', 0.001 / 60, 1, 'lpm'),
  usGallonPerHour: unit('m3/s', 'US gal/h', US_GALLON / HOUR, 1, 'gph'),
  imperialGallonPerHour: unit('m3/s', 'imp gal/h', IMPERIAL_GALLON / HOUR, 1, 'gph'),
  milePerLitre: unit('m/m3', 'nmi/L', MILE * 1000, 2),

  percent: unit('ratio', '%', 0.01, 0, 'percent, per cent, pct, percentage'),
  factor: unit('ratio', '', 1, 2),
  /** The 5 of a scope of 5:1. */
  toOne: unit(':1', ':1', 1, 1, 'to 1, to one, x, times'),
  rpm: unit('Hz', 'rpm', 1 / 60, 0, 'rev, revolution, rev a minute, revolution per minute'),
  hertz: unit('Hz', 'Hz', 1, 1, 'hertz'),

  volt: unit('V', 'V', 1, 2, 'volt'),
  millivolt: unit('V', 'mV', 0.001, 0, 'millivolt'),
  // Sailors say "amps an hour" for a current.
  amp: unit('A', 'A', 1, 1, 'amp, ampere, amp an hour, amp per hour'),
  watt: unit('W', 'W', 1, 0, 'watt'),
  kilowatt: unit('W', 'kW', 1000, 1, 'kilowatt'),
  ampHour: unit('C', 'Ah', HOUR, 1, 'amp hour, ampere hour'),
  wattHour: unit('J', 'Wh', HOUR, 0, 'watt hour'),
  kilowattHour: unit('J', 'kWh', 1000 * HOUR, 1, 'kilowatt hour'),

  second: unit('s', 's', 1, 0, 'sec, second'),
  minute: unit('s', 'min', 60, 0, 'minute'),
  hour: unit('s', 'h', HOUR, 1, 'hr, hour'),
  day: unit('s', 'day', 24 * HOUR, 1, 'd'),
  week: unit('s', 'week', 7 * 24 * HOUR, 1),

  kilogram: unit('kg', 'kg', 1, 0, 'kilo, kilogram'),
  pound: unit('kg', 'lb', 0.45359237, 0, 'pound'),
  tonne: unit('kg', 't', 1000, 1, 'tonne'),
  squareMetre: unit('m2', 'm²', 1, 1, 'm2, square metre'),
  squareFoot: unit('m2', 'sq ft', 0.3048 ** 2, 0, 'sqft, square feet'),
} satisfies Record<string, Unit>

/** Beaufort force 5 gives the lowest speed of its band. */
export function toSi(unit: Unit, value: number): number {
  return unit === UNITS.beaufort ? lowestSpeedOf(value) : value * unit.size + (unit.zero ?? 0)
}

export function fromSi(unit: Unit, value: number): number {
  return unit === UNITS.beaufort ? forceOf(value) : (value - (unit.zero ?? 0)) / unit.size
}

/** A number that is already written, with its symbol: "5.9 kn", "71%", "force 5". */
export function withSymbol(number: string, symbol: string): string {
  if (symbol === UNITS.beaufort.symbol) return `force ${number}`
  return /^(°(\/|$)|%|:1|$)/.test(symbol) ? number + symbol : `${number} ${symbol}`
}

/** Writes a number with its symbol. What is not zero is never rounded to zero. */
export function write(value: number, decimals: number, symbol: string): string {
  const fixed = value.toFixed(decimals)
  const isLost = Number(fixed) === 0 && Math.abs(value) >= 0.0005 && symbol !== '°'
  return withSymbol(isLost ? value.toPrecision(1) : fixed.replace(/^-(?=[0.]+$)/, ''), symbol)
}

/** Writes an SI value in one unit, whatever the asker's preferences are. */
export function writeIn(unit: Unit, value: number): string {
  return write(fromSi(unit, value), unit.decimals, unit.symbol)
}
