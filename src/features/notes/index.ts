import type { Store } from '../../db/store.ts'
import type { Feature } from '../../gate/feature.ts'
import { addNote } from './add-note.ts'
import { findNotes } from './find-notes.ts'

/** Only the plugin runs this, so that the boat has one book of notes. */
export function notes(store: Store): Feature {
  return { tools: [addNote(store), findNotes(store)] }
}
