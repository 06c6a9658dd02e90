// Numbers as people and models write them: in digits of any script, or in English words.

const SMALL =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  )
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')
const SCALES = new Map([
  ['dozen', 12],
  ['hundred', 100],
  ['thousand', 1000],
  ['million', 1e6],
])
const FRACTIONS = new Map([
  ['half', 0.5],
  ['third', 1 / 3],
  ['quarter', 0.25],
])

const DIGIT = SMALL.slice(0, 10).join('|')
const SCALE = [...SCALES.keys()].join('|')
const UNDER_100 = `(?:(?:${TENS.join('|')})(?:[ -](?:${DIGIT}))?|${SMALL.toReversed().join('|')})`
const WHOLE = `(?:${UNDER_100}|an?(?= (?:${SCALE}))|(?=${SCALE}))(?: ?(?:${SCALE})(?:(?: and)? ${UNDER_100})?)*`
const FRACTION = `(?:(?:a|one|two|three)[ -](?:third|quarter)s?|(?:a |one[ -])?half)(?: of)?(?: an?)?`

/** The source of a pattern for "seventeen point four", "a hundred", "half a" and their like. */
export const NUMBER_IN_WORDS = String.raw`\b(?:(?:minus|negative) )?(?:${FRACTION}|a couple of|${WHOLE}(?: point(?: (?:${DIGIT}))+| and a half)?)\b`

function wholeFrom(words: readonly string[]): number {
  let total = 0
  let group = 0
  for (const word of words) {
    const scale = SCALES.get(word)
    if (scale === undefined) {
      group += TENS.includes(word) ? 20 + 10 * TENS.indexOf(word) : Math.max(0, SMALL.indexOf(word))
    } else if (scale < 1000) group = (group || 1) * scale
    else [total, group] = [total + (group || 1) * scale, 0]
  }
  return total + group
}

/** Writes in digits what `NUMBER_IN_WORDS` matched. */
export function digitsForWords(written: string): string {
  const text = written.toLowerCase()
  const sign = /^(minus|negative)/.test(text) ? '-' : ''
  if (text.includes('couple')) return '2'
  const [whole = '', decimals] = text.split(/ point | and a (?=half)/)
  const words = whole.split(/[ -]/)
  const fraction = words.map((word) => FRACTIONS.get(word.replace(/s$/, ''))).find(Boolean)
  if (fraction) return `${sign}${Number(((wholeFrom(words) || 1) * fraction).toFixed(4))}`
  const tail = decimals?.split(' ').map((word) => (word === 'half' ? 5 : SMALL.indexOf(word)))
  return `${sign}${wholeFrom(words)}${tail ? `.${tail.join('')}` : ''}`
}

const HAN_DIGITS = '〇一二三四五六七八九'

/** Unicode keeps the ten digits of each script together and in order. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0
  let first = code
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--
  return (code - first) % 10
}

/** The same text with its digits, fractions, minus signs and decimal marks in ASCII. */
export function withAsciiDigits(text: string): string {
  return text
    .replace(/(?![0-9])\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(HAN_DIGITS.indexOf(digit)))
    .replace(/(\d?) ?([¼½¾])/g, (all: string, whole: string, part: string) => {
      const decimals = { '¼': '.25', '½': '.5' }[part] ?? '.75'
      return whole === '' ? all.replace(part, `0${decimals}`) : whole + decimals
    })
    .replace(/[٫．]/g, '.')
    .replace(/[٪％]/g, '%')
    .replace(/−|(?<!\d ?)–(?=\d)/g, '-')
}
