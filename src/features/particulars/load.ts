import { within } from '../../base/timeout.ts'
import type { Store } from '../../db/store.ts'
import type { PathIndex } from '../../signalk/path-index.ts'
import { particularsOperations } from '../../receipts/particulars-table.ts'

const LOAD_WAIT_MS = 3000

/** Puts what the owner has said about the boat where every reading can use it. */
export async function loadParticulars(index: PathIndex, store: Store): Promise<void> {
  const loading = store
    .run(particularsOperations.allParticulars, null)
    .then((stored) => (index.particulars = stored))
  // Without the database, reads still work, by Signal K's own figures.
  await within(LOAD_WAIT_MS, loading, undefined).catch(() => undefined)
}
