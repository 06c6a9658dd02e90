/** The crew's notes, as moments of a story. */
import { plain, quoted } from '../../../base/text.ts'
import { mask } from '../../../receipts/mask.ts'
import { notesOfStory, type CorrectedNote } from '../../../receipts/notes.ts'
import type { Filter, Passage } from '../api-types.ts'
import type { View } from '../view.ts'
import { MAX_MOMENTS } from './moments.ts'
import type { Moment, Range } from './types.ts'

function titleOf({ text, author, corrections }: CorrectedNote): string {
  const correction = corrections.at(-1)
  const words = (said: string): string => quoted(said, said.length)
  const later = correction ? `, later corrected to ${words(correction.text)}` : ''
  return `Note by ${plain(author, 64)}: ${words(text)}${later}`
}

/** Newest first, and one more than a story shows. Without `withTrack`, a position in a note is masked. */
export function noteMoments(
  { db }: View,
  story: { filter: Filter; span: Range; passage: Passage | undefined; withTrack: boolean },
): Moment[] {
  const { filter, span, passage, withTrack } = story
  // A whole passage is bounded as its receipts are, so a clock that was stepped loses no note.
  const isWhole = passage !== undefined && (filter.from ?? filter.to) === undefined
  return notesOfStory(db, isWhole ? passage : span, MAX_MOMENTS + 1).map((note) => ({
    id: `note-${note.id}`,
    lane: 'notes',
    at: note.stampedMs,
    title: withTrack ? titleOf(note) : mask(titleOf(note)),
    standsOut: false,
  }))
}
