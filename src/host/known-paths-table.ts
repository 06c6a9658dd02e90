import { operations, reading, writing } from '../db/operation.ts'
import type { Sqlite } from '../db/sqlite.ts'

export interface KnownPath {
  path: string
  source: string | null
}

export interface LastHeard {
  path: string
  /** Milliseconds since 1970. Null for a sensor that was still live when this was saved. */
  heardAt: number | null
}

/** A plugin that invents paths without end must not fill the card. */
const MAX_KNOWN_PATHS = 20_000

function rememberPaths(db: Sqlite, paths: KnownPath[]): void {
  const room = MAX_KNOWN_PATHS - db.number('SELECT count(*) FROM known_paths')
  for (const { path, source } of paths.slice(0, Math.max(0, room))) {
    db.run('INSERT OR IGNORE INTO known_paths (path, source) VALUES (?, ?)', path, source)
  }
}

export const knownPathOperations = operations('knownPaths', {
  knownPaths: reading<null, (KnownPath & LastHeard)[]>((db) =>
    db.all('SELECT path, source, heard_at AS heardAt FROM known_paths'),
  ),
  rememberPaths: writing(rememberPaths),
  noteLastHeard: writing((db, times: LastHeard[]) => {
    for (const { path, heardAt } of times)
      db.run('UPDATE known_paths SET heard_at = ? WHERE path = ?', heardAt, path)
  }),
  /** Says whether the path was known. A running index keeps it until the next restart. */
  forgetPath: writing<string, boolean>(
    (db, path) => db.run('DELETE FROM known_paths WHERE path = ?', path) > 0,
  ),
})
