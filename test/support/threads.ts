// The tests open a thousand databases, and a new thread for each would take a tenth of their time.
// So a thread starts from a bundle, as it does on a boat, and a store's thread is used again.
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import threads from 'node:worker_threads'

const FOLDER = join(import.meta.dirname, '../../.cache/threads')
const HOST = join(import.meta.dirname, 'thread-host.cjs')
const STORES = ['store-worker', 'history-worker']

/** Vitest's global setup. */
export default async function setup() {
  const { buildThreads } = await import('../../scripts/build-threads.js')
  await buildThreads({ outdir: FOLDER })
}

const { Worker } = threads
const idle = []

/** To its owner it exits when the store closes. One that is terminated or fails does exit. */
class ReusedThread extends Worker {
  #isTerminated = false

  static run(bundle, { workerData, resourceLimits }) {
    const thread = idle.pop() ?? new ReusedThread(HOST, { resourceLimits })
    thread.ref()
    thread.postMessage({ bundle, workerData })
    return thread
  }

  terminate() {
    this.#isTerminated = true
    return super.terminate()
  }

  emit(event, ...given) {
    if (event !== 'message' || given[0] !== 'closed') return super.emit(event, ...given)
    if (this.#isTerminated) return false
    super.emit('exit', 0)
    for (const heard of ['message', 'error', 'exit']) this.removeAllListeners(heard)
    this.unref()
    idle.push(this)
    return true
  }
}

export function startThreadsQuickly() {
  threads.Worker = new Proxy(Worker, {
    construct(_, [entry, options]) {
      const name = /\/src\/.*\/([^/]*worker)\.ts$/.exec(String(entry))?.[1]
      if (!name) return new Worker(entry, options)
      const bundle = join(FOLDER, `${name}.cjs`)
      return STORES.includes(name) ? ReusedThread.run(bundle, options) : new Worker(bundle, options)
    },
  })
  syncBuiltinESMExports()
}
