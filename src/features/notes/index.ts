import type { Feature } from '../../gate/feature.ts'
import type { Disk } from '../../receipts/save-now.ts'
import { addNote } from './add-note.ts'
import { findNotes } from './find-notes.ts'

/** Only the plugin runs this, so that the boat has one book of notes. */
export function notes(disk: Disk): Feature {
  return { tools: [addNote(disk), findNotes(disk.store)] }
}
