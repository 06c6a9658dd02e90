/** What the page and the report say about a question that is opened. */
import { sentences } from '../../../base/text.ts'
import type { Answer } from './types.ts'

/** Only receipts from when a model wrote the answer hold these verdicts. */
const WRITTEN_BY_MODEL = new Map([
  ['checked', 'These are the model’s words. The check against the boat’s data found no fault.'],
  ['replaced', 'The model’s words failed the check, so the boat’s own sentences were given.'],
  [
    'unchecked',
    'These are the model’s words. They are not about the boat’s data, and were not checked.',
  ],
])

const VERDICT_TEXTS = new Map([
  ['boat_only', 'These are the boat’s own sentences, and no model took part.'],
  ['planned', 'A model chose the calls, and these are the boat’s own sentences.'],
  ...WRITTEN_BY_MODEL,
])

export function verdictText(status: string, answer: Answer): string {
  const { understoodAs, failure, isReported } = answer
  return sentences(
    VERDICT_TEXTS.get(status),
    status === 'planned' && understoodAs.length > 0 && `Understood as: ${understoodAs.join('; ')}.`,
    failure !== null && `The question failed. ${failure}`,
    isReported && 'Another computer reported this, and the boat did not see it said.',
  )
}

/** The heading of a question's calls. Only a model that wrote the answer is known to have read them. */
export function callsHeading(status: string): string {
  return WRITTEN_BY_MODEL.has(status)
    ? 'What the model was told, in whole or in part'
    : 'What was read'
}
