/** The thread for the review's reads. Jobs take turns a step at a time, each on its own connection. */
import { parentPort, workerData } from 'node:worker_threads'
import { createBirpc } from 'birpc'
import { RequestError } from '../../base/request-error.ts'
import type { DatabaseOptions } from '../../db/messages.ts'
import type { Sqlite } from '../../db/sqlite.ts'
import { toStoreError } from '../../db/store-error.ts'
import { JOBS, type ReadingThread } from './jobs.ts'
import { openForReading } from './open.ts'
import { viewOf, type View } from './view.ts'
import type { Work } from './work.ts'

const { file, driver } = workerData as DatabaseOptions
const jobs = new Map<number, { db: Sqlite; work?: Work<unknown> }>()

const thread: ReadingThread = {
  advance(id, start) {
    try {
      if (start) {
        const db = openForReading(file, driver)
        jobs.set(id, { db })
        const job = JOBS[start.name] as (view: View, input: unknown) => Work<unknown>
        jobs.set(id, { db, work: job(viewOf(db), start.input) })
      }
      const next = jobs.get(id)?.work?.next()
      if (!next) throw new Error('the reading thread was restarted')
      return next.done ? { result: next.value } : { step: next.value }
    } catch (error) {
      if (error instanceof RequestError) return { status: error.status, message: error.message }
      const { trouble, message } = toStoreError(error)
      return { trouble, message }
    }
  },
  drop(id) {
    jobs.get(id)?.db.close()
    jobs.delete(id)
  },
  close() {
    for (const id of jobs.keys()) thread.drop(id)
    parentPort?.close()
  },
}

createBirpc(thread, {
  post: (message) => parentPort?.postMessage(message),
  on: (listener) => parentPort?.on('message', listener),
})
