import { AskError } from './ask-error.ts'
import { MAX_PROMPT_BYTES } from './limits.ts'

/** For line breaks, and for saying why a plan gets a second try. */
const SPARE_BYTES = 320

/** Shares out a prompt's bytes. The sections that are asked for first get theirs first. */
export class PromptRoom {
  #left: number

  /** Throws if the parts that must be there do not fit. */
  constructor(...fixed: (string | undefined)[]) {
    this.#left = MAX_PROMPT_BYTES - SPARE_BYTES - Buffer.byteLength(fixed.join(''))
    if (this.#left < 0) {
      throw new AskError(
        'model_failed',
        'That is too long for the model.',
        'Ask it in fewer words.',
      )
    }
  }

  /** The heading with those of the items that fit, or an empty text if none does. */
  section(
    heading: string,
    items: readonly string[],
    { between = '\n', most = Infinity } = {},
  ): string {
    let left = Math.min(this.#left, most) - Buffer.byteLength(`${heading}\n`)
    const fitting = items.filter((item) => {
      const bytes = Buffer.byteLength(item + between)
      if (bytes > left) return false
      left -= bytes
      return true
    })
    const text = fitting.length > 0 ? `${heading}\n${fitting.join(between)}` : ''
    this.#left -= Buffer.byteLength(text)
    return text
  }
}
