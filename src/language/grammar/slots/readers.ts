// The slots that code reads. Each hands its words to the one reader of their kind.
import { toSi, UNITS } from '../../../readings/unit-table.ts'
import { readFigure, unitsNamed } from '../../figures/index.ts'
import { kindOf } from '../../subjects/lexicon.ts'
import {
  isComingPeriod,
  isFutureTime,
  isLength,
  isPastMoment,
  isPeriod,
} from '../../times/index.ts'
import type { Reader, Span } from '../matcher.ts'
import { readName, readQuantity, readSubject, SMALL_WORDS, termsIn } from './subject.ts'
import { readSetting } from './switch.ts'

/** Takes words that pass `test`, as they were written. */
const written = (takes: Reader['takes'], test: (text: string, span: Span) => boolean): Reader => ({
  takes,
  read: (span) => (test(span.written, span) ? { value: span.written } : undefined),
})

/** The crew's own words. They cost the same however many they are, so that none is dropped as filler. */
const freeText = (takes: Reader['takes'], test: (text: string, span: Span) => boolean): Reader => ({
  takes,
  read(span) {
    const isOwnClause = /\?$|\b(and|also) (what|how|where|tell|give|remind|wake)/i.test(
      span.written,
    )
    return !isOwnClause && test(span.written, span) ? { value: span.written, cost: 3 } : undefined
  },
})

const figureIn = (...si: string[]): Reader =>
  written(8, (text) => readFigure(text)?.units.some((unit) => si.includes(unit.si)) ?? false)

/** Takes a time as it was written, or else without its filler and its "'s". */
const time = (test: (text: string) => boolean): Reader => ({
  takes: 9,
  read(span) {
    // Reading a time is slow, and none starts with the name of some gear.
    if (kindOf(termsIn(span.words[0] ?? '')[0] ?? '') === 'subject') return undefined
    const ways = new Set([span.written.replace(/['’]s$/, ''), span.words.join(' ')])
    const value = [...ways].find(test)
    return value && span.words.length > 0 ? { value, cost: 1 } : undefined
  },
})

/** A time to come, without the word that leads up to it. */
const timeAfter = (pattern: RegExp): Reader => ({
  takes: 6,
  read(span) {
    const value = pattern.exec(span.written)?.[1]
    return value && (isFutureTime(`by ${value}`) || isComingPeriod(value)) ? { value } : undefined
  },
})

/** A reminder's words must not hide a second time or a condition. */
const NOT_IN_REMINDER =
  /^(if|unless|when|whenever|every|each|until|tomorrow|tonight|\w+day|remind|wake)$/
const isMessage = (_: string, { words }: Span): boolean =>
  words.length > 0 && !words.some((word) => NOT_IN_REMINDER.test(word))

export const READERS: Readonly<Record<string, Reader>> = {
  subject: { takes: 7, read: readSubject },
  quantity: { takes: 5, read: readQuantity },
  name: { takes: 3, read: readName },
  place: { takes: 3, read: readName },
  /** "How far is Cowes?" A name of one word is taken for a place, and a longer one for a ship. */
  town: { takes: 1, read: readName },
  setting: { takes: 9, read: readSetting },

  unit: written(4, (text) => unitsNamed(text).some(({ si }) => si !== 's')),
  'energy unit': written(2, (text) => unitsNamed(text).some(({ si }) => si === 'J' || si === 'C')),
  figure: written(8, (text) => readFigure(text) !== undefined),
  number: written(1, (text) => /^\d+$/.test(text)),
  length: figureIn('m'),
  speed: figureIn('m/s'),
  share: figureIn('ratio', 'm3'),
  rate: figureIn('m3/s', 'A', 'W'),
  ratio: figureIn(':1'),
  miles: {
    takes: 6,
    read(span) {
      const figure = readFigure(span.written)
      const unit = figure?.units.find(({ si }) => si === 'm')
      return figure && unit && { value: toSi(unit, figure.value) / UNITS.nauticalMile.size }
    },
  },

  over: time((text) => isPeriod(text) && !/tonight/i.test(text)),
  moment: time(isPastMoment),
  day: time(isComingPeriod),
  span: time(isLength),
  departure: time((text) => /^at \w+(:\d\d)?( ?[ap]m)?$/i.test(text) && isFutureTime(text)),
  due: time(isFutureTime),
  'alarm time': time((text) => isLength(text) || isFutureTime(text) || isFutureTime(`at ${text}`)),
  clock: timeAfter(/^(?:by|before) (.+)/i),
  until: timeAfter(/^(?:until|till?) (.+)/i),

  /** "A log entry for today" asks for one to be drafted, and is not its text. */
  note: freeText(
    'rest',
    (text, { words }) => words.length > 1 && !/^(for|about|of|on|to|with|from) /i.test(text),
  ),
  /** "Log" is also an instrument, so what follows it must start as a log entry does. */
  entry: freeText('rest', (text) => /^(we|i|\w{3,}ed)\b/i.test(text) && !/^speed/i.test(text)),
  message: freeText('rest', isMessage),
  'short message': freeText(12, isMessage),
  keywords: written(
    5,
    (_, { words }) =>
      words.length > 0 &&
      words.every((word) => !SMALL_WORDS.has(word) || /^(change|check|fix|up|out)$/.test(word)),
  ),
}
