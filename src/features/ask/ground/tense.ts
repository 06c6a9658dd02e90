// Whether a question is about now and here, which is all that an instrument can tell.
import { tidy } from './phrase.ts'

/** Tidied, "we're" is "were", and "what was it again" asks about now. */
export const PAST_TENSE =
  /^(?!.*\bagain\b)(?:(?:when|what|where|how(?: \w+){0,2}) )?(?:was|were (?:we|the|there|they)|did(?! (?:i|we|you) (?:leave|set|forget|turn|switch|say)))\b|\b(?:last (?:run|ran)|been any|were there|how long (?:have|has) [\w ]{1,20} been)\b/

export const FUTURE =
  /\b(will|going to (?:be|get|\w+ (?:up|down))|gonna|tonight|tomorrow|later|in (?:an?|\d+|two|three|a few|half an) (?:hours?|min(?:ute)?s?))\b/

export const ELSEWHERE =
  /\b(ahead|further (?:on|in)|over there|(?:at|in|near|over) the (?:next )?(?:waypoint|mark|destination|harbou?r|marina|entrance|channel|bar))\b/

/** "Can you" asks politely, and says nothing of when. */
const POLITE = /\b(can|could|will|would|do) (you|i (have|get|see))\b/g
const SAYS_NOW = /\b((?<!(until|till|to) )now|currently|at the moment|at present)\b/
/** "Were ok on fuel" lacks an apostrophe. */
const PAST_VERB = /\b(was|(?<!^)were|were (we|the|there|they|any|our)|did|had|happened)\b/
const PRESENT_VERB =
  /\b(is|isnt|are|arent|am|do|does|have|has|got|will|can|should|(what|how|where|who|it|there|that)s|left|remaining|still|current(?= \w))\b/

export type Tense = 'past' | 'present'

/** A clause without a verb, such as "and the wind", has none. */
export function tenseOf(clause: string): Tense | undefined {
  const text = tidy(clause.replace(/['’]re\b/gi, ' are')).replace(POLITE, '')
  if (SAYS_NOW.test(text.replace(/^now (?=\w)/, ''))) return 'present'
  if (PAST_VERB.test(text)) return 'past'
  return PRESENT_VERB.test(text) ? 'present' : undefined
}
