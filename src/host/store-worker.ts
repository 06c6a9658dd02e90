/** The thread that owns purser.sqlite. Whoever declares operations on that file lists them here. */
import { PURSER_SCHEMA } from '../db/schema.ts'
import { serveStore } from '../db/serve.ts'
import { forwardingOperations } from '../features/shore/operations.ts'
import { answerOperations } from '../features/ask/answer-table.ts'
import { watchOperations } from '../features/watches/watch-table.ts'
import { noteOperations } from '../receipts/notes.ts'
import { particularsOperations } from '../receipts/particulars-table.ts'
import { searchOperations } from '../gate/saved-searches.ts'
import { actionOperations } from '../receipts/actions/action-table.ts'
import { passageOperations } from '../receipts/passages.ts'
import { pruningOperations } from '../receipts/pruning.ts'
import { receiptOperations } from '../receipts/receipts.ts'
import { knownPathOperations } from './known-paths-table.ts'

serveStore(PURSER_SCHEMA, [
  receiptOperations,
  actionOperations,
  passageOperations,
  pruningOperations,
  knownPathOperations,
  searchOperations,
  answerOperations,
  forwardingOperations,
  watchOperations,
  noteOperations,
  particularsOperations,
])
