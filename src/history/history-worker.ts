/** The thread that owns history.sqlite. Receipts have their own, so they never wait for this one. */
import { serveStore } from '../db/serve.ts'
import { historyOperations } from './operations.ts'
import { HISTORY_SCHEMA } from './schema.ts'

serveStore(HISTORY_SCHEMA, [historyOperations])
