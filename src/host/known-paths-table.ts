import { operations, reading, writing } from '../db/operation.ts'
import type { Sqlite } from '../db/sqlite.ts'

export interface KnownPath {
  path: string
  source: string | null
}

/** A plugin that invents paths without end must not fill the card. */
const MAX_KNOWN_PATHS = 20_000

function rememberPaths(db: Sqlite, paths: KnownPath[]): void {
  const room = MAX_KNOWN_PATHS - db.number('SELECT count(*) FROM known_paths')
  for (const { path, source } of paths.slice(0, Math.max(0, room))) {
    db.run('INSERT OR IGNORE INTO known_paths VALUES (?, ?)', path, source)
  }
}

export const knownPathOperations = operations('knownPaths', {
  knownPaths: reading<null, KnownPath[]>((db) => db.all('SELECT path, source FROM known_paths')),
  rememberPaths: writing(rememberPaths),
  /** Says whether the path was known. A running index keeps it until the next restart. */
  forgetPath: writing<string, boolean>(
    (db, path) => db.run('DELETE FROM known_paths WHERE path = ?', path) > 0,
  ),
})
