import { setFlagsFromString } from 'node:v8'

/**
 * V8 assumes a desktop. Left alone, it grows the heap to several times what the bridge holds, and
 * its compilers take megabytes more to speed up a process that mostly waits.
 */
const V8_FLAGS = [
  '--semi-space-growth-factor=1',
  '--no-parallel-scavenge',
  '--optimize-for-size',
  '--heap-growing-percent=10',
  '--no-sparkplug',
  '--no-turbofan',
  '--no-maglev-inlining',
]

/**
 * Call it before anything is opened or read. glibc keeps freed memory in a pool for each thread,
 * and reads its setting against that only at a program's start. So the bridge starts over with the
 * setting, as the same process with the same stdio. Node can do that from 22.15 on.
 */
export function keepMemorySmall(): void {
  const { execPath, execArgv, argv, env } = process
  if (process.platform === 'linux' && env.MALLOC_ARENA_MAX === undefined) {
    const command = [execPath, ...execArgv, ...argv.slice(1)]
    process.execve?.(execPath, command, { ...env, MALLOC_ARENA_MAX: '1' })
  }
  setFlagsFromString(V8_FLAGS.join(' '))
}
