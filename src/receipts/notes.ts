/** The crew's notes. They lie beside the receipts, as a passage's story and report show both. */
import { mayRead, type Caller } from '../base/caller.ts'
import { operations, reading, writing } from '../db/operation.ts'
import type { Sqlite, SqlValue } from '../db/sqlite.ts'
import type { Position } from '../readings/plausibility.ts'
import type { Passage } from './passage.ts'
import { chainHead } from './receipts.ts'

/** One reading as it stood when a note was made, in SI units. */
export interface NotedReading {
  readonly path: string
  readonly source: string | null
  readonly value: number | Position
  /** The meter was silent, as an hour meter is while its engine is off, and this was its last word. */
  readonly isLastKnown: boolean
}

export interface Note {
  readonly id: number
  /** Milliseconds since 1970, by satellite where the computer's clock was wrong. */
  readonly atMs: number
  /** By the computer's clock, as the receipts and the story are. */
  readonly stampedMs: number
  readonly author: string
  /** In the author's own words. */
  readonly text: string
  /** The position, the log and each engine's hours, as far as they were known. */
  readonly readings: readonly NotedReading[]
}

export interface CorrectedNote extends Note {
  /** Oldest first, so the last one stands. */
  readonly corrections: readonly Note[]
}

export interface NoteDraft extends Omit<Note, 'id'> {
  readonly stems: readonly string[]
  readonly corrects: number | null
}

export interface NoteQuery {
  /** Each must be in the note, or in one of its corrections. */
  readonly stems: readonly string[]
  readonly from?: number | undefined
  readonly to?: number | undefined
  readonly limit: number
}

export interface FoundNotes {
  /** Newest first. */
  readonly notes: CorrectedNote[]
  /** Counts those past the limit too. */
  readonly count: number
}

function notesWhere(db: Sqlite, rest: string, ...values: SqlValue[]): Note[] {
  const sql = `SELECT id, at_ms AS atMs, stamp_ms AS stampedMs, author, text, readings FROM notes WHERE ${rest}`
  return db
    .all<Omit<Note, 'readings'> & { readings: string }>(sql, ...values)
    .map((row) => ({ ...row, readings: JSON.parse(row.readings) as NotedReading[] }))
}

function correctedNotes(db: Sqlite, rest: string, ...values: SqlValue[]): CorrectedNote[] {
  return notesWhere(db, `corrects IS NULL AND ${rest}`, ...values).map((note) => ({
    ...note,
    corrections: notesWhere(db, 'corrects = ? ORDER BY id', note.id),
  }))
}

/** The latest notes of a passage, or of a time by the computer's clock. Newest first. */
export function notesOfStory(
  db: Sqlite,
  of: Pick<Passage, 'first_seq' | 'last_seq'> | { from: number; to: number },
  limit: number,
): CorrectedNote[] {
  // The review also reads a database that an older Purser left, without bringing it up to date.
  if (!db.get("SELECT 1 FROM sqlite_schema WHERE name = 'notes'")) return []
  const [column, ...bounds] =
    'from' in of
      ? (['stamp_ms', of.from, of.to] as const)
      : (['seq + 1', of.first_seq, of.last_seq ?? Number.MAX_SAFE_INTEGER] as const)
  return correctedNotes(db, `${column} BETWEEN ? AND ? ORDER BY id DESC LIMIT ?`, ...bounds, limit)
}

function findNotes(db: Sqlite, { stems, from, to, limit }: NoteQuery): FoundNotes {
  const matches = `at_ms BETWEEN ? AND ? AND NOT EXISTS (
    SELECT 1 FROM json_each(?) AS stem WHERE instr(notes.stems, ' ' || stem.value || ' ') = 0
    AND NOT EXISTS (SELECT 1 FROM notes AS later
      WHERE later.corrects = notes.id AND instr(later.stems, ' ' || stem.value || ' ') > 0))`
  const { MIN_SAFE_INTEGER: EARLIEST, MAX_SAFE_INTEGER: LATEST } = Number
  const values = [from ?? EARLIEST, to ?? LATEST, JSON.stringify(stems)]
  return {
    notes: correctedNotes(db, `${matches} ORDER BY id DESC LIMIT ?`, ...values, limit),
    count: db.number(`SELECT count(*) FROM notes WHERE corrects IS NULL AND ${matches}`, ...values),
  }
}

/** The note with this id, or the one that it corrects. `last` is the latest of one author's. */
function noteToCorrect(db: Sqlite, which: { id: number } | { author: string }): Note | undefined {
  const [column, value] = 'id' in which ? ['id', which.id] : ['author', which.author]
  const first = `SELECT coalesce(corrects, id) FROM notes WHERE ${column} = ? ORDER BY id DESC LIMIT 1`
  return notesWhere(db, `id = (${first})`, value)[0]
}

function addNote(db: Sqlite, note: NoteDraft): number {
  db.run(
    'INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)',
    ...[
      Math.round(note.atMs),
      Math.round(note.stampedMs),
      chainHead(db).seq,
      note.author,
      note.text,
    ],
    ...[` ${note.stems.join(' ')} `, note.corrects, JSON.stringify(note.readings)],
  )
  return db.number('SELECT last_insert_rowid()')
}

/** The same note without the readings that the ACLs hide from this caller. */
export function noteFor<Kind extends Note>(caller: Caller, note: Kind): Kind {
  const readings = note.readings.filter(({ path, source }) => mayRead(caller, path, source))
  return { ...note, readings }
}

export const noteOperations = operations('notes', {
  addNote: writing(addNote),
  /** Only for a note that was refused because the disk was stuck, and that it took after all. */
  takeBack: writing((db, id: number) => db.run('DELETE FROM notes WHERE id = ?', id)),
  noteToCorrect: reading(noteToCorrect),
  findNotes: reading(findNotes),
})
