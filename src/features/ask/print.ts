import { COMMENT_LABEL, printable, TRANSLATION_LABEL } from './comment.ts'
import type { AskEvent, Told } from './events.ts'

const say = (text: string): void => console.log(printable(text))
const note = (text: string): void => console.error(printable(text))

function printTold(
  { text, details, understood_as, suggestions, unanswered }: Told,
  isPlanned: boolean,
): void {
  if (text !== '') say(text)
  if (isPlanned && understood_as.length > 0) say(`Understood as: ${understood_as.join('; ')}`)
  if (unanswered.length > 0) for (const question of suggestions) say(`Try: ${question}`)
  for (const detail of details) note(`  ${detail}`)
}

/** A model may take a minute, and a danger should not wait for it. */
export function printWhilePlanning({ text }: Told): void {
  note([text, 'Asking the model…'].filter(Boolean).join('\n'))
}

/** Prints a question's events: what the skipper is told on stdout, and the rest on stderr. */
export function eventPrinter(pageUrl: string): (event: AskEvent) => void {
  let place = { run_id: '', conversation_id: '' }
  let isCommenting = false
  function printWayOn({ pending }: Told): void {
    note(`Receipts: run ${place.run_id} at ${pageUrl}`)
    const flag = `--conversation ${place.conversation_id}`
    note(pending === null ? `To follow up: ${flag}` : `Within two minutes: purser ask yes ${flag}`)
  }
  return (event) => {
    switch (event.type) {
      case 'run':
        place = event
        return
      case 'call':
        note(`→ ${event.tool} ${event.arguments}: ${event.status}`)
        return
      case 'text':
        printTold(event, event.verdict === 'planned')
        return
      case 'comment':
        if (!isCommenting) say(`\n${COMMENT_LABEL}`)
        isCommenting = true
        process.stdout.write(printable(event.text))
        return
      case 'answer':
        if (isCommenting) say('')
        if (event.translation !== null) say(`\n${TRANSLATION_LABEL}\n${event.translation}`)
        for (const warning of event.warnings) say(`Note: ${warning}`)
        printWayOn(event)
        return
      case 'error':
        printTold(event, false)
        note(`purser: ${event.message}`)
        if (event.pending !== null) printWayOn(event)
    }
  }
}
