import { AskError } from './ask-error.ts'

/** A local model answers one at a time, so more than this would only wait for their deadline. */
const SEATS = 2

/** Limits the questions that have the model at once. One that needs no model takes no seat. */
export class ModelSeats {
  #taken = 0

  /** Gives the way to leave, or throws if all are taken. */
  take(): () => void {
    if (this.#taken === SEATS) {
      const finding = `The model is busy with ${SEATS} other questions.`
      throw new AskError('model_slow', finding, 'Ask again when one has ended.')
    }
    this.#taken++
    return () => {
      this.#taken--
    }
  }
}
