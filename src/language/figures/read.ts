// Figures as people say them: "20 knots", "minus five", "half", "force 5", "4 litres an hour".
import { nameOfForce } from '../../readings/beaufort.ts'
import { UNITS, type Unit } from '../../readings/unit-table.ts'
import { digitsForWords, NUMBER_IN_WORDS, withAsciiDigits } from '../number-words.ts'
import { unitsNamed } from './unit-names.ts'

/** A figure as it was said. What it comes to depends on the reading that it is for. */
export interface SaidFigure {
  readonly value: number
  /** The units that its words can name. A bare number has none, and "half" is 50 percent. */
  readonly units: readonly Unit[]
}

const MAX_CHARACTERS = 80
/** As in "two and a half imperial gallons an hour". */
const MAX_WORDS = 10

const force = (value: number): SaidFigure => ({ value, units: [UNITS.beaufort] })
const share = (value: number): SaidFigure => ({ value: value * 100, units: [UNITS.percent] })

const NAMED = new Map([
  ['full', share(1)],
  ['empty', share(0)],
  ['flat', share(0)],
  ['freezing', { value: 0, units: [UNITS.celsius] }],
  ['gale', force(8)],
  ['gale force', force(8)],
  ['storm force', force(10)],
])

const STROKE = String.raw`(?:(\d+) )?(\d)/(10|[2-8])(?!\d)(?: of)?(?: an?\b)?`
const DIGITS = String.raw`[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?(?!\d)|\d+(?:[.,]\d+)?|\.\d+`
const NUMBER = new RegExp(`^(?:${STROKE}|(${DIGITS})|(${NUMBER_IN_WORDS}|quarter(?: of an?)?\\b))`)
const SIGN = /^(?:(-|minus |negative )|\+|plus )/
const FORCE = /^(?:(?:beaufort )?force|beaufort|bft?|f) ?(?=\d|\b)/
/** What may follow a share, as in "half full" and "a quarter of a tank". */
const OF_THE_WHOLE = /(?:^| )(?:full|charged?|(?:of )?(?:an? |the )?tank)$/
/** "Another hour" and "the last mile" are each one of their unit. */
const ONE_MORE = /\b(?:another|the (?:next|last))\b/g

function tidied(text: string): string {
  return withAsciiDigits(text.replace(/[¼½¾]/g, asStroke))
    .toLowerCase()
    .replaceAll('º', '°')
    .replace(/(?<=\w)-(?=[a-z])/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?: ?(?=\d)/g, ':')
    .replace(/\bnought\b/g, 'zero')
    .trim()
}

function asStroke(fraction: string): string {
  return ` ${fraction.normalize('NFKC').replace('⁄', '/')}`
}

function valueOfDigits(digits: string): number {
  const hasThousands = /^[1-9]\d{0,2}(,\d{3})+(\.|$)/.test(digits)
  return Number(digits.replaceAll(',', hasThousands ? '' : '.'))
}

/** The number that starts the text, and the words after it. */
function numberAt(text: string): { value: number; isFraction: boolean; rest: string } | undefined {
  const match = NUMBER.exec(text.replace(/^point /, 'zero point '))
  // "A mile" is one mile, but "a" alone is no figure.
  if (!match)
    return /^an? ./.test(text)
      ? { value: 1, isFraction: false, rest: text.slice(2).trim() }
      : undefined
  const [all, whole = 0, over, under, digits, words = ''] = match
  const rest = match.input.slice(all.length).trim()
  if (digits) return { value: valueOfDigits(digits), isFraction: false, rest }
  const value = over ? Number(whole) + Number(over) / Number(under) : Number(digitsForWords(words))
  return { value, isFraction: value < 1 && value > 0 && !words.includes('point'), rest }
}

function unsigned(text: string): SaidFigure | undefined {
  const number = numberAt(text)
  if (!number) return undefined
  const { value, isFraction } = number
  if (isFraction && number.rest.replace(OF_THE_WHOLE, '') === '') return share(value)
  const rest = number.rest.replace(/(?<=%|cent) (full|charged?)$/, '')
  if (rest === '') return { value, units: [] }
  // The half comes before or after the unit: "2 and a half metres", "a metre and a half".
  const name = rest.replace(/^and a half | and a half$/, '')
  const units = unitsNamed(name)
  return units.length > 0 ? { value: name === rest ? value : value + 0.5, units } : undefined
}

function figureOf(text: string): SaidFigure | undefined {
  const bare = text.replace(/^an? /, '')
  const named = NAMED.get(bare)
  if (named) return named
  const asForce = FORCE.test(bare) ? unsigned(bare.replace(FORCE, '')) : undefined
  if (asForce) return asForce.units.length === 0 ? force(asForce.value) : undefined
  const [sign = '', minus] = SIGN.exec(text) ?? []
  const rest = text.slice(sign.length)
  const figure = SIGN.test(rest) ? undefined : unsigned(rest)
  return figure && minus ? { ...figure, value: -figure.value } : figure
}

/** The figure that the whole text is. Undefined if any word of it is not understood. */
export function readFigure(text: string): SaidFigure | undefined {
  const figure = text.length > MAX_CHARACTERS ? undefined : figureOf(tidied(text))
  if (!figure || !Number.isFinite(figure.value)) return undefined
  return figure.units[0] === UNITS.beaufort && !nameOfForce(figure.value) ? undefined : figure
}

/** Every figure in a text, each with as many words as belong to it. */
export function figuresIn(text: string): SaidFigure[] {
  const words = tidied(text)
    .replace(ONE_MORE, 'a')
    .replace(/ (?:more|extra)\b/g, '')
    .split(/[ ;!?()"“”]+|[.,](?!\d)/)
    .filter(Boolean)
  const figures: SaidFigure[] = []
  for (let start = 0; start < words.length;) {
    let end = Math.min(words.length, start + MAX_WORDS)
    let figure: SaidFigure | undefined
    while (end > start && !(figure = readFigure(words.slice(start, end).join(' ')))) end--
    if (figure) figures.push(figure)
    start = Math.max(end, start + 1)
  }
  return figures
}

/** NaN for a figure that is no length of time. */
const secondsOf = ({ value, units: [unit] }: SaidFigure): number =>
  unit?.si === 's' ? value * unit.size : NaN

/**
 * Whether someone said this figure. Their bare "20" bears out "20 knots", but "20 feet" does not.
 * "Half an hour" bears out "30 minutes".
 */
export function isAmong(figure: SaidFigure, said: readonly SaidFigure[]): boolean {
  const isSameUnit = (unit: Unit): boolean =>
    figure.units.some(({ si, size }) => si === unit.si && Object.is(size, unit.size))
  const seconds = secondsOf(figure)
  return said.some(
    (one) =>
      Math.abs(secondsOf(one) - seconds) < 1 ||
      (Math.abs(one.value - figure.value) < 1e-9 &&
        (one.units.length === 0 || one.units.some(isSameUnit))),
  )
}
