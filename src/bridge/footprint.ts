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

/** Serving HTTP takes 10 MiB more, which is won back by collecting sooner and compiling nothing. */
const V8_FLAGS_BY_TRANSPORT = {
  stdio: ['--incremental-marking-soft-trigger=50'],
  http: ['--incremental-marking-soft-trigger=20', '--no-parallel-compaction', '--no-maglev'],
}

/** glibc keeps one pool for all threads, and hands large blocks back as soon as they are freed. */
const MALLOC = { MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '32768', MALLOC_TOP_PAD_: '0' }

/**
 * Call it before anything is opened or read. glibc reads its settings only at a program's start, so
 * the bridge starts over with them, as the same process with the same stdio. Node can do that from
 * 22.15 on.
 */
export function keepMemorySmall(transport: 'stdio' | 'http'): void {
  const { execPath, execArgv, argv, env } = process
  if (process.platform === 'linux' && env.MALLOC_ARENA_MAX === undefined) {
    const command = [execPath, ...execArgv, ...argv.slice(1)]
    process.execve?.(execPath, command, { ...MALLOC, ...env })
  }
  setFlagsFromString([...V8_FLAGS, ...V8_FLAGS_BY_TRANSPORT[transport]].join(' '))
}
