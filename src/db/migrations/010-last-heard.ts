export default `
ALTER TABLE known_paths ADD COLUMN heard_at INTEGER;
`
