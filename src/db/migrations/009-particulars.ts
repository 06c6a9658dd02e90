export default `
-- What the owner has told Purser about the boat.
CREATE TABLE particulars (
  -- A device's path, or '' for the boat herself.
  path TEXT PRIMARY KEY,
  -- Its particulars, as JSON.
  body TEXT NOT NULL
) STRICT;
`
