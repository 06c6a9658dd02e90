/** A receipt keeps what the model was told, but is no track of the boat or log of her neighbours. */
import { clip } from '../base/text.ts'
import { SECRET_IN_TEXT } from '../signalk/secrets.ts'
import type { PathIndex } from '../signalk/path-index.ts'

const MAX_TEXT = 1500

type Patterns = readonly (readonly [RegExp, string])[]

/** Decimal degrees, or degrees and decimal minutes: apart, or run together as NMEA 0183 has them. */
const ANGLE = String.raw`(?:\d{1,3}(?:[°º] ?|[ -]))?\d{1,5}[.,]\d+(?: ?[°º])?`
const COORDINATE = String.raw`-?\d{1,3}\.\d{3,}`
/** Degrees, minutes and seconds, with any marks or words between them. */
const MARK = String.raw`(?:[°º'′’]|deg(?:rees?)?|min(?:utes?)?)`
const SPOKEN = String.raw`\d{1,5}(?:(?: ?${MARK},? ?|[ -])\d{1,2}){0,2}(?:[.,]\d+)?(?: ?${MARK})?`

const IN_ANY_TEXT: Patterns = [
  // `identity()` puts curly quotes around whatever names another vessel. A clipped one has no end.
  [/“[^”]*(”|$)/g, '[vessel]'],
  // Nine digits in the last group of a UUID are no MMSI.
  [/(?<!\d\.?)\d{9}(?!\.?\d)(?<![\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{9,12})/g, '[mmsi]'],
  [/(mmsi[ :._/-]?)\d{9}/gi, '$1[mmsi]'],
  // Degrees and minutes, as Purser and most plugins write them.
  [
    /(?:[NSEW] ?)?\d{1,3} ?[°º] ?\d{1,2}(?:[.,]\d+)? ?['′’](?: ?[\d.]+ ?['"″]+)?(?: ?[NSEW]\b)?/g,
    '[position]',
  ],
  // Whole degrees and minutes, as they are read out: 50 06 N 004 12 W.
  [/\b\d{1,2}(?:[ -]\d{1,2}){1,2} ?[NS][,;/ ]+\d{1,3}(?:[ -]\d{1,2}){1,2} ?[EW]\b/gi, '[position]'],
  [
    new RegExp(
      String.raw`\b${SPOKEN} ?(?:[NS]|[Nn]orth|[Ss]outh)[,;/ ]+${SPOKEN} ?(?:[EW]|[Ee]ast|[Ww]est)\b|\b[NS] ?${SPOKEN}[,;/ ]+[EW] ?${SPOKEN}(?![.,]?\d)`,
      'g',
    ),
    '[position]',
  ],
  // Other forms, found in alarm messages. Only a pair counts, because 12.50 W is a power.
  [new RegExp(String.raw`\b${ANGLE}[ ,]?[NS][,;/ ]+${ANGLE}[ ,]?[EW]\b`, 'g'), '[position]'],
  [new RegExp(String.raw`\b[NS] ?${ANGLE}[,;/ ]+[EW] ?${ANGLE}`, 'g'), '[position]'],
  [/-?(?<![\d])\d{1,2}\.\d{3,}°?[,;/ ._] ?-?\d{1,3}\.\d{3,}°?/g, '[position]'],
  [
    /(?<![a-z])(lat|lon|lng|long|latitude|longitude)(?:['":=_/. ]|is|was|of|now|at){1,8}-?\d{1,3}[.,]\d+/gi,
    '$1 [position]',
  ],
  [new RegExp(String.raw`(?<=[a-z][._/])${COORDINATE}`, 'gi'), '[position]'],
  [
    new RegExp(String.raw`${COORDINATE} ?(?:°|degrees)? ?(?:[NSE]|north|south|east|west)\b`, 'g'),
    '[position]',
  ],
]

/** Purser rounds its own figures and marks the names that it gives. Other people's words get more care. */
const IN_QUOTED_TEXT: Patterns = [
  [/-?(?<![\d:])\d{1,3}[.,]\d{4,}/g, '[position]'],
  [
    /\b((?:[Vv]essel|[Ss]hip|[Tt]arget|[Tt]anker|[Ff]erry|[Tt]rawler|[Yy]acht|[MSF]\/?[VY]):? '?)(?!(?:MMSI|AIS|T?CPA|MOB|SOG|COG)\b)\p{Lu}{3,}(?:[ -]\p{Lu}{2,}\b)*/gu,
    '$1[vessel]',
  ],
  SECRET_IN_TEXT,
]

function replaceAll(text: string, patterns: Patterns): string {
  return patterns.reduce((masked, [pattern, standIn]) => masked.replace(pattern, standIn), text)
}

const tidy = (text: string): string => text.replace(/\[position\],? \[position\]/g, '[position]')

/** Masks any text by its form alone, for whoever does not know the vessels around. */
export function mask(text: string): string {
  return tidy(replaceAll(replaceAll(text, IN_ANY_TEXT), IN_QUOTED_TEXT))
}

/** Decides what a receipt keeps of each text. */
export class Mask {
  readonly keepsAnswers: boolean
  readonly #index: PathIndex | undefined

  /** `index` knows the names of the vessels around. */
  constructor({
    keepAnswers = true,
    index,
  }: { keepAnswers?: boolean | undefined; index?: PathIndex } = {}) {
    this.keepsAnswers = keepAnswers
    this.#index = index
  }

  /** A path or the like, as someone asked for it. It is kept whatever `keepAnswers` says. */
  subject(text: string): string {
    return tidy(this.#quoted(replaceAll(text, IN_ANY_TEXT)))
  }

  /** Purser's own sentences, in which other people's words stand in straight quotes. */
  display(text: string): string | undefined {
    if (!this.keepsAnswers) return undefined
    const masked = replaceAll(text, IN_ANY_TEXT).replace(
      /"([^"]*)("|$)/g,
      (_quotation, words: string, end: string) => `"${this.#quoted(words)}${end}`,
    )
    return clip(tidy(masked), MAX_TEXT).toWellFormed()
  }

  /** A person's or a model's words. */
  words(text: string): string | undefined {
    if (!this.keepsAnswers) return undefined
    return clip(this.subject(clip(text, 2 * MAX_TEXT)), MAX_TEXT).toWellFormed()
  }

  #quoted(text: string): string {
    const ownName = this.#index?.branch('name')?.entry?.samples.at(-1)?.value
    const unnamed = this.#index?.otherNames.replaceIn(
      text,
      '[vessel]',
      typeof ownName === 'string' ? ownName : '',
    )
    return replaceAll(unnamed ?? text, IN_QUOTED_TEXT)
  }
}
