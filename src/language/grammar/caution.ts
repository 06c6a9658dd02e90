// A clause can be understood word for word, and still not mean that in its company.
import { callsOf, type Piece } from './clauses.ts'
import { NOW } from './follow-up.ts'
import { isEffect } from './rule.ts'
import { VERBS } from './slots/subject.ts'
import { AUXILIARIES, setOf, THE_REST, type Question } from './words.ts'

/** These make a condition of what was not understood, wherever in it they stand. */
const CONDITIONS = setOf(`if unless suppose supposing assume assuming imagine pretend provided
  hypothetically without except excluding ignoring instead tomorrow yesterday ago ${THE_REST}`)
/** What starts with one of these goes on with the clause beside it, unless it asks by itself. */
const CONTINUATIONS = setOf(`at in on by for from to with over under during after before since until
  once while when whenever where given say not than compared versus last next this tonight later`)
const JOINTS = setOf('and but or then also plus so only')
const OURS = setOf('the our my we now current currently here')

interface Company {
  readonly question: Question
  readonly piece: Piece
  readonly before: readonly Piece[]
  readonly after: readonly Piece[]
}

const wordsIn = ({ words }: Question, { start, end }: Piece): string[] =>
  words.slice(start, end).map(({ text }) => text)
const hasQuestionMark = ({ text, words }: Question, { end }: Piece): boolean =>
  /^\s*\?/.test(text.slice(words[end - 1]?.to))
const othersOf = ({ before, after }: Company): Piece[] =>
  [...before, ...after].filter(({ meaning }) => meaning?.kind !== 'courtesy')
const isName = (piece: Piece): boolean => piece.wording?.form === 'name'
const hasEffect = (piece: Piece): boolean => callsOf(piece).some(isEffect)
const readsNow = (piece: Piece): boolean => callsOf(piece).every(({ tool }) => NOW.has(tool))
const hasTime = (piece: Piece): boolean =>
  callsOf(piece).some((call) => ['period', 'at', 'day'].some((name) => name in call.arguments))

/** The bare names that go on from a piece as a list. */
function listAfter({ question, after }: Company): readonly Piece[] {
  const end = after.findIndex(
    (next) => !isName(next) || question.words[next.start]?.after === 'stop',
  )
  return end < 0 ? after : after.slice(0, end)
}

/** "If we slow down, when do we arrive?" does not ask for the present time of arrival. */
function hangsOnUnknown(company: Company): boolean {
  return othersOf(company).some((other) => {
    const words = other.meaning ? [] : wordsIn(company.question, other)
    const [first = '', second = ''] = words.filter((word) => !JOINTS.has(word))
    return (
      (CONTINUATIONS.has(first) && !AUXILIARIES.has(second)) || words.some((w) => CONDITIONS.has(w))
    )
  })
}

/** In "the wind and the depth an hour ago", the time may be the wind's too. */
function sharesTime(company: Company): boolean {
  const { piece } = company
  return piece.wording?.isOpen === true && !hasTime(piece) && listAfter(company).some(hasTime)
}

/** Two names run together are more likely one that is not known ("depth alarm"), or an order. */
function isHalfOfName(company: Company): boolean {
  const { piece, before } = company
  const first = isName(piece) ? before.findLastIndex((one) => !isName(one)) : before.length
  const list = [...before.slice(Math.max(first, 0)), piece, ...listAfter(company)]
  const [head, second] = list
  if (!head || !second?.isRunOn) return false
  if (VERBS.has(wordsIn(company.question, head).join(' '))) return true
  return list.length === 2 && !list.every((one) => isName(one) && readsNow(one))
}

/** "What is leeway?" asks what the word means. "What is our leeway?" and "what's leeway" do not. */
function asksForMeaning({ question, piece }: Company): boolean {
  const words = wordsIn(question, piece)
  const [what, is] = question.words.slice(piece.start)
  const isSpelledOut =
    what?.text === 'what' && AUXILIARIES.has(is?.text ?? '') && what.from !== is?.from
  if (!isSpelledOut || piece.wording?.form !== 'request' || hasTime(piece)) return false
  return !words.some((word) => OURS.has(word))
}

/** "Sure?" asks, and agrees to nothing. */
function isNotPlainYesOrNo(company: Company): boolean {
  const kind = company.piece.meaning?.kind
  if (kind === 'yes' && hasQuestionMark(company.question, company.piece)) return true
  return (kind === 'yes' || kind === 'no') && othersOf(company).length > 0
}

/** Any stray word may take an order back or limit it. */
function isUnsureEffect(company: Company): boolean {
  return hasEffect(company.piece) && othersOf(company).some((one) => !one.meaning || isName(one))
}

/** "Is there fuel enough to get there | and back?" A stray word may be one of a sum's inputs. */
function isUnsureSum(company: Company): boolean {
  const isSum = callsOf(company.piece).some(({ tool }) => tool === 'work_out' || tool === 'compare')
  return isSum && othersOf(company).some(({ meaning }) => !meaning)
}

/** "Can you switch it off?" is a question, and "Is it low? Then switch it off" hangs on one. */
function isNotPlainOrder({ question, piece, before }: Company): boolean {
  if (!callsOf(piece).some(({ tool }) => tool === 'set_value')) return false
  if (before.some((one) => callsOf(one).length > 0 && !hasEffect(one))) return true
  const words = wordsIn(question, piece)
  return (hasQuestionMark(question, piece) || words.includes('you')) && !words.includes('please')
}

function mayBeOrder({ question, piece }: Company): boolean {
  return piece.wording?.rule.needsQuestionMark === true && !hasQuestionMark(question, piece)
}

const DOUBTS = [
  mayBeOrder,
  hangsOnUnknown,
  sharesTime,
  isHalfOfName,
  asksForMeaning,
  isNotPlainYesOrNo,
  isUnsureEffect,
  isUnsureSum,
  isNotPlainOrder,
]

/** Takes the meaning from each piece in doubt, and then from those that this puts in doubt. */
export function withCaution(question: Question, pieces: readonly Piece[]): readonly Piece[] {
  const checked = pieces.map((piece, at) => {
    const company = { question, piece, before: pieces.slice(0, at), after: pieces.slice(at + 1) }
    const isInDoubt = piece.meaning && DOUBTS.some((doubt) => doubt(company))
    return isInDoubt ? { start: piece.start, end: piece.end } : piece
  })
  return checked.every((piece, at) => piece === pieces[at])
    ? pieces
    : withCaution(question, checked)
}
