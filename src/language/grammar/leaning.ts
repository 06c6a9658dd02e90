// A clause may lean on what came before it: by a pronoun, or by leaving out what it is about.
// Its template then gives the usual sense, which is wrong if the talk was of something else.
import { callsOf, type Piece } from './clauses.ts'
import {
  asks,
  isFragment,
  isInDoubt,
  isName,
  leanedOn,
  othersOf,
  namesGear,
  ownWords,
  previousOf,
  uses,
  wordsIn,
  type Company,
} from './company.ts'
import { hasTime, NOW, subjectIn } from './follow-up.ts'
import { isFollowUp } from './rule.ts'
import { termsIn } from './slots/subject.ts'
import { AUXILIARIES, setOf } from './words.ts'

/** Beside one of these, "it" stands for nothing: "what time is it", "how hard is it blowing". */
const IMPERSONAL = setOf(`time day date blow blowing windy gust gusting gusty dark light rain force
  outside out here to until safe`)
/** Many things have one of these. */
const OF_ANYTHING = setOf(`temperature pressure voltage amperage current level state runtime power
  revolutions load rate speed direction course heading position distance name callsign mmsi length
  cruising`)
const OURS = setOf('we our us i my boat outside here')
/** These ask for a check of the whole boat, and not of what was just spoken of. */
const OF_THE_WHOLE =
  setOf(`boat everything else alarm alarms alert alerts warnings beeping buzzer beep
  instrument instruments sensor sensors systems`)
/** Said alone, these are our own boat's, unless the talk is of another. */
const OF_A_SHIP = setOf('speed course heading position name callsign mmsi length distance')

export const isOfAnything = (terms: readonly string[]): boolean =>
  terms.length > 0 && terms.every((term) => OF_ANYTHING.has(term))

const termsOf = (piece: Piece): string[] =>
  callsOf(piece).flatMap((call) => termsIn(subjectIn(call) ?? ''))

/** "What is the temperature?", "How hard?", "Anything to worry about?" */
export function isAboutNothing({ question, piece }: Company): boolean {
  const words = ownWords(question, piece)
  if (/^how (\w+|much \w+er|many knots|\w+ to go)$/.test(words.join(' '))) return true
  if (namesGear(words.join(' '))) return false
  if (callsOf(piece).some((call) => call.tool === 'get_active_alarms' && !call.arguments.topic))
    return !words.some((word) => OF_THE_WHOLE.has(word))
  return isOfAnything(termsOf(piece)) && !words.some((word) => OURS.has(word))
}

/** "The fridge is noisy. What is the temperature?" */
function lacksSubject(company: Company): boolean {
  const { question, piece, setting } = company
  if (!isAboutNothing(company)) return false
  const isAfterLostTurn = !previousOf(company) && setting.earlier?.length === 0
  if (isAfterLostTurn && ownWords(question, piece)[0] === 'how') return true
  return othersOf(company)
    .filter(isInDoubt)
    .some(
      (other) =>
        asks(question, other) ||
        isFragment(question, other) ||
        namesGear(wordsIn(question, other).join(' ')) ||
        wordsIn(question, other).some((word) =>
          /^(that|she|he|ship|boat|vessel|ferry|tanker|yacht)$/.test(word),
        ),
    )
}

/** "Which ship will come closest? How fast is she going?" is not about our own speed. */
function hasLoosePronoun(company: Company): boolean {
  const { question, piece } = company
  const earlier = leanedOn(company)
  if (!earlier || uses(piece, 'get_nearby_vessels add_note set_watch')) return false
  const words = ownWords(question, piece)
  if (words.includes('she'))
    return earlier.length === 0 || earlier.some(({ tool }) => !NOW.has(tool))
  if (earlier.length > 0) return false
  const previous = previousOf(company)
  const mayNamePlace =
    !!previous &&
    (asks(question, previous) ||
      isFragment(question, previous) ||
      /\b(for|at|into|to(?! (get|go|be|have)))\b/.test(wordsIn(question, previous).join(' ')))
  if (mayNamePlace && /\b(get|be|it|arrive|motor|us) there\b/.test(words.join(' '))) return true
  if (!words.includes('it') || words.some((word) => IMPERSONAL.has(word))) return false
  if (namesGear(words.join(' '))) return false
  const isOfPlace = uses(piece, 'depth_state') || termsOf(piece).includes('depth')
  return !isOfPlace || mayNamePlace
}

/** The clause that it changes or corrects, or whose subject is its "it", has no meaning. */
function followsUnknown(company: Company): boolean {
  const previous = previousOf(company)
  const { isFollowUp: goesOn, isCorrection } = company.piece
  return (goesOn === true || isCorrection === true) && previous !== undefined && !previous.meaning
}

/** After tomorrow's tide, "and the wind?" is tomorrow's. After a ship, "and the speed?" is hers. */
function dropsTheThread(company: Company): boolean {
  const { question, piece } = company
  const earlier = leanedOn(company) ?? []
  if (piece.wording && isFollowUp(piece.wording.rule)) return false
  const said = wordsIn(question, piece).join(' ')
  const goesOn = /^(and )?(what|how) about /.test(said) || (isName(piece) && said.startsWith('and'))
  const isNewSentence = question.words[piece.start]?.after === 'stop'
  if (goesOn && isNewSentence && earlier.some(hasTime) && !callsOf(piece).some(hasTime))
    return !said.includes(' now')
  return (
    earlier.some((call) => 'vessel' in call.arguments) &&
    isAboutNothing(company) &&
    termsOf(piece).some((term) => OF_A_SHIP.has(term))
  )
}

/** After the forecast, "how strong?" is not the wind now, nor is "any ships?" after last night. */
function changesTheTime(company: Company): boolean {
  const { question, piece, setting } = company
  const last = previousOf(company) ? undefined : setting.earlier?.at(-1)
  const words = ownWords(question, piece)
  if (!last || piece.isFollowUp || callsOf(piece).some(hasTime)) return false
  if (wordsIn(question, piece).some((word) => /^(now|here|currently|moment)$/.test(word)))
    return false
  const isClipped = !isName(piece) && !words.some((word) => AUXILIARIES.has(word))
  const isOf = (term: string): boolean => termsOf(piece).includes(term)
  const isVague = isAboutNothing(company) && (isClipped || uses(piece, 'get_active_alarms'))
  if (last.tool === 'get_outlook')
    return (
      isVague ||
      (last.arguments.about === 'weather'
        ? isClipped && isOf('wind')
        : isOf('depth') && !isName(piece) && words.length < 5)
    )
  if (last.tool === 'get_route') return words.length < 3 && isOf('course')
  const isOfRecord = last.tool === 'get_history' || last.tool === 'get_events'
  return isOfRecord && (isVague || (isClipped && words[0] === 'any'))
}

/** After the time of high water, "how deep is it then?" is not about now. */
function pointsToTime(company: Company): boolean {
  const { question, piece } = company
  const isOfNow = (leanedOn(company) ?? []).every(({ tool }) => NOW.has(tool))
  return !isOfNow && uses(piece, [...NOW].join(' ')) && ownWords(question, piece).includes('then')
}

export const LEANINGS = [
  pointsToTime,
  lacksSubject,
  hasLoosePronoun,
  followsUnknown,
  dropsTheThread,
  changesTheTime,
]
