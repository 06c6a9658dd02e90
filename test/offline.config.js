// The tests that need no server, no network and no Linux: for Signal K's registry and plugin workflow.
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    root: `${import.meta.dirname}/..`,
    include: [
      'test/gate/{arguments,faults,receipts}.test.ts',
      'test/tools/handles.test.ts',
      'test/readings/freshness.test.ts',
    ],
    testTimeout: 30_000,
  },
})
