// The tests start a thousand database threads. Each starts from a bundle, as it does on a boat.
import { syncBuiltinESMExports } from 'node:module'
import { basename, join } from 'node:path'
import threads from 'node:worker_threads'

const FOLDER = join(import.meta.dirname, '../../.cache/threads')

/** Vitest's global setup. */
export default async function setup() {
  const { buildThreads } = await import('../../scripts/build-threads.js')
  await buildThreads({ outdir: FOLDER })
}

const { Worker } = threads

export function startThreadsFromBundles() {
  threads.Worker = class extends Worker {
    constructor(entry, options) {
      const isOurs = /\/src\/.*worker\.ts$/.test(String(entry))
      super(isOurs ? join(FOLDER, `${basename(String(entry), '.ts')}.cjs`) : entry, options)
    }
  }
  syncBuiltinESMExports()
}
