import type { AnswerEvent, AskEvent } from './events.ts'

/** Words from the boat or a model must not drive the terminal. Line breaks and tabs are harmless. */
const printable = (text: string): string => text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, '')

const say = (text: string): void => console.log(printable(text))
const note = (text: string): void => console.error(printable(text))

function printAnswer({ text, warnings }: AnswerEvent): void {
  say(text)
  for (const warning of warnings) say(`Note: ${warning}`)
}

/** Prints a question's events: what the skipper is told on stdout, and the rest on stderr. */
export function eventPrinter(pageUrl: string): (event: AskEvent) => void {
  let runId = ''
  const shown = new Set<string>()
  return (event) => {
    switch (event.type) {
      case 'run':
        runId = event.run_id
        return
      case 'text':
        return
      case 'call':
        note(`→ ${event.tool} ${event.arguments}: ${event.status}`)
        // A model may take a minute, and a danger should not wait for it.
        for (const fact of event.facts.filter((one) => !shown.has(one))) {
          shown.add(fact)
          note(`  ${fact}`)
        }
        return
      case 'answer':
        printAnswer(event)
        note(`Receipts: run ${runId} at ${pageUrl}`)
        note(`To follow up: --conversation ${event.conversation_id}`)
        return
      case 'error':
        if (event.facts.length > 0) say(event.facts.join(' '))
        note(`purser: ${event.message}`)
    }
  }
}
