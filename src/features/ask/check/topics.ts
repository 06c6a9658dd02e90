// What a stretch of words is about.
import { LRUCache } from 'lru-cache'
import { inContext } from '../../../language/subjects/context.ts'
import { kindOf } from '../../../language/subjects/lexicon.ts'
import { termsOf, wordsOf } from '../../../language/subjects/terms.ts'

/** Quantities that share their unit with others, and so say what a figure is of. */
const TELLING = new Set('depth humidity roll pitch leeway draft airdraft log visibility'.split(' '))
/** Subjects that turn up in talk of anything. */
const IDLE = new Set(
  'alarm gnss trip tank target limit switch light traffic sail server offset'.split(' '),
)
const OWN_SPEED =
  /\b(our|boat'?s?|vessel'?s?) speed|speed (over|through)|\b(sog|stw)\b|\bwe('re| are) (making|doing|going|sailing|moving)/i
const SAME = new Map([
  ['cabin', 'inside'],
  ['coolant', 'engine'],
])

/** One check asks about the same clauses again and again. */
const known = new LRUCache<string, Set<string>>({ max: 200, memoMethod: findTopics })

/** The things of a boat that the words name, in the terms of the matcher's lexicon. */
export function topicsIn(text: string): ReadonlySet<string> {
  return known.memo(text)
}

function findTopics(text: string): Set<string> {
  const terms = [...inContext(termsOf(wordsOf(text)))]
  const named = terms.filter(
    (term) => TELLING.has(term) || (kindOf(term) === 'subject' && !IDLE.has(term)),
  )
  const topics = new Set(named.map((term) => SAME.get(term) ?? term))
  if (OWN_SPEED.test(text)) topics.add('own speed')
  if (/\bmotoring\b/i.test(text)) topics.add('engine')
  if (/overboard|\bMOB\b/i.test(text)) topics.add('man overboard')
  return topics
}

/** Within a family, a figure is of one member and so not of another. */
type Family = readonly RegExp[]

export const DEVICES: readonly Family[] = [
  [/\bport\b/i, /starboard|\bstbd\b/i],
  [/\b(house|service|domestic)\b/i, /\bstart(er|ing)? batt|\bstarter\b/i, /thruster/i, /windlass/i],
]

export const STATISTICS: Family = [
  /\bmax|highest|a high of|\bpeak|strongest|biggest|deepest|\btop\b/i,
  /\bminimum|lowest|a low of|shallowest/i,
  /\bmean\b|averag/i,
]

export const MEASURES: readonly Family[] = [
  [/over (the )?ground|\b[sc]og\b/i, /through (the )?water|\bstw\b/i],
  [/\btrue\b|\btw[sad]\b/i, /apparent|\baw[sa]\b/i, /magnetic/i],
  [/\bkeel\b/i, /surface|waterline/i, /transducer/i],
  [/\bheading\b/i, /\bcourse\b|\bcog\b/i, /\bbearing\b/i],
  STATISTICS,
  [/high (water|tide)/i, /low (water|tide)/i],
  [/sunrise|sun rises/i, /sunset|sun sets/i],
  [/closest approach|\bcpa\b|\bpass/i, /\baway\b/i],
  [/next (way)?point|next mark/i, /destination|end of the route/i],
  [/capacity|when full/i, /\bleft\b|remaining|\bholds\b|contents/i],
]
