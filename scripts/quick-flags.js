/**
 * For the Nodes that `npm test` starts. Most live for a few seconds, which is too short to repay
 * V8 for growing their heap step by step, or for optimising code that is only warm.
 */
export const QUICK_FLAGS = [
  '--initial-old-space-size=256',
  '--min-semi-space-size=16',
  '--no-memory-reducer',
  '--invocation-count-for-maglev=2000',
  '--invocation-count-for-turbofan=30000',
]
