// Cuts a question into the words that templates are written in.

export interface Word {
  /** In lower case, with contractions written out and in one spelling. */
  readonly text: string
  /** Where it lies in the question. */
  readonly from: number
  readonly to: number
  /** The punctuation before it. The first word follows a stop. */
  readonly after: 'space' | 'comma' | 'stop'
}

export interface Question {
  readonly text: string
  readonly words: readonly Word[]
}

const PATH = String.raw`[a-z]{4,}(?:\.[a-z\d]+)+`
const NUMBER = String.raw`(?:(?<![\p{L}\d])[-−])?\.?\d+(?:[.,:/]\d+)*`
const LETTERS = String.raw`[\p{L}\p{M}]+(?:['’]\p{L}+)?`
const WORD = new RegExp(
  String.raw`[ap]\.m\b\.?|${PATH}|${NUMBER}|${LETTERS}|[%°&<>=+@\p{N}]`,
  'giu',
)

/** Each key is what templates say, and its value lists what people also write. */
const SPELLINGS = {
  'what is': 'whats wats whts',
  what: 'wat wot',
  the: 'teh',
  'how is': 'hows',
  'where is': 'wheres',
  'when is': 'whens',
  'who is': 'whos',
  'that is': 'thats',
  'there is': 'theres',
  'she is': 'shes',
  'he is': 'hes',
  'i am': 'im',
  'i have': 'ive',
  'we have': 'weve',
  'let us': "lets let's",
  'do not': 'dont',
  'does not': 'doesnt',
  'did not': 'didnt',
  'is not': 'isnt',
  'are not': 'arent',
  'can not': "cant can't cannot",
  'will not': "wont won't",
  'going to': 'gonna',
  'give me': 'gimme',
  'all right': 'alright',
  'on board': 'onboard aboard',
  'under way': 'underway',
  anyone: 'anybody',
  someone: 'somebody',
  and: '&',
  at: '@',
  ok: 'okay',
  please: 'pls plz',
  thanks: 'thx',
  you: 'u',
  are: 'r',
  until: 'till til',
  towards: 'toward',
  further: 'farther',
  litres: 'liters',
  metres: 'meters',
  harbour: 'harbor',
  draft: 'draught',
  travelled: 'traveled',
  travelling: 'traveling',
  starboard: 'stbd',
  batteries: 'batts',
  battery: 'batt',
  versus: 'vs',
  'want to': 'wanna',
  'have not': 'havent',
  'has not': 'hasnt',
  'was not': 'wasnt',
  tomorrow: 'tmrw tmr tomoz',
  tonight: 'tonite',
  about: 'abt',
}
const RESPELLED = new Map(
  Object.entries(SPELLINGS).flatMap(([ours, theirs]) =>
    theirs.split(' ').map((word) => [word, ours] as const),
  ),
)

function spell(written: string): string[] {
  const word = written.toLowerCase().replace('’', "'")
  return (RESPELLED.get(word) ?? word)
    .replace(/^(what|how|where|when|who|that|there|it|she|he|everything)'s$/, '$1 is')
    .replace(/n't$/, ' not')
    .replace(/'re$/, ' are')
    .replace(/'ve$/, ' have')
    .replace(/'ll$/, ' will')
    .replace(/'d$/, ' would')
    .replace(/'m$/, ' am')
    .replace(/'s$/, " 's")
    .split(' ')
}

function pauseIn(gap: string): Word['after'] {
  if (/[.?!;\n。？！]/.test(gap)) return 'stop'
  return /[,:(–—]|\s-/.test(gap) ? 'comma' : 'space'
}

/** With the commas or dots that are written around one. "Ah" is also amp hours, and stays. */
const HESITATION =
  /(?:, ?)?(?<![\p{L}\d'’.])(?:u+[hm]+|e+r+m*|hm+|eh)(?![\p{L}\d'’])(?:,|\.\.\.|…)?/giu

/** Every other word keeps its place. */
export const withoutHesitations = (text: string): string =>
  text.replace(HESITATION, (sound) => ' '.repeat(sound.length))

export function wordsOf(asked: string): Word[] {
  const question = withoutHesitations(asked)
  const words: Word[] = []
  for (const { 0: written, index: from } of question.matchAll(WORD)) {
    const last = words.at(-1)
    const after = last ? pauseIn(question.slice(last.to, from)) : 'stop'
    const to = from + written.length
    words.push(
      ...spell(written).map((text, at): Word => ({ text, from, to, after: at ? 'space' : after })),
    )
  }
  return words
}

/** Stands for all the words past the limit. Only free text can take it in. */
export const THE_REST = '…'
const MOST_WORDS = 60

/** Matching runs inside Signal K, so its work must be bounded. */
export function withinLimit(words: readonly Word[]): readonly Word[] {
  const next = words[MOST_WORDS]
  return next ? [...words.slice(0, MOST_WORDS), { ...next, text: THE_REST }] : words
}

export const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/))

/** The verbs that a question turns on. */
export const AUXILIARIES = setOf(
  "is 's are am was were do does did has have will would should can could",
)

export const ASKING = setOf('what which who whose how when where why')

/** As a name is, and not merely as the start of a sentence. */
export const isCapitalised = ({ text }: Question, { from, to, after }: Word): boolean =>
  after !== 'stop' && /^\p{Lu}\p{Ll}{2}/u.test(text.slice(from, to))
