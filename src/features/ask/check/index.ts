// Checks a model's answer against what the boat said.
import { latestOf, type Fact } from '../facts.ts'
import { hazardsIn } from '../hazards.ts'
import type { Case, Rule } from './case.ts'
import { clausesOf, clausesOfFacts, vesselsIn } from './clauses.ts'
import { unearnedComfort, unearnedYesOrNo } from './comfort.ts'
import { unsupportedFigures } from './figures.ts'
import {
  answersLeftOut,
  falseDenials,
  graveHazardsLeftOut,
  hazardsLeftOut,
  hazardsMisplaced,
  statesLeftOut,
} from './omissions.ts'
import { reversedChanges, unsupportedDirections, unsupportedStates } from './states.ts'
import { foreignClauses, unsupportedWords } from './wording.ts'
import { echoedAdvice, falseWrites } from './writes.ts'

const RULES: readonly Rule[] = [
  hazardsLeftOut,
  hazardsMisplaced,
  falseWrites,
  unsupportedFigures,
  unsupportedStates,
  reversedChanges,
  unsupportedDirections,
  unearnedComfort,
  unearnedYesOrNo,
  falseDenials,
  answersLeftOut,
  statesLeftOut,
]

/** A sentence with these words is about this boat as she is now, and not about boats at large. */
const HERE_AND_NOW =
  /\b(we|our|us|you're|you are|you have|your (boat|vessel|position|speed|depth)|the (boat|vessel)('s| is| has)|current(ly)?|now|here|in sight|nearby|at the moment|there (is|are) no|no (active )?alarms?|everything|all is|nothing is)\b|(^|\bthe )[\w ]{0,24}\b(depth|speed|wind|batter\w+|fuel|engine|anchor|position|heading|course|temperature|light|pump|tank|bilge|rudder|autopilot|tide|gas|alarm)s? (is|are|reads)\b/i

const ENGLISH = /\b(the|is|are|of|and|it|there)\b/i
/** The check runs in Signal K's own process, and its work grows with the square of this. */
const MAX_CLAUSES = 60

export interface Checked {
  question: string
  answer: string
  facts: readonly Fact[]
  /** The question was asked in another language than English. */
  isForeign: boolean
}

export interface Findings {
  /** What is unsupported, contradicted or left out. Empty if the check finds nothing. */
  problems: string[]
  /** The answer only strays from the boat's words, which a second try could at best copy. */
  isOnlyWording?: boolean
  /** Some of it is in another language, where only the figures could be checked. */
  isPartlyChecked?: boolean
}

function caseOf({ question, answer, facts: all, isForeign }: Checked): Case {
  const facts = latestOf(all)
  const hazards = hazardsIn(facts, question)
  return {
    question,
    isForeign,
    answer: answer.replaceAll('’', "'"),
    facts,
    hazards,
    vessels: vesselsIn(facts),
    said: clausesOf(answer),
    known: clausesOfFacts(facts),
  }
}

function apply(rules: readonly Rule[], given: Case): string[] {
  if (given.said.length > MAX_CLAUSES) return ['The answer was too long.']
  return [...new Set(rules.flatMap((rule) => rule(given)))]
}

export function check(checked: Checked): Findings {
  const given = caseOf(checked)
  const problems = apply(RULES, given)
  if (problems.length > 0) return { problems }
  return {
    problems: [...echoedAdvice(given), ...unsupportedWords(given)],
    isOnlyWording: true,
    isPartlyChecked: foreignClauses(given).length > 0,
  }
}

/**
 * For an answer to a general question, which rests on no reading. It may speak of boats at large,
 * but not of this one, and it may give figures only in English.
 */
export function checkGeneral(checked: Checked): Findings {
  const given = caseOf(checked)
  const { answer } = checked
  const isEnglish = ENGLISH.test(answer) || !/\p{L}{3}.* \p{L}{3}/u.test(answer)
  const said = given.said.filter(
    ({ sentence, figures }) => HERE_AND_NOW.test(sentence) || (!isEnglish && figures.length > 0),
  )
  const claims = [unsupportedFigures, unsupportedStates, unsupportedDirections, unearnedComfort]
  const whole = isEnglish
    ? [falseWrites]
    : [falseWrites, unearnedYesOrNo, falseDenials, graveHazardsLeftOut]
  return { problems: [...apply(whole, given), ...apply(claims, { ...given, said })] }
}
