// A clause can be understood word for word, and still not mean that in its company.
import { figuresIn } from '../figures/index.ts'
import { callsOf, type Piece } from './clauses.ts'
import {
  asks,
  companyOf,
  hasQuestionMark,
  inOneSentence,
  isFragment,
  isInDoubt,
  isName,
  namesGear,
  othersOf,
  ownWords,
  readsNow,
  unknownOf,
  uses,
  wordsIn,
  type Company,
} from './company.ts'
import { hasTime } from './follow-up.ts'
import { LEANINGS } from './leaning.ts'
import { MISFITS } from './misfits.ts'
import { isEffect } from './rule.ts'
import { hasOwnTime, isOfThePast } from './shared-period.ts'
import { VERBS } from './slots/subject.ts'
import { isStrange } from './typos.ts'
import type { Setting } from './understanding.ts'
import { AUXILIARIES, isCapitalised, setOf, THE_REST, type Question } from './words.ts'

const ASKING = setOf('check checking look tell show remind know idea wondering')
/** These make a condition of what was not understood, wherever in the question they stand. */
const SUPPOSING = setOf(`suppose supposing assume assuming imagine pretend hypothetically instead
  tomorrow ${THE_REST}`)
/** These do so within their own sentence. */
const CONDITIONS = setOf('if unless provided without except excluding ignoring yesterday ago')
/** What starts with one of these goes on with the clause beside it, unless it asks by itself. */
const CONTINUATIONS = setOf(`at in on by for from to with over under during after before since until
  once while when whenever where given say not than compared versus last next this tonight later
  if unless provided without except`)
const TAKING_BACK = setOf(
  'no not never wait maybe perhaps actually cancel forget only but or if when',
)
const PLACES_AND_TIMES = setOf('at in on for near off around by tonight later today')
const OURS = setOf('the our my we now current currently here')
/** Terms whose meaning is being asked for, even in the short form "what's leeway". */
const JARGON = setOf('cpa tcpa ais xte mmsi hdop leeway variation deviation beaufort scope')

const hasEffect = (piece: Piece): boolean => callsOf(piece).some(isEffect)
const isTimed = (piece: Piece): boolean => callsOf(piece).some(hasTime)

/** The bare names that go on from a piece as a list. */
function listAfter({ question, after }: Company): readonly Piece[] {
  const end = after.findIndex(
    (next) => !isName(next) || question.words[next.start]?.after === 'stop',
  )
  return end < 0 ? after : after.slice(0, end)
}

/** "If we slow down, when do we arrive?" does not ask for the present time of arrival. */
function hangsOnUnknown(company: Company): boolean {
  const { question, piece } = company
  return unknownOf(company).some((other) => {
    const words = ownWords(question, other)
    const [first = '', second = ''] = words
    const isClose = inOneSentence(question, piece, other) || !readsNow(piece) || isName(piece)
    return (
      (CONTINUATIONS.has(first) && !AUXILIARIES.has(second)) ||
      words.some((word) => SUPPOSING.has(word) || (isClose && CONDITIONS.has(word)))
    )
  })
}

/** "What are we burning, | each side?" and "The wind | and the swell off the headland". */
function isCutShort({ question, piece, after: [next] }: Company): boolean {
  if (!next || !isInDoubt(next) || !isFragment(question, next)) return false
  if (!inOneSentence(question, piece, next) && !hasQuestionMark(question, next)) return false
  const [first, ...rest] = wordsIn(question, next)
  const isNextOfList = first === 'and' && piece.wording?.isOpen === true
  return !isNextOfList || rest.some((word) => PLACES_AND_TIMES.has(word))
}

/** "We are off to Brest. When is high water?" What was not understood may have named a place. */
function mayBeElsewhere(company: Company): boolean {
  const { question, piece } = company
  if (!uses(piece, 'get_outlook get_route work_out depth_state')) return false
  if (ownWords(question, piece).includes('here')) return false
  return unknownOf(company).some((other) => {
    const written = question.words.slice(other.start, other.end)
    const hasName = written.some(
      (word, at) =>
        isCapitalised(question, word) ||
        (isStrange(word) && /^(to|for|at|into)$/.test(written[at - 1]?.text ?? '')),
    )
    const isHeading = other.end === piece.start && written.length < 4 && isFragment(question, other)
    return hasName || isHeading
  })
}

/** "I slept from two until five. What was the strongest gust?" */
function mayBeOtherTime(company: Company): boolean {
  if (!callsOf(company.piece).some((call) => isOfThePast(call) && !hasOwnTime(call))) return false
  return unknownOf(company).some((other) => {
    const said = wordsIn(company.question, other).join(' ')
    return (
      figuresIn(said).length > 0 || /\b(night|morning|afternoon|evening|week|\w+day)\b/.test(said)
    )
  })
}

/** In "the wind and the depth an hour ago", the time may be the wind's too. */
function sharesTime(company: Company): boolean {
  const { piece } = company
  return piece.wording?.isOpen === true && !isTimed(piece) && listAfter(company).some(isTimed)
}

