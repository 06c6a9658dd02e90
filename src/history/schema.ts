import type { Schema } from '../db/schema.ts'

/** A row's key is its run's id times this, plus its number in the run, so rows are only appended. */
export const ROWS_PER_RUN = 100_000_000

const first = `
CREATE TABLE runs (
  id       INTEGER PRIMARY KEY,
  key      TEXT NOT NULL UNIQUE,
  keeper   TEXT NOT NULL,
  zero_at  INTEGER NOT NULL,
  began_ms INTEGER NOT NULL,
  ended_ms INTEGER NOT NULL
) STRICT;

CREATE TABLE series  (key INTEGER PRIMARY KEY, path TEXT NOT NULL, info TEXT NOT NULL) STRICT;
CREATE TABLE minutes (key INTEGER PRIMARY KEY, frame BLOB NOT NULL) STRICT;
CREATE TABLE hours   (key INTEGER PRIMARY KEY, frame BLOB NOT NULL) STRICT;

CREATE TABLE events (
  key      INTEGER PRIMARY KEY,
  at_ms    INTEGER NOT NULL,
  until_ms INTEGER,
  event    TEXT NOT NULL
) STRICT;
`

const clocks = `
ALTER TABLE runs ADD COLUMN satellite_zero_at INTEGER;
ALTER TABLE runs ADD COLUMN booted_ms         INTEGER;
ALTER TABLE runs ADD COLUMN boot_id           TEXT;
ALTER TABLE runs ADD COLUMN is_clock_set      INTEGER NOT NULL DEFAULT 0;
`

/** history.sqlite. Its id spells "PRSH". A released step never changes. */
export const HISTORY_SCHEMA: Schema = { applicationId: 0x50525348, migrations: [first, clocks] }
