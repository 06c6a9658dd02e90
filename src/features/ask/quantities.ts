// Finds the figures in prose, each with its unit and the precision that it was written to.
import { digitsForWords, NUMBER_IN_WORDS } from '../../language/number-words.ts'
import { unitsAt, type Unit } from './units.ts'

export interface Quantity {
  /** As written, which is `text.slice(start, end)`. */
  text: string
  start: number
  end: number
  value: number
  /** Half of the last digit: how far off the true value may be. */
  slack: number
  /** What the unit may be. A bare "degrees" has several readings, and a bare number none. */
  units: readonly Unit[]
  isInWords: boolean
}

type Meaning = Pick<Quantity, 'value' | 'slack' | 'units'>

const only = (kind: string, factor = 1): Unit[] => [{ kind, factor, offset: 0 }]
const decimal = (digits = '0'): number => Number(digits.replace(',', '.'))
const slackOf = (digits: string): number => 0.5 / 10 ** (digits.split(/[.,]/)[1]?.length ?? 0)

function clockTime([, hours, minutes, half]: RegExpExecArray): Meaning {
  const afternoon = half?.toLowerCase() === 'p' ? 12 : 0
  const hour = half ? (Number(hours) % 12) + afternoon : Number(hours)
  return { value: hour * 60 + decimal(minutes), slack: 0, units: only('clock') }
}

function coordinate([, degrees = '', minutes, side = '']: RegExpExecArray): Meaning {
  const size = decimal(degrees) + decimal(minutes) / 60
  return {
    value: /^[sw]/i.test(side) ? -size : size,
    slack: minutes === undefined ? slackOf(degrees) : slackOf(minutes) / 60,
    units: only(/^[ns]/i.test(side) ? 'latitude' : 'longitude'),
  }
}

const SIDE = String.raw`(N|S|E|W|north|south|east|west)\b`

/** These are read whole, so that their parts are not taken for numbers. Some measure nothing. */
const WHOLES: readonly (readonly [RegExp, ((match: RegExpExecArray) => Meaning)?])[] = [
  [/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|^ *\d{1,2}[.)](?= \S)|UTC[+-][\d:]+/gim],
  [/\b\d{4}-\d\d-\d\d/g, ([date]) => ({ value: Date.parse(date), slack: 0, units: only('date') })],
  [/(?<![\d:])(\d{1,2}):(\d\d)(?::\d\d)?(?: ?([ap])\.?m\b)?/gi, clockTime],
  [/(?<![\d:.])(\d{1,2})() ?([ap])\.?m\b/gi, clockTime],
  [
    new RegExp(
      String.raw`(\d{1,3}) ?(?:[°º]|degrees,?) ?(\d+(?:[.,]\d+)?) ?(?:['′’]|minutes) ?${SIDE}`,
      'gi',
    ),
    coordinate,
  ],
  [new RegExp(String.raw`(\d{1,3}\.\d{2,}) ?(?:[°º]|degrees)?(\d)? ?${SIDE}`, 'g'), coordinate],
  [
    /(?<![\d.])(\d+) ?(?:h|hours?),? (?:and )?(\d+) ?min(?:ute)?s?\b/gi,
    ([, hours, minutes]) => ({
      value: decimal(hours) * 60 + decimal(minutes),
      slack: 0.5,
      units: only('time', 60),
    }),
  ],
]

/** Digits inside a name, such as `tanks.fuel.0` or `NMEA2000`, are not a number. */
const IN_DIGITS = String.raw`(?<![a-z\d_]|[a-z\d]\.)(?:(?<![\d°%])[-+]|minus |negative )?(?:\d{1,3}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d+(?:[.,]\d+)?|\.\d+)`
const NUMBER = new RegExp(`(?<digits>${IN_DIGITS})|${NUMBER_IN_WORDS}`, 'giu')

function plainDigits(written: string): string {
  const digits = written.replace(/^[a-z]+ /i, '-')
  const isGrouped = /^\D?[1-9]\d{0,2}(,\d{3})+(\.|$)/.test(digits)
  return digits.replaceAll(',', isGrouped ? '' : '.')
}

function* numbersIn(text: string): Generator<Quantity> {
  for (const { 0: written, index: start, groups } of text.matchAll(NUMBER)) {
    if (written === '') continue
    const after = start + written.length
    const { units, length } = unitsAt(text.slice(after, after + 30))
    const isInWords = groups?.digits === undefined
    const digits = isInWords ? digitsForWords(written) : plainDigits(written)
    const end = after + length
    const figure = { value: Number(digits), slack: slackOf(digits), units, isInWords }
    yield { text: text.slice(start, end), start, end, ...figure }
  }
}

/** In the order that they are written. The text must have been through `withAsciiDigits`. */
export function quantitiesIn(text: string): Quantity[] {
  const found: Quantity[] = []
  let rest = text
  for (const [pattern, read] of WHOLES) {
    for (const match of rest.matchAll(pattern)) {
      const { 0: written, index: start } = match
      const place = { text: written, start, end: start + written.length, isInWords: false }
      if (read) found.push({ ...place, ...read(match) })
    }
    rest = rest.replace(pattern, (written) => ' '.repeat(written.length))
  }
  return [...found, ...numbersIn(rest)].sort((a, b) => a.start - b.start)
}

/** A figure of the boat's in another unit. Undefined if that unit measures something else. */
export function converted(
  figure: Quantity,
  to: Unit,
): { value: number; slack: number } | undefined {
  // In the boat's sentences, a bare degree sign is always an angle.
  const from =
    figure.units.length > 1 ? figure.units.find(({ kind }) => kind === 'angle') : figure.units[0]
  if (from?.kind !== to.kind) return undefined
  return {
    value: (figure.value * from.factor + from.offset - to.offset) / to.factor,
    slack: (figure.slack * from.factor) / to.factor,
  }
}