/** Two names run together are more likely one that is not known ("depth alarm"), or an order. */
function isHalfOfName(company: Company): boolean {
  const { piece, before } = company
  const first = isName(piece) ? before.findLastIndex((one) => !isName(one)) : before.length
  const list = [...before.slice(Math.max(first, 0)), piece, ...listAfter(company)]
  const [head, second] = list
  if (!head || !second?.isRunOn) return false
  if (VERBS.has(wordsIn(company.question, head).join(' '))) return true
  if (/^(the|our)$/.test(wordsIn(company.question, second)[0] ?? '')) return false
  return list.length === 2 && !list.every((one) => isName(one) && readsNow(one))
}

/** "What is heel?" asks what the word means. "What is our heel?" and "what's heel" do not. */
function asksForMeaning({ question, piece }: Company): boolean {
  const words = ownWords(question, piece)
  const [what, is] = question.words.slice(piece.from)
  if (what?.text !== 'what' || !AUXILIARIES.has(is?.text ?? '')) return false
  if (piece.wording?.form !== 'request' || isTimed(piece)) return false
  const isSpelledOut = what.from !== is?.from
  const isOfWord =
    isSpelledOut ||
    /^an?$/.test(words[2] ?? '') ||
    (words.length === 3 && JARGON.has(words[2] ?? ''))
  return isOfWord && !words.some((word) => OURS.has(word))
}

function isNotPlainYesOrNo(company: Company): boolean {
  const kind = company.piece.meaning?.kind
  if (kind === 'yes' && hasQuestionMark(company.question, company.piece)) return true
  return (kind === 'yes' || kind === 'no') && othersOf(company).length > 0
}

/** A remark that stands by itself, and holds no figure: "I am going to get my head down." */
function isRemark({ question, piece }: Company, other: Piece): boolean {
  const words = wordsIn(question, other)
  const isOwnClause = /^(i|we)$/.test(ownWords(question, other)[0] ?? '')
  const standsApart =
    isOwnClause ||
    (other.start < piece.start &&
      (!inOneSentence(question, piece, other) || !isFragment(question, other))) ||
    (!inOneSentence(question, piece, other) && !isFragment(question, other))
  return standsApart && !asks(question, other) && !words.some((word) => /\d/.test(word))
}

/** A stray word may take an order back or limit it. Beside a remark, it will wait for a yes. */
function isUnsureEffect(company: Company): boolean {
  const { question, piece, after } = company
  if (!hasEffect(piece) && piece.meaning?.kind !== 'cannot') return false
  if (othersOf(company).some(isName) || after[0]?.isCorrection) return true
  return unknownOf(company).some(
    (other) =>
      !isRemark(company, other) || wordsIn(question, other).some((word) => TAKING_BACK.has(word)),
  )
}

/** "Is there fuel enough to get there | and back?" A stray word may be one of a sum's inputs. */
function isUnsureSum(company: Company): boolean {
  if (!uses(company.piece, 'work_out compare')) return false
  return unknownOf(company).some((other) => {
    const words = wordsIn(company.question, other).join(' ')
    const mayBeInput =
      namesGear(words) || figuresIn(words).length > 0 || /\b(back|return)\b/.test(words)
    return !isRemark(company, other) || (mayBeInput && uses(company.piece, 'work_out'))
  })
}

/** "Is it low? Then switch it off" hangs on a question. */
function hangsOnQuestion({ piece, before }: Company): boolean {
  return (
    uses(piece, 'set_value') && before.some((one) => callsOf(one).length > 0 && !hasEffect(one))
  )
}

/** "Check the light's on please" asks, though it ends as "Light on please" does. */
function asksOfSwitch({ question, piece }: Company): boolean {
  const words = wordsIn(question, piece)
  return uses(piece, 'set_value') && words.some((word) => ASKING.has(word))
}

function mayBeOrder({ question, piece }: Company): boolean {
  return piece.wording?.rule.needsQuestionMark === true && !hasQuestionMark(question, piece)
}

function lacksCompany(company: Company): boolean {
  const isAlone = othersOf(company).every(({ meaning }) => !meaning)
  return company.piece.wording?.rule.needsCompany === true && isAlone
}

const DOUBTS = [
  mayBeOrder,
  hangsOnUnknown,
  isCutShort,
  mayBeElsewhere,
  mayBeOtherTime,
  ...LEANINGS,
  ...MISFITS,
  sharesTime,
  isHalfOfName,
  asksForMeaning,
  isNotPlainYesOrNo,
  isUnsureEffect,
  isUnsureSum,
  hangsOnQuestion,
  asksOfSwitch,
]

/** Takes the meaning from each piece in doubt, and then from those that this puts in doubt. */
export function withCaution(
  question: Question,
  setting: Setting,
  pieces: readonly Piece[],
): readonly Piece[] {
  const checked = companyOf(question, setting, pieces).map((company) => {
    const { start, end, meaning } = company.piece
    const doubts = meaning?.kind === 'courtesy' ? [lacksCompany] : DOUBTS
    const isLost = meaning && doubts.some((doubt) => doubt(company))
    return isLost ? { start, end } : company.piece
  })
  return checked.every((piece, at) => piece === pieces[at])
    ? pieces
    : withCaution(question, setting, checked)
}
