export default `
-- An id is never used again, as it names the watch's notification and its receipts.
CREATE TABLE watches (
  id   INTEGER PRIMARY KEY AUTOINCREMENT,
  -- The whole watch, as JSON.
  body TEXT NOT NULL
) STRICT;

-- The crew's notes. Nothing prunes them.
CREATE TABLE notes (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  -- By the boat's best time, and by the computer's clock, which stamps the receipts.
  at_ms    INTEGER NOT NULL,
  stamp_ms INTEGER NOT NULL,
  -- The head of the chain of receipts then, which places it in a passage whatever the clock said.
  seq      INTEGER NOT NULL,
  author   TEXT    NOT NULL,
  text     TEXT    NOT NULL,
  -- The stems of its words, with a space on each side of each.
  stems    TEXT    NOT NULL,
  -- The first note of those that this one corrects.
  corrects INTEGER REFERENCES notes,
  -- The position, the log and the engine hours, as JSON.
  readings TEXT    NOT NULL
) STRICT;

CREATE INDEX note_corrections ON notes (corrects) WHERE corrects IS NOT NULL;
`
