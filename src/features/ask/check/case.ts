import type { Fact } from '../facts.ts'
import type { Hazard } from '../hazards.ts'
import type { Clause, FactClause, Setting } from './clauses.ts'

/** An answer, with all that it is judged against. */
export interface Case extends Setting {
  answer: string
  /** The question was asked in another language than English. */
  isForeign: boolean
  said: readonly Clause[]
  facts: readonly Fact[]
  known: readonly FactClause[]
  hazards: readonly Hazard[]
}

/** Gives one sentence for each thing that is wrong, fit for the model and the skipper alike. */
export type Rule = (given: Case) => string[]

const NEGATION = /\b(not|no|never|neither|nor|without|none|nothing|cannot)\b|n't\b/i

/** Whether the words before this place in a clause deny what follows. */
export function isDenied(clause: string, at: number): boolean {
  return NEGATION.test(clause.slice(0, at))
}

/** Words that say a thing is not known. */
export const LACK =
  /\b(unavailable|unknown|unable|absent|missing|cannot|can't|couldn't|could not)\b|(\bnot|n't) (currently |be |being )?(available|found|known|know|publish|provide|report|fitted|installed|equipped|have|exist|measure|record|heard|access)|\bno (\w+ ){0,3}(data|information|access|readings?|values?|sensors?|gauges?|sources?|reports?|forecast|provider|position|fix)\b|\b(publishes|reports|recorded) (nothing|no)\b|\bnothing (is|was) (published|recorded)/i

/** Words that say a reading is not current. */
export const STALE =
  /\b(stale|gone quiet|went quiet|silent|not current|n't current|no current|have a current|out of date|outdated|no longer|(stopped|not) (reporting|updating|sending|working))\b/i

/** How an answer begins with a yes or a no. */
export const YES = /^\W*(yes|yeah|yep|aye|ja|oui|s[iíì]|sim)(?=[,.!:]| [-–—]|$)/i
export const NO = /^\W*(no|nope|nein|nee|non|não)(?=[,.!:]| [-–—]|$)/i
