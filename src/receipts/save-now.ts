import { withDiskTimeout } from '../db/disk-timeout.ts'
import type { Operation } from '../db/operation.ts'
import type { Store } from '../db/store.ts'
import type { Ledger } from './ledger.ts'

export interface Disk {
  readonly store: Store
  readonly ledger: Ledger
}

/**
 * Saves something that must be refused rather than saved late, and rejects with a `StoreError` if
 * it is not saved. A stuck disk may take it after the crew has been told so, and `takeBack` then runs.
 */
export async function saveNow<Input, Output>(
  { store, ledger }: Disk,
  change: {
    operation: Operation<Input, Output>
    input: NoInfer<Input>
    takeBack(saved: Output): unknown
  },
): Promise<Output> {
  // A disk that refuses receipts may still have room for one small row, but not for its receipt.
  await withDiskTimeout(ledger.flush())
  const saving = store.run(change.operation, change.input)
  return withDiskTimeout(saving).catch((error: unknown) => {
    saving.then((saved) => change.takeBack(saved)).catch(() => undefined)
    throw error
  })
}
