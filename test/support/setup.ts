// Runs before each test file. Other modules are loaded once for many files, so they add no hooks.
import { afterAll } from 'vitest'
import { cleanups } from './cleanups.ts'

afterAll(async () => {
  for (const cleanup of cleanups.splice(0).reverse()) await cleanup()
})
