/** The thread that owns history.sqlite. Receipts have their own, so they never wait for this one. */
import { runInBackground } from '../base/background.ts'
import { serveStore } from '../db/serve.ts'
import { historyOperations } from './operations.ts'
import { HISTORY_SCHEMA } from './schema.ts'

runInBackground()
serveStore(HISTORY_SCHEMA, [historyOperations])
