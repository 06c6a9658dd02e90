import { dig } from '../../../../src/base/json.ts'
import type { CallEvent } from '../../../../src/features/ask/events.ts'
import type { Exchange } from '../../lib/conversation.ts'

/** The line is cut short if it is long. */
function subjectOf(call: CallEvent): unknown {
  try {
    return dig(JSON.parse(call.arguments), 'subject')
  } catch {
    return undefined
  }
}

/** What to send for the thing that the asker has chosen among several. */
export function questionFor(choice: string, { question, calls }: Exchange): string {
  // These choices are whole orders.
  if (calls.some(({ tool }) => tool === 'cancel_watch')) return choice
  const watch = calls.find(({ tool }) => tool === 'set_watch')
  if (!watch) return `And the ${choice}?`
  // A follow-up only reads, and a reading is no watch, so the whole order is given again.
  const subject = subjectOf(watch)
  return typeof subject === 'string' && question.includes(subject)
    ? question.replace(subject, () => choice)
    : `${question} (${choice})`
}
