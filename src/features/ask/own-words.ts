// What a model wrote counts only where the asker can be shown to have said it.
import { figuresIn, isAmong, readFigure, type SaidFigure } from '../../language/figures/index.ts'
import type { ToolCall } from '../../language/grammar/understanding.ts'
import { UNITS, withSymbol } from '../../readings/unit-table.ts'

/** The arguments that a tool keeps, and later says back, as they are: a note and a reminder. */
export const FREE_TEXT: readonly string[] = ['text', 'message']
const SUMS: readonly string[] = ['work_out', 'compare']
/** A number in one of these is part of a name or a period, and no input to the sum. */
const NOT_FIGURES: readonly string[] = ['subject', 'period', 'other_period']
const NOUNS = new Map([
  ['to', 'level'],
  ['by', 'time'],
])

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })
const wordsIn = (text: string): Intl.SegmentData[] =>
  [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike)

/** The stretch of the question that has these words, as the asker wrote it. */
export function quotationOf(question: string, claimed: string): string | undefined {
  const said = wordsIn(question)
  const wanted = wordsIn(claimed.slice(0, 2 * question.length)).map(({ segment }) =>
    segment.toLowerCase(),
  )
  const start = said.findIndex((_, at) =>
    wanted.every((word, next) => said[at + next]?.segment.toLowerCase() === word),
  )
  const [first, last] = [said[start], said[start + wanted.length - 1]]
  if (!first || !last || wanted.length === 0) return undefined
  // A sign or a unit may cling to the first or the last word: "-5", "20%".
  const before = /[^\s\p{L}\p{N}"“:,;]*$/u.exec(question.slice(0, first.index))?.[0] ?? ''
  const end = last.index + last.segment.length
  const after = /^[%°]*/.exec(question.slice(end))?.[0] ?? ''
  return before + question.slice(first.index, end) + after
}

/** A reminder says its subject back, where it has no message. */
function withSubjectAsMessage({ tool, arguments: given }: ToolCall): ToolCall['arguments'] {
  const { subject, ...rest } = given
  const isReminder = tool === 'set_watch' && given.when === 'time'
  return isReminder && subject !== undefined ? { message: subject, ...rest } : given
}

/** The call with its free text in the asker's own words, or without it if they did not say it. */
export function inOwnWords(call: ToolCall, question: string): ToolCall {
  const fields = Object.entries(withSubjectAsMessage(call)).flatMap(([name, value]) => {
    const own = FREE_TEXT.includes(name) ? quotationOf(question, String(value)) : value
    return own === undefined ? [] : [[name, own] as const]
  })
  return { tool: call.tool, arguments: Object.fromEntries(fields) }
}

const numbersIn = (text: string): number[] =>
  (text.replace(/\b(noon|midday|midnight)\b/gi, '12').match(/\d{1,2}/g) ?? []).map(Number)

function figureText({ value, units: [unit] }: SaidFigure): string {
  const digits = String(Number(value.toFixed(3)))
  return unit ? withSymbol(digits, unit.symbol) : digits
}

/** In Purser's words, if the argument is a figure or a clock time that nobody said. */
function unsaid(argument: string, said: readonly string[]): string | undefined {
  const figures = said.flatMap(figuresIn)
  const figure = readFigure(argument)
  if (figure) {
    // "Empty" and "full" are the ends of a gauge, which a model does not choose.
    const isEnd =
      figure.units[0] === UNITS.percent && !/\d/.test(argument) && figure.value % 100 === 0
    return isEnd || isAmong(figure, figures) ? undefined : figureText(figure)
  }
  const [, hour, minute = '00'] =
    /\b(\d\d?)(?::?(\d\d)\b|(?= ?(?:[ap]m|o.clock)))/i.exec(argument) ?? []
  if (hour === undefined) return undefined
  const numbers = [...said.flatMap(numbersIn), ...figures.map(({ value }) => value)]
  const hasHour = numbers.some((number) => number % 12 === Number(hour) % 12)
  return hasHour && [0, ...numbers].includes(Number(minute)) ? undefined : `${hour}:${minute}`
}

/** The arguments of a sum or a level that may hold a figure, by name. Other calls have none. */
export function inputsOf({ tool, arguments: given }: ToolCall): [name: string, value: string][] {
  if (!SUMS.includes(tool)) return []
  return Object.entries(given)
    .filter(([name]) => !NOT_FIGURES.includes(name))
    .map(([name, value]) => [name, String(value)])
}

/** The inputs of a planned sum or level that are in none of the asker's messages: "a reserve of 20%". */
export function unsaidFigures(call: ToolCall, said: readonly string[]): string[] {
  return inputsOf(call).flatMap(([name, value]) => {
    const text = unsaid(value, said)
    return text === undefined ? [] : `a ${NOUNS.get(name) ?? name} of ${text}`
  })
}

/** "The port one" and "is it flat" give no figure. */
const isMereWord = ({ value, units: [unit] }: SaidFigure): boolean =>
  unit ? unit === UNITS.percent && value % 100 === 0 : value === 1

/** A call's arguments as words. A period given as a number has its unit in its name. */
export function wordsOf({ arguments: given }: ToolCall): string[] {
  return Object.entries(given).map(([name, value]) =>
    ['minutes', 'hours'].includes(name) ? `${String(value)} ${name}` : String(value),
  )
}

/**
 * The figures of a question that are in none of `used`, in Purser's words: "0.5 m". A bare number
 * counts only for a sum, as elsewhere it is mostly a count: "with two of us aboard".
 */
export function unusedFigures(question: string, used: readonly string[], isSum: boolean): string[] {
  const figures = used.flatMap(figuresIn)
  const times = used.filter((text) => /\d(:\d| ?[ap]m)|noon|midnight/i.test(text)).map(numbersIn)
  const isInTime = (value: number): boolean =>
    times.some(([hour = NaN, minute = 0]) =>
      [hour, hour % 12 || 12, minute, hour * 100 + minute].includes(value),
    )
  const isUsed = (figure: SaidFigure): boolean =>
    figure.units.length > 0
      ? isAmong(figure, figures)
      : !isSum || figures.some(({ value }) => value === figure.value) || isInTime(figure.value)
  return [
    ...new Set(
      figuresIn(question)
        .filter((one) => !isMereWord(one) && !isUsed(one))
        .map(figureText),
    ),
  ]
}
