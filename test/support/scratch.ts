import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for one test. */
export function scratchDir() {
  const dir = mkdtempSync(join(tmpdir(), 'purser-test-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}
