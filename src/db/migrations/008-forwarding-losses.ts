/** The receipts that will never reach the destination, and its last reason for turning one down. */
export default `
ALTER TABLE forwarding ADD COLUMN lost INTEGER NOT NULL DEFAULT 0;
ALTER TABLE forwarding ADD COLUMN refusal TEXT;
`
