// The widest templates take any subject, and not every subject suits the words around it.
import { kindOf } from '../subjects/lexicon.ts'
import { callsOf } from './clauses.ts'
import { hasQuestionMark, isName, ownWords, readsNow, type Company } from './company.ts'
import { text } from './follow-up.ts'
import { termsIn, VERBS } from './slots/subject.ts'
import { setOf } from './words.ts'

/** With no quantity, these are no one reading: "check the oil" is not about its pressure. */
const TOO_BROAD = setOf('oil coolant sea sail anchor tide water distance bearing height')
/** Each of these quantities makes sense only of the gear that is listed with it. */
const HAD_BY: Readonly<Record<string, ReadonlySet<string>>> = {
  capacity: setOf('tank fuel water freshwater blackwater greywater battery lpg gas'),
  distance: setOf('anchor waypoint fuel log battery'),
}
/** Of these, "how much" and "what is left" are not the reading. */
const NEVER_LEFT = setOf('runtime rode temperature')

/** The terms of each instrument that it reads, now or in the past. */
const readingsOf = ({ piece }: Company): string[][] =>
  callsOf(piece).flatMap((call) => {
    const path = call.tool === 'set_value' ? undefined : text(call.arguments.path)
    return path === undefined ? [] : [termsIn(path)]
  })

function isNoReading(company: Company): boolean {
  return readingsOf(company).some((terms) => {
    const named = terms.filter((term) => term !== 'state')
    const [only = ''] = named
    if (named.length === 1 && TOO_BROAD.has(only))
      return !terms.includes('tide') || terms.length === 1
    if (terms.join(' ') === 'power state' || (terms.includes('sea') && terms.includes('inside')))
      return true
    const gear = terms.filter((term) => kindOf(term) === 'subject')
    return terms.some(
      (term) => gear.length > 0 && gear.every((one) => HAD_BY[term]?.has(one) === false),
    )
  })
}

/** "How much hot water is left?", "How many hours are left?", "What is that light?" */
function meansAnotherThing(company: Company): boolean {
  const said = ownWords(company.question, company.piece).join(' ')
  return readingsOf(company).some(
    (terms) =>
      (/\b(left|remaining)$|^how much hot/.test(said) && terms.some((t) => NEVER_LEFT.has(t))) ||
      /^(what|how much) is the (fridge|freezer) (drawing|pulling|using)/.test(said) ||
      /^how old (is|are) the \w*(battery|batteries|engine|engines)$/.test(said) ||
      /^how much hot water|\bwater hot\b|\bthat lights?$/.test(said),
  )
}

/** "Can we get fuel here?", "Give me the helm" and "Gybe!" ask for no reading. */
function asksForTheThing(company: Company): boolean {
  const { question, piece } = company
  const [terms] = readingsOf(company)
  if (!terms) return false
  const words = ownWords(question, piece)
  const said = words.join(' ')
  if (isName(piece) && !hasQuestionMark(question, piece))
    return (words.length === 1 && VERBS.has(said)) || /^full |\b(standby|auto)$/.test(said)
  const isMeasured = terms.some((term) => kindOf(term) === 'quantity' || term === 'wind')
  const asksToHave = /^((can|could|may) (i|we) (have|get)|(i|we) (need|want)|get(?! me| us))\b/
  return (
    piece.wording?.form === 'request' &&
    !isMeasured &&
    (asksToHave.test(said) || /^give me (a \w+|the (helm|wheel|tiller))$/.test(said))
  )
}

/** "What is the wind at 6 pm?" is not about yesterday, nor "how cold is it tonight?" about now. */
function isOfTimeToCome({ question, piece }: Company): boolean {
  const said = ownWords(question, piece).join(' ')
  const calls = callsOf(piece)
  if (
    /^(what|how) (is|are) (?!.* ago\b)/.test(said) &&
    calls.some((call) => 'at' in call.arguments)
  )
    return true
  return calls.length > 0 && readsNow(piece) && /\b(tonight|tomorrow|later)\b/.test(said)
}

/** Filler elsewhere, "aboard" is the point of "Did anyone come aboard?" */
function isOfVisitors({ question, piece }: Company): boolean {
  const isOfTraffic = callsOf(piece).some((call) => call.arguments.about === 'traffic')
  return isOfTraffic && ownWords(question, piece).includes('board')
}

export const MISFITS = [
  isOfTimeToCome,
  isOfVisitors,
  isNoReading,
  meansAnotherThing,
  asksForTheThing,
]
