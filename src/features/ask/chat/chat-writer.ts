// A question's events as the text of one chat message, piece by piece.
import { quoted } from '../../../base/text.ts'
import type { Fact } from '../../../readings/fact.ts'
import { COMMENT_LABEL, TRANSLATION_LABEL } from '../comment.ts'
import type { AskEvent, Told } from '../events.ts'

const HARMLESS: Readonly<Record<string, string>> = { '[': '(', ']': ')', '<': '‹', '`': "'" }

/** Chat programs draw Markdown, and no text of the boat's or a model's may hide a link or load a picture. */
const inert = (text: string): string => text.replace(/[[\]<`]/g, (mark) => HARMLESS[mark] ?? '')
/** The model's words stay inside a quotation, so that they cannot pass for Purser's. */
const setIn = (text: string): string => inert(text).replaceAll('\n', '\n> ')

const isDanger = ({ role }: Fact): boolean => role === 'danger'
const textOf = (facts: readonly Fact[]): string => facts.map(({ sentence }) => sentence).join(' ')

export class ChatWriter {
  readonly #write: (piece: string) => void
  #isEmpty = true
  #isCommenting = false

  constructor(write: (piece: string) => void) {
    this.#write = write
  }

  /** For a stream, where a danger need not wait. The answer tells it again, as it may have grown. */
  readonly onPlanning = ({ shown }: Told): void => {
    const dangers = shown.filter(isDanger)
    if (dangers.length > 0) this.#paragraph(`${textOf(dangers)} Asking the model…`)
  }

  readonly onEvent = (event: AskEvent): void => {
    switch (event.type) {
      case 'text':
        this.#tell(event, event.verdict === 'planned')
        return
      case 'comment':
        if (this.#isCommenting) this.#write(setIn(event.text))
        else this.#quote(COMMENT_LABEL, event.text)
        this.#isCommenting = true
        return
      case 'answer':
        if (event.translation !== null) this.#quote(TRANSLATION_LABEL, event.translation)
        this.#paragraph(event.warnings.join(' '))
        // The model's words must not be the last that a skipper in danger reads.
        if (this.#isCommenting || event.translation !== null) {
          this.#paragraph(textOf(event.shown.filter(isDanger)))
        }
        return
      case 'error':
        this.#tell(event, false)
        this.#paragraph(event.message)
    }
  }

  #tell({ text, understood_as, unanswered, suggestions }: Told, isPlanned: boolean): void {
    this.#paragraph(text)
    if (isPlanned && understood_as.length > 0) {
      this.#paragraph(`Understood as: ${understood_as.join('; ')}.`)
    }
    if (unanswered.length > 0 && suggestions.length > 0) {
      this.#paragraph(`Try ${suggestions.map((question) => quoted(question)).join(' or ')}`)
    }
  }

  #quote(label: string, text: string): void {
    this.#paragraph(label)
    this.#write(`\n> ${setIn(text)}`)
  }

  #paragraph(text: string): void {
    if (text === '') return
    this.#write((this.#isEmpty ? '' : '\n\n') + inert(text))
    this.#isEmpty = false
  }
}
