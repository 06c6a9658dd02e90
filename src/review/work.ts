/** What a piece of work hands over each time it pauses. */
export interface Step {
  /** The next part of a streamed output. */
  text?: string
  /** How far it has got, from 0 to 1. */
  progress?: number
}

/**
 * Long work, in steps of a few milliseconds. Whoever drives it sets the pace and may stop at any
 * step, and no read transaction lasts from one step to the next, so the WAL stays bounded.
 */
export type Work<Result = void> = Generator<Step, Result, void>

/** A question that cannot be answered as it was put. The message is for the owner. */
export class ReviewError extends Error {
  /** The HTTP status that fits. */
  readonly status: number

  constructor(status: number, message: string) {
    super(message)
    this.status = status
  }
}
