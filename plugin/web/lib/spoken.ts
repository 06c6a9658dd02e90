/** Turns Purser's notation into words for a voice, as they would be said over the radio. */
import { UNITS, type Unit } from '../../../src/readings/unit-table.ts'

const DIGITS = 'zero one two three four five six seven eight nine'.split(' ')
const QUARTERS: Record<string, string> = { N: 'north', E: 'east', S: 'south', W: 'west' }

/** A unit's symbol, and its name. A `(s)` is dropped after a figure of one. */
const UNIT_NAMES: Partial<Record<keyof typeof UNITS, string>> = {
  knot: 'knot(s)',
  metrePerSecond: 'metre(s) a second',
  kilometrePerHour: 'kilometre(s) an hour',
  milePerHour: 'mile(s) an hour',
  metre: 'metre(s)',
  centimetre: 'centimetre(s)',
  millimetre: 'millimetre(s)',
  kilometre: 'kilometre(s)',
  foot: 'feet',
  yard: 'yard(s)',
  nauticalMile: 'nautical mile(s)',
  celsius: 'degree(s) Celsius',
  fahrenheit: 'degree(s) Fahrenheit',
  kelvin: 'kelvin',
  millibar: 'millibar(s)',
  hectopascal: 'hectopascal(s)',
  pascal: 'pascal(s)',
  kilopascal: 'kilopascal(s)',
  psi: 'P S I',
  inchOfMercury: 'inches of mercury',
  millimetreOfMercury: 'millimetre(s) of mercury',
  degree: 'degree(s)',
  radian: 'radian(s)',
  degreePerSecond: 'degree(s) a second',
  litre: 'litre(s)',
  usGallon: 'U S gallon(s)',
  imperialGallon: 'imperial gallon(s)',
  cubicMetre: 'cubic metre(s)',
  litrePerHour: 'litre(s) an hour',
  litrePerMinute: 'litre(s) a minute',
  usGallonPerHour: 'U S gallon(s) an hour',
  imperialGallonPerHour: 'imperial gallon(s) an hour',
  milePerLitre: 'nautical mile(s) a litre',
  percent: 'per cent',
  toOne: 'to one',
  rpm: 'R P M',
  hertz: 'hertz',
  volt: 'volt(s)',
  millivolt: 'millivolt(s)',
  amp: 'amp(s)',
  watt: 'watt(s)',
  kilowatt: 'kilowatt(s)',
  ampHour: 'amp hour(s)',
  wattHour: 'watt hour(s)',
  kilowattHour: 'kilowatt hour(s)',
  second: 'second(s)',
  minute: 'minute(s)',
  hour: 'hour(s)',
  kilogram: 'kilo(s)',
  pound: 'pound(s)',
  tonne: 'tonne(s)',
  squareMetre: 'square metre(s)',
  squareFoot: 'square feet',
}

const NAME_BY_SYMBOL = new Map(
  Object.entries<Unit>(UNITS).flatMap(([key, { symbol }]) => {
    const name = UNIT_NAMES[key as keyof typeof UNITS]
    return name ? [[symbol, name] as const] : []
  }),
)
/** The longest first, so that `m/s` is not taken for `m`. */
const SYMBOLS = [...NAME_BY_SYMBOL.keys()].sort((a, b) => b.length - a.length).join('|')
const MEASURE = new RegExp(String.raw`(\d+(?:\.\d+)?) ?(${SYMBOLS})(?![\p{L}\d])`, 'gu')

const spelled = (digits: string): string => digits.replace(/\d/g, (d) => `${DIGITS[+d]} `).trim()
const quarters = (point: string): string => point.replace(/./g, (q) => `${QUARTERS[q]} `).trim()

/** 06:00 is "zero six hundred", and 14:05 is "14 zero five". */
function clock(hours: string, minutes: string): string {
  const pair = (digits: string): string => (digits.startsWith('0') ? spelled(digits) : digits)
  return `${pair(hours)} ${minutes === '00' ? 'hundred' : pair(minutes)}`
}

type Rule = readonly [RegExp, (whole: string, ...parts: string[]) => string]

/** In order: each leaves nothing that a later one would take for its own. */
const RULES: readonly Rule[] = [
  [
    /(\d{2,3})°(\d\d)(?:\.(\d+))?['′] ?([NSEW])\b/g,
    (_, degrees = '', minutes = '', decimals, side = '') =>
      `${spelled(degrees)} degrees ${spelled(minutes)}${decimals ? ` decimal ${spelled(decimals)}` : ''} minutes ${quarters(side)}`,
  ],
  [/(?<![\d.])([0-3]\d\d)°(?![CF/])/g, (_, bearing = '') => spelled(bearing)],
  [/ \(([NSEW]{1,3})\)/g, (_, point = '') => `, ${quarters(point)}`],
  [/\b([NS][EW]|[NSEW][NS][EW])\b/g, (point) => quarters(point)],
  [/\b(?<=(?:from|to) (?:the )?)[NSEW]\b/g, (point) => quarters(point)],
  [
    /UTC([-−+])0?(\d+)(?::00|:(\d\d))?/g,
    (_, sign, hours, minutes = '') =>
      `UTC ${sign === '+' ? 'plus' : 'minus'} ${hours} ${minutes}`.trim(),
  ],
  [/\b([0-2]\d):([0-5]\d)\b/g, (_, hours = '', minutes = '') => clock(hours, minutes)],
  [/\b\d{9}\b/g, (mmsi) => spelled(mmsi)],
  [/(?<=^|[\s(])[-−](?=\d)/g, () => ' minus '],
  [
    MEASURE,
    (_, figure, symbol = '') =>
      `${figure} ${NAME_BY_SYMBOL.get(symbol)?.replace('(s)', figure === '1' ? '' : 's')}`,
  ],
  [/\b(AIS|CPA|DSC|ETA|GPS|MMSI|UTC|VHF)\b/g, (letters) => letters.replace(/\B/g, ' ')],
  [/[“”"]/g, () => ''],
  [/ {2,}/g, () => ' '],
]

export function spoken(text: string): string {
  return RULES.reduce((words, [pattern, say]) => words.replace(pattern, say), text).trim()
}
