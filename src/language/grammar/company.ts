// What can be told of a piece of a question, and of its neighbours, without understanding them.
import { knownWordsIn } from '../subjects/known-words.ts'
import { kindOf } from '../subjects/lexicon.ts'
import { callsOf, type Piece } from './clauses.ts'
import { NOW, text } from './follow-up.ts'
import { termsIn } from './slots/subject.ts'
import type { Setting, ToolCall } from './understanding.ts'
import { ASKING, AUXILIARIES, setOf, type Question } from './words.ts'

export interface Company {
  readonly question: Question
  readonly setting: Setting
  readonly piece: Piece
  readonly before: readonly Piece[]
  readonly after: readonly Piece[]
}

const JOINTS = setOf('and but or then also plus so only')
const PERSONS = setOf('i we it she he they you')

export const companyOf = (
  question: Question,
  setting: Setting,
  pieces: readonly Piece[],
): Company[] =>
  pieces.map((piece, at) => ({
    question,
    setting,
    piece,
    before: pieces.slice(0, at),
    after: pieces.slice(at + 1),
  }))

export const wordsIn = ({ words }: Question, { start, end }: Piece): string[] =>
  words.slice(start, end).map(({ text }) => text)

/** Less the words that only lead up to it: "oh and", "can you tell me". */
export function ownWords(question: Question, piece: Piece): string[] {
  const words = wordsIn(question, { ...piece, start: piece.from ?? piece.start })
  const first = words.findIndex((word) => !JOINTS.has(word))
  return first < 0 ? [] : words.slice(first)
}

const counts = ({ meaning }: Piece): boolean => meaning?.kind !== 'courtesy'
export const othersOf = ({ before, after }: Company): Piece[] =>
  [...before, ...after].filter(counts)
export const unknownOf = (company: Company): Piece[] =>
  othersOf(company).filter(({ meaning }) => !meaning)
export const previousOf = ({ before }: Company): Piece | undefined => before.findLast(counts)

export const isName = (piece: Piece): boolean => piece.wording?.form === 'name'
/** Not understood, or a bare name with a word in it that the tool may well refuse. */
export const isInDoubt = (piece: Piece): boolean =>
  !piece.meaning ||
  (isName(piece) &&
    callsOf(piece).some(
      ({ arguments: { path } }) => knownWordsIn(text(path) ?? '').unknown.length > 0,
    ))
export const readsNow = (piece: Piece): boolean => callsOf(piece).every(({ tool }) => NOW.has(tool))
export const uses = (piece: Piece, tools: string): boolean =>
  callsOf(piece).some(({ tool }) => setOf(tools).has(tool))

export const hasQuestionMark = (question: Question, { end }: Piece): boolean =>
  /^\s*\?/.test(question.text.slice(question.words[end - 1]?.to))

export function inOneSentence({ words }: Question, one: Piece, other: Piece): boolean {
  const between = words.slice(Math.min(one.end, other.end), Math.max(one.start, other.start) + 1)
  return between.every(({ after }) => after !== 'stop')
}

export function asks(question: Question, piece: Piece): boolean {
  const [first = ''] = ownWords(question, piece)
  return AUXILIARIES.has(first) || ASKING.has(first) || hasQuestionMark(question, piece)
}

/** It is no clause by itself, so it may be the rest of one: "both together", "off the headland". */
export const isFragment = (question: Question, piece: Piece): boolean =>
  !wordsIn(question, piece).some((w) => AUXILIARIES.has(w) || ASKING.has(w) || PERSONS.has(w))

export const namesGear = (words: string): boolean =>
  termsIn(words).some((term) => kindOf(term) === 'subject')

/** The calls just before it: none if those words were not understood, undefined if it is first. */
export function leanedOn(company: Company): readonly ToolCall[] | undefined {
  const previous = previousOf(company)
  return previous ? callsOf(previous) : company.setting.earlier
}
