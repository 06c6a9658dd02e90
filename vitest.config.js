import { existsSync, statfsSync } from 'node:fs'
import { join } from 'node:path'
import { defineConfig } from 'vitest/config'
import { BaseSequencer } from 'vitest/node'

// The workers and their database threads would otherwise compile the same source again and again.
process.env.NODE_COMPILE_CACHE = join(import.meta.dirname, '.cache/compiled')

// Each receipt is flushed, which a folder in memory does at once. A container's is often tiny.
const MEMORY = '/dev/shm'
const { bavail = 0, bsize = 0 } = existsSync(MEMORY) ? statfsSync(MEMORY) : {}
if (bavail * bsize > 4e9) process.env.TMPDIR ??= MEMORY

const ON_THE_SERVER = 'test/**/*.server.test.ts'

/** The server's files are the long ones. With the short ones last, no worker waits at the end. */
class ServerFirst extends BaseSequencer {
  async sort(files) {
    const place = ({ project }) => (project.name === 'server' ? 0 : 1)
    return (await super.sort(files)).toSorted((a, b) => place(a) - place(b))
  }
}

const shared = {
  // Node runs the source as it is, and a worker loads it once for all of its files.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  isolate: false,
  unstubEnvs: true,
  setupFiles: 'test/support/setup.ts',
  // The limits are for hangs, never for speed.
  testTimeout: 120_000,
  hookTimeout: 180_000,
  expect: { poll: { timeout: 30_000, interval: 100 } },
}

export default defineConfig({
  test: {
    // Many tests wait for a server or the disk, so two cores can carry more than two files.
    maxWorkers: 4,
    sequence: { sequencer: ServerFirst },
    projects: [
      {
        test: {
          ...shared,
          name: 'in-process',
          include: ['test/**/*.test.ts'],
          exclude: [ON_THE_SERVER, '**/node_modules'],
        },
      },
      {
        // Only a run that includes one of these packs and installs Purser.
        test: {
          ...shared,
          name: 'server',
          include: [ON_THE_SERVER],
          globalSetup: 'test/boat/global-setup.ts',
        },
      },
    ],
  },
})
