// The slots that code reads. Each hands its words to the one reader of their kind.
import { toSi, UNITS } from '../../readings/unit-table.ts'
import { readFigure, unitsNamed } from '../figures/index.ts'
import { isComingPeriod, isFutureTime, isLength, isPastMoment, isPeriod } from '../times/index.ts'
import { subjectOf, vesselOf } from './follow-up.ts'
import type { Reader, Span } from './matcher.ts'
import { readName, readSubject, SMALL_WORDS } from './subject-slot.ts'
import { readSetting } from './switch-slot.ts'
import type { Setting } from './understanding.ts'
import { setOf } from './words.ts'

/** Takes words that pass `test`, as they were written. */
const written = (takes: Reader['takes'], test: (text: string, span: Span) => boolean): Reader => ({
  takes,
  read: (span) => (test(span.written, span) ? { value: span.written } : undefined),
})

const figureIn = (...si: string[]): Reader =>
  written(8, (text) => readFigure(text)?.units.some((unit) => si.includes(unit.si)) ?? false)

/** Takes a time as it was written, or else without its filler and its "'s". */
const time = (test: (text: string) => boolean): Reader => ({
  takes: 9,
  read(span) {
    const value = [span.written, span.words.join(' ')].find(test)
    return value ? { value, cost: 1 } : undefined
  },
})

/** A word that stands for what the question before was about, if it was about such a thing. */
const pronoun = (
  words: string,
  of: (earlier: NonNullable<Setting['earlier']>) => string | undefined,
): Reader => ({
  takes: 2,
  read(span, { earlier = [] }) {
    const value = words.split(', ').includes(span.words.join(' ')) && of(earlier)
    return value ? { value, cost: -1 } : undefined
  },
})

const CONDITIONS = setOf('if unless when whenever every each until')
const isUnconditional = (_: string, { words }: Span): boolean =>
  words.length > 0 && !words.some((word) => CONDITIONS.has(word))
/** A reminder's words must not hide a second time or a condition. */
const isMessage = (text: string, span: Span): boolean =>
  isUnconditional(text, span) &&
  !text.includes('?') &&
  !span.words.some((word) => /^(tomorrow|tonight|\w+day|remind|wake)$/.test(word)) &&
  !/\band (what|how|where|is|are|tell|give)/i.test(text)

export const READERS: Readonly<Record<string, Reader>> = {
  subject: { takes: 7, read: readSubject },
  name: { takes: 3, read: readName },
  place: { takes: 3, read: readName },
  it: pronoun('it, that, they, them', subjectOf),
  her: pronoun(
    'she, her, he, him, his, it, its, they, their, that, that one, that ship, that boat',
    vesselOf,
  ),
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
  period: time(isPeriod),
  moment: time(isPastMoment),
  day: time(isComingPeriod),
  span: time(isLength),
  departure: time((text) => /^at \w+(:\d\d)?( ?[ap]m)?$/i.test(text) && isFutureTime(text)),
  due: time(isFutureTime),
  'alarm time': time((text) => isLength(text) || isFutureTime(text) || isFutureTime(`at ${text}`)),
  clock: {
    takes: 6,
    read(span) {
      const value = /^(?:by|before) (.+)/i.exec(span.written)?.[1]
      return value && isFutureTime(`by ${value}`) ? { value } : undefined
    },
  },
  until: {
    takes: 6,
    read(span) {
      const value = /^(?:until|till?) (.+)/i.exec(span.written)?.[1]
      return value && isFutureTime(`by ${value}`) ? { value } : undefined
    },
  },

  note: written('rest', (text, { words }) => words.length > 1 && !text.endsWith('?')),
  /** "Log" is also an instrument, so what follows it must start as a log entry does. */
  entry: written(
    'rest',
    (text) => /^(we|i|\w{3,}ed)\b.*[^?]$/i.test(text) && !/^speed/i.test(text),
  ),
  message: written('rest', isMessage),
  'short message': written(12, isMessage),
  keywords: written(
    5,
    (_, { words }) =>
      words.length > 0 &&
      words.every((word) => !SMALL_WORDS.has(word) || /^(change|check|fix|up|out)$/.test(word)),
  ),
}
