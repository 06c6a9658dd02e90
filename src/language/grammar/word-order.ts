// Templates are written for direct questions, so "tell me where the ferry is" has its verb moved.
import type { Word } from './words.ts'

const LEAD_IN =
  '(?:tell me|tell us|remind me|show me|give me|and|know|idea|wondering|wonder|check|see)'
const ASKING =
  '(?:what time|how (?!much|many|is|are|was|were|has|have|will|do|did)\\w+|what|where|how)'
const SUBJECT = "(?:the|our|my|we|i|it|she|that|there)(?: [\\w']+){0,4}?"
const VERB = "(?:is|are|am|was|were|has|have|will|'s)"

/** The groups are the words before the subject, and the subject. The verb follows them. */
const INDIRECT = [
  `(.*\\b${LEAD_IN} ${ASKING} )(${SUBJECT}) ${VERB}\\b`,
  // "Tell me when the tank is full" is an order to keep watch, so here the verb must end it.
  `(.*\\b${LEAD_IN} (?:when|what time) )((?:\\w+ ){1,4}?)${VERB}$`,
  // So is "tell me if the tank is full", but not "can you tell me if…".
  `(.*\\b(?:you tell me|(?:you|to) know|wondering|check|see) (?:if|whether) )(${SUBJECT}) ${VERB}\\b`,
].map((source) => new RegExp(`^${source}`))

const count = (text = ''): number => text.trim().split(' ').length
/** Far enough for a lead-in and the question after it. */
const MOST_WORDS = 30

export function inDirectOrder(words: readonly Word[]): readonly Word[] {
  const said = words
    .slice(0, MOST_WORDS)
    .map(({ text }) => text)
    .join(' ')
  const [, before, subject] = INDIRECT.map((pattern) => pattern.exec(said)).find(Boolean) ?? []
  const [start, end] = [count(before), count(before) + count(subject)]
  const verb = words[end]
  const isUnbroken = words.slice(start, end + 1).every(({ after }) => after === 'space')
  if (before === undefined || !verb || !isUnbroken) return words
  // The verb takes the place of an "if".
  const kept = /(if|whether) $/.test(before) ? start - 1 : start
  return inDirectOrder([
    ...words.slice(0, kept),
    verb,
    ...words.slice(start, end),
    ...words.slice(end + 1),
  ])
}
