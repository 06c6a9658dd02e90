import receipts from './001-receipts.ts'
import knownPaths from './002-known-paths.ts'
import searches from './003-searches.ts'
import actions from './004-actions.ts'
import review from './005-review.ts'
import forwarding from './006-forwarding.ts'
import watchesAndNotes from './007-watches-and-notes.ts'
import forwardingLosses from './008-forwarding-losses.ts'
import particulars from './009-particulars.ts'
import lastHeard from './010-last-heard.ts'

export const MIGRATIONS: readonly string[] = [
  receipts,
  knownPaths,
  searches,
  actions,
  review,
  forwarding,
  watchesAndNotes,
  forwardingLosses,
  particulars,
  lastHeard,
]
