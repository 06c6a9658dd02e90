import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** The free space can't be measured first, as the server may take some of it meanwhile. */
function writeUntilFull(file) {
  try {
    writeFileSync(file, Buffer.alloc(16 * 2 ** 20 + 1))
  } catch (error) {
    if (error.code !== 'ENOSPC') throw error
  }
}

/**
 * A folder whose disk can really fill up: a small tmpfs where mounting is allowed, and otherwise
 * the kernel's limit on the size of the files that one process writes.
 */
export function smallDisk() {
  const dir = mkdtempSync(join(tmpdir(), 'purser-disk-'))
  const isMounted = spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', dir]).status === 0
  const filler = join(dir, 'filler')
  const limit = (pid, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`])
  return {
    dir,
    isMounted,
    fill(pid) {
      if (isMounted) writeUntilFull(filler)
      else limit(pid, 0)
    },
    free(pid) {
      if (isMounted) rmSync(filler)
      else limit(pid, 'unlimited')
    },
    remove() {
      if (isMounted) execFileSync('umount', ['--lazy', dir])
      rmSync(dir, { recursive: true, force: true })
    },
  }
}
