import type { Fact } from '../../readings/fact.ts'

/** `GET /api/opening`: what the page shows before anything has been asked. */
export interface OpeningReply {
  /** The `now` briefing, dangers first, with no hints. */
  facts: Fact[]
  /** Questions to tap. */
  questions: string[]
}
